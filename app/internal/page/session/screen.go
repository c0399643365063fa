package session

import "example.com/workings/app/internal/page/engine"

// A Layout is how much the screen has room for.
type Layout int

// The layouts.
const (
	Wide   Layout = iota // the input, the picture and the tabs, side by side
	Medium               // the input is one of the tabs
	Narrow               // and they open under the picture
)

// A Screen is the device, and what the person has unfolded where there is no room for everything.
type Screen struct {
	Measured
	visibility VisibilityChanged

	Full    bool // the picture and the player have it to themselves
	More    bool // the controls that few people need are on show
	details bool
}

// Measured is the canvas's size, and what the person's system prefers.
type Measured struct {
	Width, Height, Density float64
	PanelWidth             float64
	Layout                 Layout
	Dark, ReducedMotion    bool
}

func (e Measured) apply(m *Model) { m.Screen.Measured = e }

// VisibilityChanged says whether anybody can see the picture.
type VisibilityChanged struct{ PageHidden, OffScreen bool }

func (e VisibilityChanged) apply(m *Model) {
	m.Screen.visibility = e
	m.Playback.restartClock(m)
	m.Playback.motion = motion{}
	if m.Display.Figure && !m.Screen.seen() {
		m.stop(engine.Live)
	}
}

func (s *Screen) seen() bool { return s.visibility == VisibilityChanged{} }

// Theme is light or dark, whatever was chosen.
func (s *Screen) Theme(chosen string) string {
	if chosen == "dark" || chosen != "light" && s.Dark {
		return "dark"
	}
	return "light"
}

// SetFullScreen gives the screen to the picture, or takes it back.
type SetFullScreen struct{ On bool }

func (e SetFullScreen) apply(m *Model) { m.Screen.Full = e.On && !m.Display.Figure }

// ShowMore brings out the controls that few people need, or puts them away.
type ShowMore struct{ On bool }

func (e ShowMore) apply(m *Model) {
	m.Screen.More = e.On
	if !e.On {
		m.Stage.Tool = nil // or the tools would stay
	}
}

// ShowsDetails reports whether all that comes with the answer is unfolded. A wait unfolds it.
func (m *Model) ShowsDetails() bool { return m.Screen.details || m.Progress() != nil }

// ToggleDetails folds or unfolds it.
type ToggleDetails struct{}

func (ToggleDetails) apply(m *Model) { m.Screen.details = !m.ShowsDetails() }
