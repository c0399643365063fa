package wasm

import "slices"

// Before each call, Go pushes where to return to: the function's number, above 16 bits
// for the place. That is a fifth of all code. Here the function that is called pushes it:
//
//	caller   call f with ^place      while a global holds the caller's number
//	f        if its argument is negative: push global<<16 | ^argument, and start at 0
//
// The stack is then just as Go would have left it. Any other argument is a place to start at, as before.

const (
	numberLocal  = 2 // after the place and the stack pointer
	numberGlobal = 8 // after Go's own
	placeBits    = 16

	nilPanic = "runtime.sigpanic"
)

var (
	pushOps     = []byte{opLocalGet, opI32Const, opI32Sub, opLocalTee, opGlobalSet, opLocalGet, opI64Const, opI64Store}
	indirectOps = []byte{opI64Const, opI64ShiftRight, opI32FromI64, opLocalSet, opI32Const, opLocalGet, opCallIndirect}
	setNumber   = []byte{opLocalGet, numberLocal, opGlobalSet, numberGlobal}
	pushReturn  = []byte{
		opLocalGet, 0, opI32Const, 0, opI32LessThan, opIf, noResult,
		opGlobalGet, 0, opI32Const, 8, opI32Sub, opGlobalSet, 0,
		opGlobalGet, 0, opGlobalGet, numberGlobal, opI32Const, placeBits, opI32ShiftLeft,
		opLocalGet, 0, opI32Const, 0x7f, opI32Xor, opI32Or, opI64FromI32, opI64Store, 3, 0,
		opI32Const, 0, opLocalSet, 0,
		opEnd,
	}
)

// A call is where Go pushes a return address, and then gives the argument 0.
type call struct {
	push, argument int // indexes in the code
	place          int
}

// findCalls reports false if a return address is pushed for anything else.
func findCalls(code []instruction, number int, names map[int]string) (calls []call, ok bool) {
	nilPlace := -1
	for at := range code {
		if !startsWith(code[at:], pushOps...) || code[at+6].operand>>placeBits != number {
			continue
		}
		c := call{push: at, argument: at + len(pushOps), place: code[at+6].operand - number<<placeBits}
		switch rest := code[c.argument:]; {
		case startsWith(rest, indirectOps...):
			c.argument += slices.Index(indirectOps, opI32Const)
		case !startsWith(rest, opI32Const, opCall) || rest[0].operand != 0:
			return nil, false
		case names[rest[1].operand] == nilPanic:
			// Of a frame that has used nil, the runtime asks only the size. So one place serves for all, and repeats.
			if nilPlace < 0 {
				nilPlace = c.place
			}
			c.place = nilPlace
		}
		calls = append(calls, c)
	}
	return calls, true
}

func shortenCalls(code []instruction, calls []call, kept places) []instruction {
	for at := range code {
		code[at] = makeRoomForNumber(code[at])
		if calls != nil && at >= 2 && endsCall(code[at-2:]) {
			code[at].bytes = slices.Concat(code[at].bytes, setNumber)
		}
	}
	for _, c := range calls {
		code[c.argument].bytes = appendConstant(nil, ^kept.renumber(c.place))
		clear(code[c.push:][:len(pushOps)])
	}
	return slices.DeleteFunc(code, func(i instruction) bool { return i.bytes == nil })
}

// endsCall matches a call of any kind, after which Go always loads the stack pointer again.
func endsCall(code []instruction) bool {
	return (code[0].op == opCall || code[0].op == opCallIndirect) && startsWith(code[1:], opGlobalGet, opLocalSet)
}

func makeRoomForNumber(i instruction) instruction {
	if i.op >= opLocalGet && i.op <= opLocalTee && i.operand >= numberLocal {
		i.operand++
		i.bytes = appendNumber([]byte{i.op}, i.operand)
	}
	return i
}

// prologue declares the function's number after the stack pointer, and loads both.
func prologue(groups int, otherLocals []byte, number int, calls []call) []byte {
	out := append(appendNumber(nil, groups), 2, typeI32)
	out = append(out, otherLocals...)
	if calls != nil {
		out = append(appendConstant(out, number), opLocalTee, numberLocal, opGlobalSet, numberGlobal)
	}
	return append(out, opGlobalGet, 0, opLocalSet, 1)
}

// withPush has a function start by pushing its return address.
func withPush(body []byte) []byte {
	r := &reader{rest: body}
	for range r.number() {
		r.number()
		r.byte()
	}
	return slices.Insert(slices.Clone(body), len(body)-len(r.rest), pushReturn...)
}

// addNumberGlobal reports false if Go's globals are not the ones that are known.
func (m *module) addNumberGlobal() bool {
	const mutable = 1
	return m.section(globalSection).add(typeI32, mutable, opI32Const, 0, opEnd) == numberGlobal
}
