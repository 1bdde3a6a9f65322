// Package lang holds what every sentence needs: the two languages, a text in
// both, placeholders, numbers and plurals.
//
// A package keeps its own sentences as Text variables in its *_text.go files,
// so a missing sentence is a compile error and costs nothing at start-up.
package lang

import (
	"math"
	"strconv"
	"strings"
)

// Lang is a language, named by its ISO 639-1 code.
type Lang string

// The languages of the app and its posts.
const (
	RU Lang = "ru"
	EN Lang = "en"
)

// Text is one sentence or name in both languages.
type Text struct {
	RU string `json:"ru,omitempty"`
	EN string `json:"en,omitempty"`
}

// In returns the text in l. A GM may write his own cards in one language only,
// so it falls back to the other.
func (t Text) In(l Lang) string {
	if t.RU == "" || l == EN && t.EN != "" {
		return t.EN
	}
	return t.RU
}

// Fill returns the text in l with each {name} replaced. pairs alternates names
// and values. A value is never searched for placeholders, so it may be a nick.
func (t Text) Fill(l Lang, pairs ...string) string {
	var out strings.Builder
	rest := t.In(l)
	for {
		before, after, opened := strings.Cut(rest, "{")
		name, tail, closed := strings.Cut(after, "}")
		if !opened || !closed {
			out.WriteString(rest)
			return out.String()
		}
		out.WriteString(before)
		out.WriteString(valueOf(name, pairs))
		rest = tail
	}
}

func valueOf(name string, pairs []string) string {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == name {
			return pairs[i+1]
		}
	}
	return "{" + name + "}"
}

// Number writes n in its shortest form, with the language's decimal mark.
func (l Lang) Number(n float64) string {
	s := strconv.FormatFloat(n, 'f', -1, 64)
	if l == EN {
		return s
	}
	return strings.Replace(s, ".", ",", 1)
}

// Plural is a counted noun. Russian has three forms (1 голос, 2 голоса,
// 5 голосов) and English two.
type Plural struct {
	RU [3]string
	EN [2]string
}

// Count returns n followed by the form of the noun that agrees with it.
func (p Plural) Count(l Lang, n float64) string {
	return l.Number(n) + " " + p.form(l, math.Abs(n))
}

func (p Plural) form(l Lang, n float64) string {
	if l == EN {
		if n == 1 {
			return p.EN[0]
		}
		return p.EN[1]
	}
	ones, teen := int(n)%10, int(n)%100/10 == 1
	switch {
	case n != math.Trunc(n), !teen && ones >= 2 && ones <= 4:
		return p.RU[1]
	case !teen && ones == 1:
		return p.RU[0]
	}
	return p.RU[2]
}
