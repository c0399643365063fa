//go:build wasip1

package tracer

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"
)

// An entry is one of a map's, as it was last told.
type entry struct {
	name       string // in the index
	key, value string // as JSON
	print      string // tells whether the value has changed
	rank       int
	visit      int
	isChanged  bool
}

// print is a flat value's bytes, and any other's JSON.
func (o *object) print(p place) []byte {
	if p.isFlat {
		return p.bytes(1)
	}
	return o.spell(p)
}

// compareMap tells the entries in the order of their keys, so that every pass has the same.
func (o *object) compareMap(c *change) {
	stride := 2
	c.kind = "map"
	if o.shape.elem.size == 0 {
		c.kind, stride = "set", 1
	}
	fresh := o.visitEntries(c, stride)
	slices.SortFunc(fresh, inOrder)
	c.keep = stride * len(o.entries)
	kept := o.entries[:0]
	for i, e := range o.entries {
		if e.visit != o.visit {
			delete(o.index, e.name)
			c.drop = append(c.drop, []int{stride * i, stride*i + 1}[:stride]...)
			continue
		}
		if e.isChanged {
			c.put(stride*i + 1).add(e.value)
			e.isChanged = false
		}
		kept = append(kept, e)
	}
	o.entries = kept
	if fresh != nil {
		o.insert(c, fresh, stride)
	}
}

// visitEntries marks those that are still there, and returns the new ones.
func (o *object) visitEntries(c *change, stride int) (fresh []*entry) {
	if o.index == nil {
		o.index = map[string]*entry{}
		o.manner.isCopy = true
	}
	m := place{o.shape, unsafe.Pointer(&o.at)}.value()
	room := objects.room(stride*m.Len()) / stride
	c.isCut = room < m.Len()
	objects.work += itemWork * room
	keyCopy, valueCopy := reflect.New(o.shape.key.typ), reflect.New(o.shape.elem.typ)
	key, value := place{o.shape.key, keyCopy.UnsafePointer()}, place{o.shape.elem, valueCopy.UnsafePointer()}
	keyCopy, valueCopy = keyCopy.Elem(), valueCopy.Elem()
	for each := m.MapRange(); room > 0 && each.Next(); room-- {
		keyCopy.SetIterKey(each)
		valueCopy.SetIterValue(each)
		e, isNew := o.entryFor(key)
		if isNew {
			fresh = append(fresh, e)
		}
		if now := o.print(value); stride == 2 && (isNew || e.print != string(now)) {
			e.print = string(now)
			e.value = string(o.spell(value))
			e.isChanged = !isNew
		}
	}
	return fresh
}

func (o *object) entryFor(key place) (e *entry, isNew bool) {
	name := o.print(key)
	if key.kind == reflect.Pointer { // two may lead to equal things
		name = append(name, key.bytes(1)...)
	}
	e = o.index[string(name)]
	for e != nil && e.visit == o.visit { // as may other keys, rarely
		name = append(slices.Clip(name), 0)
		e = o.index[string(name)]
	}
	if isNew = e == nil; isNew {
		e = &entry{name: string(name)}
		e.key = string(o.spell(key))
		e.rank = rankOf(key)
		o.index[e.name] = e
	}
	e.visit = o.visit
	return e, isNew
}

// rankOf orders numbers and points by size, and pointers by their first use.
func rankOf(key place) (rank int) {
	if !key.isLeaf {
		return firstUsed[key.value().Interface()]
	}
	if key.kind <= reflect.Uintptr {
		return key.whole()
	}
	for i := range min(partsOf(&key), 2) {
		if part := key.part(i); part.kind <= reflect.Uintptr {
			rank = rank<<32 + part.whole()
		}
	}
	return rank
}

func inOrder(a, b *entry) int {
	if a.rank != b.rank {
		return cmp.Compare(a.rank, b.rank)
	}
	return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.value, b.value)) // keys of two types can look alike
}

// insert merges some entries, which are in order, with those that have been kept.
func (o *object) insert(c *change, fresh []*entry, stride int) {
	kept := o.entries
	o.entries = make([]*entry, 0, len(kept)+len(fresh))
	for _, e := range fresh {
		before, _ := slices.BinarySearchFunc(kept, e, inOrder)
		o.entries = append(o.entries, kept[:before]...)
		kept = kept[before:]
		if at := stride * len(o.entries); len(kept) > 0 {
			c.into = append(c.into, []int{at, at + 1}[:stride]...)
		}
		o.entries = append(o.entries, e)
		c.put(c.keep).add(e.key)
		if stride == 2 {
			c.put(c.keep).add(e.value)
		}
	}
	o.entries = append(o.entries, kept...)
}
