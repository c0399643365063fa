package sudoku

import "example.com/workings/solver/internal/tidy"

// A block is a puzzle written over several lines.
type block struct {
	entries []entry
	lines   []tidy.Line // of each entry
	err     error       // the first fault; its other rows are still gathered, to keep a list in step
}

func (r *Reader) addRow(line tidy.Line, entries []entry, err error) {
	_, run := longestRun(line.Text)
	alone := len(entries) > 27 || err != nil && len(line.Text) >= 72 && run > 9
	if alone {
		r.closeRows()
	}
	if r.rows == nil {
		r.settleProse(!alone)
		r.rows = &block{}
	}
	b := r.rows
	switch count := len(entries); {
	case err != nil:
	case alone && count != 81:
		err = line.Errorf(entries[min(count-1, 81)].offset, "the puzzle has %d cells, not 81: %s", count, miscount(count))
	case count%9 != 0 || len(b.entries)+count > 81:
		row := len(b.entries)/9 + 1
		err = line.Errorf(entries[min(count-1, 9)].offset, "row %d has %d cells, not 9; write each of r%dc1 to r%dc9, with . or 0 for a blank", row, count, row, row)
	}
	if err != nil {
		if entries = make([]entry, 9); alone {
			entries = make([]entry, 81)
		}
		if b.err == nil {
			b.err = err
		}
	}
	for _, e := range entries {
		b.entries, b.lines = append(b.entries, e), append(b.lines, line)
	}
	if len(b.entries) >= 81 {
		r.rows = nil
		r.closeRows()
		if r.held = b; alone {
			r.closeRows()
		}
	}
}

// closeRows is called where a puzzle in rows cannot go on.
func (r *Reader) closeRows() {
	held, short := r.held, r.rows
	r.held, r.rows = nil, nil
	switch {
	case short == nil && held == nil:
	case short == nil:
		r.emitBlock(held)
	case held != nil && held.err != nil:
		r.emitBlock(held)
	case held != nil:
		r.fail(short.lines[0].Errorf(0, "the puzzle has %d rows, not 9; remove any heading row, empty row between boxes, or row typed twice", 9+len(short.entries)/9))
	case short.err != nil:
		r.emitBlock(short)
	default:
		last := short.lines[len(short.lines)-1]
		r.fail(last.Errorf(len(last.Text), "the puzzle has %d cells, not 81: it stops before %v; was the paste cut short?", len(short.entries), Cell(len(short.entries))))
	}
}

func (r *Reader) emitBlock(b *block) {
	puzzle := Puzzle{Line: b.lines[0].Number}
	if b.err != nil {
		r.emit(puzzle, b.err)
		return
	}
	for cell, e := range b.entries {
		if e.digits.Len() == 1 {
			puzzle.Board.Grid[cell] = uint8(e.digits.first())
		} else if e.digits != 0 {
			puzzle.Board.Removed[cell] = allDigits &^ e.digits
			r.notes.Add("kept the pencil marks, and read a cell with one mark as filled")
		}
	}
	r.emitChecked(puzzle, func(cell Cell) (tidy.Line, int) { return b.lines[cell], b.entries[cell].offset })
}
