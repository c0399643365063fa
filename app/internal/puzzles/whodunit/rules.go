package whodunit

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/whodunit"
)

// A ruleRun is part 1, a finding a step.
type ruleRun struct {
	*log
	steps []whodunit.Step
	codes []puzzle.Code // by step, once asked for
}

func newRuleRun(l *log) *ruleRun {
	const plan = "Each rule will repeat until it finds nothing, inside a repeat over all of them."
	blank := whodunit.Step{Rule: whodunit.None, Reason: "The notebook is blank. " + plan}
	return &ruleRun{log: l, steps: slices.AppendSeq([]whodunit.Step{blank}, l.Deduce(l.rules))}
}

// newStoppedRun is for a log with no answer. Its one step has the notebook of the longest start that could be true.
func newStoppedRun(ctx context.Context, l *log, reason string) (*ruleRun, error) {
	if l.fault.Line > 0 && len(l.Events) > 0 {
		reason = fmt.Sprintf("The notebook stops at line %d, which cannot be read.", l.fault.Line)
	}
	possible := l
	if l.clashing != nil {
		firstImpossible := sort.Search(len(l.Events)-1, func(last int) bool {
			clash, _ := l.with(l.Events[:last+1]).Clash(ctx) // only the context can fail it
			return clash != nil
		})
		possible = l.above(l.Events[firstImpossible].Line)
	}
	only := whodunit.Step{Rule: whodunit.None, Reason: reason, Notebook: possible.notebook()}
	return &ruleRun{log: l, steps: []whodunit.Step{only}}, ctx.Err()
}

func (r *ruleRun) Steps() *big.Int   { return big.NewInt(int64(len(r.steps) - 1)) }
func (r *ruleRun) Columns() []string { return []string{"round", "rule", "pass", "marks"} }

// proved says what is newly known to be in the envelope, or is "".
func (l *log) proved(before, after whodunit.Notebook) string {
	if cards := after.Has[l.Envelope()] &^ before.Has[l.Envelope()]; cards != 0 {
		return l.Names(cards) + " proved"
	}
	return ""
}

func (r *ruleRun) notable(step int) string {
	return r.proved(r.steps[max(0, step-1)].Notebook, r.steps[step].Notebook)
}

func (r *ruleRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("card proved", r, r.notable), nil
}

func covers(marks []whodunit.Mark, card, holder int) bool {
	return slices.ContainsFunc(marks, func(m whodunit.Mark) bool { return m.Holder == holder && m.Cards.Has(card) })
}

func (r *ruleRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	at := int(number.Int64())
	found := r.steps[at]
	boxAt := func(card, holder int) box {
		b := box{has: found.Notebook.Has[holder].Has(card), lacks: found.Notebook.Lacks[holder].Has(card)}
		if covers(found.Marks, card, holder) {
			b.role = scene.AccentWash
			b.unfinished = look.Unfinished
		} else if covers(found.Premises, card, holder) {
			b.role = scene.WarnWash
		}
		return b
	}
	explain := func(card, holder int) puzzle.Inspection { return r.explain(r.steps[:at+1], card, holder) }
	step := r.notebookStep(ctx, look, boxAt, explain)
	if look.Hidden {
		r.addLoops(&step, look, r.steps[0])
	} else {
		r.addLoops(&step, look, found)
	}
	step.Sentence = found.Reason
	envelope := r.steps[len(r.steps)-1].Notebook.Has[r.Envelope()]
	step.Tells = envelope != 0 && found.Notebook.Has[r.Envelope()] == envelope
	step.Notable = r.notable(at)
	step.Line = r.line(at)
	step.Code = func() (puzzle.Code, error) { return r.code(at), nil }
	step.Legend = append(step.Legend, scene.Key{Role: scene.AccentWash, Text: "new"})
	step.Legend = append(step.Legend, scene.Key{Role: scene.WarnWash, Text: "the reason"})
	rule := ""
	if found.Rule != whodunit.None {
		rule = r.rules[found.Rule].Name
		step.Focus = puzzle.FocusOn(spotsOf(found.Marks[0].Holder, found.Marks[0].Cards)[0])
	}
	step.Fields = func() []string {
		return []string{strconv.Itoa(found.Round), rule, strconv.Itoa(found.Pass), r.trace(found.Marks...)}
	}
	step.Sheets["notebook"] = func() puzzle.Sheet {
		return puzzle.Sheet{Table: r.table(func(card, holder int) string { return boxAt(card, holder).word() })}
	}
	return step, nil
}

// explain follows a mark's premises back to the lines of the log. A premise is
// always an earlier step's mark, so one walk backward finds them all.
func (r *ruleRun) explain(steps []whodunit.Step, card, holder int) (inspection puzzle.Inspection) {
	mark := whodunit.Mark{Holder: holder, Cards: 1 << card, Has: true}
	var wanted [whodunit.MaxPlayers + 2]whodunit.Cards
	wanted[holder] = mark.Cards
	var lines []int
	for _, step := range slices.Backward(steps) {
		if !slices.ContainsFunc(step.Marks, func(m whodunit.Mark) bool { return m.Cards&wanted[m.Holder] != 0 }) {
			continue
		}
		for _, premise := range step.Premises {
			wanted[premise.Holder] |= premise.Cards
			if inspection.Because == nil {
				inspection.Sources = append(inspection.Sources, spotsOf(premise.Holder, premise.Cards)...)
			}
		}
		inspection.Because = append(inspection.Because, step.Reason)
		lines = append(lines, step.Lines...)
	}
	if inspection.Because == nil && r.clashing != nil {
		return puzzle.Inspection{Text: "This is the notebook as it was before the log stopped being possible."}
	}
	if inspection.Because == nil {
		return puzzle.Inspection{Text: "It is not known whether " + r.say(mark) + "."}
	}
	slices.Reverse(inspection.Because)
	slices.Sort(lines)
	basis := "the set-up alone"
	if lines != nil {
		basis = lineList(slices.Compact(lines))
	}
	mark.Has = steps[len(steps)-1].Notebook.Has[holder].Has(card)
	inspection.Text = fmt.Sprintf("By %s, %s.", basis, r.say(mark))
	return inspection
}
