package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// An opening is an input on its way. Meanwhile the Doc has an empty text that is
// nobody's, so that typing cannot overwrite what has not been seen. Any other
// input takes over from it.
type opening struct {
	link      string // waits for the engine
	lastVisit bool   // waits to learn which puzzle that was on
	place     *place // waits for the list of entries
	entry     *Entry // waits for its text
	loading   string // the key of that text, once asked for
}

// Opening reports whether the input is still on its way.
func (m *Model) Opening() bool { return m.opening != nil }

// Started is the first event.
type Started struct {
	Home     string // the address, up to its fragment
	Fragment string
	Figure   bool
	Afresh   bool   // by a link or the address bar, and not by Reload or Back
	Tab      string // differs from that of every other page load
	Now      int64  // in milliseconds
}

func (e Started) apply(m *Model) {
	m.Display.Figure = e.Figure
	m.Sharing.Home = e.Home
	m.afresh = e.Afresh
	m.Store.tab = e.Tab
	m.Store.lastMade = e.Now
	if link.IsState(e.Fragment) {
		m.openLink(e.Fragment)
	} else {
		m.await(m.Puzzle, opening{lastVisit: true})
	}
}

// ChoosePuzzle shows a puzzle as it was left.
type ChoosePuzzle struct{ ID string }

func (e ChoosePuzzle) apply(m *Model) {
	if p, err := puzzles.Find(e.ID); err == nil && (p != m.Puzzle || m.address.broken) {
		m.openPlace(p)
	}
}

// OpenEntry shows one of the person's inputs, with the question last asked of it.
type OpenEntry struct{ Number int }

func (e OpenEntry) apply(m *Model) {
	entry := m.Store.Entry(e.Number)
	if entry.Gone || entry.Puzzle != m.Puzzle.ID || e.Number == m.Doc.Source.Entry {
		return
	}
	m.await(m.Puzzle, opening{entry: entry})
	m.dropOptions(puzzle.WithPuzzle)
	m.setQuestion(m.Puzzle, entry.question(m.Puzzle).With(m.Doc.Question.Options))
}

func (m *Model) await(p *puzzle.Puzzle, o opening) {
	m.replaceInput(p, doc.Source{HasText: true})
	m.opening = &o
}

func (m *Model) openLink(fragment string) {
	m.address.sum = "" // the browser has already replaced it
	m.await(m.Puzzle, opening{link: fragment})
	m.address = address{sum: link.Sum(fragment), visiting: true, scene: sharedScene{fragment: fragment}}
}

func (m *Model) takeLink(reply *engine.LinkReply, fault *engine.Fault) {
	if m.failsWith(fault) {
		m.opening = nil
		m.address.broken = true
		return
	}
	reply.Doc.Source.Text = reply.Text
	m.Watch.forget(m)
	m.show(reply.Doc)
	m.Display = reply.Display
	m.Display.Hide = m.Display.Hide || m.address.hide
	m.Playback.autoplay = m.Display.Play
	m.showcasing = false
	if reply.ProgramDamaged {
		m.alert("The link's program was damaged on its way, so it has been left out.")
	}
	switch linked := reply.Program; {
	case m.Display.Figure || m.address.leftProgram:
	case linked.Text != "":
		m.Editor.replace(m, Program{Text: linked.Text, Origin: "From a link", Chosen: script.Find(linked.Language), Layers: linked.Layers})
		m.Editor.Attention++
	case m.IsCode() && reply.NamesExample && !reply.ProgramDamaged:
		m.Editor.replace(m, exampleProgram(m.Doc.Source.Example))
		m.Editor.Layers = linked.Layers
	}
	m.figure = figure{subject: m.subjectOf(m.Doc.Question), framed: m.Display.Figure && m.Doc.Look.View != ""}
	m.figure.program = reply.Program
}

func (m *Model) openPlace(p *puzzle.Puzzle) {
	at := m.memory.placeOf(p.ID)
	m.await(p, opening{place: &at})
	m.setQuestion(p, at.question(p))
	m.showcasing = at.Showcase
	m.Display.Hide = m.memory.hide
}

// continueOpening goes as far as it can with what storage has said so far.
func (m *Model) continueOpening() {
	if m.opening != nil && m.opening.lastVisit && (m.memory.recalled || m.Display.Figure) {
		m.openLastVisit()
	}
	if m.opening != nil && m.opening.place != nil {
		m.opening.findPlace(m)
	}
	if o := m.opening; o != nil && o.entry != nil && o.entry.unsaved != nil {
		o.finish(m, o.entry.unsaved.text)
	}
	if m.opening == nil && m.beforeReload != nil {
		m.beforeReload.restore(m)
		m.beforeReload = nil
	}
}

func (m *Model) openLastVisit() {
	p, err := puzzles.Find(m.memory.puzzle)
	if err != nil {
		p = puzzles.All[0]
	}
	m.openPlace(p)
	if isFirst := m.memory.puzzle == "" && len(m.memory.places) == 0; isFirst && !m.Display.Figure {
		m.setQuestion(p, puzzles.Showcase)
		m.showcasing = true
		m.Playback.autoplay = true
	}
}

func (o *opening) findPlace(m *Model) {
	switch entry := m.Store.at(*o.place); {
	case o.place.Entry == "":
		m.opening = nil
		m.Doc.Source = m.revise(o.place.source(m.Puzzle))
	case entry != nil:
		*o = opening{entry: entry}
	case m.Store.answered:
		m.opening = nil
		m.Doc.Source = m.revise(place{}.source(m.Puzzle))
		m.dropOptions(puzzle.WithPuzzle)
		if m.Store.unreadable {
			m.memory.standIn = m.Doc.Source.Revision
		}
	}
}

// fetch asks the engine for a link, or storage for an entry's text.
func (o *opening) fetch(m *Model) {
	switch {
	case o.link != "":
		ask(m, engine.LinkRequest{Fragment: o.link}, m.takeLink)
	case o.entry != nil && o.loading == "":
		o.loading = o.entry.key
		m.do(Load{Key: o.loading})
	}
}

// Loaded is the text of an entry.
type Loaded struct {
	Key, Text string
	Found     bool
	Failed    bool
}

func (e Loaded) apply(m *Model) {
	if e.Key == m.Editor.loading {
		m.Editor.take(m, e)
	}
	m.Store.twins.take(m, e)
	switch o := m.opening; {
	case o == nil || o.loading != e.Key:
	case e.Failed:
		o.loading = ""
		m.fail(Failure{Message: o.entry.unreadable(), CanRetry: true})
	case !e.Found:
		// Another tab has changed it, and the list will say to what.
		o.entry.Gone = true
		m.Store.answered = false
		m.Store.outdated = true
		*o = opening{place: new(o.entry.place())}
	default:
		o.finish(m, e.Text)
	}
}

func (o *opening) finish(m *Model, text string) {
	entry := o.entry
	m.opening = nil
	m.Doc.Source = doc.Source{Revision: entry.revision, Text: text, HasText: true, Entry: entry.Number}
	if entry.Editable {
		m.Doc.Look.Step = m.workingStep()
	}
	if entry.revision == 0 {
		m.Doc.Source = m.revise(m.Doc.Source)
		entry.revision = m.Doc.Source.Revision
		entry.empty = text == ""
	}
}
