package sudoku

import (
	"context"
	"sync/atomic"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// A question is one board of a text, with what is asked about it. The runs of both parts build on it.
type question struct {
	*parsed
	puzzle.Settings
	*knowledge
}

// knowledge is what has been worked out of one board. It outlasts the person's own digits and marks.
type knowledge struct {
	start     sudoku.Board
	solutions int // up to 2
	typos     typos

	deduced atomic.Pointer[deduced] // by the last rules that were asked for
}

type deduced struct {
	rules string
	steps []sudoku.Step
}

// lastKnown is of the last board that was asked about. Each move of the person's is a new text, with the same board.
var lastKnown atomic.Pointer[knowledge]

func (p *parsed) ask(ctx context.Context, s puzzle.Settings) (q question, err error) {
	if pick := s.Options.Int(puzzle.PickKey); pick > len(p.boards) {
		return q, puzzle.PastTheEnd(pick, len(p.boards))
	}
	q = question{p, s, lastKnown.Load()}
	if q.knowledge != nil && q.start == p.board(s) {
		return q, nil
	}
	q.knowledge = &knowledge{start: p.board(s)}
	q.solutions, err = sudoku.Count(ctx, q.start, 2)
	if err == nil && q.solutions == 0 {
		q.typos, err = typosIn(ctx, q.start)
	}
	if err == nil {
		lastKnown.Store(q.knowledge)
	}
	return q, err
}

// deduce gives the steps of part 1, from step 0.
func (q question) deduce(ctx context.Context) ([]sudoku.Step, error) {
	if last := q.deduced.Load(); last != nil && last.rules == ruleKey(q.Options) {
		return last.steps, nil
	}
	steps := []sudoku.Step{{Board: q.start}}
	for step := range sudoku.Deduce(q.start, chosenOrder(q.Options), chosenRules(q.Options)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	q.deduced.Store(&deduced{ruleKey(q.Options), steps})
	return steps, nil
}

// lastStep is where some rules end, unless the context ends first.
func lastStep(ctx context.Context, board sudoku.Board, order fixpoint.Order, rules []sudoku.Rule) (last sudoku.Step) {
	for last = range sudoku.Deduce(board, order, rules) {
		if ctx.Err() != nil {
			break
		}
	}
	return last
}

func (p *parsed) Show(ctx context.Context, s puzzle.Settings) (puzzle.Run, error) {
	q, err := p.ask(ctx, s)
	if err != nil {
		return nil, err
	}
	if s.Part == 2 {
		return newSearchRun(ctx, q)
	}
	steps, err := q.deduce(ctx)
	return &ruleRun{question: q, rules: sudoku.Usable(q.start, chosenRules(s.Options)), steps: steps}, err
}
