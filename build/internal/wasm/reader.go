package wasm

import (
	"encoding/binary"
	"slices"
)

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

// skip passes over some LEB128 numbers of any size and sign.
func (r *reader) skip(count int) {
	for ; count > 0 && !r.failed; count-- {
		last := slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 })
		r.failed = last < 0
		r.take(last + 1)
	}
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

// since returns what has been read since the rest was from.
func (r *reader) since(from []byte) []byte { return from[:len(from)-len(r.rest)] }

func (r *reader) err() error {
	if r.failed {
		return errLayout
	}
	return nil
}
