// Package wasm builds Go programs for the browser, and rewrites what Go's linker
// leaves larger and slower than it need be. No rewrite changes what a program does.
package wasm

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly binary format.
const (
	preambleSize    = 8
	typeSection     = 1
	functionSection = 3
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("the program is not laid out as Go's linker is known to do it")

// Optimize returns a module of Go's with its jumps threaded, its short copies
// unrolled and its data joined.
func Optimize(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	out := slices.Clone(in.take(preambleSize))
	// The numbers of parameters, by type and by function.
	var ofType, ofFunction []int
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		var err error
		switch id {
		case typeSection:
			ofType, err = readTypes(section)
		case functionSection:
			ofFunction, err = readFunctions(section, ofType)
		case codeSection:
			section, err = rewriteCode(section, ofFunction)
		case dataSection:
			section, err = joinData(section)
		}
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, byte(id)), section)
	}
	if in.failed {
		return nil, errLayout
	}
	return out, nil
}

func readTypes(section []byte) (params []int, err error) {
	in := &reader{rest: section}
	for n := in.number(); n > 0 && !in.failed; n-- {
		in.take(1)
		params = append(params, len(in.take(in.number())))
		in.take(in.number())
	}
	return params, in.err()
}

func readFunctions(section []byte, ofType []int) (params []int, err error) {
	in := &reader{rest: section}
	for n := in.number(); n > 0 && !in.failed; n-- {
		kind := in.number()
		if kind >= len(ofType) {
			return nil, errLayout
		}
		params = append(params, ofType[kind])
	}
	return params, in.err()
}

func rewriteCode(section []byte, params []int) ([]byte, error) {
	in := &reader{rest: section}
	if in.number() != len(params) {
		return nil, errLayout
	}
	out := binary.AppendUvarint(make([]byte, 0, len(section)), uint64(len(params)))
	for _, n := range params {
		f, err := decode(in.take(in.number()), n)
		if err != nil {
			return nil, err
		}
		f.code = threadJumps(f.code)
		unrollCopies(f)
		out = appendSized(out, f.encode())
	}
	return out, nil
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
