package tidy

import (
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
	delimiter string
	heading   []string // nil for none
	labels    int      // their column, or -1
	from, to  int      // the columns of the grid
	hasBlanks bool     // the grid's empty cells are written, so an empty row is no part of it
}

// A field is one cell of a table.
type field struct {
	text   string
	offset int
}

func findHeadedTable(sample []Line, shape Shape) undo { return findAnyTable(sample, shape, true) }
func findTable(sample []Line, shape Shape) undo       { return findAnyTable(sample, shape, false) }

func findAnyTable(sample []Line, shape Shape, headed bool) undo {
	if shape.Cells == nil {
		return nil
	}
	for _, delimiter := range []string{"\t", ",", ";", "|", " "} {
		t := table{Cells: shape.Cells, delimiter: delimiter, labels: -1}
		var rows [][]field
		for _, line := range sample {
			if fields := t.split(line.Text); fields != nil && !isTableRule(line.Text) {
				rows = append(rows, fields)
			}
		}
		if rows != nil && t.measure(rows, headed) {
			return t.undo
		}
	}
	return nil
}

func isTableRule(text string) bool {
	return strings.Contains(text, "-") && strings.Contains(text, "|") && strings.Trim(text, "|-:+ \t") == ""
}

// split returns nil for a line that is no row of the table.
func (t *table) split(text string) (fields []field) {
	const mostFields = 20_000
	if strings.Count(text, t.delimiter) > mostFields {
		return nil
	}
	offset := 0
	for cell := range strings.SplitSeq(text, t.delimiter) {
		content := strings.Trim(trim(cell), `"'`)
		if bold := strings.Trim(content, "*`"); bold != "" && len(content) >= len(bold)+2 {
			content = bold
		}
		if t.delimiter != " " || strings.Trim(content, "|!") != "" {
			fields = append(fields, field{content, offset + strings.Index(cell, content)})
		}
		offset += len(cell) + len(t.delimiter)
	}
	if t.delimiter == "|" && len(fields) > 2 && fields[0].text == "" && fields[len(fields)-1].text == "" {
		fields = fields[1 : len(fields)-1] // Markdown's outer bars
	} else if t.delimiter == "|" && !strings.Contains(text, " | ") {
		return nil
	}
	fewest := max(t.Side, 2)
	if t.delimiter == " " { // cells may then be in groups
		fewest = 2
	}
	if len(fields) < fewest || isSentence(fields) {
		return nil
	}
	return fields
}

// isSentence reports whether a line has words, as only a heading's corner may.
func isSentence(fields []field) bool {
	return slices.ContainsFunc(fields[1:], func(f field) bool { return isWords(f.text) && labelValue(f.text) < 0 }) ||
		isWords(fields[0].text) && labelValue(fields[0].text) < 0 && (len(fields) < 2 || labelValue(fields[1].text) < 0)
}

func firstFilled(fields []field) int {
	return slices.IndexFunc(fields, func(f field) bool { return f.text != "" })
}

func textsOf(fields []field) (texts []string) {
	for _, f := range fields {
		if f.text != "" {
			texts = append(texts, f.text)
		}
	}
	return texts
}

// measure finds the grid in some rows, and reports false if there is nothing to undo.
func (t *table) measure(rows [][]field, headed bool) bool {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	rows = slices.DeleteFunc(rows, func(row []field) bool { return firstFilled(row) < 0 })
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
	t.hasBlanks = t.Side == 0 && slices.ContainsFunc(rows, func(row []field) bool {
		return slices.ContainsFunc(row, func(f field) bool { return strings.ContainsRune(f.text, t.Empty) })
	})
	switch {
	case headed && t.delimiter != " ": // the heading has set the columns
	case t.delimiter == " ":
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

func filledColumns(rows [][]field, from int) (first, last int) {
	first = -1
	for _, row := range rows {
		for column := from; column < len(row); column++ {
			if row[column].text != "" && (first < 0 || column < first) {
				first = column
			}
			if row[column].text != "" {
				last = max(last, column)
			}
		}
	}
	return max(first, from), last
}

func (t *table) takeHeading(row []field) bool {
	for from := firstFilled(row); from <= firstFilled(row)+1 && from < len(row); from++ { // the first may be a corner
		labels := textsOf(row[from:])
		if countsUp(labels) && (t.Side == 0 || len(labels) == t.Side) && row[from].text != "" {
			t.heading = textsOf(row)
			t.from, t.to = from, from+len(labels)
			return true
		}
	}
	return false
}

func (t *table) isHeading(row []field) bool {
	return t.heading != nil && slices.Equal(textsOf(row), t.heading)
}

func isLabelColumn(rows [][]field, column int) bool {
	var labels []string
	for _, row := range rows {
		if column >= len(row) {
			return false
		}
		labels = append(labels, row[column].text)
	}
	return countsUp(labels)
}

func (t *table) undo(lines iter.Seq[Line], remarks *Remarks) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		remarks.Add("read the grid out of a table")
		if t.heading != nil || t.labels >= 0 {
			remarks.Add("set aside the labels of rows or columns")
		}
		for line := range lines {
			if !yield(t.gridRow(line)) {
				return
			}
		}
	}
}

// gridRow leaves a line that it cannot account for as it is, for the parser to report.
func (t *table) gridRow(line Line) Line {
	fields, blank := t.split(line.Text), Line{Number: line.Number}
	switch {
	case t.Side == 0 && isTableRule(line.Text), t.isHeading(fields):
		return blank
	case fields == nil || isTableRule(line.Text):
		return line
	case firstFilled(fields) < 0 && (t.hasBlanks || t.labels >= 0):
		return blank
	}
	for column, f := range fields {
		inGrid := column >= t.from && (column < t.to || t.to == 0)
		if column == t.labels && labelValue(f.text) < 0 || column != t.labels && !inGrid && f.text != "" {
			return line
		}
	}
	if t.delimiter == " " && t.Side > 0 && t.from < len(fields) {
		return line.From(fields[t.from].offset)
	}
	return t.join(line, fields)
}

func (t *table) join(line Line, fields []field) Line {
	places := make([]place, len(line.Text)+1)
	for offset, c := range line.chars() {
		places[offset] = c.at
	}
	places[len(line.Text)] = line.place(len(line.Text))

	var row builder
	to := t.to
	if to == 0 {
		to = len(fields)
	}
	for column := t.from; column < to; column++ {
		if column >= len(fields) && (t.hasBlanks || t.delimiter != "\t") {
			break // the row is short; only a tab is lost when lines are trimmed
		}
		f := field{offset: len(line.Text)}
		if column < len(fields) {
			f = fields[column]
		}
		cell, isCell := t.read(f.text)
		if isCell {
			t.add(&row, column-t.from, cell, places[f.offset])
			continue
		}
		if to-t.from > 1 {
			return line // several cells in one field, beside others
		}
		for offset, r := range f.text {
			row.add(r, places[f.offset+offset])
		}
	}
	return row.take(places[0])
}
