package sudoku

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

// A boardRun is what the runs of both parts share.
type boardRun struct {
	*parsed
	settings puzzle.Settings
	*knowledge
}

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
	add(
		slices.ContainsFunc(d.Links, func(l sudoku.Link) bool { return l.Strong }),
		scene.Stroke,
		scene.Accent,
		"one is true",
	)
	add(
		slices.ContainsFunc(d.Links, func(l sudoku.Link) bool { return !l.Strong }),
		scene.Dashed,
		scene.Accent,
		"not both",
	)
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

// newest is the cell that a step changes first, if it changes any.
func (pic picture) newest() (_ sudoku.Cell, found bool) {
	if changes := slices.Concat(pic.deduction.Place, pic.deduction.Remove); changes != nil {
		return changes[0].Cell, true
	}
	if pic.guesses != nil {
		return pic.guesses[0], true
	}
	return 0, false
}

func cellAt(spot scene.Spot) (sudoku.Cell, bool) {
	x, y := spot.Ints()
	return sudoku.Cell(9*y + x), x >= 0 && x < 9 && y >= 0 && y < 9
}

func spotOf(cell sudoku.Cell) scene.Spot { return scene.At(cell.Column(), cell.Row()) }

// myPicture is the person's own board.
func (r boardRun) myPicture() picture { return picture{board: r.work.on(r.start), mine: true} }

// repeats lists the cells whose digit is in one of their houses twice.
func repeats(grid sudoku.Grid) (cells []sudoku.Cell) {
	if _, _, _, clashes := grid.Clash(); !clashes {
		return nil
	}
	for cell := range sudoku.Cell(81) {
		isTwin := func(other sudoku.Cell) bool { return other != cell && grid[other] == grid[cell] }
		for _, house := range cell.Houses() {
			if peers := house.Cells(); grid[cell] != 0 && slices.ContainsFunc(peers[:], isTwin) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// moment is a Step of a picture, and of the board once its step is done.
func (r boardRun) moment(pic picture, after sudoku.Board, look puzzle.Look) puzzle.Step {
	pic.givens = r.start.Grid
	pic.counting = look.Options.Counting()
	pic.typos = r.typos.cells
	pic.highlight = look.Options.Int("highlight")
	if pic.mine || pic.board.Grid == pic.givens {
		pic.wrong = append(pic.wrong, repeats(pic.board.Grid)...)
	}
	if !look.Hidden {
		pic.unfinished = look.Unfinished
	}
	m := puzzle.Step{
		Bounds:  scene.Bounds{From: scene.At(0, 0), To: scene.At(9, 9), Pad: 8},
		Draw:    pic.draw,
		Legend:  pic.legend(),
		Inspect: func(spot scene.Spot) puzzle.Inspection { return r.inspect(&after, spot) },
		Sheets: map[string]func() puzzle.Sheet{
			"board": func() puzzle.Sheet { return boardSheet(&after, pic.counting) },
		},
	}
	if cell, found := pic.newest(); found {
		m.Focus = puzzle.FocusOn(spotOf(cell))
	}
	if r.isList() {
		m.Sheets["list"] = func() puzzle.Sheet { return r.listSheet(look.Options.Draft("bad-line")) }
	}
	if r.solutions == 1 {
		m.Tool = digitsTool // any other board is still being set up
	}
	return m
}

func (r boardRun) inspect(board *sudoku.Board, spot scene.Spot) puzzle.Inspection {
	cell, _ := cellAt(spot)
	switch {
	case r.start.Grid[cell] != 0:
		return puzzle.Inspection{Text: fmt.Sprintf("%v is %d, a given.", cell, board.Grid[cell])}
	case board.Grid[cell] != 0:
		return puzzle.Inspection{Text: fmt.Sprintf("%v is %d.", cell, board.Grid[cell])}
	}
	inspection := puzzle.Inspection{
		Text: fmt.Sprintf("%v is open, with the candidates %v.", cell, board.Candidates()[cell]),
	}
	for _, house := range cell.Houses() {
		for _, peer := range house.Cells() {
			if board.Grid[peer] != 0 {
				inspection.Sources = append(inspection.Sources, spotOf(peer))
			}
		}
	}
	return inspection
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

func markAt(p scene.Plane, c sudoku.Candidate) scene.Point {
	return p.At(
		float64(c.Cell.Column())+0.2+0.3*float64((c.Digit-1)%3),
		float64(c.Cell.Row())+0.2+0.3*float64((c.Digit-1)/3),
	)
}

func (pic picture) draw(s *scene.Scene, camera scene.Camera) {
	p := camera.Plane(0, 0, 9, 9)
	pic.drawShading(s, p)
	var thin, thick scene.Path
	for i := range 10 {
		lines := &thin
		if i%3 == 0 {
			lines = &thick
		}
		lines.Line(p.Corner(i, 0), p.Corner(i, 9))
		lines.Line(p.Corner(0, i), p.Corner(9, i))
		if i < 9 {
			s.Write(
				scene.Label{
					Text: "c" + pic.counting.Number(i),
					At:   p.At(float64(i)+0.5, 0).Plus(0, -9),
					Size: 10,
					Role: scene.Muted,
				},
			)
			s.Write(
				scene.Label{
					Text:  "r" + pic.counting.Number(i),
					At:    p.At(0, float64(i)+0.5).Plus(-4, 0),
					Size:  10,
					Role:  scene.Muted,
					Align: scene.Right,
				},
			)
		}
	}
	s.Stroke(thin, scene.Faint, 1)
	s.Stroke(thick, scene.Ink, 1.75)
	pic.drawOutlines(s, p)
	pic.drawLinks(s, p)
	pic.drawMarks(s, p)
	pic.drawOrder(s, p)
	pic.drawDigits(s, p)
}

func (pic picture) drawMarks(s *scene.Scene, p scene.Plane) {
	var discs, fins, strokes scene.Path
	var labels []scene.Item
	for cell, marks := range pic.board.Candidates() {
		if len(pic.deduction.Place) > 0 && pic.deduction.Place[0].Cell == sudoku.Cell(cell) {
			continue
		}
		for digit := range marks.All() {
			c := sudoku.Candidate{Cell: sudoku.Cell(cell), Digit: digit}
			label := scene.Label{
				Text: strconv.Itoa(digit),
				At:   markAt(p, c),
				Size: max(0.23*p.Height, min(0.34*p.Height, 8)),
				Role: scene.Muted,
			}
			if slices.Contains(pic.deduction.Remove, c) {
				from := label.At.Plus(-0.12*p.Height, 0.12*p.Height)
				strokes.Line(from, from.Toward(label.At, 2*(1-pic.unfinished)))
				label.Role, label.Bold = scene.Warn, true
			} else if slices.Contains(pic.deduction.Fins, c) {
				fins.Circle(label.At, 0.17*p.Height)
				label.Role = scene.Paper
			} else if slices.Contains(pic.deduction.Pattern, c) {
				discs.Circle(label.At, 0.15*p.Height)
				label.Role = scene.Paper
			} else if digit == pic.highlight {
				label.Role, label.Bold = scene.Ink, true
				label.Size *= 1.3
			}
			labels = append(labels, label)
		}
	}
	s.Fill(discs, scene.Accent)
	s.Fill(fins, scene.Ink)
	s.Items = append(s.Items, labels...)
	s.Stroke(strokes, scene.Warn, 1.4)
}

func (pic picture) drawDigits(s *scene.Scene, p scene.Plane) {
	board, ringed := pic.board, slices.Clone(pic.guesses)
	for _, placed := range pic.deduction.Place {
		board.Grid[placed.Cell], ringed = uint8(placed.Digit), append(ringed, placed.Cell)
	}
	var rings scene.Path
	for _, cell := range ringed {
		rings.Circle(p.Middle(cell.Column(), cell.Row()), 0.41*p.Height)
	}
	s.Stroke(rings, scene.Accent, 2)
	newest, changes := pic.newest()
	for cell := range sudoku.Cell(81) {
		label := scene.Label{
			Text: strconv.Itoa(int(board.Grid[cell])),
			At:   p.Middle(cell.Column(), cell.Row()),
			Size: 0.56 * p.Height,
			Role: scene.Accent,
		}
		if pic.givens[cell] != 0 {
			label.Role, label.Bold = scene.Ink, true
		}
		if slices.Contains(pic.wrong, cell) {
			label.Role = scene.Warn
		}
		if changes && cell == newest {
			label.Size *= 1 + pic.unfinished
			label.At.Y -= 0.5 * p.Height * pic.unfinished
		}
		if board.Grid[cell] != 0 {
			s.Write(label)
		}
		if other := pic.second[cell]; other != 0 && other != board.Grid[cell] {
			s.Write(
				scene.Label{
					Text: strconv.Itoa(int(other)),
					At:   label.At.Plus(0.33*p.Height, 0.3*p.Height),
					Size: 0.3 * p.Height,
					Role: scene.Warn,
					Bold: true,
				},
			)
		}
	}
}
