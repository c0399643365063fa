//go:build wasip1

package tracer

import "unsafe"

const (
	mostItems   = 400_000    // of one container
	mostWork    = 16_000_000 // in one snapshot
	mostWeighed = 10_000_000 // of one container
	longestText = 1_000_000
)

// Work is counted in flat items compared. These cost more.
const (
	itemWork   = 8
	toldWork   = 20
	objectWork = 40
)

// An objectKind says how an object's items are found.
type objectKind uint8

const (
	listKind objectKind = iota
	textKind
	recordKind
	mapKind
	linkedKind
	channelKind
)

// An identity is where an object lies. A slice's shape is that of its items, so it keeps its identity as it grows.
type identity struct {
	at    unsafe.Pointer
	shape *shape
	kind  objectKind
}

// An object is a container, or a long text, as it was last told.
type object struct {
	identity
	id, visit int
	length    int
	manner    manner
	isTold    bool
	wasCut    bool
	other     *object // of the same identity: a slice of another length

	bytes   []byte   // if its items are flat
	items   []string // if not, as JSON
	entries []*entry // a map's, in order
	index   map[string]*entry
}

// A heap tells what has changed in a program's objects since the last snapshot.
type heap struct {
	known   map[identity]*object
	all     []*object
	pending []*object
	visit   int
	lastID  int
	work    int
	size    int // of all that was last reached
}

var objects = heap{known: map[identity]*object{}, visit: 1}

func (h *heap) newID() int {
	h.lastID++
	return h.lastID
}

// reach has an object described by this snapshot.
func (h *heap) reach(id identity, length int, numbers Numbers) *object {
	var spare *object
	for o := h.known[id]; o != nil; o = o.other {
		if o.visit == h.visit && o.length == length {
			return o
		}
		if o.visit != h.visit && (spare == nil || o.length == length) {
			spare = o
		}
	}
	if spare == nil {
		spare = &object{identity: id, id: h.newID(), other: h.known[id], manner: manner{numbers: numbers, isInner: true}}
		h.known[id] = spare
		h.all = append(h.all, spare)
	}
	spare.visit = h.visit
	spare.length = length
	h.pending = append(h.pending, spare)
	return spare
}

// describe visits all that has been reached, and forgets the rest.
func (h *heap) describe(out *text) {
	h.size = 0
	out.add(`,"changes":[`)
	describeCounts(out)
	for done := 0; done < len(h.pending); done++ { //nolint:intrange // each may reach more
		h.work += objectWork
		h.pending[done].compare(out)
	}
	var gone []int
	for _, o := range h.all {
		if o.visit != h.visit {
			gone = append(gone, o.id)
			h.forget(o)
		}
	}
	out.add("]").numbers("gone", gone).add(`,"work":`).number(h.work)
	h.all, h.pending = h.pending, nil
	h.visit++
}

func (h *heap) forget(o *object) {
	for before := h.known[o.identity]; before != nil; before = before.other {
		if before.other == o {
			before.other = o.other
			return
		}
	}
	h.known[o.identity] = o.other
	if o.other == nil {
		delete(h.known, o.identity)
	}
}

// room is how many of a container's items are told.
func (h *heap) room(count int) int {
	h.size += min(count, mostWeighed)
	if h.work > mostWork {
		return 0
	}
	return min(count, mostItems)
}
