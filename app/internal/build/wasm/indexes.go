package wasm

import (
	"errors"
	"slices"
)

// The runtime finds a function's record through two indexes, which only count up and so
// compress badly. They are dropped, and a loop makes them again before the program starts.
const (
	firstNumber = 4096
	indexEntry  = 8       // a function's number, and the offset of its record
	bucketsEach = 16 * 20 // bytes. In WebAssembly, findfunc reads only the first word of a function's.
)

// dropIndexes returns the body of a function with that loop.
func (s *symbols) dropIndexes() ([]byte, error) {
	index, count := record(s.memory[s.indexAt:]), len(s.functions)
	firstOffset := index.word(4)
	offset := firstOffset
	for i, f := range s.functions {
		bucket := record(s.memory[s.bucketsAt+i*bucketsEach:])
		if f.word(funcNumber) != firstNumber+i || index.word(indexEntry*i+4) != offset || bucket.word(0) != i {
			return nil, errors.New("its index of functions has another order")
		}
		offset += (funcSize + 4*(f.word(funcSequenceCount)+int(f[funcDataCount])) + 7) &^ 7
		f.set(funcNumber, 0)
		if i < count-1 { // the last has no more than it needs
			clear(bucket[:bucketsEach])
		}
	}
	clear(index[:indexEntry*count])
	return s.indexer(firstOffset), nil
}

func (s *symbols) indexer(firstOffset int) []byte {
	const i, offset = 0, 1 // locals
	get := func(local byte) []byte { return []byte{opLocalGet, local} }
	apply := func(op byte, value []byte, n int) []byte { return append(appendConstant(slices.Clone(value), n), op) }
	access := func(op byte, at int, operands ...[]byte) []byte {
		return appendNumber(append(slices.Concat(operands...), op, 0), at)
	}
	number, entry := apply(opI32Add, get(i), firstNumber), apply(opI32Multiply, get(i), indexEntry)
	words := slices.Concat(
		access(opI32Load, s.indexAt+funcSequenceCount, get(offset)),
		access(opI32LoadByte, s.indexAt+funcDataCount, get(offset)),
		[]byte{opI32Add},
	)
	size := apply(opI32And, apply(opI32Add, apply(opI32Multiply, words, 4), funcSize+7), ^7)
	return slices.Concat(
		[]byte{1, 2, typeI32},
		appendConstant(nil, firstOffset), []byte{opLocalSet, offset},
		[]byte{opLoop, noResult},
		access(opI32Store, s.bucketsAt, apply(opI32Multiply, get(i), bucketsEach), get(i)),
		access(opI32Store, s.indexAt, entry, number),
		access(opI32Store, s.indexAt+4, entry, get(offset)),
		access(opI32Store, s.indexAt+funcNumber, get(offset), number),
		size, get(offset), []byte{opI32Add, opLocalSet, offset},
		apply(opI32Add, get(i), 1), []byte{opLocalSet, i},
		apply(opI32LessThan, get(i), len(s.functions)), []byte{opBrIf, 0},
		[]byte{opEnd, opEnd},
	)
}
