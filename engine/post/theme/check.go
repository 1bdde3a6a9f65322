package theme

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Fault is something wrong in a theme.
type Fault struct {
	// Line is that of the file, or 0.
	Line int
	// Warning says that the theme can be used in spite of it.
	Warning bool

	say func(lang.Lang) string
	// textLine counts within the part, and is 0 if the fault is of the whole.
	textLine int
}

func fault(what *lang.Text, word string) Fault {
	return Fault{say: func(l lang.Lang) string { return what.Fill(l, "word", word) }}
}

// In words the fault.
func (f Fault) In(l lang.Lang) string {
	if f.Line > 0 {
		return textAtLine.Fill(l, "n", strconv.Itoa(f.Line), "what", f.say(l))
	}
	return f.say(l)
}

// Faults is a list of them, as an error.
type Faults []Fault //nolint:errname // it is named like rules.Faults

func (fs Faults) Error() string { return fs.In(lang.EN) }

// In gives each fault a line.
func (fs Faults) In(l lang.Lang) string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.In(l)
	}
	return strings.Join(lines, "\n")
}

// Errors leaves out the warnings.
func (fs Faults) Errors() Faults {
	return slices.DeleteFunc(slices.Clone(fs), func(f Fault) bool { return f.Warning })
}

// Check returns what would be wrong with this text as a part.
func Check(key Key, text string) Faults {
	words := strings.Fields(string(key) + " ?")
	kind, names := words[0], words[1:len(words)-1]
	inLanguage := len(names) > 0 && slices.Contains([]lang.Lang{lang.RU, lang.EN}, lang.Lang(names[len(names)-1]))
	unless := func(good bool, what *lang.Text) Faults {
		if good {
			return nil
		}
		return Faults{fault(what, text)}
	}
	switch text = strings.TrimSpace(text); {
	case key == keyBase:
		return unless(Named(text) != nil, &textBadBase)
	case key == Colours, key == Mentions:
		return unless(text == "yes" || text == "no", &textBadSwitch)
	case kind == "colour" && len(names) == 1:
		return unless(colourNumber(text) != "" || text == "", &textBadColour)
	case kind == "picture" && len(names) == 1:
		_, good := markup.Node{Kind: markup.Picture, Option: text}.SafeOption()
		return unless(good || text == "", &textBadPicture)
	case kind == "story" && len(names) == 1 && inLanguage, kind == "farewell" && len(names) <= 2 && inLanguage:
		return checkLines(text)
	case kind == "template" && len(names) == 2 && inLanguage && TemplateOf(Text(names[0])).Slots != nil:
		return checkTemplate(TemplateOf(Text(names[0])), text)
	}
	return Faults{fault(&textUnknownPart, string(key))}
}

// checkLines reads each line of flavour alone, as it will be used. None has slots.
func checkLines(text string) Faults {
	var faults Faults
	for i, line := range strings.Split(text, "\n") {
		_, found := read(line, nil, i)
		faults = append(faults, found...)
	}
	return faults
}

func checkTemplate(template Template, text string) Faults {
	if text == "" {
		return Faults{fault(&textEmptyTemplate, "")}
	}
	used, faults := read(text, template.Slots, 0)
	for _, anyOf := range template.needs {
		if !slices.ContainsFunc(anyOf, func(s Slot) bool { return slices.Contains(used, s) }) {
			faults = append(faults, Fault{Warning: true, say: func(l lang.Lang) string { return missing(anyOf, l) }})
		}
	}
	return faults
}

func missing(anyOf []Slot, l lang.Lang) string {
	names := make([]string, len(anyOf))
	for i, slot := range anyOf {
		names[i] = slot.Written(l)
	}
	return textMissingSlot.Fill(l, "slots", strings.Join(names, textOr.In(l)))
}

// read returns the slots and the faults of some BBCode that has so many lines above it.
func read(text string, allowed []Slot, above int) (used []Slot, faults Faults) {
	doc, tagFaults := markup.Parse(text)
	finder := slotFinder{allowed: allowed}
	finder.nodes(doc)
	for _, name := range slices.Compact(finder.unknown) {
		what := &textUnknownSlot
		if _, known := slotNamed(name); known {
			what = &textForeignSlot
		}
		before, _, _ := strings.Cut(text, "{"+name+"}")
		f := fault(what, "{"+name+"}")
		f.textLine = above + 1 + strings.Count(before, "\n")
		faults = append(faults, f)
	}
	for _, f := range tagFaults {
		f.Line += above
		faults = append(faults, Fault{Warning: true, say: f.In})
	}
	return finder.found, faults
}

// Warnings lists what is amiss in the parts that the GM has changed, each under its part's name.
func (t *Theme) Warnings() Faults {
	var warnings Faults
	edits := t.Edits()
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		for _, f := range Check(key, edits[key]) {
			warnings = append(warnings, Fault{Warning: true, say: func(l lang.Lang) string { return string(key) + ": " + f.In(l) }})
		}
	}
	return warnings
}

// Stray is a part for a team or a role that some rules lack. It stays in the theme, for other games.
type Stray struct {
	Key Key
	Fault
}

// Strays lists the parts that these rules have no use for, but for those that are as a built-in theme has them.
func (t *Theme) Strays(r *rules.Ruleset) (strays []Stray) {
	edits := t.Edits()
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		if lacks, id := lacking(r, key); lacks != nil && edits[key] != "" && edits[key] != Metro().Part(key) {
			say := func(l lang.Lang) string { return lacks.Fill(l, "id", id, "part", string(key)) }
			strays = append(strays, Stray{key, Fault{Warning: true, say: say}})
		}
	}
	return strays
}

// lacking returns the team or role of a part, with the words for its absence if the rules lack it.
func lacking(r *rules.Ruleset, key Key) (words *lang.Text, id string) {
	kind, names, _ := strings.Cut(string(key), " ")
	id, language, _ := strings.Cut(names, " ")
	ofRole := kind == "picture" || kind == "farewell" && language != ""
	switch {
	case kind == "colour" && r.Team(id) == nil:
		return &textNoSuchTeam, id
	case ofRole && r.Role(id) == nil:
		return &textNoSuchRole, id
	}
	return nil, id
}
