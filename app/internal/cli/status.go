//go:build !js

package cli

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// A statusLine shows progress on a terminal, and nothing anywhere else.
type statusLine struct {
	mutex    sync.Mutex
	terminal *os.File // nil if standard error is not one
	shownAt  time.Time
	width    int // of the text on show
}

func newStatusLine(file *os.File) *statusLine {
	s := &statusLine{shownAt: time.Now()}
	if term.IsTerminal(int(file.Fd())) {
		s.terminal = file
	}
	return s
}

func (s *statusLine) progress(_ float64, text string) { s.show(text) }

func (s *statusLine) show(text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.terminal == nil || time.Since(s.shownAt) < 200*time.Millisecond {
		return
	}
	line := []rune(text)
	if columns, _, err := term.GetSize(int(s.terminal.Fd())); err == nil && columns > 2 && len(line) >= columns {
		line = append([]rune("…"), line[len(line)-columns+2:]...) // the time left comes last
	}
	_, _ = fmt.Fprintf(s.terminal, "\r%-*s", s.width, string(line)) // progress is not worth failing for
	s.shownAt, s.width = time.Now(), len(line)
}

func (s *statusLine) clear() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.width > 0 {
		_, _ = fmt.Fprintf(s.terminal, "\r%*s\r", s.width, "")
		s.width = 0
	}
}
