//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
)

// A batch is a run of a list's entries, solved together and printed in its turn.
type batch struct {
	entries []puzzle.Entry
	solved  chan struct{}

	output  []byte
	remarks []error
	status  exit
	err     error
}

const batchSize = 256

// solveList reads, solves and prints at once, with only a few batches in memory.
func (c *console) solveList(ctx context.Context, s *source, asJSON bool) error {
	questions, err := s.questions()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// So little is live that the collector would otherwise run hundreds of times a second.
	defer debug.SetGCPercent(debug.SetGCPercent(500))

	entries, remarks := puzzles.ListReader(s.Puzzle).All(s.whole())
	inOrder := make(chan *batch, 2*runtime.GOMAXPROCS(0))
	go func() {
		defer close(inOrder)
		b := &batch{}
		send := func() bool {
			full := b
			b, full.solved = &batch{entries: make([]puzzle.Entry, 0, batchSize)}, make(chan struct{})
			select {
			case inOrder <- full:
				go full.solve(ctx, s.Puzzle.ID, questions, asJSON)
				return true
			case <-ctx.Done():
				return false
			}
		}
		for entry := range entries {
			b.entries = append(b.entries, entry)
			if len(b.entries) == batchSize && !send() {
				return
			}
		}
		send()
	}()
	err = c.printBatches(ctx, inOrder)
	if _, readToEnd := errors.AsType[exit](err); readToEnd || err == nil {
		for _, remark := range remarks() {
			c.remark("%s: %s", c.source, remark)
		}
	}
	return err
}

func (c *console) printBatches(ctx context.Context, inOrder <-chan *batch) error {
	status, done := exit(0), 0
	for b := range inOrder {
		<-b.solved
		if b.err != nil {
			return b.err
		}
		if isTerminal(c.out) {
			c.status.clear()
		}
		if _, err := c.out.Write(b.output); err != nil {
			return err
		}
		for _, remark := range b.remarks {
			c.complain(remark)
		}
		status, done = max(status, b.status), done+len(b.entries)
		c.status.show(words.Count(done, "puzzle") + " done")
	}
	if ctx.Err() != nil || status == 0 {
		return ctx.Err()
	}
	return status
}

func (b *batch) solve(ctx context.Context, id string, questions []puzzle.Settings, asJSON bool) {
	defer close(b.solved)
	b.output = make([]byte, 0, 84*len(b.entries))
	answers := make([]puzzle.Answer, len(questions))
	for _, entry := range b.entries {
		if entry.Err != nil {
			if _, isBadLine := errors.AsType[*input.Error](entry.Err); !isBadLine {
				b.err = entry.Err
				return
			}
			b.remarks, b.status = append(b.remarks, entry.Err), badInput
		}
		for i := 0; i < len(questions) && entry.Err == nil; i++ {
			answers[i], b.err = entry.Solve(ctx, questions[i])
			if b.err != nil {
				return
			}
			if answers[i].Text == "" {
				b.status = max(b.status, noAnswer)
			}
			for _, note := range answers[i].Notes {
				message := fmt.Sprintf("part %d: %s", questions[i].Part, note)
				b.remarks = append(b.remarks, &input.Error{Line: entry.Line, Column: 1, Message: message})
			}
		}
		if asJSON {
			b.appendJSON(id, entry, questions, answers)
		} else {
			b.appendText(entry, answers)
		}
	}
}

// appendText keeps a line for a bad entry too, so that the output stays in step with the input.
func (b *batch) appendText(entry puzzle.Entry, answers []puzzle.Answer) {
	if entry.Err != nil {
		b.output = append(b.output, "error\n"...)
		return
	}
	for i, answer := range answers {
		if len(answers) > 1 {
			b.output = fmt.Appendf(b.output, "Part %d: ", i+1)
		}
		b.output = append(append(b.output, cmp.Or(answer.Text, "none")...), '\t')
	}
	b.output[len(b.output)-1] = '\n'
}

func (b *batch) appendJSON(id string, entry puzzle.Entry, questions []puzzle.Settings, answers []puzzle.Answer) {
	result := solution{Puzzle: id, Line: entry.Line}
	if entry.Err != nil {
		result.Error, answers = entry.Err.Error(), nil
	}
	for i, answer := range answers {
		result.Parts = append(result.Parts, newPartAnswer(questions[i], answer))
	}
	b.output = append(b.output, jsonLine(result)...)
}
