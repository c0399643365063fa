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
	start := text[:min(len(text), longest)]
	if shape.Starts(trim(text)) || DownloadHint(start) != "" || containsAny(start, "error", "status") {
		return 0
	}
	for _, mark := range []string{"=", ":", " is "} {
		at := strings.Index(start, mark)
		if at > 0 && isLabel(start[:at]) && shape.Starts(trim(text[at+len(mark):])) {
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

func findLabels(sample []Line, shape Shape) Unwrapping {
	return cutting(shape.lead(sample), "set aside a label", func(text string) int { return labelSize(text, shape) })
}

// isWords tells a note from a line of the input with a mistake in it.
func isWords(text string) bool {
	if DownloadHint(text) != "" {
		return false
	}
	var letters, others, run, longest int
	for _, r := range head(text) {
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
	signs := []string{"truncated", "omitted", "snipped", "continued", "more lines", "more rows", "cut off", "and so on"}
	return containsAny(words, signs...)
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
	kept := strings.TrimRightFunc(text[:start], IsSpace)
	if strings.HasSuffix(kept, ";") && strings.Count(kept, ";") == 1 {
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
func findNotes(sample []Line, shape Shape) Unwrapping {
	if !shape.NotesBelow && !anyLine(sample, func(text string) bool { return noteStart(text, shape) < len(text) }) {
		return nil
	}
	return Unwrapping{shape.withoutNotes}
}

// withoutNotes holds words back, since they are a note only if no more of the input follows.
func (s Shape) withoutNotes(lines iter.Seq[Line], remarks *Remarks, yield func(Line) bool) {
	const mostNotes = 20
	var held []Line
	begun := false
	for line := range lines {
		trimmed, filled := line.Trim()
		if begun && filled && isNoteBelow(line.Text, s) && len(held) < mostNotes {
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
			begun = begun || s.Starts(trimmed.Text)
		}
		kept, note := line.cut(noteStart(line.Text, s))
		if isWords(note.Text) {
			remarks.Note(note)
		}
		if !yield(kept) {
			return
		}
	}
	for _, line := range held {
		remarks.Note(line)
	}
}

func (s Shape) isNote(text string) bool { return isWords(text) && (s.Rivals == nil || !s.Rivals(text)) }
