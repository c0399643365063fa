package kit

// Checkpoints reach any step of a state that can only go forward, from the copy kept before it.
type Checkpoints[State interface{ Clone() State }] struct {
	Spacing int
	Advance func(State) // by one step

	kept   []State
	cursor *cursor[State]
}

type cursor[State any] struct {
	state State
	step  int
}

// Offer must be given every step in turn, from 0. It reports whether it kept this one.
func (c *Checkpoints[State]) Offer(step int, state State) bool {
	isKept := step%c.Spacing == 0
	if isKept {
		c.kept = append(c.kept, state.Clone())
	}
	return isKept
}

// At returns the state at a step, good until the next call. The step after the last costs one Advance.
func (c *Checkpoints[State]) At(step int) State {
	kept := step - step%c.Spacing
	if c.cursor == nil || c.cursor.step > step || c.cursor.step < kept-1 {
		c.cursor = &cursor[State]{c.kept[step/c.Spacing].Clone(), kept}
	}
	for ; c.cursor.step < step; c.cursor.step++ {
		c.Advance(c.cursor.state)
	}
	return c.cursor.state
}
