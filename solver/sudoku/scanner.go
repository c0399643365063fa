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

// overlong stands for any longer line, so that no part of it passes for the whole.
var overlong = strings.Repeat("?", longestLine+1)

// A scanner yields a source's lines. Each loop over them goes on where the last left off.
type scanner struct {
	*bufio.Scanner
	number int
}

func newScanner(source io.Reader) *scanner {
	if source == nil {
		source = strings.NewReader("")
	}
	s := &scanner{Scanner: bufio.NewScanner(source)}
	s.Buffer(make([]byte, 0, 16*longestLine), 2*longestList)
	s.Split(splitLines)
	return s
}

func (s *scanner) lines(yield func(tidy.Line) bool) {
	for s.Scan() {
		s.number++
		text := strings.TrimLeft(s.Text(), "\ufeff")
		for len(s.Bytes()) > longestList {
			text = overlong
			if !s.Scan() {
				break
			}
		}
		if !yield(tidy.Line{Text: text, Number: s.number}) {
			return
		}
	}
}

// head yields the first lines. A bare puzzle shows that there are no wrappers and
// ends them, so a program that writes one can wait for its answer.
func (s *scanner) head(yield func(tidy.Line) bool) {
	for line := range s.lines {
		start, length := longestRun(line.Text, &cellValue)
		if !yield(line) || line.Number == 1 && start == 0 && length == 81 {
			return
		}
	}
}

// splitLines ends lines at LF, CRLF or CR. It gives an overlong line in pieces of
// more than longestList bytes, and then the rest.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end < 0 {
		end = len(data)
	}
	switch ending := string(data[end:min(end+3, len(data))]); {
	case end > longestList:
		return longestList + 1, data[:longestList+1], nil
	case len(data) == 0, !atEOF && strings.HasPrefix("\r\r", ending): // the ending may be still to come
		return 0, nil, nil
	case ending == "\r\r\n":
		return end + 3, data[:end], nil
	case strings.HasPrefix(ending, "\r\n"):
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}
