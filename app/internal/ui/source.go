//go:build js

package ui

import (
	"slices"
	"strings"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/worker"
)

// source is where the input came from, and how to get earlier ones back.
type source struct {
	fromLink, openingLink bool
	inAddress             bool // sharing wrote the person's own state there
	broken                bool // the link could not be opened
	workerHasText         bool
	typing                bool // the last change was a keystroke, so the next joins its undo
	undo, redo            []link.State
	ownText               string // put aside while an example is shown
}

// openAddress shows the link in the address bar or, at the start, the draft if there is none.
func (p *page) openAddress(atStart bool) {
	fragment := strings.TrimPrefix(js.Global("location").Get("hash").Text(), "#")
	if !link.IsState(fragment) {
		if atStart || p.source.fromLink && fragment == "" {
			p.openDraft(p.lastPuzzle())
		}
		return
	}
	p.forget()
	p.source.fromLink, p.source.openingLink = true, true
	p.worker.Send(worker.Request{Kind: worker.Link}, fragment, func(reply worker.Reply, _ js.Value) {
		if reply.Err != nil {
			p.state, p.source = link.State{Puzzle: p.exhibit.ID, Part: 1, HasText: true}, source{fromLink: true, broken: true}
			p.showText()
			p.fail(describe(reply.Err))
			return
		}
		reply.State.Text = reply.Text
		p.source, p.notice = source{fromLink: true}, ""
		p.becomeFigure(reply.State.Embed)
		p.load(*reply.State)
	})
}

// load shows another state altogether.
func (p *page) load(state link.State) {
	if ex, err := catalog.Find(state.Puzzle); err == nil && ex != p.exhibit {
		p.exhibit, p.stage.tool, p.panels.sheets = ex, nil, nil
		byID("scene").Set("width", 1) // clears it
	}
	p.state, p.source.workerHasText, p.source.typing, p.source.openingLink = state, false, false, false
	p.spoilers.revealed, p.stage.cursor, p.stage.pinned, p.playback.started = nil, "", false, false
	p.applyTheme()
	if !p.figure.on {
		js.Global("document").Set("title", p.exhibit.Name+" · Workings")
	}
	p.solve()
	p.showText()
}

// leaveLink makes the state the person's own, so that a reload keeps it.
func (p *page) leaveLink() {
	if p.source.fromLink && !p.figure.on {
		p.source.fromLink = false
		p.state.Hide, p.state.Theme, p.state.Caption, p.state.Play = p.state.Hide || prefersHidden(), "", "", false
		p.source.inAddress = true
		p.applyTheme()
	}
}

func (p *page) switchPuzzle(ex *exhibit.Exhibit) {
	if ex != p.exhibit || p.source.broken {
		p.leaveLink()
		p.openDraft(ex)
		p.saveDraft()
	}
}

// remember makes the next change undoable, within a bound on memory.
func (p *page) remember() {
	const mostStates, mostText = 200, 2 * link.MaxText
	undo, size := append(p.source.undo, p.state), 0
	for i := range slices.Backward(undo) {
		if size += len(undo[i].Text); size > mostText || len(undo)-i > mostStates {
			undo = slices.Delete(undo, 0, i+1)
			break
		}
	}
	p.source.undo, p.source.redo, p.source.typing = undo, nil, false
}

func (p *page) undo() { p.travel(&p.source.undo, &p.source.redo) }
func (p *page) redo() { p.travel(&p.source.redo, &p.source.undo) }

func (p *page) travel(from, to *[]link.State) {
	if last := len(*from) - 1; last >= 0 {
		state := (*from)[last]
		*from, *to = slices.Delete(*from, last, last+1), append(*to, p.state)
		state.Hide, p.notice = p.state.Hide, ""
		p.load(state)
		p.saveDraft()
	}
}

// choose replaces the input with an example, a seed or a text, in any puzzle.
func (p *page) choose(ex *exhibit.Exhibit, change func(*link.State)) {
	p.remember()
	p.leaveLink()
	state := p.state
	if ex != p.exhibit {
		state = link.State{Puzzle: ex.ID, Part: min(state.Part, len(ex.Parts)), Hide: state.Hide}
		p.source.ownText = ""
	} else if state.HasText {
		p.source.ownText = state.Text
	}
	state.Text, state.HasText, state.Example, state.Seed, state.Step, state.View, p.notice = "", false, "", "", "", "", ""
	change(&state)
	p.load(state)
	p.saveDraft()
}

// receiveText takes a paste or a file, and switches to the puzzle that it looks like.
func (p *page) receiveText(content string) {
	if len(content) > link.MaxText {
		p.refuse()
		return
	}
	before := p.exhibit
	ex, certainty := catalog.Recognise(content)
	if ex == nil || p.figure.on || before.Recognise(content[:min(len(content), catalog.HeadSize)]) >= certainty && certainty < exhibit.Sure {
		ex = before
	}
	p.choose(ex, func(state *link.State) { state.Text, state.HasText = content, true })
	if ex != before {
		p.say("That looks like an input for " + ex.Name + ", so the puzzle has switched.")
	}
}

func (p *page) refuse() {
	p.worker.Stop(worker.Open)
	p.fail("That input is longer than 32 MiB, which is the limit, so it was not opened.")
}

// edit takes a change made in place, by keys or on the picture.
func (p *page) edit(content string, typed bool) {
	if !typed || !p.source.typing {
		p.remember()
	}
	p.leaveLink()
	p.state.Text, p.state.HasText, p.state.Example, p.state.Seed, p.state.Step = content, true, "", "", ""
	p.source.typing, p.source.workerHasText, p.source.openingLink, p.spoilers.revealed, p.notice = typed, false, false, nil, ""
	if p.stage.tool != nil && p.stage.tool.AtStart {
		p.state.Step = "0"
	}
	if typed {
		p.state.View = ""
	} else {
		p.showText()
	}
	p.solve()
	p.saveDraft()
}
