package tidy

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// labelSize is the size of words such as "Input:" or "n =" before a line of the input.
func labelSize(text string, shape Shape) int {
	const longest = 60
	head := text[:min(len(text), longest)]
	lower := strings.ToLower(head)
	if shape.Starts(trim(text)) || DownloadHint(head) != "" || strings.Contains(lower, "error") ||
		strings.Contains(lower, "status") {
		return 0
	}
	for _, mark := range []string{"=", ":", " is "} {
		at := strings.Index(head, mark)
		if at > 0 && isLabel(head[:at]) && shape.Starts(trim(text[at+len(mark):])) {
			return withOneSpace(text, at+len(mark))
		}
	}
	return 0
}

// isLabel tells a name from the start of an address, a link or a sum.
func isLabel(text string) bool {
	isAddress := strings.Contains(text, "://") || strings.HasSuffix(text, "#v")
	return HasLetter(text) && !isAddress && !strings.ContainsAny(text, "?&^+")
}

func findLabels(sample []Line, shape Shape) undo {
	if !anyLine(shape.lead(sample), func(text string) bool { return labelSize(text, shape) > 0 }) {
		return nil
	}
	return cutting("set aside a label", func(text string) int { return labelSize(text, shape) })
}

// isWords tells a note from a line of the input with a slip in it.
func isWords(text string) bool {
	if DownloadHint(text) != "" {
		return false
	}
	letters := 0
	others := 0
	run := 0
	longest := 0
	for _, r := range text[:min(len(text), 200)] {
		switch {
		case unicode.IsLetter(r) && r != 'x' && r != 'X':
			letters++
			run++
		case IsSpace(r):
			run = 0
		default:
			others++
			run = 0
		}
		longest = max(longest, run)
	}
	return longest >= 2 && 2*letters >= others
}

// SaysCut reports whether some words tell of lines that have been left out.
func SaysCut(words string) bool {
	words = strings.ToLower(words)
	signs := []string{"truncated", "omitted", "snipped", "continued", "more lines", "more rows", "cut off", "and so on"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(words, sign) })
}

// noteStart finds words that are set off from a line of the input, or a statement's semicolon.
func noteStart(text string, shape Shape) int {
	start := len(text)
	if !shape.NotesBeside || !shape.Starts(trim(text)) {
		return start
	}
	for _, mark := range []string{" #", " //", " (", " <-", " ←", " — ", " – ", " - ", " -- "} {
		if at := strings.Index(text[:start], mark); at >= 0 && shape.isNote(text[at:]) {
			start = at
		}
	}
	if kept := strings.TrimRightFunc(
		text[:start],
		IsSpace,
	); strings.HasSuffix(kept, ";") &&
		strings.Count(kept, ";") == 1 {
		return len(kept) - 1
	}
	return start
}

func isNoteBelow(text string, shape Shape) bool {
	isCall := strings.HasPrefix(text, ".") // what a literal has left, as in .reverse()
	isPrompt := slices.Contains([]string{"$", "%", ">>>"}, trim(text))
	return shape.NotesBelow && (shape.isNote(text) || isPrompt) && !isCall && !shape.Starts(trim(text))
}

// findNotes cannot tell from a sample whether the end has one, so any input that may is tried for them.
func findNotes(sample []Line, shape Shape) undo {
	if !shape.NotesBelow && !anyLine(sample, func(text string) bool { return noteStart(text, shape) < len(text) }) {
		return nil
	}
	return func(lines iter.Seq[Line], remarks *Remarks) iter.Seq[Line] {
		return func(yield func(Line) bool) { withoutNotes(lines, shape, remarks, yield) }
	}
}

// withoutNotes holds words back, since they are a note only if no more of the input follows.
func withoutNotes(lines iter.Seq[Line], shape Shape, remarks *Remarks, yield func(Line) bool) {
	const mostNotes = 20
	var held []Line
	begun := false
	for line := range lines {
		trimmed, filled := line.Trim()
		if begun && filled && isNoteBelow(line.Text, shape) && len(held) < mostNotes {
			held = append(held, line)
			continue
		}
		if filled {
			for _, words := range held {
				if !yield(words) {
					return
				}
			}
			held = nil
			begun = begun || shape.Starts(trimmed.Text)
		}
		start := noteStart(line.Text, shape)
		if isWords(line.Text[start:]) {
			remarks.Note(line.From(start))
		}
		line.Text = line.Text[:start]
		if !yield(line) {
			return
		}
	}
	for _, line := range held {
		remarks.Note(line)
	}
}

func (s Shape) isNote(text string) bool { return isWords(text) && (s.Rivals == nil || !s.Rivals(text)) }
