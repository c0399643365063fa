//go:build wasip1

package tracer

import (
	"reflect"
	"strings"
	"unsafe"
)

// A shape is what has been worked out of a type, since asking reflect about each value would be slow.
type shape struct {
	typ       reflect.Type
	kind      reflect.Kind
	size      uintptr
	length    int // of an array
	key, elem *shape
	fields    []field
	name      string
	library   string // the full name of a struct of the standard library that is not taken apart
	isFlat    bool   // it has no pointers, so its bytes say whether it has changed
	isLeaf    bool   // it has none but those of strings
}

type field struct {
	*shape
	label  string // as JSON
	offset uintptr
}

var shapes = map[reflect.Type]*shape{}

func shapeOf(t reflect.Type) *shape {
	if s := shapes[t]; s != nil {
		return s
	}
	s := &shape{typ: t, kind: t.Kind(), size: t.Size()}
	s.name, _, _ = strings.Cut(t.Name(), "[")
	shapes[t] = s
	switch s.kind {
	case reflect.Map:
		s.key, s.elem = shapeOf(t.Key()), shapeOf(t.Elem())
	case reflect.Slice, reflect.Pointer, reflect.Chan:
		s.elem = shapeOf(t.Elem())
	case reflect.Array:
		s.elem, s.length = shapeOf(t.Elem()), t.Len()
		s.isFlat = s.elem.isFlat && s.length <= small // a longer one is an object of its own
		s.isLeaf = s.elem.isLeaf && s.length <= small
	case reflect.Struct:
		s.learnFields()
	default:
		s.isFlat = s.kind <= reflect.Complex128
		s.isLeaf = s.isFlat || s.kind == reflect.String
	}
	return s
}

func (s *shape) learnFields() {
	isFlat, isLeaf := true, true
	for f := range s.typ.Fields() {
		if !f.IsExported() && !isTheirs(f.PkgPath) {
			s.library = f.PkgPath + "." + s.name
			return
		}
		each := field{shapeOf(f.Type), string(*new(text).quoted(f.Name)), f.Offset}
		isFlat = isFlat && each.isFlat
		isLeaf = isLeaf && each.isLeaf
		if each.kind != reflect.Func && f.Name != "_" {
			s.fields = append(s.fields, each)
		}
	}
	s.isFlat, s.isLeaf = isFlat, isLeaf
}

// isTheirs takes in the program's helper packages, and ours.
func isTheirs(path string) bool {
	return path == "main" || strings.HasPrefix(path, "yours/") || strings.HasPrefix(path, "example.com/")
}

// A place is where a value lies.
type place struct {
	*shape
	at unsafe.Pointer
}

// placeOf takes a pointer.
func placeOf(pointer any) place {
	v := reflect.ValueOf(pointer)
	return place{shapeOf(v.Type()).elem, v.UnsafePointer()}
}

func as[T any](p place) T { return *(*T)(p.at) }

func (p place) value() reflect.Value { return reflect.NewAt(p.typ, p.at).Elem() }

func (p place) field(f field) place { return place{f.shape, unsafe.Add(p.at, f.offset)} }

func (p place) bytes(count int) []byte { return unsafe.Slice((*byte)(p.at), uintptr(count)*p.size) }

// items gives the first of an array's or a slice's, and their number.
func (p place) items() (first place, count int) {
	if p.kind == reflect.Array {
		return place{p.elem, p.at}, p.length
	}
	slice := as[[]byte](p)
	return place{p.elem, unsafe.Pointer(unsafe.SliceData(slice))}, len(slice)
}

func (p place) after(count int) place {
	return place{p.shape, unsafe.Add(p.at, uintptr(count)*p.size)}
}

// inner is what a pointer or an interface holds. For the second it is a copy. It is nowhere for nil.
func (p place) inner() place {
	if p.kind == reflect.Pointer {
		return place{p.elem, as[unsafe.Pointer](p)}
	}
	held := p.value().Elem()
	if !held.IsValid() {
		return place{}
	}
	copied := reflect.New(held.Type())
	copied.Elem().Set(held)
	return place{shapeOf(held.Type()), copied.UnsafePointer()}
}

// whole reads any kind of integer. It is negative for a large unsigned one.
func (p place) whole() int {
	switch p.kind {
	case reflect.Int8:
		return int(as[int8](p))
	case reflect.Int16:
		return int(as[int16](p))
	case reflect.Int32:
		return int(as[int32](p))
	case reflect.Uint8, reflect.Bool:
		return int(as[uint8](p))
	case reflect.Uint16:
		return int(as[uint16](p))
	case reflect.Uint32:
		return int(as[uint32](p))
	}
	return as[int](p)
}
