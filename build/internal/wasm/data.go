package wasm

const activeData = 0x00

// joinData rewrites a data section as one segment. Go's linker cuts it into as many
// as 100,000 to leave out the zeros, but their addresses compress far worse than
// zeros do, and a browser copies them one by one.
func joinData(section []byte) ([]byte, error) {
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
