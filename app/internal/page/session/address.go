package session

import (
	"encoding/json"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
)

// address is the link in the address bar.
type address struct {
	sum      string // of its fragment; "" if there is none
	visiting bool   // the Doc is the link's, so nothing is saved
	broken   bool
	hide     bool // the person hid its spoilers, before a reload
	// leftProgram says that they have edited or replaced its program, so a reload must not put that back.
	leftProgram bool
}

// An addressNote is what a tab knows of its address that the link does not say.
// It keeps a reload from showing the person what was meant for somebody else.
type addressNote struct {
	Sum         string `json:"sum"`
	Own         bool   `json:"own,omitempty"` // they shared it from their own place
	Hide        bool   `json:"hide,omitempty"`
	LeftProgram bool   `json:"left_program,omitempty"`
}

const (
	addressKey = KeyPrefix + "address"
	// longestAddress keeps a huge input out of the browser's history.
	longestAddress = 30_000
)

// showInAddress is the one time that a link is written to the address bar.
func (m *Model) showInAddress(fragment string) {
	if len(fragment) < longestAddress {
		m.address.sum = link.Sum(fragment)
		m.do(SetAddress{Fragment: fragment})
	}
}

// leaveAddress makes what is on show the person's own, so that a reload keeps it.
func (m *Model) leaveAddress() {
	m.address.broken = false
	if m.display.Figure {
		return
	}
	if m.address.visiting {
		m.display = doc.Display{Hide: m.display.Hide || m.memory.hide}
	}
	if m.address.sum != "" {
		m.do(SetAddress{})
	}
	m.address = address{}
}

// leaveLinkedProgram follows a change of program. A link that the person made may hold the old one.
func (m *Model) leaveLinkedProgram() {
	if !m.address.visiting && m.sharing.Program {
		m.leaveAddress()
	}
	m.address.leftProgram = true
}

func (m *Model) recallAddress(stored string) {
	var note addressNote
	if json.Unmarshal([]byte(stored), &note) != nil {
		return
	}
	m.memory.savedAddress = note
	if note.Sum != m.address.sum {
		return
	}
	m.address.hide = note.Hide
	m.address.leftProgram = note.LeftProgram
	if note.Own {
		LeaveLink{}.apply(m)
	}
}

func (m *Model) saveAddress() {
	if m.opening != nil || m.display.Figure || !m.memory.recalled {
		return
	}
	var note addressNote
	if m.address.sum != "" {
		entry, _ := m.Entry() // if storage has refused it, the link is its only copy
		note = addressNote{Sum: m.address.sum, Own: !m.address.visiting && !entry.refused(), Hide: m.display.Hide}
		note.LeftProgram = m.address.leftProgram
	}
	if note != m.memory.savedAddress {
		m.memory.savedAddress = note
		m.do(Remember{Key: addressKey, Value: encode(note)})
	}
}
