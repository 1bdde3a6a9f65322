package markup

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Dialect is the markup that a forum understands.
type Dialect string

// The dialects. Any other value, the empty one too, is taken for XenForo.
const (
	XenForo Dialect = "xenforo"
	PhpBB   Dialect = "phpbb"
	Plain   Dialect = "plain"
)

// Dialects lists every dialect, the default first.
func Dialects() []Dialect { return []Dialect{XenForo, PhpBB, Plain} }

// Limit is the usual length limit of a message in characters, or 0 for none.
func (d Dialect) Limit() int {
	switch d {
	case Plain:
		return 0
	case PhpBB:
		return 60000
	default:
		return 10000
	}
}

// Render writes the message in a dialect.
func (d Doc) Render(dialect Dialect) string { return strings.Join(dialect.each(d), "\n") }

func (d Dialect) each(blocks []Node) []string {
	written := make([]string, len(blocks))
	for i, block := range blocks {
		written[i] = d.node(block)
	}
	return written
}

func (d Dialect) node(n Node) string {
	if !n.HoldsBlocks() && n.Kind != Spoiler {
		w := lineWriter{dialect: d}
		w.node(n)
		w.flush()
		return w.out.String()
	}
	before, after := d.tags(n)
	kids, gap := d.each(n.Kids), "\n"
	switch {
	case n.Kind == Row && before != "":
		gap = ""
	case n.Kind == Row:
		kids, gap = slices.DeleteFunc(kids, func(cell string) bool { return cell == "" }), cellGap
	case n.Kind == List && d == Plain:
		number(kids, n.Option != "")
	case before != "" && (n.Kind == List || n.Kind == Table), d.isXenForo() && n.Kind == Spoiler && len(kids) > 1:
		before, after = before+"\n", "\n"+after
	}
	return before + strings.Join(kids, gap) + after
}

func number(items []string, numbered bool) {
	for i, item := range items {
		if items[i] = "• " + item; numbered {
			items[i] = strconv.Itoa(i+1) + ". " + item
		}
	}
}

func (d Dialect) isXenForo() bool { return d != Plain && d != PhpBB }

// lineWriter writes a block of one line. It holds text back until a tag or a
// link follows, since a forum reads neighbouring leaves as one text.
type lineWriter struct {
	dialect Dialect
	out     strings.Builder
	held    []Node
}

func (w *lineWriter) node(n Node) {
	before, after := w.dialect.tags(n)
	w.live(before)
	switch n.Kind {
	case Words, Blank:
		w.words(n.Text)
	case User:
		w.held = append(w.held, n)
	case Code:
		w.code(n.Text)
	case Sign:
		w.liveIf(!strings.Contains(n.Text, "["), n.Text, n.Text)
	case Mention:
		w.liveIf(w.dialect.isXenForo() && mayMention(n.Text), "@"+n.Text, n.Text)
	default:
		for _, kid := range n.Kids {
			w.node(kid)
		}
	}
	w.live(after)
}

func (w *lineWriter) words(text string) {
	for text != "" {
		before, link, after := cutLink(text)
		w.held = append(w.held, Node{Text: before})
		w.live(link)
		text = after
	}
}

func (w *lineWriter) code(text string) {
	if !w.dialect.isXenForo() {
		w.held = append(w.held, Node{Text: text})
		return
	}
	before, after := w.dialect.tags(Node{Kind: Code})
	w.live(strings.Join(cutBrackets(text), after+before))
}

// live writes what the forum is meant to act on.
func (w *lineWriter) live(source string) {
	if source != "" {
		w.flush()
		w.out.WriteString(source)
	}
}

// liveIf writes source if that is safe, and otherwise holds text as a user's.
func (w *lineWriter) liveIf(safe bool, source, text string) {
	if safe {
		w.live(source)
	} else {
		w.held = append(w.held, Node{Kind: User, Text: text})
	}
}

func (w *lineWriter) flush() {
	w.out.WriteString(w.dialect.literal(w.held))
	w.held = w.held[:0]
}

// cutLink cuts text around its first whole web address, if it has one.
func cutLink(text string) (before, link, after string) {
	for at := range text {
		rest := text[at:]
		if !strings.HasPrefix(rest, "https://") && !strings.HasPrefix(rest, "http://") {
			continue
		}
		end := strings.IndexFunc(rest, endsLink)
		if end < 0 {
			end = len(rest)
		}
		return text[:at], rest[:end], rest[end:]
	}
	return text, "", ""
}

func endsLink(r rune) bool { return unicode.IsSpace(r) || r == '[' || r == ']' }
