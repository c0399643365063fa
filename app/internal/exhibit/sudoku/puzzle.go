package sudoku

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// puzzles is a text's boards. Most texts have one.
type puzzles struct {
	boards   []entry
	faults   []error // the first few
	badLines int
	remarks  []string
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

func parse(ctx context.Context, text string) (exhibit.Input, error) {
	const mostFaults, hopeless = 3, 1000
	p, reader := &puzzles{}, sudoku.NewReader(strings.NewReader(text))
	for puzzle, err := range reader.All() {
		if err == nil {
			e := entry{grid: puzzle.Board.Grid, line: int32(puzzle.Line)}
			if puzzle.Board.Removed != [81]sudoku.Digits{} {
				e.removed = new(puzzle.Board.Removed)
			}
			p.boards = append(p.boards, e)
		} else if p.badLines++; len(p.faults) < mostFaults {
			p.faults = append(p.faults, err)
		}
		if (len(p.boards)+p.badLines)%256 == 0 && ctx.Err() != nil {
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
	return p, nil
}

func (p *puzzles) Count() int { return len(p.boards) }

func (p *puzzles) isList() bool { return len(p.boards)+p.badLines > 1 }

func (p *puzzles) Summary() (string, []string) {
	if !p.isList() {
		return words.Count(p.boards[0].grid.Filled(), "given"), p.remarks
	}
	read, remarks := "a list of "+words.Count(len(p.boards), "puzzle"), slices.Clone(p.remarks)
	if p.badLines > 0 {
		read += ", and " + words.Count(p.badLines, "bad line")
	}
	for _, fault := range p.faults {
		remarks = append(remarks, "skipped line "+fault.Error())
	}
	return read, remarks
}

// picked is the index of the board asked about; a pick past the end means the last.
func (p *puzzles) picked(options exhibit.Values) int {
	return min(max(options.Int(exhibit.PickKey), 1), len(p.boards)) - 1
}

func (p *puzzles) board(s exhibit.Settings) sudoku.Board {
	return p.boards[p.picked(s.Options)].board()
}

func chosenRules(options exhibit.Values) []sudoku.Rule {
	off, rules := options.List("off"), sudoku.RulesV1()
	if options["rules"] == "three" {
		rules = rules[:listedRules]
	}
	return slices.DeleteFunc(rules, func(r sudoku.Rule) bool {
		return slices.Contains(off, r.ID) || r.NeedsUnique && !options.On("unique")
	})
}

func chosenOrder(options exhibit.Values) fixpoint.Order {
	if options["order"] == "rounds" {
		return fixpoint.Rounds
	}
	return fixpoint.Priority
}

func deduce(ctx context.Context, board sudoku.Board, order fixpoint.Order, rules []sudoku.Rule) (steps []sudoku.Step, err error) {
	for step := range sudoku.Deduce(board, order, rules) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (p *puzzles) Solve(ctx context.Context, s exhibit.Settings) (answer exhibit.Answer, err error) {
	if s.Part == 1 {
		answer, err = byRules(ctx, p.board(s), s.Options)
	} else {
		answer, err = bySearch(ctx, p.board(s), s.Options.Int("cap"))
	}
	answer.Board = inBoxes(answer.Text)
	if picked := s.Options.Int(exhibit.PickKey); picked > len(p.boards) {
		answer.Notes = append(answer.Notes, fmt.Sprintf("There is no puzzle %s, so the last one is shown.", words.Int(picked)))
	}
	if p.isList() {
		answer.Notes = append(answer.Notes, fmt.Sprintf("This is puzzle %s of %s.", words.Int(p.picked(s.Options)+1), words.Int(len(p.boards))))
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

func byRules(ctx context.Context, board sudoku.Board, options exhibit.Values) (exhibit.Answer, error) {
	rules := chosenRules(options)
	steps, err := deduce(ctx, board, chosenOrder(options), rules)
	if err != nil {
		return exhibit.Answer{}, err
	}
	end := steps[len(steps)-1].Board
	answer := exhibit.Answer{Text: end.Grid.String(), Brief: "Solved", Notes: []string{outcome(&end)}}
	hardest := -1
	for _, step := range steps[:len(steps)-1] {
		hardest = max(hardest, ruleIndex(rules, step.Deduction.Rule))
	}
	switch {
	case end.Outcome() == sudoku.Contradictory:
		answer.Text = ""
		answer.Brief = "No solution"
	case end.Outcome() == sudoku.Stuck:
		answer.Brief = fmt.Sprintf("Stuck, %d open", 81-end.Grid.Filled())
		answer.Offer = &exhibit.Button{Label: "Finish by search", Set: map[string]string{"part": "2"}}
	case hardest >= 0 && chosenOrder(options) == fixpoint.Priority:
		answer.Notes = append(answer.Notes, fmt.Sprintf("Grade: %v. Hardest rule needed: %s.", rules[hardest].Grade, rules[hardest].Name))
	}
	if len(sudoku.Usable(board, rules)) < len(rules) {
		answer.Notes = append(answer.Notes, "The rules that need one solution did not run, since this puzzle does not have just one.")
	}
	return answer, nil
}

func ruleIndex(rules []sudoku.Rule, id string) int {
	return slices.IndexFunc(rules, func(r sudoku.Rule) bool { return r.ID == id })
}

func outcome(board *sudoku.Board) string {
	if contradiction := board.Contradiction(); contradiction != nil {
		return "A contradiction: " + contradiction.Reason + ", so the puzzle has no solution."
	}
	if board.Grid.Filled() == 81 {
		return "Solved with no guessing."
	}
	return fmt.Sprintf("Stuck, with %s and %s left.", words.Count(81-board.Grid.Filled(), "open cell"), words.Count(candidatesIn(*board), "candidate"))
}

func bySearch(ctx context.Context, board sudoku.Board, limit int) (exhibit.Answer, error) {
	result, err := sudoku.Solve(ctx, board)
	switch {
	case err != nil:
		return exhibit.Answer{}, err
	case result.Count == 0:
		return exhibit.Answer{Brief: "No solution", Notes: []string{"The puzzle has no solution."}}, nil
	case result.Count == 1:
		return exhibit.Answer{Text: result.First.String(), Brief: "One solution", Notes: []string{"This is the only solution."}}, nil
	}
	count, err := sudoku.Count(ctx, board, limit)
	how := "exactly "
	if count == limit {
		how = "at least "
	}
	return exhibit.Answer{Text: result.First.String(), Brief: "Many solutions", Notes: []string{
		"There are more solutions: " + how + words.Int(count) + " in all. This is the first in dictionary order.", "Another is " + result.Second.String() + ".",
	}}, err
}

func (p *puzzles) Show(ctx context.Context, s exhibit.Settings) (exhibit.Run, error) {
	base := boardRun{p, s, p.board(s)}
	if s.Part == 2 {
		return newSearchRun(ctx, base)
	}
	rules := sudoku.Usable(base.start, chosenRules(s.Options))
	steps, err := deduce(ctx, base.start, chosenOrder(s.Options), rules)
	return &ruleRun{boardRun: base, rules: rules, steps: append([]sudoku.Step{{Board: base.start}}, steps...)}, err
}

// Edit writes or erases one digit. It refuses a clash, which would leave no board to mend it on.
func (p *puzzles) Edit(gesture exhibit.Gesture, _ exhibit.Settings) (string, error) {
	if p.isList() {
		return "", errors.New("a list cannot be typed on; paste one puzzle by itself")
	}
	var cell sudoku.Cell
	found := false
	if len(gesture.Spots) > 0 {
		cell, found = cellAt(gesture.Spots[0])
	}
	if !found {
		return "", errors.New("pick a cell first")
	}
	board := p.boards[0].board()
	board.Grid[cell], board.Removed[cell] = uint8(slices.Index(strings.Split("123456789", ""), gesture.Key)+1), 0
	if earlier, later, house, clash := board.Grid.Clash(); clash {
		return "", fmt.Errorf("%v already has its %s, in %v", house, gesture.Key, earlier+later-cell)
	}
	if board.Removed == [81]sudoku.Digits{} {
		return inRows(board.Grid.String()), nil
	}
	var text strings.Builder
	for cell, digit := range board.Grid {
		marks := (^board.Removed[cell]).String()
		if digit != 0 {
			marks = fmt.Sprint(digit)
		}
		if cell%9 == 8 {
			text.WriteString(marks + "\n")
		} else {
			fmt.Fprintf(&text, "%-10s", marks)
		}
	}
	return text.String(), nil
}
