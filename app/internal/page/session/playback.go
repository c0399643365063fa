package session

import (
	"cmp"
	"math/big"
	"time"

	"example.com/workings/app/internal/page/engine"
)

// Playback is the clock, and the steps going by on it.
type Playback struct {
	Speed    int  // an index of Speeds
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

const normalSpeed = 4

// A motion carries the picture from one step to the next.
type motion struct {
	since  time.Duration // 0 until the first tick
	length time.Duration // 0 if nothing is moving
}

const (
	shortestMotion = 45 * time.Millisecond // steps that come closer together just follow one another
	longestMotion  = 400 * time.Millisecond
	steppedMotion  = 160 * time.Millisecond
)

// Playing reports whether the steps are going by.
func (m *Model) Playing() bool { return m.Playback.playing && m.Screen.seen() }

// AtRest reports whether the picture on show is the one wanted, and will stay so.
func (m *Model) AtRest() bool {
	return m.Stage.Frame != nil && !m.Playing() && !m.Playback.moving() && !m.Busy(engine.Frame)
}

// Play plays on, or from the start if the run is at its end.
type Play struct{}

func (Play) apply(m *Model) {
	p, steps := &m.Playback, m.Solution.Steps
	if steps == nil {
		return
	}
	m.Code.rest(m)
	p.playing = true
	p.since = 0
	p.from = steps.at(m.Doc.Look)
	if p.from.Cmp(steps.Last) == 0 {
		p.from = steps.First
		m.goTo(steps.First.String())
	}
}

// Pause stops at the step on show.
type Pause struct{}

func (Pause) apply(m *Model) { m.seek(m.Doc.Look.Step) }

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
	m.Playback.Speed = max(0, min(e.Speed, len(Speeds)-1))
	m.Playback.restartClock(m)
}

// restartClock has play go on from where it is, at the next tick.
func (p *Playback) restartClock(m *Model) {
	if p.playing && p.since != 0 {
		p.from = m.Solution.Steps.at(m.Doc.Look)
		p.since = 0
	}
}

func (p *Playback) update(m *Model) {
	timesFrame := m.Busy(engine.Frame) && (m.Stage.isDue(m) || m.Watching() && !m.FrameIsLate())
	if !p.ticking && (m.Playing() || p.moving() || m.Stage.showsDraft(m) || timesFrame) {
		p.ticking = true
		m.do(NextTick{})
	}
	if p.announce && m.AtRest() {
		p.announce = false
		m.do(Announce{Text: m.Code.spoken(m.Stage.Frame)})
	}
}

// Tick is the time, from any fixed moment before it.
type Tick struct{ Now time.Duration }

func (e Tick) apply(m *Model) {
	p := &m.Playback
	p.ticking = false
	p.now = e.Now
	m.Stage.asked.since = cmp.Or(m.Stage.asked.since, e.Now)
	m.Stage.drawnAt = cmp.Or(m.Stage.drawnAt, e.Now)
	if m.Playing() {
		p.advance(m, m.Solution.Steps)
	}
	p.motion.since = cmp.Or(p.motion.since, e.Now)
	if p.unfinished() == 0 {
		p.motion = motion{}
	}
}

// rate is how many steps go by in how long.
func (p *Playback) rate(steps *Steps) (*big.Int, time.Duration) {
	speed, count := Speeds[p.Speed], steps.length()
	if speed.steps > 0 {
		count.SetInt64(speed.steps)
	}
	return count, time.Duration(speed.seconds) * time.Second
}

// period is the time that play gives to each step.
func (p *Playback) period(steps *Steps) time.Duration {
	count, length := p.rate(steps)
	if !count.IsInt64() || count.Sign() == 0 {
		return 0
	}
	return length / time.Duration(count.Int64())
}

// advance goes to the step that the clock calls for, however many that skips.
func (p *Playback) advance(m *Model, steps *Steps) {
	p.since = cmp.Or(p.since, p.now)
	passed, length := p.rate(steps)
	passed.Mul(passed, big.NewInt((p.now - p.since).Milliseconds()))
	passed.Quo(passed, big.NewInt(length.Milliseconds()))
	step := new(big.Int).Add(p.from, passed)
	isNew := step.String() != m.Doc.Look.Step && passed.Sign() != 0
	if step.Cmp(steps.Last) >= 0 {
		m.seek("")
	} else {
		m.goTo(step.String())
	}
	if period := p.period(steps); isNew && period >= shortestMotion {
		due := p.since + period*time.Duration(passed.Int64())
		p.startMotion(m, motion{since: min(due, p.now), length: min(period, longestMotion)})
	}
}

func (p *Playback) startMotion(m *Model, next motion) {
	if !m.Screen.ReducedMotion && m.Screen.seen() && m.Stage.Frame != nil && !m.Watching() {
		p.motion = next
	}
}

func (p *Playback) moving() bool { return p.motion.length != 0 }

// unfinished is the share of the motion that is still to come.
func (p *Playback) unfinished() float64 {
	switch {
	case !p.moving():
		return 0
	case p.motion.since == 0:
		return 1
	}
	return max(0, 1-float64(p.now-p.motion.since)/float64(p.motion.length))
}
