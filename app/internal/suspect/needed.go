//go:build unix || windows

package suspect

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The limits of a copy, which docs/command.md states.
const mostCopiedBytes, mostEntries = 64 << 20, 5000

// A listing gathers files, until it is full.
type listing struct {
	files    []string
	states   map[string]state // of those, when they were listed
	packages []string         // folders that a package manager has filled
	tops     []string         // the folders that the listing started from
	isFull   bool             // something did not fit

	seen    map[string]bool
	bytes   int64
	entries int
}

// A state tells whether a file has been written to.
type state struct {
	size  int64
	saved time.Time
}

// changedFile is one that is not as it was listed, or "".
func (l *listing) changedFile() string {
	for _, path := range l.files {
		if info, err := os.Stat(path); err != nil || l.states[path] != (state{info.Size(), info.ModTime()}) {
			return path
		}
	}
	return ""
}

// needed lists the files that a program may use, the nearest first: those that
// its command names, those beside them and in the current folder, and then the rest of its project.
func needed(here string, named []string, ownFile string) *listing {
	l := &listing{seen: map[string]bool{}, states: map[string]state{}}
	folders := []string{here}
	for _, path := range named {
		switch packages := packagesAround(path); {
		case packages != "":
			folders = append(folders, filepath.Dir(packages))
		case l.add(path):
			folders = append(folders, path)
		default:
			folders = append(folders, filepath.Dir(path))
		}
	}
	l.add(ownFile)
	for _, folder := range slices.Clone(folders) {
		if project := projectOf(folder); project != "" {
			folders = append(folders, project)
		}
	}
	home, _ := os.UserHomeDir() // if there is none, no folder is it
	l.tops = slices.DeleteFunc(slices.Clone(folders), func(folder string) bool {
		return folder == filepath.Dir(folder) || strings.HasPrefix(home+"/", folder+"/") // only some of it is copied
	})
	for ; len(folders) > 0; folders = folders[1:] {
		folders = append(folders, l.addAllIn(folders[0])...)
	}
	return l
}

// holdsPackages tells Node's modules, and a virtual environment of Python's.
func holdsPackages(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "pyvenv.cfg"))
	return err == nil || filepath.Base(folder) == "node_modules"
}

// packagesAround is the outermost such folder that a path leads through, or "".
func packagesAround(path string) (folder string) {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if holdsPackages(path) {
			folder = path
		}
	}
	return folder
}

// add takes a file if it fits, following a link to it.
func (l *listing) add(path string) (isFolder bool) {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	switch {
	case !info.Mode().IsRegular() || l.seen[path]:
	case l.bytes+info.Size() > mostCopiedBytes:
		l.isFull = true
	default:
		l.seen[path] = true
		l.states[path] = state{info.Size(), info.ModTime()}
		l.bytes += info.Size()
		l.files = append(l.files, path)
	}
	return info.IsDir()
}

// addAllIn leaves out hidden folders. A loop of links ends when the listing is full.
func (l *listing) addAllIn(folder string) (folders []string) {
	if l.seen[folder] {
		return nil
	}
	l.seen[folder] = true
	entries, _ := os.ReadDir(folder) // what we cannot read, the program cannot either
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case holdsPackages(path):
			l.packages = append(l.packages, path)
		case l.entries >= mostEntries:
			l.isFull = true
			return nil
		case l.add(path) && !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "__pycache__":
			folders = append(folders, path)
		}
		l.entries++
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
