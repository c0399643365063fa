package session

import (
	"slices"
	"strings"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
)

// A Program is the text in the editor. As with inputs, each paste, and the first
// edit of a text that is not the person's, makes a new entry.
type Program struct {
	Text     string
	Entry    int
	Origin   string           // of a text that is not an entry
	Chosen   *script.Language // by the person, or by a file's name
	Language *script.Language // that, or the one recognised; it may be nil
}

type editor struct {
	Program
	earlier []Program // oldest first, for the browser's undo to come back to
	deleted bool      // the last of those has just been deleted

	sought  bool   // the last visit's program is no longer looked for
	wanted  int    // the entry on its way
	loading string // the key of its text, once asked for
	saved   place  // as this tab last wrote it
}

// Program is the one in the editor.
func (m *Model) Program() Program { return m.editor.Program }

// OpeningProgram is the number of the entry that is on its way to the editor, or 0.
func (m *Model) OpeningProgram() int { return m.editor.wanted }

// CanRestoreProgram reports whether one has just been deleted.
func (m *Model) CanRestoreProgram() bool { return m.editor.deleted }

// replaceProgram leaves the one on show as it is saved.
func (m *Model) replaceProgram(program Program) {
	if entry, found := m.inputs.entries.find(m.editor.Entry); found && entry.empty && entry.Name == "" && !entry.gone {
		m.deleteEntry(entry)
	}
	const mostEarlier = 50
	earlier := append(m.editor.earlier, m.editor.Program)
	m.editor = editor{
		Program: program,
		earlier: earlier[max(0, len(earlier)-mostEarlier):],
		sought:  true,
		saved:   m.editor.saved,
	}
	m.editor.recognise()
	m.dropHunt()
}

func (e *editor) recognise() {
	e.Language = e.Chosen
	if e.Chosen == nil {
		e.Language = script.Recognise(e.Text)
	}
}

func (m *Model) refusesProgram(text string) bool {
	if len(text) > link.MaxProgram {
		m.say("That program is longer than 1 MiB, which is the limit. Have it read its input, in place of holding it.")
	}
	return len(text) > link.MaxProgram
}

// ProgramPasted is a whole program, from the clipboard or from a file.
type ProgramPasted struct{ Text, FileName string }

func (e ProgramPasted) apply(m *Model) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").
		Replace(strings.TrimPrefix(e.Text, "\ufeff"))
		// as a text area would
	if m.refusesProgram(text) {
		return
	}
	if !m.IsOpen(CheckTab) {
		OpenTab{ID: CheckTab}.apply(m)
	}
	m.hunting.attention++
	if entry, isEntry := m.inputs.entries.find(m.editor.Entry); isEntry && !entry.gone && text == m.editor.Text {
		return
	}
	entry := m.inputs.add(
		Entry{record: record{Version: 1, Made: m.inputs.lastMade + 1, Puzzle: ProgramsShelf, Name: e.FileName}},
	)
	m.replaceProgram(Program{Text: text, Entry: entry.Number, Chosen: script.OfFile(e.FileName)})
	m.leaveLinkedProgram()
	m.saveProgram()
}

// ProgramTyped is the editor after a change.
type ProgramTyped struct {
	Text        string
	ReplacesAll bool // all of the text was selected
	Undoes      bool // it is the browser's undo or redo
}

func (e ProgramTyped) apply(m *Model) {
	before := m.editor
	switch {
	case e.Text == before.Text || m.refusesProgram(e.Text):
		return
	case e.Undoes && m.returnToProgram(e.Text):
		return
	case e.ReplacesAll && strings.TrimSpace(before.Text) != "":
		m.replaceProgram(Program{})
	}
	m.leaveLinkedProgram()
	m.editor.Text = e.Text
	m.editor.sought = true
	m.editor.await(0)
	m.editor.recognise()
	m.outdateHunt()
	if e.Text != "" || m.editor.Entry != 0 {
		m.saveProgram()
	}
}

// returnToProgram finds the earlier one whose text an undo has brought back, so that a later one is not overwritten.
func (m *Model) returnToProgram(text string) bool {
	seen := map[int]bool{m.editor.Entry: true} // an entry holds only its latest text
	for _, program := range slices.Backward(m.editor.earlier) {
		entry, _ := m.inputs.entries.find(program.Entry)
		if program.Text == text && text != "" && !entry.gone && (program.Entry == 0 || !seen[program.Entry]) {
			m.replaceProgram(program)
			return true
		}
		seen[program.Entry] = true
	}
	return false
}

// await has an entry fetched, or none for 0.
func (e *editor) await(number int) {
	e.wanted = number
	e.loading = ""
}

// ChooseProgramLanguage overrules what was recognised, unless its ID is "".
type ChooseProgramLanguage struct{ ID string }

func (e ChooseProgramLanguage) apply(m *Model) {
	m.editor.Chosen = script.Find(e.ID)
	m.editor.recognise()
	m.outdateHunt()
	if entry, found := m.programEntry(); found {
		m.describe(m.editor.described(entry, m.puzzle.Name))
	}
}

func (m *Model) programEntry() (Entry, bool) {
	entry, found := m.inputs.entries.find(m.editor.Entry)
	return entry, found && !entry.gone
}

// EditListing puts our own program in the editor. Go's does not run in the page, so TypeScript's stands in.
type EditListing struct{}

func (EditListing) apply(m *Model) {
	language := script.TypeScript
	if m.Language() == script.Python.ID {
		language = script.Python
	}
	set := m.listings()
	if set == nil || m.display.Figure {
		return
	}
	whole := set[language.ID].For(m.doc.Question.Settings(m.puzzle))
	m.replaceProgram(Program{Text: whole.Program(), Origin: "Our listing"})
	m.doc.Look.Panels = CheckTab // they have seen the answer, so it is not hidden now
	m.hunting.attention++
}
