//go:build unix || windows

package wasi

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/tetratelabs/wazero/experimental/sys"
	"github.com/tetratelabs/wazero/experimental/sysfs"
	wazerosys "github.com/tetratelabs/wazero/sys"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/trace"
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
	root, input string
	holdsInput  map[string]bool
	read        []string // the names of those that were opened; standard input is ""
	missing     string   // the last that was not made, from the program's folder
}

func newDisk(root string, order trace.Order) *disk {
	_, isAdded := order.Files["input.txt"]
	holdsInput := map[string]bool{golang.Home[1:] + "/input.txt": !isAdded} // which is there from the start
	return &disk{FS: sysfs.DirFS(root), root: root, input: order.Input, holdsInput: holdsInput}
}

func (d *disk) provide(name string) {
	file := filepath.Join(d.root, name)
	if _, err := os.Lstat(file); err == nil || !filepath.IsLocal(name) {
		return
	}
	if notInput.MatchString(name) {
		missing, _ := filepath.Rel(golang.Home, "/"+name) // both are full paths
		d.missing = filepath.ToSlash(missing)
		return
	}
	// If these fail, so does the program's own call.
	d.holdsInput[name] = os.MkdirAll(filepath.Dir(file), 0o700) == nil && os.WriteFile(file, []byte(d.input), 0o600) == nil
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
	if dataFile.MatchString(name) {
		d.provide(name)
	}
	return d.FS.Stat(name)
}

// noting is for standard input.
func (d *disk) noting(in io.Reader) io.Reader {
	return readerFunc(func(into []byte) (int, error) {
		d.note("")
		return in.Read(into)
	})
}

type readerFunc func([]byte) (int, error)

func (r readerFunc) Read(into []byte) (int, error) { return r(into) }
