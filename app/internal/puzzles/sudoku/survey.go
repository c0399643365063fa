package sudoku

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/sudoku"
)

// A survey is how far a list has been solved. It is kept with the list, so it outlasts a change of puzzle.
type survey struct {
	done    int
	unusual map[string][]int // indices, by outcome
}

var unusualOutcomes = []struct{ outcome, button string }{
	{stuck, "Next stuck"}, {unsolved, "Next unsolvable"}, {several, "Next ambiguous"},
}

func (q question) survey() *survey {
	key := "search"
	if q.Part == 1 {
		key = ruleKey(q.Options)
	}
	if q.surveys == nil {
		q.surveys = map[string]*survey{}
	}
	if q.surveys[key] == nil {
		q.surveys[key] = &survey{unusual: map[string][]int{}}
	}
	return q.surveys[key]
}

// solveAll solves the rest of the list, or else all of it again.
func (q question) solveAll(ctx context.Context, report func(puzzle.Sheet)) error {
	s, reported := q.survey(), time.Now()
	if s.done == len(q.boards) {
		*s = survey{unusual: map[string][]int{}}
	}
	for s.done < len(q.boards) {
		outcome, err := q.outcomeOf(ctx, q.boards[s.done].board())
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if outcome != usual {
			s.unusual[outcome] = append(s.unusual[outcome], s.done)
		}
		s.done++
		if s.done == len(q.boards) || time.Since(reported) > 100*time.Millisecond {
			report(q.counts(s))
			reported = time.Now()
		}
	}
	return nil
}

// outcomeOf also says why the rules are stuck.
func (q question) outcomeOf(ctx context.Context, board sudoku.Board) (string, error) {
	_, outcome, err := listed(board).outcome(ctx, q.Settings)
	if outcome != stuck || err != nil {
		return outcome, err
	}
	count, err := sudoku.Count(ctx, board, 2)
	return [...]string{unsolved, stuck, several}[count], err
}

func (q question) counts(s *survey) puzzle.Sheet {
	solved := s.done
	var rows [][]string
	for _, kind := range unusualOutcomes {
		if kind.outcome != stuck || q.Part == 1 {
			solved -= len(s.unusual[kind.outcome])
			rows = append(rows, []string{kind.outcome, words.Int(len(s.unusual[kind.outcome]))})
		}
	}
	rows = slices.Insert(rows, 0, []string{"solved", words.Int(solved)})
	if q.badLines > 0 {
		rows = append(rows, []string{"bad line", words.Int(q.badLines)})
	}
	return puzzle.Sheet{
		Table:  &puzzle.Table{Head: []string{"Outcome", "Puzzles"}, Rows: rows},
		Meters: []puzzle.Meter{{Label: words.Int(s.done) + " done", Share: float64(s.done) / float64(len(q.boards))}},
	}
}

func (q question) listSheet(badLine puzzle.Draft) (sheet puzzle.Sheet) {
	picked, s := q.picked(q.Options), q.survey()
	if s.done > 0 {
		sheet = q.counts(s)
	}
	pick := func(label string, index int) puzzle.Button {
		return puzzle.Button{
			Label: label,
			Set:   map[string]string{puzzle.PickKey: strconv.Itoa((index+len(q.boards))%len(q.boards) + 1)},
		}
	}
	var jumps []puzzle.Button
	for _, kind := range unusualOutcomes {
		if indices := s.unusual[kind.outcome]; indices != nil {
			next, _ := slices.BinarySearch(indices, picked+1)
			jumps = append(jumps, pick(kind.button, indices[next%len(indices)]))
		}
	}
	if q.faults != nil {
		jumps = append(jumps, badLine.To("Next bad line", strconv.Itoa(badLine.Number(0)%len(q.faults)+1)))
	}
	alone := puzzle.Button{Label: "Open it by itself", Input: written(q.start)}
	sheet.Buttons = [][]puzzle.Button{{pick("Previous puzzle", picked-1), pick("Next puzzle", picked+1), alone}}
	if jumps != nil {
		sheet.Buttons = append(sheet.Buttons, jumps)
	}
	sheet.Limits = map[string]int{puzzle.PickKey: len(q.boards)}
	sheet.Live = q.solveAll
	sheet.Prompt = q.tally(s)
	sheet.Notes = []string{q.aboutList(picked)}
	q.showFault(&sheet, badLine.Number(0))
	return sheet
}

// tally is the counts in a sentence, for a screen on which their table is out of sight.
func (q question) tally(s *survey) string {
	if s.done == 0 {
		return "Start solves them all, and finds any that are stuck, unsolvable or ambiguous."
	}
	var counts []string
	for _, row := range q.counts(s).Table.Rows {
		if row[1] != "0" {
			counts = append(counts, row[0]+": "+row[1])
		}
	}
	return words.Sentence(strings.Join(counts, "; "))
}

func (q question) aboutList(picked int) string {
	fewest, most := 81, 0
	for i := range q.boards {
		givens := q.boards[i].grid.Filled()
		fewest = min(fewest, givens)
		most = max(most, givens)
	}
	return fmt.Sprintf("%s, with %d to %d givens. Puzzle %s is on line %s.",
		words.Count(len(q.boards), "puzzle"), fewest, most, words.Int(picked+1), words.Int(int(q.boards[picked].line)))
}

// showFault counts from 1.
func (q question) showFault(sheet *puzzle.Sheet, number int) {
	if number < 1 || number > len(q.faults) {
		return
	}
	if fault, isPlaced := errors.AsType[*input.Error](q.faults[number-1]); isPlaced {
		line := words.Int(fault.Line)
		sheet.Buttons[1] = append(sheet.Buttons[1], puzzle.Button{Label: "Go to line " + line, Line: fault.Line})
		sheet.Prompt = words.Sentence("line " + line + ": " + fault.Message)
	}
}
