package inbox

import (
	"slices"
	"strings"

	"metro2019/engine/intake"
)

// mostStruck bounds the passes over a paste.
const mostStruck = 200

// markStruck puts [S] tags around the words that a page shows struck out. The plain
// form of a paste loses the line, and a withdrawn order would look like any other.
func markStruck(plain []byte, html string) []byte {
	if html == "" || len(plain) > intake.MaxBytes {
		return plain
	}
	var pairs []string
	for _, words := range struckWords(html) {
		pairs = append(pairs, words, "[S]"+words+"[/S]")
	}
	if pairs == nil {
		return plain
	}
	return []byte(strings.NewReplacer(pairs...).Replace(string(plain)))
}

// struckWords returns each stretch of text inside a striking element, the longest first.
func struckWords(html string) []string {
	entities := strings.NewReplacer("&nbsp;", "\u00a0", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#39;", "'", "&amp;", "&")
	var found []string
	striking, depth := "", 0
	for piece := range strings.SplitSeq(html, "<") {
		tag, text, _ := strings.Cut(piece, ">")
		name, attributes, _ := strings.Cut(tag, " ")
		switch name = strings.ToLower(name); {
		case depth == 0 && (name == "s" || name == "del" || name == "strike" || strings.Contains(attributes, "line-through")):
			striking, depth = name, 1
		case depth > 0 && name == striking:
			depth++
		case depth > 0 && name == "/"+striking:
			depth--
		}
		if depth == 0 || len(found) == mostStruck {
			continue
		}
		if words := strings.TrimSpace(entities.Replace(text)); len(words) > 2 && !slices.Contains(found, words) {
			found = append(found, words)
		}
	}
	slices.SortStableFunc(found, func(a, b string) int { return len(b) - len(a) })
	return found
}
