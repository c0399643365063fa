// Package catalog lists the exhibits, and recognises whose input a text is.
package catalog

import (
	"fmt"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/exhibit/spiral"
	"example.com/workings/app/internal/exhibit/splitter"
	"example.com/workings/app/internal/exhibit/sudoku"
	"example.com/workings/app/internal/exhibit/whodunit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
)

// All is every exhibit, in the order shown. The page opens on the first.
var All = []*exhibit.Exhibit{
	splitter.Exhibit,
	spiral.Exhibit,
	sudoku.Exhibit,
	whodunit.Exhibit,
}

// IDs lists the exhibits' IDs.
func IDs() (ids []string) {
	for _, ex := range All {
		ids = append(ids, ex.ID)
	}
	return ids
}

// Find returns the exhibit with an ID.
func Find(id string) (*exhibit.Exhibit, error) {
	for _, ex := range All {
		if ex.ID == id {
			return ex, nil
		}
	}
	return nil, fmt.Errorf("there is no puzzle %q; use %s", words.Clip(id), words.List(IDs(), "or"))
}

// HeadSize is how much of a text Recognise looks at.
const HeadSize = 16 << 10

// Recognise returns the exhibit whose input a text most looks like, or nil. The
// text need not be free of errors: those are for that exhibit to report.
func Recognise(text string) (best *exhibit.Exhibit, certainty exhibit.Certainty) {
	head := strings.TrimLeft(text, "\r\n")
	head = input.Decode(head[:min(len(head), HeadSize)])
	for _, ex := range All {
		if c := ex.Recognise(head); c > certainty {
			best, certainty = ex, c
		}
		if certainty == exhibit.Sure {
			break
		}
	}
	return best, certainty
}
