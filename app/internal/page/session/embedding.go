package session

import (
	"cmp"
	"net/url"
	"strings"

	"example.com/workings/app/internal/embed/recording"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/words"
)

// Embedding is the author's choices for a figure, and what the Share dialog has made of them.
type Embedding struct {
	Figure doc.Display
	Live   bool      // in place of recorded
	runOf  figureRun // the one that the range and the sentences are for

	Embedded
	made    embeddingKey
	height  int // of a live figure, once the preview has measured it
	pending pending

	script      string
	scriptAsked bool
}

type figureRun struct {
	subject subject
	program string
}

// Embedded is what has been made so far.
type Embedded struct {
	Snippets  map[Snippet]string // nil while they are being made, and if there is a Fault
	Fault     string
	Recording engine.RecordReply
	pageName  string // as its frame has it
}

type embeddingKey struct {
	links linksKey
	site  string
	live  bool
	news  int // of the program's run
}

// pending is what to do as soon as the snippets are made.
type pending struct {
	copy     Snippet
	savePage bool
}

// A Snippet is one way to put a figure in a post. Its name is the ID of the box that shows it.
type Snippet string

// The snippets. All but the first two are for a live figure.
const (
	RecordedSnippet Snippet = "snippet-recorded"
	PageSnippet     Snippet = "snippet-page"
	ElementSnippet  Snippet = "snippet-element"
	FrameSnippet    Snippet = "snippet-frame"
	MarkdownSnippet Snippet = "snippet-markdown"
	PictureSnippet  Snippet = "snippet-picture"
)

// prepare drops the choices that were for another run.
func (e *Embedding) prepare(m *Model) {
	run := figureRun{subject: m.Solution.subject}
	if m.Watching() {
		run.program = m.Editor.Text
		e.Live = false
	}
	if e.runOf != run {
		e.runOf = run
		e.Figure.By = ""
		e.Figure.From = ""
		e.Figure.To = ""
		e.Figure.Says = ""
	}
	if (m.Doc.Look.Panels == CodeTab || m.Watching()) && e.Figure.Controls == "" {
		e.Figure = e.Figure.With(CodeTab, true)
	}
}

// The author's choices for a figure.
type (
	// SetLive makes it live, or recorded.
	SetLive struct{ Live bool }
	// SetFigurePlay has it play when seen, or not.
	SetFigurePlay struct{ Play bool }
	// SetControl gives it a control, a panel or a part that can be trimmed, or takes that away.
	SetControl struct {
		ID string
		On bool
	}
	// SetFigure sets its "caption", its "theme", the steps that it goes "from", "to" and "by", or this step's "sentence".
	SetFigure struct{ Field, Value string }
)

func (e SetLive) apply(m *Model)       { m.Embedding.Live = e.Live }
func (e SetFigurePlay) apply(m *Model) { m.Embedding.Figure.Play = e.Play }
func (e SetControl) apply(m *Model)    { m.Embedding.Figure = m.Embedding.Figure.With(e.ID, e.On) }

func (e SetFigure) apply(m *Model) {
	switch figure := &m.Embedding.Figure; e.Field {
	case "caption":
		figure.Caption = e.Value
	case "theme":
		figure.Theme = e.Value
	case "from":
		figure.From = strings.TrimSpace(e.Value)
	case "to":
		figure.To = strings.TrimSpace(e.Value)
	case "by":
		figure.By = e.Value
	case "sentence":
		says := figure.Says.ByStep()
		says[m.StepOnShow()] = e.Value
		figure.Says = doc.NewSays(says)
	}
}

// PreviewMeasured is the height that a live figure turns out to need.
type PreviewMeasured struct{ Height int }

func (e PreviewMeasured) apply(m *Model) {
	if e.Height != m.Embedding.height && m.Embedding.Live {
		m.Embedding.height = e.Height
		m.Embedding.Snippets = nil
	}
}

// CopySnippet copies one now or, if the last choice has yet to reach it, as soon as that has.
type CopySnippet struct{ Snippet Snippet }

func (e CopySnippet) apply(m *Model) { m.Embedding.pending.copy = e.Snippet }

// SavePage saves the recorded figure as a page of its own, in the same way.
type SavePage struct{}

func (SavePage) apply(m *Model) { m.Embedding.pending.savePage = true }

// ScriptFetched is the figure's script, or "" if it could not be had.
type ScriptFetched struct{ Script string }

func (e ScriptFetched) apply(m *Model) {
	m.Embedding.script = e.Script
	if e.Script == "" {
		m.Embedding.scriptAsked = false
		m.Embedding.Fault = "The figure's script could not be fetched. Check the connection, and open this again."
	}
}

func (e *Embedding) update(m *Model) {
	if key := (embeddingKey{links: m.Sharing.made, site: m.Site(), live: e.Live, news: m.Watch.news}); key != e.made {
		m.stop(engine.Record)
		if key.links != e.made.links {
			e.height = 0
		}
		e.made = key
		e.Embedded = Embedded{}
	}
	if m.Sharing.Dialog != EmbedDialog {
		return
	}
	if e.Snippets == nil && e.Fault == "" {
		e.makeSnippets(m)
	}
	if text := e.Snippets[e.pending.copy]; text != "" {
		Copy{Text: text, What: CopiedSnippet, Box: string(e.pending.copy)}.apply(m)
	}
	if e.pending.savePage && e.Snippets[RecordedSnippet] != "" {
		page := recording.Page(e.title(m), e.Recording.Element, e.script)
		m.do(SaveText{Name: e.pageName, Text: page, MediaType: "text/html"})
		m.Sharing.Status = "Saved " + e.pageName + "."
	}
	if e.Snippets != nil || e.Fault != "" {
		e.pending = pending{}
	}
}

func (e *Embedding) makeSnippets(m *Model) {
	pairs := m.Sharing.Links.Figure
	base, siteErr := link.Base(e.made.site)
	switch err := cmp.Or(e.Figure.Check(), siteErr); {
	case m.Failed():
		e.Fault = "There is no figure until the input has been solved."
	case m.Watching() && m.IsRunning():
	case m.Watching() && (m.Watch.Outdated || m.Watch.Reply == nil && !m.Watch.allowed):
		e.Fault = "Close this and press Run: a figure is made from the program's run."
	case err != nil:
		e.Fault = words.Sentence(err.Error())
	case m.Sharing.Failure != "":
		e.Fault = m.Sharing.Failure
	case pairs == nil || m.Solution.Steps == nil:
	case !e.Live:
		e.record(m, base, pairs)
	case len(link.URL(base, pairs)) > link.Longest:
		e.Fault = "This input is too long for a live figure, whose address must hold it."
	case e.height > 0:
		e.Snippets = e.liveSnippets(m, base, pairs)
	}
}

func (e *Embedding) title(m *Model) string {
	usual := m.Puzzle.Name + ": " + m.Puzzle.Idea
	if m.Watching() {
		usual = recording.ProgramTitle
	}
	return cmp.Or(strings.TrimSpace(e.Figure.Caption), usual)
}

// display is the figure as its pictures show it.
func (e *Embedding) display(m *Model) doc.Display {
	display := e.Figure
	display.Hide = m.Sharing.Hide
	display.Language = m.Language()
	return display
}

func (e *Embedding) liveSnippets(m *Model, base *url.URL, pairs []link.Pair) map[Snippet]string {
	title, display := e.title(m), e.display(m)
	alt := title
	if frame := m.Stage.Frame; frame != nil && player.HiddenBy(display) == player.HideNothing && !m.HidesAnswer() {
		alt = strings.TrimSuffix(title, ".") + ". " + frame.Sentence
	}
	file, address := exportName(m, "png", display), link.URL(base, m.Sharing.Links.Scene)
	return map[Snippet]string{
		ElementSnippet:  link.Element(base, pairs, title, e.height),
		FrameSnippet:    link.Frame(link.URL(base, pairs), title, e.height),
		MarkdownSnippet: link.PictureMarkdown(address, file, alt),
		PictureSnippet:  link.PictureHTML(address, file, alt, exportWidth, exportHeight),
	}
}

func (e *Embedding) record(m *Model, base *url.URL, pairs []link.Pair) {
	if !e.scriptAsked {
		e.scriptAsked = true
		m.do(FetchScript{})
	}
	if made := &e.Recording; made.Element != "" && e.script != "" {
		snippet := recording.Snippet(made.Element, e.script)
		e.pageName = exportName(m, "html", e.display(m))
		frame := link.Frame(e.pageName, e.title(m), made.PageHeight)
		e.Snippets = map[Snippet]string{RecordedSnippet: snippet, PageSnippet: frame}
		made.Summary = words.Sentence(made.Summary + "; " + recording.Size(snippet))
	}
	if e.Recording.Element != "" || m.Busy(engine.Record) {
		return
	}
	request := engine.RecordRequest{Look: e.made.links.Look, Display: e.made.links.Figure, Pairs: pairs}
	if e.Figure.Has(CodeTab) && !m.Watching() && m.Puzzle.Aside != nil {
		request.Code = m.Code.whole(m, m.Language()).Heart()
		if m.Code.Refused == m.Puzzle.ID {
			e.Fault = "The code could not be fetched."
		}
		if request.Code == nil {
			return
		}
	}
	// It names a site only if a reader could go live there.
	if len(link.URL(base, pairs)) > link.Longest {
		request.Pairs = append(link.WithoutInput(pairs), link.Pair{Key: recording.KeptAttribute})
	} else if !link.IsLocal(base) || m.memory.site != "" {
		request.Site = link.Folder(base)
	}
	ask(m, request, func(reply *engine.RecordReply, fault *engine.Fault) {
		if fault != nil {
			e.Fault = fault.Sentence()
		} else {
			e.Recording = *reply
		}
	})
}
