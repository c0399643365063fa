package whodunit

import (
	"fmt"
	"iter"

	"example.com/workings/solver/fixpoint"
)

// A Step is one finding of a rule or, last of all, the round that found nothing.
type Step struct {
	Round    int    // of the outer repeat, from 1
	Rule     int    // index in the rules that were given; None in the last step
	Pass     int    // of the rule's own repeat, from 1
	Marks    []Mark // what is new
	Premises []Mark // earlier marks that it rests on
	Lines    []int  // lines of the log that it rests on directly
	Reason   string
	Notebook Notebook // after the step
}

// A Rule is one way to find new marks.
type Rule struct {
	Name  string
	apply func(*deducer)
}

// RulesV1 returns version 1 of the rules, in the order they run. They and the order
// of their findings never change, so a step's number means the same in every release.
func RulesV1() []Rule {
	return []Rule{
		{"seen cards", (*deducer).seenCards},
		{"one holder", (*deducer).oneHolder},
		{"hand size", (*deducer).handSize},
		{"passes", (*deducer).passes},
		{"shows", (*deducer).shows},
		{"envelope", (*deducer).oneOfEach},
		{"accusations", (*deducer).accusations},
		{"disjoint shows", (*deducer).disjointShows},
	}
}

// RulesV2 has one more rule: a player has a card if, without it, their hand
// would be too small to explain all that they have shown.
func RulesV2() []Rule { return append(RulesV1(), Rule{"crowded hand", (*deducer).crowdedHands}) }

type deducer struct {
	*Game
	Notebook
	round, rule, pass int
	yield             func(Step) bool
	stopped           bool
}

func (d *deducer) snapshot() Notebook { return d.Notebook }

// Deduce yields each finding of some rules until none finds anything. It takes
// the log to be true; ask [Game.Clash] first if it might not be.
func (g *Game) Deduce(rules []Rule) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		d := &deducer{Game: g, yield: yield}
		fixpoint.Repeat(func() {
			d.round++
			for i, rule := range rules {
				d.rule, d.pass = i, 0
				fixpoint.Repeat(func() {
					d.pass++
					if rule.apply != nil {
						rule.apply(d)
					}
				}, d.snapshot)
			}
		}, d.snapshot)
		if !d.stopped {
			reason := fmt.Sprintf("Round %d ran every rule and added nothing, so no later round could.", d.round)
			yield(Step{Round: d.round, Rule: None, Reason: reason, Notebook: d.Notebook})
		}
	}
}

// open returns those of cards on which a holder has no mark yet.
func (d *deducer) open(holder int, cards Cards) Cards {
	return cards & d.deck() &^ d.Has[holder] &^ d.Lacks[holder]
}

// record writes a step's marks where there are none yet, and yields it with its reason
// if that adds any. Once the caller has stopped it writes nothing, and so every repeat ends.
func (d *deducer) record(step Step, reason string, args ...any) {
	wanted := step.Marks
	step.Marks = nil
	for _, mark := range wanted {
		mark.Cards = d.open(mark.Holder, mark.Cards)
		if mark.Cards == 0 || d.stopped {
			continue
		}
		if mark.Has {
			d.Has[mark.Holder] |= mark.Cards
		} else {
			d.Lacks[mark.Holder] |= mark.Cards
		}
		step.Marks = append(step.Marks, mark)
	}
	if step.Marks != nil {
		step.Round = d.round
		step.Rule = d.rule
		step.Pass = d.pass
		step.Notebook = d.Notebook
		step.Reason = fmt.Sprintf(reason, args...)
		d.stopped = !d.yield(step)
	}
}
