package serve

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"sync"
)

var packable = []string{".html", ".js", ".mjs", ".css", ".txt", ".json", ".svg", ".wasm", ".webmanifest"}

// mostPacked bounds a file that is packed on demand, and all that is kept of them.
const mostPacked = 32 << 20

// packed has the files that the build left unpacked, by their path and content, so that downloads share one copy.
var packed struct {
	sync.Mutex
	files map[[2]string][]byte
	bytes int
}

func pack(path, tag string, content io.Reader) ([]byte, error) {
	packed.Lock()
	defer packed.Unlock()
	key := [2]string{path, tag}
	if data, found := packed.files[key]; found {
		return data, nil
	}
	var buffer bytes.Buffer
	w := gzip.NewWriter(&buffer)
	_, err := io.Copy(w, content)
	if err := errors.Join(err, w.Close()); err != nil {
		return nil, err
	}
	if packed.files == nil || packed.bytes > mostPacked {
		packed.files = map[[2]string][]byte{}
		packed.bytes = 0
	}
	packed.files[key] = buffer.Bytes()
	packed.bytes += buffer.Len()
	return buffer.Bytes(), nil
}
