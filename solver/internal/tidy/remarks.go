package tidy

import (
	"fmt"
	"slices"
	"strings"
)

// Remarks lists what was set aside or reinterpreted, each kind once.
type Remarks []string

// mostRemarks keeps a long file of titled puzzles from growing the list.
const mostRemarks = 12

// warningMark begins a remark on something that may have changed the answer.
const warningMark = "warning: "

// Add notes a remark unless it is already there.
func (r *Remarks) Add(remark string) {
	if len(*r) < mostRemarks && !slices.Contains(*r, remark) {
		*r = append(*r, remark)
	}
}

func (r Remarks) warnings() (count int) {
	for _, remark := range r {
		if strings.HasPrefix(remark, warningMark) {
			count++
		}
	}
	return count
}

// Warn notes something that may have changed the answer. Other remarks never crowd it out.
func (r *Remarks) Warn(format string, args ...any) {
	warning := warningMark + fmt.Sprintf(format, args...)
	if r.warnings() >= mostRemarks {
		warning = warningMark + "there is more of the same"
	}
	if !slices.Contains(*r, warning) {
		*r = append(*r, warning)
	}
}

// Trimmed reports whether any line has lost spaces.
func (r Remarks) Trimmed() bool { return slices.Contains(r, trimmed) }

// Title notes that a line was taken for a title.
func (r *Remarks) Title(line Line) {
	r.Add(fmt.Sprintf("set aside line %d as a title: %s", line.Number, Quote(line.Text)))
}

// Note notes that some words were taken for a note.
func (r *Remarks) Note(line Line) {
	r.Add(fmt.Sprintf("set aside a note on line %d: %s", line.Number, Quote(trim(line.Text))))
}
