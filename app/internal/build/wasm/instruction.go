package wasm

const (
	opUnreachable    = 0x00
	opBlock          = 0x02
	opLoop           = 0x03
	opIf             = 0x04
	opEnd            = 0x0b
	opBr             = 0x0c
	opBrIf           = 0x0d
	opBrTable        = 0x0e
	opReturn         = 0x0f
	opCall           = 0x10
	opCallIndirect   = 0x11
	opLocalGet       = 0x20
	opLocalSet       = 0x21
	opLocalTee       = 0x22
	opGlobalGet      = 0x23
	opGlobalSet      = 0x24
	opFirstLoad      = 0x28
	opI64LoadByte    = 0x31
	opFirstStore     = 0x36
	opI32Load        = 0x28
	opI32LoadByte    = 0x2d
	opI32Store       = 0x36
	opI64Store       = 0x37
	opLastStore      = 0x3e
	opI32Const       = 0x41
	opI64Const       = 0x42
	opF32Const       = 0x43
	opF64Const       = 0x44
	opI32Eqz         = 0x45
	opI32LessThan    = 0x48
	opI64Eqz         = 0x50
	opI32Add         = 0x6a
	opI32Sub         = 0x6b
	opI32Multiply    = 0x6c
	opI32And         = 0x71
	opI32Or          = 0x72
	opI32Xor         = 0x73
	opI32ShiftLeft   = 0x74
	opI64Add         = 0x7c
	opI64ShiftRight  = 0x88
	opI64And         = 0x83
	opI64RotateRight = 0x8a
	opF64Add         = 0xa0
	opF64Divide      = 0xa3
	opI32FromI64     = 0xa7
	opI64FromI32     = 0xad
	opLastConversion = 0xc4
	opExtended       = 0xfc

	memoryCopy = 10
	memoryFill = 11
	typeI32    = 0x7f
	noResult   = 0x40
)

// An instruction is one of those that Go's assembler can write.
type instruction struct {
	op      byte
	operand int // the first, if it has any
	bytes   []byte
}

func (i instruction) opens() bool { return i.op == opBlock || i.op == opLoop || i.op == opIf }

func (i instruction) branches() bool { return i.op == opBr || i.op == opBrIf || i.op == opBrTable }

func (r *reader) instruction() instruction {
	from := r.rest
	i := instruction{op: r.byte()}
	switch op := i.op; {
	case op == opBrTable:
		i.operand = r.number()
		for range i.operand + 1 {
			r.number()
		}
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		i.operand = r.number()
		r.number()
	case i.opens(),
		i.branches(),
		op == opCall,
		op >= opLocalGet && op <= opGlobalSet,
		op > opLastStore && op < opI32Const:
		i.operand = r.number()
	case op == opI32Const, op == opI64Const:
		i.operand = r.signed()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opExtended:
		i.operand = r.number()
		r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[i.operand])
	}
	i.bytes = from[:len(from)-len(r.rest)]
	return i
}

// startsWith reports whether some code begins with these operations.
func startsWith(code []instruction, ops ...byte) bool {
	for i, op := range ops {
		if i == len(code) || code[i].op != op {
			return false
		}
	}
	return true
}
