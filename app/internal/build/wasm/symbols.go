package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These are from runtime.pcHeader, runtime.moduledata, runtime._func and internal/abi.
const (
	tablesMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount     = 8
	headerNames     = 32
	headerUnits     = 40
	headerSequences = 56
	headerFunctions = 64

	moduleBuckets  = 19 * 8
	moduleFuncData = 40 * 8

	funcName          = 4
	funcStackPointers = 16
	funcFiles         = 20
	funcLines         = 24
	funcSequenceCount = 28
	funcUnit          = 32
	funcStartLine     = 36
	funcID            = 40
	funcDataCount     = 43
	funcSize          = 44

	wrapperID = 23

	unsafePoints  = 0
	inlineIndexes = 2
	liveIndexes   = 3

	inlineTree    = 3
	arguments     = 5
	liveArguments = 6
	wrapped       = 7

	bucketSize  = 20
	bucketsEach = 16 // a function has 65,536 places, and a bucket covers 4,096

	inlinedCallSize = 16
	noData          = 1<<32 - 1
)

// A record is part of the program's memory, from some address on.
type record []byte

func (r record) word(at int) int       { return int(binary.LittleEndian.Uint32(r[at:])) }
func (r record) set(at int, to uint32) { binary.LittleEndian.PutUint32(r[at:], to) }

// symbols are the runtime's tables of functions. A sequence gives a value for each place in one function.
type symbols struct {
	names, funcData record
	oldSequences    record
	sequences       []byte
	wrapperName     int         // the offset of the name that wrappers share
	offsets         map[int]int // of each sequence that is kept, from old to new
}

// dropTraceTables zeroes files, lines, arguments and most names. It keeps all that
// the collector, a growing stack and recover read. A panic still has its message.
func dropTraceTables(memory []byte) error {
	address := bytes.Index(memory, []byte(tablesMagic))
	if address < 0 {
		return errors.New("it has no table of functions")
	}
	header := record(memory[address:])
	moduleStart := binary.LittleEndian.AppendUint64(nil, uint64(address))
	moduleStart = binary.LittleEndian.AppendUint64(moduleStart, uint64(address+header.word(headerNames)))
	module := bytes.Index(memory, moduleStart)
	if module < 0 {
		return errors.New("nothing points to its table of functions")
	}
	s := symbols{
		names:        header[header.word(headerNames):header.word(headerUnits)],
		funcData:     memory[record(memory).word(module+moduleFuncData):],
		oldSequences: header[header.word(headerSequences):header.word(headerFunctions)],
		sequences:    []byte{0}, // offset 0 means none
		offsets:      map[int]int{0: 0},
	}
	s.dropNames()
	functions := header[header.word(headerFunctions):]
	buckets := memory[record(memory).word(module+moduleBuckets):]
	for i := range header.word(headerCount) {
		s.trim(functions[functions.word(8*i+4):])
	}
	// In WebAssembly, findfunc reads only a function's first bucket. The last function has no others.
	for i := range header.word(headerCount) - 1 {
		clear(buckets[i*bucketsEach*bucketSize:][bucketSize : bucketsEach*bucketSize])
	}
	clear(header[header.word(headerUnits):header.word(headerFunctions)])
	copy(s.oldSequences, s.sequences)
	return nil
}

// isKept reports a name by which the runtime knows its own goroutines, or reflect's stubs.
func isKept(name []byte) bool {
	return bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.m"))
}

func (s *symbols) dropNames() {
	for name := range bytes.SplitSeq(s.names, []byte{0}) {
		if !isKept(name) {
			clear(name)
		}
	}
	// The runtime's panicwrap takes a wrapper's name apart, and dies if it has another form.
	const standIn = "x.(*T).M"
	s.wrapperName = bytes.Index(s.names, make([]byte, len(standIn)+2)) + 1
	copy(s.names[s.wrapperName:], standIn)
}

func (s *symbols) trim(f record) {
	isWrapper := f[funcID] == wrapperID
	if isDropped := !isKept(s.names[f.word(funcName):]); isDropped && isWrapper {
		f.set(funcName, uint32(s.wrapperName))
	} else if isDropped {
		f.set(funcName, 0)
	}
	for _, field := range []int{funcFiles, funcLines, funcUnit, funcStartLine} {
		f.set(field, 0)
	}
	s.keepSequence(f, funcStackPointers)

	sequenceCount := f.word(funcSequenceCount)
	sequences := f[funcSize:][:4*sequenceCount]
	data := f[funcSize+len(sequences):][:4*int(f[funcDataCount])]
	// To find its caller, recover must see what is inlined in a wrapper.
	needsInlining := isWrapper
	for kind := range len(data) / 4 {
		dropsTree := kind == inlineTree && !needsInlining && data.word(4*kind) != noData
		if dropsTree && sequenceCount > inlineIndexes {
			_, last := s.readSequence(sequences.word(4 * inlineIndexes))
			clear(s.funcData[data.word(4*kind):][:inlinedCallSize*(last+1)])
		}
		if dropsTree || kind == arguments || kind == liveArguments || kind == wrapped {
			data.set(4*kind, noData)
		}
	}
	for kind := range sequenceCount {
		if kind == unsafePoints || kind == liveIndexes || kind == inlineIndexes && !needsInlining {
			sequences.set(4*kind, 0)
		}
		s.keepSequence(sequences, 4*kind)
	}
}

func (s *symbols) keepSequence(r record, field int) {
	old := r.word(field)
	if _, isMoved := s.offsets[old]; !isMoved {
		s.offsets[old] = len(s.sequences)
		sequence, _ := s.readSequence(old)
		s.sequences = append(s.sequences, sequence...)
	}
	r.set(field, uint32(s.offsets[old]))
}

// readSequence reads pairs of a change of value and a change of place, up to a change of nothing.
func (s *symbols) readSequence(offset int) (sequence []byte, largest int) {
	if offset == 0 {
		return nil, -1
	}
	end, value := offset, -1
	largest = value
	for end == offset || s.oldSequences[end] != 0 {
		change, length := binary.Varint(s.oldSequences[end:])
		_, placeLength := binary.Uvarint(s.oldSequences[end+length:])
		end += length + placeLength
		value += int(change)
		largest = max(largest, value)
	}
	return s.oldSequences[offset : end+1], largest
}
