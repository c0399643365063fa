//go:build wasip1

package tracer

import "slices"

const (
	mostOpen    = 1000
	outermost   = 20 // of those
	mostWaiting = 20
)

// openCalls lists those that have led to the last step, outermost first, without the top.
func openCalls() (open []*Frame) {
	// A frame that has been used again can make a ring.
	for f := current; f != top && f.isOpen && len(open) < len(frames); f = f.parent {
		open = append(open, f)
	}
	slices.Reverse(open)
	return open
}

// A callWriter tells a variable once, though closures share it.
type callWriter struct {
	*text
	owners map[any]int // the call in which each was told
}

// describeCalls writes the calls that are open, those that wait in an iterator or a goroutine, and those that are over.
func describeCalls(out *text) {
	open := slices.DeleteFunc(openCalls(), func(f *Frame) bool { return f.site == 0 })
	for _, f := range open {
		f.visit = objects.visit
		f.function.innermost = f
	}
	objects.work += 4*len(open) + len(frames)
	deeper := max(len(open)-mostOpen, 0)
	if deeper > 0 {
		open = slices.Delete(open, outermost, outermost+deeper)
	}

	w := callWriter{out, map[any]int{}}
	w.add(`,"deeper":`).number(deeper).add(`,"calls":[`)
	w.call(top, 0)
	for i, f := range open {
		w.call(f, i+1)
	}
	w.add(`],"waiting":[`)
	waiting := 0
	for _, f := range frames {
		if f.isOpen && f.site > 0 && waiting < mostWaiting && f.visit != objects.visit {
			w.call(f, 0)
			waiting++
		}
	}
	w.add(`],"past":[`)
	w.past(top)
	for _, function := range functions {
		if f := function.innermost; f != nil && f.visit == objects.visit {
			w.past(f)
		} else if function.free != nil {
			w.past(function.free)
		}
	}
	w.add("]")
}

func (f *Frame) sees(v Variable) bool { return f.isOpen && v.From <= f.site && f.site <= v.To }

func (w callWriter) call(f *Frame, index int) {
	w.comma().add(`{"function":`).number(f.function.Number).add(`,"line":`).number(f.line).add(`,"variables":[`)
	for i := 0; f == top && i < len(globals); i++ {
		w.named(globals[i].Name, globals[i].At, globals[i].Numbers)
	}
	var sees []int
	for i, v := range f.function.Variables {
		at := f.slots[i]
		if at == nil || !f.sees(v) {
			continue
		}
		if owner, isTold := w.owners[at]; isTold && v.Role&Captured != 0 {
			sees = append(sees, owner)
			continue
		}
		w.owners[at] = index
		w.named(v.Name, at, v.Numbers)
	}
	w.add(`],"sees":[`)
	for _, owner := range slices.Compact(sees) {
		w.comma().number(owner)
	}
	w.add("]}")
}

// past writes the containers that a call, or its finished blocks, have left.
func (w callWriter) past(f *Frame) {
	start := len(*w.text)
	w.comma().add(`{"function":`).number(f.function.Number)
	if !f.isOpen {
		w.add(`,"ended":`).number(int(f.ended))
	}
	w.add(`,"variables":[`)
	empty := len(*w.text)
	for i, v := range f.function.Variables {
		if v.Role&Lasts != 0 && f.slots[i] != nil && !f.sees(v) {
			w.named(v.Name, f.slots[i], v.Numbers)
		}
	}
	if len(*w.text) == empty {
		*w.text = (*w.text)[:start]
		return
	}
	w.add("]}")
}

func (w callWriter) named(name string, at any, numbers Numbers) {
	objects.work += 20
	w.comma().quoted(name).add(",").variable(at, numbers)
}
