package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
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

	funcNumber        = 0
	funcName          = 4
	funcRecovery      = 12
	funcStackPointers = 16
	funcFiles         = 20
	funcLines         = 24
	funcSequenceCount = 28
	funcUnit          = 32
	funcStartLine     = 36
	funcID            = 40
	funcFlags         = 41
	funcDataCount     = 43
	funcSize          = 44

	wrapperID = 23
	assembly  = 4 // a flag

	unsafePoints  = 0
	inlineIndexes = 2
	liveIndexes   = 3

	inlineTree    = 3
	arguments     = 5
	liveArguments = 6
	wrapped       = 7

	inlinedCallSize = 16
	noData          = 1<<32 - 1
)

// A record is part of the program's memory, from some address on.
type record []byte

func (r record) word(at int) int       { return int(binary.LittleEndian.Uint32(r[at:])) }
func (r record) set(at int, to uint32) { binary.LittleEndian.PutUint32(r[at:], to) }

// symbols are the runtime's tables of functions. A sequence gives a value for each place in one function.
type symbols struct {
	memory             []byte
	indexAt, bucketsAt int
	functions          []record
	names, funcData    record
	traceTables        record // files, and the sequences
	oldSequences       record
	sequences          []byte
	wrapperName        int            // the offset of the name that wrappers share
	offsets            map[string]int // of each sequence that is kept
}

func findSymbols(memory []byte) (*symbols, error) {
	address := bytes.Index(memory, []byte(tablesMagic))
	if address < 0 {
		return nil, errors.New("it has no table of functions")
	}
	header := record(memory[address:])
	moduleStart := binary.LittleEndian.AppendUint64(nil, uint64(address))
	moduleStart = binary.LittleEndian.AppendUint64(moduleStart, uint64(address+header.word(headerNames)))
	module := bytes.Index(memory, moduleStart)
	if module < 0 {
		return nil, errors.New("nothing points to its table of functions")
	}
	s := &symbols{
		memory:       memory,
		indexAt:      address + header.word(headerFunctions),
		bucketsAt:    record(memory).word(module + moduleBuckets),
		names:        header[header.word(headerNames):header.word(headerUnits)],
		funcData:     memory[record(memory).word(module+moduleFuncData):],
		traceTables:  header[header.word(headerUnits):header.word(headerFunctions)],
		oldSequences: header[header.word(headerSequences):header.word(headerFunctions)],
		sequences:    []byte{0}, // offset 0 means none
		offsets:      map[string]int{},
	}
	index := record(memory[s.indexAt:])
	for i := range header.word(headerCount) {
		s.functions = append(s.functions, index[index.word(indexEntry*i+4):])
	}
	return s, nil
}

// trimAll zeroes files, lines, arguments and most names. It keeps all that
// the collector, a growing stack and recover read. A panic still has its message.
func (s *symbols) trimAll(kept []places) {
	s.dropNames()
	for i, f := range s.functions {
		s.trim(f, kept[i])
	}
	clear(s.traceTables)
	copy(s.oldSequences, s.sequences)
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

func (s *symbols) trim(f record, kept places) {
	isWrapper := f[funcID] == wrapperID
	if isDropped := !isKept(s.names[f.word(funcName):]); isDropped && isWrapper {
		f.set(funcName, uint32(s.wrapperName))
	} else if isDropped {
		f.set(funcName, 0)
	}
	for _, field := range []int{funcFiles, funcLines, funcUnit, funcStartLine} {
		f.set(field, 0)
	}
	f.set(funcRecovery, uint32(kept.renumber(f.word(funcRecovery))))
	s.keepSequence(f, funcStackPointers, kept.at)

	sequenceCount := f.word(funcSequenceCount)
	sequences := f[funcSize:][:4*sequenceCount]
	data := f[funcSize+len(sequences):][:4*int(f[funcDataCount])]
	// To find its caller, recover must see what is inlined in a wrapper.
	needsInlining := isWrapper
	for kind := range len(data) / 4 {
		dropsTree := kind == inlineTree && !needsInlining && data.word(4*kind) != noData
		if dropsTree && sequenceCount > inlineIndexes {
			last := slices.Max(append(s.readSequence(sequences.word(4*inlineIndexes)), -1))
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
		s.keepSequence(sequences, 4*kind, kept.before)
	}
}

func (s *symbols) keepSequence(r record, field int, pick func(values []int) []int) {
	if r.word(field) == 0 {
		return
	}
	sequence := writeSequence(pick(s.readSequence(r.word(field))))
	if _, isKnown := s.offsets[string(sequence)]; !isKnown {
		s.offsets[string(sequence)] = len(s.sequences)
		s.sequences = append(s.sequences, sequence...)
	}
	r.set(field, uint32(s.offsets[string(sequence)]))
}

// readSequence reads pairs of a change of value and a number of places, up to a change of nothing.
func (s *symbols) readSequence(offset int) (values []int) {
	value := -1
	for at := offset; offset != 0 && (at == offset || s.oldSequences[at] != 0); {
		change, length := binary.Varint(s.oldSequences[at:])
		count, countLength := binary.Uvarint(s.oldSequences[at+length:])
		at += length + countLength
		value += int(change)
		values = append(values, slices.Repeat([]int{value}, int(count))...)
	}
	return values
}

// writeSequence has the last value run on, so that more functions share one.
func writeSequence(values []int) (sequence []byte) {
	const runOn = 127
	for last := -1; len(values) > 0; {
		value := values[0]
		count := slices.IndexFunc(values, func(other int) bool { return other != value })
		if count < 0 {
			count = max(len(values)+1, runOn)
		}
		sequence = appendNumber(binary.AppendVarint(sequence, int64(value-last)), count)
		values = values[min(count, len(values)):]
		last = value
	}
	return append(sequence, 0)
}
