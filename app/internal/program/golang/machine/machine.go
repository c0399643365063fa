// Package machine has the machine's own Go compile the library that a visitor's program is linked with.
package machine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// RuntimeFile is added to Go's runtime. Like the solvers and the tracer, it is found from the module's root.
const RuntimeFile = "app/internal/program/golang/guest/runtime/workings.go"

// Go is the machine's own, set to build for wasip1.
type Go struct {
	Root, Version string
	module        string
	folder        string
}

// Find is given our module, or a copy of part of it, and a folder for its own use.
func Find(ctx context.Context, module, folder string) (*Go, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("go is needed to run this program, and is not on the PATH")
	}
	g := &Go{module: module, folder: folder}
	out, err := g.Run(ctx, "env", "GOROOT", "GOVERSION", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	settings := strings.Split(string(out), "\n")
	g.Root, g.Version = settings[0], settings[1]
	// Go lays no file over one in its module cache, which is where it keeps a toolchain that it has fetched.
	if cache := settings[2]; cache != "" && strings.HasPrefix(g.Root, cache) {
		fetched := g.Root
		g.Root = filepath.Join(folder, "goroot")
		if err := os.Symlink(fetched, g.Root); err != nil && !errors.Is(err, os.ErrExist) {
			return nil, err
		}
	}
	return g, nil
}

// Command runs in the module. The person's own flags could make archives that do not fit together.
func (g *Go) Command(ctx context.Context, arguments ...string) *exec.Cmd {
	name := "go"
	settings := []string{"GOOS=wasip1", "GOARCH=wasm", "GOFLAGS=-trimpath -buildvcs=false", "GOWORK=off", "CGO_ENABLED=0"}
	if g.Root != "" {
		name = filepath.Join(g.Root, "bin", "go")
		settings = append(settings, "GOROOT="+g.Root, "GOTOOLCHAIN=local", "GOPROXY=off")
	}
	command := exec.CommandContext(ctx, name, arguments...)
	command.Dir = g.module
	command.Env = append(command.Environ(), settings...)
	return command
}

// Run returns what a command has printed.
func (g *Go) Run(ctx context.Context, arguments ...string) ([]byte, error) {
	out, err := g.Command(ctx, arguments...).Output()
	if exit, hasExited := errors.AsType[*exec.ExitError](err); hasExited {
		return nil, fmt.Errorf("go %s: %s", arguments[0], bytes.TrimSpace(exit.Stderr))
	}
	return out, err
}

// Overlay returns the flag that adds our file to the runtime, and gives other texts to some of Go's own, by their paths in src.
func (g *Go) Overlay(texts map[string]string) (flag string, err error) {
	ours, err := filepath.Abs(filepath.Join(g.module, RuntimeFile))
	if err != nil {
		return "", err
	}
	replaced := map[string]string{filepath.Join(g.Root, "src/runtime/workings.go"): ours}
	for name, text := range texts {
		file := filepath.Join(g.folder, strings.ReplaceAll(name, "/", "-")+".txt")
		replaced[filepath.Join(g.Root, "src", name)] = file
		err = errors.Join(err, os.WriteFile(file, []byte(text), 0o600))
	}
	list, _ := json.Marshal(map[string]any{"Replace": replaced}) // strings always encode
	file := filepath.Join(g.folder, "overlay.json")
	return "-overlay=" + file, errors.Join(err, os.WriteFile(file, list, 0o600))
}

// A Package has been compiled.
type Package struct {
	ImportPath string
	Export     string // its archive
	Imports    []string
}

// Compile returns some packages and all that they import, but for those that have no code for wasip1. Go caches them.
func (g *Go) Compile(ctx context.Context, paths ...string) (packages []Package, _ error) {
	overlay, err := g.Overlay(nil)
	if err != nil {
		return nil, err
	}
	flags := []string{"list", "-e", "-export", "-deps", "-tags=workings", overlay, "-json=ImportPath,Export,Imports,GoFiles,Error"}
	out, err := g.Run(ctx, append(flags, paths...)...)
	if err != nil {
		return nil, err
	}
	for listed := json.NewDecoder(bytes.NewReader(out)); listed.More(); {
		var p struct {
			Package
			GoFiles []string
			Error   *struct{ Err string }
		}
		switch err := listed.Decode(&p); {
		case err != nil:
			return nil, err
		case p.ImportPath == "runtime" && p.Error != nil:
			return nil, fmt.Errorf("this release of Workings does not know the runtime of %s: %s", g.Version, p.Error.Err)
		case p.Error != nil && len(p.GoFiles) > 0 && strings.HasPrefix(p.ImportPath, "example.com/"):
			return nil, errors.New(p.Error.Err)
		case p.Export != "":
			packages = append(packages, p.Package)
		}
	}
	return packages, nil
}
