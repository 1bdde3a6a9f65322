package wasm

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly binary format.
const (
	preambleSize = 8
	dataSection  = 11
	activeData   = 0x00
	opEnd        = 0x0b
	opI32Const   = 0x41
)

var errLayout = errors.New("the program is not laid out as Go's linker is known to do it")

// JoinData returns a module with its data as one segment, and its code untouched.
// Go's linker cuts the data into as many as 100,000 to leave out the zeros, but their
// addresses compress far worse than zeros do, and a browser copies them one by one.
func JoinData(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	out := slices.Clone(in.take(preambleSize))
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			var err error
			if section, err = joinSegments(section); err != nil {
				return nil, err
			}
		}
		out = appendSized(append(out, byte(id)), section)
	}
	if in.failed {
		return nil, errLayout
	}
	return out, nil
}

func joinSegments(section []byte) ([]byte, error) {
	var memory []byte
	in := &reader{rest: section}
	for range in.number() {
		kind, op, address, end := in.number(), in.number(), in.number(), in.number()
		data := in.take(in.number())
		if in.failed || kind != activeData || op != opI32Const || end != opEnd {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendSized([]byte{1, activeData, opI32Const, 0, opEnd}, memory), nil
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// reader reads the binary format, and notes a failure instead of running off its end.
type reader struct {
	rest   []byte
	failed bool
}

// number reads a LEB128 number that is not negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) take(size int) []byte {
	if size > len(r.rest) {
		r.failed = true
		return nil
	}
	data := r.rest[:size]
	r.rest = r.rest[size:]
	return data
}
