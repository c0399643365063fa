package session

import (
	"math/big"
	"time"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
)

type playback struct {
	speed    int  // an index of Speeds
	playing  bool // or will be, once it can be seen
	autoplay bool // a link asks for that, once it is solved
	announce bool // the sentence is read out when the picture has come to rest

	from    *big.Int      // the step at which the clock started
	since   time.Duration // the time then; 0 until the first tick
	now     time.Duration // of the last tick
	ticking bool
	motion  motion
}

// A Speed plays some steps, or else the whole run, in some seconds.
type Speed struct {
	Label          string
	steps, seconds int64
}

// Speeds is slowest first.
var Speeds = []Speed{
	{"1 step a second", 1, 1},
	{"5 steps a second", 5, 1},
	{"All in 60 s", 0, 60},
	{"All in 30 s", 0, 30},
	{"All in 15 s", 0, 15},
	{"All in 5 s", 0, 5},
}

const (
	normalSpeed = 4
	mostStops   = 10_000
)

// Playing reports whether the steps are going by.
func (m *Model) Playing() bool { return m.playback.playing && m.seen() }

// Speed is an index of Speeds.
func (m *Model) Speed() int { return m.playback.speed }

// Step is the number of the step that a look asks for.
func (s Solved) Step(look doc.Look) *big.Int { return look.StepWithin(s.First, s.Last) }

func (s Solved) length() *big.Int { return new(big.Int).Sub(s.Last, s.First) }

// Stops is a slider's length, which is every step if there are few enough.
func (s Solved) Stops() int64 {
	if length := s.length(); length.Cmp(big.NewInt(mostStops)) < 0 {
		return length.Int64()
	}
	return mostStops
}

// Stop is where a slider stands for a look.
func (s Solved) Stop(look doc.Look) int64 {
	if s.Stops() == 0 {
		return 0
	}
	stop := new(big.Int).Sub(s.Step(look), s.First)
	stop.Mul(stop, big.NewInt(s.Stops()))
	return stop.Quo(stop, s.length()).Int64()
}

func (m *Model) seek(step string) {
	m.halt()
	m.goTo(step)
	m.playback.announce = true
}

// halt ends whatever was going to move the step or the picture on.
func (m *Model) halt() {
	m.playback.playing = false
	m.playback.motion = motion{}
	m.outline.jumps = 0
	m.restCode()
}

func (m *Model) goTo(step string) {
	if step != m.doc.Look.Step {
		m.stage.follows = !m.stage.panned
	}
	m.doc.Look.Step = step
}

// Seek goes to a step, as it was typed; "" is the last.
type Seek struct{ Step string }

func (e Seek) apply(m *Model) {
	step, ok := doc.ParseStep(e.Step)
	switch {
	case ok:
		m.seek(step.String())
	case e.Step == "":
		m.seek("")
	default:
		m.say("A step is a whole number from 0 up.")
	}
}

// Slide goes to one of a slider's stops.
type Slide struct{ Stop int64 }

func (e Slide) apply(m *Model) {
	if solved, ok := m.solution.result.(Solved); ok && solved.Stops() > 0 && e.Stop >= 0 {
		step := new(big.Int).Mul(big.NewInt(e.Stop), solved.length())
		step.Quo(step, big.NewInt(solved.Stops()))
		m.seek(step.Add(step, solved.First).String())
	}
}

// StepBy goes some steps on, or back.
type StepBy struct{ Count int64 }

func (e StepBy) apply(m *Model) {
	solved, ok := m.solution.result.(Solved)
	if !ok {
		return
	}
	step := new(big.Int).Add(solved.Step(m.doc.Look), big.NewInt(e.Count))
	if step.Sign() >= 0 {
		m.seek(step.String())
	}
	if e.Count == 1 && step.Cmp(solved.Last) <= 0 {
		m.startMotion(0, steppedMotion)
	}
}

// Play plays on, or from the start if the run is at its end.
type Play struct{}

func (Play) apply(m *Model) {
	solved, ok := m.solution.result.(Solved)
	if !ok {
		return
	}
	m.restCode()
	m.playback.playing = true
	m.playback.since = 0
	m.playback.from = solved.Step(m.doc.Look)
	if m.playback.from.Cmp(solved.Last) == 0 {
		m.playback.from = solved.First
		m.goTo(solved.First.String())
	}
}

// Pause stops at the step on show.
type Pause struct{}

func (Pause) apply(m *Model) { m.seek(m.doc.Look.Step) }

// TogglePlay plays or pauses.
type TogglePlay struct{}

func (TogglePlay) apply(m *Model) {
	if m.Playing() {
		Pause{}.apply(m)
	} else {
		Play{}.apply(m)
	}
}

// SetSpeed picks the nearest of Speeds to an index.
type SetSpeed struct{ Speed int }

func (e SetSpeed) apply(m *Model) {
	m.playback.speed = max(0, min(e.Speed, len(Speeds)-1))
	m.restartClock()
}

func (m *Model) autoplay() {
	if m.playback.autoplay && !m.stage.screen.ReducedMotion {
		Play{}.apply(m)
	}
	m.playback.autoplay = false
}

// restartClock has play go on from where it is, at the next tick.
func (m *Model) restartClock() {
	solved, ok := m.solution.result.(Solved)
	if ok && m.playback.playing && m.playback.since != 0 {
		m.playback.from = solved.Step(m.doc.Look)
		m.playback.since = 0
	}
}

func (m *Model) askTick() {
	waitingOnFrame := m.busy(engine.Frame) && m.frameIsDue()
	if !m.playback.ticking && (m.Playing() || m.moving() || m.showsDraft() || waitingOnFrame) {
		m.playback.ticking = true
		m.do(NextTick{})
	}
}

// Tick is the time, from any fixed moment before it.
type Tick struct{ Now time.Duration }

func (e Tick) apply(m *Model) {
	m.playback.ticking = false
	m.playback.now = e.Now
	if m.stage.asked.outdated == 0 {
		m.stage.asked.outdated = e.Now
	}
	if solved, ok := m.solution.result.(Solved); ok && m.Playing() {
		m.advance(solved)
	}
	m.advanceMotion()
	if m.stage.drawnAt == 0 {
		m.stage.drawnAt = e.Now
	}
}

// advance goes to the step that the clock calls for, however many that skips.
func (m *Model) advance(solved Solved) {
	p := &m.playback
	if p.since == 0 {
		p.since = p.now
	}
	speed := Speeds[p.speed]
	step := solved.length()
	if speed.steps > 0 {
		step.SetInt64(speed.steps)
	}
	step.Mul(step, big.NewInt((p.now - p.since).Milliseconds()))
	step.Quo(step, big.NewInt(1000*speed.seconds))
	step.Add(step, p.from)
	isNew := step.String() != m.doc.Look.Step && step.Cmp(p.from) != 0
	if step.Cmp(solved.Last) >= 0 {
		m.seek("")
	} else {
		m.goTo(step.String())
	}
	if period := m.period(); isNew && m.playsSlowly() {
		due := p.since + period*time.Duration(step.Sub(step, p.from).Int64())
		m.startMotion(min(due, p.now), min(period, longestMotion))
	}
}

// AtRest reports whether the picture on show is the one wanted, and will stay so.
func (m *Model) AtRest() bool {
	return m.stage.current && !m.Playing() && !m.moving() && !m.busy(engine.Frame)
}

func (m *Model) announceStep() {
	if m.playback.announce && m.AtRest() {
		m.playback.announce = false
		m.do(Announce{Text: m.spoken(m.stage.frame)})
	}
}
