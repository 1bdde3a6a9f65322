package ruleedit

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Draft is a ruleset being edited. An edit that would break it is refused with
// a rules.Faults or a RefusalError, so the draft can always be played.
type Draft struct {
	// versions ends with the present one. Those before it are for Undo.
	versions []version
	edits    int
}

type version struct{ base, rules *rules.Ruleset }

// RefusalError is an edit that was not made, with the reason in words.
type RefusalError struct{ lang.Text }

func (r RefusalError) Error() string { return r.EN }

// maxUndo bounds the memory that a long sitting takes.
const maxUndo = 50

// New starts a draft from base.
func New(base *rules.Ruleset) *Draft { return &Draft{versions: []version{{base, base}}} }

// Base returns the ruleset that the draft is compared with.
func (d *Draft) Base() *rules.Ruleset { return d.versions[len(d.versions)-1].base }

// Rules returns the ruleset as edited so far.
func (d *Draft) Rules() *rules.Ruleset { return d.versions[len(d.versions)-1].rules }

// Changed reports whether the draft differs from its base.
func (d *Draft) Changed() bool { return d.Rules() != d.Base() }

// CanUndo reports whether there is an edit to take back.
func (d *Draft) CanUndo() bool { return len(d.versions) > 1 }

// Edits counts the edits made and not taken back, those too old for Undo included.
func (d *Draft) Edits() int { return d.edits }

// Undo takes back the last edit.
func (d *Draft) Undo() {
	if d.CanUndo() {
		d.versions = d.versions[:len(d.versions)-1]
		d.edits--
	}
}

// Replace makes r the draft, to be compared with base, as one edit.
func (d *Draft) Replace(base, r *rules.Ruleset) {
	if base == d.Base() && reflect.DeepEqual(r, d.Rules()) {
		return
	}
	if reflect.DeepEqual(r, base) {
		r = base
	}
	d.versions = append(d.versions[max(0, len(d.versions)-maxUndo):], version{base, r})
	d.edits++
}

func (d *Draft) edit(change func(r *rules.Ruleset)) error {
	r, err := d.Rules().Edit(func(r *rules.Ruleset) {
		change(r)
		d.tidySteps(r)
	})
	if err == nil {
		d.Replace(d.Base(), r)
	}
	return err
}

// Set gives a field a new value. For a Many field, value is the option to tick,
// or to untick if it is ticked.
func (d *Draft) Set(p Place, key, value string) error {
	fields := Fields(d.Rules(), p)
	i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })
	if i < 0 {
		return RefusalError{goneText}
	}
	field := &fields[i]
	values := []string{strings.TrimSpace(value)}
	offered := func(o Option) bool { return o.ID == value }
	if field.options != nil && !slices.ContainsFunc(field.options(lang.EN), offered) {
		return RefusalError{goneText}
	}
	if field.Kind == Many {
		values = toggled(field.Values, value, !field.Has(value))
	} else if n, err := strconv.Atoi("0" + values[0]); field.Kind == Number && (err != nil || n > maxNumber) {
		return RefusalError{numberText}
	}
	return d.edit(func(r *rules.Ruleset) {
		Fields(r, p)[i].set(values)
		sweep(r, p.named(d.Rules()), Place.isCompanion)
		d.rename(r, p)
		if role := r.Role(p.ID); key == "dealt" {
			d.redeck(r, role)
		}
		if field.Section != SectionWords {
			d.restoreSteps(r)
			d.reword(r, p, field)
		}
	})
}

const maxNumber = 1000

// restoreSteps puts an order that has come back to its step in its old place there.
func (d *Draft) restoreSteps(r *rules.Ruleset) {
	for i := range min(len(r.Steps), len(d.Base().Steps)) {
		old := d.Base().Steps[i].Do
		if slices.Equal(slices.Sorted(slices.Values(old)), slices.Sorted(slices.Values(r.Steps[i].Do))) {
			r.Steps[i].Do = slices.Clone(old)
		}
	}
}

// rename passes a card's new name to its namesakes, such as an ability's defence.
func (d *Draft) rename(r *rules.Ruleset, p Place) {
	card, old := p.Card(r), p.Card(d.Rules())
	if card == nil || card.Name == old.Name {
		return
	}
	for _, table := range tables {
		for _, namesake := range []Place{{table, p.ID}, companion(p.ID, table)} {
			if twin := namesake.Card(r); twin != nil && twin.Name == old.Name {
				twin.Name = card.Name
			}
		}
	}
	if o := orderOf(r, p.ID); o != nil && o.Name == card.Name {
		o.Title = lang.Text{} // or posts would go on using the old name
	}
}
