package spiral

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

func plus(n *big.Int, k int64) *big.Int { return new(big.Int).Add(n, big.NewInt(k)) }

// spotOf flips y, which grows upward in the puzzle and downward in a picture.
func spotOf(x, y *big.Int) scene.Spot { return scene.Spot{X: x, Y: new(big.Int).Neg(y)} }

func spotOfSquare(number *big.Int) scene.Spot { return spotOf(spiral.Position(number)) }

func numberAt(spot scene.Spot) *big.Int { return spiral.Number(spot.X, new(big.Int).Neg(spot.Y)) }

func ringOf(spot scene.Spot) *big.Int {
	if spot.X.CmpAbs(spot.Y) > 0 {
		return new(big.Int).Abs(spot.X)
	}
	return new(big.Int).Abs(spot.Y)
}

// ringStart is the number of a ring's first square.
func ringStart(ring *big.Int) *big.Int {
	side := plus(new(big.Int).Lsh(ring, 1), -1)
	return plus(side.Mul(side, side), 1)
}

// Notables are the first squares of the rings.
func (r *run) Notables(context.Context) (puzzle.Notables, error) {
	ringOfSquare := func(number *big.Int) *big.Int {
		if number.Sign() <= 0 {
			return new(big.Int)
		}
		return ringOf(spotOfSquare(number))
	}
	within := func(ring *big.Int) *big.Int {
		if start := ringStart(ring); ring.Sign() > 0 && start.Cmp(r.number) <= 0 {
			return start
		}
		return nil
	}
	return puzzle.Notables{
		Name:   "ring",
		After:  func(step *big.Int) *big.Int { return within(plus(ringOfSquare(step), 1)) },
		Before: func(step *big.Int) *big.Int { return within(ringOfSquare(plus(step, -1))) },
	}, nil
}

// ringBounds is a ring and all inside it.
func ringBounds(ring *big.Int) scene.Bounds {
	from, to := new(big.Int).Neg(ring), plus(ring, 1)
	return scene.Bounds{From: scene.Spot{X: from, Y: from}, To: scene.Spot{X: to, Y: to}, Pad: 4}
}

// A leg is a straight run of the walk, and one move's place in it.
type leg struct {
	direction    string
	dx, dy       int // in the picture
	length, move *big.Int
}

// legInto is the leg of the move that arrives at a square after the first.
func legInto(number *big.Int) leg {
	k := new(big.Int).Sqrt(plus(number, -2))
	move := new(big.Int).Sub(plus(number, -1), new(big.Int).Mul(k, k))
	l := [...]leg{{direction: "down", dy: 1}, {direction: "up", dy: -1}}[k.Bit(0)]
	if move.Cmp(k) > 0 {
		l = [...]leg{{direction: "right", dx: 1}, {direction: "left", dx: -1}}[k.Bit(0)]
		move, k = move.Sub(move, k), plus(k, 1)
	}
	l.length, l.move = k, move
	return l
}

func (sq square) place() string { return fmt.Sprintf("(%s, %s)", words.Big(sq.x), words.Big(sq.y)) }

func (sq square) sum() string {
	var terms []string
	for _, t := range sq.terms {
		terms = append(terms, words.Big(t.value))
	}
	if len(terms) < 2 {
		return words.Big(sq.value)
	}
	return strings.Join(terms, " + ") + " = " + words.Big(sq.value)
}

func (sq square) sources() (spots []scene.Spot) {
	for _, t := range sq.terms {
		spots = append(spots, spotOfSquare(big.NewInt(int64(t.number))))
	}
	return spots
}

// fewRings is the size up to which the picture keeps one scale all through a run.
const fewRings = 7

func (r *run) At(ctx context.Context, step *big.Int, look puzzle.Look) (puzzle.Step, error) {
	if err := r.recolour(ctx, look.Options["colour"]); err != nil {
		return puzzle.Step{}, err
	}
	target := spotOfSquare(r.number)
	pic := picture{run: r, step: step, veiled: look.Hidden, lastRing: ringOf(target), ring: new(big.Int)}
	m := puzzle.Step{
		Sentence: fmt.Sprintf(
			"No square has been asked for yet. The walk will run until it meets a value %s.",
			r.wanted(),
		),
		Fields:  func() []string { return []string{"", "", ""} },
		Places:  []puzzle.Place{{Label: "Centre", View: scene.Around(scene.At(0, 0), 9).String()}},
		Inspect: func(spot scene.Spot) puzzle.Inspection { return r.inspect(spot, step) },
	}
	if !look.NoAnswer { // a view holds the target's coordinates
		m.Places = append(m.Places, puzzle.Place{Label: "Target", View: scene.Around(target, 9).String()})
	}
	if step.Sign() > 0 {
		pic.now = r.square(step)
		pic.ring = ringOf(spotOf(pic.now.x, pic.now.y))
		m.Sentence = r.sentence(pic.now)
		m.Focus = puzzle.FocusOn(spotOf(pic.now.x, pic.now.y))
		m.Fields = func() []string { return []string{pic.now.x.String(), pic.now.y.String(), pic.now.value.String()} }
	}
	if step.BitLen() > 1 {
		l := legInto(step)
		pic.lag = scene.Point{X: -float64(l.dx) * look.Unfinished, Y: -float64(l.dy) * look.Unfinished}
		m.Lag = pic.lag
		if step.Cmp(ringStart(pic.ring)) == 0 {
			m.Notable = "ring " + words.Big(pic.ring)
		}
	}
	m.Line = r.restingLine(step)
	m.Code = func() (puzzle.Code, error) { return r.code(step, pic.now), nil }
	m.Legend = pic.legend(look.NoAnswer)
	shown := pic.ring
	if shown.Cmp(big.NewInt(fewRings)) < 0 {
		shown = big.NewInt(fewRings)
		if pic.lastRing.Cmp(shown) < 0 {
			shown.SetInt64(max(pic.lastRing.Int64(), 2))
		}
	}
	m.Bounds, m.Draw = ringBounds(shown), pic.draw
	return m, nil
}

func (r *run) sentence(sq square) string {
	text := "Square 1 is at the centre."
	if sq.number.BitLen() > 1 {
		l := legInto(sq.number)
		text = fmt.Sprintf(
			"Move %s of the leg “%s %s” reaches square %s, at %s.",
			words.Big(l.move),
			l.direction,
			words.Big(l.length),
			words.Big(sq.number),
			sq.place(),
		)
	}
	if r.rule != "count" {
		text += " It holds " + sq.sum() + "."
	}
	switch {
	case sq.number.Cmp(r.number) < 0:
		return text + " That is not " + r.wanted() + ", so pull another."
	case r.failure != "":
		return text + " " + r.failure
	case r.part == 1:
		return text + fmt.Sprintf(
			" The way home takes %s + %s = %s.",
			words.Big(
				new(big.Int).Abs(sq.x),
			),
			words.Big(new(big.Int).Abs(sq.y)),
			words.BigCount(spiral.Distance(sq.number), "move"),
		)
	}
	return text + " That is " + r.wanted() + ", so the walk stops."
}

func (r *run) inspect(spot scene.Spot, step *big.Int) puzzle.Inspection {
	number := numberAt(spot)
	if number.Cmp(step) > 0 {
		return puzzle.Inspection{Text: fmt.Sprintf("Square %s has not been pulled.", words.Big(number))}
	}
	sq := r.square(number)
	text := fmt.Sprintf("Square %s, at %s, holds %s", words.Big(number), sq.place(), sq.sum())
	if r.colouring == "primes" && r.marks(r.colouring, sq.value) {
		text += ", a prime"
	}
	sources := sq.sources()
	if r.rule == "count" && number.BitLen() > 1 {
		sources = []scene.Spot{spotOfSquare(plus(number, -1))}
	}
	return puzzle.Inspection{
		Text:    fmt.Sprintf("%s. It is %s from the centre.", text, words.BigCount(spiral.Distance(number), "move")),
		Sources: sources,
	}
}

func (pic picture) legend(noAnswer bool) scene.Legend {
	ramp := scene.Key{Symbol: scene.Ramp, Role: scene.Tint(0), Text: "value", Low: "1", High: words.Rough(pic.log2Most)}
	if noAnswer {
		ramp.Low, ramp.High = "small", "large"
	}
	marked := scene.Key{Symbol: scene.Disc, Role: scene.Accent, Text: "odd"}
	switch {
	case pic.colouring == "primes" && pic.log2Most > primeBitLimit:
		marked.Text = fmt.Sprintf("prime (to %d digits)", primeDigitLimit)
	case pic.colouring == "primes":
		marked.Text = "prime"
	}
	legend := scene.Legend{ramp}
	if pic.colouring != "size" {
		legend = scene.Legend{marked}
	}
	if pic.colouring == "size" {
		legend = append(
			legend,
			scene.Key{Role: scene.Tint(0.5), Text: "turn = many rings", Below: roomForRings, Minor: true},
		)
	}
	legend = append(legend, scene.Key{Symbol: scene.Disc, Role: scene.Warn, Text: "now", Minor: true})
	if pic.rule != "count" {
		legend = append(legend, scene.Key{Symbol: scene.Circled, Role: scene.Warn, Text: "added", From: roomForSquares})
	}
	if pic.showsWayHome() {
		legend = append(legend, scene.Key{Symbol: scene.Dashed, Role: scene.Warn, Text: "way home", Minor: true})
	}
	return legend
}
