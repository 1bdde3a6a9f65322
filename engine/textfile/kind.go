package textfile

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
)

// Kind is what a file holds.
type Kind uint8

// The kinds of file.
const (
	Moves   Kind = iota // any other text: a forum page, a log, a table
	Script              // a game as a script
	Save                // a saved game
	Locked              // a saved game under a passphrase
	Ruleset             // rules, as JSON
	Theme               // how the posts look
	notText
	empty
)

// kindOf knows a file by its looks, so that a broken one still gets the error of its own kind.
func kindOf(text string) Kind {
	start := strings.TrimLeft(text, "\ufeff \t\r\n")
	switch {
	case start == "":
		return empty
	case strings.HasPrefix(start, `{"format":"metro-game"`):
		return Save
	case strings.HasPrefix(start, "metro2019 locked "):
		return Locked
	case strings.HasPrefix(start, "metro2019 theme "):
		return Theme
	case isBinary(text):
		return notText
	case isRuleset(start):
		return Ruleset
	}
	for line := range scriptLines(text) {
		if slices.Contains([]string{"seed", "player", "players", "turn"}, firstWord(line)) {
			return Script
		}
	}
	return Moves
}

// isRuleset looks for the key that a ruleset is written with first, or two that no export of a chat has.
func isRuleset(text string) bool {
	keys, isObject := strings.CutPrefix(text, "{")
	return isObject && (strings.HasPrefix(strings.TrimSpace(keys), `"format"`) || hasRulesetKeys(keys))
}

func hasRulesetKeys(text string) bool {
	return strings.Contains(text, `"teams":`) && strings.Contains(text, `"steps":`)
}

// mayBeBrokenRuleset reports whether a text starts as JSON or has a ruleset's keys, and yet is no JSON.
func mayBeBrokenRuleset(text string) bool {
	looksSo := strings.HasPrefix(strings.TrimSpace(text), "{") || hasRulesetKeys(text)
	return looksSo && !json.Valid([]byte(text))
}

func isBinary(text string) bool {
	for _, magic := range []string{"%PDF-", "PK\x03\x04", "{\\rtf"} {
		if strings.HasPrefix(text, magic) {
			return true
		}
	}
	text = strings.TrimRight(withoutColours(text), "\x00\x1a")
	controls := 0
	for i := range len(text) {
		if b := text[i]; b < ' ' && (b < '\t' || b > '\r') {
			controls++
		}
	}
	return controls*50 > len(text)
}

// scriptLines cuts a text where a script's reader does.
func scriptLines(text string) iter.Seq[string] {
	if strings.Contains(text, "\n") {
		return strings.Lines(text)
	}
	return strings.SplitAfterSeq(text, "\r")
}

func firstWord(line string) string {
	for word := range strings.FieldsSeq(line) {
		return strings.Trim(word, `"`)
	}
	return ""
}
