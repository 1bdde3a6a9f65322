package forms

import (
	"strings"
	"testing"
	"time"

	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
)

// keys knows one order, which takes an addressee and a text.
func keys(heading string) []phrase.Key {
	if heading != "Письмо" {
		return nil
	}
	return []phrase.Key{{Span: words.Span{End: len(heading)}, Label: heading, Text: true, Addressed: true}}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		"[20:15] Ann: vote\nBob - vote\nAnn (9:05): vote\n<Bob> vote\n! drop Ann",
		"Conversations\nT\nParticipants: Ann\n\nA\nAnn\nMember\nToday at 8:15 PM\n#1\nBob said:\nx\nClick to expand...\nvote\n___\ny\nLast edited: 20:20\nReport",
		`[QUOTE="Ann, convMessage: 2, member: 1"][quote=Bob]x[/quote]vote[/QUOTE] [quote=Bob post_id=1 time=1798218900]vote[/quote]`,
		"Ник,Кому,Письмо,Что-то (ещё)\nAnn,Bob,\"vote\n[quote]\",Bob",
		"title\nsender;time;text\nAnn;20:15;\"vote\nBob\";x", "Ann\t20:15\tvote\tBob",
		`{"messages":[{"from":{"name":"Ann"},"orders":[{"order":"vote","target":["Bob"]}]}],"Bob":"vote"}`,
	} {
		f.Add(seed, false)
	}
	now := time.Date(2026, 12, 25, 21, 10, 0, 0, time.UTC)
	known := func(name string) bool { return name == "Ann" || name == "Bob" }
	order := func(text string) bool { return strings.Contains(text, "vote") }
	f.Fuzz(func(t *testing.T, text string, bare bool) {
		posts, _ := Split(strings.ToValidUTF8(text, "?"), Env{
			Clock: stamp.Clock{Now: now, Deadline: now, Zone: time.UTC}, Bare: bare,
			Known: known, Own: known, Wording: order, Order: order, Move: order, Speaks: func(a, b string) bool { return a == b },
			Keys: keys, Players: func(text string) play.Seats { return play.Seats(len(text) % 3) },
		})
		for _, p := range posts {
			end := 0
			for _, part := range p.Parts {
				if part.Start < end || part.End < part.Start || part.End > len(p.Text) {
					t.Fatalf("parts %v of %q", p.Parts, p.Text)
				}
				end = part.End
			}
		}
	})
}
