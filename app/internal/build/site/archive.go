package site

import (
	"archive/tar"
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// Archive writes a folder as a .tar.gz whose bytes depend only on the files'
// names and contents, which no tar command promises everywhere.
func Archive(folder, archive string) error {
	var packed bytes.Buffer
	files, w := os.DirFS(folder), tar.NewWriter(&packed)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		header := &tar.Header{
			Name:    path.Join(filepath.Base(folder), name),
			Size:    int64(len(data)),
			Mode:    0o644,
			ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
		}
		if path.Dir(name) == "bin" {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
	if err == nil {
		err = w.Close()
	}
	if err != nil {
		return err
	}
	return os.WriteFile(archive, Gzip(packed.Bytes()), 0o644)
}
