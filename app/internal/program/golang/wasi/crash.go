//go:build unix || windows

package wasi

import (
	"regexp"
	"strconv"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/trace"
)

// A lastReport keeps the start of the last that the runtime has printed to standard error.
type lastReport struct{ text []byte }

// Write relies on the runtime, which writes a report's first words by themselves. A log's line has more.
func (l *lastReport) Write(data []byte) (int, error) {
	const kept = 64 << 10
	isOpening := string(data) == "panic: " || string(data) == "fatal error: "
	if isNested := len(l.text) > 0 && l.text[len(l.text)-1] == '\t'; isOpening && !isNested {
		l.text = []byte(string(data))
	} else if l.text != nil && len(l.text) < kept {
		l.text = append(l.text, data...)
	}
	return len(data), nil
}

var (
	firstLine = regexp.MustCompile(`.*`)
	ownLine   = regexp.MustCompile(`\n\t` + golang.Home + `/.*\.go:(\d+)`)
)

func (l *lastReport) crash(status uint32) trace.Ending {
	ending := trace.Ending{End: trace.Crashed, Cause: "exit status " + strconv.Itoa(int(status))}
	if l.text != nil {
		ending.Cause = string(firstLine.Find(l.text))
	}
	if place := ownLine.FindSubmatch(l.text); place != nil {
		ending.Line, _ = strconv.Atoi(string(place[1])) // they are digits
	}
	return ending
}
