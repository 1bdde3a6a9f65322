package intake

import (
	"strings"
	"testing"
	"unicode/utf8"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// checkMessage holds a reading to what the page relies on: spans lie in the
// text, and every order and candidate is one that a script could hold.
func checkMessage(t *testing.T, c Context, m Message) {
	t.Helper()
	span := func(s Span) {
		if s.Start < 0 || s.Start > s.End || s.End > len(m.Text) || !utf8.ValidString(s.In(m.Text)) {
			t.Fatalf("span %v in %q", s, m.Text)
		}
	}
	order := func(o Order) {
		span(o.Span)
		text := script.FormatOrder(c.State, o.Order)
		if parsed, err := script.ParseOrders(c.Rules, c.State, text); err != nil || len(parsed) != 1 || !parsed[0].Equal(o.Order) || !c.State.Seats().Has(o.Seat) {
			t.Fatalf("%q gives seat %d the order %q: %v", m.Text, o.Seat, text, err)
		}
	}
	for _, o := range m.Orders {
		order(o)
	}
	for _, q := range m.Questions {
		span(q.Span)
		for _, o := range q.Candidates {
			order(o)
		}
	}
	for _, p := range m.Ignored {
		span(p.Span)
	}
}

func FuzzRead(f *testing.F) {
	c := evening(f)
	for s := range samples(f) {
		if len(s.paste) < 1500 {
			f.Add([]byte(s.paste), uint8(seat(c, option(s.args, "--from"))))
		}
	}
	f.Fuzz(func(t *testing.T, paste []byte, from uint8) {
		c := c
		c.From = play.Seat(int(from) % (len(c.State.Players) + 1))
		result, _ := Read(c, paste)
		if result == nil {
			return
		}
		result.Lines(c.State, lang.RU)
		for _, m := range result.Messages {
			checkMessage(t, c, m)
			for _, p := range m.Ignored[:min(2, len(m.Ignored))] {
				checkMessage(t, c, Promote(c, m, p.Span))
			}
		}
		for i, match := range Recognize(result.Messages, result.Messages) {
			if match != (Match{Known: i}) {
				t.Fatalf("message %d is taken for %+v", i, match)
			}
		}
	})
}

// FuzzWording strings real words together, since random bytes seldom make one.
func FuzzWording(f *testing.F) {
	c := evening(f)
	seen := map[string]bool{}
	vocabulary := []string{"\n", ",", ".", ":", "?", "-", "(", ")", "«", "»"}
	for word := range strings.FieldsSeq(file(f, "testdata/phrases.txt")) {
		if word = strings.Trim(word, ",.:;"); !seen[word] {
			seen[word], vocabulary = true, append(vocabulary, word)
		}
	}
	f.Add([]byte("some words to start from"), uint8(13))
	f.Add([]byte{0, 60, 1, 3, 0, 90, 2, 200, 0, 1, 1, 77}, uint8(1))
	r := newReader(c)
	f.Fuzz(func(t *testing.T, picks []byte, from uint8) {
		m := Message{Sender: play.Seat(1 + int(from)%len(c.State.Players))}
		for i := 0; i+1 < len(picks) && i < 60; i += 2 {
			n := int(picks[i])<<8 | int(picks[i+1])
			if picks[i] > 200 {
				n %= 10
			}
			m.Text += vocabulary[n%len(vocabulary)] + " "
		}
		r.readText(&m, nil)
		checkMessage(t, c, m)
	})
}
