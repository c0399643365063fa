//go:build unix || windows

package shell

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/golang/machine"
	"example.com/workings/app/internal/program/golang/wasi"
	"example.com/workings/app/internal/program/trace"
)

// buildGo builds each text once, for all its passes.
func (l *Launcher) buildGo(ctx context.Context, order trace.Order) (golang.Result, error) {
	l.building.Lock()
	defer l.building.Unlock()
	key := textKey(order)
	if result, isBuilt := l.built[key]; isBuilt {
		return result, nil
	}
	toolchain, err := l.goToolchain(ctx)
	if err != nil {
		return golang.Result{}, err
	}
	result, err := toolchain.Build(golang.Job{Source: order.Source, Files: order.Files, Watched: order.Watch != nil})
	if err != nil || ctx.Err() != nil {
		return result, cmp.Or(ctx.Err(), err)
	}
	l.built[key] = result
	return result, nil
}

// mayBeInLibrary keeps go from taking a path for a flag or a pattern, or from looking for a module.
var mayBeInLibrary = regexp.MustCompile(`^(example\.com/workings/|[a-z])[a-z0-9/]+$`)

func isOutsideLibrary(path string) bool {
	return !mayBeInLibrary.MatchString(path) || slices.Contains([]string{"all", "std", "cmd", "tool", "work"}, path)
}

func (l *Launcher) goToolchain(ctx context.Context) (golang.Toolchain, error) {
	folder, err := os.MkdirTemp(l.folder, "go-")
	if err != nil {
		return golang.Toolchain{}, err
	}
	module := filepath.Join(folder, "module")
	if err := unpackModule(module); err != nil {
		return golang.Toolchain{}, err
	}
	own, err := machine.Find(ctx, module, folder)
	if err != nil {
		return golang.Toolchain{}, err
	}
	toolchain := golang.Toolchain{Folder: filepath.Join(folder, "program")}
	toolchain.Library = func(paths []string) (map[string]string, error) {
		packages, err := own.Compile(ctx, slices.DeleteFunc(paths, isOutsideLibrary)...)
		archives := map[string]string{}
		for _, p := range packages {
			archives[p.ImportPath] = p.Export
		}
		return archives, err
	}
	toolchain.Run = func(tool string, arguments ...string) (string, bool) {
		command := own.Command(ctx, append([]string{"tool", tool}, arguments...)...)
		command.Dir = toolchain.Folder
		said, err := command.CombinedOutput()
		return string(said), err == nil
	}
	return toolchain, nil
}

// unpackModule writes the part of ours that a program may be linked with.
func unpackModule(folder string) error {
	packed, err := tracers.ReadFile("tracers/go.zip")
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}

// launcherSetting names an order's file. Our own executable then does nothing but run that program.
const launcherSetting = "WORKINGS_GO_ORDER"

func goLauncher(orderFile string) (*exec.Cmd, error) {
	ours, err := os.Executable()
	command := exec.Command(ours)
	command.Env = append(os.Environ(), launcherSetting+"="+orderFile)
	return command, err
}

func init() {
	if orderFile := os.Getenv(launcherSetting); orderFile != "" {
		ending, err := launch(orderFile)
		if err != nil {
			ending = trace.Ending{End: trace.Refused, Cause: err.Error()}
		}
		_, _ = os.Stdout.Write(trace.Message(ending)) // the reader may have had enough
		os.Exit(0)
	}
}

func launch(orderFile string) (trace.Ending, error) {
	var order localOrder
	text, err := os.ReadFile(orderFile)
	if err == nil {
		err = json.Unmarshal(text, &order)
	}
	if err != nil {
		return trace.Ending{}, err
	}
	if order.Watch != nil {
		fmt.Printf("%s{\"outline\":%s}\n", trace.Mark, order.Go.Outline)
	}
	run := wasi.Run{Order: order.Order, Program: order.Go.Program, Root: order.Root, Cache: order.Compiled}
	return run.Do(context.Background(), os.Stdin, os.Stdout, os.Stderr)
}
