package wasm

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Opcodes. A pair named first and last bounds a range.
const (
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalSet    = 0x24
	opFirstAccess  = 0x28
	opI64Load      = 0x29
	opI64Store     = 0x37
	opLastAccess   = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opFirstNumeric = 0x45
	opLastNumeric  = 0xc4
	opPrefix       = 0xfc
	// These follow opPrefix.
	opLastTruncate = 7
	opMemoryCopy   = 10
	opMemoryFill   = 11
)

// instruction is an opcode and its immediates, as they are encoded.
type instruction []byte

func encode(op byte, immediate int) instruction {
	return binary.AppendUvarint([]byte{op}, uint64(immediate))
}

func (i instruction) op() byte { return i[0] }

// immediate returns the first one, read as unsigned.
func (i instruction) immediate() int { return (&reader{rest: i[1:]}).number() }

func (i instruction) is(op byte, immediate int) bool {
	return i.op() == op && i.immediate() == immediate
}

// constant returns the value of an i32.const, or -1 if it is negative or something else.
func (i instruction) constant() int {
	const signBit = 0x40
	if i.op() != opI32Const || i[len(i)-1]&signBit != 0 {
		return -1
	}
	return i.immediate()
}

// function is a decoded body.
type function struct {
	// locals counts its parameters and variables, and groups lists the latter as encoded.
	locals int
	groups [][]byte
	code   []instruction
}

// addLocals declares some more i32 variables.
func (f *function) addLocals(n int) {
	const typeI32 = 0x7f
	f.groups = append(f.groups, append(binary.AppendUvarint(nil, uint64(n)), typeI32))
	f.locals += n
}

func (f *function) encode() []byte {
	body := append(binary.AppendUvarint(nil, uint64(len(f.groups))), slices.Concat(f.groups...)...)
	for _, i := range f.code {
		body = append(body, i...)
	}
	return body
}

// decode splits a function's body. It refuses an opcode that Go is not known to emit,
// since one of unknown length would garble all that follows.
func decode(body []byte, params int) (*function, error) {
	f, in := &function{locals: params}, &reader{rest: body}
	for n := in.number(); n > 0 && !in.failed; n-- {
		from := in.rest
		f.locals += in.number()
		in.take(1)
		f.groups = append(f.groups, in.since(from))
	}
	for len(in.rest) > 0 && !in.failed {
		from := in.rest
		if !skipImmediates(in, in.take(1)[0]) {
			return nil, fmt.Errorf("%w: it has the opcode %#x", errLayout, from[0])
		}
		f.code = append(f.code, in.since(from))
	}
	if in.failed {
		return nil, errLayout
	}
	return f, nil
}

func skipImmediates(in *reader, op byte) (known bool) {
	switch {
	case op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect,
		op >= opFirstNumeric && op <= opLastNumeric:
	case op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		in.skip(1)
	case op == opCallIndirect, op >= opFirstAccess && op <= opLastAccess:
		in.skip(2)
	case op == opBrTable:
		in.skip(in.number() + 1)
	case op == opF32Const:
		in.take(4)
	case op == opF64Const:
		in.take(8)
	case op != opPrefix:
		return false
	default:
		switch sub := in.number(); sub {
		case opMemoryCopy:
			in.skip(2)
		case opMemoryFill:
			in.skip(1)
		default:
			return sub <= opLastTruncate
		}
	}
	return true
}
