package ruleedit

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Kind is the control that a field needs.
type Kind int

// The kinds of field.
const (
	Line   Kind = iota // a line of text
	Prose              // several lines
	Number             // a whole number; 0 is shown as empty
	Flag               // "true" or "false"
	Button             // adds or removes a sentence
	One                // one of the Options
	Many               // any of the Options
)

// The sections of a form, in order.
const (
	SectionWords   = "wording"
	SectionRule    = "rule" // laid out by Sentences
	SectionSectors = "sectorNames"
	SectionMain    = "main"
	SectionLimits  = "limits"
	SectionFlags   = "flags"
)

// Field is one editable thing on a card.
type Field struct {
	Key     string
	Kind    Kind
	Section string
	// Values holds one value, unless the field is Many.
	Values []string

	// scope is the effect or kind that may give the field a more exact label.
	scope string
	// from names the list of options; a leading ? allows none of them.
	from string
	set  func(values []string)
	// label and options, if set, stand in for those that Key and from give.
	label   lang.Text
	options func(lang.Lang) []Option
	line    *line
}

// Option is one thing that a field can be set to.
type Option struct{ ID, Name, Group string }

// Label returns the field's name for people.
func (f *Field) Label(l lang.Lang) string {
	switch {
	case f.label != lang.Text{}:
		return f.label.In(l)
	case f.line != nil:
		return Term("blank/" + f.Key[strings.LastIndex(f.Key, "-")+1:]).In(l)
	}
	if exact := Term(f.scope + "." + f.Key); exact != (lang.Text{}) {
		return exact.In(l)
	}
	return Term(f.Key).In(l)
}

// Has reports whether id is among the field's values.
func (f *Field) Has(id string) bool { return slices.Contains(f.Values, id) }

// Options lists what a One or Many field can hold.
func (f *Field) Options(r *rules.Ruleset, l lang.Lang) []Option {
	if f.options != nil {
		return f.options(l)
	}
	from, optional := strings.CutPrefix(f.from, "?")
	var list []Option
	if optional {
		list = []Option{{Name: Term("none").In(l)}}
	}
	return append(list, Options(r, from, l)...)
}

// Shown returns the field's value in words.
func (f *Field) Shown(r *rules.Ruleset, l lang.Lang) string {
	var names []string
	switch {
	case f.Kind >= One:
		for _, o := range f.Options(r, l) {
			if f.Has(o.ID) {
				names = append(names, o.Name)
			}
		}
	case f.Kind == Flag && f.Has("true"):
		return Term("yes").In(l)
	case f.Kind != Flag && !f.Has(""):
		names = f.Values
	}
	if len(names) == 0 {
		return Term("none").In(l)
	}
	return strings.Join(names, ", ")
}

// Term returns the plain name of a field, table, effect or choice.
func Term(key string) lang.Text {
	for _, list := range [][]term{formTerms, ruleTerms, verbTerms, testTerms, effectTerms, passiveTerms} {
		for i := range list {
			if list[i].key == key {
				return list[i].text
			}
		}
	}
	return lang.Text{}
}

type term struct {
	key  string
	text lang.Text
}

// form gathers the fields of one card, each bound to the value that it edits.
type form struct {
	r              *rules.Ruleset
	section, scope string
	line           *line
	fields         []Field
}

func (f *form) add(key string, kind Kind, from string, values []string, set func([]string)) {
	f.fields = append(f.fields, Field{Key: key, Kind: kind, Section: f.section, Values: values, scope: f.scope, from: from, set: set, line: f.line})
}

func (f *form) last() *Field { return &f.fields[len(f.fields)-1] }

// params adds a row's fields by the names that the file gives them. A field's type chooses its
// control, and paramLists its options. optional is "?" if a choice may be left out.
func (f *form) params(row any, optional string, keys ...string) {
	for _, key := range keys {
		from := cmp.Or(paramLists[f.scope+"."+key], paramLists[key])
		switch p := fieldNamed(row, key).Addr().Interface().(type) {
		case *int:
			f.number(key, p)
		case *bool:
			f.flag(key, p)
		case *[]string:
			f.many(key, from, p)
		case *rules.Group:
			f.group(key, p)
		case *string:
			if f.one(key, optional+from, p); key == "defence" {
				f.stops(*p)
			} else if key == "source" && *p != "" {
				f.stoppedBy(*p)
			}
		}
	}
}

var paramLists = map[string]string{
	"source": Sources, "dies": Sources, "counter": Sources, "sources": Sources, "defence": "defences:guard",
	"armour.defence": "defences:armour", "role": Roles, "from": "roles:common", "chat": Chats, "against": "orders:acting",
	"orders": "orders:acting", "oneOf": "orders:ability", "phase": Phases,
}

// fieldNamed returns the field of a struct that the file spells so.
func fieldNamed(row any, key string) reflect.Value {
	v := reflect.ValueOf(row).Elem()
	for i := range v.NumField() {
		if name, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ","); name == key {
			return v.Field(i)
		}
	}
	panic("ruleedit: no field " + key)
}

func (f *form) single(key string, kind Kind, from, value string, set func(string)) {
	f.add(key, kind, from, []string{value}, func(v []string) { set(v[0]) })
}

func (f *form) text(key string, kind Kind, p *string) {
	f.single(key, kind, "", *p, func(v string) { *p = v })
}

func (f *form) one(key, from string, p *string) {
	f.single(key, One, from, *p, func(v string) { *p = v })
}

func (f *form) many(key, from string, p *[]string) {
	f.add(key, Many, from, *p, func(v []string) { *p = v })
}

func (f *form) flag(key string, p *bool) {
	f.single(key, Flag, "", strconv.FormatBool(*p), func(v string) { *p = v == "true" })
}

func (f *form) number(key string, p *int) {
	value := ""
	if *p != 0 {
		value = strconv.Itoa(*p)
	}
	// Draft.Set has checked the number, and an empty one is 0.
	f.single(key, Number, "", value, func(v string) { *p, _ = strconv.Atoi(v) })
}

// group offers teams, roles and statuses in one list, as "table/id".
func (f *form) group(key string, g *rules.Group) {
	parts := []struct {
		table string
		ids   *[]string
	}{{Teams, &g.Teams}, {Roles, &g.Roles}, {Statuses, &g.Statuses}}
	var values []string
	for _, part := range parts {
		for _, id := range *part.ids {
			values = append(values, part.table+"/"+id)
		}
	}
	f.add(key, Many, "group", values, func(values []string) {
		*g = rules.Group{}
		for _, value := range values {
			for _, part := range parts {
				if id, ok := strings.CutPrefix(value, part.table+"/"); ok {
					*part.ids = append(*part.ids, id)
				}
			}
		}
	})
}

// toggled returns a copy of list with id in it or out of it.
func toggled(list []string, id string, on bool) []string {
	if on == slices.Contains(list, id) {
		return list
	}
	if on {
		return append(slices.Clone(list), id)
	}
	// An empty list is nil, as it is when read from a file.
	return append([]string(nil), slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == id })...)
}
