package check

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/doc"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
)

// A record is one step of a trace in a form that we print, by column.
type record struct {
	line   int
	fields map[string]string
}

// compareOurForm reads text, CSV and JSON lines as `workings trace` prints them, of any method of the part.
func compareOurForm(ctx context.Context, p *player.Player, trace string) (verdict exhibit.Verdict, isOurs bool, err error) {
	records := recordsOf(trace)
	if records == nil {
		return verdict, false, nil
	}
	methods := p.Exhibit.Parts[p.Question.Part-1].Methods
	if methods == nil {
		methods = []exhibit.Choice{{}}
	}
	var readings []exhibit.Reading
	for _, method := range methods {
		question := p.Question
		question.Method = method.ID
		reading, err := readRecords(ctx, p.With(question), records)
		if err != nil {
			return verdict, false, err
		}
		if reading.Agree > 0 {
			readings = append(readings, reading)
		}
		if reading.Agree == reading.Entries {
			break
		}
	}
	if readings == nil {
		return verdict, false, nil
	}
	verdict, err = exhibit.BestReading(readings)
	return verdict, true, err
}

func readRecords(ctx context.Context, p *player.Player, records []record) (exhibit.Reading, error) {
	reading := exhibit.Reading{How: "our own steps", Entries: len(records)}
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
		step, ok := doc.ParseStep(r.fields["step"])
		if !ok || step.Cmp(run.Steps()) > 0 {
			reading.Where += ", whose step is not in the run"
			return reading, nil
		}
		for line, err := range p.Trace(ctx, step, step) {
			if err != nil {
				return reading, err
			}
			if difference, same := r.compare(columns, slices.Concat([]string{line.Sentence}, line.Fields())); !same {
				reading.Figures = difference
				return reading, nil
			}
		}
		reading.Agree++
	}
	return reading, nil
}

// compare needs one column in common, at least.
func (r record) compare(columns, ours []string) (difference string, same bool) {
	for i, column := range columns {
		theirs, has := r.fields[column]
		// CSV has an apostrophe before what a spreadsheet would run.
		if has && theirs != ours[i] && theirs != "'"+ours[i] {
			return fmt.Sprintf("At step %s, your %s is %q, and ours is %q.", r.fields["step"], column, words.Clip(theirs), ours[i]), false
		}
		same = same || has
	}
	return "", same
}

// recordsOf returns nil for a trace in none of the three forms.
func recordsOf(trace string) (records []record) {
	if strings.HasPrefix(trace, "step,") {
		return csvRecords(trace)
	}
	number := 0
	for line := range strings.Lines(trace) {
		number++
		line = strings.TrimRight(line, "\r\n")
		r := record{line: number}
		step, sentence, hasTab := strings.Cut(line, "\t")
		switch {
		case line == "":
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

func csvRecords(trace string) (records []record) {
	rows, err := csv.NewReader(strings.NewReader(trace)).ReadAll()
	if err != nil {
		return nil
	}
	for i, row := range rows[1:] {
		r := record{line: i + 2, fields: map[string]string{}}
		for column, name := range rows[0] {
			r.fields[name] = row[column]
		}
		records = append(records, r)
	}
	return records
}
