package session

import (
	"math/big"
	"time"
)

// A motion carries the picture from one step to the next.
type motion struct {
	since  time.Duration // 0 until the first tick
	length time.Duration // 0 if nothing is moving
}

const (
	// Steps that come closer together than this just follow one another.
	shortestMotion = 45 * time.Millisecond
	longestMotion  = 400 * time.Millisecond
	steppedMotion  = 160 * time.Millisecond
)

func (m *Model) startMotion(since, length time.Duration) {
	if !m.stage.screen.ReducedMotion && m.seen() && m.stage.current {
		m.playback.motion = motion{since, length}
	}
}

func (m *Model) moving() bool { return m.playback.motion.length != 0 }

// unfinished is the share of the motion that is still to come.
func (m *Model) unfinished() float64 {
	p := m.playback
	switch {
	case !m.moving():
		return 0
	case p.motion.since == 0:
		return 1
	}
	return max(0, 1-float64(p.now-p.motion.since)/float64(p.motion.length))
}

func (m *Model) advanceMotion() {
	if m.playback.motion.since == 0 {
		m.playback.motion.since = m.playback.now
	}
	if m.unfinished() == 0 {
		m.playback.motion = motion{}
	}
}

// period is the time that play gives to each step.
func (m *Model) period() time.Duration {
	speed := Speeds[m.playback.speed]
	steps := big.NewInt(speed.steps)
	if solved, ok := m.solution.result.(Solved); ok && speed.steps == 0 {
		steps = solved.length()
	}
	if !steps.IsInt64() || steps.Sign() == 0 {
		return 0
	}
	return time.Duration(speed.seconds) * time.Second / time.Duration(steps.Int64())
}

func (m *Model) playsSlowly() bool { return m.period() >= shortestMotion }
