package session

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// A Watch is the run of the program in the editor, which is on show while the method is the person's own.
type Watch struct {
	Reply    *engine.WatchReply // nil until there is a step to show
	Remark   string             // says why there is none
	Fetched  Fetched            // while there is one
	Outdated bool               // the program has been edited since
	Layers   []puzzle.Layer     // as of the panels' last frame
	Stride   string             // what a step goes by, if not by line

	Writes   *engine.WritesReply // of the selected cell; nil while they are looked for
	writesOf writesKey

	// allowed says that the person has pressed Run, so the program is run again on another input.
	allowed bool
	of      runKey // the run that the watcher has; the zero key for none
	news    int    // counts its replies, each of which may change the picture
}

type runKey struct {
	isSet          bool
	revision, part int
}

type writesKey struct{ cursor, layers string }

// Watching reports whether the steps on show are those of the person's own program.
func (m *Model) Watching() bool { return m.Doc.Question.Method == puzzle.Mine }

// IsCode reports whether the program is all that there is, with no puzzle to answer.
func (m *Model) IsCode() bool { return m.Puzzle == puzzles.Code }

// IsRunning reports whether it is on its first pass, or about to be.
func (m *Model) IsRunning() bool {
	return m.Busy(engine.Run) && (m.Watch.Reply == nil || m.Watch.Reply.Running)
}

// Methods lists those on offer. It is nil if there is no choice.
func (m *Model) Methods() []puzzle.Choice {
	methods := m.Part().Methods
	hasMine := m.Puzzle.OffersMine || m.Watching() || m.Watch.allowed
	switch {
	case m.IsCode():
		return nil
	case !hasMine || m.Display.Figure:
		return methods
	case methods == nil:
		methods = []puzzle.Choice{{ID: Ours, Label: "Our solver"}}
	}
	return append(slices.Clip(methods), puzzle.Choice{ID: puzzle.Mine, Label: "My program"})
}

// Ours names a part's only method.
const Ours = "ours"

// watchedKinds are the requests that go to the watcher, while it is the person's program that is on show.
var watchedKinds = []engine.Kind{engine.Run, engine.Stop, engine.Stride, engine.Writes, engine.Frame, engine.Export, engine.Record}

// start shows the program's run, from its end unless a link has named a step.
func (w *Watch) start(m *Model) {
	step := m.Doc.Look.Step
	keepsStep := m.address.sum != "" && !m.address.leftProgram && m.Watching() && !w.allowed
	w.forget(m)
	if language := m.Editor.Language; language != nil && !language.InPage {
		w.Remark = notInPage(language)
		return
	}
	w.allowed = true
	m.showcasing = false
	m.changeMethod(puzzle.Mine)
	m.halt()
	m.Doc.Look.Step = ""
	if keepsStep {
		m.Doc.Look.Step = step
	}
}

// forget is for another program, which waits for Run.
func (w *Watch) forget(m *Model) {
	m.stop(engine.Run, engine.Stride, engine.Writes)
	*w = Watch{Stride: w.Stride, news: w.news}
	if m.Watching() {
		m.stop(engine.Frame, engine.Export, engine.Record)
		m.halt()
		m.Solution.Steps = nil
		m.Stage.clear(m)
	}
}

// update waits until the texts are stored, since a program may use up the tab's memory.
func (w *Watch) update(m *Model) {
	m.Solution.awaitsRun = m.Watching() && !w.allowed
	wanted := runKey{isSet: true, revision: m.Doc.Source.Revision}
	switch {
	case !m.Watching() && m.IsRunning():
		m.stop(engine.Run)
		w.of = runKey{}
	case !m.Watching() || !w.allowed || m.Solution.Answer == nil || m.Store.isWriting():
	case w.of != wanted.in(m):
		w.of = wanted.in(m)
		w.begin(m)
	case m.Solution.Steps == nil && w.Reply != nil:
		w.showSteps(m)
	}
	w.askWrites(m)
}

// in adds the part, if the program is handed that.
func (k runKey) in(m *Model) runKey {
	if m.Editor.takesPart {
		k.part = m.Doc.Question.Part
	}
	return k
}

func (w *Watch) begin(m *Model) {
	m.stop(engine.Frame, engine.Stride, engine.Writes)
	*w = Watch{Stride: w.Stride, allowed: true, of: w.of, news: w.news}
	m.Solution.Steps = nil
	request := engine.WatchRequest{Program: m.Editor.Text, Language: cmp.Or(m.Editor.Language, script.JavaScript).ID}
	ask(m, request, func(reply *engine.WatchReply, fault *engine.Fault) {
		if fault != nil {
			w.forget(m)
			w.Remark = fault.Sentence()
			return
		}
		w.Reply = reply
		w.Fetched = Fetched{}
		w.news++
		if m.Watching() && w.of.revision == m.Doc.Source.Revision {
			w.showSteps(m)
		}
	})
}

func (w *Watch) showSteps(m *Model) {
	count := big.NewInt(int64(w.Reply.Steps))
	m.Solution.Steps = &Steps{Count: count, First: new(big.Int), Last: count}
	if m.Playback.autoplay && !m.Busy(engine.Run) {
		m.Playback.autoplay = false
		if !m.Screen.ReducedMotion {
			Play{}.apply(m)
		}
	}
}

func (w *Watch) stop(m *Model) {
	switch {
	case !m.IsRunning():
	case w.Reply == nil:
		w.forget(m)
		w.Remark = "Stopped."
	default:
		ask(m, engine.StopRequest{}, func(*engine.StopReply, *engine.Fault) {})
	}
}

// askWrites looks for the lines that change the cell which has been selected.
func (w *Watch) askWrites(m *Model) {
	var wanted writesKey
	if m.Watching() && m.Stage.Pinned && m.Solution.Steps != nil && !m.IsRunning() {
		wanted = writesKey{m.Doc.Look.Cursor, m.Editor.Layers}
	}
	if wanted == w.writesOf {
		return
	}
	m.stop(engine.Writes)
	w.writesOf = wanted
	w.Writes = nil
	if wanted.cursor != "" {
		ask(m, engine.WritesRequest{Step: m.StepOnShow(), Cursor: wanted.cursor}, func(reply *engine.WritesReply, fault *engine.Fault) {
			w.Writes = cmp.Or(reply, &engine.WritesReply{})
			if fault != nil {
				m.say(fault.Sentence())
			}
		})
	}
}

// WatcherStopped says that the watcher has died, or could not be fetched.
type WatcherStopped struct{}

func (WatcherStopped) apply(m *Model) {
	if m.Watch.of.isSet {
		m.Watch.forget(m)
		m.Watch.Remark = "The run could not be drawn: a download failed, or memory ran out. Your program is as you left it."
	}
}

// Fetched is how much has come of something that a run needs.
type Fetched struct {
	Share float64
	Size  int
}

// Label is given what is being fetched.
func (d Fetched) Label(what string) string {
	const tenth = 100_000
	tenths := max(1, (d.Size+tenth/2)/tenth)
	return fmt.Sprintf("Fetching %s (%d.%d MB), which is then kept…", what, tenths/10, tenths%10)
}

// WatchFetching is how much of something that a run needs has been downloaded.
type WatchFetching struct{ Fetched }

func (e WatchFetching) apply(m *Model) {
	m.Watch.Fetched = Fetched{}
	if e.Share < 1 && (m.IsRunning() || m.Test.Running) {
		m.Watch.Fetched = e.Fetched
	}
}

// SetStride says what the player steps by; "" is by line.
type SetStride struct{ By string }

func (e SetStride) apply(m *Model) { m.Watch.Stride = e.By }

// SeekProgramLine goes to the next step on a line of the person's program.
type SeekProgramLine struct{ Line int }

func (e SeekProgramLine) apply(m *Model) {
	if m.Watching() && m.Solution.Steps != nil && !m.Watch.Outdated {
		m.Watch.stride(m, puzzle.Stride{Line: e.Line})
	}
}

func (w *Watch) stride(m *Model, stride puzzle.Stride) {
	if m.IsRunning() {
		m.say("Stop the program first.")
		return
	}
	Pause{}.apply(m)
	from := m.StepOnShow()
	if stride.Line > 0 && from == m.Solution.Steps.Last.String() {
		from = "0"
	}
	ask(m, engine.StrideRequest{From: from, Stride: stride}, func(reply *engine.StrideReply, fault *engine.Fault) {
		switch {
		case fault != nil:
			m.say(fault.Sentence())
		case reply.Step != "":
			m.seek(reply.Step)
		case stride.Line > 0:
			m.say("No later step runs that line.")
		case stride.Back:
			m.seek("0")
		default:
			m.seek("")
		}
	})
}

// ShowLayer hides a layer, or adds one.
type ShowLayer struct {
	Name  string
	Shown bool
}

// apply always leaves a mark, since with none a layer that is only offered stays out.
func (e ShowLayer) apply(m *Model) {
	choices := puzzle.LayerChoices(m.Editor.Layers)
	m.Editor.chooseLayers(m, choices.With(puzzle.AddLayer, e.Name, e.Shown).With(puzzle.HideLayer, e.Name, !e.Shown))
}

// SwapLayer swaps a layer's rows and columns, or swaps them back.
type SwapLayer struct{ Name string }

func (e SwapLayer) apply(m *Model) {
	choices := puzzle.LayerChoices(m.Editor.Layers)
	m.Editor.chooseLayers(m, choices.With(puzzle.SwapLayer, e.Name, !choices.Has(puzzle.SwapLayer, e.Name)))
}

func (e *Editor) chooseLayers(m *Model, choices puzzle.LayerChoices) {
	e.Layers = string(choices)
	if entry := e.described(m); !entry.Gone {
		m.Store.describe(m, entry)
	}
}
