package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Sentence is one line of a composed rule, as words with choices among them.
type Sentence struct {
	Pieces []Piece
	// Buttons follow the words. Nested says that it is a condition of the line above.
	Buttons []*Field
	Nested  bool
}

// Piece is some words, or else a field.
type Piece struct {
	Words string
	Field *Field
}

// line is what the fields of one sentence share. In its pattern, [words] stand for the
// choice that they name, {row} and {n} for those blanks, and any other {form} for a player.
type line struct {
	lead, pattern lang.Text
	nested        bool
}

// The blanks of a sentence, and its buttons. Each ends a field's key.
const (
	blankDo   = "do"
	blankWho  = "who"
	blankRow  = "row"
	blankN    = "n"
	ButtonAdd = "add"
	// ButtonDrop takes its sentence away.
	ButtonDrop = "drop"
)

// Sentences lays out the fields of SectionRule.
func Sentences(fields []Field, l lang.Lang) []Sentence {
	var all []Sentence
	for len(fields) > 0 {
		n := 1
		for n < len(fields) && fields[n].line == fields[0].line {
			n++
		}
		if fields[0].line != nil {
			all = append(all, sentenceOf(fields[:n], l))
		}
		fields = fields[n:]
	}
	return all
}

func sentenceOf(fields []Field, l lang.Lang) Sentence {
	shared := fields[0].line
	s := Sentence{Nested: shared.nested}
	for rest := shared.lead.In(l) + " " + shared.pattern.In(l); rest != ""; {
		words, blank := rest, ""
		if from := strings.IndexAny(rest, "[{"); from < 0 {
			rest = ""
		} else {
			to := strings.IndexAny(rest, "]}") + 1
			words, blank, rest = rest[:from], blankOf(rest[from:to]), rest[to:]
		}
		if words = strings.TrimSpace(words); words != "" {
			s.Pieces = append(s.Pieces, Piece{Words: words})
		}
		if i := slices.IndexFunc(fields, func(f Field) bool { return f.Is(blank) }); i >= 0 {
			s.Pieces = append(s.Pieces, Piece{Field: &fields[i]})
		}
	}
	for i := range fields {
		if fields[i].Kind == Button {
			s.Buttons = append(s.Buttons, &fields[i])
		}
	}
	return s
}

func blankOf(placeholder string) string {
	if placeholder[0] == '[' {
		return blankDo
	} else if name := strings.Trim(placeholder, "{}"); name == blankRow || name == blankN {
		return name
	}
	return blankWho
}

// Is reports whether the field is this blank or button of its sentence.
func (f *Field) Is(blank string) bool { return strings.HasSuffix(f.Key, "-"+blank) }

// chosenWords returns the [words] of a pattern, or all of one that has none.
func chosenWords(pattern string) string {
	_, words, found := strings.Cut(pattern, "[")
	if !found {
		return pattern
	}
	words, _, _ = strings.Cut(words, "]")
	return words
}

// spoken gives all of a card's sentences as plain words.
func spoken(r *rules.Ruleset, fields []Field, l lang.Lang) string {
	var lines []string
	for _, s := range Sentences(fields, l) {
		var words []string
		for _, piece := range s.Pieces {
			if piece.Field != nil {
				piece.Words = piece.Field.Shown(r, l)
			}
			words = append(words, piece.Words)
		}
		if words != nil {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "; ")
}

// begin starts a sentence, to which the following fields belong.
func (f *form) begin(lead, pattern lang.Text, nested bool) { f.line = &line{lead, pattern, nested} }

// choice adds a blank whose options no table lists.
func (f *form) choice(key, value string, options func(lang.Lang) []Option, set func(string)) {
	f.single(key, One, "", value, set)
	f.last().options = options
}

// button adds one. Its value is a count that changes when it is pressed.
func (f *form) button(key, label string, count int, press func()) {
	f.number(key, &count)
	b := f.last()
	b.Kind, b.label, b.set = Button, Term(label), func([]string) { press() }
}

// sentences puts the fields that build adds into SectionRule.
func (f *form) sentences(build func()) {
	section := f.section
	f.section = SectionRule
	build()
	f.section, f.line = section, nil
}
