// Package catalog lists the exhibits, and recognises whose input a text is.
package catalog

import (
	"fmt"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/exhibit/spiral"
	"example.com/workings/app/internal/exhibit/splitter"
	"example.com/workings/app/internal/exhibit/sudoku"
	"example.com/workings/app/internal/exhibit/whodunit"
	"example.com/workings/app/internal/words"
)

// All is every exhibit, in the order shown. The page opens on the first.
var All = []*exhibit.Exhibit{
	splitter.Exhibit,
	spiral.Exhibit,
	sudoku.Exhibit,
	whodunit.Exhibit,
}

// Busiest is the exhibit whose pictures take most work, so it is compiled for speed.
var Busiest = splitter.Exhibit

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
