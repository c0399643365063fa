//go:build unix || windows

package suspect

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The limits of a copy, which docs/command.md states.
const mostCopiedBytes, mostEntries = 64 << 20, 5000

// A listing gathers files, until it is full.
type listing struct {
	files   []string
	seen    map[string]bool
	bytes   int64
	entries int
}

// needed lists the files that a program may use, the nearest first: those that
// its command names, those beside them and in the current folder, and then the rest of its project.
func needed(here string, named []string, ownFile string) []string {
	l := &listing{seen: map[string]bool{}}
	folders := []string{here}
	for _, path := range named {
		if l.add(path) {
			folders = append(folders, path)
		} else {
			folders = append(folders, filepath.Dir(path))
		}
	}
	if own, err := filepath.Abs(ownFile); ownFile != "" && err == nil {
		l.add(own)
	}
	for _, folder := range slices.Clone(folders) {
		if project := projectOf(folder); project != "" {
			folders = append(folders, project)
		}
	}
	for ; len(folders) > 0; folders = folders[1:] {
		folders = append(folders, l.addAllIn(folders[0])...)
	}
	return l.files
}

// add takes a file if it fits, following a link to it.
func (l *listing) add(path string) (isFolder bool) {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	if info.Mode().IsRegular() && !l.seen[path] && l.bytes+info.Size() <= mostCopiedBytes {
		l.seen[path] = true
		l.bytes += info.Size()
		l.files = append(l.files, path)
	}
	return info.IsDir()
}

// addAllIn leaves out what is hidden. A loop of links ends when the listing is full.
func (l *listing) addAllIn(folder string) (folders []string) {
	if l.seen[folder] || l.entries >= mostEntries {
		return nil
	}
	l.seen[folder] = true
	entries, _ := os.ReadDir(folder) // what we cannot read, the program cannot either
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__pycache__" || l.entries >= mostEntries {
			continue
		}
		l.entries++
		if path := filepath.Join(folder, entry.Name()); l.add(path) {
			folders = append(folders, path)
		}
	}
	return folders
}

// projectOf returns the top of the project that a folder is in, or "". A home folder is none.
func projectOf(folder string) string {
	home, _ := os.UserHomeDir() // if there is none, no folder is it
	for ; folder != home && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		for _, sign := range []string{"go.mod", "package.json", "deno.json", "pyproject.toml", "Cargo.toml", ".git"} {
			if _, err := os.Stat(filepath.Join(folder, sign)); err == nil {
				return folder
			}
		}
	}
	return ""
}
