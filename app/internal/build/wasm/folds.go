package wasm

import "slices"

// Go works out each address in 64 bits, and then narrows it. A load or a store can add a constant itself:
//
//	i64.const 16; i64.add; i32.wrap_i64; i64.load 0     becomes     i32.wrap_i64; i64.load 16

// Nothing lies below this address, so one that is less than this before it is not negative.
const firstAddress = 4096

func fold(code []instruction) (folded []instruction) {
	for at, i := range code {
		folded = append(folded, code[at])
		if i.op == opI32FromI64 && endsWith(folded, opI64Const, opI64Add, opI32FromI64) {
			constant := folded[len(folded)-3].operand
			if user := userOfAddress(code[at+1:]); user != nil && constant >= 0 && constant < firstAddress {
				user.addOffset(constant)
				folded = slices.Delete(folded, len(folded)-3, len(folded)-1)
			}
		}
		folded = dropNeedless(folded)
	}
	return folded
}

// dropNeedless looks at the last few instructions.
func dropNeedless(code []instruction) []instruction {
	last := len(code) - 1
	switch {
	case endsWith(code, opI64FromI32, opI32FromI64):
		return code[:last-1]
	case endsWith(code, opI64FromI32, opI64Eqz):
		return append(code[:last-1], instruction{op: opI32Eqz, bytes: []byte{opI32Eqz}})
	case endsWith(code, opI64LoadByte, opI64Const, opI64And) && code[last-1].operand == 0xff:
		return code[:last-1]
	case endsWith(code, opI32Eqz, opI32Eqz, opIf):
		return append(code[:last-2], code[last])
	}
	return code
}

// userOfAddress finds the load or store that takes the value on top of the stack, if only arithmetic comes first.
func userOfAddress(code []instruction) *instruction {
	above := 0
	for at, i := range code {
		takes, isArithmetic := i.operands()
		switch isLoad, isStore := i.op >= opFirstLoad && i.op < opFirstStore, i.op >= opFirstStore && i.op <= opLastStore; {
		case isLoad && above == 0, isStore && above == 1:
			return &code[at]
		case isLoad:
		case !isArithmetic || takes > above:
			return nil
		default:
			above += 1 - takes
		}
	}
	return nil
}

// operands counts what an instruction takes from the stack, if it leaves one value and does nothing else.
func (i instruction) operands() (count int, isArithmetic bool) {
	within := func(first, last byte) bool { return i.op >= first && i.op <= last }
	switch {
	case i.op == opLocalGet, i.op == opGlobalGet, within(opI32Const, opF64Const):
		return 0, true
	case i.op == opI32Eqz, i.op == opI64Eqz, within(opI32FromI64, opLastConversion):
		return 1, true
	case within(opI64Add, opI64RotateRight), within(opF64Add, opF64Divide):
		return 2, true
	}
	return 0, false
}

func (i *instruction) addOffset(more int) {
	r := &reader{rest: i.bytes[1:]}
	alignment, offset := r.number(), r.number()
	i.bytes = appendNumber(appendNumber([]byte{i.op}, alignment), offset+more)
}

func endsWith(code []instruction, ops ...byte) bool {
	return len(code) >= len(ops) && startsWith(code[len(code)-len(ops):], ops...)
}
