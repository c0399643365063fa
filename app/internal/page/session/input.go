package session

import (
	"path"
	"slices"
	"strings"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

// revise gives a text a revision of its own.
func (m *Model) revise(source doc.Source) doc.Source {
	m.revisions++
	source.Revision = m.revisions
	return source
}

// ownText is the source of a new entry, which is stored once it is on show. A figure keeps none.
func (m *Model) ownText(text string, r record) doc.Source {
	source := doc.Source{Text: text, HasText: true}
	if !m.Display.Figure {
		source.Entry = m.Store.add(r).Number
	}
	return source
}

// replaceInput shows another input altogether, and asks it the standard question.
// A figure goes on asking its author's, which may be all that it is there to show.
func (m *Model) replaceInput(p *puzzle.Puzzle, source doc.Source) {
	question := m.Doc.Question
	look := doc.Look{Panels: m.Doc.Look.Panels}
	if p != m.Puzzle {
		question = m.memory.placeOf(p.ID).question(p)
		question.Part = min(m.Doc.Question.Part, len(p.Parts))
		if p.Boards {
			question.Part = 1 // the next would give the solution away
		}
		question.Method = ""
		if !slices.Contains([]string{InputTab, CodeTab, StepsTab, CheckTab}, look.Panels) {
			look.Panels = "" // the other puzzle has no such tab
		}
		m.Watch.forget(m) // the program was for another kind of input
		if p == puzzles.Code || m.IsCode() {
			look.Panels = ""
		}
	}
	if m.showcasing && source.Example == "" {
		question.Method = "" // it may not suit another input
		m.showcasing = false
	}
	if !m.Display.Figure {
		question = question.Keeping(p, puzzle.WithPuzzle)
	}
	m.History.push(m, change{Doc: m.Doc})
	m.address.leave(m)
	m.show(doc.Doc{Source: m.revise(source), Question: question, Look: look})
	m.Doc.Look.Step = m.firstStep()
}

// firstStep is the one on which another input opens.
func (m *Model) firstStep() string {
	if m.Puzzle.OpensAtStart && !m.Display.Figure && !m.Watching() {
		return "0"
	}
	return ""
}

// workingStep is the one that shows what the person has made: a board as they typed it, or all that a log proves.
func (m *Model) workingStep() string {
	switch isAtStart := func(tool puzzle.Tool) bool { return tool.AtStart }; {
	case m.Stage.Tool != nil && m.Stage.Tool.AtStart:
		return "0"
	case !slices.ContainsFunc(m.Puzzle.Tools, isAtStart):
		return ""
	case m.Doc.Look.Step == "0":
		return "0"
	}
	return m.firstStep()
}

// show puts a whole Doc, whose question has been resolved, in place of the one on show.
func (m *Model) show(d doc.Doc) {
	p, _ := puzzles.Find(d.Question.Puzzle)
	m.opening = nil
	m.Doc = d
	m.setQuestion(p, d.Question)
	m.Stage.forgetGestures(m)
	m.Playback.autoplay = false
	m.Stage.panned = false
	m.Stage.Tool = nil // what it would do to this input has not been chosen
	m.Screen.details = false
}

// An edit is a change to the text on show.
type edit struct {
	text     string
	typed    bool
	rewrites bool // it drops some of what the person wrote, which they did not ask for
}

// editText changes a text in place only if it was made here. Any other stays as it came, and a copy is changed.
func (m *Model) editText(e edit) {
	if !e.typed || !m.History.typing {
		m.History.push(m, change{Doc: m.Doc, edit: true})
	}
	m.History.typing = e.typed
	m.address.leave(m)

	entry := m.Store.Entry(m.Doc.Source.Entry)
	source := doc.Source{Text: e.text, HasText: true, Entry: entry.Number}
	if !entry.Editable || e.rewrites {
		source = m.ownText(e.text, record{Puzzle: m.Puzzle.ID, Name: nameOfCopy(entry.Name), Editable: true})
	}
	m.showEdited(m.revise(source))
}

// nameOfCopy keeps a file's ending at the end, for when it is downloaded.
func nameOfCopy(name string) string {
	if name == "" {
		return ""
	}
	ending := path.Ext(name)
	return strings.TrimSuffix(name, ending) + " (edited)" + ending
}

// startInput shows a text that the person is making here.
func (m *Model) startInput(text string) {
	m.replaceInput(m.Puzzle, m.ownText(text, record{Puzzle: m.Puzzle.ID, Editable: true}))
	m.Doc.Look.Step = m.workingStep()
}

// showEdited keeps the question and the selected cell.
func (m *Model) showEdited(source doc.Source) {
	m.opening = nil
	m.Doc.Source = source
	m.Doc.Look.Step = m.workingStep()
}

// Typed is the input box after a keystroke.
type Typed struct {
	Text        string
	ReplacesAll bool // all of the text was selected
}

// Replacing it all at a stroke is how people make room for another input, so it does not cost this one.
func (e Typed) apply(m *Model) {
	source := m.Doc.Source
	length := len(strings.TrimSpace(source.Text))
	switch {
	case e.Text == source.Text:
	case len(e.Text) > link.MaxText:
		TooLong{}.apply(m)
	case e.Text == "" && (source.Entry == 0 || length > 1 || e.ReplacesAll):
		Clear{}.apply(m)
	case e.ReplacesAll && length > 0:
		m.startInput(e.Text)
		m.History.typing = true
	default:
		LookAt{}.apply(m)
		m.Stage.forgetGestures(m)
		m.editText(edit{text: e.Text, typed: true})
	}
}

// Clear starts an empty input, and leaves the one on show as it is saved.
type Clear struct{}

func (Clear) apply(m *Model) { m.replaceInput(m.Puzzle, doc.Source{HasText: true}) }

// Pasted is a whole input, a program or a link, from the clipboard or from a file.
type Pasted struct{ Text, FileName string }

func (e Pasted) apply(m *Model) {
	if len(e.Text) > link.MaxText {
		TooLong{}.apply(m)
		return
	}
	if !m.Display.Figure && script.IsProgram(e.Text, e.FileName) {
		ProgramPasted(e).apply(m)
		return
	}
	if fragment, isLink := puzzles.LinkIn(e.Text); isLink && !m.Display.Figure {
		m.address.leave(m)
		m.openLink(fragment)
		return
	}
	before, p := m.Puzzle, e.puzzle(m)
	displaced := m.memory.placeOf(p.ID)
	m.replaceInput(p, m.ownText(e.Text, record{Puzzle: p.ID, Name: e.FileName}))
	m.Store.twins = twins{of: m.Entry(), text: e.Text}
	m.spoilers.hideForChecking(m)
	if m.Screen.Layout == Narrow && m.IsOpen(InputTab) {
		CloseTabs{}.apply(m) // back to the answers
	}
	if p != before {
		m.History.last().displaced = &displaced
		m.say("That looks like an input for " + p.Name + ", so the puzzle has switched.")
	}
}

// puzzle is the one on show, unless the text looks more like another's.
func (e Pasted) puzzle(m *Model) *puzzle.Puzzle {
	p, certainty := puzzles.Recognise(e.Text)
	suitsThis := certainty < puzzle.Sure && m.Puzzle.Recognise(puzzles.Head(e.Text)) >= certainty
	if p == nil || m.Display.Figure || suitsThis || m.IsCode() {
		return m.Puzzle
	}
	return p
}

// IsLongInput reports whether a text has several lines, and is some puzzle's input.
func IsLongInput(clip string) bool {
	_, certainty := puzzles.Recognise(clip)
	return certainty >= puzzle.Reads && strings.Contains(strings.TrimSpace(clip), "\n")
}

// MayBeAnswer reports whether a paste is likelier the answer that the person has come to check than another input.
// It never is in a puzzle whose input is a number too.
func (m *Model) MayBeAnswer(clip string) bool {
	const longest = 40
	if len(clip) > longest || !m.IsOpen(CheckTab) || m.Doc.Source.Entry == 0 || m.Failed() || m.IsCode() {
		return false
	}
	_, isNumber := puzzle.ParseNumber(clip)
	return isNumber && !m.Puzzle.Boards && m.Puzzle.Recognise(clip) != puzzle.Reads
}

// TooLong is an input over the limit. The one on show stays, with its answer.
type TooLong struct{}

func (TooLong) apply(m *Model) {
	m.alert("That input is longer than 32 MiB, which is the limit, so it was not opened. " +
		"The one before is still on show.")
}

// ChooseExample shows one of the puzzle's examples.
type ChooseExample struct{ ID string }

func (e ChooseExample) apply(m *Model) {
	if example, found := m.Puzzle.Example(e.ID); found {
		m.replaceInput(m.Puzzle, doc.Source{Example: example.ID, Text: example.Text})
	}
}

// Generate makes an input from a seed.
type Generate struct{ Seed string }

func (e Generate) apply(m *Model) {
	if _, err := doc.ParseSeed(m.Puzzle, e.Seed); err != nil {
		m.say(words.Sentence(err.Error()))
		return
	}
	m.replaceInput(m.Puzzle, doc.Source{Seed: e.Seed, SeedOptions: m.Doc.Question.SeedOptions(m.Puzzle)})
}

// Entry is the one on show or on its way. It is Gone if the input is not one.
func (m *Model) Entry() *Entry {
	if m.opening != nil && m.opening.entry != nil {
		return m.opening.entry
	}
	return m.Store.Entry(m.Doc.Source.Entry)
}

// DeleteEntry deletes the entry on show, and shows an example.
type DeleteEntry struct{ Number int }

func (e DeleteEntry) apply(m *Model) {
	entry, wasRead := m.Entry(), m.opening == nil
	if entry.Gone || entry.Number != e.Number || !wasRead && !m.Failed() {
		return
	}
	notice := "Deleted " + entry.quoted() + "."
	m.Store.delete(m, entry)
	ChooseExample{ID: m.Puzzle.Examples[0].ID}.apply(m)
	if wasRead && m.History.CanUndo() {
		m.History.last().deleted = entry
		notice += " Undo brings it back."
	}
	m.say(notice)
}

// Download saves the input on show as a file.
type Download struct{}

func (Download) apply(m *Model) {
	if m.hasText() {
		m.do(SaveText{Name: m.Entry().fileName(m.Puzzle.ID + ".txt"), Text: m.Doc.Source.Text})
	}
}
