// Package splitter shows beams falling through a grid of splitters, and why a
// cache beats plain recursion.
package splitter

import (
	"context"
	"strings"
	"unicode"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/splitter"
)

// Puzzle is the splitters' declaration.
var Puzzle = &puzzle.Puzzle{
	ID: "splitter",
	About: puzzle.About{
		Name:         "Splitters",
		Idea:         "why a cache wins",
		Statement:    "A beam falls from S, and forks to both sides at each splitter (^ or ▲).",
		InputHelp:    "Rows of . and ^ with one S.",
		Origin:       puzzle.Origin{Name: "Advent of Code 2025, day 7", Address: "https://adventofcode.com/2025/day/7"},
		ShareWarning: "Advent of Code asks that its inputs not be republished.",
	},
	Parts: []puzzle.Part{
		{Title: "Splitters hit", Question: "How many splitters are hit? Beams in one cell merge."},
		{
			Title:    "Paths",
			Question: "By how many different paths can it reach the last row, or leave by a side?",
			Methods: []puzzle.Choice{
				{ID: "sweep", Label: "Row by row"},
				{ID: "naive", Label: "Recursion"},
				{ID: "memo", Label: "Recursion with memoisation"},
			},
		},
	},
	Inputs: puzzle.Inputs{
		Examples: []puzzle.Example{
			{ID: "fir", Label: "A fir tree", Text: `..........S..........
.....................
..........^..........
.....................
.........^.^.........
.....................
........^.^.^........
.....................
.......^...^.^.......
.....................
......^.^.^...^......
.....................
.....^.^.....^.^.....
.....................
....^.^.....^...^....
.....................
...^.^...^...^.^.^...
.....................
`},
			{ID: "tiny", Label: "Three splitters", Text: "...S...\n...^...\n..^.^..\n.......\n"},
			{ID: "pascal", Label: "Pascal's triangle", Text: `......S......
......^......
.....^.^.....
....^.^.^....
...^.^.^.^...
..^.^.^.^.^..
.^.^.^.^.^.^.
.............
`},
			{
				ID:    "edges",
				Label: "Side exits and neighbours",
				Text:  ".S.....\n.^.....\n^.^....\n.^^^...\n^..^^..\n..^..^.\n....^.^\n.......\n",
			},
			{ID: "deep", Label: "Deep enough for a race", Text: triangle(35)},
		},
		Parse: func(_ context.Context, text string) (puzzle.Input, error) {
			grid, remarks, err := splitter.Parse(text)
			return &parsed{grid: grid, text: text, remarks: remarks}, err
		},
		Recognise: recognise,
		Explains:  func(line puzzle.Mix) bool { return 2*line.Count(`.^\|…Ss`) > line.Letters+line.Digits },
		Generate: func(_ context.Context, seed uint64, options puzzle.Values) (string, error) {
			grid, err := splitter.Generate(seed, options.Int("grid-rows"), options.Int("grid-columns"))
			if err != nil {
				return "", err
			}
			return grid.String(), nil
		},
	},
	Controls: puzzle.Controls{
		OffersMine: true,
		Options: []puzzle.Option{
			{
				Key:        "picture",
				Label:      "Picture",
				Parts:      []int{2},
				Default:    "grid",
				Choices:    pictures,
				Effect:     puzzle.OnLook,
				Lifetime:   puzzle.WithPuzzle,
				OwnControl: true,
			},
			puzzle.CountFrom,
			{
				Key: "rows", Label: "Keep only the first rows", Parts: []int{2},
				Kind: puzzle.Number, Min: 1, Max: splitter.MaxSide,
				Lifetime: puzzle.WithInput,
			},
			{
				Key: "grid-rows", Label: "Rows",
				Kind: puzzle.Number, Min: 1, Max: splitter.MaxSide, Default: "142",
				Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
			},
			{
				Key: "grid-columns", Label: "Columns",
				Kind: puzzle.Number, Min: 1, Max: splitter.MaxSide, Default: "141",
				Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
			},
		},
		Panels: []puzzle.Panel{
			{
				ID: "compare", Title: "Recursion, without and with memoisation", Tab: "Compare", Parts: []int{2},
				Demo: &puzzle.Button{Example: "deep", Set: map[string]string{"method": "memo", "picture": "both"}},
			},
			{ID: "race", Title: "The race", Within: "compare", Parts: []int{2}, Live: true, Recordable: true},
			{ID: "chart", Title: "Calls against rows", Within: "compare", Parts: []int{2}, Options: []string{"rows"}, Recordable: true},
		},
		Tools: []puzzle.Tool{
			{ID: "splitters", Label: "Draw splitters", Short: "Draw"},
			{ID: "start", Label: "Move S", Short: "Move S"},
		},
		Aside: aside,
	},
	Checks: puzzle.Checks{
		Mistakes: mistakes,
		Trials: puzzle.Trials{
			Inputs:     trialGrids,
			RealSize:   realSizeGrids,
			Steep:      steepGrids,
			Quantities: kit.Asking(quantities),
			Smaller:    kit.Smaller(smallerGrids),
			Plain:      kit.Asking(plainGrid),
			Quoted:     quotedGrid,
		},
		TraceForms: []string{
			"a running total for each row: row 4: 3",
			"a count for each column of each row: [0, 1, 0, 2, 0, 1, 0]",
			"columns with their counts: {1: 1, 3: 2, 5: 1}",
			"the columns that have a beam, for each row: {1, 3, 5}",
			"a cache's entries, in any order: (2, 3) = 4",
		},
	},
}

// triangle has a splitter wherever a beam can come.
func triangle(rows int) string {
	text := strings.Repeat(".", rows) + "S" + strings.Repeat(".", rows) + "\n"
	for row := 1; row < rows; row++ {
		margin := strings.Repeat(".", rows-row+1)
		text += margin + strings.Repeat("^.", row-1) + "^" + margin + "\n"
	}
	return text
}

func aside(s puzzle.Settings) puzzle.Aside {
	aside := puzzle.Aside{Options: []string{puzzle.CountFrom.Key}}
	switch s.Method {
	case "memo":
		aside.Options = append(aside.Options, "picture")
		aside.Note = "The lines with a + are all that memoisation adds."
	case "naive":
		aside.Options = append(aside.Options, "picture")
		aside.Offer = &puzzle.Button{Label: "Add memoisation", Set: map[string]string{"method": "memo"}}
	}
	return aside
}

func recognise(head string) puzzle.Certainty {
	if _, _, err := splitter.Parse(head); err == nil {
		return puzzle.Reads
	}
	certainty := puzzle.Unlike
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"',[]<>`, r) }
	for line := range strings.FieldsFuncSeq(head, isGap) {
		if strings.Trim(line, `.^\|…Ss`) != "" {
			continue
		}
		if strings.Contains(line, "^") ||
			strings.ContainsAny(line, `Ss\`) && (len(line) > 1 || strings.TrimSpace(head) == line) {
			return puzzle.Sure
		}
		if line != "|" {
			certainty = puzzle.Maybe
		}
	}
	return certainty
}
