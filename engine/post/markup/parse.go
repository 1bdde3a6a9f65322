package markup

import (
	"slices"
	"strings"
	"unicode"

	"metro2019/engine/lang"
)

// Parse reads the GM's own BBCode, in either forum's dialect. It always gives a message:
// a tag left open is closed at the end, and what is no known tag stays text. Each such
// thing is a fault. A colour may be a slot such as {colour}, for a theme to fill.
func Parse(source string) (Doc, []Fault) {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(source, "\ufffd"))
	p := parser{rest: source, line: 1, open: []opened{{}}}
	for p.rest != "" {
		p.step()
	}
	p.closeDownTo(1)
	slices.SortStableFunc(p.faults, func(a, b Fault) int { return a.Line - b.Line })
	return Blocks(p.open[0].node.Kids), p.faults
}

// Escape returns the BBCode that shows plain words as they are.
func Escape(words string) string {
	return Doc{{Kind: Line, Kids: []Node{{Text: words}}}}.Render(XenForo)
}

// deepest is how many tags may be open at once.
const deepest = 12

type parser struct {
	rest string
	line int
	// open starts with the message itself.
	open   []opened
	faults []Fault
}

// opened is a tag whose end has not come yet.
type opened struct {
	token
	node Node
	line int
}

func (p *parser) top() *Node { return &p.open[len(p.open)-1].node }

func (p *parser) add(n Node) { p.top().Kids = append(p.top().Kids, n) }

func (p *parser) take(length int) string {
	taken := p.rest[:length]
	p.rest, p.line = p.rest[length:], p.line+strings.Count(taken, "\n")
	return taken
}

func (p *parser) fault(what *lang.Text, t token, line int) {
	p.faults = append(p.faults, Fault{Line: line, tag: t.source, what: what})
}

func (p *parser) step() {
	if t, isTag := readTag(p.rest); isTag {
		p.take(len(t.source))
		p.tag(t)
	} else if p.rest[0] == '\n' {
		p.take(1)
		p.add(Node{Kind: lineBreak})
	} else {
		p.words(p.take(wordsLength(p.rest)))
	}
}

// wordsLength measures a text up to the next place where a tag or a line may start.
func wordsLength(text string) int {
	if at := strings.IndexAny(text[1:], "[\n"); at >= 0 {
		return 1 + at
	}
	return len(text)
}

// words keeps the GM's smilies alive. One that touches a slot is text, as it could join with a nick.
func (p *parser) words(text string) {
	start, at := 0, 0
	for word := range strings.SplitSeq(text, " ") {
		if len(cutSigns(word)) > 1 && !strings.ContainsAny(word, "[{}") {
			p.text(text[start:at])
			p.add(Node{Kind: Sign, Text: word})
			start = at + len(word)
		}
		at += len(word) + len(" ")
	}
	p.text(text[start:])
}

func (p *parser) text(text string) {
	if text != "" {
		p.add(Node{Text: text})
	}
}

func (p *parser) reject(why *lang.Text, t token) {
	p.fault(why, t, p.line)
	p.text(t.source)
}

func (p *parser) tag(t token) {
	at := slices.IndexFunc(tags, func(known tag) bool { return known.name == t.name })
	switch {
	case at < 0:
		p.reject(&textUnknownTag, t)
	case t.closes:
		p.end(t)
	default:
		p.begin(t, tags[at])
	}
}

func (p *parser) begin(t token, known tag) {
	if known.kind == Item && p.top().Kind == Item {
		p.close()
	}
	n := Node{Kind: known.kind, Option: t.option}
	switch {
	case known.inside != "" && p.top().Kind != known.inside:
		p.reject(&textMisplacedTag, t)
	case len(p.open) > deepest:
		p.reject(&textTooDeep, t)
	case n.Kind == Rule:
		p.add(Node{Kind: Rule})
	case n.Kind == User, n.Kind == Code, n.Kind == Picture, n.Kind == Link && t.option == "":
		p.verbatim(t, n.Kind)
	case n.Kind == Spoiler, n.Kind == Quote:
		p.open = append(p.open, opened{t, Node{Kind: n.Kind, Text: t.option}, p.line})
	default:
		p.open = append(p.open, opened{t, p.checked(t, n), p.line})
	}
}

// checked returns the node with a safe option, or else one of no kind, whose tags are left out.
func (p *parser) checked(t token, n Node) Node {
	if n.Kind == Colour && strings.HasPrefix(n.Option, "{") && strings.HasSuffix(n.Option, "}") {
		return n
	}
	option, good := n.SafeOption()
	if !good {
		p.fault(badOption(n.Kind), t, p.line)
		return Node{}
	}
	return Node{Kind: n.Kind, Option: option}
}

// verbatim reads a tag in which there are no others.
func (p *parser) verbatim(t token, kind Kind) {
	closing := "[/" + t.name + "]"
	length := indexFold(p.rest, closing)
	if length < 0 {
		p.reject(&textUnclosedTag, t)
		return
	}
	text := p.take(length)
	p.take(len(closing))
	if kind == User || kind == Code {
		if text != "" {
			p.add(Node{Kind: kind, Text: text})
		}
		return
	}
	switch n := p.checked(t, Node{Kind: kind, Option: strings.TrimSpace(text)}); n.Kind {
	case Picture:
		p.add(n)
	case Link:
		p.text(n.Option)
	default:
		p.text(text)
	}
}

func indexFold(text, ascii string) int {
	for at := 0; at+len(ascii) <= len(text); at++ {
		if text[at] == ascii[0] && strings.EqualFold(text[at:at+len(ascii)], ascii) {
			return at
		}
	}
	return -1
}

func (p *parser) end(t token) {
	for depth := len(p.open) - 1; depth > 0; depth-- {
		if p.open[depth].name == t.name {
			p.closeDownTo(depth + 1)
			p.close()
			return
		}
	}
	if t.name != "hr" { // XenForo's editor closes it, and people do not
		p.reject(&textStrayTag, t)
	}
}

// closeDownTo closes the tags that the GM has not.
func (p *parser) closeDownTo(depth int) {
	for len(p.open) > depth {
		if last := p.open[len(p.open)-1]; last.node.Kind != Item {
			p.fault(&textUnclosedTag, last.token, last.line)
		}
		p.close()
	}
}

func (p *parser) close() {
	n := *p.top()
	p.open = p.open[:len(p.open)-1]
	if n.Kind == Words {
		p.top().Kids = append(p.top().Kids, n.Kids...)
	} else if n = laidOut(n); len(n.Kids) > 0 || n.Kind == Cell || n.Kind == HeadCell {
		p.add(n)
	}
}

// laidOut gives a block the kids that its kind takes.
func laidOut(n Node) Node {
	switch {
	case n.Kind == List:
		return n.with(members(n.Kids, Item, Item)...)
	case n.Kind == Table:
		return n.with(members(n.Kids, Row, Row)...)
	case n.Kind == Row:
		return n.with(members(n.Kids, Cell, HeadCell)...)
	case n.isBlock():
		return n.with(Blocks(n.Kids)...)
	}
	return n
}

// members returns the nodes of two kinds, and whatever stands between them in new ones of the first.
func members(nodes []Node, usual, other Kind) []Node {
	var all []Node
	for len(nodes) > 0 {
		loose := slices.IndexFunc(nodes, func(n Node) bool { return n.Kind == usual || n.Kind == other })
		if loose == 0 {
			all, nodes = append(all, nodes[0]), nodes[1:]
			continue
		}
		if loose < 0 {
			loose = len(nodes)
		}
		if made := laidOut(Node{Kind: usual, Kids: nodes[:loose]}); len(made.Kids) > 0 {
			all = append(all, made)
		}
		nodes = nodes[loose:]
	}
	return all
}

// token is what is written in a pair of brackets.
type token struct {
	source, name, option string
	closes               bool
}

// readTag reads [name], [/name], [name=option] or [name="option"] at the start of a text.
// It passes over attributes, as in [img width="5"].
func readTag(text string) (t token, isTag bool) {
	const longest = 2 * longestAddress * len("я")
	line, _, _ := strings.Cut(text[:min(len(text), longest)], "\n")
	rest, bracketed := strings.CutPrefix(line, "[")
	rest, t.closes = strings.CutPrefix(rest, "/")
	length := strings.IndexFunc(rest, func(r rune) bool { return r != '*' && (r > unicode.MaxASCII || !unicode.IsLetter(r)) })
	if !bracketed || length <= 0 {
		return t, false
	}
	t.name, rest = strings.ToLower(rest[:length]), rest[length:]
	opening, closing := "=", "]"
	if strings.HasPrefix(rest, `="`) || strings.HasPrefix(rest, "='") {
		opening, closing = rest[:2], rest[1:2]+"]"
	}
	inside, after, closed := strings.Cut(rest, closing)
	option, hasOption := strings.CutPrefix(inside, opening)
	if hasOption {
		t.option = strings.TrimSpace(option)
	}
	t.source = line[:len(line)-len(after)]
	hasAttributes := strings.HasPrefix(inside, " ") && strings.Contains(inside, "=")
	return t, closed && (inside == "" || hasOption || hasAttributes)
}
