//go:build wasip1

package tracer

import (
	"math/bits"
	"reflect"
	"unsafe"
)

const (
	mostAsked  = 100_000
	mostInTree = 1000
	mostParts  = 4 // of an argument that is a point
	longestKey = 40
)

// asks counts what one recursive function is asked.
type asks struct {
	id         int
	parameters []parameter
	places     [1 << 18]int32 // by hash, from 1; a map would be most of a call's cost
	hashes     []hasher
	keys       []string // as JSON
	counts     []int
	told       []int
}

type parameter struct {
	slot  int
	typ   unsafe.Pointer // that shape is for, which in generic code varies
	shape *shape
}

// tree lists the first calls of recursive functions.
var tree struct {
	id, told int
	calls    []string
}

// Ask begins a call of a recursive function, once its parameters have been set.
func Ask(f *Frame) {
	a := f.function.asks
	if a == nil {
		a = newAsks(f.function)
	}
	var hash hasher
	for i := range a.parameters {
		if p := a.parameters[i].in(f); p.kind == reflect.Int {
			hash.add(as[uint64](p))
		} else {
			hash.argument(p)
		}
	}
	i := hash >> 46
	for a.places[i] > 0 && a.hashes[a.places[i]-1] != hash {
		i = (i + 1) % hasher(len(a.places))
	}
	if a.places[i] == 0 && len(a.keys) < mostAsked {
		a.hashes = append(a.hashes, hash)
		a.keys = append(a.keys, a.key(f))
		a.counts = append(a.counts, 0)
		a.places[i] = int32(len(a.keys))
	}
	at := a.places[i] - 1
	if at >= 0 {
		a.counts[at]++
	}
	if len(tree.calls) < mostInTree {
		call := new(text).add("[").number(int(steps)).add(",").number(len(openCalls())).add(",").number(f.function.Number)
		tree.calls = append(tree.calls, string(*call.add(",").add(a.keys[at]).add("]")))
	}
}

func newAsks(function *Function) *asks {
	function.asks = &asks{}
	for slot, v := range function.Variables {
		if v.Role&Given != 0 {
			function.asks.parameters = append(function.asks.parameters, parameter{slot: slot})
		}
	}
	return function.asks
}

func (p *parameter) in(f *Frame) place {
	words := (*struct{ typ, at unsafe.Pointer })(unsafe.Pointer(&f.slots[p.slot])) // as any interface is laid out
	if words.typ != p.typ {
		p.typ, p.shape = words.typ, placeOf(f.slots[p.slot]).shape
	}
	return place{p.shape, words.at}
}

func isPlain(p place) bool {
	return p.kind <= reflect.Complex128 || p.kind == reflect.String && len(as[string](p)) <= longestKey
}

// partsOf counts those of an argument that is small, and is 0 for any other.
func partsOf(p *place) (count int) {
	if p.kind == reflect.Pointer {
		*p = p.inner()
	}
	switch {
	case p.at == nil:
	case p.kind == reflect.Struct:
		count = len(p.fields)
	case p.kind == reflect.Array || p.kind == reflect.Slice:
		_, count = p.items()
	}
	if count > mostParts {
		return 0
	}
	return count
}

func (p place) part(i int) place {
	if p.kind == reflect.Struct {
		return p.field(p.fields[i])
	}
	first, _ := p.items()
	return first.after(i)
}

// key has each argument that is plain, the plain parts of each that is small, and null for the rest.
func (a *asks) key(f *Frame) string {
	key := new(text).add("[")
	for i := range a.parameters {
		p := a.parameters[i].in(f)
		numbers := f.function.Variables[a.parameters[i].slot].Numbers
		whole := p
		count := partsOf(&p)
		if count == 0 {
			key.comma().plain(whole, numbers)
			continue
		}
		key.comma().add("[")
		for part := range count {
			key.comma().plain(p.part(part), numbers)
		}
		key.add("]")
	}
	return string(*key.add("]"))
}

func (t *text) plain(p place, numbers Numbers) {
	if isPlain(p) {
		t.value(p, manner{numbers: numbers})
	} else {
		t.add("null")
	}
}

// A hasher has 64 bits, so two of 100,000 keys share one once in some billions of runs.
type hasher uint64

func (h *hasher) add(n uint64) {
	const odd = 0x9e3779b97f4a7c15
	*h = hasher(bits.RotateLeft64((uint64(*h)+n+1)*odd, 31) * odd)
}

func (h *hasher) argument(p place) {
	h.plain(p)
	count := partsOf(&p)
	for i := range count {
		h.plain(p.part(i))
	}
	h.add(uint64(count))
}

func (h *hasher) plain(p place) {
	switch {
	case p.kind <= reflect.Uintptr:
		h.add(uint64(p.whole()))
	case p.kind <= reflect.Complex128:
		for _, b := range p.bytes(1) {
			h.add(uint64(b))
		}
	case isPlain(p):
		for _, letter := range as[string](p) {
			h.add(uint64(letter))
		}
		h.add(0)
	}
}

func describeAsks(out *text) {
	out.add(`,"asked":[`)
	for _, function := range functions {
		if a := function.asks; a != nil {
			if a.id == 0 {
				a.id = objects.newID()
			}
			out.comma().add("[").number(function.Number).add(`,{"id":`).number(a.id).add("}]")
		}
	}
	if tree.id == 0 {
		tree.id = objects.newID()
	}
	out.add(`],"tree":{"id":`).number(tree.id).add("}")
}

// describeCounts writes the changes to those objects.
func describeCounts(out *text) {
	for _, function := range functions {
		if function.asks != nil {
			function.asks.describe(out)
		}
	}
	c := change{kind: "list", keep: tree.told}
	for _, call := range tree.calls[tree.told:] {
		c.put(c.keep).add(call)
	}
	if c.add != nil || tree.told == 0 {
		c.write(out, tree.id, "")
	}
	tree.told = len(tree.calls)
}

func (a *asks) describe(out *text) {
	c := change{kind: "map", keep: 2 * len(a.told)}
	objects.work += len(a.counts)
	for i, count := range a.counts {
		if i >= len(a.told) {
			c.put(2 * i).add(a.keys[i])
		}
		if i >= len(a.told) || count != a.told[i] {
			c.put(2*i + 1).number(count)
		}
	}
	if c.add != nil || c.at != nil {
		a.told = append(a.told[:0], a.counts...)
		c.write(out, a.id, "")
	}
}
