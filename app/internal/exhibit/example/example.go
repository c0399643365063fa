// Package example is the smallest exhibit, for docs/adding-a-puzzle.md. It is
// not in the catalogue; only its test runs it.
package example

import (
	"context"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
	"example.com/workings/solver/input"
)

// Exhibit counts the letters of a word, one a step.
var Exhibit = &exhibit.Exhibit{
	ID: "letters", Name: "Letters", Idea: "counting", Statement: "A word is letters in a row.", InputHelp: "One word.",
	Parts:     []exhibit.Part{{Title: "Length", Question: "How many letters has it?"}},
	Examples:  []exhibit.Example{{ID: "short", Label: "A short word", Text: "beam"}},
	Recognise: func(string) exhibit.Certainty { return exhibit.Maybe },
	Parse: func(_ context.Context, text string) (exhibit.Input, error) {
		text = strings.TrimSpace(text)
		if text == "" || len(text) > 100 {
			return nil, &input.Error{Line: 1, Column: 1, Message: "give one word of up to 100 letters"}
		}
		return word(text), nil
	},
}

// A word is both the Input and its Run.
type word []rune

func (w word) Summary() (string, []string) { return "a word", nil }

func (w word) Plain() string { return string(w) }

func (w word) Solve(context.Context, exhibit.Settings) (exhibit.Answer, error) {
	return exhibit.Answer{Text: strconv.Itoa(len(w))}, nil
}

func (w word) Show(context.Context, exhibit.Settings) (exhibit.Run, error) { return w, nil }
func (w word) Steps() *big.Int                                             { return big.NewInt(int64(len(w))) }
func (w word) Columns() []string                                           { return []string{"count"} }

func (w word) At(_ context.Context, step *big.Int, _ exhibit.Look) (exhibit.Moment, error) {
	counted := int(step.Int64())
	return exhibit.Moment{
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
