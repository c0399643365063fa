package spiral

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

// A layout says where on a line each figure is, or -1 if it is not there. Y follows x.
type layout struct {
	name             string
	number, x, value int
}

var layouts = map[int][]layout{
	1: {{"values", -1, -1, 0}},
	2: {{"places", -1, 0, -1}, {"numbers and values", 0, -1, 1}},
	3: {{"places and values", -1, 0, 2}, {"numbers and places", 0, 1, -1}, {"values and places", -1, 1, 0}},
	4: {{"numbers, places and values", 0, 1, 3}, {"numbers, values and places", 0, 2, 1}},
}

// A symmetry takes our coordinates to theirs.
type symmetry struct {
	name               string
	swap, flipX, flipY bool
}

var symmetries = []symmetry{
	{},
	{name: ", with y downward", flipY: true},
	{name: ", mirrored left to right", flipX: true},
	{name: ", turned half way round", flipX: true, flipY: true},
	{name: ", with x and y swapped", swap: true},
	{name: ", turned a quarter to the left", swap: true, flipX: true},
	{name: ", turned a quarter to the right", swap: true, flipY: true},
	{name: ", swapped and turned half way round", swap: true, flipX: true, flipY: true},
}

// ours takes their coordinates back to ours.
func (s symmetry) ours(x, y *big.Int) (*big.Int, *big.Int) {
	if s.flipX {
		x = new(big.Int).Neg(x)
	}
	if s.flipY {
		y = new(big.Int).Neg(y)
	}
	if s.swap {
		return y, x
	}
	return x, y
}

func (p *parsed) Compare(ctx context.Context, s puzzle.Settings, trace string) (puzzle.Verdict, error) {
	lines := puzzle.Usual(puzzle.TraceLines(trace))
	if len(lines) == 1 {
		lines = oneLine(lines[0], s.Part)
	}
	if len(lines) == 0 {
		return puzzle.Verdict{}, puzzle.ErrUnreadable
	}
	var readings []puzzle.Reading
	for _, l := range layouts[len(lines[0].Numbers)] {
		for _, turn := range symmetries {
			for shift := range 2 {
				if l.x >= 0 || turn.name == "" {
					readings = append(readings, p.question(s.Options).read(ctx, lines, l, turn, shift))
				}
			}
		}
	}
	return puzzle.BestReading(readings)
}

// oneLine splits a list printed whole: of places in part 1, and of values in part 2.
func oneLine(line puzzle.TraceLine, part int) (lines []puzzle.TraceLine) {
	if part == 2 || len(line.Numbers)%2 == 1 {
		return puzzle.OneEach(line)
	}
	for place := range slices.Chunk(line.Numbers, 2) {
		lines = append(lines, puzzle.TraceLine{Line: line.Line, Numbers: place})
	}
	return lines
}

// read takes a shift of 1 to mean that squares are numbered from 0 or, where
// they are not numbered, that the centre was left out.
func (q question) read(ctx context.Context, lines []puzzle.TraceLine, l layout, s symmetry, shift int) puzzle.Reading {
	reading := puzzle.Reading{How: l.name + s.name, Entries: len(lines)}
	if shift == 1 && l.number >= 0 {
		reading.How += ", numbered from 0"
	} else if shift == 1 {
		reading.How += ", from square 2"
	}
	board := q.newBoard()
	for i, line := range lines {
		number := big.NewInt(int64(i + 1 + shift))
		if l.number >= 0 {
			number = plus(line.Numbers[l.number], int64(shift))
		}
		value := q.valueOf(ctx, board, number)
		if value == nil {
			reading.Where = fmt.Sprintf("on line %d, whose square is out of order or out of reach", line.Line)
			break
		}
		reading.Difference = l.compare(line.Numbers, s, number, value)
		if reading.Marks != nil {
			reading.Step = number.String()
			reading.Where = fmt.Sprintf("on line %d, which is square %s", line.Line, words.Big(number))
			break
		}
		reading.Agree++
	}
	return reading
}

// compare sets one line against our square with some number and value.
func (l layout) compare(line []*big.Int, s symmetry, number, value *big.Int) (d puzzle.Difference) {
	x, y := spiral.Position(number)
	theirX, theirY := x, y
	if l.x >= 0 {
		theirX, theirY = s.ours(line[l.x], line[l.x+1])
	}
	switch ours := spotOf(x, y).String(); {
	case theirX.Cmp(x) != 0 || theirY.Cmp(y) != 0:
		d.Figures = fmt.Sprintf("You put square %s at %s, and we have %s, both in our directions.",
			words.Big(number), pair(theirX, theirY), pair(x, y))
		d.Marks = []puzzle.Mark{{Spot: spotOf(theirX, theirY).String(), Text: "yours"}, {Spot: ours, Text: "ours"}}
	case l.value >= 0 && line[l.value].Cmp(value) != 0:
		theirs := words.Big(line[l.value])
		d.Figures = fmt.Sprintf("You give square %s the value %s, and we have %s.",
			words.Big(number), theirs, words.Big(value))
		d.Marks = []puzzle.Mark{{Spot: ours, Text: "yours " + theirs + ", ours " + words.Big(value)}}
	}
	return d
}

// valueOf moves a board on to a square. It returns nil for one that it cannot reach.
func (q question) valueOf(ctx context.Context, board *spiral.Board, number *big.Int) *big.Int {
	switch {
	case number.Sign() <= 0 || ctx.Err() != nil:
		return nil
	case q.rule == "count":
		return number
	case number.Cmp(big.NewInt(mostSquares)) > 0:
		return nil
	}
	for cancelled := kit.Watch(ctx, 512); board.Len() < int(number.Int64()); {
		if board.Next().Value.BitLen() > mostBits || cancelled() {
			return nil
		}
	}
	return board.Value(int(number.Int64()))
}
