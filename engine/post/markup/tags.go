package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// tag is a kind of node as BBCode has it.
type tag struct {
	name string
	kind Kind
	// inPhpBB says that a stock phpBB has it too.
	inPhpBB bool
	// inside is the only kind of node that may hold it, if there is such a rule.
	inside Kind
}

// tags are read by any name here, and a kind is written by its first.
var tags = []tag{
	{"b", Bold, true, ""}, {"i", Italic, true, ""}, {"u", Underline, true, ""}, {"s", Strike, false, ""},
	{"color", Colour, true, ""}, {"size", Size, true, ""}, {"font", Font, false, ""},
	{"url", Link, true, ""}, {"img", Picture, true, ""},
	{"icode", Code, false, ""}, {"code", Code, true, ""}, {"plain", User, false, ""},
	{"spoiler", Spoiler, false, ""}, {"quote", Quote, true, ""}, {"hr", Rule, false, ""},
	{"left", Left, false, ""}, {"center", Center, false, ""}, {"right", Right, false, ""}, {"indent", Indent, false, ""},
	{"list", List, true, ""}, {"*", Item, true, List},
	{"table", Table, false, ""}, {"tr", Row, false, Table}, {"td", Cell, false, Row}, {"th", HeadCell, false, Row},
}

const (
	accentColour = "#b8312f"
	drawnRule    = "────────────"
)

// tags returns what stands before and after a node's contents.
func (d Dialect) tags(n Node) (before, after string) {
	option, good := n.SafeOption()
	switch {
	case !good, n.Kind == User, n.Kind == Words:
		return "", ""
	case d == Plain:
		return plainTags(n, option)
	case n.Kind == Accent:
		return d.tags(Node{Kind: Colour, Option: accentColour})
	case n.Kind == Heading:
		return d.headingTags("5")
	case n.Kind == Banner:
		return d.headingTags("6")
	case n.Kind == Item:
		return "[*]", ""
	case n.Kind == Picture:
		before, after = d.pair(Picture, "")
		return before + option, after
	case d == PhpBB:
		return phpBBTags(n, option)
	}
	return d.pair(n.Kind, cmp.Or(quotedTitle(n), option))
}

func (d Dialect) headingTags(size string) (before, after string) {
	for _, n := range []Node{{Kind: Center}, {Kind: Size, Option: size}, {Kind: Bold}} {
		opening, closing := d.tags(n)
		before, after = before+opening, closing+after
	}
	return before, after
}

// pair returns a kind's own tags, or none if the dialect lacks them.
func (d Dialect) pair(kind Kind, option string) (before, after string) {
	at := slices.IndexFunc(tags, func(t tag) bool { return t.kind == kind && (t.inPhpBB || d != PhpBB) })
	if at < 0 {
		return "", ""
	}
	name := tags[at].name
	if d != PhpBB {
		name = strings.ToUpper(name)
	}
	if option != "" {
		option = "=" + option
	}
	return "[" + name + option + "]", "[/" + name + "]"
}

// percents are phpBB's sizes for XenForo's, and pixels what XenForo makes of its own.
var (
	percents = [...]int{50, 70, 85, 100, 150, 200, 200}
	pixels   = [...]int{9, 10, 12, 15, 18, 22, 26}
)

func phpBBTags(n Node, option string) (before, after string) {
	switch n.Kind {
	case Size:
		return PhpBB.pair(Size, strconv.Itoa(percents[option[0]-'1']))
	case HeadCell:
		return PhpBB.pair(Bold, "")
	case Rule:
		return drawnRule, ""
	case Spoiler:
		before, after = PhpBB.pair(Quote, "")
		return PhpBB.titleLine(n) + before, after
	default:
		return PhpBB.pair(n.Kind, cmp.Or(quotedTitle(n), option))
	}
}

func plainTags(n Node, option string) (before, after string) {
	switch n.Kind {
	case Quote:
		return Plain.titleLine(n) + "«", "»"
	case Spoiler:
		return Plain.titleLine(n), ""
	case Link:
		return "", " <" + option + ">"
	case Picture:
		return "<" + option + ">", ""
	case Rule:
		return drawnRule, ""
	default:
		return "", ""
	}
}

func (d Dialect) titleLine(n Node) string {
	if n.Text == "" {
		return ""
	}
	return d.node(Node{Kind: Bold, Kids: []Node{{Kind: User, Text: n.Text}}}) + "\n"
}

func quotedTitle(n Node) string {
	if n.Text == "" || n.Kind != Spoiler && n.Kind != Quote {
		return ""
	}
	return `"` + strings.NewReplacer(`"`, "”", "[", "(", "]", ")", "\n", " ").Replace(n.Text) + `"`
}
