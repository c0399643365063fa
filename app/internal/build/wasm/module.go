package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	preamble = "\x00asm\x01\x00\x00\x00"

	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	memorySection   = 5
	globalSection   = 6
	exportSection   = 7
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

// A module is a WebAssembly file, cut into its sections.
type module struct {
	sections []*section
	names    []byte // the custom section of that name, which is not written again
}

type section struct {
	id   byte
	body []byte
}

func readModule(file []byte) (*module, error) {
	rest, found := bytes.CutPrefix(file, []byte(preamble))
	if !found {
		return nil, errors.New("not WebAssembly")
	}
	m := &module{}
	r := &reader{rest: rest}
	for len(r.rest) > 0 {
		s := &section{id: r.byte(), body: r.sized()}
		if s.id != customSection {
			m.sections = append(m.sections, s)
		} else if names, found := bytes.CutPrefix(s.body, []byte("\x04name")); found {
			m.names = names
		}
	}
	return m, r.err
}

// section is empty if the module has no such section.
func (m *module) section(id byte) *section {
	for _, s := range m.sections {
		if s.id == id {
			return s
		}
	}
	return &section{}
}

// add puts an entry at the end of a section that is a list, and returns its index.
func (s *section) add(entry ...byte) int {
	r := &reader{rest: s.body}
	count := r.number()
	s.body = slices.Concat(appendNumber(nil, count+1), r.rest, entry)
	return count
}

func (m *module) bytes() []byte {
	file := []byte(preamble)
	for _, s := range m.sections {
		file = appendSized(append(file, s.id), s.body)
	}
	return file
}

// goFunctionType takes the place to start at, and says whether the stack is being unwound.
const goFunctionType = 0

// functions leaves out the imported ones.
func (m *module) functions() (bodies [][]byte, types []int) {
	code, declared := &reader{rest: m.section(codeSection).body}, &reader{rest: m.section(functionSection).body}
	for count := min(code.number(), declared.number()); count > 0 && code.err == nil; count-- {
		bodies = append(bodies, code.sized())
		types = append(types, declared.number())
	}
	return bodies, types
}

func (m *module) imports() int { return (&reader{rest: m.section(importSection).body}).number() }

// exported gives indexes among those functions.
func (m *module) exported() (functions []int) {
	r := &reader{rest: m.section(exportSection).body}
	for range r.number() {
		r.sized() // its name
		if isFunction, index := r.byte() == 0, r.number(); isFunction {
			functions = append(functions, index-m.imports())
		}
	}
	return functions
}

func (m *module) setFunctions(bodies [][]byte) {
	code := appendNumber(nil, len(bodies))
	for _, body := range bodies {
		code = appendSized(code, body)
	}
	m.section(codeSection).body = code
}

// addStart adds a function that runs as soon as the memory has its data.
func (m *module) addStart(body []byte) {
	const functionType = 0x60
	takesNothing := m.section(typeSection).add(functionType, 0, 0)
	m.section(functionSection).add(appendNumber(nil, takesNothing)...)
	index := m.section(codeSection).add(appendSized(nil, body)...)
	start := &section{id: startSection, body: appendNumber(nil, m.imports()+index)}
	m.sections = slices.Insert(m.sections, slices.Index(m.sections, m.section(elementSection)), start)
}

func (m *module) functionNames() map[int]string {
	names := map[int]string{}
	r := &reader{rest: m.names}
	r.byte() // Go writes only the subsection of functions
	r.number()
	for count := r.number(); count > 0 && r.err == nil; count-- {
		index := r.number()
		names[index] = string(r.sized())
	}
	return names
}

// A reader keeps its first error, and gives zeros from then on.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(count int) []byte {
	if count < 0 || count > len(r.rest) {
		r.rest = nil
		r.err = errors.New("the WebAssembly is cut short")
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads LEB128.
func (r *reader) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

// signed is -1 for any number below zero, since those are only ever copied.
func (r *reader) signed() int {
	from := r.rest
	n := r.number()
	if length := len(from) - len(r.rest); length > 0 && from[length-1]&0x40 != 0 {
		return -1
	}
	return n
}

func (r *reader) sized() []byte { return r.take(r.number()) }

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSized(to, body []byte) []byte { return append(appendNumber(to, len(body)), body...) }

func appendSigned(to []byte, n int) []byte {
	for ; n >= 0x40 || n < -0x40; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n)&0x7f)
}

func appendConstant(to []byte, n int) []byte { return appendSigned(append(to, opI32Const), n) }
