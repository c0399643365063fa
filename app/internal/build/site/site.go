// Package site builds the static site: the program, the shell, the articles and
// the pictures, with a hash in the name of each file that may be cached for good.
package site

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/evanw/esbuild/pkg/api"

	"example.com/workings/app/internal/embed/figure"
)

// Options says what to build.
type Options struct {
	Root   string // of the checkout
	Commit string
	// Address is where the site will be, if that is known. Chat apps need it to find the preview picture.
	Address string
	// Thorough spends a minute more on Brotli, for a fifth less to download.
	Thorough bool
}

// A Site is files by name.
type Site struct {
	Files map[string][]byte
	// First names the files that a browser fetches before its first answer.
	First []string

	options  Options
	names    names
	packages map[string]string // from npm, and their folders
	err      error
}

// names is what the pages need to know.
type names struct {
	Loader, Worker, Program, Style string
	Runner, Editor                 string
	Listings                       string // the hash in their names
	PackedSize, Size               int    // of the program
}

// Build compiles the playground and makes every file of the site.
func Build(ctx context.Context, options Options) (*Site, error) {
	program, err := CompileSmall(ctx, options.Root, "./app/cmd/playground")
	if err != nil {
		return nil, err
	}
	return Assemble(ctx, options, program)
}

// Assemble makes every file of the site around a compiled program.
func Assemble(ctx context.Context, options Options, program []byte) (*Site, error) {
	s := &Site{Files: map[string][]byte{}, options: options, packages: map[string]string{}}
	runtime, err := Runtime(ctx, options.Root)
	if err != nil {
		return nil, err
	}
	watcher, err := CompileSmall(ctx, options.Root, "./app/cmd/watcher")
	if err != nil {
		return nil, err
	}
	shared := slices.Concat(runtime, s.read("web/marks.js"))
	s.names = names{
		Loader:  s.addHashed("loader.js", s.minify(api.LoaderJS, shared, s.read("web/early.js"), s.read("web/loader.js"))),
		Style:   s.addHashed("style.css", s.minify(api.LoaderCSS, s.style())),
		Worker:  s.addHashed("worker.js", s.minify(api.LoaderJS, shared, s.read("web/worker.js"))),
		Program: s.addHashed("workings.wasm", program),
	}
	s.addPacked(ctx, program)
	s.Files["embed.js"] = []byte(figure.Script())
	s.Files["icon.svg"] = s.read("web/icon.svg")
	s.addListings()
	s.addRunner(ctx, watcher)
	s.addEditor()
	s.addPages(ctx)
	s.addPictures(ctx)
	s.addThumbnails()
	s.addNotices(ctx)
	s.addServiceWorker()
	s.First = []string{
		"index.html",
		"icon.svg",
		"embed.js",
		s.names.Style,
		s.names.Loader,
		s.names.Worker,
		s.names.Program + ".gz",
	}
	return s, s.err
}

func (s *Site) check(err error) { s.err = errors.Join(s.err, err) }

func (s *Site) read(name string) []byte {
	data, err := os.ReadFile(filepath.Join(s.options.Root, name))
	s.check(err)
	return data
}

// style joins the style sheets, each of which may overrule those before it.
func (s *Site) style() (joined []byte) {
	for _, name := range []string{"base", "pieces", "icons", "shell", "source", "answers", "player", "panels", "program", "code", "layout", "watch", "gallery", "figure", "article"} {
		joined = append(joined, s.read("web/style/"+name+".css")...)
	}
	return joined
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data))[:12] }

func hashedName(name string, data []byte) string {
	return strings.TrimSuffix(name, path.Ext(name)) + "." + hash(data) + path.Ext(name)
}

func (s *Site) addHashed(name string, data []byte) string {
	name = hashedName(name, data)
	s.Files[name] = data
	return name
}

func (s *Site) addServiceWorker() {
	release := struct {
		ID      string   `json:"id"`
		Program string   `json:"program"`
		Editor  string   `json:"editor"`
		Files   []string `json:"files"`
	}{Program: s.names.Program, Editor: s.names.Editor}
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		release.ID = hash(append([]byte(release.ID), s.Files[name]...))
		isStoredLater := strings.HasPrefix(name, s.names.Program) || strings.HasPrefix(name, languagesFolder) || name == s.names.Editor
		isNeedless := name == "preview.png" || name == "404.html" || path.Ext(name) == ".br" || path.Dir(name) == "gallery"
		if !isStoredLater && !isNeedless {
			release.Files = append(release.Files, name)
		}
	}
	list, err := json.Marshal(release)
	s.check(err)
	s.Files["sw.js"] = fmt.Appendf(nil, "const release = %s;\n%s", list, s.read("web/sw.js"))
}

// PackedSize is the size of a file on the wire.
func (s *Site) PackedSize(name string) int {
	if path.Ext(name) == ".gz" {
		return len(s.Files[name])
	}
	return len(Gzip(s.Files[name]))
}

// Write replaces a folder with the site.
func (s *Site) Write(folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return os.CopyFS(folder, asFS(s.Files))
}

func asFS[Data string | []byte](files map[string]Data) fs.FS {
	all := fstest.MapFS{}
	for name, data := range files {
		all[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return all
}
