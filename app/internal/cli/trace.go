//go:build !js

package cli

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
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
		first, err := stepWithin(command.Context(), p, "--from", *from)
		if err != nil {
			return err
		}
		run, _ := p.Run(command.Context()) // which that has prepared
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

func lineWriter(out *bufio.Writer, format string, columns []string) func(player.Line) error {
	table := csv.NewWriter(out) // it shares out's buffer, and so its errors
	if format == "csv" {
		_ = table.Write(columns)
	}
	return func(line player.Line) error {
		if format == "text" {
			_, err := out.WriteString(line.Step + "\t" + line.Sentence + "\n")
			return err
		}
		fields := slices.Concat([]string{line.Step}, line.Fields(), []string{line.Sentence})
		if format == "csv" {
			return table.Write(asText(fields))
		}
		for i := range fields {
			fields[i] = jsonPair(columns[i], fields[i])
		}
		for key, value := range line.Extras {
			fields = append(fields, jsonPair(key, value))
		}
		_, err := out.WriteString("{" + strings.Join(fields, ",") + "}\n")
		return err
	}
}

// jsonPair lets an object keep its keys in order.
func jsonPair(key, value string) string { return `"` + key + `":` + strings.TrimSpace(jsonLine(value)) }

// asText keeps a spreadsheet from running a person's name for a card as a formula.
func asText(fields []string) (safe []string) {
	for _, field := range fields {
		if strings.IndexAny(field, "=+-@\t\r") == 0 {
			if _, isNumber := puzzle.ParseNumber(field); !isNumber {
				field = "'" + field
			}
		}
		safe = append(safe, field)
	}
	return safe
}
