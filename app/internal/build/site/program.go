package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/workings/app/internal/build/wasm"
	"example.com/workings/app/internal/puzzles"
)

// Inlining makes WebAssembly much larger, so it is on only where time is spent.
var inlined = []string{
	"runtime", "math/...", "encoding/binary", "internal/runtime/...",
	"example.com/workings/solver/...", "example.com/workings/app/internal/draw/paint",
	"example.com/workings/app/internal/program/trace", "example.com/workings/app/internal/program/layers",
	"example.com/workings/app/internal/program/watch",
	"example.com/workings/app/internal/draw/scene", "example.com/workings/app/internal/puzzles/" + puzzles.Busiest.ID,
}

// CompileSmall builds a package as the page is built: with little inlining and
// go-app trimmed, and then shrunk.
func CompileSmall(ctx context.Context, root, pkg string) ([]byte, error) {
	modFile, err := TrimGoApp(ctx, root)
	if err != nil {
		return nil, err
	}
	flags := []string{"-modfile=" + modFile, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	// Shrink needs the names of functions, and drops them itself.
	program, err := Compile(ctx, root, pkg, append(flags, "-ldflags=-w -buildid=")...)
	if err != nil {
		return nil, err
	}
	compiler, err := goTool(ctx, root, false, "env", "GOVERSION")
	if err != nil {
		return nil, err
	}
	return wasm.Shrink(program, compiler)
}

// Compile builds a package as WebAssembly.
func Compile(ctx context.Context, root, pkg string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "workings")
	if err != nil {
		return nil, err
	}
	file := filepath.Join(folder, "program.wasm")
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}
	_, err = goTool(ctx, root, true, slices.Concat(build, flags, []string{pkg})...)
	var program []byte
	if err == nil {
		program, err = os.ReadFile(file)
	}
	return program, errors.Join(err, os.RemoveAll(folder))
}

func goTool(ctx context.Context, root string, forPage bool, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = root
	command.Stderr = os.Stderr
	if forPage {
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
