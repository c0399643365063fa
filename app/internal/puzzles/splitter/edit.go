package splitter

import (
	"errors"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/splitter"
)

// Edit moves the start, or draws. A stroke that begins on a splitter rubs out.
func (p *parsed) Edit(gesture puzzle.Gesture, _ puzzle.Settings) (string, error) {
	var cells []splitter.Cell
	touched := map[splitter.Cell]bool{}
	for _, spot := range gesture.Spots {
		if cell := cellUnder(spot); p.grid.Contains(cell) {
			cells = append(cells, cell)
			touched[cell] = gesture.Tool != "start"
		}
	}
	if cells == nil {
		return "", errors.New("pick a cell of the grid")
	}
	start := p.grid.Start()
	if gesture.Tool == "start" {
		start = cells[len(cells)-1]
	}
	if p.grid.IsSplitter(start) {
		return "", errors.New("that cell holds a splitter, which S would replace; " +
			"pick an empty one, or rub it out first")
	}
	grid, err := splitter.New(p.grid.Rows(), p.grid.Columns(), start, func(c splitter.Cell) bool {
		if touched[c] {
			return !p.grid.IsSplitter(cells[0])
		}
		return p.grid.IsSplitter(c)
	})
	if err != nil {
		return "", err
	}
	return p.textWith(grid), nil
}

// textWith changes only the cells that differ, so that a title, notes and backslashes stay.
// Where the rows do not stand in the text as they are, as in a table, it gives a plain grid.
func (p *parsed) textWith(grid *splitter.Grid) string {
	plain := grid.String()
	// These keep every offset.
	rest := strings.NewReplacer(`\`, "^", "|", ".", "s", "S").Replace(p.text)
	text := []byte(p.text)
	after := plain
	for before := range strings.Lines(p.grid.String()) {
		at := strings.Index(rest, strings.TrimSpace(before))
		if at < 0 {
			return plain
		}
		start := len(text) - len(rest) + at
		for column := range grid.Columns() {
			if after[column] != before[column] {
				text[start+column] = after[column]
			}
		}
		rest = rest[at+grid.Columns():]
		after = after[len(before):]
	}
	if read, _, err := splitter.Parse(string(text)); err != nil || read.String() != plain {
		return plain
	}
	return string(text)
}
