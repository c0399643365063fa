// Package puzzles lists the puzzles, and recognises whose input a text is.
package puzzles

import (
	"fmt"
	"slices"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/spiral"
	"example.com/workings/app/internal/puzzles/splitter"
	"example.com/workings/app/internal/puzzles/sudoku"
	"example.com/workings/app/internal/puzzles/whodunit"
	"example.com/workings/app/internal/words"
)

// All is every puzzle, in the order shown. The page opens on the first.
var All = []*puzzle.Puzzle{
	splitter.Puzzle,
	spiral.Puzzle,
	sudoku.Puzzle,
	whodunit.Puzzle,
}

// WithCode is all that a person can pick.
var WithCode = append(slices.Clip(All), Code)

// Showcase is what a first visit plays, of the first puzzle's first example.
var Showcase = doc.Question{Part: 2, Method: "memo"}

// Busiest is the puzzle whose pictures take most work, so it is compiled for speed.
var Busiest = splitter.Puzzle

// IDs lists the puzzles' IDs.
func IDs() (ids []string) {
	for _, p := range All {
		ids = append(ids, p.ID)
	}
	return ids
}

// Find returns the puzzle with an ID.
func Find(id string) (*puzzle.Puzzle, error) {
	for _, p := range WithCode {
		if p.ID == id {
			return p, nil
		}
	}
	return nil, fmt.Errorf("there is no puzzle %q; use %s", words.Clip(id), words.List(IDs(), "or"))
}

// A Linked is what a link says, and of which puzzle. Its Doc is not yet resolved.
type Linked struct {
	Puzzle  *puzzle.Puzzle
	Doc     doc.Doc
	Display doc.Display
	State   link.State
}

// Decode reads what follows a link's #.
func Decode(fragment string) (l Linked, err error) {
	l.State, err = link.Decode(fragment)
	if err == nil {
		l.Puzzle, err = Find(l.State.Puzzle)
	}
	if err == nil {
		l.Doc, l.Display, err = doc.FromLink(l.State, l.Puzzle)
	}
	return l, err
}
