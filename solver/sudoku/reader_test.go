package sudoku_test

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

func solutionOf(t testing.TB, puzzle string) string {
	board, _, err := sudoku.Parse(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	result, _ := sudoku.Solve(t.Context(), board)
	return result.First.String()
}

// readAll gives each board, or "error".
func readAll(text string) (entries []string) {
	for puzzle, err := range sudoku.NewReader(strings.NewReader(text)).All() {
		if err != nil {
			entries = append(entries, "error")
		} else {
			entries = append(entries, puzzle.Board.Grid.String())
		}
	}
	return entries
}

// eachCell spells easy's cells, given each one's digit or 0.
func eachCell(spell func(digit int) string) (text string) {
	for _, r := range strings.ReplaceAll(easy, ".", "0") {
		text += spell(int(r - '0'))
	}
	return text
}

func allMarks(blank string) string {
	return eachCell(func(digit int) string {
		if digit == 0 {
			return "123456789"
		}
		return strings.Repeat(blank, digit-1) + fmt.Sprint(digit) + strings.Repeat(blank, 9-digit)
	})
}

func pair(value, base int) string { return fmt.Sprintf("%02s", strconv.FormatInt(int64(value), base)) }

func TestOtherProgramsForms(t *testing.T) {
	zeros, solved := strings.ReplaceAll(easy, ".", "0"), solutionOf(t, easy)
	firstPacked := eachCell(func(digit int) string {
		if digit == 0 {
			return pair(511<<1, 32)
		}
		return pair(1<<digit|1, 32)
	})
	packedB := eachCell(func(digit int) string {
		if digit == 0 {
			return pair(18+511, 36)
		}
		return pair(digit+9*(digit%2), 36)
	})
	exported := eachCell(func(digit int) string {
		if digit == 0 {
			return "5|-|1|" // a move, and a wrong one
		}
		return fmt.Sprint(digit, "|-|0|")
	})
	for name, text := range map[string]string{
		"dashes":                  strings.ReplaceAll(easy, ".", "-"),
		"dashes in rows":          written("", "\n", " ", "", "-"),
		"dashes in CSV":           written("", "\n", ",", "", "-"),
		"a dash before an id":     "no-" + easy + "-hard",
		"a sentence":              "My puzzle is " + zeros + ".",
		"BBCode":                  written("[code]", "\n", "", "[/code]", "."),
		"an address":              "https://sudoku.example/play?level=2&bd=" + zeros + "&x=1",
		"an address with dots":    "https://sudoku.example/x" + zeros + ".html",
		"packed":                  "https://sudoku.example/?bd=" + firstPacked,
		"packed, version B":       "S9B" + packedB,
		"HoDoKu":                  ":0000:x:+" + easy + ":::",
		"sdx":                     strings.ReplaceAll(written("", "\n", " ", "", "123456789"), " 6 ", " u6 "),
		"saved moves":             written("", "\n", "", "\n\nI024\nE05002\n", "."),
		"OpenSudoku":              "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Set 1</name>\n<created>2009-09-16</created>\n<game data=\"" + zeros + "\" />\n</opensudoku>",
		"OpenSudoku's export":     `<opensudoku version="2"><folder name="a"><game state="0" data="version: 1&#10;` + exported + `" note="" /></folder></opensudoku>`,
		"qqwing":                  easy + "\n" + solved + "\nThe solution to the puzzle is unique.\nNumber of Givens: 25\nTime: 10.727 milliseconds\n1 puzzle generated in 0.028369 seconds.",
		"qqwing's CSV":            "Puzzle,Solution,Givens\n" + easy + "," + solved + ",25,",
		"JSON with a solution":    "{\n\"puzzle\": \"" + easy + "\",\n\"solution\": \"" + solved + "\",\n\"level\": \"easy\"\n}",
		"numbered headings":       written(",1,2,3,4,5,6,7,8,9\n", "\n", ",", "", "")[1:],
		"-1 for a blank":          written("[[", "],\n [", ", ", "]]", "-1"),
		"-1 in CSV":               written("", "\n", ";", "", "-1"),
		"-1 on a line of its own": written("[[\n", "\n],[\n", ",\n", "\n]]", "-1"),
		"bold":                    regexp.MustCompile(`[1-5]`).ReplaceAllString(written("", "\n", " ", "", "."), "**$0**"),
		"bold in a table":         regexp.MustCompile(`[1-5]`).ReplaceAllString(written("| ", " |\n| ", " | ", " |", ""), "**$0**"),
		"729 marks":               allMarks("0"),
		"729 marks, with dots":    "marks: " + allMarks("."),
		"printed floats":          strings.ReplaceAll(written("[[", "f]\n [", "f ", "f]]", "0"), "f", "."),
		"floats after bullets":    strings.ReplaceAll(written("* ", "f\n* ", "f ", "f", "0"), "f", ".0"),
		"floats":                  strings.ReplaceAll(written("array([[", "f],\n       [", "f, ", "f]])", "0"), "f", "."),
	} {
		if board, _, err := sudoku.Parse(text); err != nil || board.Grid.String() != easy {
			t.Errorf("%s: got %v, %v", name, board.Grid, err)
		}
	}

	board, _, err := sudoku.Parse(":0000:x:" + easy + ":112 413::")
	if err != nil || board.Removed[1].String() != "1" || board.Removed[2].String() != "4" {
		t.Errorf("deleted candidates: got %v, %v", board.Removed[:3], err)
	}
	for text, want := range map[string]string{
		":0000:x:" + easy + ":11::":                         `1:91: "11" is not a deleted candidate`,
		"1 . . .\n. . 2 .\n. 3 . .\n. . . 4":                "1:1: this Sudoku is 4 × 4",
		"1000002003000004":                                  "1:1: this Sudoku is 4 × 4",
		"Mini\n" + strings.Repeat("1.3|..6\n", 6):           "1:1: this Sudoku is 6 × 6",
		strings.Repeat(strings.Repeat("12 . ", 8)+"\n", 16): "1:1: this Sudoku is 16 × 16",
		allMarks("0")[1:]:                                   "1:82: the puzzle has 728 cells, not 81: nor is it 729",
		"2" + allMarks("0")[1:]:                             "1:1: as one of 729 pencil marks, this must be 1",
		easy + " 1" + strings.Repeat(".", 80):               "1:83: a second puzzle on this line",
		"https://sudoku.example/daily":                      "1:1: this address does not hold its puzzle",
		`<opensudoku><game data="123"/></opensudoku>`:       "1:25: this game's data is not 81 digits",
		":0000:x:+3+3" + easy[2:] + ":::":                   "1:12: r1c1 and r1c2 both hold 3",
		strings.ReplaceAll(easy, ".", "-")[:80]:             "1:81: the puzzle has 80 cells",
		`["` + strings.Repeat(easy+`","`, 13_000) + `]`:     "1:1: the line is too long",
	} {
		if _, _, err := sudoku.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestLists(t *testing.T) {
	solved, hollow := solutionOf(t, easy), strings.Repeat(".", 9)+easy[9:27]+strings.Repeat(".", 9)+easy[36:]
	inRows := func(cells, between string, ruled bool) (text string) {
		for row := range 9 {
			if ruled && row > 0 && row%3 == 0 {
				text += "---------\n"
			}
			text += strings.Join(strings.Split(cells[9*row:9*row+9], ""), between) + "\n"
		}
		return text
	}
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"a bare solution keeps its line": {easy + "\n" + solved + "\n" + easy, []string{easy, solved, easy}},
		"a bullet before a short line":   {"- " + easy[1:], []string{"error"}},
		"dashes as the only blanks":      {"---------\n" + inRows(solved, "", false)[10:], []string{"........." + solved[9:]}},
		"a short grid in JSON":           {"[" + written("[[", "],[", ",", "]],", "0") + written("[[", "],[", ",", "]],", "0")[:160] + "]," + written("[[", "],[", ",", "]]]", "0"), []string{easy, "error", easy}},
		"a missing entry":                {"a1: " + easy + "\na2: missing\na3: " + easy, []string{easy, "error", easy}},
		"a short string in JSON":         {`["` + easy + `","` + easy[:50] + `","` + easy + `"]`, []string{easy, "error", easy}},
		"dashes beside a title":          {"Puzzles " + strings.Repeat("-", 81) + "\n" + easy + "\nEND " + strings.Repeat("-", 70), []string{easy}},
		"a bullet before a short row":    {written("- ", "\n- ", "", "", ".")[:10] + written("", "\n- ", "", "", ".")[9:], []string{"error"}},
		"dashes between boxes":           {regexp.MustCompile(`(...)(...)(...)\n`).ReplaceAllString(inRows(easy, "", false), "$1 - $2 - $3\n"), []string{easy}},
		"quoted empty rows":              {strings.Repeat(written(`"`, "\"\n\"", `","`, "\"\n", "")+strings.Repeat(`"",`, 8)+"\"\"\n", 3), []string{easy, easy, easy}},
		"a long line of JSON":            {`["` + strings.Repeat(easy+`", "`, 99) + easy + `"]`, slices.Repeat([]string{easy}, 100)},
		"a bad string in JSON":           {`["` + easy + `","` + easy[1:] + `","` + easy + `"]`, []string{easy, "error", easy}},
		"titles between lines":           {"Puzzle 1\n" + easy + "\nPuzzle 2\n" + easy + "\noops\n" + easy, []string{easy, easy, "error", easy}},
		"gaps between bands alone":       {strings.Repeat(inRows(hollow, "", true), 12), slices.Repeat([]string{hollow}, 12)},
		"dashes as a rule":               {inRows(hollow, "", true), []string{hollow}},
		"dashes as a row":                {strings.ReplaceAll(inRows(hollow, "", false), ".", "-"), []string{hollow}},
		"dashes as both":                 {strings.ReplaceAll(inRows(hollow, "", true), ".", "-"), []string{hollow}},
		"an empty first row":             {strings.ReplaceAll(inRows(hollow, ",", false), ".", ""), []string{hollow}},
		"a stray blank line":             {strings.Replace(inRows(easy, "", false), "\n", "\n\n", 1), []string{easy}},
	} {
		if got := readAll(c.text); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestOneBadGridCostsOneEntry(t *testing.T) {
	var puzzles []string
	for seed := range uint64(12) {
		grid, _ := sudoku.Generate(t.Context(), seed, sudoku.Easy)
		puzzles = append(puzzles, grid.String())
	}
	layouts := []struct {
		cell, row, band, grid string
		bare                  bool
	}{
		{row: "\n", grid: "\n"},
		{row: "\n", grid: "Grid\n"},
		{row: "\n", grid: "# next\n"},
		{row: "\n", grid: "========\n"},
		{row: "\n", band: "\n", grid: "\n"},
		{cell: " ", row: "\n\n", grid: "\n"},
		{cell: " ", row: "\n", band: "------+------\n", grid: "\n"},
		{cell: ",", row: "\n", grid: ",,,,,,,,\n"},
		{cell: ",", row: "\n", grid: ",,,,,,,,\n", bare: true},
		{cell: "\t", row: "\n", grid: strings.Repeat("\t\t\t\t\t\t\t\t\n", 2)},
	}
	rapid.Check(t, func(t *rapid.T) {
		layout := rapid.SampledFrom(layouts).Draw(t, "layout")
		want := rapid.SliceOfN(rapid.SampledFrom(puzzles), 4, 25).Draw(t, "puzzles")
		bad, badRow := rapid.IntRange(0, len(want)-1).Draw(t, "bad"), rapid.IntRange(0, 8).Draw(t, "row")
		copies := rapid.SampledFrom([]int{0, 2}).Draw(t, "copies")

		var grids []string
		for i, cells := range want {
			text := ""
			for row := range 9 {
				if row > 0 && row%3 == 0 {
					text += layout.band
				}
				line := strings.Join(strings.Split(cells[9*row:9*row+9], ""), layout.cell) + layout.row
				if layout.bare {
					line = strings.ReplaceAll(line, ".", "")
				}
				if i == bad && row == badRow {
					line = strings.Repeat(line, copies)
				}
				text += line
			}
			grids = append(grids, text)
		}
		want[bad] = "error"
		if text := strings.Join(grids, layout.grid); !slices.Equal(readAll(text), want) {
			t.Fatalf("%s\nread as %q", text, readAll(text))
		}
	})
}

func TestACellAboveNineIsAnError(t *testing.T) {
	board := sudoku.Board{Grid: sudoku.Grid{1: 10}}
	_, solveErr := sudoku.Solve(t.Context(), board)
	_, countErr := sudoku.Count(t.Context(), board, 2)
	const want = "r1c2 holds 10, which is not a digit from 1 to 9"
	if fmt.Sprint(solveErr) != want || fmt.Sprint(countErr) != want || board.Contradiction().Reason != want || board.Grid.String()[:2] != ".?" {
		t.Errorf("got %v, %v and %v", solveErr, countErr, board.Contradiction())
	}
	for _, digit := range []uint8{10, 16, 17, 255} {
		board.Grid[1] = digit
		for step := range sudoku.Deduce(board, fixpoint.Priority, sudoku.RulesV1()) {
			if step.Board.Outcome() != sudoku.Contradictory {
				t.Errorf("the rules go on with %d", digit)
			}
		}
	}
}

// A program may write a puzzle, and wait for its answer before it writes the next.
func TestABarePuzzleIsReadAtTheEndOfItsLine(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n"} {
		later := strings.NewReader("more")
		for puzzle, err := range sudoku.NewReader(io.MultiReader(strings.NewReader(easy+ending), later)).All() {
			if err != nil || puzzle.Board.Grid.String() != easy || later.Len() == 0 {
				t.Errorf("got %v, %v, with %d bytes unread", puzzle.Board.Grid, err, later.Len())
			}
			break
		}
	}
}
