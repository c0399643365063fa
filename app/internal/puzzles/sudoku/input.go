package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/input"
	"example.com/workings/solver/sudoku"
)

// puzzles is a text's boards. Most texts have one.
type parsed struct {
	boards   []entry
	faults   []error // the first thousand
	badLines int
	remarks  []string
	fault    string // of a text that is open only to be mended

	text    string
	work    work
	surveys map[string]*survey // of a list, by question
}

// An entry is a board, packed so that a long list is not several times its text.
type entry struct {
	grid    sudoku.Grid
	line    int32
	removed *[81]sudoku.Digits
}

func (e entry) board() sudoku.Board {
	board := sudoku.Board{Grid: e.grid}
	if e.removed != nil {
		board.Removed = *e.removed
	}
	return board
}

func parse(ctx context.Context, text string) (puzzle.Input, error) {
	const mostFaults, hopeless = 1000, 1000
	p := &parsed{}
	p.text, p.work = splitWork(text)
	reader := sudoku.NewReader(strings.NewReader(p.text))
	cancelled := kit.Watch(ctx, 256)
	for one, err := range reader.All() {
		if err == nil {
			e := entry{grid: one.Board.Grid, line: int32(one.Line)}
			if one.Board.Removed != [81]sudoku.Digits{} {
				e.removed = new(one.Board.Removed)
			}
			p.boards = append(p.boards, e)
		} else if p.badLines++; len(p.faults) < mostFaults {
			p.faults = append(p.faults, err)
		}
		if cancelled() {
			return nil, ctx.Err()
		}
		if p.boards == nil && p.badLines == hopeless {
			break
		}
	}
	if p.boards == nil {
		return nil, p.faults[0]
	}
	p.remarks = reader.Remarks()
	if p.isList() {
		p.work = work{}
	}
	return p, nil
}

// mend opens an empty text as a blank board, and one with a repeated digit as it is.
func mend(text string, fault error) puzzle.Input {
	p := &parsed{boards: []entry{{line: 1}}}
	p.text, p.work = splitWork(text)
	if strings.TrimSpace(p.text) == "" {
		return p
	}
	grid, err := sudoku.ParseAttempt(p.text)
	placed, isPlaced := errors.AsType[*input.Error](fault)
	if err != nil || !isPlaced {
		return nil
	}
	p.boards[0].grid = grid
	p.boards[0].removed = marksIn(p.text)
	p.fault = words.Sentence(fmt.Sprintf("line %d, column %d: %s", placed.Line, placed.Column, placed.Message))
	return p
}

func (p *parsed) isList() bool { return len(p.boards)+p.badLines > 1 }

func (p *parsed) Summary() puzzle.Summary {
	summary := puzzle.Summary{Remarks: slices.Clone(p.remarks), Count: len(p.boards), HasWork: p.work != work{}}
	if !p.isList() {
		summary.Read = words.Count(p.boards[0].grid.Filled(), "given")
		return summary
	}
	summary.Read = "a list of " + words.Count(len(p.boards), "puzzle")
	if p.badLines > 0 {
		summary.Read += ", and " + words.Count(p.badLines, "bad line")
	}
	for _, fault := range p.faults[:min(len(p.faults), 3)] {
		summary.Remarks = append(summary.Remarks, "skipped line "+fault.Error())
	}
	return summary
}

// Plain keeps a list's good puzzles, which are the ones that a pick counts.
func (p *parsed) Plain() string {
	if !p.isList() && p.boards[0].removed == nil {
		return inRows(p.boards[0].grid.String()) + p.work.lines()
	}
	var text strings.Builder
	for _, e := range p.boards {
		text.WriteString(oneLine(e.board()) + "\n")
	}
	return text.String() + p.work.lines()
}

// picked is the index of the board asked about, once knowledgeOf has found that there is one.
func (p *parsed) picked(options puzzle.Values) int {
	return min(max(options.Int(puzzle.PickKey), 1), len(p.boards)) - 1
}

func (p *parsed) board(s puzzle.Settings) sudoku.Board {
	return p.boards[p.picked(s.Options)].board()
}

func ruleSet(options puzzle.Values) []sudoku.Rule {
	switch options["rules"] {
	case "three":
		return sudoku.RulesV1()[:listedRules]
	case "v2":
		return sudoku.RulesV2()
	}
	return sudoku.RulesV1()
}

func chosenRules(options puzzle.Values) []sudoku.Rule {
	off := options.List("off")
	return slices.DeleteFunc(ruleSet(options), func(r sudoku.Rule) bool {
		return slices.Contains(off, r.ID) || r.NeedsUnique && !options.On("unique")
	})
}

func chosenOrder(options puzzle.Values) fixpoint.Order {
	if options["order"] == "rounds" {
		return fixpoint.Rounds
	}
	return fixpoint.Priority
}

func deduce(
	ctx context.Context,
	board sudoku.Board,
	order fixpoint.Order,
	rules []sudoku.Rule,
) (steps []sudoku.Step, err error) {
	for step := range sudoku.Deduce(board, order, rules) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (p *parsed) Solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	known, err := p.knowledgeOf(ctx, s)
	if err != nil {
		return answer, err
	}
	if s.Part == 1 {
		answer, err = known.byRules(ctx, s.Options)
	} else {
		answer, err = known.bySearch(ctx, s.Options.Int("cap"))
	}
	answer.Board = inBoxes(answer.Text)
	answer.Alert = cmp.Or(p.fault, known.alert())
	if p.fault != "" {
		answer.Notes = []string{p.fault, known.typos.sentence()}
	}
	if p.isList() { // first, since a phone shows one note
		which := fmt.Sprintf("This is puzzle %s of %s", words.Int(p.picked(s.Options)+1), words.Int(len(p.boards)))
		if p.badLines > 0 {
			which += "; " + words.Count(p.badLines, "bad line") + " skipped"
		}
		answer.Notes = append([]string{which + "."}, answer.Notes...)
	}
	return answer, err
}

// inBoxes lays 81 cells out as three rows of three boxes.
func inBoxes(cells string) (board [][]string) {
	for band := range slices.Chunk([]byte(cells), 27) {
		var boxes []string
		for left := 0; left < 9; left += 3 {
			boxes = append(boxes, fmt.Sprintf("%s\n%s\n%s", band[left:][:3], band[left+9:][:3], band[left+18:][:3]))
		}
		board = append(board, boxes)
	}
	return board
}

func (p *parsed) Show(ctx context.Context, s puzzle.Settings) (puzzle.Run, error) {
	known, err := p.knowledgeOf(ctx, s)
	if err != nil {
		return nil, err
	}
	base := boardRun{p, s, known}
	if s.Part == 2 {
		return newSearchRun(ctx, base)
	}
	rules := sudoku.Usable(base.start, chosenRules(s.Options))
	steps, err := known.deduce(ctx, s.Options)
	return &ruleRun{boardRun: base, rules: rules, steps: append([]sudoku.Step{{Board: base.start}}, steps...)}, err
}
