package tidy

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// The pieces that the literals of JSON, Python, numpy and their like have in common.
const (
	quoteMark   = "[\"'`]"
	declaration = `(?:|[^=]*=|[^:]*:)[\s\pZ]*`
	arrayType   = `\[[^, "'{]*\pL[^, "'{]*` // such as [9][9]int
	// A container leaves its argument as it is, as np.array(…) and int(…) do. Other calls work something out.
	container = `[\pL\d_.]*(?i:array|matrix|tensor|list|tuple|int|number|str|string|dedent|frame|\.of)\(`
	bareValue = "[^][(){}\"'`#,;:=\\s\\pZ]+"
)

var (
	opening = pattern(`^` + declaration + `(?:` + arrayType + `(\{)|([[{(]|[rbu]?` + quoteMark + `|` + container + `))`)
	// A token of code is a comment, the start of a string, a value or a call, or any other character.
	token = pattern(`^(?:#.*|//.*|[rbu]?(?:"""|'''|` + "```|" + quoteMark + `)|` + bareValue + `\(?|.)`)
	// splitting is calls, such as .strip().split("\n"), that leave the lines of a text as they are.
	splitting = pattern(`^\.(?:split|splitlines|lines|strip|trim|\\[nr]|[^\pL\d])*$`)

	backslashes = escape{pattern(`\\(?:u[[:xdigit:]]{4}(?:\\u[[:xdigit:]]{4})*|.?)`), unescape}
)

// unescape reads JSON's escapes, and those that Python adds. Like Python, it keeps one that it does not know.
func unescape(escaped string) (meaning string) {
	switch {
	case escaped == `\`, escaped == `\r`: // part of a line's end
		return ""
	case escaped == `\'`:
		return "'"
	case json.Unmarshal([]byte(`"`+escaped+`"`), &meaning) != nil:
		return escaped
	}
	return meaning
}

// findShortened reports an array that numpy has printed with ... for most of its cells.
func findShortened(sample []Line) error {
	for i, line := range sample {
		at := max(strings.Index(line.Text, "' ... '"), strings.Index(line.Text, "', ..., '"))
		if i > 0 && strings.TrimSuffix(trim(line.Text), ",") == "..." && strings.Contains(sample[i-1].Text, "']") {
			at = 0
		}
		if at >= 0 {
			at += strings.Index(line.Text[at:], "...")
			return line.Errorf(at, "the array was printed with cells left out; print all of it, as with tolist()")
		}
	}
	return nil
}

// literalStart finds where a line's literal begins, past any declaration. It is -1 if none does.
func literalStart(text string, shape Shape) int {
	text = head(text)
	match := opening().FindStringSubmatchIndex(text)
	if match == nil || isFence(trim(text)) || shape.Starts(trim(text)) {
		return -1
	}
	return max(match[2], match[4])
}

func findLiteral(sample []Line, shape Shape) Unwrapping {
	if !anyLine(shape.lead(sample), func(text string) bool { return literalStart(text, shape) >= 0 }) {
		return nil
	}
	return Unwrapping{remarking("set aside the code around the input"), shape.withoutCode}
}

// neverClosed is the remark on a list whose last rows may be missing. Read makes an error of it.
const neverClosed = "the list is never closed; was the paste cut short?"

func (s Shape) withoutCode(lines iter.Seq[Line], remarks *Remarks, yield func(Line) bool) {
	l := &literal{Shape: s, yield: yield, row: row{Cells: s.Cells}}
	for line := range lines {
		l.readLine(line)
		if l.stopped {
			return
		}
	}
	l.endRow()
	if l.depth > 0 && l.holdsRows { // a lone bracket may be a smiley's
		remarks.Add(neverClosed)
	}
}

// A literal picks the input out of some code, on one line or many. Each line of
// a string becomes a line, and so does each innermost list of cells.
type literal struct {
	Shape
	yield   func(Line) bool
	stopped bool

	depth   int
	quote   string // that will end the string being read
	raw     bool   // it has no escapes
	keyword bool   // the next value follows a name and =, as a dtype does
	row     row

	holdsRows bool // the latest literal does
}

func (l *literal) emit(line Line) {
	l.holdsRows = l.holdsRows || l.inside() && l.Starts(trim(line.Text))
	l.stopped = l.stopped || !l.yield(line)
}

func (l *literal) inside() bool { return l.depth > 0 || l.quote != "" }

func (l *literal) readLine(line Line) {
	if !l.inside() {
		start := literalStart(line.Text, l.Shape)
		if start < 0 {
			l.emit(line)
			return
		}
		line = line.From(start)
		l.holdsRows = false
	}
	for line.Text != "" && !l.stopped {
		wasInside := l.inside()
		if l.quote != "" {
			line = l.readString(line)
		} else {
			line = l.readToken(line)
		}
		if wasInside && !l.inside() {
			line = l.readAfter(line)
		}
	}
}

// readAfter deals with what follows a whole literal on its line, and returns it only if it is another.
func (l *literal) readAfter(line Line) Line {
	l.endRow()
	rest := line.skip(" \t,;+\\")
	switch text := rest.Text; {
	case text == "", strings.ContainsAny(text[:1], "[{\"'`"):
		return rest
	case text[0] != '#' && !strings.HasPrefix(text, "//") && !splitting().MatchString(text):
		l.emit(rest)
	}
	return Line{}
}

// readToken returns the rest of the line, as readString does.
func (l *literal) readToken(line Line) Line {
	line = line.skip(" \t,;")
	size := len(token().FindString(head(line.Text))) // which is far quicker than on a long line
	if size > len(head(line.Text))-utf8.UTFMax {
		size = len(token().FindString(line.Text))
	}
	next, rest := line.cut(size)
	switch text := next.Text; {
	case trim(text) == "", text[0] == '#', strings.HasPrefix(text, "//"):
	case text == ":", text == "=":
		l.keyword = text == "="
	case strings.ContainsAny(text, "\"'`"):
		l.quote = strings.TrimLeft(text, "rbu")
		l.raw = text[0] == 'r' || l.quote[0] == '`'
	case slices.Contains([]string{"[", "{", "("}, text):
		l.endRow()
		l.keyword = false
		l.depth++
	case strings.HasSuffix(text, "("): // a call, which may be around one cell
		l.depth++
	case slices.Contains([]string{"]", "}", ")"}, text):
		l.close(next)
	case !isKey(rest):
		l.addValue(next)
	}
	return rest
}

// isKey reports whether a value is only the name of what follows.
func isKey(rest Line) bool {
	text := rest.skip(" ").Text
	return strings.HasPrefix(text, ":") || strings.HasPrefix(text, "=")
}

func (l *literal) close(bracket Line) {
	side := 0
	if l.Cells != nil {
		side = l.Cells.Side
	}
	if l.row.count == 0 && side > 0 && l.depth > 1 { // one grid of several has ended
		l.emit(Line{Number: bracket.Number})
	}
	if bracket.Text != ")" || l.row.count >= max(2, side) { // or else it may close a call around one cell
		l.endRow()
	}
	l.depth = max(l.depth-1, 0)
}

func (l *literal) readString(line Line) Line {
	end := 0
	for end < len(line.Text) && !strings.HasPrefix(line.Text[end:], l.quote) {
		if line.Text[end] == '\\' && !l.raw {
			end++
		}
		end++
	}
	content, rest := line.cut(min(end, len(line.Text)))
	isValue := len(l.quote) == 1 && rest.Text != "" // and not one of a text's lines
	if rest.Text != "" {
		rest = rest.From(len(l.quote))
		l.quote = ""
	}
	if !l.raw {
		content, _ = backslashes.decode(content, func(line Line) bool {
			isValue = false
			l.addLine(line)
			return !l.stopped
		})
	}
	switch {
	case isKey(rest):
	case isValue:
		l.addValue(content)
	case content.Text != "":
		l.addLine(content)
	}
	return rest
}

func (l *literal) addLine(line Line) {
	l.endRow()
	l.emit(line)
}

func (l *literal) addValue(value Line) {
	if l.keyword {
		l.keyword = false
	} else if l.depth == 0 || !l.row.addCell(value) {
		l.addLine(value)
	}
}

func (l *literal) endRow() {
	if l.row.count > 0 {
		l.row.count = 0
		l.emit(l.row.take(Start))
	}
}
