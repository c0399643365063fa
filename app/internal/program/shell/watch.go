//go:build unix || windows

package shell

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trace"
)

// tracers is what the build has made of web/runner, which the page uses too.
//
//go:embed all:tracers
var tracers embed.FS

// A Watcher runs a program under its tracer, with the machine's own python3, node or go. Each run has a new folder.
type Watcher struct {
	program string // its file
	folder  string
	runs    sync.WaitGroup

	building sync.Mutex
	built    map[string]golang.Result // by the program's text
}

// NewWatcher is for a program's file. It must be closed.
func NewWatcher(program string) (*Watcher, error) {
	if _, err := fs.Stat(tracers, "tracers/node.cjs"); err != nil {
		return nil, errors.New("this command was built without its tracers; build it with ./build.sh")
	}
	program, err := filepath.Abs(program)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "workings-watch-")
	if err != nil {
		return nil, err
	}
	w := &Watcher{program: program, built: map[string]golang.Result{}}
	if w.folder, err = filepath.EvalSymlinks(folder); err != nil {
		return nil, err
	}
	return w, os.CopyFS(w.folder, tracers)
}

// Close waits for the runs, whose contexts must have ended, and removes all that they have made.
func (w *Watcher) Close() error {
	w.building.Lock()
	defer w.building.Unlock()
	w.runs.Wait()
	return os.RemoveAll(w.folder)
}

// A localOrder tells a launcher where its files are.
type localOrder struct {
	trace.Order
	Root      string `json:"root"`
	Main      string `json:"main"`
	InputFile string `json:"inputFile"`
	Home      string `json:"home"`     // the program's real place, from which packages are found
	Compiled  string `json:"compiled"` // what one run leaves for the next

	Go golang.Result `json:"go,omitzero"`
}

// lay writes the files of one run, and returns that of its order.
func (w *Watcher) lay(order trace.Order, built golang.Result) (local localOrder, file string, err error) {
	root, err := os.MkdirTemp(w.folder, "run-")
	if err != nil {
		return local, "", err
	}
	const folder = "home/you/puzzles/day" // deep enough for helpers above it
	name := filepath.Base(w.program)
	local = localOrder{Order: order, Root: root, Home: w.program, Go: built}
	local.Main = filepath.Join(root, folder, name)
	local.InputFile = filepath.Join(root, "input.txt")
	local.Compiled = filepath.Join(w.folder, fmt.Sprintf("compiled-%d.json", len(order.Files)))
	text, err := json.Marshal(local)
	files := map[string]string{
		"order.json":          string(text),
		"input.txt":           order.Input,
		folder + "/input.txt": order.Input,
		folder + "/" + name:   order.Source,
	}
	for name, contents := range order.Files {
		files[folder+"/"+name] = contents
	}
	for name, contents := range files {
		if !filepath.IsLocal(name) {
			return local, "", fmt.Errorf("the file %s is too far above the program", strings.TrimPrefix(name, folder+"/"))
		}
		path := filepath.Join(root, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(contents), 0o600))
	}
	return local, filepath.Join(root, "order.json"), err
}

func (w *Watcher) command(language, orderFile string) (*exec.Cmd, error) {
	const launch = "import sys; sys.path[0] = sys.argv.pop(); from _workings.command import main; main()"
	if language == script.Go.ID {
		return goLauncher(orderFile)
	}
	// Probes make each call's frame larger.
	command := exec.Command("node", "--stack-size=2000", filepath.Join(w.folder, "tracers", "node.cjs"), orderFile)
	if language == script.Python.ID {
		command = exec.Command(pythonName(), "-B", "-c", launch, orderFile, filepath.Join(w.folder, "tracers"))
		command.Env = append(os.Environ(), "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	}
	if command.Err != nil {
		return nil, fmt.Errorf("%s is needed to run this program, and is not on the PATH", command.Args[0])
	}
	return command, nil
}

func pythonName() string {
	if !onPath("python3") && onPath("python") {
		return "python"
	}
	return "python3"
}

// Run is a trace.Runner.
func (w *Watcher) Run(ctx context.Context, order trace.Order) (io.ReadCloser, error) {
	var built golang.Result
	if order.Language == script.Go.ID {
		var err error
		if built, err = w.buildGo(ctx, order); err != nil {
			return nil, err
		}
	}
	if built.End != "" {
		ending := trace.Ending{End: built.End, Cause: built.Cause, Line: built.Line, Errors: built.Errors, Missing: built.Missing}
		return io.NopCloser(bytes.NewReader(trace.Message(ending))), nil
	}
	local, orderFile, err := w.lay(order, built)
	if err != nil {
		return nil, err
	}
	command, err := w.command(order.Language, orderFile)
	if err != nil {
		return nil, err
	}
	input, err := os.Open(local.InputFile)
	if err != nil {
		return nil, err
	}
	defer func() { _ = input.Close() }() // the program has its own copy
	output, into := io.Pipe()
	errorText := &capture{}
	command.Dir = filepath.Dir(local.Main)
	command.Stdin, command.Stdout, command.Stderr = input, into, errorText
	command.WaitDelay = time.Second
	endAll, err := start(command)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, endAll)
	w.runs.Go(func() {
		err := command.Wait()
		endAll()
		said := string(errorText.head) + string(errorText.kept)
		_, _ = into.Write(trace.Message(died(err, said))) // the reader may have had enough
		_ = into.Close()
	})
	return output, nil
}

// died is the ending of a run whose launcher has not lived to tell one.
func died(err error, said string) trace.Ending {
	switch {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return trace.Ending{End: trace.Ended, Errors: said}
	case strings.Contains(said, "heap out of memory"):
		return trace.Ending{End: trace.Crashed, Cause: "JavaScript heap out of memory"}
	}
	return trace.Ending{End: trace.Crashed, Cause: err.Error(), Errors: said}
}
