// Package wasm rewrites a program from Go's linker to be smaller and faster, with
// the same behaviour. It does what the linker leaves undone:
//
//   - It joins the data's 100,000 segments, whose offsets do not compress (data.go).
//   - It starts with room for a heap.
//   - It drops the tables that only a stack trace reads (symbols.go), and those that a loop can make again (indexes.go).
//   - It turns jumps into WebAssembly's own blocks and loops (function.go).
//   - It makes calls short (calls.go), and their return addresses small (places.go).
//   - It folds constants into loads and stores (folds.go).
//
// All but the first two rest on how one release of Go lays a program out, so they are left
// out for any other. Binaryen does only the last.
package wasm

import (
	"errors"
	"fmt"
	"go/version"
	"maps"
	"slices"
)

// KnownGo is the release whose runtime/symtab.go and cmd/internal/obj/wasm this package follows.
const KnownGo = "go1.26"

// Shrink rewrites a program that was linked with its names, by some version of Go.
func Shrink(program []byte, goVersion string) ([]byte, error) {
	m, err := readModule(program)
	if err != nil {
		return nil, err
	}
	memory, err := readData(m.section(dataSection).body)
	if err != nil {
		return nil, err
	}
	if version.Lang(goVersion) == KnownGo {
		if err := m.rewrite(memory); err != nil {
			return nil, fmt.Errorf("the program is not laid out as %s does it: %w", KnownGo, err)
		}
	}
	m.section(dataSection).body = writeData(memory)
	m.reserveMemory()
	return m.bytes(), nil
}

// rewrite changes the code, and the runtime's tables to match.
func (m *module) rewrite(memory []byte) error {
	names := m.functionNames()
	if !slices.Contains(slices.Collect(maps.Values(names)), deferReturn) {
		return errors.New("no function is named " + deferReturn)
	}
	tables, err := findSymbols(memory)
	if err != nil {
		return err
	}
	bodies, types := m.functions()
	if len(bodies) != len(tables.functions) || !m.addNumberGlobal() {
		return errors.New("it has other functions or globals")
	}
	takesAPlace := func(function int) bool { return types[function] == goFunctionType }
	if firstNumber+len(bodies) >= 1<<(32-placeBits) || slices.ContainsFunc(m.exported(), takesAPlace) {
		return errors.New("it has too many functions, or exports one that looks like Go's own")
	}
	kept, straightened := make([]places, len(bodies)), 0
	for i := range bodies {
		if f, ok := readFunction(bodies[i], tables.functions[i], names); ok {
			if bodies[i], ok = f.write(); !ok {
				return fmt.Errorf("function %d has a jump that could not be placed", i)
			}
			kept[i] = f.kept
			straightened++
		}
		if takesAPlace(i) {
			bodies[i] = withPush(bodies[i])
		}
	}
	if straightened < len(bodies)/2 {
		return fmt.Errorf("only %d of its %d functions have the usual shape", straightened, len(bodies))
	}
	m.setFunctions(bodies)
	tables.trimAll(kept)
	indexer, err := tables.dropIndexes()
	m.addStart(indexer)
	return err
}
