package whodunit

import (
	"context"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

func ruleLine(rule whodunit.Rule) string { return strings.ReplaceAll(rule.Name, " ", "-") }

func (r *ruleRun) line(at int) string {
	switch {
	case at == 0:
		return puzzle.StartLine
	case r.steps[at].Rule == whodunit.None:
		return "settled"
	}
	return ruleLine(r.rules[r.steps[at].Rule])
}

func (r *ruleRun) code(at int) puzzle.Code {
	if r.codes == nil {
		r.codes = replay(r.steps, r.rules)
	}
	return r.codes[at]
}

func (r *ruleRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(ctx, r, line, from, func(step int) []puzzle.Visit { return r.code(step).Visits })
}

// A replayer goes round the listing's loops. Each finding says in which turn of them it came.
type replayer struct {
	steps  []whodunit.Step
	codes  []puzzle.Code  // of the steps that are done
	visits []puzzle.Visit // of the next
}

func replay(steps []whodunit.Step, rules []whodunit.Rule) []puzzle.Code {
	r := &replayer{steps: steps}
	r.visit(puzzle.StartLine, nil)
	r.finishStep()
	r.codes[0].Facts = puzzle.Pass{Of: "marks"}.Facts("round")
	if len(steps) == 1 {
		return r.codes
	}
	r.repeat("round", puzzle.StartLine, nil, func(round int, waiting []puzzle.Value) {
		for i, rule := range rules {
			line := ruleLine(rule)
			r.visit(line, waiting)
			r.repeat("pass", line, waiting, func(pass int, waiting []puzzle.Value) {
				before := number("before", r.marks())
				for r.next().Round == round && r.next().Rule == i && r.next().Pass == pass {
					r.visit(line, waiting, before)
					r.visits[len(r.visits)-1].Within = "write"
					r.finishStep()
				}
			})
		}
	})
	r.finishStep()
	last := puzzle.Pass{Number: steps[len(steps)-1].Round, Of: "marks", Before: r.marks(), After: r.marks()}
	r.codes[len(r.codes)-1].Facts = last.Facts("round")
	return r.codes
}

func (r *replayer) next() whodunit.Step { return r.steps[len(r.codes)] }

func (r *replayer) visit(line string, waiting []puzzle.Value, values ...puzzle.Value) {
	r.visits = append(r.visits, puzzle.Visit{Line: line, Values: puzzle.Holding(values...), Waiting: waiting})
}

func (r *replayer) finishStep() {
	r.codes = append(r.codes, puzzle.Code{Visits: r.visits})
	r.visits = nil
}

func (r *replayer) marks() (count int) {
	notebook := r.steps[len(r.codes)-1].Notebook
	for holder := range notebook.Has {
		count += notebook.Has[holder].Len() + notebook.Lacks[holder].Len()
	}
	return count
}

func number(name string, n int) puzzle.Value {
	return puzzle.Value{Name: name, Text: strconv.Itoa(n)}
}

// repeat is the loop that a line calls, while some outer ones wait. It gives the
// steps that it finishes the facts of their turn, unless an inner repeat has.
func (r *replayer) repeat(name, line string, outer []puzzle.Value, step func(turn int, waiting []puzzle.Value)) {
	for turn := 1; ; turn++ {
		pass := puzzle.Pass{Number: turn, Of: "marks", Before: r.marks()}
		first := len(r.codes)
		waiting := append(slices.Clip(outer), puzzle.Value{Name: line, Text: name + " " + strconv.Itoa(turn)})
		before := number("before", pass.Before)
		r.visit("before", waiting, before)
		r.visit("step", waiting, before)
		step(turn, waiting)
		pass.After = r.marks()
		for i := first; i < len(r.codes) && r.codes[i].Facts == nil; i++ {
			r.codes[i].Facts = pass.Facts(name)
		}
		after := number("after", pass.After)
		r.visit("after", waiting, after, before)
		r.visit("compare", waiting, after, before)
		if pass.After == pass.Before {
			r.visit("settled", waiting, after, before)
			return
		}
	}
}

func (r *oddsRun) visits(events int, deals *big.Int) (visits []puzzle.Visit) {
	counted := puzzle.Value{Name: "deals", Text: puzzle.Digits(deals)}
	visits = []puzzle.Visit{{Line: puzzle.StartLine, Values: puzzle.Holding(counted)}}
	if events > 0 {
		e := r.Events[events-1]
		event := puzzle.Value{Name: "event", Text: "line " + strconv.Itoa(e.Line), Spots: spotsOf(e.Holder, e.Cards)}
		visits = []puzzle.Visit{
			{Line: "learn", Values: puzzle.Holding(event)},
			{Line: "count", Values: puzzle.Holding(counted, event)},
		}
	}
	if events == len(r.Events) {
		visits = append(visits, puzzle.Visit{Line: puzzle.AnswerLine, Values: puzzle.Holding(counted)})
	}
	return visits
}

func (r *oddsRun) code(ctx context.Context, events int, deals *big.Int) (puzzle.Code, error) {
	blank, err := r.oddsAfter(ctx, 0, r.progress)
	if err != nil {
		return puzzle.Code{}, err
	}
	return puzzle.Code{Visits: r.visits(events, deals), Facts: []puzzle.Value{
		{Name: "deals at first", Text: words.Big(blank.Deals)},
		{Name: "deals now", Text: words.Big(deals)},
	}}, nil
}

func (r *oddsRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(ctx, r, line, from, func(step int) []puzzle.Visit { return r.visits(step, new(big.Int)) })
}
