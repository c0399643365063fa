package tidy

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	openers = "[{("
	closers = "]})"
	quotes  = "\"'`"
)

func isNameChar(r rune) bool { return unicode.IsLetter(r) || IsDigit(r) || r == '_' || r == '.' }

func isStringPrefix(name string) bool { return name == "r" || name == "b" || name == "u" }

// findShortened reports an array that numpy has printed with ... for most of its cells.
func findShortened(sample []Line) error {
	for i, line := range sample {
		at := max(strings.Index(line.Text, "' ... '"), strings.Index(line.Text, "', ..., '"))
		if i > 0 && strings.TrimSuffix(trim(line.Text), ",") == "..." && strings.Contains(sample[i-1].Text, "']") {
			at = 0
		}
		if at >= 0 {
			return line.Errorf(
				at+strings.Index(line.Text[at:], "..."),
				"the array was printed with cells left out; print all of it, as with tolist()",
			)
		}
	}
	return nil
}

// literalStart finds where a line's literal begins, past any declaration. It is -1 if none does.
func literalStart(text string, shape Shape) int {
	head := text[:min(len(text), 200)]
	if isFence(trim(head)) || shape.Starts(trim(head)) {
		return -1
	}
	starts := []int{0, strings.IndexByte(head, '=') + 1, strings.IndexByte(head, ':') + 1}
	for _, start := range starts {
		value := strings.TrimLeftFunc(head[start:], IsSpace)
		afterName := strings.TrimLeftFunc(value, isNameChar)
		name := value[:len(value)-len(afterName)]
		switch {
		case afterName == "":
		case name == "" && strings.ContainsAny(afterName[:1], openers+quotes):
			return len(head) - len(value) + typeSize(value)
		case HasLetter(name) && wrapsValue(name, afterName),
			isStringPrefix(name) && strings.ContainsAny(afterName[:1], quotes):
			return len(head) - len(value)
		}
	}
	return -1
}

// containers end the names of the calls that leave their argument as it is.
var containers = []string{"array", "matrix", "tensor", "list", "tuple", "int", "number", "str", "string", "dedent", "frame", ".of"}

// wrapsValue tells a call such as np.array([…]) or int(16) from one that works something out.
func wrapsValue(name, rest string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(rest, "(") &&
		slices.ContainsFunc(containers, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// onlySplits reports whether some calls, such as .strip().split(), leave the lines of a text as they are.
func onlySplits(calls string) bool {
	calls = strings.NewReplacer(`\n`, "", `\r`, "").Replace(calls)
	for name := range strings.FieldsFuncSeq(calls, func(r rune) bool { return !unicode.IsLetter(r) && !IsDigit(r) }) {
		if !slices.Contains([]string{"split", "splitlines", "lines", "strip", "trim"}, name) {
			return false
		}
	}
	return true
}

// typeSize measures a type such as [9][9]int before a brace.
func typeSize(value string) int {
	kind, _, braced := strings.Cut(value, "{")
	if braced && strings.HasPrefix(kind, "[") && !strings.ContainsAny(kind, ", "+quotes) && HasLetter(kind) {
		return len(kind)
	}
	return 0
}

func findLiteral(sample []Line, shape Shape) undo {
	if !anyLine(shape.lead(sample), func(text string) bool { return literalStart(text, shape) >= 0 }) {
		return nil
	}
	return func(lines iter.Seq[Line], remarks *Remarks) iter.Seq[Line] {
		return func(yield func(Line) bool) {
			remarks.Add("set aside the code around the input")
			l := &literal{shape: shape, yield: yield}
			for line := range lines {
				l.readLine(line)
				if l.stopped {
					return
				}
			}
			l.endValue()
			l.endRow()
		}
	}
}

// A literal reads JSON, Python, numpy and their like, on one line or many. Each
// line of a string becomes a line, and so does each innermost list of cells.
type literal struct {
	shape   Shape
	yield   func(Line) bool
	stopped bool

	depth int
	quote string // that will end the string being read
	raw   bool   // it has no escapes
	at    place

	value    builder
	hasValue bool
	bare     bool // the value is not in quotes
	keyword  bool // it follows a name and =, as a dtype does
	row      builder
	cells    int
}

func (l *literal) emit(line Line) { l.stopped = l.stopped || !l.yield(line) }

func (l *literal) inside() bool { return l.depth > 0 || l.quote != "" }

func (l *literal) readLine(line Line) {
	skipTo := 0
	if !l.inside() {
		skipTo = literalStart(line.Text, l.shape)
	}
	if skipTo < 0 {
		l.emit(line)
		return
	}
	for offset, c := range line.chars() {
		if offset < skipTo {
			continue
		}
		wasInside, rest := l.inside(), line.Text[offset:]
		l.at = c.at
		if l.quote != "" {
			skipTo = offset + l.readQuoted(c, rest)
		} else {
			skipTo = offset + l.readCode(c, rest)
		}
		if l.stopped {
			return
		}
		if wasInside && !l.inside() && !l.goesOn(line, skipTo) {
			return
		}
	}
	l.endLine()
}

// goesOn deals with what follows a whole literal on its line, and reports whether that is another.
func (l *literal) goesOn(line Line, offset int) bool {
	l.endValue()
	l.endRow()
	rest := strings.TrimLeft(line.Text[offset:], " \t,;+\\")
	switch {
	case rest == "", strings.HasPrefix(rest, "#"), strings.HasPrefix(rest, "//"):
	case strings.ContainsAny(rest[:1], "[{"+quotes):
		return true
	case rest[0] == '.' && onlySplits(rest):
	default:
		l.emit(line.From(len(line.Text) - len(rest)))
	}
	return false
}

func (l *literal) endLine() {
	if l.quote == "" {
		l.endValue()
	} else if len(l.value.text) > 0 {
		l.endTextLine()
	}
}

func (l *literal) endTextLine() {
	l.endRow()
	l.emit(l.value.take(l.at))
	l.hasValue = false
}

var escapes = map[byte]rune{'t': '\t', '\\': '\\', '"': '"', '\'': '\'', '/': '/'}

// readQuoted takes one character of a string, and returns how many bytes it has dealt with.
func (l *literal) readQuoted(c char, rest string) int {
	r, size := c.r, 1
	switch {
	case strings.HasPrefix(rest, l.quote):
		size, l.quote = len(l.quote), ""
		return size
	case r != '\\' || l.raw:
	case rest == `\`:
		return 1
	case rest[1] == 'r':
		return 2
	case rest[1] == 'n':
		l.endTextLine()
		return 2
	case escapes[rest[1]] != 0:
		r, size = escapes[rest[1]], 2
	case rest[1] == 'u' && len(rest) >= 6:
		if code, err := strconv.ParseUint(rest[2:6], 16, 16); err == nil {
			r, size = rune(code), 6
		}
	}
	l.value.add(r, c.at)
	l.hasValue = true
	return size
}

// readCode is readQuoted for what is outside strings.
func (l *literal) readCode(c char, rest string) int {
	switch r := c.r; {
	case r == '#' || strings.HasPrefix(rest, "//"):
		return len(rest)
	case strings.ContainsRune(quotes, r):
		return l.openString(rest)
	case r == ':' || r == '=': // what came before was a name
		l.dropValue()
		l.keyword = r == '='
	case strings.ContainsRune(openers, r):
		isCall := r == '(' && l.hasValue && l.bare
		if isCall {
			l.dropValue()
		}
		l.endValue()
		if !isCall {
			l.endRow()
		}
		l.depth++
	case strings.ContainsRune(closers, r):
		l.endValue()
		if l.cells == 0 && l.side() > 0 && l.depth > 1 { // one grid of several has ended
			l.emit(Line{Number: int(c.at.line)})
		}
		if r != ')' || l.cells >= max(2, l.side()) { // or else it may close a call around one cell
			l.endRow()
		}
		l.depth = max(l.depth-1, 0)
	case r == ',' || r == ';' || IsSpace(r):
		if !IsSpace(r) || !strings.HasPrefix(strings.TrimLeft(rest[:min(len(rest), 8)], " "), ":") {
			l.endValue()
		}
	default:
		if !l.bare {
			l.endValue()
		}
		l.value.add(r, c.at)
		l.hasValue, l.bare = true, true
	}
	return 1
}

func (l *literal) side() int {
	if l.shape.Cells == nil {
		return 0
	}
	return l.shape.Cells.Side
}

func (l *literal) openString(rest string) int {
	prefix := string(l.value.text)
	if l.bare && isStringPrefix(prefix) {
		l.dropValue()
	}
	l.endValue()
	l.quote = rest[:1]
	l.raw = prefix == "r" || l.quote == "`"
	l.hasValue = true // even if it is empty
	if triple := strings.Repeat(l.quote, 3); strings.HasPrefix(rest, triple) {
		l.quote = triple
		l.hasValue = false
	}
	return len(l.quote)
}

func (l *literal) dropValue() {
	l.value.take(l.at)
	l.hasValue, l.bare = false, false
}

func (l *literal) endValue() {
	if !l.hasValue {
		return
	}
	value, dropped := l.value.take(l.at), l.keyword
	l.hasValue = false
	l.bare = false
	l.keyword = false
	cell, isCell := l.shape.Cells.read(value.Text)
	switch {
	case dropped:
	case isCell && l.depth > 0:
		l.shape.Cells.add(&l.row, l.cells, cell, value.place(0))
		l.cells++
	default:
		l.endRow()
		l.emit(value)
	}
}

func (l *literal) endRow() {
	if l.cells > 0 {
		l.emit(l.row.take(l.at))
		l.cells = 0
	}
}

// noValues are what programs write for an empty cell.
var noValues = []string{"", " ", "None", "null", "nil", "nan", "NaN", "NA"}

// read takes a value that is one cell of a grid. An empty one is 0.
func (c *Cells) read(text string) (cell rune, isCell bool) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case c == nil:
		return 0, false
	case slices.Contains(noValues, text), text == c.Blank:
		return 0, true
	case size == len(text):
		return first, true
	case IsDigit(text[0]) && text[1] == '.' && strings.Trim(text[2:], "0") == "":
		return rune(text[0]), true
	}
	return 0, false
}

// add writes a row's cell, given how many came before it.
func (c *Cells) add(row *builder, before int, cell rune, at place) {
	if before > 0 && c.Between != 0 {
		row.add(c.Between, at)
	}
	if cell == 0 {
		cell = c.Empty
	}
	if cell != 0 {
		row.add(cell, at)
	}
}
