package session

import (
	"cmp"
	"slices"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
)

// An Outline is what is known of the run's notable steps. It is empty while the steps are hidden.
type Outline struct {
	Timeline *player.Timeline
	Page     *player.Outline
	asked    player.Page // for that page, or for the one on its way
	unfolds  bool        // it lacks a stretch that has been unfolded since
	jumps    int         // to later notable steps or, if negative, earlier ones; each waits for a frame
}

// compareSteps is for steps as the engine writes them.
func compareSteps(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// RowOf is the index of the row that holds a frame's step, or -1.
func (o *Outline) RowOf(frame *player.Frame) int {
	if frame == nil || o.Page == nil {
		return -1
	}
	return slices.IndexFunc(o.Page.Rows, func(row player.Row) bool {
		return compareSteps(row.Step, frame.Step) <= 0 && compareSteps(frame.Step, cmp.Or(row.Last, row.Step)) <= 0
	})
}

func (o *Outline) forget(m *Model) {
	m.stop(engine.Timeline, engine.Outline)
	*o = Outline{}
}

// A reply with a fault counts as an empty one: the step that has the fault will say so.
func (o *Outline) update(m *Model) {
	frame := m.Stage.Frame
	if frame != nil && o.jumps != 0 && m.Stage.shown.step == m.Doc.Look.Step {
		o.jump(m, frame)
	}
	if frame == nil || m.Display.Figure || m.HidesSteps() || m.Watching() {
		return
	}
	if o.Timeline == nil && !m.Busy(engine.Timeline) {
		ask(m, engine.TimelineRequest{}, func(timeline *player.Timeline, _ *engine.Fault) {
			o.Timeline = cmp.Or(timeline, &player.Timeline{})
		})
	}
	tooFast := m.Playing() && m.Playback.period(m.Solution.Steps) < shortestMotion
	switch {
	case m.Busy(engine.Outline) || o.Page != nil && tooFast || !m.IsOpen(StepsTab):
		return
	case o.Page == nil || o.RowOf(frame) < 0 && o.asked.Around != frame.Step && !o.unfolds:
		o.asked.Around = frame.Step
	case !o.unfolds:
		return
	}
	o.unfolds = false
	ask(m, engine.OutlineRequest{Page: o.asked, Hidden: m.Hidden()}, func(page *player.Outline, _ *engine.Fault) {
		o.Page = cmp.Or(page, &player.Outline{})
	})
}

// Unfold goes to the first step of a folded stretch, and lists some of its steps.
type Unfold struct{ Step string }

func (e Unfold) apply(m *Model) {
	m.Outline.asked.Unfolded = append(m.Outline.asked.Unfolded, e.Step)
	m.Outline.unfolds = true
	m.seek(e.Step)
}

// SeekNotable goes 1 notable step on, or -1 for the one before. It goes round at the ends.
type SeekNotable struct{ Way int }

func (e SeekNotable) apply(m *Model) {
	if m.Solution.Steps != nil {
		jumps := m.Outline.jumps + e.Way
		Pause{}.apply(m)
		m.Outline.jumps = jumps
	}
}

func (o *Outline) jump(m *Model, from *player.Frame) {
	jumps := o.jumps
	o.jumps = 0
	switch {
	case m.HidesSteps():
		m.say("The notable steps are hidden with the others.")
	case from.Next == "":
		m.say("No step of this run stands out from the rest.")
	case from.Next == from.Step:
		m.say("This is the only step of its kind in this run.")
	case jumps > 0:
		m.seek(from.Next)
		o.jumps = jumps - 1
	default:
		m.seek(from.Previous)
		o.jumps = jumps + 1
	}
}
