//go:build !js

package cli

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

func (c *console) traceCommand() *cobra.Command {
	q := newQuestion(&cobra.Command{
		Use:   "trace",
		Short: "Print a line for each step",
		Example: "  workings trace --part 2 input.txt\n  workings trace --part 2 --format csv --from 1 --to 20 --input 747\n" +
			"  workings trace --method naive --from 1000000000000 --to 1000000000005 grid.txt",
	})
	format := q.command.Flags().String("format", "text", "text, csv or jsonl")
	from := q.command.Flags().String("from", "0", "the first step")
	to := q.command.Flags().String("to", "", "the last step")
	q.command.RunE = func(command *cobra.Command, args []string) error {
		if q.json {
			*format = "jsonl"
		}
		if !slices.Contains([]string{"text", "csv", "jsonl"}, *format) {
			return fmt.Errorf("there is no format %q; use text, csv or jsonl", *format)
		}
		_, p, err := c.openPlayer(q, args)
		if err != nil {
			return err
		}
		run, err := p.Run(command.Context())
		if err != nil {
			return err
		}
		first, err := stepWithin("--from", *from, run)
		if err != nil {
			return err
		}
		last, ok := doc.ParseStep(*to)
		if *to == "" {
			last = run.Steps()
		} else if !ok || last.Cmp(first) < 0 {
			return errors.New("--to must be a whole number, and no less than --from")
		}
		c.status.clear()
		out := bufio.NewWriter(c.out)
		write := lineWriter(out, *format, slices.Concat([]string{"step"}, run.Columns(), []string{"sentence"}))
		for line, err := range p.Trace(command.Context(), first, last) {
			if err == nil {
				err = write(line)
			}
			if err != nil {
				_ = out.Flush() // ends on a whole line if it can; the first error is the one to tell
				return err
			}
		}
		return out.Flush()
	}
	return q.declareOptions()
}

func stepWithin(flag, text string, run puzzle.Run) (*big.Int, error) {
	step, ok := doc.ParseStep(text)
	if !ok || step.Cmp(run.Steps()) > 0 {
		return nil, fmt.Errorf("%s must be a step from 0 to %s", flag, words.Big(run.Steps()))
	}
	return step, nil
}

func lineWriter(out *bufio.Writer, format string, columns []string) func(player.Line) error {
	table, headed := csv.NewWriter(out), false // it shares out's buffer
	return func(line player.Line) error {
		if format == "text" {
			_, err := out.WriteString(line.Step + "\t" + line.Sentence + "\n")
			return err
		}
		fields := slices.Concat([]string{line.Step}, line.Fields(), []string{line.Sentence})
		if format == "jsonl" {
			for i := range fields {
				fields[i] = `"` + columns[i] + `":` + strings.TrimSpace(jsonLine(fields[i]))
			}
			for key, value := range line.Extras {
				fields = append(fields, `"`+key+`":`+strings.TrimSpace(jsonLine(value)))
			}
			_, err := out.WriteString("{" + strings.Join(fields, ",") + "}\n")
			return err
		}
		if !headed {
			if err := table.Write(columns); err != nil {
				return err
			}
			headed = true
		}
		for i := range fields {
			fields[i] = asText(fields[i])
		}
		return table.Write(fields)
	}
}

// asText keeps a spreadsheet from running a person's name for a card as a formula.
func asText(field string) string {
	if _, isNumber := puzzle.ParseNumber(
		field,
	); field != "" && strings.ContainsRune("=+-@\t\r", rune(field[0])) &&
		!isNumber {
		return "'" + field
	}
	return field
}
