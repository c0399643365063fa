package sudoku

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/sudoku"
)

// parsed is a text's boards. Most texts have one.
type parsed struct {
	boards   []entry
	faults   []error // the first thousand
	badLines int
	remarks  []string
	fault    string // of a text that is open only to be mended

	text    string
	work    work
	surveys map[string]*survey // of a list, by question
}

// An entry is a board, packed so that a long list is not several times its text.
type entry struct {
	grid    sudoku.Grid
	line    int32
	removed *[81]sudoku.Digits
}

func entryOf(board sudoku.Board, line int) entry {
	e := entry{grid: board.Grid, line: int32(line)}
	if board.Removed != [81]sudoku.Digits{} {
		e.removed = new(board.Removed)
	}
	return e
}

func (e entry) board() sudoku.Board {
	board := sudoku.Board{Grid: e.grid}
	if e.removed != nil {
		board.Removed = *e.removed
	}
	return board
}

func parse(ctx context.Context, text string) (puzzle.Input, error) {
	const mostFaults, hopeless = 1000, 1000
	p := &parsed{}
	p.text, p.work = splitWork(text)
	reader := sudoku.NewReader(strings.NewReader(p.text))
	cancelled := kit.Watch(ctx, 256)
	for one, err := range reader.All() {
		if err == nil {
			p.boards = append(p.boards, entryOf(one.Board, one.Line))
		} else if p.badLines++; len(p.faults) < mostFaults {
			p.faults = append(p.faults, err)
		}
		if cancelled() {
			return nil, ctx.Err()
		}
		if p.boards == nil && p.badLines == hopeless {
			break
		}
	}
	if p.boards == nil {
		return nil, p.faults[0]
	}
	p.remarks = reader.Remarks()
	if p.isList() {
		p.work = work{}
	}
	return p, nil
}

// mend opens an empty text as a blank board, and one with a repeated digit as it is.
func mend(text string, fault error) puzzle.Input {
	p := &parsed{boards: []entry{{line: 1}}}
	p.text, p.work = splitWork(text)
	if strings.TrimSpace(p.text) == "" {
		return p
	}
	board, err := sudoku.ParseUnchecked(p.text)
	placed, isPlaced := errors.AsType[*input.Error](fault)
	if err != nil || !isPlaced {
		return nil
	}
	p.boards[0] = entryOf(board, 1)
	p.fault = words.Sentence(fmt.Sprintf("line %d, column %d: %s", placed.Line, placed.Column, placed.Message))
	return p
}

func (p *parsed) isList() bool { return len(p.boards)+p.badLines > 1 }

func (p *parsed) Summary() puzzle.Summary {
	summary := puzzle.Summary{Remarks: slices.Clone(p.remarks), Count: len(p.boards)}
	if !p.isList() {
		summary.Read = words.Count(p.boards[0].grid.Filled(), "given")
		return summary
	}
	summary.Read = "a list of " + words.Count(len(p.boards), "puzzle")
	if p.badLines > 0 {
		summary.Read += ", and " + words.Count(p.badLines, "bad line")
	}
	for _, fault := range p.faults[:min(len(p.faults), 3)] {
		summary.Remarks = append(summary.Remarks, "skipped line "+fault.Error())
	}
	return summary
}

// Plain keeps a list's good puzzles, which are the ones that a pick counts.
func (p *parsed) Plain() string {
	if !p.isList() && p.boards[0].removed == nil {
		return inRows(p.boards[0].grid.String()) + p.work.lines()
	}
	var text strings.Builder
	for _, e := range p.boards {
		text.WriteString(oneLine(e.board()) + "\n")
	}
	return text.String() + p.work.lines()
}

// picked is the index of the board asked about, once ask has found that there is one.
func (p *parsed) picked(options puzzle.Values) int {
	return min(max(options.Int(puzzle.PickKey), 1), len(p.boards)) - 1
}

func (p *parsed) board(s puzzle.Settings) sudoku.Board {
	return p.boards[p.picked(s.Options)].board()
}
