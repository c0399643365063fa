//go:build unix || windows

package wasi

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero/experimental/sys"
	"github.com/tetratelabs/wazero/experimental/sysfs"
	wazerosys "github.com/tetratelabs/wazero/sys"

	"example.com/workings/app/internal/program/golang"
)

// The page has these in web/runner/javascript/selfcheck.js.
var (
	// What a program is set up by, or has left for itself.
	notInput = regexp.MustCompile(`(?i)(\.(json|cache|cfg|ini|toml|env|ya?ml)|(^|/)(cache|memo|output)\.\w+)$`)
	// Any other name that a program only asks about may be meant for a folder, or for what it will write.
	dataFile = regexp.MustCompile(`(?i)(\.(txt|in|dat|data|csv|sdk)|input[^/.]*)$`)
)

// A disk makes each file as a program reaches for it, with the input inside.
type disk struct {
	sys.FS
	Run
	holdsInput map[string]bool
	sought     map[string]bool // settings, which are copied once
	read       []string        // the names of those that were opened, and held the input
}

func newDisk(r Run) *disk {
	_, isAdded := r.Files["input.txt"]
	holdsInput := map[string]bool{golang.Home[1:] + "/input.txt": !isAdded} // which is there from the start
	return &disk{FS: sysfs.DirFS(r.Root), Run: r, holdsInput: holdsInput, sought: map[string]bool{}}
}

func (d *disk) provide(name string) {
	if _, err := os.Lstat(filepath.Join(d.Root, name)); err == nil || !filepath.IsLocal(name) || d.sought[name] {
		return
	}
	if !notInput.MatchString(name) {
		d.holdsInput[name] = d.put(name, []byte(d.Input))
		return
	}
	d.sought[name] = true
	if !strings.HasPrefix(name, "home/") {
		return
	}
	within, _ := filepath.Rel(golang.Home, "/"+name) // both are full paths
	if settings, err := os.ReadFile(filepath.Join(d.Originals, within)); err == nil {
		d.put(name, settings)
	}
}

// put reports whether it could. If not, the program's own call fails.
func (d *disk) put(name string, contents []byte) bool {
	file := filepath.Join(d.Root, name)
	return os.MkdirAll(filepath.Dir(file), 0o700) == nil && os.WriteFile(file, contents, 0o600) == nil
}

func (d *disk) note(name string) {
	if !slices.Contains(d.read, name) {
		d.read = append(d.read, name)
	}
}

func (d *disk) OpenFile(name string, flag sys.Oflag, mode fs.FileMode) (sys.File, sys.Errno) {
	switch {
	case flag&sys.O_CREAT != 0:
		delete(d.holdsInput, name)
	case flag&sys.O_DIRECTORY != 0:
		d.provide(path.Join(name, "input.txt"))
	default:
		d.provide(name)
	}
	if name == "dev/stdin" {
		d.note("")
	} else if d.holdsInput[name] {
		d.note(path.Base(name))
	}
	return d.FS.OpenFile(name, flag, mode)
}

func (d *disk) Stat(name string) (wazerosys.Stat_t, sys.Errno) {
	if dataFile.MatchString(name) || notInput.MatchString(name) {
		d.provide(name)
	}
	return d.FS.Stat(name)
}
