//go:build wasip1

package tracer

import (
	"reflect"
	"unsafe"

	"example.com/workings/app/internal/program/golang/guest/support"
)

// A change makes an object's new state of its last. Package trace reads it.
type change struct {
	kind           string
	keep           int
	at, drop, into []int
	set, add       text
	isCut          bool
}

func (c *change) write(out *text, id int, name string) {
	out.comma().add(`{"id":`).number(id).add(`,"kind":"`).add(c.kind).add(`","name":`).quoted(name)
	out.add(`,"keep":`).number(c.keep)
	if c.isCut {
		out.add(`,"cut":true`)
	}
	if c.at != nil {
		out.numbers("at", c.at).add(`,"set":[`).add(string(c.set)).add("]")
	}
	if c.drop != nil {
		out.numbers("drop", c.drop)
	}
	if c.into != nil {
		out.numbers("into", c.into)
	}
	*out = append(*out.add(`,"add":[`), c.add...)
	out.add("]}")
}

// put returns where the item at a place is to be written.
func (c *change) put(at int) *text {
	objects.work += toldWork
	if at >= c.keep {
		return c.add.comma()
	}
	c.at = append(c.at, at)
	return c.set.comma()
}

// scratch holds one item while it is compared.
var scratch text

func (o *object) spell(p place) []byte {
	scratch = scratch[:0]
	return *scratch.value(p, o.manner)
}

func (o *object) compare(out *text) {
	c := change{kind: "list"}
	name, hasShrunk := "", false
	switch o.kind {
	case textKind:
		o.compareText(&c)
	case mapKind:
		o.compareMap(&c)
	case recordKind:
		c.kind, name = "record", o.shape.name
		hasShrunk = o.compareItems(&c, 2*len(o.shape.fields), o.fieldItem)
	case linkedKind:
		values := linkedValues(place{o.shape, o.at})
		hasShrunk = o.compareItems(&c, len(values), func(i int) []byte { return o.spell(values[i]) })
	case channelKind:
		count := place{o.shape, unsafe.Pointer(&o.at)}.value().Len()
		hasShrunk = o.compareItems(&c, count, func(i int) []byte { return o.spell(place{o.shape.elem, support.Buffered(o.at, i)}) })
	default:
		hasShrunk = o.compareList(&c)
	}
	if !o.isTold || hasShrunk || c.isCut != o.wasCut || c.at != nil || c.drop != nil || c.add != nil {
		c.write(out, o.id, name)
	}
	o.isTold = true
	o.wasCut = c.isCut
}

func (o *object) compareText(c *change) {
	now := place{o.shape, o.at}.bytes(min(o.length, longestText))
	c.kind = "text"
	objects.size += o.length >> 3
	objects.work += len(now) >> 4
	if !o.isTold || string(now) != string(o.bytes) {
		o.bytes = append(o.bytes[:0], now...)
		c.add.quoted(string(now))
	}
}

func (o *object) fieldItem(i int) []byte {
	f := o.shape.fields[i/2]
	if i%2 == 0 {
		return []byte(f.label)
	}
	return o.spell(place{o.shape, o.at}.field(f))
}

func (o *object) compareItems(c *change, count int, item func(int) []byte) (hasShrunk bool) {
	room := objects.room(count)
	hasShrunk = room < len(o.items)
	c.keep, c.isCut = min(room, len(o.items)), room < count
	o.items = o.items[:c.keep]
	objects.work += itemWork * room
	for i := range room {
		now := item(i)
		if i == len(o.items) {
			o.items = append(o.items, "")
		}
		if o.items[i] != string(now) {
			o.items[i] = string(now)
			c.put(i).add(o.items[i])
		}
	}
	return hasShrunk
}

// compareList goes by the bytes of flat items, which is many times quicker than spelling them.
func (o *object) compareList(c *change) (hasShrunk bool) {
	first := place{o.shape, o.at}
	if !first.isFlat || first.size == 0 {
		return o.compareItems(c, o.length, func(i int) []byte { return o.spell(first.after(i)) })
	}
	room, size := objects.room(o.length), int(first.size)
	now := first.bytes(room)
	hasShrunk = len(now) < len(o.bytes)
	c.keep, c.isCut = min(room, len(o.bytes)/size), room < o.length
	objects.work += room
	if string(now) == string(o.bytes) {
		return false
	}
	for i := range room {
		if i >= c.keep || string(now[i*size:][:size]) != string(o.bytes[i*size:][:size]) {
			c.put(i).value(first.after(i), o.manner)
		}
	}
	o.bytes = append(o.bytes[:0], now...)
	return hasShrunk
}

var anyShape = shapeOf(reflect.TypeFor[any]())

// linkedValues walks a container/list, which it cannot import without every program fetching that.
func linkedValues(list place) (values []place) {
	element := list.value().FieldByName("root")
	next, _ := element.Type().FieldByName("next")
	value, _ := element.Type().FieldByName("Value")
	at := element.Addr().UnsafePointer()
	for range list.value().FieldByName("len").Int() {
		at = *(*unsafe.Pointer)(unsafe.Add(at, next.Offset))
		if at == nil { // the list is a copy, which is not joined up
			break
		}
		values = append(values, place{anyShape, unsafe.Add(at, value.Offset)})
	}
	return values
}
