package sudoku_test

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/sudoku"
)

func TestMain(m *testing.M) { seededtest.Main(m) }

const easy = "3..6..95.72.8....6.5.....4..7..96..3....3..8....1.....2.1.6....8...7..9..4......8"

// damagedBoard has none, one or many solutions: a full grid with cells blanked,
// candidates struck out, and perhaps a digit changed.
func damagedBoard(t *rapid.T) sudoku.Board {
	var board sudoku.Board
	start, _, _ := sudoku.Parse(easy)
	solved, _ := sudoku.Solve(t.Context(), start)
	board.Grid = solved.First
	cell, digit := rapid.IntRange(0, 80), rapid.IntRange(1, 9)
	for _, blank := range rapid.SliceOfNDistinct(cell, 30, 46, rapid.ID).Draw(t, "blanks") {
		board.Grid[blank] = 0
	}
	for range rapid.IntRange(0, 4).Draw(t, "struck") {
		board.Removed[cell.Draw(t, "cell")] |= 1 << (digit.Draw(t, "digit") - 1)
	}
	if rapid.IntRange(0, 4).Draw(t, "change") == 4 {
		board.Grid[cell.Draw(t, "cell")] = uint8(digit.Draw(t, "digit"))
	}
	return board
}

func TestSearchesEqualTheSlowOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := damagedBoard(t)
		want := slowSolutions(board)
		result, _ := sudoku.Solve(t.Context(), board)
		count, _ := sudoku.Count(t.Context(), board, 1<<30)
		if count != len(want) || result.Count != min(count, 2) || count > 0 && result.First != want[0] || count > 1 && !slices.Contains(want[1:], result.Second) {
			t.Fatalf("got %+v and a count of %d; want %d", result, count, len(want))
		}
		var stepped []sudoku.Grid
		for step := range sudoku.Search(board) {
			if step.Outcome == sudoku.Solved {
				stepped = append(stepped, step.Grid)
			}
		}
		slices.SortFunc(stepped, func(a, b sudoku.Grid) int { return slices.Compare(a[:], b[:]) })
		if !slices.Equal(stepped, want) {
			t.Fatalf("the steps found %d solutions, want %d", len(stepped), len(want))
		}
		// The uniqueness rules are on, and must hold back where they would be unsound.
		for step := range sudoku.Deduce(board, fixpoint.Rounds, sudoku.RulesV2()) {
			for i := 0; step.Deduction != nil && i < len(want); i++ {
				checkSound(t, *step.Deduction, want[i])
			}
		}
	})
}

func TestEveryFindingOfEveryRuleIsSound(t *testing.T) {
	fired := map[string]bool{}
	for seed := range uint64(24) {
		grid, _ := sudoku.Generate(t.Context(), seed, sudoku.Expert)
		result, _ := sudoku.Solve(t.Context(), sudoku.Board{Grid: grid})
		for step := range sudoku.Deduce(sudoku.Board{Grid: grid}, fixpoint.Priority, sudoku.DefaultRules()) {
			for _, rule := range sudoku.RulesV2() {
				if step.Pass%6 != 0 && rule.Grade == sudoku.Expert {
					break
				}
				for d := range rule.Find(step.Board) {
					checkSound(t, d, result.First)
					fired[rule.ID] = true
				}
			}
		}
	}
	for _, rule := range sudoku.RulesV2() {
		if !fired[rule.ID] {
			t.Errorf("%s never fired", rule.ID)
		}
	}
}

func TestGeneratedPuzzlesHaveTheirGrade(t *testing.T) {
	for grade := sudoku.Easy; grade <= sudoku.Extreme; grade++ {
		grid, err := sudoku.Generate(t.Context(), 1, grade)
		count, _ := sudoku.Count(t.Context(), sudoku.Board{Grid: grid}, 2)
		if got, _ := sudoku.Rate(sudoku.Board{Grid: grid}); err != nil || got != grade || count != 1 {
			t.Errorf("asked for %v, got %v with %d solutions, %v", grade, got, count, err)
		}
	}
}

// written lays the puzzle out: what goes around the rows, between them and between cells.
func written(open, between, separator, end, blank string) string {
	var rows []string
	for row := range slices.Chunk(strings.Split(easy, ""), 9) {
		rows = append(rows, strings.ReplaceAll(strings.Join(row, separator), ".", blank))
	}
	return open + strings.Join(rows, between) + end
}

func TestFormsOfInput(t *testing.T) {
	var ruled, simple string
	for row := range 9 {
		cells := easy[9*row:]
		if row%3 == 0 {
			ruled, simple = ruled+"+-------+-------+-------+\n", simple+"-----------\n"
		}
		ruled += fmt.Sprintf("| %c %c %c | %c %c %c | %c %c %c |\n", cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6], cells[7], cells[8])
		simple += cells[:3] + "|" + cells[3:6] + "|" + cells[6:9] + "\n"
	}
	for _, text := range []string{
		ruled, simple, written("", "", "", "", "0"), written("", "", "", "\r", "_"), written("", "\r\n", "", "", "*"), written("", "\r", " ", "", "x"),
		written("", "\n", "\t", "", ""), written("", "\n", ",", "", ""), written("Title;;;\n", ";\n", ";", ";\n", ""), written(`"`, "\"\n\"", `","`, `"`, ""),
		written("| ", " |\n| ", " | ", " |", " "), written("", ",", ",", "", "0"), written("", " ", "", "", "."), written("", "\n\n", "", "", "."),
		written("grid = [[", "],\n [", ", ", "]]", "0"), written("[[", "],[", ",", "]]", "None"), written("[\n['", "'],\n['", "','", "']\n]", ""),
		written("int g[9][9] = {{", "}, // row\n{", ",", "}};", "0"), written("rows = [\n\"", "\",\n\"", "", "\"\n]", "."),
		written("#AAuthor\n[Puzzle]\n", "\n", "", "\n[State]\n"+easy, "."), written("Grid 01\n```\n", "\n", "", "\n```\nRated easy", "0"),
		"0001f3 " + easy + "  2.6", "id,puzzle\n7," + easy, "\ufeff" + easy + " # easy",
	} {
		if board, _, err := sudoku.Parse(text); err != nil || board != (sudoku.Board{Grid: board.Grid}) || board.Grid.String() != easy {
			t.Errorf("%q: got %v, %v", text, board.Grid, err)
		}
	}
	board, remarks, err := sudoku.Parse(written(".---.\n| ", " |\n| ", "  ", " |", "1249"))
	if err != nil || board.Grid.String() != easy || board.Candidates()[1].String() != "1" || !strings.Contains(fmt.Sprint(remarks), "pencil marks") {
		t.Errorf("pencil marks: got %v with %v, %v", board.Grid, board.Candidates()[1], err)
	}
}

func TestErrors(t *testing.T) {
	rows := written("", "\n", "", "\n", ".")
	for text, want := range map[string]string{
		"": "1:1: the input is empty", "404 Not Found": `1:1: "404 Not Found" is not a Sudoku`, easy[:80]: "1:81: the puzzle has 80 cells, not 81: it stops before r9c9",
		easy + "1": "1:82: the puzzle has 82 cells", "33" + easy[2:]: "1:2: r1c1 and r1c2 both hold 3 in row 1", easy[:9] + "q" + easy[10:]: "1:10: unknown character 'q'",
		rows[:80]: "8:10: the puzzle has 72 cells, not 81: it stops before r9c1", rows[:12] + rows[13:]: "2:8: row 2 has 8 cells, not 9",
		"Nil" + written("", "\n", ",", "", "")[1:]: "1:1: unknown character 'N'",
		"123456789\n" + rows:                       "10:1: the puzzle has 10 rows", easy + "\n" + easy: "2:1: a second puzzle", strings.Repeat("1", 9000): "1:1: the line is too long",
	} {
		if _, _, err := sudoku.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestAListGoesOnPastBadLines(t *testing.T) {
	rows := written("", "\n", "", "\n", ".")
	var got []string
	text := strings.Join([]string{easy, "oops", easy[1:], strings.Repeat("1", 9000), easy, "Grid 2", rows + rows + "Grid 4", rows[1:] + easy}, "\n")
	for puzzle, err := range sudoku.NewReader(strings.NewReader(text)).All() {
		got = append(got, fmt.Sprint(puzzle.Line, err == nil))
	}
	if want := "[1 true 2 false 3 false 4 false 5 true 7 true 16 true 26 false 35 true]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(":0000:x:+" + easy + ":112::\nGivens: 3\n[\"" + easy + "\"]\nS9B" + strings.Repeat("ep", 81))
	f.Add(`<opensudoku><game data="` + easy + `"/><game data='version: 1&#10;` + strings.Repeat("0|-|1|", 81) + `'/>`)
	f.Add(strings.Repeat(written("", "\n", ",", "\n,,,,,,,,\n", "")+written("---------\n", "\n", "", "\n", "-"), 5))
	f.Add(written("> ,A,B,C,D,E,F,G,H,I\n> 1,", "\n> 1,", ",", "\nI024", ""))
	f.Add("id " + easy)
	f.Add(written("g = [[", "],\n[", ",", "]]", "None"))
	f.Add(written("Title\n", "\r\n", "\t", "", ""))
	f.Add(written("| ", " |\n| ", " ", " |", "1249"))
	f.Fuzz(func(t *testing.T, text string) {
		for puzzle, err := range sudoku.NewReader(strings.NewReader(text)).All() {
			if seededtest.Placed(t, err) {
				continue
			}
			if again, _, err := sudoku.Parse(puzzle.Board.Grid.String()); err != nil || again.Grid != puzzle.Board.Grid {
				t.Fatalf("read as %v, and then %v", puzzle.Board.Grid, err)
			}
		}
	})
}

func TestAnIDThatLooksLikeAColumnIsOnlyAnID(t *testing.T) {
	blank := strings.Repeat(".", 81)
	count := 0
	for _, err := range sudoku.NewReader(strings.NewReader("C1 " + blank + "\nC2 " + blank)).All() {
		if err != nil {
			t.Error(err)
		}
		count++
	}
	if count != 2 {
		t.Errorf("got %d puzzles", count)
	}
}

// Stored links name steps by number, so no finding of these rules, and no sentence, may change.
func TestTheVersionsOfTheRulesAreFixed(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, puzzle := range []string{
		"8..7.9........341..37.......1.....29..46.....2...5...47......3.925.1.........4...",
		".....13......5..4.1.3...96.62.4..8...8.73.....9......1..86..........5.76.........",
		"3..97.46.2.4.3.7...9..4......17.......8.14..3.....6....1.....47..............39.2",
		"1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
	} {
		board, _, _ := sudoku.Parse(puzzle)
		for _, rules := range [][]sudoku.Rule{sudoku.RulesV1(), sudoku.RulesV2()} {
			for step := range sudoku.Deduce(board, fixpoint.Rounds, rules) {
				sum.Write(fmt.Append(nil, step.Pass, step.Runs, step.Deduction))
			}
		}
	}
	if got := sum.Sum32(); got != 0x4bb1405 {
		t.Errorf("the deductions sum to %#x", got)
	}
}
