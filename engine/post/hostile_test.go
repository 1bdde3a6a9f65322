package post_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

var hostile = []string{
	"[b]x", "a[/PLAIN]b", "<img src=x>", "[/b][/SPOILER]", `"][url=x]`, "[/pLaIn][i]", "x[", "/plain]", "[quote]", "{target}",
}

var (
	tagPattern  = regexp.MustCompile(`\[(/?)([A-Za-z]+)(=[^\]]*)?\]`)
	plainCloser = regexp.MustCompile(`(?i)\[/plain\]`)
)

// tags reads BBCode as a strict forum would, and returns its tags in order. A tag
// that is left open, or closed out of turn, is an error.
func tags(dialect markup.Dialect, text string) (found []string, err error) {
	var open []string
	for m := tagPattern.FindStringSubmatchIndex(text); m != nil; m = tagPattern.FindStringSubmatchIndex(text) {
		closes, name := m[3] > m[2], strings.ToLower(text[m[4]:m[5]])
		found, text = append(found, text[m[0]:m[1]]), text[m[1]:]
		switch {
		case closes && (len(open) == 0 || open[len(open)-1] != name):
			return nil, fmt.Errorf("[/%s] closes %v", name, open)
		case closes:
			open = open[:len(open)-1]
		default:
			open = append(open, name)
			if end := plainCloser.FindStringIndex(text); name == "plain" && dialect == markup.XenForo && end != nil {
				text = text[end[0]:]
			}
		}
	}
	if len(open) > 0 {
		return nil, fmt.Errorf("%v left open", open)
	}
	return found, nil
}

// renamed returns the game with other nicks.
func renamed(g game, nick func(seat int) string) game {
	rename := func(s *play.State) *play.State {
		s = s.Clone()
		for i := range s.Players {
			s.Players[i].Nick = nick(i)
		}
		return s
	}
	g.turns = slices.Clone(g.turns)
	for i := range g.turns {
		t := &g.turns[i]
		t.Before, t.Result = rename(t.Before), &play.Result{State: rename(t.Result.State), Events: t.Result.Events}
	}
	return g
}

func TestHostileNicksStayText(t *testing.T) {
	tame := func(seat int) string { return fmt.Sprintf("⟦%d⟧", seat) }
	wicked := func(seat int) string { return fmt.Sprint(seat, hostile[seat%len(hostile)]) }
	g, want := sampleGame(t), map[string]markup.Doc{}
	g = renamed(g, tame)
	docs(g, g.writer(lang.RU), func(name string, doc markup.Doc) { want[name] = doc })
	g = renamed(g, wicked)
	docs(g, g.writer(lang.RU), func(name string, doc markup.Doc) {
		for _, dialect := range markup.Dialects() {
			text, tameText := doc.Render(dialect), want[name].Render(dialect)
			for seat := range g.end().Players {
				if strings.Contains(tameText, tame(seat)) && !strings.Contains(strings.ReplaceAll(text, "\u200b", ""), wicked(seat)) {
					t.Errorf("%s in %s has lost %q", name, dialect, wicked(seat))
				}
			}
			if dialect == markup.Plain {
				continue
			}
			got, err := tags(dialect, text)
			if tameTags, _ := tags(dialect, tameText); err != nil || !slices.Equal(got, tameTags) {
				t.Errorf("%s in %s: %v\n%s", name, dialect, err, text)
			}
		}
	})
}

func TestTheStrictReaderIsStrict(t *testing.T) {
	for _, text := range []string{"[b]x", "x[/b]", "[b][i]x[/b][/i]", "[PLAIN]a[/plain]b[/PLAIN]", "[PLAIN]x"} {
		if _, err := tags(markup.XenForo, text); err == nil {
			t.Errorf("%q passes", text)
		}
	}
}

func TestPartsAreBalancedWithinTheLimit(t *testing.T) {
	g := renamed(sampleGame(t), func(seat int) string { return fmt.Sprint(seat, hostile[seat%len(hostile)]) })
	doc := g.writer(lang.RU).Reveal(g.turns, []string{"town"})
	for _, dialect := range []markup.Dialect{markup.XenForo, markup.PhpBB} {
		for _, limit := range []int{10000, 1000, 150} {
			var all []string
			for _, part := range doc.Split(dialect, limit) {
				text := part.Render(dialect)
				if _, err := tags(dialect, text); err != nil || utf8.RuneCountInString(text) > limit {
					t.Fatalf("%s at %d: %v\n%s", dialect, limit, err, text)
				}
				all = append(all, part.Lines()...)
			}
			if strings.Join(all, "") != strings.Join(doc.Lines(), "") {
				t.Errorf("%s at %d: the parts do not add up to the whole", dialect, limit)
			}
		}
	}
}

// FuzzUsersText puts one text in every place where a person's words can stand.
func FuzzUsersText(f *testing.F) {
	for _, text := range hostile {
		f.Add(text)
	}
	g := sampleGame(f)
	public := g.turns[5].Result.Events.Public()
	write := func(text string) markup.Doc {
		w := g.writer(lang.EN)
		w.Nicks = slices.Repeat([]string{text}, len(w.Nicks))
		w.Style = post.Style{Header: text, Flavour: text, Footer: text, Rebirth: text}
		return append(w.Result(6, public, 0), w.Anon(6, 1, text)...)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, dialect := range []markup.Dialect{markup.XenForo, markup.PhpBB} {
			want, _ := tags(dialect, write("x").Render(dialect))
			if got, err := tags(dialect, write("x"+text).Render(dialect)); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s: %v\n%s", dialect, err, write("x"+text).Render(dialect))
			}
		}
	})
}
