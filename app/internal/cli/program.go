//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/shell"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/program/watch"
	"example.com/workings/app/internal/words"
)

const layersHelp = "layers to hide, add or swap the axes of, as in -seen,+free,~dist"

// readProgram reads a file as the page's editor would hold it.
func readProgram(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it is only read from
	text, err := io.ReadAll(io.LimitReader(decoded(file), link.MaxProgram+1))
	if len(text) > link.MaxProgram {
		return "", fmt.Errorf("%s is longer than 1 MiB, which is the limit; have it read its input, in place of holding it", name)
	}
	return script.WithPlainLineEnds(string(text)), err
}

func languageOf(name, source string) (*script.Language, error) {
	language := script.OfFile(name)
	if language == nil && script.IsProgram(source, name) {
		language = script.Recognise(source)
	}
	switch {
	case language == nil:
		return nil, fmt.Errorf("%s does not look like a program; name the program first, and then its input", name)
	case !language.InPage:
		return nil, fmt.Errorf("%s looks like %s; %s can be watched", name, language.Name, script.InPageNames("and"))
	}
	return language, nil
}

// watch runs a program to its end, with the files that it imports. The Watch lasts until the command is over.
func (c *console) watch(ctx context.Context, name, input string, part int) (*watch.Watch, error) {
	const mostHelpers = 50
	source, err := readProgram(name)
	if err != nil {
		return nil, err
	}
	language, err := languageOf(name, source)
	if err != nil {
		return nil, err
	}
	watcher, err := shell.NewWatcher(name)
	if err != nil {
		return nil, err
	}
	life, end := context.WithCancel(ctx)
	c.cleanUps = append(c.cleanUps, func() error {
		end()
		return watcher.Close()
	})
	program := watch.Program{Language: language, Source: source, Input: input, Part: max(part, 1)}
	for helpers := 0; ; helpers++ {
		w := watch.Start(life, watcher.Run, program)
		status, err := c.follow(ctx, w)
		if err != nil {
			return nil, err
		}
		helper, text := findHelper(filepath.Dir(name), status.Missing, program)
		if helper == "" || helpers == mostHelpers {
			c.status.show("finding the layers")
			return w, w.Finish(ctx)
		}
		program.Source = language.WithFile(program.Source, helper, text)
	}
}

// follow shows the progress of the first pass.
func (c *console) follow(ctx context.Context, w *watch.Watch) (trace.Status, error) {
	for {
		status := w.Trace.Status()
		switch {
		case ctx.Err() != nil:
			return status, ctx.Err()
		case status.End == trace.Refused:
			return status, errors.New(status.Cause)
		case status.End != trace.Running:
			return status, nil
		}
		c.status.show(words.Count(status.Steps(), "step") + " so far")
		_ = w.Trace.Beyond(ctx, status.Steps()) // its only error is the context's
	}
}

// findHelper looks beside a program for a file that it has tried to import. The name is "" if there is none.
func findHelper(folder, missing string, program watch.Program) (name, text string) {
	names := []string{missing, strings.TrimSuffix(missing, "js") + "ts"}
	endings := []string{".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"}
	if program.Language == script.Python {
		names = nil
		endings = []string{".py", "/__init__.py"}
	}
	for _, ending := range endings {
		names = append(names, missing+ending)
	}
	_, known := script.Split(program.Source)
	for _, name := range names {
		_, isKnown := known[path.Clean(name)]
		if text, err := readProgram(filepath.Join(folder, name)); err == nil && missing != "" && !isKnown {
			return name, text
		}
	}
	// A folder with no __init__.py is a package too.
	if info, err := os.Stat(filepath.Join(folder, missing)); err == nil && info.IsDir() && missing != "" && program.Language == script.Python {
		if _, isKnown := known[missing+"/__init__.py"]; !isKnown {
			return missing + "/__init__.py", ""
		}
	}
	return "", ""
}

// tellEnding reports a run that has not simply ended, as a compiler would.
func (c *console) tellEnding(name string, w *watch.Watch) {
	status := w.Trace.Status()
	if status.Errors != "" {
		c.remark("%s", strings.TrimSuffix(status.Errors, "\n"))
	}
	helper, line := script.Place(w.Source, status.Line)
	if helper != "" {
		name = filepath.Join(filepath.Dir(name), helper)
	}
	if line > 0 {
		name += ":" + strconv.Itoa(line)
	}
	status.Line = 0 // which is in the name already
	if status.End != trace.Ended {
		c.remark("%s: %s", name, watch.Ending(status))
	}
}
