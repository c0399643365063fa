package spiral

import (
	"context"
	"fmt"
	"math/big"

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
	{
		"",
		false,
		false,
		false,
	},
	{", with y downward", false, false, true},
	{", mirrored left to right", false, true, false},
	{
		", turned half way round",
		false,
		true,
		true,
	},
	{", with x and y swapped", true, false, false},
	{", turned a quarter to the left", true, true, false},
	{", turned a quarter to the right", true, false, true},
	{", swapped and turned half way round", true, true, true},
}

func negatedIf(flip bool, n *big.Int) *big.Int {
	if flip {
		return new(big.Int).Neg(n)
	}
	return n
}

// ours takes their coordinates back to ours.
func (s symmetry) ours(x, y *big.Int) (*big.Int, *big.Int) {
	x, y = negatedIf(s.flipX, x), negatedIf(s.flipY, y)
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
			for shift := range int64(2) {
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
	for i := 0; i < len(line.Numbers); i += 2 {
		lines = append(lines, puzzle.TraceLine{Line: line.Line, Numbers: line.Numbers[i : i+2]})
	}
	return lines
}

// read takes a shift of 1 to mean that squares are numbered from 0 or, where
// they are not numbered, that the centre was left out.
func (q question) read(
	ctx context.Context,
	lines []puzzle.TraceLine,
	l layout,
	turn symmetry,
	shift int64,
) puzzle.Reading {
	reading := puzzle.Reading{How: l.name + turn.name, Entries: len(lines)}
	if shift == 1 && l.number >= 0 {
		reading.How += ", numbered from 0"
	} else if shift == 1 {
		reading.How += ", from square 2"
	}
	board := spiral.NewBoard(q.valueRule())
	for i, line := range lines {
		number := big.NewInt(int64(i) + 1 + shift)
		if l.number >= 0 {
			number = plus(line.Numbers[l.number], shift)
		}
		value := q.valueOf(ctx, board, number)
		reading.Where = fmt.Sprintf("on line %d", line.Line)
		if value == nil {
			reading.Where += ", whose square is out of order or out of reach"
			return reading
		}
		x, y := spiral.Position(number)
		ours := spotOf(x, y).String()
		if l.x >= 0 {
			if tx, ty := turn.ours(line.Numbers[l.x], line.Numbers[l.x+1]); tx.Cmp(x) != 0 || ty.Cmp(y) != 0 {
				reading.Figures = fmt.Sprintf(
					"You put square %s at (%s, %s), and we have (%s, %s), both in our directions.",
					words.Big(number),
					words.Big(tx),
					words.Big(ty),
					words.Big(x),
					words.Big(y),
				)
				reading.Marks = []puzzle.Mark{
					{Spot: spotOf(tx, ty).String(), Text: "yours"},
					{Spot: ours, Text: "ours"},
				}
			}
		}
		if l.value >= 0 && reading.Marks == nil && line.Numbers[l.value].Cmp(value) != 0 {
			theirs := words.Big(line.Numbers[l.value])
			reading.Figures = fmt.Sprintf(
				"You give square %s the value %s, and we have %s.",
				words.Big(number),
				theirs,
				words.Big(value),
			)
			reading.Marks = []puzzle.Mark{{Spot: ours, Text: "yours " + theirs + ", ours " + words.Big(value)}}
		}
		if reading.Marks != nil {
			reading.Step = number.String()
			reading.Where = reading.Where + ", which is square " + words.Big(number)
			return reading
		}
		reading.Agree++
	}
	return reading
}

// valueOf moves a board on to a square. It returns nil for one that it cannot reach.
func (q question) valueOf(ctx context.Context, board *spiral.Board, number *big.Int) *big.Int {
	if number.Sign() <= 0 || ctx.Err() != nil || q.rule != "count" && number.Cmp(big.NewInt(mostSquares)) > 0 {
		return nil
	}
	if q.rule == "count" {
		return number
	}
	cancelled := kit.Watch(ctx, 512)
	for board.Len() < int(number.Int64()) {
		board.Trim()
		if board.Next().Value.BitLen() > mostBits || cancelled() {
			return nil
		}
	}
	return board.Value(int(number.Int64()))
}
