// Package example is the smallest puzzle, for docs/adding-a-puzzle.md. It is
// not in the list of puzzles; only its test runs it.
package example

import (
	"context"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/input"
)

// Puzzle counts the letters of a word, one a step.
var Puzzle = &puzzle.Puzzle{
	ID: "letters",
	About: puzzle.About{
		Name:      "Letters",
		Idea:      "counting",
		Statement: "A word is letters in a row.",
		InputHelp: "One word.",
	},
	Parts: []puzzle.Part{{Title: "Length", Question: "How many letters has it?"}},
	Inputs: puzzle.Inputs{
		Examples: []puzzle.Example{{ID: "short", Label: "A short word", Text: "beam"}},
		Parse: func(_ context.Context, text string) (puzzle.Input, error) {
			if !oneWord.MatchString(text) {
				return nil, &input.Error{Line: 1, Column: 1, Message: "give one word of up to 100 letters"}
			}
			return word(strings.TrimSpace(text)), nil
		},
		Recognise: func(head string) puzzle.Certainty {
			if oneWord.MatchString(head) {
				return puzzle.Maybe
			}
			return puzzle.Unlike
		},
	},
}

var oneWord = regexp.MustCompile(`^\s*\pL{1,100}\s*$`)

// A word is both the Input and its Run.
type word []rune

func (w word) Summary() puzzle.Summary { return puzzle.Summary{Read: "a word"} }

func (w word) Plain() string { return string(w) }

func (w word) Solve(context.Context, puzzle.Settings) (puzzle.Answer, error) {
	return puzzle.Answer{Text: strconv.Itoa(len(w))}, nil
}

func (w word) Show(context.Context, puzzle.Settings) (puzzle.Run, error) { return w, nil }
func (w word) Steps() *big.Int                                           { return big.NewInt(int64(len(w))) }
func (w word) Columns() []string                                         { return []string{"count"} }

func (w word) At(_ context.Context, step *big.Int, _ puzzle.Look) (puzzle.Step, error) {
	counted := int(step.Int64())
	return puzzle.Step{
		Sentence: fmt.Sprintf("The count is %d.", counted),
		Fields:   func() []string { return []string{strconv.Itoa(counted)} },
		Bounds:   scene.Bounds{From: scene.At(0, 0), To: scene.At(len(w), 1)},
		Draw: func(s *scene.Scene, camera scene.Camera) {
			p := camera.Plane(0, 0, counted, 1) // only what is in sight
			for x := p.Left; x < p.Right; x++ {
				s.Write(scene.Label{Text: string(w[x]), At: p.Middle(x, 0), Size: p.Height / 2, Role: scene.Ink})
			}
		},
	}, nil
}
