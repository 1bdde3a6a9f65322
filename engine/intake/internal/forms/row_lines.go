package forms

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/phrase"
)

// text writes a row as a message, a line for each order. Free text comes last, so
// that a signature or an anonymous message in it cannot swallow another cell.
func (r row) text(env Env) string {
	r.takeTexts(env)
	r.takeTargets()
	r.takePerformers()
	var lines, free []string
	for _, c := range r {
		switch {
		case c.value == "":
		case c.column == textColumn:
			free = append(free, c.value)
		case c.column == orderColumn:
			lines = append(lines, c.value)
		case c.column == namedColumn:
			lines = append(lines, c.key.Label+": "+c.value)
		case c.column == targetColumn, c.column == addresseeColumn, c.column == performerColumn:
			lines = append(lines, unsureLine(c.heading, c.value))
		case c.column != otherColumn:
		case c.key.Label != "", env.Players(c.value) != 0, env.Move(c.value):
			lines = append(lines, unsureLine(c.heading, c.value))
		}
	}
	return strings.Join(append(lines, free...), "\n")
}

// takeTexts makes a finished line of each cell that is an anonymous message or a letter.
func (r row) takeTexts(env Env) {
	for i := range r {
		c := &r[i]
		key, holder := c.key, c
		if c.column == orderColumn {
			key, holder = r.textFor(c.value, env)
		}
		if !key.Text || c.column == addresseeColumn || holder.value == "" {
			continue
		}
		text, label := holder.value, key.Label
		holder.value = ""
		if key.Addressed {
			var to string
			to, text = r.addressee(text, c.column == orderColumn, env)
			label += " " + to
		}
		if c.value = verbatimLine(label, text); c.column == otherColumn || isOneOf(text, "|да|yes|") {
			c.value = unsureMark + c.value
		}
		c.column, c.key, c.finished = orderColumn, phrase.Key{}, true
	}
}

// textFor returns the order that a cell names and nothing more, and the cell that then holds its text.
func (r row) textFor(order string, env Env) (phrase.Key, *cell) {
	named := columnOf(order, env)
	for _, kind := range []column{textColumn, targetColumn} {
		i := slices.IndexFunc(r, func(c cell) bool { return c.column == kind && c.value != "" })
		if i >= 0 && named.column == namedColumn && (kind == textColumn || !named.key.Addressed) {
			return named.key, &r[i]
		}
	}
	return phrase.Key{}, nil
}

// addressee takes a letter's addressee out of his column, or else off the head of its text.
func (r row) addressee(text string, isTarget bool, env Env) (to, rest string) {
	for i, c := range r {
		if c.value != "" && (c.column == addresseeColumn || isTarget && c.column == targetColumn) {
			r[i].value = ""
			return c.value, text
		}
	}
	if to, rest, ok := strings.Cut(text, ":"); ok && len(strings.Fields(to)) <= 4 && env.Players(to) != 0 {
		return to, strings.TrimSpace(rest)
	}
	return "", text
}

// takeTargets adds each target to the order that it belongs to.
func (r row) takeTargets() {
	for i := range r {
		c := &r[i]
		isTarget := c.column == targetColumn || c.column == addresseeColumn && !c.key.Text || c.column == namedColumn && c.aims
		if !isTarget || c.value == "" {
			continue
		}
		if owner := r.ownerOf(i); owner != nil && owner.value != "" && !owner.finished {
			separator := ": "
			if owner.aimed {
				separator = ", "
			}
			owner.value, owner.aimed = owner.value+separator+c.value, true
			c.column, c.value = targetColumn, ""
		}
	}
}

// takePerformers adds "who does it" to the order before it.
func (r row) takePerformers() {
	for i := range r {
		if c := &r[i]; c.column == performerColumn && c.value != "" {
			if owner := r.ownerOf(i); owner != nil && owner.value != "" && !owner.finished {
				owner.value, c.value = owner.value+", исполняет "+c.value, ""
			}
		}
	}
}

// ownerOf finds the order whose target cell i is: the nearest before it, or else the first.
// A heading that names an order aims only that order.
func (r row) ownerOf(i int) *cell {
	key := r[i].key
	fits := func(c cell) bool {
		if r[i].column == namedColumn {
			return c.column == orderColumn && key.Slot || c.column == namedColumn && c.key.Label == key.Label && !c.aims
		}
		return c.column == orderColumn || c.column == namedColumn
	}
	for j := i - 1; j >= 0; j-- {
		if fits(r[j]) {
			return &r[j]
		}
	}
	for _, kind := range []column{orderColumn, textColumn} {
		if j := slices.IndexFunc(r, func(c cell) bool { return c.column == kind && c.value != "" }); j >= 0 && r[i].column != namedColumn {
			return &r[j]
		}
	}
	return nil
}
