package sudoku_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/internal/cases"
	"example.com/workings/solver/sudoku"
)

func list(t testing.TB, name string) (boards []sudoku.Board) {
	for puzzle, err := range sudoku.NewReader(strings.NewReader(cases.Read(t, "sudoku/"+name+".txt"))).All() {
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, puzzle.Board)
	}
	if want := len(cases.Lines(t, "sudoku/"+name+".txt")); len(boards) != want {
		t.Fatalf("read %d puzzles from %d lines", len(boards), want)
	}
	return boards
}

func TestOutsideLists(t *testing.T) {
	mustFinish := map[string]int{
		"bank-easy": 1000, "bank-medium": 1000, "bank-hard": 1000, "bank-diabolical": 850,
		"17clue": 0, "top1465": 0, "hardest-1106": 0, "hardest-11plus": 0, "norvig-easy50": 50, "norvig-hardest": 0, "norvig-top95": 0,
	}
	for name, least := range mustFinish {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			finished, boards := 0, list(t, name)
			for _, board := range boards {
				result, err := sudoku.Solve(t.Context(), board)
				if err != nil || result.Count != 1 || !solves(result.First, board.Grid) {
					t.Fatalf("%v: got %+v, %v", board.Grid, result, err)
				}
				deduceSoundly(t, board, fixpoint.Priority, sudoku.RulesV1(), result.First)
				if end := deduceSoundly(t, board, fixpoint.Priority, sudoku.DefaultRules(), result.First); end.Outcome() == sudoku.Solved {
					finished++
				}
			}
			t.Logf("the default rules finish %d of %d", finished, len(boards))
			if finished < least {
				t.Errorf("want at least %d", least)
			}
		})
	}
}

func TestVersion2FinishesTheDiabolicalPuzzles(t *testing.T) {
	rules := slices.DeleteFunc(sudoku.RulesV2(), func(r sudoku.Rule) bool { return r.NeedsUnique })
	for _, board := range list(t, "bank-diabolical") {
		result, _ := sudoku.Solve(t.Context(), board)
		if end := deduceSoundly(t, board, fixpoint.Priority, rules, result.First); end.Outcome() != sudoku.Solved {
			t.Errorf("stuck on %v", board.Grid)
		}
	}
}

func TestOutsideSolutionCounts(t *testing.T) {
	for _, line := range cases.Lines(t, "sudoku/solution-counts.txt") {
		fields := strings.Split(line, ":")
		grid, err := sudoku.ParseAttempt(fields[0])
		if err != nil {
			t.Fatal(err)
		}
		if count, _ := sudoku.Count(t.Context(), sudoku.Board{Grid: grid}, 10000); strconv.Itoa(count) != fields[1] {
			t.Errorf("%s: counted %d", line, count)
		}
	}
}

// regressionRules maps HoDoKu's technique codes to our rules.
var regressionRules = map[string]string{
	"0000": "naked-single", "0002": "hidden-single", "0003": "naked-single", "0100": "pointing", "0101": "claiming",
	"0110": "naked-pair", "0111": "naked-triple", "0200": "naked-pair", "0201": "naked-triple", "0202": "naked-quad",
	"0210": "hidden-pair", "0211": "hidden-triple", "0212": "hidden-quad", "0300": "x-wing", "0301": "swordfish", "0302": "jellyfish",
	"0310": "finned-x-wing", "0311": "finned-swordfish", "0312": "finned-jellyfish",
	"0320": "sashimi-x-wing", "0321": "sashimi-swordfish", "0322": "sashimi-jellyfish",
	"0400": "skyscraper", "0401": "two-string-kite", "0404": "two-string-kite", "0402": "empty-rectangle", "0405": "empty-rectangle",
	"0403": "x-chain", "0500": "simple-colouring", "0501": "simple-colouring",
	"0600": "unique-rectangle", "0601": "unique-rectangle", "0602": "unique-rectangle", "0603": "unique-rectangle",
	"0604": "unique-rectangle", "0605": "unique-rectangle", "0606": "unique-rectangle", "0610": "bug-plus-one",
	"0701": "x-chain", "0702": "xy-chain", "0703": "xy-chain", "0706": "aic", "0707": "aic", "0708": "aic",
	"0709": "grouped-aic", "0710": "grouped-aic", "0711": "grouped-aic",
	"0800": "xy-wing", "0801": "xyz-wing", "0803": "w-wing", "0901": "als-xz",
	"0902": "als-xy-wing", "0903": "als-chain", "0904": "death-blossom",
}

// chainsThroughSets are the variants whose chains have almost locked sets as nodes.
var chainsThroughSets = []string{"0709-2", "0710-3", "0710-4", "0711-3", "0711-4"}

func regressionCandidates(text string) (list []sudoku.Candidate) {
	for _, word := range strings.Fields(text) {
		list = append(list, sudoku.Candidate{Cell: sudoku.Cell((word[1]-'1')*9 + word[2] - '1'), Digit: int(word[0] - '0')})
	}
	return list
}

// TestOutsideRegressionLibrary logs the counts that docs/performance.md sums up.
func TestOutsideRegressionLibrary(t *testing.T) {
	type tally struct{ cases, oneStep, several, missed, silent int }
	tallies := map[string]*tally{}
	for _, line := range cases.Lines(t, "sudoku/reglib-1.3.txt") {
		fields := strings.Split(line, ":")
		code, variant, _ := strings.Cut(fields[1], "-")
		id, ours := regressionRules[code]
		if !ours {
			continue
		}
		if slices.Contains(chainsThroughSets, fields[1]) {
			id = "als-aic"
		}
		grid, err := sudoku.ParseAttempt(strings.ReplaceAll(fields[3], "+", ""))
		if err != nil {
			t.Fatal(err)
		}
		board := sudoku.Board{Grid: grid}
		board.Apply(sudoku.Deduction{Remove: regressionCandidates(fields[4])})
		want := regressionCandidates(fields[5] + " " + fields[6])
		findings, oneStep, all := 0, false, []sudoku.Candidate(nil)
		covers := func(got []sudoku.Candidate) bool {
			return !slices.ContainsFunc(want, func(c sudoku.Candidate) bool { return !slices.Contains(got, c) })
		}
		for d := range rule(id).Find(board) {
			got := slices.Concat(d.Place, d.Remove)
			findings, oneStep, all = findings+1, oneStep || covers(got), append(all, got...)
		}
		if tallies[id] == nil {
			tallies[id] = &tally{}
		}
		sum := tallies[id]
		sum.cases++
		switch {
		case variant == "x" && (findings == 0 || code == "0606" && !covers(all)):
			sum.silent++
		case variant == "x":
			t.Errorf("%s must not fire: %s", id, line)
		case oneStep:
			sum.oneStep++
		case covers(all):
			sum.several++
		default:
			// One loop through sets has a removal that no single chain gives.
			sum.missed++
			for d := range rule("dynamic-chain").Find(board) {
				all = append(all, d.Remove...)
			}
			if id != "als-aic" || sum.missed > 1 || !covers(all) {
				t.Errorf("%s missed: %s", id, line)
			}
		}
	}
	var table strings.Builder
	for _, id := range slices.Sorted(maps.Keys(tallies)) {
		fmt.Fprintf(&table, "\n%s %+v", id, *tallies[id])
	}
	t.Log(table.String())
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"17clue", "top1465", "hardest-11plus"} {
		b.Run(name, func(b *testing.B) {
			boards := list(b, name)
			for b.Loop() {
				for _, board := range boards {
					if result, _ := sudoku.Solve(b.Context(), board); result.Count != 1 {
						b.Fatal(board.Grid)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(boards)), "µs/puzzle")
		})
	}
}
