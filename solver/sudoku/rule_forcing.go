package sudoku

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A choice is some candidates of which exactly one is true: a cell's, or a digit's in a house.
type choice struct {
	members []Candidate
	houses  []House // none for a cell's
}

// A byCandidate has a value for each.
type byCandidate[T any] [81][10]T

func (b *byCandidate[T]) at(c Candidate) *T { return &b[c.Cell][c.Digit] }

// choices lists them all, and the four that each candidate is in.
func (p *position) choices() (all []*choice, of *byCandidate[[]*choice]) {
	of = new(byCandidate[[]*choice])
	add := func(members []Candidate, houses ...House) {
		c := &choice{members, houses}
		all = append(all, c)
		for _, member := range members {
			*of.at(member) = append(*of.at(member), c)
		}
	}
	for cell := range p.open.all {
		add(p.candidates(setOf(cell), allDigits))
	}
	for house := range houseCount {
		for digit := 1; digit <= 9; digit++ {
			add(p.candidates(cellsOf[house], only(digit)), house)
		}
	}
	return all, of
}

// A trail is what follows from one candidate. A plain trail uses only the links that the board
// already has. In a dynamic one each step may use all the removals before it: it fills in singles.
type trail struct {
	dynamic  bool
	truths   []Candidate
	reasons  []*choice          // for each truth, the choice that it was the last of
	rulesOut byCandidate[uint8] // the index of the first truth that does, from 1
	emptied  *choice            // the contradiction that ends a dynamic trail
}

func follow(start Candidate, of *byCandidate[[]*choice], dynamic bool) *trail {
	t := &trail{dynamic: dynamic, truths: []Candidate{start}, reasons: []*choice{{}}}
	for i := 0; i < min(len(t.truths), math.MaxUint8); i++ { //nolint:intrange // the list grows
		for _, shared := range *of.at(t.truths[i]) {
			for _, rival := range shared.members {
				if rival == t.truths[i] || *t.rulesOut.at(rival) != 0 {
					continue
				}
				*t.rulesOut.at(rival) = uint8(i + 1)
				for _, c := range *of.at(rival) {
					if !t.narrow(c, rival) {
						t.emptied = c
						return t
					}
				}
			}
		}
	}
	return t
}

// narrow looks at a choice that has just lost a member, and reports whether it has any left.
func (t *trail) narrow(c *choice, lost Candidate) bool {
	left, last := 0, Candidate{}
	for _, member := range c.members {
		if member != lost && (!t.dynamic || *t.rulesOut.at(member) == 0) {
			left++
			last = member
		}
	}
	if left == 1 && !slices.Contains(t.truths, last) {
		t.truths = append(t.truths, last)
		t.reasons = append(t.reasons, c)
	}
	return left > 0 || !t.dynamic
}

// proof keeps only the truths that it takes to rule some candidates out.
func (t *trail) proof(against ...Candidate) (needed []Candidate) {
	used := make([]bool, len(t.truths))
	use := func(members []Candidate, but Candidate) {
		for _, member := range members {
			if member != but {
				used[*t.rulesOut.at(member)-1] = true
			}
		}
	}
	use(against, Candidate{})
	for i, truth := range slices.Backward(t.truths) {
		if used[i] {
			needed = append(needed, truth)
			use(t.reasons[i].members, truth)
		}
	}
	slices.Reverse(needed)
	return needed
}

// forcingChains finds a choice whose every member leads, by a plain trail, against the same
// candidate. With two members that would be an alternating chain.
func forcingChains(p *position) {
	candidates := p.candidates(p.open, allDigits)
	all, of := p.choices()
	var trails byCandidate[*trail]
	for _, start := range candidates {
		*trails.at(start) = follow(start, of, false)
	}
	var found []Deduction
	for _, target := range candidates {
		spares := func(start Candidate) bool { return *(*trails.at(start)).rulesOut.at(target) == 0 }
		var best *choice
		var shortest [][]Candidate
		for _, c := range all {
			if len(c.members) < 3 || slices.ContainsFunc(c.members, spares) {
				continue
			}
			var branches [][]Candidate
			for _, start := range c.members {
				branches = append(branches, (*trails.at(start)).proof(target))
			}
			if best == nil || total(branches) < total(shortest) {
				best, shortest = c, branches
			}
		}
		if best != nil {
			found = append(found, best.forcing(target, shortest))
		}
	}
	p.reportShortestFirst(found)
}

func (c *choice) forcing(target Candidate, branches [][]Candidate) Deduction {
	subject := fmt.Sprintf("%v holds one of %d digits.", c.members[0].Cell, len(c.members))
	if c.houses != nil {
		subject = fmt.Sprintf("The %d of %v has %d places.", c.members[0].Digit, c.houses[0], len(c.members))
	}
	var cases []string
	for _, branch := range branches {
		cases = append(cases, strings.Join(claims(branch), ", so "))
	}
	const why = "%s Either %s. Each way, %v is not %d."
	d := Deduction{Remove: []Candidate{target}, Houses: c.houses, Branches: branches}
	d.Pattern = slices.Concat(branches...)
	d.Reason = fmt.Sprintf(why, subject, strings.Join(cases, "; or "), target.Cell, target.Digit)
	return d
}

// dynamicChains finds each candidate that leads to a contradiction.
func dynamicChains(p *position) {
	_, of := p.choices()
	var found []Deduction
	for _, start := range p.candidates(p.open, allDigits) {
		t := follow(start, of, true)
		if t.emptied == nil {
			continue
		}
		members, houses := t.emptied.members, t.emptied.houses
		end := fmt.Sprintf("no digit fits %v", members[0].Cell)
		if houses != nil {
			end = fmt.Sprintf("%v has no place for %s", houses[0], one(members[0].Digit))
		}
		proof := t.proof(members...)
		said := append(claims(proof), end)
		d := Deduction{Remove: []Candidate{start}, Pattern: proof, Houses: houses, Branches: [][]Candidate{proof}}
		d.Reason = fmt.Sprintf("Suppose that %s. Then, in turn, %s.", said[0], spoken(said[1:]))
		found = append(found, d)
	}
	p.reportShortestFirst(found)
}

func claims(truths []Candidate) (said []string) {
	for _, truth := range truths {
		said = append(said, claim{setOf(truth.Cell), truth.Digit}.String())
	}
	return said
}
