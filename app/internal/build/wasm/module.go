package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	preamble = "\x00asm\x01\x00\x00\x00"

	customSection = 0
	memorySection = 5
	codeSection   = 10
	dataSection   = 11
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

func (m *module) bytes() []byte {
	file := []byte(preamble)
	for _, s := range m.sections {
		file = appendSized(append(file, s.id), s.body)
	}
	return file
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

// appendSigned is for a number of zero or more.
func appendSigned(to []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n))
}

func appendConstant(to []byte, n int) []byte { return appendSigned(append(to, opI32Const), n) }
