package tidy

import (
	"cmp"
	"encoding/csv"
	"iter"
	"slices"
	"strings"
)

// A table is a grid in a spreadsheet or in Markdown, or spaced out, perhaps with
// labels and empty borders:
//
//	,  , A, B, C,       heading
//	, 1, ., S, .,
//	  │  └ from ┘ to
//	  labels
type table struct {
	*Cells
	delimiter rune
	heading   []string // nil for none
	labels    int      // their column, or -1
	from, to  int      // the columns of the grid
	hasBlanks bool     // the grid's empty cells are written, so an empty row is no part of it
}

func findHeadedTable(sample []Line, shape Shape) Unwrapping { return findAnyTable(sample, shape, true) }
func findTable(sample []Line, shape Shape) Unwrapping       { return findAnyTable(sample, shape, false) }

func findAnyTable(sample []Line, shape Shape, headed bool) Unwrapping {
	if shape.Cells == nil {
		return nil
	}
	for _, delimiter := range "\t,;| " {
		t := table{Cells: shape.Cells, delimiter: delimiter, labels: -1}
		var rows [][]Line
		for _, line := range sample {
			if fields := t.split(line); fields != nil {
				rows = append(rows, fields)
			}
		}
		if rows != nil && t.measure(rows, headed) {
			return Unwrapping{t.undo}
		}
	}
	return nil
}

func isTableRule(text string) bool {
	return strings.Contains(text, "-") && strings.Contains(text, "|") && strings.Trim(text, "|-:+ \t") == ""
}

// fieldsOf reads a line as CSV. It takes the spaces, single quotes and bold from around each field.
func fieldsOf(line Line, delimiter rune) (fields []Line) {
	reader := csv.NewReader(strings.NewReader(line.Text))
	reader.Comma = delimiter
	reader.LazyQuotes = true
	record, _ := reader.Read() // with lazy quotes, only an empty line fails
	fields = make([]Line, 0, len(record))
	rest := line
	for i, field := range record {
		content := strings.Trim(trim(field), `"'`)
		if bold := strings.Trim(content, "*`"); bold != "" && len(content) >= len(bold)+2 {
			content = bold
		}
		_, column := reader.FieldPos(i)
		rest = rest.From(column - 1 - (len(line.Text) - len(rest.Text)))
		if delimiter != ' ' || strings.Trim(content, "|!") != "" {
			fields = append(fields, rest.From(max(0, strings.Index(head(rest.Text), content))).with(content))
		}
	}
	return fields
}

// split returns nil for a line that is no row of the table.
func (t *table) split(line Line) []Line {
	const mostFields = 20_000
	count := strings.Count(line.Text, string(t.delimiter))
	if count == 0 || count > mostFields || isTableRule(line.Text) {
		return nil
	}
	fields := fieldsOf(line, t.delimiter)
	if t.delimiter == '|' && len(fields) > 2 && fields[0].Text == "" && fields[len(fields)-1].Text == "" {
		fields = fields[1 : len(fields)-1] // Markdown's outer bars
	} else if t.delimiter == '|' && !strings.Contains(line.Text, " | ") {
		return nil
	}
	inGroups := t.delimiter == ' ' // the cells may be
	if len(fields) < 2 || len(fields) < t.Side && !inGroups || isSentence(fields) {
		return nil
	}
	return fields
}

// isSentence reports whether a line has words, as only a heading's corner may.
func isSentence(fields []Line) bool {
	isText := func(f Line) bool { return isWords(f.Text) && labelValue(f.Text) < 0 }
	return slices.ContainsFunc(fields[1:], isText) || isText(fields[0]) && labelValue(fields[1].Text) < 0
}

func firstFilled(fields []Line) int {
	return slices.IndexFunc(fields, func(f Line) bool { return f.Text != "" })
}

func textsOf(fields []Line) (texts []string) {
	for _, f := range fields {
		if f.Text != "" {
			texts = append(texts, f.Text)
		}
	}
	return texts
}

// measure finds the grid in some rows, and reports false if there is nothing to undo.
func (t *table) measure(rows [][]Line, headed bool) bool {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	rows = slices.DeleteFunc(rows, func(row []Line) bool { return firstFilled(row) < 0 })
	if headed && (len(rows) == 0 || !t.takeHeading(rows[0])) {
		return false
	}
	rows = slices.DeleteFunc(rows, t.isHeading)
	if len(rows) == 0 {
		return headed
	}

	first, last := filledColumns(rows, 0)
	if isLabelColumn(rows, first) {
		t.labels = first
		first, last = filledColumns(rows, first+1)
	}
	t.hasBlanks = t.Side == 0 && slices.ContainsFunc(rows, func(row []Line) bool {
		return slices.ContainsFunc(row, func(f Line) bool { return strings.ContainsRune(f.Text, t.Empty) })
	})
	switch {
	case headed && t.delimiter != ' ': // the heading has set the columns
	case t.delimiter == ' ':
		t.from, t.to = t.labels+1, 0
		return headed || t.labels >= 0 || t.Side == 0
	case t.hasBlanks:
		t.from, t.to = first, last+1
	case t.Side == 0:
		t.from, t.to = t.labels+1, width
	case t.labels >= 0:
		t.from, t.to = t.labels+1, t.labels+1+t.Side
	default:
		// A grid's outer columns may be empty too, so its place must be beyond doubt.
		t.from = max(0, last+1-t.Side)
		t.to = t.from + t.Side
		return t.from > 0 && t.from == min(first, width-t.Side)
	}
	return true
}

func filledColumns(rows [][]Line, from int) (first, last int) {
	first = -1
	for _, row := range rows {
		for column := from; column < len(row); column++ {
			if row[column].Text != "" && (first < 0 || column < first) {
				first = column
			}
			if row[column].Text != "" {
				last = max(last, column)
			}
		}
	}
	return max(first, from), last
}

func (t *table) takeHeading(row []Line) bool {
	for from := firstFilled(row); from <= firstFilled(row)+1 && from < len(row); from++ { // the first may be a corner
		labels := textsOf(row[from:])
		if countsUp(labels) && (t.Side == 0 || len(labels) == t.Side) && row[from].Text != "" {
			t.heading = textsOf(row)
			t.from, t.to = from, from+len(labels)
			return true
		}
	}
	return false
}

func (t *table) isHeading(row []Line) bool {
	return t.heading != nil && slices.Equal(textsOf(row), t.heading)
}

func isLabelColumn(rows [][]Line, column int) bool {
	var labels []string
	for _, row := range rows {
		if column >= len(row) {
			return false
		}
		labels = append(labels, row[column].Text)
	}
	return countsUp(labels)
}

func (t *table) undo(lines iter.Seq[Line], remarks *Remarks, yield func(Line) bool) {
	remarks.Add("read the grid out of a table")
	if t.heading != nil || t.labels >= 0 {
		remarks.Add("set aside the labels of rows or columns")
	}
	lines(func(line Line) bool { return yield(t.gridRow(line)) })
}

// gridRow leaves a line that it cannot account for as it is, for the parser to report.
func (t *table) gridRow(line Line) Line {
	fields, blank := t.split(line), Line{Number: line.Number}
	switch {
	case t.Side == 0 && isTableRule(line.Text), t.isHeading(fields):
		return blank
	case fields == nil:
		return line
	case firstFilled(fields) < 0 && (t.hasBlanks || t.labels >= 0):
		return blank
	}
	to := cmp.Or(t.to, len(fields))
	for column, f := range fields {
		inGrid := column >= t.from && column < to
		if column == t.labels && labelValue(f.Text) < 0 || column != t.labels && !inGrid && f.Text != "" {
			return line
		}
	}
	if t.delimiter == ' ' && t.Side > 0 && t.from < len(fields) {
		first := fields[t.from]
		return first.with(string([]rune(line.Text)[first.indent-line.indent:]))
	}
	if t.delimiter == '\t' && !t.hasBlanks { // the last empty cells are lost when lines are trimmed
		fields = append(fields, slices.Repeat([]Line{line.From(len(line.Text))}, max(0, to-len(fields)))...)
	}
	cells := row{Cells: t.Cells}
	for column := t.from; column < min(to, len(fields)); column++ {
		switch {
		case cells.addCell(fields[column]):
		case to-t.from == 1:
			return fields[column] // the whole row is in one field
		default:
			return line
		}
	}
	return cells.take(line)
}
