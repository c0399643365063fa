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

func (r boardRun) survey() *survey {
	key := "search"
	if r.settings.Part == 1 {
		key = ruleKey(r.settings.Options)
	}
	if r.surveys == nil {
		r.surveys = map[string]*survey{}
	}
	if r.surveys[key] == nil {
		r.surveys[key] = &survey{unusual: map[string][]int{}}
	}
	return r.surveys[key]
}

// solveAll solves the rest of the list, or else all of it again.
func (r boardRun) solveAll(ctx context.Context, report func(puzzle.Sheet)) error {
	s, reported := r.survey(), time.Now()
	if s.done == len(r.boards) {
		*s = survey{unusual: map[string][]int{}}
	}
	for s.done < len(r.boards) {
		outcome, err := r.outcomeOf(ctx, r.boards[s.done].board())
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if outcome != usual {
			s.unusual[outcome] = append(s.unusual[outcome], s.done)
		}
		s.done++
		if s.done == len(r.boards) || time.Since(reported) > 100*time.Millisecond {
			report(r.counts(s))
			reported = time.Now()
		}
	}
	return nil
}

// outcomeOf also says why the rules are stuck.
func (r boardRun) outcomeOf(ctx context.Context, board sudoku.Board) (string, error) {
	_, outcome, err := listed(board).outcome(ctx, r.settings)
	if outcome != stuck || err != nil {
		return outcome, err
	}
	count, err := sudoku.Count(ctx, board, 2)
	return [...]string{unsolved, stuck, several}[count], err
}

func (r boardRun) counts(s *survey) puzzle.Sheet {
	solved := s.done
	var rows [][]string
	for _, kind := range unusualOutcomes {
		if kind.outcome != stuck || r.settings.Part == 1 {
			solved -= len(s.unusual[kind.outcome])
			rows = append(rows, []string{kind.outcome, words.Int(len(s.unusual[kind.outcome]))})
		}
	}
	rows = slices.Insert(rows, 0, []string{"solved", words.Int(solved)})
	if r.badLines > 0 {
		rows = append(rows, []string{"bad line", words.Int(r.badLines)})
	}
	return puzzle.Sheet{
		Table:  &puzzle.Table{Head: []string{"Outcome", "Puzzles"}, Rows: rows},
		Meters: []puzzle.Meter{{Label: words.Int(s.done) + " done", Share: float64(s.done) / float64(len(r.boards))}},
	}
}

func (r boardRun) listSheet(badLine puzzle.Draft) (sheet puzzle.Sheet) {
	picked, s := r.picked(r.settings.Options), r.survey()
	if s.done > 0 {
		sheet = r.counts(s)
	}
	pick := func(label string, index int) puzzle.Button {
		return puzzle.Button{
			Label: label,
			Set:   map[string]string{puzzle.PickKey: strconv.Itoa((index+len(r.boards))%len(r.boards) + 1)},
		}
	}
	var jumps []puzzle.Button
	for _, kind := range unusualOutcomes {
		if indices := s.unusual[kind.outcome]; indices != nil {
			next, _ := slices.BinarySearch(indices, picked+1)
			jumps = append(jumps, pick(kind.button, indices[next%len(indices)]))
		}
	}
	if r.faults != nil {
		jumps = append(jumps, badLine.To("Next bad line", strconv.Itoa(badLine.Number(0)%len(r.faults)+1)))
	}
	alone := puzzle.Button{Label: "Open it by itself", Input: written(r.start)}
	sheet.Buttons = [][]puzzle.Button{{pick("Previous puzzle", picked-1), pick("Next puzzle", picked+1), alone}}
	if jumps != nil {
		sheet.Buttons = append(sheet.Buttons, jumps)
	}
	sheet.Limits = map[string]int{puzzle.PickKey: len(r.boards)}
	sheet.Live = r.solveAll
	sheet.Prompt = r.tally(s)
	sheet.Notes = []string{r.aboutList(picked)}
	r.showFault(&sheet, badLine.Number(0))
	return sheet
}

// tally is the counts in a sentence, for a screen on which their table is out of sight.
func (r boardRun) tally(s *survey) string {
	if s.done == 0 {
		return "Start solves them all, and finds any that are stuck, unsolvable or ambiguous."
	}
	var counts []string
	for _, row := range r.counts(s).Table.Rows {
		if row[1] != "0" {
			counts = append(counts, row[0]+": "+row[1])
		}
	}
	return words.Sentence(strings.Join(counts, "; "))
}

func (r boardRun) aboutList(picked int) string {
	fewest, most := 81, 0
	for i := range r.boards {
		givens := r.boards[i].grid.Filled()
		fewest = min(fewest, givens)
		most = max(most, givens)
	}
	return fmt.Sprintf("%s, with %d to %d givens. Puzzle %s is on line %s.",
		words.Count(len(r.boards), "puzzle"), fewest, most, words.Int(picked+1), words.Int(int(r.boards[picked].line)))
}

// showFault counts from 1.
func (r boardRun) showFault(sheet *puzzle.Sheet, number int) {
	if number < 1 || number > len(r.faults) {
		return
	}
	if fault, isPlaced := errors.AsType[*input.Error](r.faults[number-1]); isPlaced {
		line := words.Int(fault.Line)
		sheet.Buttons[1] = append(sheet.Buttons[1], puzzle.Button{Label: "Go to line " + line, Line: fault.Line})
		sheet.Prompt = words.Sentence("line " + line + ": " + fault.Message)
	}
}
