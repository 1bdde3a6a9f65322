package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The most that a usual nick has, and that any is believed to.
const (
	usualWords, mostWords     = 3, 5
	usualLetters, mostLetters = 25, 50
)

// reading is what an item of a list says by itself.
type reading struct {
	nick, other string
	// replaces is the struck-out nick in front of it.
	replaces string
	cause    Cause
	// plain says that the nick is shaped like one, and mention that the forum says it is one.
	plain, mention bool
}

// readItem reads what follows a number or a bullet.
func readItem(item styled) reading {
	gone, kept := item.divide(struck)
	if gone = gone.trim(" "); gone.text == "" {
		return readNick(item)
	}
	was, now := readNick(gone), readNick(kept.trimLeft(" -–—=>→,(").trim(" )"))
	switch first, _ := utf8.DecodeRuneInString(now.nick); {
	case item.trimLeft("@").prefix(struck) == 0:
		now = readNick(kept.trim(" "))
	case now.plain && now.cause != FreePlace && (now.mention || !unicode.IsLower(first)):
		now.replaces = was.nick
	default:
		was.cause = Struck
		return was
	}
	if now.cause < Removed {
		now.cause = PartStruck
	}
	return now
}

// readNick parts a nick from what is said after it.
func readNick(item styled) reading {
	r := reading{mention: strings.HasPrefix(item.text, "@") || item.prefix(linked) > 0}
	item = item.trimLeft("@ ").trim(" ,;")
	end, sure := nickEnd(item)
	head, tail, whole := tidy(item.text[:end]), strings.TrimSpace(item.text[end:]), tidy(item.text)
	if !hasName(whole) || isFreePlace(head) && !r.mention {
		return reading{nick: whole, cause: FreePlace}
	}
	r.nick, r.plain = head, isPlain(head)
	switch said := wordsOf(tail); {
	case strings.Trim(tail, " +✓✔✅☑\ufe0f") == "" && item.text[end:] != tail || tail == "":
		r.cause, r.other = doubtShape(head, item.prefix(linked) > 0)
	case anyOf(said, reserveWords):
		r.cause = Reserve
	case anyOf(said, leaveWords):
		r.cause = Withdrawn
	case sure || len(said) > 1 || isRemark(tail) || len(said) == 1 && r.mention || !hasName(tail):
		r.cause, r.other = Remark, whole
	default: // "Кот (2)" and "Кот (злой)" are as likely whole nicks
		r.nick, r.cause, r.other = whole, Tail, head
	}
	return r
}

// nickEnd finds where a remark may start, and says whether markup shows it.
func nickEnd(item styled) (end int, sure bool) {
	text := item.text
	if end = item.prefix(linked); end > 0 {
		return end, true
	}
	end = len(strings.TrimRight(text, " +?!.:-–—✓✔✅☑❌\ufe0f"))
	for _, separator := range []string{",", ";", ": ", "(", " [", " -", "- ", "–", "—", " |", " /", " +", " →", " =", " @"} {
		if at := strings.Index(text, separator); at > 0 {
			end = min(end, at)
		}
	}
	at := 0
	for word := range strings.SplitSeq(text[:end], " ") {
		if at > 0 && startsLower(word) && isRemark(word) {
			end = at
			break
		}
		at += len(word) + 1
	}
	if bold := item.prefix(stressed); bold > 0 && bold < end && text[bold] == ' ' {
		return bold, true
	}
	if end = len(strings.TrimRight(strings.TrimSuffix(text[:end], " в "), " ")); !hasName(text[:end]) {
		return len(text), false
	}
	return end, false
}

// doubtShape judges a nick that has nothing after it, and offers a shorter one.
func doubtShape(nick string, exact bool) (Cause, string) {
	words := strings.Fields(nick)
	if exact || isPlain(nick) {
		return Certain, ""
	}
	if at := slices.IndexFunc(words[1:], startsLower); at >= 0 {
		return Tail, strings.Join(words[:at+1], " ")
	}
	if bare := strings.TrimFunc(nick, func(r rune) bool { return !inName(r) }); bare != nick && isPlain(bare) {
		return Odd, bare
	}
	return Odd, ""
}

// isPlain reports whether a text is shaped as nicks are, and as sentences are not.
func isPlain(nick string) bool {
	words := strings.Fields(nick)
	switch {
	case len(wordsOf(nick)) == 0 || len(words) > usualWords || utf8.RuneCountInString(nick) > usualLetters:
		return false
	case slices.ContainsFunc(words[1:], startsLower) || startsLower(nick) && isRemark(nick):
		return false
	}
	return !strings.ContainsFunc(nick, func(r rune) bool { return !inName(r) && !strings.ContainsRune(" _-.'’", r) })
}

// isSentence reports whether a text is too long for a nick.
func isSentence(text string) bool {
	return len(strings.Fields(text)) > mostWords || utf8.RuneCountInString(text) > mostLetters
}

func inName(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasName(text string) bool { return strings.ContainsFunc(text, inName) }

func startsLower(word string) bool { return strings.IndexFunc(word, unicode.IsLower) == 0 }
