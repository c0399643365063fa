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

// replaceInput shows another input altogether, and asks it the standard question.
// A figure goes on asking its author's, which may be all that it is there to show.
func (m *Model) replaceInput(p *puzzle.Puzzle, source doc.Source) {
	question := m.doc.Question
	look := doc.Look{Panels: m.doc.Look.Panels}
	if p != m.puzzle {
		question = m.placeOf(p).question(p)
		question.Part = min(m.doc.Question.Part, len(p.Parts))
		if p.Boards {
			question.Part = 1 // the next would give the solution away
		}
		question.Method = ""
		look.Panels = commonTabs(look.Panels)
	}
	if m.showcasing && source.Example == "" {
		question.Method = "" // it may not suit another input
		m.showcasing = false
	}
	if !m.display.Figure {
		question = question.Keeping(p, puzzle.WithPuzzle)
	}
	m.pushUndo(change{Doc: m.doc})
	m.leaveAddress()
	m.show(p, doc.Doc{Source: m.revise(source), Question: question, Look: look})
}

// show puts a whole Doc in place of the one on show.
func (m *Model) show(p *puzzle.Puzzle, d doc.Doc) {
	m.opening = nil
	m.doc = d
	m.setQuestion(p, d.Question)
	m.forgetGestures()
	m.playback.autoplay = false
	m.stage.panned = false
	m.stage.tool = nil // what it would do to this input has not been chosen
	m.layout.details = false
}

// An edit is a change to the text on show.
type edit struct {
	text     string
	typed    bool
	rewrites bool // it drops some of what the person wrote, which they did not ask for
}

// editText changes a text in place only if it was made here. Any other stays as it came, and a copy is changed.
func (m *Model) editText(e edit) {
	if !e.typed || !m.history.typing {
		m.pushUndo(change{Doc: m.doc, edit: true})
	}
	m.history.typing = e.typed
	m.leaveAddress()

	entry, _ := m.inputs.entries.find(m.doc.Source.Entry)
	number := entry.Number
	if !entry.Editable || e.rewrites {
		number = m.addEntry(record{Puzzle: m.puzzle.ID, Name: nameOfCopy(entry.Name), Editable: true})
	}
	m.showEdited(m.revise(doc.Source{Text: e.text, HasText: true, Entry: number}))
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
	entry := m.addEntry(record{Puzzle: m.puzzle.ID, Editable: true})
	m.replaceInput(m.puzzle, doc.Source{Text: text, HasText: true, Entry: entry})
}

// showEdited keeps the question and the selected cell.
func (m *Model) showEdited(source doc.Source) {
	m.opening = nil
	m.doc.Source = source
	isAtStart := func(tool puzzle.Tool) bool { return tool.AtStart }
	wasWorking := m.doc.Look.Step == "0" && slices.ContainsFunc(m.puzzle.Tools, isAtStart) && !m.history.typing
	m.doc.Look.Step = ""
	if wasWorking || m.stage.tool != nil && m.stage.tool.AtStart {
		m.doc.Look.Step = "0"
	}
}

// Typed is the input box after a keystroke.
type Typed struct {
	Text        string
	ReplacesAll bool // all of the text was selected
}

// Replacing it all at a stroke is how people make room for another input, so it does not cost this one.
func (e Typed) apply(m *Model) {
	source := m.doc.Source
	length := len(strings.TrimSpace(source.Text))
	switch {
	case e.Text == source.Text:
	case len(e.Text) > link.MaxText:
		TooLong{}.apply(m)
	case e.Text == "" && (source.Entry == 0 || length > 1 || e.ReplacesAll):
		Clear{}.apply(m)
	case e.ReplacesAll && length > 0:
		m.startInput(e.Text)
		m.history.typing = true
	default:
		m.lookAt("")
		m.forgetGestures()
		m.editText(edit{text: e.Text, typed: true})
	}
}

// Clear starts an empty input, and leaves the one on show as it is saved.
type Clear struct{}

func (Clear) apply(m *Model) { m.replaceInput(m.puzzle, doc.Source{HasText: true}) }

// Pasted is a whole input, from the clipboard or from a file.
type Pasted struct{ Text, FileName string }

func (e Pasted) apply(m *Model) {
	if len(e.Text) > link.MaxText {
		TooLong{}.apply(m)
		return
	}
	if !m.display.Figure && script.IsProgram(e.Text, e.FileName) {
		ProgramPasted(e).apply(m)
		return
	}
	if fragment, isLink := puzzles.LinkIn(e.Text); isLink && !m.display.Figure {
		m.leaveAddress()
		m.openLink(fragment)
		return
	}
	before, p := m.puzzle, m.puzzleOf(e.Text)
	displaced := m.placeOf(p)
	m.replaceInput(p, doc.Source{Text: e.Text, HasText: true, Entry: m.addEntry(record{Puzzle: p.ID, Name: e.FileName})})
	if m.IsOpen(CheckTab) {
		m.hideForChecking()
	}
	if m.Layout() == Narrow && m.IsOpen(InputTab) {
		CloseTabs{}.apply(m) // back to the answers
	}
	if p != before && m.CanUndo() {
		m.history.last().displaced = &displaced
	}
	if p != before {
		m.say("That looks like an input for " + p.Name + ", so the puzzle has switched.")
	}
}

// puzzleOf stays with the puzzle on show unless a text looks more like another's.
func (m *Model) puzzleOf(text string) *puzzle.Puzzle {
	p, certainty := puzzles.Recognise(text)
	if p == nil || m.display.Figure {
		return m.puzzle
	}
	if certainty < puzzle.Sure && m.puzzle.Recognise(puzzles.Head(text)) >= certainty {
		return m.puzzle
	}
	return p
}

// IsLongInput reports whether a text has several lines, and is some puzzle's input.
func IsLongInput(clip string) bool {
	_, certainty := puzzles.Recognise(clip)
	return certainty >= puzzle.Reads && strings.Contains(strings.TrimSpace(clip), "\n")
}

// IsAnswer reports whether a paste is the answer that the person has come to check, and not another input.
func (m *Model) IsAnswer(clip string) bool {
	const longest = 40
	if len(clip) > longest || !m.IsOpen(CheckTab) || m.doc.Source.Entry == 0 || m.failed() {
		return false
	}
	_, isNumber := puzzle.ParseNumber(clip)
	return isNumber && !m.puzzle.Boards
}

// TooLong is an input over the limit. The one on show stays, with its answer.
type TooLong struct{}

func (TooLong) apply(m *Model) {
	m.notice = Notice{
		Text:  "That input is longer than 32 MiB, which is the limit, so it was not opened. The one before is still on show.",
		Alert: true,
	}
}

// ChooseExample shows one of the puzzle's examples.
type ChooseExample struct{ ID string }

func (e ChooseExample) apply(m *Model) {
	if example, found := m.puzzle.Example(e.ID); found {
		m.replaceInput(m.puzzle, doc.Source{Example: example.ID, Text: example.Text})
	}
}

// Generate makes an input from a seed.
type Generate struct{ Seed string }

func (e Generate) apply(m *Model) {
	if _, err := doc.ParseSeed(m.puzzle, e.Seed); err != nil {
		m.say(words.Sentence(err.Error()))
		return
	}
	m.replaceInput(m.puzzle, doc.Source{Seed: e.Seed, SeedOptions: m.doc.Question.SeedOptions(m.puzzle)})
}
