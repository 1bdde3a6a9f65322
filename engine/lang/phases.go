package lang

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Phases are the names that a game's turns take in rotation, from that of turn 1.
// With none, a turn has only its number.
type Phases []Text

// Name returns what a turn is called, such as "Night 2", or else its number.
func (p Phases) Name(l Lang, turn int) string {
	if len(p) == 0 || turn < 1 {
		return strconv.Itoa(turn)
	}
	return p[(turn-1)%len(p)].In(l) + " " + strconv.Itoa((turn-1)/len(p)+1)
}

// Fill is Text.Fill for a game with these phases. Wherever a number follows the word
// for a turn, as in "from turn {n}" or «с хода {n}», the two give way to the turn's name.
// So a sentence is written once, for games of both kinds.
func (p Phases) Fill(t Text, l Lang, pairs ...string) string {
	if len(p) == 0 {
		return t.Fill(l, pairs...)
	}
	var out strings.Builder
	for rest := t.In(l); ; {
		before, after, opened := strings.Cut(rest, "{")
		name, tail, closed := strings.Cut(after, "}")
		if !opened || !closed {
			return out.String() + rest
		}
		value := valueOf(name, pairs)
		if turn, err := strconv.Atoi(value); err == nil && turn > 0 {
			before, value = nameTurn(before, value, tail, p.Name(l, turn))
		}
		out.WriteString(before + value)
		rest = tail
	}
}

// nameTurn is given a number with the words on either side of it. If it is a turn's,
// it returns the words before it and the name in the form that they call for.
func nameTurn(before, number, after, name string) (string, string) {
	lead, noun := lastWord(before)
	start, governor := lastWord(lead)
	forms, declines := russianForms(name)
	standsAlone := governor == "" && !strings.HasPrefix(after, " ")
	switch governor = strings.ToLower(governor); strings.ToLower(noun) {
	case "turn":
		return lead, name
	case "ход":
		isObject := strings.HasSuffix(governor, "ть") || slices.Contains(accusativePrepositions, governor)
		if declines && (isObject || standsAlone && noun == "ход") {
			return lead, forms.accusative
		} else if standsAlone {
			return lead, name
		}
	case "хода":
		if declines && governor == "с" {
			return strings.TrimSuffix(lead, " ") + forms.afterS + " ", forms.genitive
		} else if declines {
			return lead, forms.genitive
		}
	case "ходу":
		if declines && strings.HasSuffix(lead, "На ") {
			return start + "В ", forms.accusative
		} else if declines && governor == "на" {
			return start + "в ", forms.accusative
		}
	case "ходе":
	default:
		return before, number
	}
	// A name of the GM's own cannot be declined, and no name can take over the noun's gender.
	return before, "«" + name + "»"
}

// lastWord cuts off the word that stands before a text's final space, if one does.
func lastWord(text string) (lead, word string) {
	spaceless, spaced := strings.CutSuffix(text, " ")
	if !spaced {
		return text, ""
	}
	lead = strings.TrimRightFunc(spaceless, unicode.IsLetter)
	return lead, spaceless[len(lead):]
}

var accusativePrepositions = []string{"в", "за", "на", "по"}

// declension has a phase's name in two cases, and what «с» gains before it.
type declension struct{ accusative, genitive, afterS string }

var usualPhases = []declension{{"день", "дня", "о"}, {"ночь", "ночи", ""}, {"утро", "утра", ""}, {"вечер", "вечера", ""}}

// russianForms declines a turn's name, if its phase is a usual one.
func russianForms(name string) (declension, bool) {
	at := strings.LastIndex(name, " ")
	for _, d := range usualPhases {
		if strings.EqualFold(d.accusative, name[:at]) {
			return declension{d.accusative + name[at:], d.genitive + name[at:], d.afterS}, true
		}
	}
	return declension{}, false
}
