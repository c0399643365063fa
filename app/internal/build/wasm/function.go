package wasm

import (
	"bytes"
	"slices"
	"strings"
)

// Go can leave a function at any call and resume it later, so it writes each as a
// table of places, and goes through that table for every jump as well:
//
//	block                     unwind: leaving it returns 1
//	  loop                    dispatch
//	    block block block
//	      br_table (local 0)  the place to go to
//	    end  first stretch
//	    end  second stretch   a jump is: set local 0, br dispatch
//	    end  third stretch
//
// Here the stretches become a graph, and only true resumptions keep to the table.

const (
	noLabel = -1

	deferReturn = "runtime.deferreturn"
	outOfBounds = "runtime.goPanic" // starts the names of several that never return
)

// neverReturn has the commonest other functions after whose call nothing resumes.
var neverReturn = []string{
	"runtime.gopanic", "runtime.throw", "runtime.panicrangestate", "runtime.panicwrap",
	"runtime.panicdivide", "runtime.panicshift", "runtime.panicdottypeE", "runtime.panicdottypeI",
}

// A node is code with no jump in it, and where that goes next.
type node struct {
	index int // in the linker's order
	code  []byte
	// taken is where to go if the code leaves a value that is not 0, and next is where to go otherwise. Either may be nil.
	taken, next *edge
	place       int  // a value of local 0 that the table leads here
	resumes     bool // it can be reached from the table
}

type edge struct {
	to      *node
	byTable bool
}

func (n *node) edges() (edges []*edge) {
	for _, e := range []*edge{n.taken, n.next} {
		if e != nil {
			edges = append(edges, e)
		}
	}
	return edges
}

type function struct {
	prologue []byte  // the locals, and the loading of the stack pointer
	table    []*node // by place
	nodes    []*node
	kept     places
}

// A functionReader turns the code after the table into nodes.
type functionReader struct {
	function
	names     map[int]string // of the functions that may be called
	stretches []*node        // the first node of each
	current   *node
	// Depths of labels, as seen from outside any nesting in the last stretch. Either may be noLabel.
	dispatch, unwind int
}

// readFunction reports false for a body of any other shape, as some of the runtime's assembly is.
func readFunction(body []byte, about record, names map[int]string) (*function, bool) {
	r := &reader{rest: body}
	groups := r.number()
	declared := r.take(2 * groups) // a function has few locals of each type
	otherLocals, hasStackPointer := bytes.CutPrefix(declared, []byte{1, typeI32})
	var code []instruction
	for len(r.rest) > 0 {
		code = append(code, r.instruction())
	}
	if r.err != nil || !hasStackPointer || !startsWith(code, opGlobalGet, opLocalSet) {
		return nil, false
	}
	code = fold(code)
	number := about.word(funcNumber)
	calls, ok := findCalls(code, number, names)
	if !ok {
		return nil, false
	}
	f := &functionReader{names: names}
	if about[funcFlags]&assembly == 0 && about[funcID] != wrapperID {
		f.kept = keptPlaces(calls, about.word(funcRecovery))
	}
	f.prologue = prologue(groups, otherLocals, number, calls)
	code, ok = f.readTable(shortenCalls(code, calls, f.kept)[2:])
	return &f.function, ok && f.readStretches(code)
}

func (f *functionReader) readTable(code []instruction) (rest []instruction, ok bool) {
	opened, loopAt := 0, -1
	for ; opened < len(code) && code[opened].opens(); opened++ {
		if code[opened].op == opLoop {
			loopAt = opened
		}
	}
	if !startsWith(code[opened:], opLocalGet, opBrTable, opEnd) {
		return nil, false
	}
	r := &reader{rest: code[opened+1].bytes[1:]}
	for place := range r.number() + 1 {
		if r.number() == len(f.stretches) {
			f.stretches = append(f.stretches, &node{place: place})
		}
		f.table = append(f.table, f.stretches[len(f.stretches)-1])
	}
	outer := opened - len(f.stretches)
	f.dispatch, f.unwind = noLabel, noLabel
	if loopAt >= 0 {
		f.dispatch = 0
	}
	if outer > f.dispatch+1 {
		f.unwind = outer - 1
	}
	return code[opened+3:], outer >= 0 && outer <= 2 && (loopAt < 0 || loopAt == outer-1)
}

func (f *functionReader) readStretches(code []instruction) bool {
	f.stretches[0].resumes = true
	for i, stretch := range f.stretches {
		f.begin(stretch)
		inside := len(f.stretches) - 1 - i
		length := lengthOfStretch(code)
		if length < 0 || !f.readStretch(code[:length], stretch, inside) {
			return false
		}
		switch callee, endsInCall := f.lastCall(code[:length]); {
		case slices.Contains(neverReturn, callee), strings.HasPrefix(callee, outOfBounds):
			f.current.code = append(f.current.code, opUnreachable)
			f.current = nil
		case endsInCall && inside > 0:
			f.stretches[i+1].resumes = true
		}
		code = code[length+1:]
	}
	f.begin(&node{code: []byte{opUnreachable}})
	return true
}

// lastCall names the function with whose call a stretch ends, or is "" if that is indirect.
func (f *functionReader) lastCall(stretch []instruction) (callee string, found bool) {
	last := len(stretch) - 1
	if last >= 3 && startsWith(stretch[last-3:], opCall, opGlobalGet, opLocalSet, opBrIf) {
		callee = f.names[stretch[last-3].operand]
	}
	return callee, last >= 0 && stretch[last].op == opBrIf
}

func lengthOfStretch(code []instruction) int {
	depth := 0
	for length, i := range code {
		switch {
		case i.opens():
			depth++
		case i.op == opEnd && depth == 0:
			return length
		case i.op == opEnd:
			depth--
		}
	}
	return -1
}

// begin adds a node, into which the one before runs on, unless that has left already.
func (f *functionReader) begin(n *node) {
	if f.current != nil {
		f.current.next = &edge{to: n}
	}
	n.index = len(f.nodes)
	f.nodes = append(f.nodes, n)
	f.current = n
}

// A nesting says how many labels lie between some code and the outer ones. In the second
// stretch of three, one of the table's blocks is still open, so inside an if it is {1, 1}:
// there "br 2" goes to dispatch, and "br 3" to unwind.
type nesting struct{ stretches, own int }

func (n nesting) leadsTo(branch instruction, label int) bool {
	return label != noLabel && branch.operand == n.own+n.stretches+label
}

// jumpAt is the target of a jump with which some code starts, or nil.
func (f *functionReader) jumpAt(code []instruction, at nesting) *node {
	isJump := startsWith(code, opI32Const, opLocalSet, opBr) && code[1].operand == 0 && at.leadsTo(code[2], f.dispatch)
	if !isJump || code[0].operand < 0 || code[0].operand >= len(f.table) {
		return nil
	}
	return f.table[code[0].operand]
}

// readJump returns the length of a jump, plain or conditional, with which some code starts, or 0.
func (f *functionReader) readJump(code []instruction, stretches int) (length int) {
	if to := f.jumpAt(code, nesting{stretches, 0}); to != nil {
		f.current.next = &edge{to: to}
		f.current = nil
		return 3
	}
	if !startsWith(code, opIf, opI32Const, opLocalSet, opBr, opEnd) {
		return 0
	}
	if to := f.jumpAt(code[1:], nesting{stretches, 1}); to != nil {
		f.current.taken = &edge{to: to}
		f.begin(&node{})
		return 5
	}
	return 0
}

func (f *functionReader) readStretch(code []instruction, first *node, stretches int) bool {
	at := nesting{stretches: stretches}
	for len(code) > 0 {
		if f.current == nil {
			f.begin(&node{})
		}
		if at.own == 0 {
			if length := f.readJump(code, stretches); length > 0 {
				code = code[length:]
				continue
			}
		}
		i := code[0]
		code = code[1:]
		if i.op == opBrIf && at.leadsTo(i, f.unwind) {
			// Longer than the branch, but the same each time, so it compresses to less.
			f.current.code = append(f.current.code, opIf, noResult, opI32Const, 1, opReturn, opEnd)
			continue
		}
		f.current.code = append(f.current.code, i.bytes...)
		switch {
		case i.op == opBrTable, i.branches() && i.operand >= at.own:
			return false
		case i.opens():
			at.own++
		case i.op == opEnd:
			at.own--
		case i.op == opCall && f.names[i.operand] == deferReturn:
			first.resumes = true // recover goes on from here
		case at.own == 0 && (i.op == opReturn || i.op == opUnreachable):
			f.current = nil
		}
	}
	return true
}
