package markup

import (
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
func (d Doc) Render(dialect Dialect) string {
	lines := make([]string, len(d))
	for i, block := range d {
		lines[i] = dialect.node(block)
	}
	return strings.Join(lines, "\n")
}

func (d Dialect) node(n Node) string {
	if n.Kind == Spoiler {
		return d.spoiler(n)
	}
	w := lineWriter{dialect: d}
	w.node(n)
	w.flush()
	return w.out.String()
}

func (d Dialect) tags(kind Kind) (before, after string) {
	if d == Plain {
		if kind == Quote {
			return "«", "»"
		}
		return "", ""
	}
	before, after = xenForoTags(kind)
	if d != PhpBB {
		return before, after
	}
	// A stock phpBB has no centring and no inline code, and its sizes are percentages.
	switch kind {
	case Heading:
		return "[size=150][b]", "[/b][/size]"
	case Banner:
		return "[size=200][b]", "[/b][/size]"
	case Code:
		return "[code]", "[/code]"
	default:
		return strings.ToLower(before), strings.ToLower(after)
	}
}

func xenForoTags(kind Kind) (before, after string) {
	switch kind {
	case Bold:
		return "[B]", "[/B]"
	case Italic:
		return "[I]", "[/I]"
	case Accent:
		return "[COLOR=#b8312f]", "[/COLOR]"
	case Code:
		return "[ICODE]", "[/ICODE]"
	case Heading:
		return "[CENTER][SIZE=5][B]", "[/B][/SIZE][/CENTER]"
	case Banner:
		return "[CENTER][SIZE=6][B]", "[/B][/SIZE][/CENTER]"
	case Quote:
		return "[QUOTE]", "[/QUOTE]"
	default:
		return "", ""
	}
}

func (d Dialect) spoiler(n Node) string {
	body := Doc(n.Kids).Render(d)
	switch d {
	case Plain:
		return d.node(Node{Kind: User, Text: n.Text}) + "\n" + body
	case PhpBB:
		return "[b]" + d.node(Node{Kind: User, Text: n.Text}) + "[/b]\n[quote]" + body + "[/quote]"
	default:
		if len(n.Kids) > 1 {
			body = "\n" + body + "\n"
		}
		title := strings.NewReplacer(`"`, "”", "[", "(", "]", ")", "\n", " ").Replace(n.Text)
		return `[SPOILER="` + title + `"]` + body + "[/SPOILER]"
	}
}

// lineWriter writes a block of one line. It holds text back until a tag or a
// link follows, since a forum reads neighbouring leaves as one text.
type lineWriter struct {
	dialect Dialect
	out     strings.Builder
	held    []Node
}

func (w *lineWriter) node(n Node) {
	before, after := w.dialect.tags(n.Kind)
	w.live(before)
	switch n.Kind {
	case Words, Blank:
		w.words(n.Text)
	case User:
		w.held = append(w.held, n)
	case Code:
		w.code(n.Text)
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
	if w.dialect == Plain || w.dialect == PhpBB {
		w.held = append(w.held, Node{Text: text})
		return
	}
	before, after := w.dialect.tags(Code)
	w.live(strings.Join(cutBrackets(text), after+before))
}

// live writes what the forum is meant to act on.
func (w *lineWriter) live(source string) {
	if source != "" {
		w.flush()
		w.out.WriteString(source)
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
