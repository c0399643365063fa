package session

// A Layout is how much the screen has room for.
type Layout int

// The layouts.
const (
	Wide   Layout = iota // the input, the picture and the tabs, side by side
	Medium               // the input is one of the tabs
	Narrow               // and they open under the picture
)

// layout is what the person has unfolded where there is no room for everything.
type layout struct {
	tools      bool
	details    bool
	fullScreen bool
}

// Layout is the screen's.
func (m *Model) Layout() Layout { return m.stage.screen.Layout }

// ShowsTools reports whether a narrow toolbar has the tools in place of the methods.
func (m *Model) ShowsTools() bool { return m.layout.tools }

// ToggleTools swaps them.
type ToggleTools struct{}

func (ToggleTools) apply(m *Model) {
	m.layout.tools = !m.layout.tools
	if !m.layout.tools {
		m.stage.tool = nil // nothing would show that it is in use
	}
}

// ShowsDetails reports whether all that comes with the answer is unfolded. A wait unfolds it.
func (m *Model) ShowsDetails() bool {
	if solving, ok := m.solution.result.(Solving); ok && solving.Progress != nil {
		return true
	}
	return m.layout.details
}

// ToggleDetails folds or unfolds it.
type ToggleDetails struct{}

func (ToggleDetails) apply(m *Model) { m.layout.details = !m.ShowsDetails() }

// FullScreen reports whether the picture and the player have the screen to themselves.
func (m *Model) FullScreen() bool { return m.layout.fullScreen }

// SetFullScreen gives it to them, or takes it back.
type SetFullScreen struct{ On bool }

func (e SetFullScreen) apply(m *Model) { m.layout.fullScreen = e.On && !m.display.Figure }
