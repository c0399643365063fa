package sudoku

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/sudoku"
)

// openMoves lists what the rules find on a board, easiest first. It leaves out a
// move that changes nothing more than those before it, as thousands of chains would.
func openMoves(ctx context.Context, board sudoku.Board, rules []sudoku.Rule) (moves []sudoku.Deduction) {
	done := map[sudoku.Candidate]bool{} // none is both placed and removed
	isNew := func(c sudoku.Candidate) bool { return !done[c] }
	for _, rule := range rules {
		for move := range rule.Find(board) {
			if ctx.Err() != nil {
				return nil
			}
			changes := changesOf(move)
			if !slices.ContainsFunc(changes, isNew) {
				continue
			}
			moves = append(moves, move)
			for _, c := range changes {
				done[c] = true
			}
		}
	}
	return moves
}

func effectOf(move sudoku.Deduction) string {
	if move.Place != nil {
		return fmt.Sprintf("%v is %d", move.Place[0].Cell, move.Place[0].Digit)
	}
	var byDigit [10][]sudoku.Cell
	for _, c := range move.Remove {
		byDigit[c.Digit] = append(byDigit[c.Digit], c.Cell)
	}
	var effects []string
	for digit, cells := range byDigit {
		if cells != nil {
			effects = append(effects, fmt.Sprintf("no %d in %s", digit, spoken(cells, "or")))
		}
	}
	return strings.Join(effects, "; ")
}

func (h hint) listMoves(ctx context.Context) help {
	const atOnce = 20
	if h.moves == nil || h.movesFrom != h.from {
		h.moves = openMoves(ctx, h.board().board, h.rules)
		h.movesFrom = h.from
	}
	moves := h.moves
	shown, chosen := max(h.draft.Number(2), atOnce), h.draft.Number(3)
	told := h.remark(words.Count(len(moves), "move") + " can be made now, easiest first. Pick one to see it.")
	told.sheet.Buttons = [][]puzzle.Button{{h.ask("Back to hints")}}
	show := func(shown, chosen int) *puzzle.Button {
		return new(h.ask("", "moves", strconv.Itoa(shown), strconv.Itoa(chosen)))
	}
	for i, move := range moves[:min(shown, len(moves))] {
		rule := h.ruleNamed(move.Rule)
		item := puzzle.Item{Lead: rule.Name + ":", Text: effectOf(move), Press: show(shown, i+1)}
		if i+1 == chosen {
			told.view = h.viewOfMove(told.picture, move)
			item.Press.Pressed = true
			item.Notes = []string{move.Reason}
			item.Buttons = []puzzle.Button{*lessonOn(rule)}
			if h.from == 0 && !h.isList() {
				item.Buttons = append(h.goOn(&move), item.Buttons...)
			}
		}
		told.sheet.Items = append(told.sheet.Items, item)
	}
	if shown < len(moves) {
		rest := "of the other " + words.Int(len(moves)-shown)
		more := puzzle.Item{Lead: "Show more", Text: rest, Press: show(shown+atOnce, chosen)}
		told.sheet.Items = append(told.sheet.Items, more)
	}
	return told
}
