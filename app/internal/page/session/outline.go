package session

import (
	"cmp"
	"slices"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
)

// outline is what is known of the run's notable steps.
type outline struct {
	timeline *player.Timeline
	page     *player.Outline
	asked    player.Page // for that page, or for the one on its way
	unfolds  bool        // it lacks a stretch that has been unfolded since
	jumps    int         // to later notable steps or, if negative, earlier ones; each waits for a frame
}

// Timeline is nil until it is known, and while the steps are hidden.
func (m *Model) Timeline() *player.Timeline { return m.outline.timeline }

// Outline is a page of the steps, or nil.
func (m *Model) Outline() *player.Outline { return m.outline.page }

// compareSteps is for steps as the engine writes them.
func compareSteps(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// CurrentRow is the index of the Outline's row that holds the step on show, or -1.
func (m *Model) CurrentRow() int {
	frame := m.Frame()
	if frame == nil || m.outline.page == nil {
		return -1
	}
	return slices.IndexFunc(m.outline.page.Rows, func(row player.Row) bool {
		return compareSteps(row.Step, frame.Step) <= 0 && compareSteps(frame.Step, cmp.Or(row.Last, row.Step)) <= 0
	})
}

func (m *Model) forgetOutline() {
	m.stop(engine.Timeline, engine.Outline)
	m.outline = outline{}
}

func (m *Model) askOutline() {
	o, frame := &m.outline, m.Frame()
	if frame == nil || m.display.Figure || m.HidesSteps() {
		return
	}
	if o.timeline == nil && !m.busy(engine.Timeline) {
		m.ask(engine.Request{Kind: engine.Timeline})
	}
	if m.busy(engine.Outline) || o.page != nil && m.Playing() && !m.playsSlowly() || !m.IsOpen(StepsTab) {
		return
	}
	switch {
	case o.page == nil || m.CurrentRow() < 0 && o.asked.Around != frame.Step && !o.unfolds:
		o.asked.Around = frame.Step
	case !o.unfolds:
		return
	}
	o.unfolds = false
	m.ask(engine.Request{Kind: engine.Outline, Page: o.asked, Hidden: m.Hidden()})
}

// A reply with a fault counts as an empty one: the step that has the fault will say so.
func (m *Model) takeOutline(reply engine.Reply) {
	if reply.Kind == engine.Timeline {
		m.outline.timeline = cmp.Or(reply.Timeline, &player.Timeline{})
	} else {
		m.outline.page = cmp.Or(reply.Outline, &player.Outline{})
	}
}

// Unfold goes to the first step of a folded stretch, and lists some of its steps.
type Unfold struct{ Step string }

func (e Unfold) apply(m *Model) {
	m.outline.asked.Unfolded = append(slices.Clone(m.outline.asked.Unfolded), e.Step)
	m.outline.unfolds = true
	m.seek(e.Step)
}

// SeekNotable goes to the next notable step, or to the one before. It goes round at the ends.
type SeekNotable struct{ Back bool }

func (e SeekNotable) apply(m *Model) {
	if _, solved := m.solution.result.(Solved); !solved {
		return
	}
	jumps := m.outline.jumps + 1
	if e.Back {
		jumps -= 2
	}
	Pause{}.apply(m)
	m.outline.jumps = jumps
}

// jump waits for the frame of the step that it starts from.
func (m *Model) jump() {
	jumps, frame := m.outline.jumps, m.Frame()
	if jumps == 0 || frame == nil || m.stage.shown.step != m.doc.Look.Step {
		return
	}
	switch {
	case m.HidesSteps():
		m.say("The notable steps are hidden with the others.")
		jumps = 0
	case frame.Next == "":
		m.say("No step of this run stands out from the rest.")
		jumps = 0
	case frame.Next == frame.Step:
		m.say("This is the only step of its kind in this run.")
		jumps = 0
	case jumps > 0:
		m.seek(frame.Next)
		jumps--
	default:
		m.seek(frame.Previous)
		jumps++
	}
	m.outline.jumps = jumps
}
