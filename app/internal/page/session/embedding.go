package session

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"example.com/workings/app/internal/embed/recording"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/words"
)

// Embedding is what the Embed dialog has made of the author's choices.
type Embedding struct {
	Live bool // in place of recorded

	// Snippets is nil while they are being made, and if there is a Fault.
	Snippets map[Snippet]string
	Fault    string
	Element  string // a recorded figure without its script
	Summary  string // of its steps and size
}

// A Snippet is one way to put a figure in a post. Its name is the ID of the box that shows it.
type Snippet string

// The snippets. All but the first are for a live figure.
const (
	RecordedSnippet Snippet = "snippet-recorded"
	ElementSnippet  Snippet = "snippet-element"
	FrameSnippet    Snippet = "snippet-frame"
	MarkdownSnippet Snippet = "snippet-markdown"
	PictureSnippet  Snippet = "snippet-picture"
)

type embedding struct {
	Embedding
	made    embeddingKey
	height  int     // of a live figure, once the preview has measured it
	pending Snippet // to copy as soon as it is made
	saves   bool    // the page, likewise

	script      string
	scriptAsked bool
	runOf       subject // the one that the author's range and sentences are for
}

type embeddingKey struct {
	links linksKey
	site  string
	live  bool
}

// Embedding is for the figure that Sharing describes.
func (m *Model) Embedding() Embedding { return m.embedding.Embedding }

// prepareFigure drops the choices that were for another run.
func (m *Model) prepareFigure() {
	figure := &m.sharing.Figure
	if m.embedding.runOf != m.solution.subject {
		m.embedding.runOf = m.solution.subject
		figure.From = ""
		figure.To = ""
		figure.Says = ""
	}
	if m.doc.Look.Panels == CodeTab && figure.Controls == "" {
		*figure = figure.With(CodeTab, true)
	}
}

// The author's choices for a figure.
type (
	// SetLive makes it live, or recorded.
	SetLive struct{ Live bool }
	// SetCaption sets its caption.
	SetCaption struct{ Caption string }
	// SetFigureTheme sets its theme.
	SetFigureTheme struct{ Theme string }
	// SetFigurePlay has it play when seen, or not.
	SetFigurePlay struct{ Play bool }
	// SetControl gives it a control, a panel or a part that can be trimmed, or takes that away.
	SetControl struct {
		ID string
		On bool
	}
	// SetFrom sets its first step, as it was typed.
	SetFrom struct{ Step string }
	// SetTo sets its last.
	SetTo struct{ Step string }
	// SetSentence gives the step on show the author's own, or ours again.
	SetSentence struct{ Sentence string }
	// PreviewMeasured is the height that a live one turns out to need.
	PreviewMeasured struct{ Height int }
)

func (e SetLive) apply(m *Model)        { m.embedding.Live = e.Live }
func (e SetCaption) apply(m *Model)     { m.sharing.Figure.Caption = e.Caption }
func (e SetFigureTheme) apply(m *Model) { m.sharing.Figure.Theme = e.Theme }
func (e SetFigurePlay) apply(m *Model)  { m.sharing.Figure.Play = e.Play }
func (e SetControl) apply(m *Model)     { m.sharing.Figure = m.sharing.Figure.With(e.ID, e.On) }
func (e SetFrom) apply(m *Model)        { m.sharing.Figure.From = strings.TrimSpace(e.Step) }
func (e SetTo) apply(m *Model)          { m.sharing.Figure.To = strings.TrimSpace(e.Step) }

func (e SetSentence) apply(m *Model) {
	says := m.sharing.Figure.Says.ByStep()
	says[m.StepOnShow()] = e.Sentence
	m.sharing.Figure.Says = doc.NewSays(says)
}

func (e PreviewMeasured) apply(m *Model) {
	if e.Height != m.embedding.height && m.embedding.Live {
		m.embedding.height = e.Height
		m.embedding.Snippets = nil
	}
}

// StepOnShow is its number, or "" if there is none.
func (m *Model) StepOnShow() string {
	if solved, ok := m.solution.result.(Solved); ok {
		return solved.Step(m.doc.Look).String()
	}
	return ""
}

// CopySnippet copies one now or, if the last choice has yet to reach it, as soon as that has.
type CopySnippet struct{ Snippet Snippet }

func (e CopySnippet) apply(m *Model) { m.embedding.pending = e.Snippet }

// SavePage saves the recorded figure as a page of its own, in the same way.
type SavePage struct{}

func (SavePage) apply(m *Model) { m.embedding.saves = true }

// ScriptFetched is the figure's script, or "" if it could not be had.
type ScriptFetched struct{ Script string }

func (e ScriptFetched) apply(m *Model) {
	m.embedding.script = e.Script
	if e.Script == "" {
		m.embedding.scriptAsked = false
		m.embedding.Fault = "The figure's script could not be fetched. Check the connection, and open this again."
	}
}

func (m *Model) askSnippets() {
	e, s := &m.embedding, &m.sharing
	key := embeddingKey{links: s.made, site: m.Sharing().Site, live: e.Live}
	if key != e.made {
		m.stop(engine.Record)
		if key.links != e.made.links {
			e.height = 0
		}
		e.made = key
		e.Embedding = Embedding{Live: e.Live}
	}
	if s.Dialog != EmbedDialog {
		return
	}
	if e.Snippets == nil && e.Fault == "" {
		m.makeSnippets()
	}
	if text := e.Snippets[e.pending]; text != "" {
		Copy{Text: text, What: CopiedSnippet, Name: string(e.pending)}.apply(m)
	}
	if e.saves && e.Snippets[RecordedSnippet] != "" {
		name := m.figureFileName("html")
		m.do(SaveText{Name: name, Text: recording.Page(m.figureTitle(), e.Element, e.script), MediaType: "text/html"})
		s.Status = "Saved " + name + "."
	}
	if e.Snippets != nil || e.Fault != "" {
		e.pending, e.saves = "", false
	}
}

func (m *Model) makeSnippets() {
	e, s := &m.embedding, &m.sharing
	base, siteErr := link.Base(e.made.site)
	_, solved := m.solution.result.(Solved)
	switch err := cmp.Or(s.Figure.Check(), siteErr); {
	case m.failed():
		e.Fault = "There is no figure until the input has been solved."
	case err != nil:
		e.Fault = words.Sentence(err.Error())
	case s.Failure != "":
		e.Fault = s.Failure
	case s.Embed == nil || !solved:
	case e.Live && len(link.URL(base, s.Embed)) > link.Longest:
		e.Fault = "This input is too long for a live figure, whose address must hold it."
	case e.Live && e.height > 0:
		e.Snippets = m.liveSnippets(base)
	case !e.Live:
		m.record(base)
	}
}

func (m *Model) figureTitle() string {
	return cmp.Or(strings.TrimSpace(m.sharing.Figure.Caption), m.puzzle.Name+": "+m.puzzle.Idea)
}

func (m *Model) liveSnippets(base *url.URL) map[Snippet]string {
	s, title := &m.sharing, m.figureTitle()
	alt := title
	if frame := m.Frame(); frame != nil && player.HiddenBy(m.figureDisplay()) == player.HideNothing && !m.HidesAnswer() {
		alt = strings.TrimSuffix(title, ".") + ". " + frame.Sentence
	}
	file, address := m.figureFileName("png"), link.URL(base, s.Scene)
	return map[Snippet]string{
		ElementSnippet:  link.Element(base, s.Embed, title, m.embedding.height),
		FrameSnippet:    link.Frame(link.URL(base, s.Embed), title, m.embedding.height),
		MarkdownSnippet: link.PictureMarkdown(address, file, alt),
		PictureSnippet:  link.PictureHTML(address, file, alt, ExportWidth, ExportHeight),
	}
}

func (m *Model) record(base *url.URL) {
	e, s := &m.embedding, &m.sharing
	if !e.scriptAsked {
		e.scriptAsked = true
		m.do(FetchScript{})
	}
	if e.Element != "" && e.script != "" {
		snippet := recording.Snippet(e.Element, e.script)
		e.Snippets = map[Snippet]string{RecordedSnippet: snippet}
		e.Summary = words.Sentence(e.Summary + "; " + recording.Size(snippet))
	}
	if e.Element != "" || m.busy(engine.Record) {
		return
	}
	var code listing.Listing
	if s.Figure.Has(CodeTab) && m.puzzle.Aside != nil {
		code = m.listings()[m.Language()].For(m.doc.Question.Settings(m.puzzle)).Heart()
		if m.ListingRefused() {
			e.Fault = "The code could not be fetched."
		}
		if code == nil {
			return
		}
	}
	site, pairs := link.Folder(base), s.Embed
	if link.IsLocal(base) && m.memory.site == "" || len(link.URL(base, pairs)) > link.Longest {
		site = "" // no reader could go live there
	}
	if len(link.URL(base, pairs)) > link.Longest {
		pairs = slices.DeleteFunc(
			slices.Clone(pairs),
			func(pair link.Pair) bool { return pair.Key == "z" || pair.Key == "input" },
		)
		pairs = append(pairs, link.Pair{Key: recording.KeptAttribute})
	}
	m.ask(
		engine.Request{
			Kind:     engine.Record,
			Site:     site,
			Look:     s.made.look,
			Displays: []doc.Display{s.made.figure},
			Pairs:    pairs,
			Code:     code,
		},
	)
}

func (m *Model) takeRecording(reply engine.Reply) {
	switch e := &m.embedding; {
	case reply.Err != nil:
		e.Fault = reply.Err.Sentence()
	case reply.Done:
		e.Element, e.Summary = reply.Text, reply.Summary
	}
}
