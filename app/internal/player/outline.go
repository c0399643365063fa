package player

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// A Timeline shows where a run's notable steps lie.
type Timeline struct {
	Name  string    // of one
	Ticks []float64 `json:",omitempty"` // as shares of the run; those that are close count as one
}

// An Outline is one page of a run's steps.
type Outline struct {
	Rows []Row
	// Earlier and Later are steps of the pages on each side, or "".
	Earlier, Later string `json:",omitempty"`
}

// A Row is one step or, if it has a Last, a folded stretch of dull ones.
type Row struct {
	Step     string
	Last     string `json:",omitempty"`
	Notable  string `json:",omitempty"`
	Sentence string `json:",omitempty"`
}

// A Page says which part of an outline is wanted.
type Page struct {
	Around   string   // a step that it must hold
	Unfolded []string `json:",omitempty"` // the first steps of stretches
}

const (
	mostTicks    = 120
	pageRows     = 24 // not counting those unfolded
	unfoldedRows = 12
	shortestFold = 3
)

func plus(n *big.Int, k int64) *big.Int { return new(big.Int).Add(n, big.NewInt(k)) }

func (p *Player) findNotables(ctx context.Context) (*puzzle.Notables, error) {
	run, err := p.Run(ctx)
	if err != nil || p.notables != nil {
		return p.notables, err
	}
	notables := puzzle.Listed("", nil)
	if marked, ok := run.(puzzle.NotableRun); ok {
		notables, err = marked.Notables(ctx)
		if err != nil {
			return nil, err
		}
	}
	p.notables = &notables
	return p.notables, nil
}

// neighbours are the notable steps on each side of one, going round at the ends.
func (p *Player) neighbours(ctx context.Context, step *big.Int) (next, previous string, err error) {
	notables, err := p.findNotables(ctx)
	if err != nil {
		return "", "", err
	}
	after, before := notables.After(step), notables.Before(step)
	if after == nil {
		after = notables.After(big.NewInt(-1))
	}
	if before == nil {
		before = notables.Before(plus(p.run.Steps(), 1))
	}
	if after == nil {
		return "", "", nil
	}
	return after.String(), before.String(), nil
}

// Timeline costs the same however many notable steps there are.
func (p *Player) Timeline(ctx context.Context) (Timeline, error) {
	notables, err := p.findNotables(ctx)
	if err != nil {
		return Timeline{}, err
	}
	const fine = 10_000
	timeline, last := Timeline{Name: notables.Name}, p.run.Steps()
	gap := new(big.Int).Quo(last, big.NewInt(mostTicks))
	for step := notables.After(new(big.Int)); step != nil; step = notables.After(new(big.Int).Add(step, gap)) {
		share := new(big.Int).Mul(step, big.NewInt(fine))
		timeline.Ticks = append(timeline.Ticks, float64(share.Quo(share, last).Int64())/fine)
	}
	return timeline, nil
}

// Outline lists the steps from a little before the one asked for.
func (p *Player) Outline(ctx context.Context, page Page, options puzzle.Values, hidden Hidden) (Outline, error) {
	notables, err := p.findNotables(ctx)
	if err != nil {
		return Outline{}, err
	}
	o := outliner{run: p.run, notables: notables, look: puzzle.Look{Options: options}, page: page, hidden: hidden}
	step := o.pageStart(p.stepNamed(page.Around))
	if step.Sign() > 0 {
		o.Earlier = o.notableBefore(step, pageRows/shortestFold/2).String()
	}
	for step.Cmp(p.run.Steps()) <= 0 {
		if o.counted >= pageRows {
			o.Later = step.String()
			break
		}
		step, err = o.add(ctx, step)
		if err != nil {
			return Outline{}, err
		}
	}
	return o.Outline, nil
}

// stepNamed takes a step that is not one of the run's to mean the last.
func (p *Player) stepNamed(name string) *big.Int {
	return doc.Look{Step: name}.StepWithin(new(big.Int), p.run.Steps())
}

type outliner struct {
	Outline
	run      puzzle.Run
	notables *puzzle.Notables
	look     puzzle.Look
	page     Page
	hidden   Hidden
	counted  int
}

func (o *outliner) isShort() bool { return o.run.Steps().Cmp(big.NewInt(pageRows)) < 0 }

// pageStart goes back a few notable steps, or more if that is the only way to fill the page.
func (o *outliner) pageStart(around *big.Int) *big.Int {
	const rowsEach = shortestFold // at most, for a notable step and the stretch after it
	back := pageRows/rowsEach - 2
	for step := o.notables.After(around); step != nil && back > 2; step = o.notables.After(step) {
		back--
	}
	start := o.notableBefore(plus(around, 1), back)
	if o.isShort() || o.notables.Before(start) == nil {
		return new(big.Int)
	}
	return start
}

// notableBefore goes back some notable steps, or to step 0 if there are fewer.
func (o *outliner) notableBefore(step *big.Int, count int) *big.Int {
	for range count {
		step = o.notables.Before(step)
		if step == nil {
			return new(big.Int)
		}
	}
	return step
}

// add lists a step and the dull ones after it, and returns the step that follows them.
func (o *outliner) add(ctx context.Context, step *big.Int) (next *big.Int, err error) {
	next = o.notables.After(step)
	if next == nil && step.Cmp(o.run.Steps()) < 0 {
		next = o.run.Steps()
	} else if next == nil {
		next = plus(step, 1)
	}
	for listed, allowed := 0, 1; step.Cmp(next) < 0; listed++ {
		if listed == allowed && slices.Contains(o.page.Unfolded, step.String()) {
			allowed += unfoldedRows
		}
		if listed < shortestFold {
			o.counted++
		}
		if listed == allowed && plus(step, shortestFold).Cmp(next) <= 0 && !o.isShort() {
			o.Rows = append(o.Rows, Row{Step: step.String(), Last: plus(next, -1).String()})
			o.counted += max(0, shortestFold-1-listed) // so that unfolding it leaves the page's end where it is
			break
		}
		row, err := o.row(ctx, step)
		if err != nil {
			return nil, err
		}
		o.Rows = append(o.Rows, row)
		step = plus(step, 1)
	}
	return next, ctx.Err()
}

func (o *outliner) row(ctx context.Context, step *big.Int) (Row, error) {
	at, err := o.run.At(ctx, step, o.look)
	if o.hidden != HideNothing && (at.Tells || step.Cmp(o.run.Steps()) == 0) {
		return Row{Step: step.String(), Sentence: "Hidden with the answer."}, err
	}
	return Row{Step: step.String(), Notable: at.Notable, Sentence: o.look.Options.Counting().Say(at.Sentence)}, err
}
