package session

import (
	"cmp"
	"encoding/json"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// address is the link in the address bar.
type address struct {
	sum         string // of its fragment; "" if there is none
	scene       sharedScene
	visiting    bool // the Doc is the link's, so nothing is saved
	broken      bool
	hide        bool // the person hid its spoilers, before a reload
	leftProgram bool // they have edited or replaced its program, so a reload must not put that back
}

// A sharedScene is a link that the person has made, and what it was looking at.
type sharedScene struct {
	fragment string
	look     doc.Look
}

// An addressNote is what a tab knows of its address that the link does not say.
// It keeps a reload from showing the person what was meant for somebody else.
type addressNote struct {
	Sum         string   `json:"sum"`
	Own         bool     `json:"own,omitempty"` // they shared it from their own place
	Hide        bool     `json:"hide,omitempty"`
	LeftProgram bool     `json:"left_program,omitempty"`
	Look        doc.Look `json:"look,omitzero"` // of their own link
	Tab         string   `json:"tab,omitempty"`
	Question    string   `json:"question,omitempty"` // that they have asked of somebody's link, as a savedQuestion
}

// restore opens what was open before a reload.
func (n *addressNote) restore(m *Model) {
	m.Doc.Look.Panels = cmp.Or(n.Tab, m.Doc.Look.Panels)
	var asked savedQuestion
	if json.Unmarshal([]byte(n.Question), &asked) == nil && !m.Watching() && !m.address.broken {
		m.changeQuestion(asked.question(m.Puzzle))
	}
}

// BrokenLink reports whether the address holds a link that could not be opened.
func (m *Model) BrokenLink() bool { return m.address.broken }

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
	if m.address.visiting && !m.Display.Figure {
		m.await(m.Puzzle, opening{lastVisit: true})
	}
}

// show is the only way in which a link is written to the address bar.
func (a *address) show(m *Model, scene sharedScene) {
	const longest = 30_000 // keeps a huge input out of the browser's history
	if len(scene.fragment) < longest {
		a.sum = link.Sum(scene.fragment)
		a.scene = scene
		m.do(SetAddress{Fragment: scene.fragment})
	}
}

// leave makes what is on show the person's own, so that a reload keeps it.
func (a *address) leave(m *Model) {
	a.broken = false
	if m.Display.Figure {
		return
	}
	if a.visiting {
		m.Display = doc.Display{Hide: m.Display.Hide || m.memory.hide, Language: m.Display.Language}
	}
	if a.sum != "" {
		m.do(SetAddress{})
	}
	*a = address{}
}

// leaveProgram follows a change of program. A link that the person made may hold the old one.
func (a *address) leaveProgram(m *Model) {
	if !a.visiting && m.Sharing.Program {
		a.leave(m)
	}
	a.leftProgram = true
}

func (a *address) recall(m *Model, stored string) {
	var note addressNote
	if json.Unmarshal([]byte(stored), &note) != nil {
		return
	}
	m.memory.savedAddress = note
	if note.Sum != a.sum {
		return
	}
	a.hide = note.Hide
	a.leftProgram = note.LeftProgram
	if !m.afresh {
		m.beforeReload = &note
	}
	if note.Own {
		note.Look.Panels = note.Tab
		m.resuming = &sharedScene{a.scene.fragment, note.Look}
		LeaveLink{}.apply(m)
	}
}

func (a *address) update(m *Model) {
	if m.opening != nil || m.Display.Figure || !m.memory.recalled {
		return
	}
	if scene := m.resuming; scene != nil {
		m.resuming = nil
		m.Doc.Look = scene.look
		m.Sharing.Program = m.Watching()
		a.show(m, *scene)
	}
	var note addressNote
	if a.sum != "" {
		isOwn := !a.visiting && !m.Entry().refused() // if storage has refused it, the link is its only copy
		note = addressNote{Sum: a.sum, Own: isOwn, Hide: m.Display.Hide, LeftProgram: a.leftProgram, Look: a.scene.look}
	}
	note.Tab = m.Doc.Look.Panels
	if a.visiting {
		note.Question = encode(saveQuestion(m.Doc.Question.Keeping(m.Puzzle, puzzle.WithInput)))
	}
	if note != m.memory.savedAddress {
		m.memory.savedAddress = note
		m.do(Remember{Key: addressKey, Value: encode(note)})
	}
}
