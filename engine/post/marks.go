package post

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/post/markup"
)

// Sentences are put together as strings. So that a nick is still known for one
// after it has been filled in, control characters mark where each span starts
// and ends. They are taken out of users' text first, and never leave the package:
// spans turns a marked string into nodes, and bare into plain text.
const (
	markUser = iota + 1
	markCode
	markBold
	markItalic
	markAccent
	markEnd
)

var markKinds = [markEnd]markup.Kind{
	markUser: markup.User, markCode: markup.Code, markBold: markup.Bold,
	markItalic: markup.Italic, markAccent: markup.Accent,
}

func isMark(r rune) bool { return r >= markUser && r <= markEnd }

func marked(mark rune, s string) string { return string(mark) + s + string(rune(markEnd)) }

func user(s string) string   { return marked(markUser, bare(s)) }
func code(s string) string   { return marked(markCode, bare(s)) }
func bold(s string) string   { return marked(markBold, s) }
func italic(s string) string { return marked(markItalic, s) }
func accent(s string) string { return marked(markAccent, s) }

// userWithLinks marks all but the web addresses in s, which so stay links.
func userWithLinks(s string) string {
	words := strings.SplitAfter(bare(s), " ")
	for i, word := range words {
		if !strings.Contains(word, "://") {
			words[i] = user(word)
		}
	}
	seam := string([]rune{markEnd, markUser})
	return strings.ReplaceAll(strings.Join(words, ""), seam, "")
}

func bare(s string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, s)
}

func spans(s string) []markup.Node {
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
		if mark == markUser || mark == markCode {
			node = markup.Node{Kind: node.Kind, Text: node.Bare()}
		}
		nodes = append(nodes, node)
	}
	return nodes, ""
}

// capital starts a sentence. A nick keeps its case, since its mark comes first.
func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// join puts sep between the parts that are not empty.
func join(sep string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), sep)
}

func prose(sentences ...string) string { return join(" ", sentences...) }
func commas(items []string) string     { return join(", ", items...) }

// stop ends a sentence, unless there is none.
func stop(s string) string {
	if s == "" {
		return ""
	}
	return s + "."
}

// page builds a message. What is empty is left out.
type page markup.Doc

func (p *page) block(kind markup.Kind, text string) {
	if bare(text) != "" {
		*p = append(*p, markup.Node{Kind: kind, Kids: spans(text)})
	}
}

// line adds sentences as one line.
func (p *page) line(sentences ...string) { p.block(markup.Line, prose(sentences...)) }

func (p *page) lines(lines []string) {
	for _, line := range lines {
		p.line(line)
	}
}

func (p *page) spoiler(title string, lines ...string) {
	var body page
	body.lines(lines)
	if len(body) > 0 {
		*p = append(*p, markup.Node{Kind: markup.Spoiler, Text: bare(title), Kids: body})
	}
}

func (p *page) doc() markup.Doc { return markup.Doc(*p) }

// document is a message of plain lines.
func document(lines ...string) markup.Doc {
	var p page
	p.lines(lines)
	return p.doc()
}
