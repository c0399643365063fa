//go:build !js

package cli

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// solution is the JSON that solve prints. Answers are strings, as they pass 2^53.
type solution struct {
	Puzzle  string       `json:"puzzle"`
	Line    int          `json:"line,omitempty"` // in a list
	Read    string       `json:"read,omitempty"`
	Remarks []string     `json:"remarks,omitempty"`
	Error   string       `json:"error,omitempty"` // for a bad line of a list
	Parts   []partAnswer `json:"parts,omitempty"`
}

type partAnswer struct {
	Part   int        `json:"part"`
	Method string     `json:"method,omitempty"`
	Answer *string    `json:"answer"` // null if there is none
	Notes  []string   `json:"notes,omitempty"`
	Table  [][]string `json:"table,omitempty"` // headings first
}

func newPartAnswer(s puzzle.Settings, answer puzzle.Answer) partAnswer {
	part := partAnswer{Part: s.Part, Method: s.Method, Notes: answer.Notes}
	if answer.Text != "" {
		part.Answer = &answer.Text
	}
	if answer.Table != nil {
		part.Table = append([][]string{answer.Table.Head}, answer.Table.Rows...)
	}
	return part
}

func jsonLine(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // our own types, which always encode
	}
	return text.String()
}

func (c *console) solveCommand() *cobra.Command {
	q := newQuestion(&cobra.Command{
		Use:   "solve",
		Short: "Print the answer",
		Long:  "Print the answer. With --part, standard output is that answer and nothing else.\nA file of many puzzles gives a line for each.",
		Example: "  workings solve input.txt\n  workings solve --part 1 --input 1024\n  workings solve --part 2 --method naive grid.txt\n" +
			"  workings solve --json - < input.txt",
	})
	asTable := q.command.Flags().
		Bool("table", false, "print the table that comes with an answer, such as the odds, in its place and split by tabs")
	q.command.MarkFlagsMutuallyExclusive("table", "json")
	q.command.RunE = func(command *cobra.Command, args []string) error {
		s, err := c.openSource(q, args)
		if err != nil {
			return err
		}
		if s.isList() && !q.given(puzzle.PickKey) && !*asTable {
			return c.solveList(command.Context(), s, q.json)
		}
		if err := s.load(); err != nil { // which may change the pick
			return err
		}
		questions, err := s.questions()
		if err != nil {
			return err
		}
		p, err := c.open(command.Context(), s)
		if err != nil {
			return err
		}
		if *asTable {
			return c.solveForTable(command.Context(), p, questions)
		}
		return c.solve(command.Context(), p, questions, q.json)
	}
	return q.declareOptions()
}

// questions resolves the part asked for, or else every part.
func (s *source) questions() (all []puzzle.Settings, err error) {
	asked := s.Doc.Question
	first, last := max(asked.Part, 1), cmp.Or(asked.Part, len(s.Puzzle.Parts))
	for asked.Part = first; asked.Part <= last; asked.Part++ {
		resolved, err := asked.Resolve(s.Puzzle)
		if err != nil {
			return nil, err
		}
		all = append(all, resolved.Settings(s.Puzzle))
	}
	return all, nil
}

func (c *console) solve(ctx context.Context, p *player.Player, questions []puzzle.Settings, asJSON bool) error {
	var status error
	summary := p.Input.Summary()
	result := solution{Puzzle: p.Puzzle.ID, Read: summary.Read, Remarks: summary.Remarks}
	for _, settings := range questions {
		settings.Literal = true
		settings.Progress = c.status.progress
		answer, err := p.Input.Solve(ctx, settings)
		part := newPartAnswer(settings, answer)
		if err == nil && !asJSON {
			err = c.printAnswer(part, len(questions) > 1)
		}
		if err != nil {
			return err
		}
		if answer.Text == "" {
			status = noAnswer
		}
		result.Parts = append(result.Parts, part)
	}
	if asJSON {
		return cmp.Or(c.print(jsonLine(result)), status)
	}
	return status
}

func (c *console) solveForTable(ctx context.Context, p *player.Player, questions []puzzle.Settings) error {
	for _, settings := range questions {
		settings.Progress = c.status.progress
		answer, err := p.Input.Solve(ctx, settings)
		if err != nil {
			return err
		}
		if answer.Table == nil && answer.Text != "" {
			continue
		}
		for _, note := range answer.Notes {
			c.remark("%s", note)
		}
		if answer.Table == nil {
			return noAnswer
		}
		c.status.clear()
		table := csv.NewWriter(c.out)
		table.Comma = '\t'
		var rows [][]string
		for _, row := range newPartAnswer(settings, answer).Table {
			rows = append(rows, asText(row))
		}
		return table.WriteAll(rows)
	}
	return errors.New("this answer comes with no table; leave out --table, or ask for another part")
}

func (c *console) printAnswer(part partAnswer, labelled bool) error {
	line := ""
	switch {
	case labelled && part.Answer == nil:
		line = fmt.Sprintf("Part %d: no answer\n", part.Part)
	case labelled:
		line = fmt.Sprintf("Part %d: %s\n", part.Part, *part.Answer)
	case part.Answer != nil:
		line = *part.Answer + "\n"
	}
	if err := c.print(line); err != nil {
		return err
	}
	for _, note := range part.Notes {
		c.remark("%s", note)
	}
	table := tabwriter.NewWriter(c.err, 0, 0, 2, ' ', 0)
	for _, row := range part.Table {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // a remark, like the notes
	}
	_ = table.Flush()
	return nil
}
