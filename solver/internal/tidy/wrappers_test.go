package tidy_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/spiral"
	"example.com/workings/solver/splitter"
	"example.com/workings/solver/sudoku"
	"example.com/workings/solver/whodunit"
)

func TestMain(m *testing.M) { seededtest.Main(m) }

// A puzzle makes clean inputs, and says what it reads in a text.
type puzzle struct {
	clean func(*rapid.T) string
	read  func(text string) (string, error)
	blank string // of a grid
}

var puzzles = map[string]puzzle{
	"spiral": {
		clean: func(t *rapid.T) string { return rapid.StringMatching(`[1-9][0-9]{0,12}`).Draw(t, "number") },
		read: func(text string) (string, error) {
			n, _, err := spiral.Parse(text)
			return n.String(), err
		},
	},
	"splitter": {
		clean: func(t *rapid.T) string {
			rows, columns := rapid.IntRange(2, 12).Draw(t, "rows"), rapid.IntRange(3, 30).Draw(t, "columns")
			start := splitter.Cell{Column: rapid.IntRange(0, columns-1).Draw(t, "start")}
			grid, _ := splitter.New(rows, columns, start, func(c splitter.Cell) bool { return c.Row > 0 && rapid.IntRange(0, 3).Draw(t, "cell") == 3 })
			return grid.String()
		},
		read: func(text string) (string, error) {
			grid, _, err := splitter.Parse(text)
			if err != nil {
				return "", err
			}
			return grid.String(), nil
		},
		blank: ".",
	},
	"sudoku": {
		clean: randomSudoku,
		read: func(text string) (string, error) {
			board, _, err := sudoku.Parse(text)
			return fmt.Sprint(board.Grid, board.Removed), err
		},
		blank: "0",
	},
	"whodunit": {
		clean: func(t *rapid.T) string {
			log, _, _ := whodunit.Simulate(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(3, 6).Draw(t, "players"), rapid.IntRange(0, 12).Draw(t, "turns"))
			return log
		},
		read: func(text string) (string, error) {
			game, _, err := whodunit.Parse(text)
			if err != nil {
				return "", err
			}
			for i := range game.Events {
				game.Events[i].Line = 0
			}
			again, _, err := whodunit.Parse(game.Log())
			if err != nil || len(again.Events) != len(game.Events) {
				return "", fmt.Errorf("what was read does not read alike: %w", err)
			}
			return fmt.Sprint(game.Cards, game.Categories, game.Holders, game.Me, game.Events, strings.Fields(strings.ReplaceAll(game.Log(), "- ", ""))), nil
		},
	},
}

// randomSudoku has a given in each of its outer rows and columns, without which a table's borders are ambiguous.
func randomSudoku(t *rapid.T) string {
	const solved = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	digits := rapid.Permutation([]byte("123456789")).Draw(t, "digits")
	var text []byte
	for cell := range 81 {
		given := byte('0')
		if cell == 0 || cell == 80 || rapid.IntRange(0, 2).Draw(t, "given") == 2 {
			given = digits[solved[cell]-'1']
		}
		text = append(text, given)
		if cell%9 == 8 {
			text = append(text, '\n')
		}
	}
	return string(text)
}

type wrapper func(lines []string) []string

func each(format func(i int, line string) string) wrapper {
	return func(lines []string) (wrapped []string) {
		for i, line := range lines {
			wrapped = append(wrapped, format(i, line))
		}
		return wrapped
	}
}

func prefixed(prefix string) wrapper {
	return each(func(_ int, line string) string { return prefix + line })
}

func numbered(format string) wrapper {
	return each(func(i int, line string) string { return fmt.Sprintf(format, i+1) + line })
}

func joined(before, between, after string) wrapper {
	return func(lines []string) []string { return strings.Split(before+strings.Join(lines, between)+after, "\n") }
}

func marshalled(value any, indent string) []string {
	text, _ := json.Marshal(value)
	if indent != "" {
		text, _ = json.MarshalIndent(value, "", indent)
	}
	return strings.Split(string(text), "\n")
}

func asIs(lines []string) []string { return lines }

// literals suit every puzzle.
var literals = map[string]wrapper{
	"none":           asIs,
	"JSON string":    func(lines []string) []string { return marshalled(strings.Join(lines, "\n")+"\n", "") },
	"JSON list":      func(lines []string) []string { return marshalled(lines, "") },
	"JSON indented":  func(lines []string) []string { return marshalled(lines, "  ") },
	"JSON object":    func(lines []string) []string { return marshalled(map[string]any{"input": lines}, "") },
	"Python list":    joined("rows = ['", "', '", "']"),
	"Python rows":    joined("rows = [\n    \"", "\",\n    \"", "\",\n]"),
	"Python string":  joined("text = \"\"\"\\\n", "\n", "\n\"\"\""),
	"Python compact": joined(`text = """`, "\n", `"""`),
	"quoted lines":   joined(`"`, "\"\n\"", `"`),
	"label":          joined("Input: ", "\n", ""),
}

// cells joins each row's cells.
func cells(before, between, after string) wrapper {
	return each(func(_ int, row string) string { return before + strings.Join(strings.Split(row, ""), between) + after })
}

func chain(wrappers ...wrapper) wrapper {
	return func(lines []string) []string {
		for _, wrap := range wrappers {
			lines = wrap(lines)
		}
		return lines
	}
}

// A sheet is a grid as a table.
type sheet struct {
	delimiter                             string
	rowLabels, columnLabels, border, bare bool
}

func (s sheet) wrap(rows []string, blank string) (lines []string) {
	width := len(rows[0])
	add := func(label string, fields []string) {
		if s.rowLabels {
			fields = append([]string{label}, fields...)
		}
		if s.border {
			fields = append(append([]string{""}, fields...), "")
		}
		line := strings.Join(fields, s.delimiter)
		if s.delimiter == " | " {
			line = "| " + line + " |"
		}
		lines = append(lines, line)
	}
	if s.border {
		add("", make([]string, width))
	}
	if s.columnLabels {
		add("", strings.Fields("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z AA AB AC AD")[:width])
	}
	if s.delimiter == " | " && lines != nil {
		lines = append(lines, strings.Repeat("|---", strings.Count(lines[0], "|")-1)+"|")
	}
	for i, row := range rows {
		fields := strings.Split(row, "")
		for j, field := range fields {
			if s.bare && field == blank {
				fields[j] = ""
			}
		}
		add(fmt.Sprint(i+1), fields)
	}
	if s.border {
		add("", make([]string, width))
	}
	return lines
}

func drawSheet(t *rapid.T, p puzzle) wrapper {
	s := sheet{
		delimiter:    rapid.SampledFrom([]string{",", "\t", ";", " | "}).Draw(t, "delimiter"),
		rowLabels:    rapid.Bool().Draw(t, "row labels"),
		columnLabels: rapid.Bool().Draw(t, "column labels"),
		border:       rapid.Bool().Draw(t, "border"),
	}
	// Where any size is allowed, a border of empty cells cannot be told from the grid's own.
	s.bare = (p.blank == "0" || !s.border) && rapid.Bool().Draw(t, "bare")
	return func(rows []string) []string { return s.wrap(rows, p.blank) }
}

var gridLiterals = map[string]wrapper{
	"JSON cells":   chain(cells(`["`, `","`, `"]`), joined("[", ",", "]")),
	"Python cells": chain(cells(`['`, `', '`, `']`), joined("grid = [", ",\n        ", "]")),
	"numpy print":  chain(cells(`['`, `' '`, `']`), joined("[", "\n ", "]")),
	"numpy repr":   chain(cells(`['`, `', '`, `']`), joined("array([", ",\n       ", "], dtype='<U1')")),
	"bare cells":   chain(cells(`[`, `, `, `]`), joined("[", ",\n ", "]")),
	"numpy call":   chain(cells(`[`, `, `, `]`), joined("np.array([", ", ", "])")),
}

var (
	notes = map[string]wrapper{
		"none": asIs, "title": joined("Here is mine:\n", "\n", ""), "note": joined("", "\n", "\n\nThanks for looking!"),
	}
	blocks = map[string]wrapper{
		"none": asIs, "fence": joined("```text\n", "\n", "\n```"),
		"pre":      chain(each(func(_ int, line string) string { return html.EscapeString(line) }), joined("<pre>", "\n", "</pre>")),
		"pre code": joined("<pre><code class=\"x\">\n", "\n", "\n</code></pre>"),
	}
	prefixes = map[string]wrapper{
		"none": asIs, "dash": prefixed("- "), "star": prefixed("* "), "indent": prefixed("    "),
		"list": numbered("%d. "), "cat -n": numbered("%6d\t"), "colon": numbered("%d: "), "editor": numbered("%3d | "),
	}
	quotations = map[string]wrapper{"none": asIs, "once": prefixed("> "), "twice": prefixed("> > "), "tight": prefixed(">>")}
	characters = map[string]wrapper{
		"none":     asIs,
		"wide":     each(func(_ int, line string) string { return strings.Map(widen, line) }),
		"coloured": each(func(_ int, line string) string { return "\x1b[01;32m\x1b[K" + line + "\x1b[0m" }),
	}
)

func widen(r rune) rune {
	if r >= '0' && r <= '9' {
		return r - '0' + '０'
	}
	return r
}

func draw(t *rapid.T, what string, wrappers map[string]wrapper) wrapper {
	return wrappers[rapid.SampledFrom(slices.Sorted(maps.Keys(wrappers))).Draw(t, what)]
}

func drawWrappers(t *rapid.T, p puzzle) wrapper {
	var inner wrapper
	switch form := rapid.IntRange(0, 2).Draw(t, "form"); {
	case p.blank == "" || form == 0:
		inner = draw(t, "literal", literals)
	case form == 1:
		inner = draw(t, "cells", gridLiterals)
	default:
		inner = drawSheet(t, p)
	}
	return chain(inner, draw(t, "prefix", prefixes), draw(t, "block", blocks), draw(t, "note", notes), draw(t, "quotation", quotations), draw(t, "characters", characters))
}

func TestWrappedInputsReadAsCleanOnes(t *testing.T) {
	for name, p := range puzzles {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			clean := strings.TrimSuffix(p.clean(t), "\n")
			want, err := p.read(clean)
			if err != nil {
				t.Fatal(err)
			}
			lines := drawWrappers(t, p)(strings.Split(clean, "\n"))
			text := strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end"))
			if got, err := p.read(text); err != nil || got != want {
				t.Fatalf("%s\nread as\n%s, %v", text, got, err)
			}
		}))
	}
}

// Each text has one fault, at the character §.
func TestErrorsPointIntoTheWrappedText(t *testing.T) {
	rows := strings.Repeat("[0,0,0,0,0,0,0,0,0],", 8)
	for name, texts := range map[string][]string{
		"spiral":   {"> 12§4", "Input: １２§", "\x1b[32m12\x1b[0m§", "n = \"12§\""},
		"splitter": {"> ..S..\n> ..§..\n> .....", `["..S..", "..§..", "....."]`, "1\t..S\n2\t.§.\n3\t...", ",A,B,C\n1,.,S,.\n2,.,§,.\n3,.,.,.", "<pre>..S\n...\n.§.</pre>"},
		"sudoku":   {"> " + strings.Repeat("000000000\n> ", 8) + "0000§0000", "[" + rows + "[0,0,§,0,0,0,0,0,0]]"},
		"whodunit": {"> players: A, B\n> A has §", `["players: A, B", "A has §"]`},
	} {
		for _, text := range texts {
			before, _, _ := strings.Cut(text, "§")
			line, column := strings.Count(before, "\n")+1, utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])+1
			_, err := puzzles[name].read(text)
			if fault, _ := errors.AsType[*input.Error](err); fault == nil || fault.Line != line || fault.Column != column {
				t.Errorf("%q: got %v, want %d:%d", text, err, line, column)
			}
		}
	}
}

func TestWhatIsNoWrapper(t *testing.T) {
	for _, text := range []string{"1:30", "sqrt(16)", "HTTP status: 404",
		"404\nNot Found", "277.000", "1.5", "[3, 4]",
		"277678\nsorry, I meant 277679", "12\nno, 13", "277678\nI meant 2017", "277678\nI meant 277_679", "5\nmillion", "Input: 12\n3", "mine was 277678\n5", "12 (or 13)", `len("1234")`, `"1234".count("1")`,
		"#v=1", "https://example.org/?id=12345", "2^n = 8",
	} {
		if n, _, err := spiral.Parse(text); err == nil {
			t.Errorf("%q is read as %v", text, n)
		}
	}
	for text, want := range map[string]string{
		"**277678**": "[set aside the words", "3) 277678": "[set aside line numbers", "b'277678\\n'": "[set aside the code",
		"277678.0": "[read a fraction", "int('277678')": "[set aside the code", "1:Day 3\n2:277678": "[set aside line numbers",
		"Advent of Code 2017, day 3\n277678": "[set aside line 1", "Saved 2024-03-01 10:30\n277678": "[set aside line 1", "277678 (day 3, part 2)": "[set aside a note",
		"Puzzle 123\n277678": "[set aside line 1", "277678 (3 stars)": "[set aside a note",
	} {
		if n, remarks, err := spiral.Parse(text); n.String() != "277678" || !strings.HasPrefix(fmt.Sprint(remarks), want) {
			t.Errorf("%q: got %v, %q, %v", text, n, remarks, err)
		}
	}
}

func TestASmileyIsNoList(t *testing.T) {
	for _, note := range []string{"it fails :(", "it fails :( please help", "sad =["} {
		if _, _, err := splitter.Parse("..S..\n..^..\n" + note); err != nil {
			t.Errorf("a grid above %q: %v", note, err)
		}
		if _, _, err := spiral.Parse("1024\n" + note); err != nil {
			t.Errorf("a number above %q: %v", note, err)
		}
	}
}

func TestGridsThatOnlyLookWhole(t *testing.T) {
	for _, text := range []string{"[['.' 'S' ... '.']\n ['.' '^' ... '.']]", "array([['S', '.'],\n ...,\n ['^', '.']])"} {
		if _, _, err := splitter.Parse(text); err == nil || !strings.Contains(err.Error(), "cells left out") {
			t.Errorf("%q: got %v", text, err)
		}
	}
	for text, want := range map[string]string{
		"..S....^..":                          "line breaks have been lost",
		`["..S..", "..^..", "`:                "cut short",
		`["..S..", "..^..",`:                  "1:19: the list is never closed",
		"grid = [\n'..S..',\n'..^..'\n":       "3:8: the list is never closed",
		" S\n ^":                              "one column wide",
		"|S|\n|^|":                            "every other column is |",
		"..S..\n..^..\noo^oo":                 "unknown character",
		"reversed(['..S..', '..^..'])":        "",
		"'..S.. ..^..'.split()[::-1]":         "",
		"np.flipud([['S', '.'], ['^', '.']])": "",
	} {
		if _, _, err := splitter.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
	for _, text := range []string{
		"|.|S|.|\n|^|.|.|", "\tS\t\n^\t\t", `"","S",""` + "\n" + `"^","",""`, "'.';'S';'.'\n'^';'.';'.'",
		",0,1,2\n0,.,S,.\n1,^,.,.", `List.of(".S.", "^..")`, ".S.\n^..\nthanks ^_^", "col_1,col_2,col_3\n.,S,.\n^,.,.",
	} {
		if got, err := puzzles["splitter"].read(text); got != ".S.\n^..\n" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestEscapesAreRead(t *testing.T) {
	for text, want := range map[string]string{
		`["players: Zo\u00eb, \ud83d\ude00"]`:               "Zoë 😀",
		`'players: O\'Neil, Al\/Bo\r\n'`:                    "O'Neil Al/Bo",
		`list(lines=["players: Ann, Bo"])`:                  "Ann Bo",
		"<pre>play&#101;rs: Zo&euml;,&nbsp;Al&amp;Bo</pre>": "Zoë Al&Bo",
	} {
		game, _, err := whodunit.Parse(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := game.Holders[0].Name + " " + game.Holders[1].Name; got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func BenchmarkOneLongLineInManyWrappers(b *testing.B) {
	text := "<pre>" + strings.Repeat("> ", 30) + "１[\"" + strings.Repeat("x", 4<<20)
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := spiral.Parse(text); err == nil {
			b.Fatal("it was read")
		}
	}
}
