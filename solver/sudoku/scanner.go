package sudoku

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

const (
	longestLine = 4096
	// longestList is for a line of JSON or XML, which may hold many puzzles.
	longestList = 1 << 20
)

// A scanner yields a source's lines. Each loop over them goes on where the last left off.
type scanner struct {
	*bufio.Scanner
	number   int
	searched int // bytes of the next line that are known not to end it
}

func newScanner(source io.Reader) *scanner {
	if source == nil {
		source = strings.NewReader("")
	}
	s := &scanner{Scanner: bufio.NewScanner(source)}
	s.Buffer(make([]byte, 0, 16*longestLine), 2*longestList)
	s.Split(s.split)
	return s
}

func (s *scanner) lines(yield func(tidy.Line) bool) {
	for s.Scan() {
		s.number++
		text := strings.TrimLeft(s.Text(), "\ufeff")
		if len(s.Bytes()) > longestList {
			for len(s.Bytes()) > longestList && s.Scan() {
			}
			text = strings.Repeat("?", longestLine+1) // so that no part of it passes for the whole
		}
		if !yield(tidy.Line{Text: text, Number: s.number}) {
			return
		}
	}
}

// head reads enough lines to show any wrappers. A bare puzzle shows that there are
// none, so a program that writes one can wait for its answer.
func (s *scanner) head() []tidy.Line {
	return tidy.Sample(func(yield func(tidy.Line) bool) {
		for line := range s.lines {
			start, length := longestRun(line.Text, &cellValue)
			if !yield(line) || line.Number == 1 && start == 0 && length == 81 {
				return
			}
		}
	})
}

// split ends lines at LF, CRLF or CR. It gives an overlong line in pieces of
// more than longestList bytes, and then the rest.
func (s *scanner) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := lineEnd(data[:min(len(data), longestList+1)], s.searched)
	s.searched = 0
	switch rest := data[end:]; {
	case end > longestList:
		return end, data[:end], nil
	case len(data) == 0, len(rest) < 3 && !atEOF:
		s.searched = end
		return 0, nil, nil
	case bytes.HasPrefix(rest, []byte("\r\r\n")):
		return end + 3, data[:end], nil
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

// lineEnd searches a little at a time, since a file may have only one kind of ending.
func lineEnd(data []byte, from int) int {
	for ; from < len(data); from += longestLine {
		piece := data[from:min(len(data), from+longestLine)]
		end := len(piece)
		for _, ending := range [...]byte{'\n', '\r'} {
			if at := bytes.IndexByte(piece[:end], ending); at >= 0 {
				end = at
			}
		}
		if end < len(piece) {
			return from + end
		}
	}
	return len(data)
}
