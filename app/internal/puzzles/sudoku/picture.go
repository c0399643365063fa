package sudoku

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

// A picture is a board with something pointed out on it.
type picture struct {
	counting  puzzle.Counting
	givens    sudoku.Grid
	board     sudoku.Board
	deduction sudoku.Deduction // drawn over the board as it was before
	alarm     []sudoku.Cell
	wrong     []sudoku.Cell // digits that repeat, or are known to be wrong
	typos     []sudoku.Cell
	mine      bool // its digits are the person's
	highlight int  // the digit whose candidates are picked out, or 0
	guesses   []sudoku.Cell
	second    sudoku.Grid // another solution, shown where it differs
	// unfinished is the share of the newest digit's fall, or of a stroke, that is still to come.
	unfinished float64
}

// legend has a key to each thing that is pointed out, and always fills one row.
func (pic picture) legend() scene.Legend {
	var legend scene.Legend
	add := func(drawn bool, symbol scene.Symbol, role scene.Role, text string) {
		if drawn {
			legend = append(legend, scene.Key{Symbol: symbol, Role: role, Text: text, Minor: true})
		}
	}
	isStrong := func(link sudoku.Link) bool { return link.Strong }
	isWeak := func(link sudoku.Link) bool { return !link.Strong }
	d := pic.deduction
	add(len(d.Place) > 0, scene.Circled, scene.Accent, "placed")
	add(d.Cover != nil, scene.Swatch, scene.AccentWash, "base")
	add(d.Cover != nil, scene.Dashed, scene.Accent, "cover")
	add(d.Fins != nil, scene.Disc, scene.Ink, "fin")
	add(len(d.Remove) > 0, scene.Crossed, scene.Warn, "removed")
	add(d.Branches != nil, scene.Circled, scene.Ink, "supposed")
	add(d.Branches != nil, scene.Stroke, scene.Accent, "then")
	add(pic.wrong != nil, scene.Swatch, scene.WarnWash, "wrong")
	add(pic.typos != nil, scene.Dashed, scene.Warn, "a typo?")
	add(pic.highlight != 0, scene.Swatch, highlightRole, "may be "+strconv.Itoa(pic.highlight))
	add(slices.ContainsFunc(d.Links, isStrong), scene.Stroke, scene.Accent, "one is true")
	add(slices.ContainsFunc(d.Links, isWeak), scene.Dashed, scene.Accent, "not both")
	add(d.Sets != nil, scene.Swatch, setRole(0), "set")
	add(len(d.Pattern) > 0 && d.Cover == nil && d.Sets == nil, scene.Swatch, scene.AccentWash, "pattern")
	add(len(pic.guesses) > 0, scene.Circled, scene.Accent, "guess")
	add(len(pic.alarm) > 0 && pic.second[0] == 0, scene.Swatch, scene.WarnWash, "dead end")
	add(pic.second[0] != 0, scene.Swatch, scene.WarnWash, "another solution differs")
	add(true, scene.Digit, scene.Ink, "given")
	add(pic.board.Grid != pic.givens && !pic.mine, scene.Digit, scene.Accent, "found")
	add(pic.board.Grid != pic.givens && pic.mine, scene.Digit, scene.Accent, "yours")
	return legend
}

// newest is the cell that a step changes first, or -1.
func (pic picture) newest() sudoku.Cell {
	if cells := append(cellsOf(changesOf(pic.deduction)), pic.guesses...); cells != nil {
		return cells[0]
	}
	return -1
}

// myPicture is the person's own board.
func (q question) myPicture() picture { return picture{board: q.work.on(q.start), mine: true} }

// repeats lists the cells whose digit is in one of their houses twice.
func repeats(grid sudoku.Grid) (cells []sudoku.Cell) {
	for _, c := range filled(grid) {
		isTwin := func(other sudoku.Cell) bool { return grid[other] == grid[c.Cell] }
		if slices.ContainsFunc(inSight(&grid, c.Cell), isTwin) {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}

// stepOf is the Step of a picture, and of the board once its step is done.
func (q question) stepOf(pic picture, after sudoku.Board, look puzzle.Look) puzzle.Step {
	pic.givens = q.start.Grid
	pic.counting = look.Options.Counting()
	pic.typos = q.typos.cells
	pic.highlight = look.Options.Int("highlight")
	if pic.mine || pic.board.Grid == pic.givens {
		pic.wrong = append(pic.wrong, repeats(pic.board.Grid)...)
	}
	if !look.Hidden {
		pic.unfinished = look.Unfinished
	}
	step := puzzle.Step{
		Bounds:  scene.Bounds{From: scene.At(0, 0), To: scene.At(9, 9), Pad: 8},
		Draw:    pic.draw,
		Legend:  pic.legend(),
		Inspect: func(spot scene.Spot) puzzle.Inspection { return q.inspect(&after, spot) },
		Sheets: map[string]func() puzzle.Sheet{
			"board": func() puzzle.Sheet { return boardSheet(&after, pic.counting) },
		},
	}
	if cell := pic.newest(); cell >= 0 {
		step.Focus = puzzle.FocusOn(spotOf(cell))
	}
	if q.isList() {
		step.Sheets["list"] = func() puzzle.Sheet { return q.listSheet(look.Options.Draft("bad-line")) }
	}
	if q.solutions == 1 {
		step.Tool = digitsTool // any other board is still being set up
	}
	return step
}

func (q question) inspect(board *sudoku.Board, spot scene.Spot) puzzle.Inspection {
	cell, _ := cellAt(spot)
	switch {
	case q.start.Grid[cell] != 0:
		return puzzle.Inspection{Text: fmt.Sprintf("%v is %d, a given.", cell, board.Grid[cell])}
	case board.Grid[cell] != 0:
		return puzzle.Inspection{Text: fmt.Sprintf("%v is %d.", cell, board.Grid[cell])}
	}
	return puzzle.Inspection{
		Text:    fmt.Sprintf("%v is open, with the candidates %v.", cell, board.Candidates()[cell]),
		Sources: spotsOf(inSight(&board.Grid, cell)...),
	}
}

func boardSheet(board *sudoku.Board, counting puzzle.Counting) puzzle.Sheet {
	table, candidates := &puzzle.Table{Head: []string{"Row"}}, board.Candidates()
	for row := range 9 {
		table.Head = append(table.Head, "c"+counting.Number(row))
		cells := []string{"r" + counting.Number(row)}
		for cell := 9 * row; cell < 9*row+9; cell++ {
			cells = append(cells, strconv.Itoa(int(board.Grid[cell])))
			if board.Grid[cell] == 0 {
				cells[len(cells)-1] = "(" + candidates[cell].String() + ")"
			}
		}
		table.Rows = append(table.Rows, cells)
	}
	return puzzle.Sheet{Notes: []string{"An open cell's candidates are in brackets."}, Table: table}
}
