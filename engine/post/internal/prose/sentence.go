package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/lang"
)

// Capital starts a sentence. A nick keeps its case, since its mark comes first.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Join puts sep between the parts that are not empty.
func Join(sep string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), sep)
}

func Paragraph(sentences ...string) string { return Join(" ", sentences...) }

func Commas(items []string) string { return Join(", ", items...) }

// Stop ends a sentence, unless there is none.
func Stop(s string) string {
	if s == "" {
		return ""
	}
	return s + "."
}

// Tally lists names, and counts those that stand twice running.
func Tally(names []string) string {
	var items []string
	for len(names) > 0 {
		n := 1
		for n < len(names) && names[n] == names[0] {
			n++
		}
		item := names[0]
		if n > 1 {
			item += " ×" + strconv.Itoa(n)
		}
		items, names = append(items, item), names[n:]
	}
	return strings.Join(items, ", ")
}

// Each words every item of a list.
func Each[T, W any](items []T, word func(T) W) []W {
	words := slices.Grow([]W(nil), len(items))
	for _, item := range items {
		words = append(words, word(item))
	}
	return words
}

// Either picks one of two sentences.
func Either(first bool, a, b lang.Text) lang.Text {
	if first {
		return a
	}
	return b
}

// Without returns the lines that are not among others, counting repeats.
func Without(lines, others []string) []string {
	rest := slices.Clone(lines)
	for _, other := range others {
		if i := slices.Index(rest, other); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
