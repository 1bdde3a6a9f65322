package markup

import (
	"slices"
	"strings"
	"unicode"
)

// Unseen characters that part what a forum would read as one sign.
const (
	// zeroWidthSpace is kept by phpBB. XenForo deletes it.
	zeroWidthSpace = "\u200b"
	// wordJoiner is kept by both, and plain text may be pasted into either.
	wordJoiner = "\u2060"
)

const plainOpen, plainClose = "[PLAIN]", "[/PLAIN]"

// literal writes leaves so that no forum finds a tag, a link, a mention or a smiley in them.
func (d Dialect) literal(leaves []Node) string {
	switch d {
	case Plain:
		return strings.Join(cutSigns(textOf(leaves)), wordJoiner)
	case PhpBB:
		return strings.Join(cutSigns(textOf(leaves)), zeroWidthSpace)
	default:
		return xenForoLiteral(leaves)
	}
}

func textOf(leaves []Node) string { return Node{Kids: leaves}.Bare() }

// xenForoLiteral puts PLAIN around only those leaves in which a sign starts, so
// that the BBCode can be read and edited.
func xenForoLiteral(leaves []Node) string {
	var out strings.Builder
	pieces := cutSigns(textOf(leaves))
	// A sign starts at the end of each piece but the last. untilSign counts the bytes up to the next.
	untilSign, risky := len(pieces[0]), ""
	for _, leaf := range leaves {
		hasSign := false
		for untilSign -= len(asPosted(leaf.Text)); untilSign <= 0 && len(pieces) > 1; untilSign += len(pieces[0]) {
			hasSign, pieces = true, pieces[1:]
		}
		if hasSign || leaf.Kind == User && xenForoMayRestyle(leaf.Text) {
			risky += leaf.Text
		} else if leaf.Text != "" {
			out.WriteString(plainTag(risky) + leaf.Text)
			risky = ""
		}
	}
	return out.String() + plainTag(risky)
}

// xenForoMayRestyle reports whether a text has what looks like Markdown, or like a smiley with no colon.
func xenForoMayRestyle(text string) bool {
	text = " " + strings.ToLower(asPosted(text)) + " "
	return strings.ContainsAny(text, "*~`\n") || slices.ContainsFunc(
		[]string{" _", "_ ", " >", "o_o", "o.o", "(y)", "(n)", "(:"}, func(sign string) bool { return strings.Contains(text, sign) })
}

// mayMention reports whether a nick is harmless outside PLAIN, whatever stands beside it.
func mayMention(nick string) bool {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" _-", r)
	}
	return nick != "" && !strings.ContainsFunc(nick, odd) && !xenForoMayRestyle(nick)
}

func plainTag(text string) string {
	if text == "" {
		return ""
	}
	return plainOpen + strings.Join(cutBrackets(text), plainClose+plainOpen) + plainClose
}

// cutBrackets cuts text after each bracket that XenForo could act on even inside
// PLAIN or ICODE: "[/plain]" ends the span, and "[x=" runs on over its real end.
// With a tag right after it, a bracket starts nothing, whatever is deleted.
func cutBrackets(text string) []string {
	var pieces []string
	start := 0
	for at, r := range text {
		if r == '[' && at+1 < len(text) && !isLabel(text[at+1:]) {
			pieces, start = append(pieces, text[start:at+1]), at+1
		}
	}
	return append(pieces, text[start:])
}

// isLabel reports whether a bracket before rest is like that of "[Clan]Nick".
func isLabel(rest string) bool {
	at := strings.IndexAny(rest, "[]/=")
	return at >= 0 && rest[at] == ']'
}

// cutSigns cuts text inside all that could be a tag, a link, a mention or a smiley.
// It drops what a forum would delete, as that could hide one.
func cutSigns(text string) []string {
	runes := slices.DeleteFunc([]rune(text), deletedByForum)
	var pieces []string
	start := 0
	for at := 1; at <= len(runes); at++ {
		if insideSign(runes[:at], runes[at:]) {
			pieces, start = append(pieces, string(runes[start:at])), at
		}
	}
	return append(pieces, string(runes[start:]))
}

func asPosted(text string) string { return string(slices.DeleteFunc([]rune(text), deletedByForum)) }

func deletedByForum(r rune) bool {
	switch r {
	case '\n', '\t':
		return false
	case '\u00ad', '\u200b', '\ufeff':
		return true
	default:
		return unicode.IsControl(r)
	}
}

// greekQuestionMark becomes a semicolon when phpBB normalises a post.
const greekQuestionMark = '\u037e'

func insideSign(before, after []rune) bool {
	joined := len(after) > 0 && !endsWord(after[0])
	switch before[len(before)-1] {
	case '[':
		return true
	case ':':
		return joined && !isMinutes(after)
	case ';', greekQuestionMark, '@':
		return joined
	case '8':
		return startsWith(after, "-)")
	}
	if startsWith(after, ":") {
		return endsWith(before, "http") || endsWith(before, "https") || endsWith(before, "ftp")
	}
	return startsWith(after, ".") && endsWith(before, "www")
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || r == '»' || r == '”' }

// isMinutes reports whether the text after a colon is like that of "21:00".
func isMinutes(after []rune) bool {
	length := slices.IndexFunc(after, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-+_", r) // all that an emoji's name may hold
	})
	if length < 0 {
		length = len(after)
	}
	return length == 2 && unicode.IsDigit(after[0]) && unicode.IsDigit(after[1])
}

// startsWith and endsWith ignore case, and take a sign in ASCII.
func startsWith(text []rune, sign string) bool {
	return len(text) >= len(sign) && strings.EqualFold(string(text[:len(sign)]), sign)
}

func endsWith(text []rune, sign string) bool {
	return startsWith(text[max(0, len(text)-len(sign)):], sign)
}
