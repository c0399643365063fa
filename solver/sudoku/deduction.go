package sudoku

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Deduction is one finding of a rule.
type Deduction struct {
	Rule    string      // the rule's ID
	Place   []Candidate // at most one
	Remove  []Candidate
	Pattern []Candidate // the candidates that justify it
	Houses  []House     // where the pattern lies, if that matters
	Links   []Link      // for a chain, in order
	Reason  string      // a sentence

	Cover    []House       // for a fish, the lines that cross its Houses
	Fins     []Candidate   // those of its Pattern that lie outside them
	Sets     [][]Cell      // the almost locked sets that it uses
	Branches [][]Candidate // for a forcing chain, each supposition and then what it makes true, in order
}

// A Link joins two candidates, or groups of them. At least one end of a strong
// link is true; at most one end of a weak link is.
type Link struct {
	From, To []Candidate
	Strong   bool
}

// Apply makes the deduction's changes.
func (b *Board) Apply(d Deduction) {
	for _, placed := range d.Place {
		b.Grid[placed.Cell] = uint8(placed.Digit)
	}
	for _, removed := range d.Remove {
		b.Removed[removed.Cell] |= only(removed.Digit)
	}
}

// removal takes some digits out of the lost cells, because of their places in a pattern.
func (p *position) removal(lost, pattern cellSet, digits Digits, houses ...House) Deduction {
	removed := p.candidates(lost, digits)
	if removed == nil {
		return Deduction{}
	}
	return Deduction{Remove: removed, Pattern: p.candidates(pattern, digits), Houses: slices.Clone(houses)}
}

// report passes on a finding, if it changes anything. Its reason is the argument, and then what that removes.
func (p *position) report(d Deduction, argument string, args ...any) {
	if p.done || d.Place == nil && d.Remove == nil {
		return
	}
	var removed [10]cellSet
	for _, candidate := range d.Remove {
		removed[candidate.Digit] = removed[candidate.Digit].with(candidate.Cell)
	}
	var effects []string
	for digit, cells := range removed {
		if !cells.empty() {
			effects = append(effects, fmt.Sprintf("%d from %s", digit, cells))
		}
	}
	d.Rule = p.rule
	d.Reason = fmt.Sprintf(argument, args...)
	if effects != nil {
		d.Reason += " Remove " + strings.Join(effects, "; ") + "."
	}
	p.done = !p.yield(d)
}

// reportShortestFirst takes findings whose Reason is their argument.
func (p *position) reportShortestFirst(found []Deduction) {
	slices.SortStableFunc(found, func(a, b Deduction) int {
		return cmp.Or(len(a.Links)-len(b.Links), total(a.Sets)-total(b.Sets), total(a.Branches)-total(b.Branches))
	})
	for _, d := range found {
		p.report(d, "%s", d.Reason)
	}
}

func total[T any](lists [][]T) (count int) {
	for _, list := range lists {
		count += len(list)
	}
	return count
}

// alternating links a digit from each cell to the next, strongly and weakly in turn.
func alternating(digit int, strong bool, cells ...Cell) (links []Link) {
	for i, cell := range cells[1:] {
		links = append(links, Link{[]Candidate{{cells[i], digit}}, []Candidate{{cell, digit}}, strong})
		strong = !strong
	}
	return links
}

func (s cellSet) String() string { return spoken(s.list()) }

// one is a digit with its article.
func one(digit int) string {
	if digit == 8 {
		return "an 8"
	}
	return fmt.Sprint("a ", digit)
}

// spokenDigits is written out only if a sentence needs it.
type spokenDigits Digits

func (d spokenDigits) String() string { return spoken(Digits(d).list()) }

// spoken lists things as in "a, b and c".
func spoken[T any](things []T) string {
	var text strings.Builder
	for i, thing := range things {
		if i > 0 && i == len(things)-1 {
			text.WriteString(" and ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		fmt.Fprint(&text, thing)
	}
	return text.String()
}
