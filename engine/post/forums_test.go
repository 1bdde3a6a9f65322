package post_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Small models of how the two forums read a post. They are stricter than the
// forums: any name in brackets is a tag, and tags must balance.

// reading is what a forum makes of a post.
type reading struct {
	// tags are the names of the tags in order, but for those that only keep text literal.
	tags []string
	// signs are the links, addresses, mentions and smilies.
	signs []string
	shown string

	open []string
}

var stockSmilies = strings.Fields(`:D :-D :grin: :) :-) :smile: ;) ;-) :wink: :( :-( :sad: :o :-o :eek: :shock: :? :-? :???: 8-) :cool:
	:lol: :x :-x :mad: :P :-P :razz: :oops: :cry: :evil: :twisted: :roll: :!: :?: :idea: :arrow: :| :-| :mrgreen: :geek: :ugeek:`)

var (
	tagPattern = regexp.MustCompile(`\[(\w+)(?:\]|="[^\x00]*?"\]|='[^\x00]*?'\]|(?: \w+)?=[^\]]*\])|\[/(\w+)\]`)
	// The signs are a link, an e-mail address, a mention, an emoji's name and the smilies.
	signPattern = regexp.MustCompile(`(?i:\b(?:https?:|ftp:|www\.))[^\s\[\]]+|[-\w+.]+@[-.]*[a-zA-Z0-9]|\B@\pL|:[-+\w]{3,}:|` +
		strings.ReplaceAll(regexp.QuoteMeta(strings.Join(stockSmilies, " ")), " ", "|"))
)

func deleting(text string, deleted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if deleted(r) {
			return -1
		}
		return r
	}, text)
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// visible is text as a reader sees it.
func visible(text string) string {
	return norm.NFD.String(deleting(text, func(r rune) bool { return isControl(r) || unicode.Is(unicode.Cf, r) }))
}

// xenForo deletes some unseen characters first. Inside PLAIN or ICODE it still
// reads a tag's option to its end, and only then takes the whole for text.
func xenForo(source string) (reading, error) {
	source = deleting(source, func(r rune) bool { return isControl(r) || strings.ContainsRune("\u00ad\u200b\ufeff", r) })
	return readPost(source, "plain", "icode")
}

// phpBB deletes only the ASCII control characters, and normalises the rest.
func phpBB(source string) (reading, error) {
	source = deleting(source, func(r rune) bool { return r < ' ' && isControl(r) && r != '\r' })
	return readPost(norm.NFC.String(source), "code")
}

func readPost(source string, literalTags ...string) (reading, error) {
	var r reading
	literal := "" // the open tag inside which all is text
	text := func(s string) {
		r.shown += s
		if literal == "" {
			r.signs = append(r.signs, signPattern.FindAllString(s, -1)...)
		}
	}
	for m := tagPattern.FindStringSubmatch(source); m != nil; m = tagPattern.FindStringSubmatch(source) {
		var before string
		before, source, _ = strings.Cut(source, m[0])
		text(before)
		opens, closes := strings.ToLower(m[1]), strings.ToLower(m[2])
		switch {
		case literal != "" && closes == literal:
			literal = ""
		case literal != "":
			text(m[0])
		case slices.Contains(literalTags, opens):
			literal = opens
		case opens != "":
			r.open, r.tags = append(r.open, opens), append(r.tags, opens)
		case len(r.open) == 0 || r.open[len(r.open)-1] != closes:
			return r, fmt.Errorf("[/%s] closes %v", closes, r.open)
		default:
			r.open, r.tags = r.open[:len(r.open)-1], append(r.tags, "/"+closes)
		}
	}
	text(source)
	if literal != "" || len(r.open) > 0 {
		return r, fmt.Errorf("%v %s left open", r.open, literal)
	}
	return r, nil
}

func TestTheModelsAreStrict(t *testing.T) {
	for _, text := range []string{
		"[b]x", "x[/b]", "[b][i]x[/b][/i]", "[PLAIN]a[/plain]b[/PLAIN]", "[PLAIN]x",
		"[PLAIN]a[\u200b/plain]b[/PLAIN]", "[PLAIN]a[/pl\u00adain]b[/PLAIN]", "[PLAIN][x=[/PLAIN]", "[\u200bb]",
	} {
		if _, err := xenForo(text); err == nil {
			t.Errorf("%q passes on XenForo", text)
		}
	}
	for _, text := range append([]string{"www.x.ru", "ww\aw.x.ru", "HTTP:\u200b//x.ru", "x@y.ru", "\u037e)", ":100:"}, stockSmilies...) {
		if got, _ := phpBB(text); len(got.signs) != 1 {
			t.Errorf("phpBB finds %q in %q", got.signs, text)
		}
	}
}
