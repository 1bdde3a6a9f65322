package wasm

import "slices"

// Go compiles a function as a loop around a switch, so that a goroutine can resume
// in the middle of it:
//
//	loop
//	  block block block
//	    local.get 0; br_table   ;; leaves the block whose end the number in local 0 means
//	  end ...code... end ...code... end ...code...
//	end
//
// Every jump goes round that loop: "i32.const N; local.set 0; br loop". Where the
// block that N means has not ended yet, leaving it directly comes to the same place
// without an indirect branch.

// place is the local that the switch reads.
const place = 0

// dispatcher is a function's loop and switch. Labels are known by the index of the
// instruction that opens them.
type dispatcher struct {
	loop int
	// targets is the switch's table, with its default last.
	targets []int
	// rest is the index of the first instruction after the switch, and open the labels there.
	rest int
	open []int
}

// threadJumps makes a function's forward jumps direct. It leaves alone a function
// of any other shape.
func threadJumps(code []instruction) []instruction {
	d := findDispatcher(code)
	if d == nil {
		return code
	}
	out, open := slices.Clone(code[:d.rest]), d.open
	for i := d.rest; i < len(code); i++ {
		if target, ok := d.jump(code[i:], open); ok {
			if depth := depthOf(open, target); depth >= 0 {
				out = append(out, encode(opBr, depth))
			} else {
				out = append(out, code[i:i+3]...)
			}
			i += 2
			continue
		}
		if d.needsPlace(code, i, open) {
			return code
		}
		out, open = append(out, code[i]), step(open, code, i)
	}
	return out
}

// findDispatcher returns nil unless the first loop holds blocks and then the switch.
func findDispatcher(code []instruction) *dispatcher {
	d := &dispatcher{loop: slices.IndexFunc(code, func(i instruction) bool { return i.op() == opLoop })}
	at := d.loop + 1
	for at < len(code) && code[at].op() == opBlock {
		at++
	}
	if d.loop < 0 || at+1 >= len(code) || !code[at].is(opLocalGet, place) || code[at+1].op() != opBrTable {
		return nil
	}
	d.rest = at + 2
	for i := range at {
		d.open = step(d.open, code, i)
	}
	for _, depth := range branches(code[at+1]) {
		if depth >= at-d.loop-1 {
			return nil // it leads out of its own blocks
		}
		d.targets = append(d.targets, labelAt(d.open, depth))
	}
	return d
}

// jump returns the label that the switch would leave, if code starts with a jump.
func (d *dispatcher) jump(code []instruction, open []int) (target int, ok bool) {
	if len(code) < 3 || !code[1].is(opLocalSet, place) || code[2].op() != opBr || labelAt(open, code[2].immediate()) != d.loop {
		return 0, false
	}
	n := code[0].constant()
	if n < 0 {
		return 0, false
	}
	return d.targets[min(n, len(d.targets)-1)], true
}

// needsPlace reports whether an instruction that is no part of a jump could see that
// a direct jump has not set the local. Go reads it only in the switch, and as scratch
// just after setting it.
func (d *dispatcher) needsPlace(code []instruction, i int, open []int) bool {
	if code[i].is(opLocalGet, place) {
		return !code[i-2].is(opLocalSet, place) || code[i-1].op() != opI32Const
	}
	return slices.ContainsFunc(branches(code[i]), func(depth int) bool { return labelAt(open, depth) == d.loop })
}

// branches lists the depths to which an instruction may branch.
func branches(i instruction) []int {
	switch i.op() {
	case opBr, opBrIf:
		return []int{i.immediate()}
	case opBrTable:
		in := &reader{rest: i[1:]}
		depths := make([]int, in.number()+1)
		for k := range depths {
			depths[k] = in.number()
		}
		return depths
	}
	return nil
}

// step returns the labels that are open after an instruction, outermost first.
func step(open []int, code []instruction, i int) []int {
	switch op := code[i].op(); {
	case op == opBlock, op == opLoop, op == opIf:
		return append(open, i)
	case op == opEnd && len(open) > 0:
		return open[:len(open)-1]
	}
	return open
}

// labelAt returns -1 for the function's own label.
func labelAt(open []int, depth int) int {
	if depth >= len(open) {
		return -1
	}
	return open[len(open)-1-depth]
}

// depthOf returns -1 for a label that has ended.
func depthOf(open []int, label int) int {
	if i, found := slices.BinarySearch(open, label); found {
		return len(open) - 1 - i
	}
	return -1
}
