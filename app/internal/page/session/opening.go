package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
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
	entry     int    // waits for its text
	loading   string // the key of that text, once asked for
}

// Started is the first event.
type Started struct {
	Home     string // the address, up to its fragment
	Fragment string
	Figure   bool
	Tab      string // differs from that of every other page load
	Now      int64  // in milliseconds
}

func (e Started) apply(m *Model) {
	m.display.Figure = e.Figure
	m.sharing.home = e.Home
	m.inputs.tab = e.Tab
	m.inputs.lastMade = e.Now
	if link.IsState(e.Fragment) {
		m.openLink(e.Fragment)
	} else {
		m.await(m.puzzle, &opening{lastVisit: true})
	}
}

// AddressChanged is a new fragment that the page did not write.
type AddressChanged struct{ Fragment string }

func (e AddressChanged) apply(m *Model) {
	if link.IsState(e.Fragment) {
		m.openLink(e.Fragment)
		return
	}
	m.address.sum = ""
	if e.Fragment == "" {
		LeaveLink{}.apply(m)
	}
}

// LeaveLink goes from a link to where the person last was.
type LeaveLink struct{}

func (LeaveLink) apply(m *Model) {
	if m.address.visiting && !m.display.Figure {
		m.await(m.puzzle, &opening{lastVisit: true})
	}
}

// ChoosePuzzle shows a puzzle as it was left.
type ChoosePuzzle struct{ ID string }

func (e ChoosePuzzle) apply(m *Model) {
	p, err := puzzles.Find(e.ID)
	if err == nil && (p != m.puzzle || m.address.broken) {
		m.openPlace(p)
	}
}

// OpenEntry shows one of the person's inputs, with the question last asked of it.
type OpenEntry struct{ Number int }

func (e OpenEntry) apply(m *Model) {
	entry, found := m.inputs.entries.find(e.Number)
	if !found || entry.gone || entry.Puzzle != m.puzzle.ID || e.Number == m.doc.Source.Entry {
		return
	}
	m.await(m.puzzle, &opening{entry: e.Number})
	lasting := m.doc.Question.Keeping(m.puzzle, puzzle.WithPuzzle)
	m.setQuestion(m.puzzle, entry.question(m.puzzle).With(lasting.Options))
}

// BrokenLink reports whether the address holds a link that could not be opened.
func (m *Model) BrokenLink() bool { return m.address.broken }

// Opening reports whether the input is still on its way.
func (m *Model) Opening() bool { return m.opening != nil }

func (m *Model) await(p *puzzle.Puzzle, o *opening) {
	m.replaceInput(p, doc.Source{HasText: true})
	m.opening = o
}

func (m *Model) openLink(fragment string) {
	m.address.sum = "" // the browser has already replaced it
	m.await(m.puzzle, &opening{link: fragment})
	m.address = address{sum: link.Sum(fragment), visiting: true}
}

func (m *Model) takeLink(reply engine.Reply) {
	if reply.Err != nil {
		m.opening = nil
		m.address.broken = true
		m.fail(Failed{Message: reply.Err.Sentence()})
		return
	}
	p, _ := puzzles.Find(reply.Doc.Question.Puzzle) // the engine found it
	linked := *reply.Doc
	linked.Source.Text = reply.Text
	m.show(p, linked)
	m.display = *reply.Display
	m.display.Hide = m.display.Hide || m.address.hide
	m.playback.autoplay = m.display.Play
	if reply.ProgramDamaged {
		m.notice = Notice{Text: "The link's program was damaged on its way, so it has been left out.", Alert: true}
	}
	m.showcasing = false
	if reply.Program != "" && !m.display.Figure && !m.address.leftProgram {
		m.replaceProgram(Program{Text: reply.Program, Origin: "From a link"})
		m.hunting.attention++
	}
	m.figure = figure{subject: m.subjectOf(m.doc.Question), framed: m.display.Figure && linked.Look.View != ""}
	m.stage.panned = m.figure.framed
}

func (m *Model) openPlace(p *puzzle.Puzzle) {
	at := m.placeOf(p)
	m.await(p, &opening{place: &at})
	m.setQuestion(p, at.question(p))
	m.showcasing = at.Showcase
	m.display.Hide = m.memory.hide
}

// continueOpening goes as far as it can with what storage has said so far.
func (m *Model) continueOpening() {
	if m.opening != nil && m.opening.lastVisit && (m.memory.recalled || m.display.Figure) {
		m.openLastVisit()
	}
	if m.opening != nil && m.opening.place != nil {
		m.findPlace(*m.opening.place)
	}
	if m.opening != nil && m.opening.entry != 0 {
		m.takeUnsavedText()
	}
}

func (m *Model) openLastVisit() {
	p := m.lastPuzzle()
	isFirst := m.memory.id == "" && len(m.memory.places) == 0 && !m.display.Figure
	m.openPlace(p)
	if isFirst {
		m.setQuestion(p, puzzles.Showcase)
		m.showcasing = true
		m.playback.autoplay = true
	}
}

func (m *Model) findPlace(at place) {
	if at.Entry == "" {
		m.finishOpening(m.revise(at.source(m.puzzle)))
		return
	}
	if entry, found := m.inputs.entries.at(at); found {
		m.opening = &opening{entry: entry.Number}
	} else if m.inputs.answered {
		m.openFirstExample()
	}
}

func (m *Model) takeUnsavedText() {
	if entry, _ := m.inputs.entries.find(m.opening.entry); entry.unsaved != nil {
		m.finishEntry(entry, entry.unsaved.text)
	}
}

// askText has storage fetch the entry that is being opened.
func (m *Model) askText() {
	if m.opening == nil || m.opening.entry == 0 || m.opening.loading != "" || m.failed() {
		return
	}
	entry, _ := m.inputs.entries.find(m.opening.entry)
	m.opening = &opening{entry: entry.Number, loading: entry.key}
	m.do(Load{Key: entry.key})
}

// Loaded is the text of an entry.
type Loaded struct {
	Key, Text string
	Found     bool
	Err       string
}

func (e Loaded) apply(m *Model) {
	if e.Key == m.editor.loading {
		m.takeProgram(e)
	}
	if m.opening == nil || m.opening.loading != e.Key {
		return
	}
	entry, _ := m.inputs.entries.find(m.opening.entry)
	switch {
	case e.Err != "":
		m.opening = &opening{entry: entry.Number}
		m.fail(Failed{Message: "The browser's storage could not read “" + entry.label() + "”.", CanRetry: true})
	case !e.Found:
		// Another tab has changed it, and the list will say to what.
		entry.gone = true
		m.inputs.put(entry)
		m.inputs.answered = false
		m.inputs.outdated = true
		m.opening = &opening{place: &place{Puzzle: entry.Puzzle, Entry: entry.key, Made: entry.Made}}
	default:
		m.finishEntry(entry, e.Text)
	}
}

func (m *Model) finishEntry(entry Entry, text string) {
	source := doc.Source{Revision: entry.revision, Text: text, HasText: true, Entry: entry.Number}
	if source.Revision == 0 {
		source = m.revise(source)
		entry.revision = source.Revision
		entry.empty = text == ""
		m.inputs.put(entry)
	}
	m.finishOpening(source)
}

func (m *Model) openFirstExample() {
	m.doc.Question = m.doc.Question.Keeping(m.puzzle, puzzle.WithPuzzle)
	m.finishOpening(m.revise(place{}.source(m.puzzle)))
	if m.inputs.listErr != "" {
		m.memory.standIn = m.doc.Source.Revision
	}
}

func (m *Model) finishOpening(source doc.Source) {
	m.opening = nil
	m.doc.Source = source
}
