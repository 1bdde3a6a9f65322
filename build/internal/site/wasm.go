package site

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// compileWasm builds a Go program for the browser, as small as it can be without being slower.
func compileWasm(root, program string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "metro-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	name := filepath.Join(dir, "app.wasm")
	// Without the VCS stamp, a commit that changes no code offers no update.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name}
	// Inlining adds a fifth to the download, so it is kept for the standard library
	// and for the packages in which a simulation spends its time. The last match wins.
	args = append(args, "-gcflags=metro2019/...=-l")
	for _, hot := range []string{"internal/resolve", "play", "rules", "sim/..."} {
		args = append(args, "-gcflags=metro2019/engine/"+hot+"=")
	}
	cmd := exec.Command("go", append(args, program)...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(cmd); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return joinData(wasm)
}

// From the WebAssembly binary format.
const (
	preambleSize = 8
	dataSection  = 11
	activeData   = 0x00
	opI32Const   = 0x41
	opEnd        = 0x0b
)

var errLayout = errors.New("the program is not laid out as Go's linker is known to do it")

// joinData rewrites a module's initial memory as one data segment. Go's linker
// cuts it into as many as 100,000 to leave out the zeros, but their addresses
// compress far worse than zeros do, and a browser copies them one by one.
func joinData(wasm []byte) ([]byte, error) {
	in := &reader{rest: wasm}
	out := slices.Clone(in.take(preambleSize))
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte{1, activeData, opI32Const, 0, opEnd}, memory)
		}
		out = appendSized(append(out, byte(id)), section)
	}
	if in.failed {
		return nil, errLayout
	}
	return out, nil
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section []byte) ([]byte, error) {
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
	return memory, nil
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
