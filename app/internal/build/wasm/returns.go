package wasm

// Before each call, Go stores where to return to: the function's number, above 16 bits
// for the place. Written as a sum, with the number in a local, calls look alike from one
// function to the next, and so compress better. Browsers fold the sum again.

const (
	baseLocal = 2 // after the place and the stack pointer
	placeMask = 1<<16 - 1
)

// shareReturnBase changes the code in place, and returns the base, or 0 if it needs none.
func shareReturnBase(code []instruction) (base int) {
	for at := range code {
		i := &code[at]
		if i.op >= opLocalGet && i.op <= opLocalTee && i.operand >= baseLocal {
			i.operand++
			i.bytes = appendNumber([]byte{i.op}, i.operand)
		}
		isReturn := at >= 2 && startsWith(code[at-2:], opGlobalSet, opLocalGet, opI64Const, opI64Store) &&
			i.operand > placeMask
		if isReturn && (base == 0 || base == i.operand&^placeMask) {
			base = i.operand &^ placeMask
			i.bytes = append(appendSigned([]byte{opLocalGet, baseLocal, opI64Const}, i.operand-base), opI64Add)
		}
	}
	return base
}

// prologue declares the base after the stack pointer, and loads both.
func prologue(groups int, otherLocals []byte, base int) []byte {
	out := append(appendNumber(nil, groups+1), 1, typeI32, 1, typeI64)
	out = append(out, otherLocals...)
	if base != 0 {
		out = append(appendSigned(append(out, opI64Const), base), opLocalSet, baseLocal)
	}
	return append(out, opGlobalGet, 0, opLocalSet, 1)
}
