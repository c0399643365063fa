package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/workings/app/internal/catalog"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// Inlining makes WebAssembly much larger, so it is on only where time is spent.
var inlined = []string{
	"runtime", "math/...", "encoding/binary", "internal/runtime/...",
	"example.com/workings/solver/...", "example.com/workings/app/internal/paint",
	"example.com/workings/app/internal/scene", "example.com/workings/app/internal/exhibit/" + catalog.Busiest.ID,
}

// CompileSmall builds a package as the page is built: with little inlining, and
// without go-app's server.
func CompileSmall(ctx context.Context, root, pkg string) ([]byte, error) {
	modFile, err := withoutServer(ctx, root)
	if err != nil {
		return nil, err
	}
	flags := []string{"-modfile=" + modFile, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return Compile(ctx, root, pkg, flags...)
}

// withoutServer copies go-app less its HTTP handler, and returns a go.mod that
// uses the copy. The page never runs the handler, but importing net/http brings
// in the start-up code and tables of TLS: a sixth of the download. If a new
// go-app needs these parts in the browser, the build fails rather than the page.
func withoutServer(ctx context.Context, root string) (modFile string, err error) {
	if _, err := goTool(ctx, root, false, "mod", "download", goApp); err != nil {
		return "", err
	}
	source, err := goTool(ctx, root, false, "list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	// The path is recorded in the program, so it is the same in every checkout.
	const copied = ".cache/go-app"
	copyFile := func(from, to string, change func([]byte) []byte) {
		data, readErr := os.ReadFile(from)
		to = filepath.Join(root, to)
		err = errors.Join(err, readErr, os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, change(data), 0o644))
	}
	if err := os.RemoveAll(filepath.Join(root, copied)); err != nil {
		return "", err
	}
	serverLine := regexp.MustCompile(`(?m)^\s*("net/http"|http\.Handler|Handler: +http\.FileServer.*)$`)
	for _, folder := range []string{"pkg/app", "pkg/errors"} {
		files, listErr := os.ReadDir(filepath.Join(source, folder))
		err = errors.Join(err, listErr)
		for _, file := range files {
			if name := file.Name(); filepath.Ext(name) == ".go" && name != "http.go" && name != "wasm.go" {
				copyFile(filepath.Join(source, folder, name), filepath.Join(copied, folder, name), func(code []byte) []byte { return serverLine.ReplaceAll(code, nil) })
			}
		}
	}
	copyFile(filepath.Join(source, "go.mod"), copied+"/go.mod", slices.Clone)
	copyFile(filepath.Join(root, "go.sum"), ".cache/page.sum", slices.Clone)
	copyFile(filepath.Join(root, "go.mod"), ".cache/page.mod", func(mod []byte) []byte { return fmt.Appendf(mod, "\nreplace %s => ./%s\n", goApp, copied) })
	return ".cache/page.mod", err
}

// Compile builds a package as WebAssembly.
func Compile(ctx context.Context, root, pkg string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "workings")
	if err != nil {
		return nil, err
	}
	file := filepath.Join(folder, "program.wasm")
	_, err = goTool(ctx, root, true, slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}, flags, []string{pkg})...)
	var program []byte
	if err == nil {
		program, err = os.ReadFile(file)
	}
	return program, errors.Join(err, os.RemoveAll(folder))
}

func goTool(ctx context.Context, root string, wasm bool, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	if command.Dir, command.Stderr = root, os.Stderr; wasm {
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	}
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Runtime returns Go's own wasm_exec.js, which must match the compiler.
func Runtime(ctx context.Context, root string) ([]byte, error) {
	goRoot, err := goTool(ctx, root, false, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
}
