package phrase

import "slices"

// A pattern appends to found every way in which a draft can go on by it.
type pattern func(d draft, found []draft) []draft

// No real order can be read in more ways. The limit keeps reading linear.
const maxDrafts = 64

// seq matches patterns one after another.
func seq(patterns ...pattern) pattern {
	return func(d draft, found []draft) []draft {
		start := len(found)
		found = patterns[0](d, found)
		for _, p := range patterns[1:] {
			end := len(found)
			if end == start {
				break
			}
			found = p.extend(found, start)
			found = found[:start+copy(found[start:], found[end:])]
		}
		return found
	}
}

// extend appends the ways in which the drafts from start on go on by the pattern.
func (p pattern) extend(found []draft, start int) []draft {
	for _, d := range found[start:min(len(found), start+maxDrafts)] {
		found = p(d, found)
	}
	return found
}

func oneOf(patterns ...pattern) pattern {
	return func(d draft, found []draft) []draft {
		for _, p := range patterns {
			found = p(d, found)
		}
		return found
	}
}

// opt matches a sequence, or nothing.
func opt(patterns ...pattern) pattern {
	p := seq(patterns...)
	return func(d draft, found []draft) []draft { return append(p(d, found), d) }
}

// many matches a pattern any number of times.
func many(p pattern) pattern {
	return func(d draft, found []draft) []draft {
		start := len(found)
		for found = append(found, d); start < len(found); {
			start, found = len(found), p.extend(found, start)
		}
		return found
	}
}

// only matches a sequence if the draft passes the test.
func only(test func(draft) bool, patterns ...pattern) pattern {
	p := seq(patterns...)
	return func(d draft, found []draft) []draft {
		if !test(d) {
			return found
		}
		return p(d, found)
	}
}

// when matches nothing, if the draft passes the test.
func when(test func(draft) bool) pattern {
	return only(test, set(func(d draft) draft { return d }))
}

// set matches nothing, and changes the draft.
func set(change func(draft) draft) pattern {
	return func(d draft, found []draft) []draft { return append(found, change(d)) }
}

// word matches one term that take accepts, after any harmless ones.
func word(take func(d draft, t *term) (draft, bool)) pattern {
	return func(d draft, found []draft) []draft {
		for i := d.next; i < d.limit(); i++ {
			d.next = i + 1
			if taken, ok := take(d, &d.terms[i]); ok {
				found = append(found, taken)
			}
			if !d.isHarmless(i) {
				break
			}
		}
		return found
	}
}

// is matches a term of one of the classes.
func is(c class) pattern {
	return word(func(d draft, t *term) (draft, bool) { return d, t.is(c) })
}

// spelt matches one of the words.
func spelt(texts ...string) pattern {
	return word(func(d draft, t *term) (draft, bool) { return d, slices.Contains(texts, t.text) && !t.is(filler) })
}
