package session

import (
	"cmp"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// A Dialog is a way to pass the scene on.
type Dialog int

// The dialogs.
const (
	NoDialog Dialog = iota
	ShareDialog
	EmbedDialog
	ExportDialog
)

// Sharing is what the dialogs show.
type Sharing struct {
	Dialog  Dialog
	Status  string
	Site    string // as typed
	Hide    bool   // the answer, from the reader
	Program bool   // the link carries the one in the editor

	Figure doc.Display // the author's choices
	Copied string      // the name of what was last copied

	// Scene is the link to what is on show, and Embed to it as a figure. Both are nil until made.
	Scene, Embed []link.Pair
	Failure      string           // why they could not be made
	Progress     *engine.Progress // of an export
}

type sharing struct {
	Sharing
	home        string   // the page's own address
	made        linksKey // what Scene and Embed are, or will be, of
	longText    string   // what is shared, if a link may be too long to hold it
	copyPending bool
	export      SaveExport
}

// A linksKey is all that decides the links.
type linksKey struct {
	subject  subject
	options  string
	look     doc.Look
	hide     bool
	language string
	figure   doc.Display
	program  string
}

// Sharing is the state of the dialogs, and of a figure's link to the playground.
func (m *Model) Sharing() Sharing {
	s := m.sharing.Sharing
	s.Site = cmp.Or(m.memory.site, m.sharing.home)
	if !m.busy(engine.Export) {
		s.Progress = nil
	}
	return s
}

// OpenDialog pauses, and opens a dialog.
type OpenDialog struct{ Dialog Dialog }

func (e OpenDialog) apply(m *Model) {
	Pause{}.apply(m)
	m.sharing.Dialog = e.Dialog
	m.sharing.Hide = m.display.Hide
	m.sharing.Copied = ""
	m.sharing.Program = false
	m.prepareFigure()
	m.sharing.Status = ""
	m.sharing.copyPending = e.Dialog == ShareDialog
}

// CloseDialog closes it.
type CloseDialog struct{}

func (CloseDialog) apply(m *Model) {
	m.sharing.Dialog = NoDialog
	m.embedding.pending = ""
	m.embedding.saves = false
	m.stop(engine.Export)
}

// SetSite says where readers will find the site; "" is here.
type SetSite struct{ Address string }

func (e SetSite) apply(m *Model) {
	m.memory.site = e.Address
	m.sharing.Status = ""
	m.do(Remember{Key: siteKey, Value: e.Address})
}

// HideFromReader has the link hide the answer, or not.
type HideFromReader struct{ Hide bool }

func (e HideFromReader) apply(m *Model) {
	m.sharing.Hide = e.Hide
	m.copyNextLink()
}

// ShareProgram has the link carry the program in the editor, or not.
type ShareProgram struct{ Carried bool }

func (e ShareProgram) apply(m *Model) {
	m.sharing.Program = e.Carried
	m.copyNextLink()
}

// ShareGenerated asks the same question of an input made from a seed, in place of the person's own.
type ShareGenerated struct{ Seed string }

func (e ShareGenerated) apply(m *Model) {
	question := m.doc.Question.Without(
		m.puzzle,
		func(option puzzle.Option) bool { return option.Key == puzzle.PickKey },
	)
	Generate(e).apply(m)
	m.setQuestion(m.puzzle, question)
	m.copyNextLink()
}

func (m *Model) copyNextLink() {
	m.sharing.Status = ""
	m.sharing.copyPending = m.sharing.Dialog == ShareDialog
}

// wantedLinks is the zero key if no link is needed.
func (m *Model) wantedLinks() linksKey {
	s := &m.sharing
	if !m.hasText() || !m.display.Figure && s.Dialog != ShareDialog && s.Dialog != EmbedDialog {
		return linksKey{}
	}
	key := linksKey{subject: m.solution.subject, options: m.lookOptions(), look: m.doc.Look, hide: s.Hide}
	key.look.Cursor = ""
	if key.look.Panels == InputTab {
		key.look.Panels = ""
	}
	if solved, ok := m.solution.result.(Solved); ok && key.look.Step != "" {
		key.look.Step = solved.Step(key.look).String()
	}
	key.language = m.linkedLanguage(m.IsOpen(CodeTab))
	if s.Program && s.Dialog == ShareDialog {
		key.program = m.editor.Text
		key.look.Panels = CheckTab
	}
	if m.display.Figure {
		key.hide = m.display.Hide
		if m.IsOpen(CodeTab) {
			key.look.Panels = CodeTab
		}
	} else if s.Dialog == EmbedDialog {
		key.figure = s.Figure
		key.figure.Figure = true
		key.figure.Hide = s.Hide
		key.figure.Language = m.linkedLanguage(s.Figure.Has(CodeTab))
	}
	return key
}

func (m *Model) askLinks() {
	s := &m.sharing
	if m.display.Figure && !m.AtRest() {
		return // its link can wait, and costs a pass over the text
	}
	wanted := m.wantedLinks()
	if wanted != s.made {
		m.stop(engine.Share)
		s.made = wanted
		s.Scene, s.Embed = nil, nil
		s.Copied = ""
		if s.Dialog == EmbedDialog {
			s.Status = ""
		}
		s.Failure = ""
	}
	if wanted == (linksKey{}) || s.Scene != nil || s.Failure != "" || m.busy(engine.Share) {
		return
	}
	displays := []doc.Display{{Hide: wanted.hide, Language: wanted.language}}
	if wanted.figure.Figure {
		displays = append(displays, wanted.figure)
	}
	m.ask(engine.Request{Kind: engine.Share, Look: wanted.look, Displays: displays, Text: wanted.program})
}

func (m *Model) takeLinks(reply engine.Reply) {
	s := &m.sharing
	if reply.Err != nil {
		s.Failure = reply.Err.Sentence()
		return
	}
	s.Scene = reply.Links[0]
	s.longText = reply.Text
	if len(reply.Links) > 1 {
		s.Embed = reply.Links[1]
	}
	base, err := link.Base(m.Sharing().Site)
	if err != nil || !s.copyPending {
		return
	}
	s.copyPending = false
	if address := link.URL(base, s.Scene); len(address) <= link.Longest {
		Copy{Text: address, What: CopiedLink, Name: "share-link"}.apply(m)
		m.showInAddress(link.Fragment(s.Scene))
	}
}

// SaveInput saves the text as a file, for when no link can hold it.
type SaveInput struct{}

func (SaveInput) apply(m *Model) {
	name := "workings-" + m.puzzle.ID + ".txt"
	m.do(SaveText{Name: name, Text: m.sharing.longText})
	m.sharing.Status = "Saved " + name + ". Whoever you send it to can drop it on the page."
}
