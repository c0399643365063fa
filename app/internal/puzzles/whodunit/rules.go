package whodunit

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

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

func (r *ruleRun) Steps() *big.Int   { return big.NewInt(int64(len(r.steps) - 1)) }
func (r *ruleRun) Columns() []string { return []string{"round", "rule", "pass", "marks"} }

func (r *ruleRun) notable(step int) string {
	var proved whodunit.Cards
	for _, mark := range r.steps[step].Marks {
		if mark.Has && mark.Holder == r.Envelope() {
			proved |= mark.Cards
		}
	}
	if proved == 0 {
		return ""
	}
	return r.Names(proved) + " proved"
}

func (r *ruleRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("card proved", r, r.notable), nil
}

func covers(marks []whodunit.Mark, card, holder int) bool {
	return slices.ContainsFunc(marks, func(m whodunit.Mark) bool { return m.Holder == holder && m.Cards.Has(card) })
}

func (l *log) say(m whodunit.Mark) string {
	if m.Has {
		return l.Holders[m.Holder].Name + " has " + l.Names(m.Cards)
	}
	return l.Holders[m.Holder].Name + " lacks " + l.Names(m.Cards)
}

func (r *ruleRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	steps := r.steps[:number.Int64()+1]
	step := steps[len(steps)-1]
	at := func(card, holder int) box {
		b := box{has: step.Notebook.Has[holder].Has(card), lacks: step.Notebook.Lacks[holder].Has(card)}
		if covers(step.Marks, card, holder) {
			b.role = scene.AccentWash
			b.unfinished = look.Unfinished
		} else if covers(step.Premises, card, holder) {
			b.role = scene.WarnWash
		}
		return b
	}
	m := r.moment(
		ctx,
		look,
		loopRowsIn(look),
		at,
		func(card, holder int) puzzle.Inspection { return r.explain(steps, card, holder) },
	)
	notebook, lit := m.Draw, step
	if look.Hidden {
		lit = r.steps[0]
	}
	m.Draw = func(s *scene.Scene, camera scene.Camera) {
		notebook(s, camera)
		if loopRowsIn(look) == loopRows {
			r.drawLoops(s, camera.Plane(0, 0, 0, 0), lit)
		} else {
			drawLoopsInBrief(s, camera.Plane(0, 0, 0, 0), lit)
		}
	}
	m.Sentence = step.Reason
	proved := r.steps[len(r.steps)-1].Notebook.Has[r.Envelope()]
	m.Tells = proved != 0 && step.Notebook.Has[r.Envelope()] == proved
	m.Notable = r.notable(len(steps) - 1)
	m.Line = r.line(len(steps) - 1)
	m.Code = func() (puzzle.Code, error) { return r.code(len(steps) - 1), nil }
	if len(step.Marks) > 0 {
		m.Focus = focusOn(step.Marks[0])
	}
	m.Legend = slices.Concat(
		markKeys,
		scene.Legend{{Role: scene.AccentWash, Text: "new"}, {Role: scene.WarnWash, Text: "rests on"}},
	)
	m.Fields = func() []string {
		rule, marks := "", []string(nil)
		for _, mark := range step.Marks {
			rule, marks = r.ruleNames()[step.Rule], append(marks, r.say(mark))
		}
		return []string{strconv.Itoa(step.Round), rule, strconv.Itoa(step.Pass), strings.Join(marks, "; ")}
	}
	m.Sheets["notebook"] = func() puzzle.Sheet {
		return puzzle.Sheet{Table: r.table(func(card, holder int) string {
			switch b := at(card, holder); {
			case b.has:
				return "has"
			case b.lacks:
				return "lacks"
			}
			return "?"
		})}
	}
	return m, nil
}

// explain follows a mark's premises back to the lines of the log. A premise is
// always an earlier step's mark, so one walk backward finds them all.
func (r *ruleRun) explain(steps []whodunit.Step, card, holder int) (inspection puzzle.Inspection) {
	var wanted [whodunit.MaxPlayers + 2]whodunit.Cards
	wanted[holder] = 1 << card
	var lines []int
	for _, step := range slices.Backward(steps) {
		if !slices.ContainsFunc(step.Marks, func(m whodunit.Mark) bool { return m.Cards&wanted[m.Holder] != 0 }) {
			continue
		}
		for _, premise := range step.Premises {
			wanted[premise.Holder] |= premise.Cards
			for source := range premise.Cards.All() {
				if inspection.Because == nil {
					inspection.Sources = append(inspection.Sources, scene.At(premise.Holder, source))
				}
			}
		}
		inspection.Because = append(inspection.Because, step.Reason)
		lines = append(lines, step.Lines...)
	}
	if inspection.Because == nil && r.clashing != nil {
		return puzzle.Inspection{Text: "This is the notebook as it was before the log stopped being possible."}
	}
	if inspection.Because == nil {
		return puzzle.Inspection{
			Text: fmt.Sprintf("It is not known whether %s has %s.", r.Holders[holder].Name, r.Cards[card]),
		}
	}
	slices.Reverse(inspection.Because)
	slices.Sort(lines)
	basis := "the set-up alone"
	if lines != nil {
		basis = lineList(slices.Compact(lines))
	}
	has := steps[len(steps)-1].Notebook.Has[holder].Has(card)
	inspection.Text = fmt.Sprintf("By %s, %s.", basis, r.say(whodunit.Mark{Holder: holder, Cards: 1 << card, Has: has}))
	return inspection
}
