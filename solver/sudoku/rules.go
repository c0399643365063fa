package sudoku

import (
	"iter"
	"slices"
)

// A Rule looks for one named pattern.
type Rule struct {
	ID    string
	Name  string
	Grade Grade
	// NeedsUnique marks a rule that is sound only when the puzzle has one solution.
	NeedsUnique bool

	find finder
}

// RulesV1 returns version 1 of the rules, cheapest first. Its rules, their
// order and the order of their findings never change, so a step's number means
// the same in every release. New rules will come as a new version.
func RulesV1() []Rule {
	return []Rule{
		{"hidden-single", "Hidden single", Easy, false, hiddenSingles},
		{"naked-single", "Naked single", Easy, false, nakedSingles},
		{"pointing", "Pointing", Medium, false, intersections(firstBox, houseCount)},
		{"claiming", "Claiming", Medium, false, intersections(0, firstBox)},
		{"naked-pair", "Naked pair", Medium, false, nakedSubsets(2)},
		{"hidden-pair", "Hidden pair", Medium, false, hiddenSubsets(2)},
		{"naked-triple", "Naked triple", Medium, false, nakedSubsets(3)},
		{"hidden-triple", "Hidden triple", Medium, false, hiddenSubsets(3)},
		{"naked-quad", "Naked quad", Medium, false, nakedSubsets(4)},
		{"hidden-quad", "Hidden quad", Medium, false, hiddenSubsets(4)},
		{"x-wing", "X-wing", Hard, false, fish(2, plain)},
		{"swordfish", "Swordfish", Hard, false, fish(3, plain)},
		{"jellyfish", "Jellyfish", Hard, false, fish(4, plain)},
		{"finned-x-wing", "Finned X-wing", Hard, false, fish(2, finned)},
		{"sashimi-x-wing", "Sashimi X-wing", Hard, false, fish(2, sashimi)},
		{"finned-swordfish", "Finned swordfish", Hard, false, fish(3, finned)},
		{"sashimi-swordfish", "Sashimi swordfish", Hard, false, fish(3, sashimi)},
		{"finned-jellyfish", "Finned jellyfish", Hard, false, fish(4, finned)},
		{"sashimi-jellyfish", "Sashimi jellyfish", Hard, false, fish(4, sashimi)},
		{"skyscraper", "Skyscraper", Hard, false, twoLinks(true)},
		{"two-string-kite", "Two-string kite", Hard, false, twoLinks(false)},
		{"empty-rectangle", "Empty rectangle", Hard, false, emptyRectangles},
		{"xy-wing", "XY-wing", Hard, false, wings(2)},
		{"xyz-wing", "XYZ-wing", Hard, false, wings(3)},
		{"w-wing", "W-wing", Hard, false, wWings},
		{"simple-colouring", "Simple colouring", Hard, false, simpleColouring},
		{"unique-rectangle", "Unique rectangle", Hard, true, uniqueRectangles},
		{"bug-plus-one", "BUG+1", Hard, true, bugPlusOne},
		{"x-chain", "X-chain", Expert, false, chains(inHouses)},
		{"xy-chain", "XY-chain", Expert, false, chains(inCells)},
		{"aic", "Alternating chain", Expert, false, chains(inHouses | inCells)},
		{"grouped-aic", "Grouped chain", Expert, false, chains(inHouses | inCells | ofGroups)},
		{"als-xz", "ALS-XZ", Expert, false, almostLockedPairs},
	}
}

// RulesV2 returns version 2, which is as fixed as version 1. It looks for a
// skyscraper before the fish that would hide one, and goes on to larger patterns
// of almost locked sets and to forcing chains.
func RulesV2() []Rule {
	rules := RulesV1()
	at := func(id string) int { return slices.IndexFunc(rules, func(r Rule) bool { return r.ID == id }) }
	skyscraper := rules[at("skyscraper")]
	rules = slices.Delete(rules, at("skyscraper"), at("skyscraper")+1)
	rules = slices.Insert(rules, at("x-wing")+1, skyscraper)
	return append(rules, []Rule{
		{"als-xy-wing", "ALS-XY-wing", Extreme, false, setChains(inSets, 5, 5)},
		{"als-chain", "ALS chain", Extreme, false, setChains(inSets, 5, anyLength)},
		{"death-blossom", "Death blossom", Extreme, false, deathBlossoms},
		{"als-aic", "Chain through sets", Extreme, false, setChains(inHouses|inCells|ofGroups|inSets, 3, anyLength)},
		{"forcing-chain", "Forcing chain", Extreme, false, forcingChains},
		{"dynamic-chain", "Dynamic forcing chain", Extreme, false, dynamicChains},
	}...)
}

// DefaultRules is [RulesV1] without the rules that need a unique solution.
func DefaultRules() []Rule {
	return slices.DeleteFunc(RulesV1(), func(r Rule) bool { return r.NeedsUnique })
}

// Find yields what the rule can deduce from a board, without changing it.
// Unlike [Deduce], it leaves it to the caller to heed NeedsUnique.
func (r Rule) Find(board Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) { r.findIn(newPosition(&board), yield) }
}

func (r Rule) findIn(p *position, yield func(Deduction) bool) {
	p.rule = r.ID
	p.yield = yield
	if r.find != nil {
		r.find(p)
	}
}
