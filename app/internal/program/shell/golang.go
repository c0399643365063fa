//go:build unix || windows

package shell

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/golang/machine"
	"example.com/workings/app/internal/program/golang/wasi"
	"example.com/workings/app/internal/program/trace"
)

// A goBuild is the last, which all the passes of a program share.
type goBuild struct {
	mutex  sync.Mutex
	own    *machine.Go
	key    string
	result golang.Result
}

func (l *Launcher) buildGo(ctx context.Context, order trace.Order) (golang.Result, error) {
	last := &l.goBuild
	last.mutex.Lock()
	defer last.mutex.Unlock()
	key := textKey(order)
	if last.key == key {
		return last.result, nil
	}
	last.key = ""
	toolchain, err := l.goToolchain(ctx)
	if err != nil {
		return golang.Result{}, err
	}
	last.result, err = toolchain.Build(golang.Job{Source: order.Source, Files: order.Files, Watched: order.Watch != nil})
	if err == nil && last.result.Program != "" {
		err = wasi.Prepare(ctx, last.result.Program) // so that it is no part of a run's time
	}
	if err = cmp.Or(ctx.Err(), err); err == nil {
		last.key = key
	}
	return last.result, err
}

// mayBeInLibrary keeps go from taking a path for a flag or a pattern, or from looking for a module.
var mayBeInLibrary = regexp.MustCompile(`^(example\.com/workings/|[a-z])[a-z0-9/]+$`)

func isOutsideLibrary(path string) bool {
	return !mayBeInLibrary.MatchString(path) || slices.Contains([]string{"all", "std", "cmd", "tool", "work"}, path)
}

// goToolchain clears the last build away.
func (l *Launcher) goToolchain(ctx context.Context) (toolchain golang.Toolchain, err error) {
	if l.goBuild.own == nil {
		module := filepath.Join(l.folder, "module")
		if err = errors.Join(os.RemoveAll(module), unpackModule(module)); err == nil {
			l.goBuild.own, err = machine.Find(ctx, module, l.folder)
		}
	}
	own := l.goBuild.own
	toolchain.Folder = filepath.Join(l.folder, "program")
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
	return toolchain, errors.Join(err, os.RemoveAll(toolchain.Folder))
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

// init serves any executable that has this package, such as a test, which would otherwise start itself without end.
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
	run := wasi.Run{Order: order.Order, Program: order.Go.Program, Root: order.Root, Originals: filepath.Dir(order.Home)}
	return run.Do(context.Background(), os.Stdin, os.Stdout, os.Stderr)
}
