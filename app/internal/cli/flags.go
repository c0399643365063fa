//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

// A question is the flags that every command but serve shares.
type question struct {
	command *cobra.Command
	flags   doc.Doc // as given
	json    bool
}

// newQuestion declares the shared flags, and one for each option of each puzzle.
func newQuestion(command *cobra.Command) *question {
	q, flags := &question{command: command}, command.Flags()
	command.Use += " [flags] [FILE | LINK | -]"
	command.Args = cobra.MaximumNArgs(1)
	q.declareQuestion("; recognised from the input if not given")
	flags.StringVar(&q.flags.Source.Text, "input", "", "the input itself, in place of a file")
	flags.StringVar(&q.flags.Source.Example, "example", "", "use a named example as the input")
	flags.StringVar(&q.flags.Source.Seed, "seed", "", "generate the input from a seed")
	flags.BoolVar(&q.json, "json", false, "print JSON")
	return q
}

func (q *question) declareQuestion(ifNoPuzzle string) {
	var methods []string
	for _, p := range puzzles.All {
		if ids := p.Methods(); ids != nil {
			methods = append(methods, p.ID+": "+words.List(ids, "or"))
		}
	}
	flags := q.command.Flags()
	flags.SortFlags = false
	flags.StringVar(&q.flags.Question.Puzzle, "puzzle", "", words.List(puzzles.IDs(), "or")+ifNoPuzzle)
	flags.IntVar(&q.flags.Question.Part, "part", 0, "1 or 2")
	flags.StringVar(&q.flags.Question.Method, "method", "", strings.Join(methods, "; "))
}

// declareOptions comes after a command's own flags, so that those are listed first.
func (q *question) declareOptions() *cobra.Command {
	return q.declareSome(func(option puzzle.Option) bool { return option.Kind != puzzle.Scratch })
}

func (q *question) declareSome(wanted func(puzzle.Option) bool) *cobra.Command {
	flags := q.command.Flags()
	for _, p := range puzzles.All {
		for _, option := range p.Options {
			if !wanted(option) {
				continue
			}
			usage := fmt.Sprintf("%s, %s: %s", p.ID, strings.ToLower(option.Label), option.Allowed())
			if option.Inverted {
				usage = fmt.Sprintf("%s, %s to switch off, joined by commas", p.ID, strings.ToLower(option.Label))
			}
			if option.Effect == puzzle.OnGenerator {
				usage += " (with --seed)"
			}
			if shared := flags.Lookup(option.Key); shared != nil {
				shared.Usage += "; " + usage
			} else if flags.String(option.Key, "", usage); option.Kind == puzzle.Switch {
				flags.Lookup(option.Key).NoOptDefVal = "on"
			}
		}
	}
	return q.command
}

// joinSwitches makes "--unique on" one word, unless "on" is the name of a file.
func joinSwitches(args []string) []string {
	joined := []string{}
	for i, arg := range args {
		if (arg == "on" || arg == "off") && i > 0 && isSwitch(args[i-1]) && !isFile(arg) {
			joined[len(joined)-1] += "=" + arg
		} else {
			joined = append(joined, arg)
		}
	}
	return joined
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

func isSwitch(flag string) bool {
	key, isFlag := strings.CutPrefix(flag, "--")
	return isFlag && slices.ContainsFunc(puzzles.All, func(p *puzzle.Puzzle) bool {
		option, declared := p.Option(key)
		return declared && option.Kind == puzzle.Switch
	})
}

func (q *question) given(flag string) bool { return q.command.Flags().Changed(flag) }

// apply lays the flags over a Doc, which may have come from a link.
func (q *question) apply(p *puzzle.Puzzle, d doc.Doc) (doc.Doc, error) {
	asked := q.flags.Question
	if q.given("part") && asked.Part < 1 {
		return d, errors.New("parts are numbered from 1")
	}
	if q.given("part") && asked.Part != d.Question.Part {
		d.Question.Part = asked.Part
		d.Look.Step = ""
		d.Look.View = ""
		d.Look.Span = ""
	}
	if q.given("method") {
		d.Question.Method = asked.Method
		d.Look.Step = ""
	}
	options := map[string]string{}
	for _, other := range puzzles.All {
		for _, option := range other.Options {
			if !q.given(option.Key) {
				continue
			}
			if _, declared := p.Option(option.Key); !declared {
				return d, fmt.Errorf("--%s is for %s, and this input is for %s", option.Key, other.ID, p.ID)
			}
			if option.Effect == puzzle.OnGenerator && d.Source.Seed == "" {
				return d, fmt.Errorf("--%s shapes a generated input, so it needs --seed", option.Key)
			}
			options[option.Key] = q.command.Flags().Lookup(option.Key).Value.String()
		}
	}
	d.Question = d.Question.With(options)
	return d, nil
}
