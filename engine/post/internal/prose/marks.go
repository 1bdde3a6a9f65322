// Package prose puts sentences together into a message, and keeps what users wrote
// apart from our own words.
package prose

import (
	"strings"

	"metro2019/engine/post/markup"
)

// Sentences are put together as strings. So that a nick is still known for one
// after it has been filled in, control characters mark where each span starts
// and ends. They are taken out of users' text first, and never leave engine/post:
// Spans turns a marked string into nodes, and Bare into plain text.
const (
	markUser = iota + 1
	markCode
	markBold
	markItalic
	markAccent
	markEnd
	// These are apart, as those between are tabs and line ends.
	markBBCode = 14
	markColour = 15
)

var markKinds = [markColour + 1]markup.Kind{
	markUser: markup.User, markCode: markup.Code, markBold: markup.Bold,
	markItalic: markup.Italic, markAccent: markup.Accent,
}

func isMark(r rune) bool { return r >= markUser && r <= markEnd || r == markBBCode || r == markColour }

func marked(mark rune, s string) string { return string(mark) + s + string(rune(markEnd)) }

func User(s string) string   { return marked(markUser, Bare(s)) }
func Code(s string) string   { return marked(markCode, Bare(s)) }
func Bold(s string) string   { return marked(markBold, s) }
func Italic(s string) string { return marked(markItalic, s) }
func Accent(s string) string { return marked(markAccent, s) }

// Painted gives our words a colour, unless that is empty. It is only for Spans: Bare would show the colour's name.
func Painted(colour, words string) string {
	if colour == "" {
		return words
	}
	return marked(markColour, colour+" "+Bare(words))
}

// Note marks a note of the GM's, which is plain words unless it says otherwise.
func Note(note string) string {
	if source, isBBCode := markup.NoteSource(note); isBBCode {
		return marked(markBBCode, Bare(source))
	}
	return User(note)
}

// UserWithLinks marks all but the web addresses in s, which so stay links.
func UserWithLinks(s string) string {
	if s == "" {
		return ""
	}
	words := strings.SplitAfter(Bare(s), " ")
	for i, word := range words {
		if !strings.Contains(word, "://") {
			words[i] = User(word)
		}
	}
	seam := string([]rune{markEnd, markUser})
	return strings.ReplaceAll(strings.Join(words, ""), seam, "")
}

func Bare(s string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, s)
}

func Spans(s string) []markup.Node {
	var all []markup.Node
	for s != "" {
		var nodes []markup.Node
		nodes, s = spansToEnd(s)
		all = append(all, nodes...)
	}
	return all
}

// spansToEnd reads up to the end of the present span, and returns what follows it.
func spansToEnd(s string) (nodes []markup.Node, rest string) {
	for s != "" {
		at := strings.IndexFunc(s, isMark)
		if at < 0 {
			return append(nodes, markup.Node{Text: s}), ""
		}
		if at > 0 {
			nodes = append(nodes, markup.Node{Text: s[:at]})
		}
		mark := s[at]
		if mark == markEnd {
			return nodes, s[at+1:]
		}
		node := markup.Node{Kind: markKinds[mark]}
		node.Kids, s = spansToEnd(s[at+1:])
		switch mark {
		case markUser, markCode:
			nodes = append(nodes, markup.Node{Kind: node.Kind, Text: node.Bare()})
		case markColour:
			colour, words, _ := strings.Cut(node.Bare(), " ")
			nodes = append(nodes, markup.Node{Kind: markup.Colour, Option: colour, Kids: []markup.Node{{Text: words}}})
		case markBBCode:
			nodes = append(nodes, parsed(node.Bare())...)
		default:
			nodes = append(nodes, node)
		}
	}
	return nodes, ""
}

// parsed returns one line's spans, or else blocks.
func parsed(source string) []markup.Node {
	doc, _ := markup.Parse(source) // the page has pointed out its faults
	if len(doc) == 1 && doc[0].Kind == markup.Line {
		return doc[0].Kids
	}
	return doc
}
