package splitter

import (
	"fmt"
	"math/big"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A sweep is the rowMethod of part 2.
type sweep struct{ pathRun }

func newSweepRun(base pathRun) puzzle.Run {
	return &rowRun{rowMethod: sweep{base}, grid: base.grid, notable: "doubling", count: base.count}
}

func (s sweep) Columns() []string { return []string{"row", "hits", "paths", "counts"} }

func (s sweep) facts(row int) rowFacts {
	now := s.rows[row]
	doubles := row > s.grid.Start().Row && now.paths.BitLen() > s.rows[row-1].paths.BitLen()
	return rowFacts{hits: now.hits, total: now.paths, isNotable: doubles}
}

func (s sweep) hasBeam(row, column int) bool {
	if !s.grid.Contains(cellAt(row, column)) {
		return s.count(row, column).Sign() > 0
	}
	return s.heat.at(row, column) != 0
}

func (s sweep) step(front int, look puzzle.Look) puzzle.Step {
	pic := s.picture(s.final().log2Most, look)
	pic.fallTo(front, s.heat[:front+1].at)
	pic.holds = func(cell splitter.Cell) (string, []splitter.Cell) {
		if pic.heat(cell.Row, cell.Column) == 0 {
			return "no path here", nil
		}
		from := pic.feeders(cell)
		return s.sum(from) + words.BigCount(s.count(cell.Row, cell.Column), "path"), from
	}
	step := pic.step("paths")
	step.Sentence = s.sentence(front)
	step.Fields = func() []string {
		var counts []string
		for column := range s.grid.Columns() {
			if s.hasBeam(front, column) {
				counts = append(counts, fmt.Sprintf("%d:%v", column+1, s.count(front, column)))
			}
		}
		return fields(front+1, s.rows[front].hits, s.rows[front].paths, strings.Join(counts, " "))
	}
	return step
}

// sum writes the counts of some cells as "1 + 2 = ", if there is more than one.
func (s sweep) sum(cells []splitter.Cell) string {
	if len(cells) < 2 {
		return ""
	}
	var terms []string
	for _, cell := range cells {
		terms = append(terms, words.Big(s.count(cell.Row, cell.Column)))
	}
	return strings.Join(terms, " + ") + " = "
}

func (s sweep) sentence(row int) string {
	if row == s.grid.Start().Row {
		return fmt.Sprintf("One path starts at S, in %s.", place(s.grid, s.grid.Start()))
	}
	now := s.rows[row]
	paths := words.BigCount(now.paths, "path")
	if now.hits == 0 {
		return fmt.Sprintf("Row %d: no splitter is hit, so each count falls straight down. That leaves %s.",
			row+1, paths)
	}
	target := words.Count(now.hits, "splitter")
	if now.hits == 1 {
		target = fmt.Sprintf("the splitter in column %d", now.firstHit+1)
	}
	split := new(big.Int).Sub(now.paths, s.rows[row-1].paths)
	if split.BitLen() == 1 {
		return fmt.Sprintf("Row %d: 1 path hits %s, so 1 goes left and 1 goes right. That makes %s.",
			row+1, target, paths)
	}
	return fmt.Sprintf("Row %d: %s paths hit %s, so %[2]s go left and %[2]s go right. That makes %[4]s.",
		row+1, words.Big(split), target, paths)
}

func (s sweep) codeFacts(row, beamsAbove int) []puzzle.Value {
	return []puzzle.Value{
		{Name: "counts carried down", Text: words.Int(beamsAbove)},
		{Name: "paths", Text: words.Big(s.rows[row].paths)},
	}
}
