package trial

import (
	"strings"
	"unicode"

	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/words"
)

// A printed is something in a program's output that could be its answer.
type printed struct {
	text   string
	line   string
	column int    // of the text, in bytes
	label  string // what stands between it and the number before
	part   int    // the one that the output is speaking of, or 0
	named  bool   // it comes straight after the part's name
}

func (p printed) where() string {
	if strings.IndexFunc(p.label, unicode.IsLetter) < 0 || len(p.label) > 40 {
		return "from output such as"
	}
	return "after “" + p.label + "”, as in"
}

var (
	printedNumber = words.Pattern(`-?(\d{1,3}(,\d{3})+\b|\d+(\.\d+)?([eE][-+]?\d+)?)`)
	timeUnit      = words.Pattern(`(?i)^\s*([nµμum]?s|(nano|micro|milli|[num])?sec(ond)?s?)(\s*$|[^\pL])`)
	partName      = words.Pattern(
		`(?i)(?:\b|_)(?:part[ _#-]*(1|2|one|two|a|b|ii|i)|(?:pt|p|star|task)[ _#.-]*([12]))\b|\b(?:answer|solution|puzzle|problem)[ _#]*([12])\s*[:=]`,
	)
	afterPartName = words.Pattern(`(?i)^\PL*((the|answer|result|solution|is)\PL*)*$`)
)

// plain takes the colours and other terminal codes out of an output.
func plain(output string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			return -1
		}
		return r
	}, script.WithoutTerminalCodes(withLF(output)))
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, '\n')+1:]
}

// A mention is a part's name, on a line.
type mention struct{ from, to, part int }

func mentionsIn(line string) (mentions []mention) {
	for _, at := range partName().FindAllStringIndex(line, -1) {
		m := mention{from: at[0], to: at[1], part: 1}
		switch strings.ToLower(strings.Join(partName().FindStringSubmatch(line[m.from:m.to])[1:], "")) {
		case "2", "two", "b", "ii":
			m.part = 2
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// numbersIn lists the numbers of an output, less its timings and the parts' own numbers.
func numbersIn(output string) (all []printed) {
	part := 0
	for line := range strings.Lines(output) {
		line = strings.TrimSpace(line)
		mentions := mentionsIn(line)
		if mentions != nil {
			part = mentions[0].part // it may follow its number
		}
		labelFrom := 0
		for _, at := range printedNumber().FindAllStringIndex(line, -1) {
			from, to := at[0], at[1]
			nameEnd := -1
			for _, m := range mentions {
				if m.from <= from {
					part = m.part
					nameEnd = m.to
				}
			}
			if from < nameEnd || timeUnit().MatchString(line[to:min(to+20, len(line))]) {
				continue
			}
			all = append(all, printed{
				text:   line[from:to],
				line:   line,
				column: from,
				label:  strings.TrimSpace(line[labelFrom:from]),
				part:   part,
				named:  nameEnd >= labelFrom && afterPartName().MatchString(line[nameEnd:from]),
			})
			labelFrom = to
		}
		if mentions != nil {
			part = mentions[len(mentions)-1].part
		}
	}
	return all
}

// picksIn lists the answers, of a kind that is not a number, that end on each of an output's last lines.
func picksIn(output string, pick func(output string) string) (all []printed) {
	const mostLines = 60
	lines := strings.Split(strings.TrimSpace(output), "\n")
	part := 0
	for i, line := range lines {
		mentions := mentionsIn(line)
		if mentions != nil {
			part = mentions[len(mentions)-1].part
		}
		if i < len(lines)-mostLines || isBlankOrTiming(line) {
			continue
		}
		p := printed{line: strings.TrimSpace(line), part: part}
		if label, rest, found := strings.Cut(line, ":"); found {
			p.text = pick(rest)
			p.label = strings.TrimSpace(label) + ":"
			p.named = mentions != nil
		} else {
			p.text = pick(strings.Join(lines[:i+1], "\n"))
		}
		if p.text != "" {
			all = append(all, p)
		}
	}
	return all
}

func isBlankOrTiming(line string) bool {
	for _, at := range printedNumber().FindAllStringIndex(line, 4) {
		if timeUnit().MatchString(line[at[1]:]) {
			return true
		}
	}
	return strings.TrimSpace(line) == ""
}

// firstAfter finds the answer that follows the last use of a text.
func firstAfter(output, text string, find func(output string) []printed) []printed {
	at := strings.LastIndex(output, text)
	if at < 0 {
		return nil
	}
	all := find(output[at+len(text):])
	if all == nil {
		return nil
	}
	first := all[0]
	first.label = strings.TrimSpace(text)
	first.line = first.label + " " + first.line
	first.column += len(first.label) + 1
	return []printed{first}
}
