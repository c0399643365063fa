package padlink

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const irregular = "irregular regions"

// readSetter reads f-puzzles' format, in which each kind of constraint has a key of its own.
func (p *Puzzle) readSetter(whole object) error {
	cells, err := cellsOf(whole["grid"])
	for i, cell := range cells {
		if isSet(cell["given"]) {
			p.setGiven(i, cell["value"])
		} else if isSet(cell["value"]) {
			p.HasMoves = true
		}
		if region, isMoved := cell["region"]; isMoved && fmt.Sprint(region) != fmt.Sprint(boxOf(i)) {
			p.addExtra(irregular)
		}
		if colour := field(cell, "c", "cArray"); isSet(colour) && !strings.EqualFold(fmt.Sprint(colour), "#FFFFFF") {
			p.addExtra("shaded cells")
		}
		if isSet(cell["givenPencilMarks"]) {
			p.addExtra("given pencil marks")
		}
	}
	p.readKeys(whole)
	return err
}

// readPad reads SudokuPad's format, which mostly says what to draw. Its shorthand has shorter keys.
func (p *Puzzle) readPad(whole object) error {
	cells, err := cellsOf(field(whole, "cells", "ce"))
	for i, cell := range cells {
		if given, isSaid := cell["given"]; isSaid && !isSet(given) {
			p.HasMoves = p.HasMoves || isSet(field(cell, "value", "v"))
		} else {
			p.setGiven(i, field(cell, "value", "v"))
		}
		if isSet(field(cell, "centremarks", "pencilMarks", "candidates")) {
			p.addExtra("given pencil marks")
		}
	}
	if !areBoxes(listOf(field(whole, "regions", "re"))) {
		p.addExtra(irregular)
	}
	p.readKeys(whole)
	return err
}

// areBoxes takes regions as pairs of a row and a column, from 0.
func areBoxes(regions []any) bool {
	regionOf := map[string]int{}
	for i, region := range regions {
		for _, place := range listOf(region) {
			regionOf[fmt.Sprint(place)] = i + 1
		}
	}
	boxIn := map[int]int{}
	for cell := range 81 {
		region := regionOf[fmt.Sprint([]int{cell / 9, cell % 9})]
		if box, isSeen := boxIn[region]; region == 0 || isSeen && box != boxOf(cell) {
			return false
		}
		boxIn[region] = boxOf(cell)
	}
	return len(regions) == 9 && len(boxIn) == 9
}

// harmless are the keys that hold the grid, or say nothing of the puzzle's rules.
const harmless = " size grid cells ce regions re cellsize cs id title t author source solution settings duration " +
	"disabledlogic truecandidatesoptions highlightconflicts msgcorrect msgincorrect msgvalid msginvalid msgunknown "

// readKeys takes any key that it does not know for a constraint.
func (p *Puzzle) readKeys(whole object) {
	for _, spelling := range slices.Sorted(maps.Keys(whole)) {
		switch key, value := strings.ToLower(spelling), whole[spelling]; {
		case !isSet(value), strings.Contains(harmless, " "+key+" "):
		case key == "metadata":
			for _, name := range slices.Sorted(maps.Keys(objectOf(value))) {
				p.readNote(name, objectOf(value)[name])
			}
		case key == "ruleset" || key == "rules":
			p.readRules(fmt.Sprint(value))
		case key == "cage" || key == "cages" || key == "ca":
			p.readCages(listOf(value))
		default:
			p.addExtra(nameOf(key))
		}
	}
}

// readCages knows that one with no cells is a note, such as "title: Monday".
func (p *Puzzle) readCages(cages []any) {
	for _, cage := range cages {
		name, value, _ := strings.Cut(fmt.Sprint(field(objectOf(cage), "value", "v")), ":")
		if isSet(field(objectOf(cage), "cells", "ce")) {
			p.addExtra("cages")
		} else {
			p.readNote(name, strings.TrimSpace(value))
		}
	}
}

func (p *Puzzle) readNote(name string, value any) {
	switch name = strings.ToLower(name); {
	case !isSet(value):
	case name == "rules":
		p.readRules(fmt.Sprint(value))
	case names[name] != "":
		p.addExtra(names[name])
	}
}

// readRules looks for the constraints that need nothing drawn, and so may be stated only in words.
func (p *Puzzle) readRules(rules string) {
	lower := strings.ToLower(rules)
	for word := range strings.FieldsFuncSeq(lower, func(r rune) bool { return r < 'a' || r > 'z' }) {
		switch strings.TrimSuffix(word, "s") {
		case "knight", "antiknight", "king", "antiking", "consecutive", "nonconsecutive", "diagonal", "disjoint":
			p.addExtra("a rule that speaks of “" + word + "”")
		}
	}
	switch strings.Trim(lower, "[]. \n") {
	case "normal sudoku rules apply", "standard sudoku rules apply", "classic sudoku rules apply":
	default:
		p.Rules = cmp.Or(p.Rules, strings.Join(strings.Fields(rules), " "))
	}
}

func nameOf(key string) string {
	const longest = 30
	return cmp.Or(names[key], fmt.Sprintf("“%.*s”", longest, key))
}

var names = map[string]string{
	"antiknight":      "the anti-knight rule",
	"antiking":        "the anti-king rule",
	"nonconsecutive":  "the non-consecutive rule",
	"disjointgroups":  "disjoint groups",
	"diagonal+":       "diagonals",
	"diagonal-":       "diagonals",
	"killercage":      "killer cages",
	"littlekillersum": "little killer sums",
	"sandwichsum":     "sandwich sums",
	"thermometer":     "thermometers",
	"palindrome":      "palindromes",
	"betweenline":     "between lines",
	"renban":          "renban lines",
	"whispers":        "German whispers",
	"regionsumline":   "region sum lines",
	"extraregion":     "extra regions",
	"quadruple":       "quadruples",
	"clone":           "clones",
	"difference":      "white Kropki dots",
	"ratio":           "black Kropki dots",
	"xv":              "XV clues",
	"negative":        "a negative constraint",
	"odd":             "odd cells",
	"even":            "even cells",
	"minimum":         "minimum cells",
	"maximum":         "maximum cells",
	"foglight":        "fog",
	"fogofwar":        "fog",
	"norowcol":        "repeats in rows and columns",
	"arrow":           "arrows",
	"arrows":          "arrows",
	"a":               "arrows",
	"line":            "drawn lines",
	"lines":           "drawn lines",
	"l":               "drawn lines",
	"circle":          "drawn shapes",
	"rectangle":       "drawn shapes",
	"text":            "drawn clues",
	"overlays":        "drawn clues",
	"o":               "drawn clues",
	"underlays":       "drawn shapes",
	"u":               "drawn shapes",
}
