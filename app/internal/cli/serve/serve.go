// Package serve serves a built site with the headers that the playground and its figures need.
package serve

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Policy is the content security policy that the site runs under. The hash is that of web/runner/frame.js.
const Policy = "script-src 'self' 'wasm-unsafe-eval' 'sha256-KL4Vz5oY4lUFxRXKBch3QdImDoYyIPpNgrKR2UiJa1w='; worker-src 'self' blob:"

// types does not rely on the machine's own table, which on Windows is often wrong.
var types = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".json":        "application/json",
	".wasm":        "application/wasm",
	".gz":          "application/gzip",
	".br":          "application/octet-stream",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

var hashedName = regexp.MustCompile(`\.[0-9a-f]{12}\.[a-z.]+$`)

// Folder serves the files in a folder. It lists no directories, shows no
// dotfiles, and follows no link that leads outside.
type Folder string

// open opens the folder afresh, since a rebuild replaces it.
func (f Folder) open(name string) (*os.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // only read from
	if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() || strings.Contains("/"+name, "/.") {
		return nil, fs.ErrNotExist
	}
	return root.Open(name)
}

func (f Folder) has(name string) bool {
	file, err := f.open(name)
	return err == nil && file.Close() == nil
}

func (f Folder) isPlayground(name string) bool {
	return path.Base(name) == "index.html" && f.has(path.Join(path.Dir(name), "embed.js"))
}

func (f Folder) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch {
	case f.has(name):
	case f.has(name + "/index.html"):
		// Relative, since the site may be served under a prefix.
		w.Header().Set("Location", (&url.URL{Path: "./" + path.Base(name) + "/", RawQuery: r.URL.RawQuery}).String())
		w.WriteHeader(http.StatusFound)
		return
	default:
		http.NotFound(w, r)
		return
	}
	header, kind := w.Header(), types[path.Ext(name)]
	if kind == "" {
		kind = mime.TypeByExtension(path.Ext(name))
	}
	header.Set("Content-Type", kind)
	header.Set("X-Content-Type-Options", "nosniff")
	if path.Ext(name) != ".html" || f.isPlayground(name) { // a post's own scripts, and a recorded figure's, are inline
		header.Set("Content-Security-Policy", Policy)
	}
	header.Set("Access-Control-Allow-Origin", "*") // a sandboxed figure has no origin of its own
	header.Set("Access-Control-Expose-Headers", "Content-Encoding")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if hashedName.MatchString(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if err := f.send(w, r, name); err != nil {
		header.Del("Cache-Control")
		http.Error(w, "the file could not be read", http.StatusInternalServerError)
	}
}

// send streams a file, or the copy of it that the build has packed, so that a download costs little memory.
func (f Folder) send(w http.ResponseWriter, r *http.Request, name string) error {
	coding := ""
	switch {
	case accepts(r, "br") && f.has(name+".br"):
		coding, name = "br", name+".br"
	case accepts(r, "gzip") && f.has(name+".gz"):
		coding, name = "gzip", name+".gz"
	}
	file, err := f.open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read from
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, file)
	if err != nil {
		return err
	}
	tag := fmt.Sprintf("%08x-%x", sum.Sum32(), size)
	content := io.NewSectionReader(file, 0, size)
	if coding == "" && accepts(r, "gzip") && size <= mostPacked && slices.Contains(packable, path.Ext(name)) {
		data, err := pack(filepath.Join(string(f), name), tag, content)
		if err != nil {
			return err
		}
		coding, tag = "gzip", tag+"-gzip"
		content = io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
	}
	if coding != "" {
		w.Header().Set("Content-Encoding", coding)
	}
	w.Header().Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, content)
	return nil
}

func accepts(r *http.Request, wanted string) bool {
	for coding := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if name, quality, weighted := strings.Cut(coding, ";q="); strings.EqualFold(name, wanted) {
			return !weighted || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}
