package session

import (
	"cmp"
	"encoding/json"
	"path"
	"strings"

	"example.com/workings/app/internal/program/script"
)

const (
	// ProgramsShelf stands for a puzzle in a program's entry. Programs are listed for every puzzle.
	ProgramsShelf = "program"
	programKey    = KeyPrefix + "program"
)

func (m *Model) saveProgram() {
	e := &m.editor
	if e.Entry == 0 {
		e.Entry = m.inputs.add(
			Entry{record: record{Version: 1, Made: m.inputs.lastMade + 1, Puzzle: ProgramsShelf}},
		).Number
		e.Origin = ""
	}
	entry, _ := m.inputs.entries.find(e.Entry)
	m.writeText(e.described(entry, m.puzzle.Name), e.Text)
}

// described keeps the name of the puzzle that a program was first for.
func (e *editor) described(entry Entry, id string) Entry {
	entry.For = cmp.Or(entry.For, id)
	entry.Language = ""
	if e.Chosen != nil {
		entry.Language = e.Chosen.ID
	}
	entry.About = "A program for " + entry.For
	if e.Language != nil {
		entry.About = e.Language.Name + " for " + entry.For
	}
	return entry
}

// OpenProgram shows a saved program or, for 0, an empty editor.
type OpenProgram struct{ Number int }

func (e OpenProgram) apply(m *Model) {
	entry, found := m.inputs.entries.find(e.Number)
	m.leaveLinkedProgram()
	switch {
	case e.Number == 0:
		m.replaceProgram(Program{})
	case found && !entry.gone && entry.Puzzle == ProgramsShelf:
		m.editor.await(e.Number)
	}
}

// askProgram reads none from storage until the editor is on show.
func (m *Model) askProgram() {
	e := &m.editor
	if !e.sought && m.IsOpen(CheckTab) && m.memory.recalled && m.inputs.answered &&
		(m.opening == nil || m.opening.link == "") {
		e.sought = true
		if entry, found := m.inputs.entries.at(e.saved); found && e.wanted == 0 {
			e.wanted = entry.Number
		}
	}
	entry, found := m.inputs.entries.find(e.wanted)
	switch {
	case !found || e.loading != "":
	case entry.unsaved != nil:
		m.showProgram(entry, entry.unsaved.text)
	default:
		e.loading = entry.key
		m.do(Load{Key: entry.key})
	}
}

func (m *Model) showProgram(entry Entry, text string) {
	if entry.Number == m.editor.Entry {
		m.editor.await(0)
		return
	}
	m.replaceProgram(Program{Text: text, Entry: entry.Number, Chosen: script.Find(entry.Language)})
}

func (m *Model) takeProgram(loaded Loaded) {
	entry, _ := m.inputs.entries.find(m.editor.wanted)
	if loaded.Found {
		m.showProgram(entry, loaded.Text)
		return
	}
	m.editor.await(0)
	m.inputs.outdated = true
	if loaded.Err != "" {
		m.say("The browser's storage could not read “" + entry.label() + "”.")
	} else {
		m.say("“" + entry.label() + "” has been changed or deleted outside this tab.")
	}
}

func (m *Model) recallProgram(stored string) {
	var at place
	if json.Unmarshal([]byte(stored), &at) == nil && at.Puzzle == ProgramsShelf {
		m.editor.saved = at
	}
}

// saveProgramPlace has a reload open the same program, or an editor that was left empty.
func (m *Model) saveProgramPlace() {
	e := &m.editor
	entry, _ := m.inputs.entries.find(e.Entry)
	if !e.sought || e.wanted != 0 || e.Origin != "" || entry.key == e.saved.Entry {
		return
	}
	e.saved = place{Version: 1, Puzzle: ProgramsShelf, Entry: entry.key, Made: entry.Made}
	m.do(Remember{Key: programKey, Value: encode(e.saved)})
}

// RenameProgram names the one in the editor.
type RenameProgram struct{ Name string }

func (e RenameProgram) apply(m *Model) {
	if entry, found := m.programEntry(); found {
		entry.Name = e.Name
		m.describe(entry)
	}
}

// DeleteProgram deletes the one in the editor.
type DeleteProgram struct{ Number int }

func (e DeleteProgram) apply(m *Model) {
	if entry, found := m.programEntry(); found && entry.Number == e.Number {
		m.deleteEntry(entry)
		m.replaceProgram(Program{})
		m.editor.deleted = true
	}
}

// RestoreProgram takes that back.
type RestoreProgram struct{}

func (RestoreProgram) apply(m *Model) {
	if m.editor.deleted {
		m.replaceProgram(m.editor.earlier[len(m.editor.earlier)-1])
		m.saveProgram()
	}
}

// DownloadProgram saves it as a file.
type DownloadProgram struct{}

func (DownloadProgram) apply(m *Model) {
	entry, _ := m.programEntry()
	file := "program.txt"
	if m.editor.Language != nil {
		file = m.editor.Language.File
	}
	name := cmp.Or(strings.TrimSpace(entry.Name), file)
	if path.Ext(name) == "" {
		name += path.Ext(file)
	}
	m.do(SaveText{Name: name, Text: m.editor.Text})
}
