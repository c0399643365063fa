//go:build unix || windows

package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The limits of a copy, which docs/programs.md states.
const mostCopiedBytes, mostEntries, mostInAFolder = 64 << 20, 5000, 500

// A listing gathers files, until it is full.
type listing struct {
	files    []string
	states   map[string]state // of those, when they were listed
	packages []string         // folders that a package manager has filled
	tops     []string         // the folders that the listing started from
	folders  []string
	later    []string // hidden or crowded folders, which seldom hold what a program needs
	watched  int      // how many of the files are the program's own, and not only near it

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
	for _, path := range l.files[:l.watched] {
		if strings.HasPrefix(filepath.Base(path), ".") || filepath.Base(path) == "HEAD" {
			continue // an editor's or Git's, most likely
		}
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
	l.tops = slices.DeleteFunc(slices.Clone(folders), isShared)
	l.addTrees(folders)
	l.watched = len(l.files)

	// With no sign of a project, a day's folder may still share helpers with the one above.
	above := filepath.Dir(here)
	if isShared(above) {
		l.addAllIn(above)
	} else {
		l.addTrees([]string{above})
	}
	for len(l.later) > 0 {
		later := l.later
		l.later = nil
		l.addTrees(later)
	}
	return l
}

// isShared tells a folder that holds far more than one project, so that only some of it is copied.
func isShared(folder string) bool {
	home := realHome()
	separator := string(filepath.Separator)
	return folder == filepath.Dir(folder) || folder == os.TempDir() || strings.HasPrefix(home+separator, folder+separator)
}

func (l *listing) addTrees(folders []string) {
	for ; len(folders) > 0; folders = folders[1:] {
		folders = append(folders, l.addAllIn(folders[0])...)
	}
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
	if info.Mode().IsRegular() && !l.seen[path] && l.bytes+info.Size() <= mostCopiedBytes {
		l.seen[path] = true
		l.states[path] = state{info.Size(), info.ModTime()}
		l.bytes += info.Size()
		l.files = append(l.files, path)
	}
	return info.IsDir()
}

// addAllIn returns the folders that come next. A loop of links ends when the listing is full.
func (l *listing) addAllIn(folder string) (folders []string) {
	if l.seen[folder] {
		return nil
	}
	l.seen[folder] = true
	l.folders = append(l.folders, folder)
	isHome := folder == realHome()
	entries, _ := os.ReadDir(folder) // what we cannot read, the program cannot either
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		isHidden := strings.HasPrefix(entry.Name(), ".")
		switch {
		case holdsPackages(path):
			l.packages = append(l.packages, path)
		case l.entries >= mostEntries:
			return nil
		case isHidden && isHome, !l.add(path), entry.Name() == "__pycache__":
		case entry.Name() == ".git": // just enough for Git to find the project's top
			l.add(filepath.Join(path, "HEAD"))
			l.folders = append(l.folders, filepath.Join(path, "objects"), filepath.Join(path, "refs"))
		case isHidden || isCrowded(path):
			l.later = append(l.later, path)
		default:
			folders = append(folders, path)
		}
		l.entries++
	}
	return folders
}

func isCrowded(folder string) bool {
	entries, _ := os.ReadDir(folder) // one that we cannot read is not
	return len(entries) > mostInAFolder
}

// projectOf returns the top of the project that a folder is in, or "". A home folder is none.
func projectOf(folder string) string {
	for home := realHome(); folder != home && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		for _, sign := range []string{"go.mod", "package.json", "deno.json", "pyproject.toml", "Cargo.toml", ".git"} {
			if _, err := os.Stat(filepath.Join(folder, sign)); err == nil {
				return folder
			}
		}
	}
	return ""
}
