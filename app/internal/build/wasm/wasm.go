// Package wasm rewrites a program from Go's linker to be smaller and faster, with
// the same behaviour. It does five things that the linker leaves undone:
//
//   - It joins the data's 100,000 segments, whose offsets do not compress.
//   - It starts with room for a heap.
//   - It drops the tables that only a stack trace reads.
//   - It turns jumps into WebAssembly's own blocks and loops.
//   - It writes return addresses so that they repeat.
//
// The last three rest on how one release of Go lays a program out, so they are left
// out for any other. Binaryen does none of them.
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
		if err := errors.Join(dropTraceTables(memory), m.straightenJumps()); err != nil {
			return nil, fmt.Errorf("the program is not laid out as %s does it: %w", KnownGo, err)
		}
	}
	m.section(dataSection).body = writeData(memory)
	m.reserveMemory()
	return m.bytes(), nil
}

func (m *module) straightenJumps() error {
	names := m.functionNames()
	if !slices.Contains(slices.Collect(maps.Values(names)), deferReturn) {
		return errors.New("no function is named " + deferReturn)
	}
	code := m.section(codeSection)
	r := &reader{rest: code.body}
	count := r.number()
	rewritten := appendNumber(nil, count)
	straightened := 0
	for i := 0; i < count && r.err == nil; i++ {
		body := r.sized()
		if f, ok := readFunction(body, names); ok {
			body, ok = f.write()
			if !ok {
				return fmt.Errorf("function %d has a jump that could not be placed", i)
			}
			straightened++
		}
		rewritten = appendSized(rewritten, body)
	}
	if straightened < count/2 {
		return fmt.Errorf("only %d of its %d functions have the usual shape", straightened, count)
	}
	code.body = rewritten
	return r.err
}
