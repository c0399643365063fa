package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// The page never runs go-app's server or its encrypted storage. Linking them would
// bring in the start-up code and tables of TLS and AES: a sixth of the download.
var (
	omitted = []string{"pkg/app/http.go", "pkg/app/wasm.go", "pkg/app/crypto.go"}
	edits   = []edit{
		{"pkg/app/resource.go", "\t\"net/http\"\n", ""},
		{"pkg/app/resource.go", "\t\tHandler:   http.FileServer(http.Dir(directory)),\n", ""},
		{"pkg/app/resource.go", "\thttp.Handler\n", ""},
		{"pkg/app/context.go", "\t\"github.com/google/uuid\"\n", ""},
		{"pkg/app/context.go", "uuid.NewString()", "newID()"},
		{"pkg/app/state.go", "\t\"github.com/google/uuid\"\n", ""},
		{"pkg/app/state.go", "uuid.NewString()", "newID()"},
	}
)

const standIns = `package app

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

func newID() string { return fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64()) }

func encrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
func decrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
`

// An edit must match exactly once, so that a new go-app fails the build and not the page.
type edit struct{ file, old, new string }

func (e edit) apply(files map[string]string) error {
	if count := strings.Count(files[e.file], e.old); count != 1 {
		return fmt.Errorf("go-app's %s has %q %d times, and not once; update build/site/trim.go", e.file, e.old, count)
	}
	files[e.file] = strings.Replace(files[e.file], e.old, e.new, 1)
	return nil
}

// TrimGoApp makes a trimmed copy of go-app, and returns a go.mod that uses it, relative to root.
func TrimGoApp(ctx context.Context, root string) (modFile string, err error) {
	files, err := readGoApp(ctx, root)
	if err != nil {
		return "", err
	}
	for _, e := range edits {
		if err := e.apply(files); err != nil {
			return "", err
		}
	}
	files["pkg/app/standins.go"] = standIns
	for from, to := range map[string]string{"go.mod": "page.mod", "go.sum": "page.sum"} {
		data, err := os.ReadFile(filepath.Join(root, from))
		if err != nil {
			return "", err
		}
		files[to] = string(data)
	}

	// The folder's name is recorded in the program, so it depends on nothing but the contents.
	sum := ""
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sum = hash([]byte(sum + name + files[name]))
	}
	folder := ".cache/go-app-" + sum
	files["page.mod"] += fmt.Sprintf("\nreplace %s => ./%s\n", goApp, folder)
	return folder + "/page.mod", writeOnce(filepath.Join(root, folder), files)
}

func readGoApp(ctx context.Context, root string) (map[string]string, error) {
	if _, err := goTool(ctx, root, false, "mod", "download", goApp); err != nil {
		return nil, err
	}
	source, err := goTool(ctx, root, false, "list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return nil, err
	}
	module := os.DirFS(source)
	appFiles, _ := fs.Glob(module, "pkg/app/*.go") // the patterns are sound, and an edit fails if its file is missing
	errorFiles, _ := fs.Glob(module, "pkg/errors/*.go")
	files := map[string]string{}
	for _, name := range slices.Concat([]string{"go.mod"}, appFiles, errorFiles) {
		data, err := fs.ReadFile(module, name)
		if err != nil {
			return nil, err
		}
		files[name] = string(data)
	}
	for _, name := range omitted {
		delete(files, name)
	}
	return files, nil
}

// writeOnce makes a folder appear whole. If another build gets there first, its copy is the same.
func writeOnce(folder string, files map[string]string) (err error) {
	if _, err := os.Stat(folder); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(folder), "draft-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(draft)) }()
	if err := os.CopyFS(draft, asFS(files)); err != nil {
		return err
	}
	err = os.Rename(draft, folder)
	if _, missing := os.Stat(folder); missing == nil {
		return nil
	}
	return err
}
