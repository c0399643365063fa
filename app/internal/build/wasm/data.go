package wasm

import (
	"bytes"
	"errors"
)

// readData returns the memory that a program starts with.
func readData(section []byte) (memory []byte, err error) {
	r := &reader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		if r.byte() != 0 || r.byte() != opI32Const {
			return nil, errors.New("a data segment has no fixed place")
		}
		offset := r.number()
		r.byte() // the end of that expression
		segment := r.sized()
		if missing := offset + len(segment) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[offset:], segment)
	}
	return memory, r.err
}

// writeData starts a new segment only after a long run of zeros.
func writeData(memory []byte) []byte {
	gap := make([]byte, 256)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, gap)
		segments = appendConstant(append(segments, 0), len(memory)-len(rest))
		segments = appendSized(append(segments, opEnd), segment)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}

// reserveMemory spares start-up several enlargements, of some milliseconds each. Pages cost nothing until they are touched.
func (m *module) reserveMemory() {
	const heapPages = 24 << 20 >> 16
	memories := m.section(memorySection)
	if limits, hasNoMaximum := bytes.CutPrefix(memories.body, []byte{1, 0}); hasNoMaximum {
		pages := (&reader{rest: limits}).number()
		memories.body = appendNumber([]byte{1, 0}, pages+heapPages)
	}
}
