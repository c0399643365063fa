package check

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A record is one step of a trace in a form that we print, by column.
type record struct {
	line   int
	fields map[string]string
}

// compareOurForm reads text, CSV and JSON lines as `workings trace` prints them, of any method of the part.
func compareOurForm(ctx context.Context, p *player.Player, trace string) (_ puzzle.Verdict, isOurs bool, _ error) {
	records := recordsOf(trace)
	if records == nil {
		return puzzle.Verdict{}, false, nil
	}
	var readings []puzzle.Reading
	for _, method := range p.Methods() {
		reading, err := readRecords(ctx, p.By(method), records)
		if err != nil {
			return puzzle.Verdict{}, false, err
		}
		if reading.Agree > 0 {
			readings = append(readings, reading)
		}
		if reading.Agree == reading.Entries {
			break
		}
	}
	verdict, unreadable := puzzle.BestReading(readings)
	return verdict, unreadable == nil, nil
}

func readRecords(ctx context.Context, p *player.Player, records []record) (puzzle.Reading, error) {
	reading := puzzle.Reading{How: "our own steps", Entries: len(records)}
	if p.Question.Method != "" {
		reading.How += ", by the method " + p.Question.Method
	}
	run, err := p.Run(ctx)
	if err != nil {
		return reading, ctx.Err() // it may be too long a run to show, and still be in another form
	}
	columns := slices.Concat([]string{"sentence"}, run.Columns())
	for _, r := range records {
		reading.Where = fmt.Sprintf("on line %d", r.line)
		step, ok := puzzle.ParseNumber(r.fields["step"])
		if !ok || step.Sign() < 0 || step.Cmp(run.Steps()) > 0 {
			reading.Where += ", whose step is not in the run"
			return reading, nil
		}
		line, err := p.Line(ctx, step)
		if err != nil {
			return reading, err
		}
		if difference, same := r.compare(columns, slices.Concat([]string{line.Sentence}, line.Fields())); !same {
			reading.Figures = difference
			reading.Tells = line.Tells || step.Cmp(run.Steps()) == 0
			return reading, nil
		}
		reading.Agree++
	}
	return reading, nil
}

// compare needs one column in common, at least.
func (r record) compare(columns, ours []string) (difference string, same bool) {
	for i, column := range columns {
		theirs, has := r.fields[column]
		if has && !sameField(theirs, ours[i]) {
			const difference = "At step %s, your %s is %q, and ours is %q."
			return fmt.Sprintf(difference, r.fields["step"], column, words.Clip(theirs), ours[i]), false
		}
		same = same || has
	}
	return "", same
}

func sameField(theirs, ours string) bool {
	if n, isNumber := puzzle.ParseNumber(theirs); isNumber && n.String() == ours {
		return true
	}
	// CSV has an apostrophe before what a spreadsheet would run.
	return theirs == ours || theirs == "'"+ours
}

// recordsOf returns nil for a trace in none of the three forms.
func recordsOf(trace string) (records []record) {
	const mostTitleLines = 10
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(trace), "\n")
	for i, line := range lines[:min(mostTitleLines, len(lines))] {
		for _, separator := range ",;\t" {
			header := fieldsOf(strings.ToLower(line), separator)
			if len(header) > 1 && slices.Contains(header, "step") {
				return tableRecords(lines, i+1, header, separator)
			}
		}
	}
	for i, line := range lines {
		r := record{line: i + 1}
		line = strings.TrimSpace(line)
		step, sentence, hasTab := strings.Cut(line, "\t")
		switch {
		case line == "" || strings.HasPrefix(line, "```"):
			continue
		case hasTab:
			r.fields = map[string]string{"step": step, "sentence": sentence}
		case json.Unmarshal([]byte(line), &r.fields) != nil:
			return nil
		}
		records = append(records, r)
	}
	return records
}

// fieldsOf reads a line of CSV. One that is not has no fields.
func fieldsOf(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	fields, err := reader.Read()
	if err != nil {
		return nil
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

// tableRecords passes over lines with no figure, such as blank rows and a second heading.
func tableRecords(lines []string, first int, header []string, separator rune) (records []record) {
	for i := first; i < len(lines); i++ {
		if !strings.ContainsFunc(lines[i], unicode.IsDigit) {
			continue
		}
		r := record{line: i + 1, fields: map[string]string{}}
		fields := fieldsOf(lines[i], separator)
		for column, field := range fields[:min(len(fields), len(header))] {
			r.fields[header[column]] = field
		}
		records = append(records, r)
	}
	return records
}
