package spiral

import (
	"context"
	"fmt"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

// Notables are the first squares of the rings.
func (r *run) Notables(context.Context) (puzzle.Notables, error) {
	// startAfter is the start of the ring that is some rings out from a step's.
	startAfter := func(step *big.Int, rings int64) *big.Int {
		ring := plus(ringOf(spotOfSquare(atLeast(step, 1))), rings)
		if start := ringStart(ring); ring.Sign() > 0 && start.Cmp(r.number) <= 0 {
			return start
		}
		return nil
	}
	return puzzle.Notables{
		Name:   "ring",
		After:  func(step *big.Int) *big.Int { return startAfter(step, 1) },
		Before: func(step *big.Int) *big.Int { return startAfter(plus(step, -1), 0) },
	}, nil
}

// fewRings is the size up to which the picture keeps one scale all through a run.
const fewRings = 7

func (r *run) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	if colouring := look.Options["colour"]; colouring != r.colouring {
		// The values that the marks depend on are not kept, so this takes a new search.
		recoloured, err := newRun(ctx, r.question, r.part, colouring)
		if err != nil {
			return puzzle.Step{}, err
		}
		*r = *recoloured
	}
	target := spotOfSquare(r.number)
	pic := picture{run: r, step: number, hidden: look.Hidden, lastRing: ringOf(target), ring: new(big.Int)}
	step := puzzle.Step{
		Sentence: "No square has been asked for yet. The walk will run until it meets a value " + r.wanted() + ".",
		Fields:   func() []string { return []string{"", "", ""} },
		Places:   []puzzle.Place{{Label: "Centre", View: scene.Around(scene.At(0, 0), 9).String()}},
		Inspect:  func(spot scene.Spot) puzzle.Inspection { return r.inspect(spot, number) },
		Line:     r.restingLine(number),
		Code:     func() (puzzle.Code, error) { return r.code(number, pic.now), nil },
	}
	if !look.NoAnswer { // a view holds the target's coordinates
		step.Places = append(step.Places, puzzle.Place{Label: "Target", View: scene.Around(target, 9).String()})
	}
	if number.Sign() > 0 {
		now := r.square(number)
		pic.now = now
		pic.ring = ringOf(now.spot())
		step.Sentence = r.sentence(now)
		step.Focus = puzzle.FocusOn(now.spot())
		step.Fields = func() []string { return []string{now.x.String(), now.y.String(), now.value.String()} }
	}
	if number.BitLen() > 1 {
		l := legInto(number)
		pic.lag = scene.Point{X: -float64(l.dx) * look.Unfinished, Y: -float64(l.dy) * look.Unfinished}
		step.Lag = pic.lag
		if number.Cmp(ringStart(pic.ring)) == 0 {
			step.Notable = "ring " + words.Big(pic.ring)
		}
	}
	leastRings := int64(fewRings)
	if pic.lastRing.Cmp(big.NewInt(fewRings)) < 0 {
		leastRings = max(pic.lastRing.Int64(), 2)
	}
	step.Bounds = ringBounds(atLeast(pic.ring, leastRings))
	step.Legend = pic.legend(look.NoAnswer)
	step.Draw = pic.draw
	return step, nil
}

func (r *run) sentence(sq square) string {
	text := "Square 1 is at the centre."
	if sq.number.BitLen() > 1 {
		l := legInto(sq.number)
		text = fmt.Sprintf("Move %s of the leg “%s %s” reaches square %s, at %s.",
			words.Big(l.move), l.direction, words.Big(l.length), words.Big(sq.number), pair(sq.x, sq.y))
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
		return text + " The way home takes " + moves(sq.x) + " + " + moves(sq.y) + " = " + sq.distance() + "."
	}
	return text + " That is " + r.wanted() + ", so the walk stops."
}

// moves is how many it takes to bring a coordinate to 0.
func moves(coordinate *big.Int) string { return words.Big(new(big.Int).Abs(coordinate)) }

func (sq square) distance() string { return words.BigCount(spiral.Distance(sq.number), "move") }

func (r *run) inspect(spot scene.Spot, step *big.Int) puzzle.Inspection {
	number := numberAt(spot)
	if number.Cmp(step) > 0 {
		return puzzle.Inspection{Text: fmt.Sprintf("Square %s has not been pulled.", words.Big(number))}
	}
	sq := r.square(number)
	text := fmt.Sprintf("Square %s, at %s, holds %s", words.Big(number), pair(sq.x, sq.y), sq.sum())
	if r.colouring == "primes" && r.isMarked(sq.value) {
		text += ", a prime"
	}
	if r.rule == "count" && number.BitLen() > 1 {
		sq.sources = []scene.Spot{spotOfSquare(plus(number, -1))}
	}
	return puzzle.Inspection{Text: text + ". It is " + sq.distance() + " from the centre.", Sources: sq.sources}
}

func (pic picture) legend(noAnswer bool) scene.Legend {
	legend := scene.Legend{{Symbol: scene.Disc, Role: scene.Accent, Text: "prime"}}
	switch {
	case pic.colouring == "size":
		low, high := "1", words.Rough(pic.log2Most)
		if noAnswer {
			low, high = "small", "large"
		}
		legend = scene.Legend{
			{Symbol: scene.Ramp, Role: scene.Tint(0), Text: "value", Low: low, High: high},
			{Role: scene.Tint(0.5), Text: "turn = many rings", Below: roomForRings, Minor: true},
		}
	case pic.colouring == "parity":
		legend[0].Text = "odd"
	case pic.log2Most > primeBitLimit:
		legend[0].Text = fmt.Sprintf("prime (to %d digits)", primeDigitLimit)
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
