package markup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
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

// SafeOption returns the node's Option in a form that is harmless in a tag and in
// HTML, and reports whether it has one that its kind can take.
func (n Node) SafeOption() (option string, good bool) {
	switch n.Kind {
	case Colour:
		option = colourOf(strings.ToLower(n.Option))
	case Size:
		option = sizeOf(strings.ToLower(n.Option))
	case Font:
		option = madeOf(n.Option, latin+strings.ToUpper(latin)+" -")
	case Link, Picture:
		option = addressOf(n.Option)
	case List:
		return strings.Repeat("1", min(len(n.Option), 1)), true
	default:
		return "", true
	}
	return option, option != ""
}

const latin = "abcdefghijklmnopqrstuvwxyz"

// madeOf returns a short text that has no other characters, or else nothing.
func madeOf(text, characters string) string {
	if len(text) > 30 || strings.Trim(text, characters) != "" {
		return ""
	}
	return text
}

// colourOf also takes "rgb(1, 2, 3)", which is how XenForo's editor writes a colour.
func colourOf(text string) string {
	if numbers, isRGB := strings.CutPrefix(text, "rgb("); isRGB {
		text = "#"
		for number := range strings.SplitSeq(strings.TrimSuffix(numbers, ")"), ",") {
			n, err := strconv.ParseUint(strings.TrimSpace(number), 10, 8)
			if err != nil {
				return ""
			}
			text += fmt.Sprintf("%02x", n)
		}
	}
	digits, isNumber := strings.CutPrefix(text, "#")
	if !isNumber {
		return madeOf(text, latin)
	}
	switch digits = madeOf(digits, "0123456789abcdef"); len(digits) {
	case 3:
		return string([]byte{'#', digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	case 6:
		return text
	}
	return ""
}

// sizeOf takes XenForo's steps or pixels, or phpBB's percents, and returns a step.
func sizeOf(text string) string {
	number, inPixels := strings.CutSuffix(text, "px")
	n, err := strconv.Atoi(number)
	scale := percents
	switch {
	case err != nil || n < 1:
		return ""
	case inPixels:
		scale = pixels
	case n <= len(scale):
		return strconv.Itoa(n)
	}
	step, _ := slices.BinarySearch(scale[:], n)
	return strconv.Itoa(min(step+1, len(scale)))
}

// longestAddress leaves room for its tags in the shortest message that the desk cuts.
const longestAddress = 400

func addressOf(text string) string {
	unsafe := func(r rune) bool { return endsLink(r) || !unicode.IsPrint(r) || strings.ContainsRune(`"<>{}`, r) }
	scheme, rest, _ := strings.Cut(text, "://")
	isWeb := strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")
	if !isWeb || rest == "" || len([]rune(text)) > longestAddress || strings.ContainsFunc(text, unsafe) {
		return ""
	}
	return text
}
