package tidy

import (
	"errors"
	"iter"
	"slices"

	"example.com/workings/solver/input"
)

// A Shape is what the wrappers need to know of a puzzle's input.
type Shape struct {
	// Starts reports whether a trimmed line begins as one of the input's own does.
	Starts func(text string) bool

	// Cells is how the parser wants a row of a grid. It is nil if the input is no grid.
	Cells *Cells
	// Notes says which are set aside here, and not by the parser.
	NotesBeside, NotesBelow bool
	// Rivals, if set, reports whether some words may have been meant for the input, and so are no note.
	Rivals func(words string) bool
	// InWords says that the input is sentences, so a label, a declaration or line numbers must show by its first line.
	InWords bool
}

// lead is the lines of a sample in which those may show.
func (s Shape) lead(sample []Line) []Line {
	first := slices.IndexFunc(sample, func(line Line) bool { return s.Starts(trim(line.Text)) })
	if !s.InWords || first < 0 {
		return sample
	}
	return sample[:first]
}

// An undo yields some lines with one thing taken off them.
type undo func(lines iter.Seq[Line], remarks *Remarks, yield func(Line) bool)

// A wrapper is something that may be around an input.
type wrapper struct {
	// find returns nil unless the first lines show it.
	find func(sample []Line, shape Shape) Unwrapping
	// doubtful says that an input's own lines may look the same, so the text is tried without undoing it too.
	doubtful bool
	nests    bool
	// excludesNext says that the next is another way to read the same wrapper.
	excludesNext bool
}

// wrappers are looked for in this order. One that begins each line hides those inside it until it is gone.
var wrappers = []wrapper{
	{find: findColourCodes},
	{find: findWideCharacters},
	{find: findHTML},
	{find: findQuoting, nests: true},
	{find: findLineNumbers, doubtful: true, nests: true},
	{find: findListMarkers, doubtful: true, nests: true},
	{find: findLiteral, doubtful: true},
	{find: findLabels, doubtful: true},
	{find: findHeadedTable, doubtful: true, excludesNext: true},
	{find: findTable, doubtful: true},
	{find: findNotes},
}

// An Unwrapping is one way to read a text.
type Unwrapping []undo

// Apply undoes its wrappers, a line at a time.
func (u Unwrapping) Apply(lines iter.Seq[Line], remarks *Remarks) iter.Seq[Line] {
	for _, undo := range u {
		wrapped := lines
		lines = func(yield func(Line) bool) { undo(wrapped, remarks, yield) }
	}
	return lines
}

// The bounds on the search, which make it linear in the text.
const (
	sampleLines     = 400
	sampleBytes     = 256 << 10
	mostUnwrappings = 24
)

// Sample collects enough lines to show a text's wrappers.
func Sample(lines iter.Seq[Line]) (sample []Line) {
	size := 0
	for line := range lines {
		sample = append(sample, line)
		size += len(line.Text)
		if len(sample) == sampleLines || size > sampleBytes {
			break
		}
	}
	return sample
}

// Unwrappings yields the ways to read some lines: as they stand, and then with ever more undone.
func Unwrappings(lines iter.Seq[Line], shape Shape) iter.Seq[Unwrapping] {
	return func(yield func(Unwrapping) bool) {
		top := Sample(lines)
		for i, line := range top {
			top[i].Text = line.Text[:min(len(line.Text), sampleBytes)]
		}
		left := mostUnwrappings
		var deepen func(so Unwrapping, spent []bool) bool
		deepen = func(so Unwrapping, spent []bool) bool {
			sample := Sample(so.Apply(slices.Values(top), new(Remarks)))
			for i, w := range wrappers {
				if spent[i] {
					continue
				}
				found := w.find(sample, shape)
				if found == nil {
					continue
				}
				deeper, spentBelow := slices.Concat(so, found), slices.Clone(spent)
				spentBelow[i] = !w.nests
				if w.excludesNext {
					spentBelow[i+1] = true
				}
				left--
				if left < 0 || !yield(deeper) || !deepen(deeper, spentBelow) {
					return false
				}
				if !w.doubtful {
					break
				}
				spent[i] = true
			}
			return true
		}
		if yield(nil) {
			deepen(nil, make([]bool, len(wrappers)))
		}
	}
}

// Read parses a text by the first unwrapping that works. If none does, the error
// is from the one that got furthest.
func Read[T any](
	text string,
	shape Shape,
	parse func(lines iter.Seq[Line], remarks *Remarks) (T, error),
) (none T, _ []string, furthest error) {
	lines := Split(text)
	for unwrapping := range Unwrappings(lines, shape) {
		var remarks Remarks
		value, err := parse(Filled(unwrapping.Apply(lines, &remarks), &remarks), &remarks)
		if err == nil && slices.Contains(remarks, neverClosed) {
			var last Line
			for last = range lines {
			}
			return none, nil, last.Errorf(len(last.Text), neverClosed)
		}
		if err == nil {
			return value, remarks, nil
		}
		if unwrapping == nil {
			sample := Sample(lines)
			if err := findShortened(sample); err != nil {
				return none, nil, err
			}
			if err := FindColumns(sample); err != nil && shape.Cells != nil {
				return none, nil, err
			}
		}
		if furthest == nil || IsFurther(err, furthest) {
			furthest = err
		}
	}
	return none, nil, furthest
}

// IsFurther reports whether one error is later in the text than another.
func IsFurther(err, other error) bool {
	a, aPlaced := errors.AsType[*input.Error](err)
	b, bPlaced := errors.AsType[*input.Error](other)
	return aPlaced && bPlaced && (a.Line > b.Line || a.Line == b.Line && a.Column > b.Column)
}

// eachLine changes lines one by one, and remarks on it if any changes.
func eachLine(remark string, change func(Line) Line) Unwrapping {
	return Unwrapping{func(lines iter.Seq[Line], remarks *Remarks, yield func(Line) bool) {
		lines(func(line Line) bool {
			changed := change(line)
			if len(changed.Text) != len(line.Text) {
				remarks.Add(remark)
			}
			return yield(changed)
		})
	}}
}

// remarking is an undo that only makes a remark.
func remarking(remark string) undo {
	return func(lines iter.Seq[Line], remarks *Remarks, yield func(Line) bool) {
		remarks.Add(remark)
		lines(yield)
	}
}

// anyLine reports whether a test holds of some line's text.
func anyLine(sample []Line, test func(text string) bool) bool {
	return slices.ContainsFunc(sample, func(line Line) bool { return test(line.Text) })
}
