//go:build wasip1

// Package embedded stands in for go:embed. It reads files as the program starts, so one build serves every input.
package embedded

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unsafe"
)

// Text is for a variable that holds one file.
func Text[T ~string | ~[]byte](pattern string) T {
	return T(read(matches(pattern)[0]))
}

func read(name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// matches makes up a name if there is none, since any file holds the input.
func matches(pattern string) []string {
	pattern = strings.TrimPrefix(pattern, "all:")
	if names, _ := fs.Glob(os.DirFS("."), pattern); names != nil { // a bad pattern has none
		return names
	}
	return []string{strings.ReplaceAll(pattern, "*", "input")}
}

// A file is as package embed lays it out. A folder's name ends in a slash.
type file struct {
	name, data string
	_          [16]byte
}

// Files is for an embed.FS.
func Files[FS any](patterns ...string) FS {
	var files []file
	for _, pattern := range patterns {
		for _, name := range matches(pattern) {
			files = append(files, file{name: name, data: read(name)})
			for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
				files = append(files, file{name: folder + "/"})
			}
		}
	}
	slices.SortFunc(files, byFolder)
	files = slices.Compact(files)
	list := &files
	return *(*FS)(unsafe.Pointer(&list))
}

func byFolder(a, b file) int {
	return cmp.Or(
		cmp.Compare(path.Dir(path.Clean(a.name)), path.Dir(path.Clean(b.name))),
		cmp.Compare(path.Base(a.name), path.Base(b.name)),
	)
}
