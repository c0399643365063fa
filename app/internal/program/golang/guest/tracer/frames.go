//go:build wasip1

package tracer

import "example.com/workings/app/internal/program/golang/guest/support"

// A Function is one of the program's, as its probes describe it.
type Function struct {
	Number    int
	Variables []Variable // each has the slot of its index
	LastSite  int
	Recovers  int // 1 if it defers a call of recover
	Results   Numbers

	isKnown   bool
	free      *Frame // the last to have been left comes first
	innermost *Frame // at the last snapshot that had one open
	asks      *asks
}

// A Variable is in scope at the sites From one To another.
type Variable struct {
	Name     string
	From, To int
	Numbers  Numbers
	Role     Role
}

// A Role is what is special about a variable.
type Role uint8

// The roles.
const (
	Given    Role = 1 << iota // a parameter
	Lasts                     // its picture outlasts its scope
	Captured                  // from a function around this one
)

// A Frame is one call. Frames are used again, so that a call allocates nothing.
type Frame struct {
	function   *Function
	slots      []any // each points at a variable, or at a copy that is kept up to date
	site, line int
	parent     *Frame
	next       *Frame // that is free
	goroutine  uint64
	ended      int64
	visit      int // of the last snapshot at which it led to the step
	isOpen     bool
}

// A Global is a package's variable.
type Global struct {
	Name    string
	At      any
	Numbers Numbers
}

var (
	globals    []Global
	functions  []*Function // those that have been called
	frames     []*Frame
	lastSite   int
	top        = &Frame{function: &Function{}, isOpen: true} // which becomes main's
	current    = top
	returnedAs Numbers
)

// Globals has a result so that a declaration can call it.
func Globals(all ...Global) int {
	globals = append(globals, all...)
	return 0
}

// Main begins main, whose variables are shown as the top's.
func Main(function *Function) *Frame {
	if top.function == function {
		return top
	}
	*top = Frame{function: function, slots: make([]any, len(function.Variables)), goroutine: support.Goroutine(), isOpen: true}
	lastSite = max(lastSite, function.LastSite)
	current = top
	return top
}

// Enter begins any other call.
func Enter(function *Function) *Frame {
	f := function.free
	if f == nil {
		f = function.newFrame()
	}
	function.free = f.next
	f.goroutine = support.Goroutine()
	f.parent = current
	if f.goroutine != current.goroutine {
		f.parent = top
	}
	f.site = 0
	f.isOpen = true
	current = f
	return f
}

func (function *Function) newFrame() *Frame {
	if !function.isKnown {
		function.isKnown = true
		functions = append(functions, function)
		lastSite = max(lastSite, function.LastSite)
	}
	f := &Frame{function: function, slots: make([]any, len(function.Variables))}
	frames = append(frames, f)
	return f
}

// Leave ends a call, and reports whether its results are wanted.
//
//go:nosplit
func Leave(f *Frame) bool {
	if f.isOpen {
		f.isOpen = false
		f.ended = steps
		f.next = f.function.free
		f.function.free = f
	}
	current = f.parent
	return steps >= due
}

// Returned is given those.
func Returned(f *Frame, results ...any) {
	returned = results
	returnedAs = f.function.Results
}

// Unwind is deferred by a goroutine's first call. A panic that has come so far is about to end the program.
func Unwind(f *Frame) {
	if support.IsPanicking() {
		end()
		return
	}
	if !support.IsExiting() {
		return
	}
	for _, each := range frames {
		if each.isOpen && each.goroutine == f.goroutine {
			Leave(each)
		}
	}
}

// Recovered is given what recover has returned. It ends the calls that the panic has come out of.
func Recovered(f *Frame, value any) any {
	for value != nil && f.parent != top && f.parent != f && f.parent.isOpen {
		ended := f.parent
		Leave(ended)
		f.parent = ended.parent
		if ended.function.Recovers > 0 {
			break
		}
	}
	current = f
	return value
}

// Set copies a variable, which can then stay off the heap. It has a result so that it can go in a condition.
func Set[T any](f *Frame, slot int, value T) int {
	at, isMade := f.slots[slot].(*T)
	if !isMade {
		at = new(T)
		f.slots[slot] = at
	}
	*at = value
	return 0
}

// Point is Set for a variable that is large, or that can be changed from elsewhere.
func Point(f *Frame, slot int, variable any) int {
	f.slots[slot] = variable
	return 0
}
