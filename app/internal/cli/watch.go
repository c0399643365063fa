//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/program/watch"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

func (c *console) watchCommand() *cobra.Command {
	q := &question{command: &cobra.Command{
		Use:     "watch [flags] PROGRAM [FILE | -]",
		Short:   "Run a program in " + script.InPageNames("or") + ", and show its state at a step",
		Example: "  workings watch day12.py input.txt\n  workings watch --step 500 --json day12.py input.txt",
		Args:    cobra.RangeArgs(1, 2),
	}}
	flags := q.command.Flags()
	flags.SortFlags = false
	stepFlag := flags.String("step", "", "the step to show; the last if not given")
	choices := flags.String("layers", "", layersHelp)
	flags.StringVar(&q.flags.Source.Text, "input", "", "the input itself, in place of a file")
	flags.BoolVar(&q.json, "json", false, "print JSON")
	q.command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		input, err := c.programInput(q, args[1:])
		if err != nil {
			return err
		}
		w, err := c.watch(ctx, args[0], input, 1)
		if err != nil {
			return err
		}
		view := watch.View{Watch: w, Choices: puzzle.LayerChoices(*choices)}
		step := view.Steps()
		if q.given("step") {
			if step, err = stepWithin(ctx, view.Player(), "--step", *stepFlag); err != nil {
				return err
			}
		}
		state, err := view.State(ctx, int(step.Int64()), false)
		if err != nil {
			return err
		}
		text := describeState(state)
		if q.json {
			text = jsonLine(stateAsJSON(state))
		}
		if err := c.print(text); err != nil {
			return err
		}
		if c.tellEnding(args[0], w); state.Status.End != trace.Ended && state.Status.End != trace.Limited {
			return noAnswer
		}
		return nil
	}
	return q.command
}

// programInput is any text at all. A program needs none.
func (c *console) programInput(q *question, args []string) (string, error) {
	s := &source{}
	var err error
	switch {
	case len(args) > 0 && q.given("input"):
		return "", errors.New("give one input: a file, or --input")
	case q.given("input") || len(args) == 0 && isTerminal(c.in):
		return q.flags.Source.Text, nil
	case len(args) == 0 || args[0] == "-":
		c.source, s.rest = "stdin", decoded(c.in)
	default:
		var file *os.File
		if file, err = os.Open(args[0]); err != nil {
			return "", err
		}
		c.source, s.rest = args[0], decoded(file) // it is left open: the process ends with the command
	}
	return s.readAll()
}

func describeState(state watch.State) string {
	var text strings.Builder
	if output := state.Output(state.Now, trace.MostOutput); output != "" {
		text.WriteString(strings.TrimSuffix(output, "\n") + "\n\n")
	}
	fmt.Fprintf(&text, "Step %s of %s. %s\n", words.Int(state.Now.Step), words.Int(state.Status.Steps()), state.Sentence())
	for _, layer := range state.Picture.Layers {
		if layer.IsShown {
			fmt.Fprintf(&text, "  %s: %s, %s\n", layer.Name, layer.Style, words.Count(len(layer.Entries), "cell"))
		} else {
			fmt.Fprintf(&text, "  %s: not shown; add it with --layers +%[1]s\n", layer.Name)
		}
	}
	if cursor := state.Picture.Cursor; cursor != nil {
		fmt.Fprintf(&text, "  %s: cursor, at row %d, column %d\n", cursor.Name, cursor.Row, cursor.Column)
	}
	return text.String()
}

type layerAsJSON struct {
	Name  string   `json:"name"`
	Style string   `json:"style"`
	Cells [][3]any `json:"cells"`
}

func stateAsJSON(state watch.State) any {
	told := struct {
		Steps    string        `json:"steps"`
		Step     string        `json:"step"`
		Line     int           `json:"line"`
		File     string        `json:"file,omitempty"`
		Sentence string        `json:"sentence"`
		End      string        `json:"end"`
		Output   string        `json:"output"`
		Layers   []layerAsJSON `json:"layers"`
	}{
		Steps:    strconv.Itoa(state.Status.Steps()),
		Step:     strconv.Itoa(state.Now.Step),
		Sentence: state.Sentence(),
		End:      state.Status.End,
		Output:   state.Output(state.Now, trace.MostOutput),
		Layers:   []layerAsJSON{},
	}
	told.File, told.Line = script.Place(state.Source, state.Line())
	for _, layer := range state.Picture.Layers {
		cells := [][3]any{}
		for _, entry := range layer.Entries {
			cells = append(cells, [3]any{entry.Row, entry.Column, state.Value(entry.Value)})
		}
		if layer.IsShown {
			told.Layers = append(told.Layers, layerAsJSON{layer.Name, string(layer.Style), cells})
		}
	}
	if cursor := state.Picture.Cursor; cursor != nil {
		told.Layers = append(told.Layers, layerAsJSON{cursor.Name, "cursor", [][3]any{{cursor.Row, cursor.Column, ""}}})
	}
	return told
}
