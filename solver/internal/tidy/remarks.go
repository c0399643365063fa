package tidy

import (
	"fmt"
	"slices"
)

// Remarks lists what was set aside or reinterpreted, each kind once.
type Remarks []string

// mostRemarks keeps a long file of titled puzzles from growing the list.
const mostRemarks = 12

// Add notes a remark unless it is already there.
func (r *Remarks) Add(remark string) {
	if len(*r) < mostRemarks && !slices.Contains(*r, remark) {
		*r = append(*r, remark)
	}
}

// Title notes that a line was taken for a title.
func (r *Remarks) Title(line Line) {
	r.Add(fmt.Sprintf("set aside line %d as a title: %s", line.Number, Quote(line.Text)))
}

// Note notes that some words were taken for a note.
func (r *Remarks) Note(line Line) {
	r.Add(fmt.Sprintf("set aside a note on line %d: %s", line.Number, Quote(trim(line.Text))))
}
