package markup

import "strings"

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
	switch n.Kind {
	case Spoiler:
		return d.spoiler(n)
	case Code:
		before, after := d.tags(Code)
		return before + d.defuse(n.Text) + after
	default:
		before, after := d.tags(n.Kind)
		return before + d.inline(n.Kids) + after
	}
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
		return n.Text + "\n" + body
	case PhpBB:
		return "[b]" + d.defuse(n.Text) + "[/b]\n[quote]" + body + "[/quote]"
	default:
		if len(n.Kids) > 1 {
			body = "\n" + body + "\n"
		}
		title := strings.NewReplacer(`"`, "”", "[", "(", "]", ")", "\n", " ").Replace(n.Text)
		return `[SPOILER="` + title + `"]` + body + "[/SPOILER]"
	}
}

// inline writes leaves and spans. Neighbouring texts of users go out as one
// stretch, with our words between them, so a list of nicks costs one pair of tags.
func (d Dialect) inline(nodes []Node) string {
	var out strings.Builder
	for i := 0; i < len(nodes); i++ {
		switch nodes[i].Kind {
		case Words:
			out.WriteString(d.defuse(nodes[i].Text))
		case User:
			last := lastUser(nodes, i)
			out.WriteString(d.literal(Node{Kids: nodes[i : last+1]}.Bare()))
			i = last
		default:
			out.WriteString(d.node(nodes[i]))
		}
	}
	return out.String()
}

// lastUser finds the last text of a user that only leaves of text part from first.
func lastUser(nodes []Node, first int) int {
	last := first
	for i := first; i < len(nodes) && (nodes[i].Kind == User || nodes[i].Kind == Words); i++ {
		if nodes[i].Kind == User {
			last = i
		}
	}
	return last
}

// zeroWidth after a bracket keeps any forum from seeing a tag there.
const zeroWidth = "\u200b"

func (d Dialect) defuse(text string) string {
	if d == Plain {
		return text
	}
	return strings.ReplaceAll(text, "[", "["+zeroWidth)
}

// literal keeps a user's text from being read as tags, smilies or mentions.
func (d Dialect) literal(text string) string {
	if d == Plain || d == PhpBB {
		return d.defuse(text)
	}
	const closer = "/plain"
	parts := strings.Split(text, "[")
	for i := 1; i < len(parts); i++ {
		if len(parts[i]) >= len(closer) && strings.EqualFold(parts[i][:len(closer)], closer) {
			parts[i] = zeroWidth + parts[i]
		}
	}
	return "[PLAIN]" + strings.Join(parts, "[") + "[/PLAIN]"
}
