package wasm

const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opI64Store     = 0x37
	opLastStore    = 0x3e
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI64Add       = 0x7c
	opExtended     = 0xfc

	memoryCopy = 10
	memoryFill = 11
	typeI32    = 0x7f
	typeI64    = 0x7e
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
