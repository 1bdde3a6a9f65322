package wasm

import "encoding/binary"

// Go copies a value of over 16 bytes with memory.copy, and clears one of over 32
// with memory.fill. For each of those a browser calls out to C, which takes several
// times as long as moving a small struct word by word.
const (
	word = 8
	// longest is the size up to which the time saved is worth the download.
	longest = 128
)

// unrollCopies replaces copies and clearings of a few whole words with loads and stores.
func unrollCopies(f *function) {
	// Two new locals hold the addresses, in a function that needs them.
	to, from := f.locals, f.locals+1
	out, unrolled := make([]instruction, 0, len(f.code)), false
	for i, in := range f.code {
		size := -1
		if i >= 2 {
			size = f.code[i-1].constant()
		}
		switch {
		case size <= 0 || size > longest || size%word != 0:
			out = append(out, in)
		case in.is(opPrefix, opMemoryCopy):
			out, unrolled = appendCopy(out[:len(out)-1], to, from, size), true
		case in.is(opPrefix, opMemoryFill) && f.code[i-2].constant() == 0:
			out, unrolled = appendClearing(out[:len(out)-2], to, size), true
		default:
			out = append(out, in)
		}
	}
	if unrolled {
		f.code = out
		f.addLocals(2)
	}
}

// appendCopy loads every word before it stores one, since the two places may overlap.
func appendCopy(out []instruction, to, from, size int) []instruction {
	out = append(out, encode(opLocalSet, from), encode(opLocalSet, to))
	for offset := 0; offset < size; offset += word {
		out = append(out, encode(opLocalGet, to), encode(opLocalGet, from), access(opI64Load, offset))
	}
	for offset := size - word; offset >= 0; offset -= word {
		out = append(out, access(opI64Store, offset))
	}
	return out
}

func appendClearing(out []instruction, to, size int) []instruction {
	out = append(out, encode(opLocalSet, to))
	for offset := 0; offset < size; offset += word {
		out = append(out, encode(opLocalGet, to), encode(opI64Const, 0), access(opI64Store, offset))
	}
	return out
}

// access promises no alignment, as an array of bytes has none.
func access(op byte, offset int) instruction {
	return binary.AppendUvarint([]byte{op, 0}, uint64(offset))
}
