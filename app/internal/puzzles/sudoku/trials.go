package sudoku

import (
	"context"
	"iter"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/sudoku"
)

var trials = puzzle.Trials{
	Inputs:        trialPuzzles,
	Smaller:       kit.Smaller(fullerPuzzles),
	SmallerSpoils: true,
	Like:          laidOutLike,
	Quoted:        quotedBoard,
	Plain:         kit.Asking(plainBoard),
	Answer:        lastGrid,
	Layouts: []string{
		strings.Repeat(".", 81),
		strings.Repeat("0", 81),
		strings.Repeat("000000000\n", 9),
		strings.Repeat(".........\n", 9),
		strings.Repeat("0 0 0 0 0 0 0 0 0\n", 9),
		strings.Repeat(". . . . . . . . .\n", 9),
		strings.Repeat("0,0,0,0,0,0,0,0,0\n", 9),
	},
}

// trialBoards has three from our generator at each grade, which would take seconds to make again in a browser.
const trialBoards = `
7.1....2.56...9.1.3...4.5.......3.6.......2.3.9......8...27...4.7...8....4...6..2
3..6..95.72.8....6.5.....4..7..96..3....3..8....1.....2.1.6....8...7..9..4......8
.3...65.7....9.........482..4.5.1.....7.6..4....8.3.5..6........5.......9.1..7.64
8......7.9...56.8...5...2..5.37..1.....6..7...4.....63..2......1..5.7.2...9..83..
8...9..4.41......55.6..8.......7...11..8......723.....7.8...1...4..8..3.6..1.92..
.17.2438.....897..........4...8.3....9....8.12...57........291.5............7.2..
.7.3.2.....1.....5.95.........24.85..5..3..4....6...7.1.......87.3...42..4...6..3
....1...33.7....18...7.59..79...6..5..84...........2.7..1..........4.5..9.6...8.1
4..5.3........7.9.1.2.....6...4.......8...1.39.6...24...4....7..51...8...6...8.2.
97...8.............6...1.59...52.39..5..89......3...4...5.1.8737..4...6..........
..6.4..3..7........1...9..4..126.5..5.............87..89.3.......7..16.3...9....7
......3...8.2...4..7.89......26.......8....2493....5.16...71.9...3.2...6....3.4..
.3.......6.4.83...7...26..3..37.1..6....4.......6..94.......5.91.5....2.87.2..6..
3...6..524...5.9.8...1............25..5..36...7....4..8.6......59..8...3.....2.6.
.18.7....6........9..418.6.2.......8......7..8.1....94.....4.....65.1..252...64..
`

func trialPuzzles(context.Context) iter.Seq[string] { return strings.Lines(trialBoards[1:]) }

// fullerPuzzles gives away runs of the solution: the fewer blanks, the smaller the case.
func fullerPuzzles(ctx context.Context, p *parsed) iter.Seq[string] {
	board := p.boards[0].board()
	result, _ := sudoku.Solve(ctx, board)
	return func(yield func(string) bool) {
		for size := 40; size >= 1 && result.Count > 0; size /= 2 {
			for from := 0; from < 81; from += size {
				fuller := board.Grid
				copy(fuller[from:], result.First[from:min(from+size, 81)])
				if fuller != board.Grid && !yield(fuller.String()+"\n") {
					return
				}
			}
		}
	}
}

// laidOutLike pours a line of 81 cells into the layout of a model, with its sign for a blank.
func laidOutLike(model, line string) string {
	var cells []int
	blank := byte('.')
	for i := range len(model) {
		if strings.IndexByte("0._", model[i]) >= 0 {
			blank = model[i]
		}
		if strings.IndexByte("0._123456789", model[i]) >= 0 {
			cells = append(cells, i)
		}
	}
	if len(cells) != 81 || len(line) != 81 {
		return line
	}
	poured := []byte(model)
	for cell, at := range cells {
		poured[at] = line[cell]
		if line[cell] < '1' || line[cell] > '9' {
			poured[at] = blank
		}
	}
	return string(poured)
}

// lastGrid takes the fewest closing lines of the output that make a board.
func lastGrid(output string) string {
	lines := strings.Split(strings.TrimRight(output, "\r\n"), "\n")
	// A rule of dashes could be taken for a row of blanks.
	lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.ContainsAny(line, "0123456789.") })
	for count := 1; count <= min(len(lines), 25); count++ {
		if grid, err := sudoku.ParseAttempt(strings.Join(lines[len(lines)-count:], "\n")); err == nil {
			return grid.String()
		}
	}
	return ""
}

func plainBoard(p *parsed, s puzzle.Settings) string {
	return p.board(s).Grid.String() + "\n"
}

// quotedBoard finds the first unfinished board in a source, as a string or as lists of digits.
func quotedBoard(source string) string {
	const cells, between = "0123456789.", " \t\n[](){},+'\"`"
	isOther := func(r rune) bool { return !strings.ContainsRune(cells+between, r) }
	for run := range strings.FieldsFuncSeq(source, isOther) {
		run = strings.Trim(strings.TrimSuffix(run, "."), between) // that dot calls a method
		if puzzle.MixOf(run).Count(cells) == 81 && strings.ContainsAny(run, "0.") {
			return run
		}
	}
	return ""
}
