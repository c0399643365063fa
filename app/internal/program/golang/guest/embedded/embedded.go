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

// Text is for a variable that holds one file. It has a result so that a declaration can call it.
func Text[T ~string | ~[]byte](variable *T, patterns []string) int {
	*variable = T(read(matches(patterns[0])[0]))
	return 0
}

func read(name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// matches makes up a name if there is none, since any file holds the input.
func matches(pattern string) (names []string) {
	found, _ := fs.Glob(os.DirFS("."), pattern) // a bad pattern has none
	if found == nil {
		return []string{strings.ReplaceAll(pattern, "*", "input")}
	}
	for _, top := range found {
		_ = fs.WalkDir(os.DirFS("."), top, func(name string, entry fs.DirEntry, err error) error { // it leaves out what it cannot read
			if err == nil && !entry.IsDir() {
				names = append(names, name)
			}
			return nil
		})
	}
	return names
}

// A file is as package embed lays it out. A folder's name ends in a slash.
type file struct {
	name, data string
	_          [16]byte
}

// Files is Text for an embed.FS.
func Files[FS any](variable *FS, patterns []string) int {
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
	*(**[]file)(unsafe.Pointer(variable)) = &files
	return 0
}

func byFolder(a, b file) int {
	return cmp.Or(
		cmp.Compare(path.Dir(path.Clean(a.name)), path.Dir(path.Clean(b.name))),
		cmp.Compare(path.Base(a.name), path.Base(b.name)),
	)
}
