// Package padlink reads the Sudoku in an f-puzzles or SudokuPad link that holds its own data.
//
//	f-puzzles.com/?load=DATA     f-puzzles' JSON, packed by lz-string
//	sudokupad.app/fpuzDATA       the same
//	sudokupad.app/sclDATA        SudokuPad's JSON, packed likewise
//	sudokupad.app/scfDATA        only the givens, each with the blanks that follow it
package padlink

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Puzzle is what a link says.
type Puzzle struct {
	Givens   [81]uint8
	HasMoves bool   // a player's digits, which are not among the givens
	Rules    string // in the setter's words, if they say more than that it is a Sudoku

	extras []string // constraints that a classic puzzle does not have
}

// A Link is the part of an address that holds a puzzle.
type Link struct {
	Offset, End  int // in the text
	format, data string
}

// The names that SudokuPad gives to the puzzles on its server are shorter than any data.
var address = sync.OnceValue(func() *regexp.Regexp {
	const (
		pad    = `(?:sudokupad|crackingthecryptic|cracking-the-cryptic)\.[\w.]+/(?:\S*?[?&]puzzleid=|sudoku/|puzzle/)?`
		setter = `f-puzzles\.com/?\?(?:\S*?&)?`
	)
	return regexp.MustCompile(`(?:` + setter + `(load=)|` + pad + `(fpuzzles|fpuz|scl|ctc|scf))([A-Za-z0-9+/%-]{14,})`)
})

// Find looks for one in a line.
func Find(text string) (_ Link, found bool) {
	if !strings.Contains(text, "/") {
		return Link{}, false
	}
	at := address().FindStringSubmatchIndex(text)
	if at == nil {
		return Link{}, false
	}
	start := max(at[2], at[4])
	link := Link{Offset: at[6], End: at[7], format: text[start:at[6]], data: text[at[6]:at[7]]}
	if link.format == "scf" && strings.HasPrefix(text[link.End:], "*") {
		link.data = text[link.Offset:] // its notes may hold any character
	}
	return link, true
}

var errDamaged = errors.New("the puzzle in this link is cut short or damaged; copy the whole link again")

// Read refuses any puzzle but a classic one.
func (l Link) Read() (p Puzzle, err error) {
	data, err := url.PathUnescape(l.data)
	switch {
	case err != nil:
		return p, errDamaged
	case l.format == "scf":
		err = p.readCompact(data)
	case l.format == "scl" || l.format == "ctc":
		err = readPacked(data, p.readPad)
	default:
		err = readPacked(data, p.readSetter)
	}
	if err == nil && p.extras != nil {
		err = fmt.Errorf("only classic Sudoku is solved here, and this one has %s", strings.Join(p.extras, ", "))
	}
	return p, err
}

func (p *Puzzle) addExtra(name string) {
	const mostNamed = 8
	if len(p.extras) < mostNamed && !slices.Contains(p.extras, name) {
		p.extras = append(p.extras, name)
	}
}

// readCompact reads characters that each stand for a digit plus ten times the blanks after it.
func (p *Puzzle) readCompact(data string) error {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for cell := 0; cell < len(p.Givens); data = data[1:] {
		if data == "" || !strings.Contains(alphabet, data[:1]) {
			return errDamaged
		}
		value := strings.Index(alphabet, data[:1])
		p.Givens[cell] = uint8(value % 10)
		cell += 1 + value/10
	}
	notes := strings.TrimLeft(data, "*wx/")
	flags := strings.TrimSuffix(data, notes)
	if strings.Contains(flags, "w") {
		p.addExtra("windoku regions")
	}
	if strings.Contains(flags, "x") {
		p.addExtra("diagonals")
	}
	if notes != "" && !strings.HasPrefix(flags, "*") {
		return errDamaged
	}
	for note := range strings.SplitSeq(notes, "*") { // each starts with the letter of its kind
		if rules, are := strings.CutPrefix(note, "r"); are {
			p.readRules(rules)
		}
	}
	return nil
}
