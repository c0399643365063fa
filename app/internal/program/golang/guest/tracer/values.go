//go:build wasip1

package tracer

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

// Numbers says which of a variable's integers are not letters. A running program cannot tell a rune from an int32.
type Numbers uint8

// The kinds that can be either.
const (
	Int32s Numbers = 1 << iota
	Uint8s
	asNumbers = Int32s | Uint8s
)

const (
	small    = 6 // items, in what is told by value
	longText = 60
	deepest  = 12 // of values within values, since a pointer can lead to itself
)

// A manner is how a value is told.
type manner struct {
	numbers Numbers
	depth   int
	isInner bool // it lies in a container, where most small things are points
	isCopy  bool // its address says nothing
}

// variable takes a pointer to one.
func (t *text) variable(pointer any, numbers Numbers) {
	t.value(placeOf(pointer), manner{numbers: numbers})
}

// value calls none of the program's methods.
func (t *text) value(p place, m manner) *text {
	m.depth++
	switch {
	case p.at == nil:
		return t.add("null")
	case m.depth > deepest:
		return t.tagged("other", "…")
	case p.kind <= reflect.Complex128:
		return t.scalar(p, m.numbers)
	}
	switch p.kind {
	case reflect.String:
		return t.string(as[string](p))
	case reflect.Pointer:
		return t.pointee(p.inner(), m)
	case reflect.Interface:
		m.isCopy = true
		return t.value(p.inner(), m)
	case reflect.Struct:
		return t.record(p, m)
	case reflect.Array, reflect.Slice:
		return t.list(p, m)
	case reflect.Map:
		return t.reference(objects.reach(identity{as[unsafe.Pointer](p), p.shape, mapKind}, 0, m.numbers))
	}
	if as[unsafe.Pointer](p) == nil {
		return t.add("null")
	}
	if p.kind == reflect.Chan && p.value().Cap() > 0 {
		return t.reference(objects.reach(identity{as[unsafe.Pointer](p), p.shape, channelKind}, 0, m.numbers))
	}
	return t.tagged("other", p.typ.String())
}

func (t *text) reference(o *object) *text { return t.add(`{"id":`).number(o.id).add("}") }

func (t *text) string(s string) *text {
	if len(s) <= longText {
		return t.quoted(s)
	}
	return t.reference(objects.reach(identity{unsafe.Pointer(unsafe.StringData(s)), byteShape, textKind}, len(s), 0))
}

var byteShape = shapeOf(reflect.TypeFor[byte]())

func (t *text) scalar(p place, numbers Numbers) *text {
	const exact = 1 << 53
	switch p.kind {
	case reflect.Bool:
		return t.add(strconv.FormatBool(as[bool](p)))
	case reflect.Float32, reflect.Float64:
		return t.float(p.value().Float(), 8*int(p.size))
	case reflect.Complex64, reflect.Complex128:
		c := p.value().Complex()
		return t.add(`{"complex":[`).float(real(c), 4*int(p.size)).add(",").float(imag(c), 4*int(p.size)).add("]}")
	}
	switch n := p.whole(); {
	case isLetter(n, p.kind, numbers):
		return t.tagged("letter", string(rune(n)))
	case n < 0 && p.kind >= reflect.Uint:
		return t.tagged("big", strconv.FormatUint(uint64(n), 10))
	case n < -exact || n > exact:
		return t.tagged("big", strconv.Itoa(n))
	default:
		return t.number(n)
	}
}

// isLetter leaves out control characters, since a rune or a byte so small is likelier to be a height or a count.
func isLetter(n int, kind reflect.Kind, numbers Numbers) bool {
	if kind == reflect.Uint8 {
		return numbers&Uint8s == 0 && n >= ' ' && n <= '~'
	}
	return kind == reflect.Int32 && numbers&Int32s == 0 && strconv.IsPrint(rune(n))
}

func (t *text) float(f float64, bits int) *text {
	switch {
	case math.IsNaN(f):
		return t.tagged("other", "NaN")
	case math.IsInf(f, 0):
		return t.tagged("big", strconv.FormatFloat(f, 'g', -1, bits))
	}
	*t = strconv.AppendFloat(*t, f, 'g', -1, bits)
	return t
}

func (t *text) pointee(p place, m manner) *text {
	m.isCopy = false
	isSmall := m.isInner && p.isLeaf && len(p.fields) <= small
	if p.at == nil || p.kind != reflect.Struct || p.library != "" || isSmall {
		return t.value(p, m)
	}
	return t.reference(objects.reach(identity{p.at, p.shape, recordKind}, 0, m.numbers))
}

func (t *text) record(p place, m manner) *text {
	if p.library != "" {
		return t.libraryValue(p, m)
	}
	m.isInner = true
	t.add(`{"record":[`)
	for _, f := range p.fields {
		t.comma().add(f.label).add(",").value(p.field(f), m)
	}
	objects.work += 2 * len(p.fields)
	return t.add(`],"name":`).quoted(p.name).add("}")
}

func (t *text) list(p place, m manner) *text {
	first, count := p.items()
	isSmall := count <= small && (p.kind == reflect.Array || m.isInner && first.isLeaf)
	if isSmall || m.isCopy && p.kind == reflect.Array {
		m.isInner = true
		t.add("[")
		for i := range count {
			t.comma().value(first.after(i), m)
		}
		objects.work += count
		return t.add("]")
	}
	kind := listKind
	if first.kind == reflect.Uint8 && m.numbers&Uint8s == 0 && count > 0 && isLines(first.bytes(count)) {
		kind = textKind
	}
	return t.reference(objects.reach(identity{first.at, first.shape, kind}, count, m.numbers))
}

// isLines tells a file's contents from a row of cells.
func isLines(data []byte) bool {
	start := unsafe.String(&data[0], min(len(data), 4096))
	isBinary := func(r rune) bool { return r < ' ' && r != '\n' && r != '\r' && r != '\t' }
	return strings.IndexByte(start, '\n') >= 0 && !strings.ContainsFunc(start, isBinary)
}

// libraryValue shows the few types of the standard library that hold a program's data, and only names the rest.
func (t *text) libraryValue(p place, m manner) *text {
	const longestNumber = 600
	switch p.library {
	case "container/list.List":
		return t.reference(objects.reach(identity{p.at, p.shape, linkedKind}, 0, m.numbers))
	case "math/big.Int":
		if words := p.value().FieldByName("abs").Len(); words > longestNumber/20 {
			return t.tagged("other", "a number of about "+strconv.Itoa(words*1926/100)+" digits")
		}
		objects.work += 40
		return t.tagged("big", p.spelling())
	case "strings.Builder", "bytes.Buffer":
		return t.string(p.spelling())
	case "errors.errorString", "fmt.wrapError":
		return t.tagged("other", "error: "+p.value().Field(0).String())
	}
	return t.tagged("other", p.typ.String())
}

// spelling calls the library's own method, which changes nothing.
func (p place) spelling() string {
	if s, isSpelt := reflect.NewAt(p.typ, p.at).Interface().(interface{ String() string }); isSpelt {
		return s.String()
	}
	return p.typ.String()
}
