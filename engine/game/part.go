package game

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"hash/crc32"
)

// part is one line of the save. It never changes, so clones share it, and it is
// encoded or decoded at most once, when first needed. That keeps a save and a
// start quick however long the game has run. A nil part is an empty T.
type part[T any] struct {
	encoded
	value *T
	err   error
}

// encoded is a line with its checksum.
type encoded struct {
	line []byte
	sum  uint32
}

func lineOf(line []byte) encoded { return encoded{line, crc32.ChecksumIEEE(line)} }

const null = "null"

func partOf[T any](value T) *part[T] { return &part[T]{value: &value} }

func partFrom[T any](e encoded) *part[T] {
	if string(e.line) == null {
		return nil
	}
	return &part[T]{encoded: e}
}

// get returns the value, which is empty if the line cannot be read.
func (p *part[T]) get() *T {
	if p == nil {
		return new(T)
	}
	if p.value == nil {
		p.value = new(T)
		if p.err = json.Unmarshal(p.line, p.value); p.err != nil {
			p.value = new(T)
		}
	}
	return p.value
}

func (p *part[T]) check() error {
	if p == nil {
		return nil
	}
	p.get()
	return p.err
}

func (p *part[T]) encode() encoded {
	if p == nil {
		return lineOf([]byte(null))
	}
	if p.line == nil {
		p.encoded = lineOf(marshal(p.value))
	}
	return p.encoded
}

func (p *part[T]) equal(other *part[T]) bool {
	return p == other || bytes.Equal(p.encode().line, other.encode().line)
}

// marshal encodes the package's own types, which hold nothing that JSON cannot.
func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic("game: " + err.Error())
	}
	return data
}

func sameJSON(a, b any) bool { return bytes.Equal(marshal(a), marshal(b)) }

func fingerprint(value any) string { return digest(marshal(value)) }

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}
