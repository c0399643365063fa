package sudoku

import (
	"slices"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// A row is nine cells of a puzzle that is written over several lines.
type row struct {
	line    tidy.Line
	entries []entry // not nine, if it is faulty
	err     error

	gap          int         // how strongly it is set off from the row above
	dashes       []tidy.Line // the lines in that gap that may be rows of blanks
	empty        bool        // it has only a spreadsheet's separators, so it may be a gap itself
	writesBlanks bool
}

// The strengths of gaps, which add up.
const (
	ruleGap  = 1
	blankGap = 4
)

func (r row) faulty() bool { return r.err != nil || len(r.entries) != 9 }

// rows wait until those below show where each grid ends.
type rows struct {
	waiting []row
	next    row // the gap so far
	empties int // in a run at the end

	midway    bool // the first is known to start a grid
	separator int  // the weakest gap that has been seen to end one; 0 for none
	dashed    bool // a dash has stood for a blank
}

const (
	// A window of rows is enough to show a file's pattern. Its first half is then settled.
	window      = 90
	mostEmpties = 27
)

// addRows takes the cells of a line, which may be several rows, and its text as written.
func (p *parser) addRows(whole row, written string) {
	r := &p.rows
	if len(r.waiting) == 0 {
		p.settleProse(true)
	}
	whole.writesBlanks = strings.ContainsAny(written, "0._*xX-")
	whole.empty = !whole.faulty() && strings.Trim(written, ",;|\t \"'") == ""
	if !whole.empty {
		r.empties = 0
	} else if r.empties++; r.empties > mostEmpties {
		return
	}
	r.dashed = r.dashed || slices.ContainsFunc(whole.entries, entry.isDash)

	parts := [][]entry{whole.entries}
	if whole.err == nil && len(whole.entries)%9 == 0 {
		parts = slices.Collect(slices.Chunk(whole.entries, 9))
	}
	for _, part := range parts {
		whole.entries = part
		whole.gap, whole.dashes = r.next.gap, r.next.dashes
		r.waiting = append(r.waiting, whole)
		r.next = row{}
	}
	if len(r.waiting) >= window {
		p.settleRows(false)
	}
}

func (p *parser) addRule(line tidy.Line) {
	next := &p.rows.next
	if strings.Count(line.Text, "-") == 9 && strings.Trim(line.Text, "-|! \t") == "" && len(next.dashes) < 9 {
		next.dashes = append(next.dashes, line)
	}
	p.addGap(ruleGap)
}

// addGap settles at once the usual case: nine good rows, and then a wider gap than any between them.
func (p *parser) addGap(strength int) {
	r := &p.rows
	r.next.gap = min(r.next.gap+strength, 4*blankGap)
	if len(r.waiting) != 9 || r.next.gap < blankGap || r.next.gap <= widestGap(r.waiting) || r.dashed ||
		clashes(r.waiting) {
		return
	}
	p.emitGrid(r.waiting)
	if r.separator == 0 || r.next.gap < r.separator {
		r.separator = r.next.gap
	}
	r.waiting = r.waiting[:0]
	r.midway = false
}

// closeRows is called where no puzzle in rows can go on.
func (p *parser) closeRows() {
	if len(p.rows.waiting) > 0 {
		p.settleRows(true)
		p.rows = rows{separator: p.rows.separator, waiting: p.rows.waiting[:0]}
	}
	p.rows.next = row{}
}

func (p *parser) settleRows(all bool) {
	r := &p.rows
	best := r.cut(all)
	settled := 0
	for _, s := range best.spans {
		if !all && s.to > window/2 && settled > 0 {
			settled = s.from
			break
		}
		if s.from > settled {
			p.notes.Add("set aside empty rows")
		}
		if s.to-s.from == 9 && !slices.Contains(best.rival, s) {
			p.fail(best.rows[s.from].line, 0, "a row is missing or extra near here, "+
				"so it is not clear where this puzzle starts; put a blank line between puzzles")
		} else {
			p.emitGrid(best.rows[s.from:s.to])
		}
		settled = s.to
	}
	if all && settled < len(best.rows) {
		p.notes.Add("set aside empty rows")
	}
	r.waiting = append(r.waiting[:0], best.rows[settled:]...)
	r.midway = true
}

func (p *parser) emitGrid(grid []row) {
	entries := make([]entry, 0, 81)
	for i, r := range grid {
		if count := len(r.entries); r.err == nil && count != 9 {
			const miscount = "row %d has %d cells, not 9; write each of r%[1]dc1 to r%[1]dc9, with . or 0 for a blank"
			r.err = r.entries[min(count-1, 9)].at.Errorf(0, miscount, i+1, count)
		}
		if r.err != nil {
			p.emit(Puzzle{Line: grid[0].line.Number}, r.err)
			return
		}
		entries = append(entries, r.entries...)
	}
	switch last := grid[len(grid)-1].line; {
	case len(grid) > 9:
		p.fail(grid[9].line, 0, "the puzzle has %d rows, not 9; "+
			"remove any heading row, empty row between boxes, or row typed twice", len(grid))
	case len(grid) < 9:
		p.fail(last, len(last.Text), "the puzzle has %d cells, not 81: it stops before %v; "+
			"is a row missing, or was the paste cut short?", len(entries), Cell(len(entries)))
	default:
		p.emitEntries(entries)
	}
}

func widestGap(grid []row) (widest int) {
	for _, r := range grid[1:] {
		widest = max(widest, r.gap)
	}
	return widest
}

// clashes takes nine rows, and passes over those that are faulty.
func clashes(rows []row) bool {
	var grid Grid
	for i, r := range rows {
		for j, e := range r.entries {
			if !r.faulty() && e.digits.Len() == 1 {
				grid[9*i+j] = uint8(e.digits.first())
			}
		}
	}
	_, _, _, found := grid.Clash()
	return found
}
