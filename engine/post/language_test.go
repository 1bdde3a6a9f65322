package post_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

var languages = []lang.Lang{lang.RU, lang.EN}

// flaw says what is wrong with our own words: an id, the other language, or the
// hole that an empty value leaves.
func flaw(l lang.Lang, text string) string {
	foreign := map[lang.Lang]*unicode.RangeTable{lang.RU: unicode.Latin, lang.EN: unicode.Cyrillic}[l]
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(foreign, r) || r < ' ' && r != '\n' }) {
		return "a letter of the other language"
	}
	for _, hole := range []string{"{", "}", "  ", " .", " ,", "()", "( ", " )", "«»", "“”", ":.", "..", "—.", ",."} {
		if strings.Contains(text, hole) {
			return fmt.Sprintf("%q", hole)
		}
	}
	if strings.TrimSpace(text) == "" {
		return "nothing"
	}
	return ""
}

// proofreader checks all that is written about one game.
type proofreader struct {
	*testing.T
	lang lang.Lang
	// typed is all that people wrote in the game: nicks, letters and notes.
	typed map[string]bool
}

func newProofreader(t *testing.T, l lang.Lang, g game) proofreader {
	p := proofreader{t, l, map[string]bool{g.end().Seed: true}}
	for _, turn := range g.turns {
		for _, player := range turn.Before.Players {
			p.typed[player.Nick] = true
		}
		for _, d := range turn.Input.Directives {
			p.typed[d.Text] = d.Kind != play.Set
		}
		for _, m := range turn.Input.Messages {
			for _, o := range m.Orders {
				if row := g.rules.ByWord(o.Word, ""); len(o.Args) > 0 && row.Values[len(row.Values)-1].Kind == rules.ValueText {
					p.typed[o.Args[len(o.Args)-1].Word] = true
				}
			}
		}
	}
	return p
}

// ours is a line with a mark in place of each thing that a person wrote.
func (p proofreader) ours(nodes []markup.Node) string {
	var out strings.Builder
	for _, n := range nodes {
		if n.Kind == markup.Code || n.Kind == markup.User && p.typed[n.Text] {
			out.WriteString("#")
		} else {
			out.WriteString(n.Text + p.ours(n.Kids))
		}
	}
	return out.String()
}

func (p proofreader) read(where string, nodes []markup.Node) {
	p.Helper()
	if text := p.ours(nodes); flaw(p.lang, text) != "" {
		p.Errorf("%s has %s: %s", where, flaw(p.lang, text), text)
	}
}

func (p proofreader) readDoc(where string, doc markup.Doc) {
	p.Helper()
	for _, block := range doc {
		if block.Kind == markup.Spoiler {
			p.read(where, []markup.Node{{Text: block.Text}})
			p.readDoc(where, block.Kids)
		} else {
			p.read(where, block.Kids)
		}
	}
}

func TestNoTextShowsAnIDOrAHole(t *testing.T) {
	for _, g := range append(caseGames(t), wildGames(t)...) {
		for _, l := range languages {
			p, w := newProofreader(t, l, g), g.writer(l)
			turnDocs(g, w, func(name string, doc markup.Doc) { p.readDoc(g.name+" "+name, doc) })
			for _, turn := range g.turns {
				for _, line := range lines(w.Trace(turn)) {
					p.read(g.name+" trace", line.Spans)
				}
			}
		}
	}
}

func TestEveryEventCanBeReadAlone(t *testing.T) {
	for _, g := range wildGames(t) {
		for _, l := range languages {
			p, w := newProofreader(t, l, g), g.writer(l)
			docs(g, w, func(name string, doc markup.Doc) { p.readDoc(g.name+" "+name, doc) })
			for _, turn := range g.turns {
				for i, e := range turn.Result.Events {
					p.read(fmt.Sprint(g.name, " event of kind ", e.Kind), w.Event(turn, play.Ref(i+1)).Spans)
				}
			}
		}
	}
}

func plain(t *testing.T, l lang.Lang, what string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if flaw := flaw(l, text); flaw != "" {
			t.Errorf("%s has %s: %s", what, flaw, text)
		}
	}
}

func TestEveryClosedOptionSaysWhy(t *testing.T) {
	for _, g := range wildGames(t) {
		for _, turn := range g.turns {
			for seat := range turn.Before.InPlay.All() {
				for _, o := range engine.View(g.rules, turn.Before, seat).Options {
					if o.Why != 0 {
						plain(t, lang.RU, o.Row.ID, g.writer(lang.RU).Closed(o))
					}
				}
			}
		}
	}
}

func TestEveryCardReadsWithoutItsText(t *testing.T) {
	for _, r := range []*rules.Ruleset{rules.Metro(), rules.Classic(), rules.Forum(), cases.Composed()} {
		for _, l := range languages {
			w := post.New(l, r, nil)
			for i := range r.Orders {
				plain(t, l, r.Orders[i].ID, w.DescribeOrder(&r.Orders[i]), w.Example(&r.Orders[i]))
			}
			for i := range r.Passives {
				plain(t, l, r.Passives[i].ID, w.DescribePassive(&r.Passives[i]))
			}
			for i := range r.Sides {
				plain(t, l, r.Sides[i].ID, w.DescribeSide(&r.Sides[i]))
			}
			for i := range r.Roles {
				plain(t, l, r.Roles[i].ID, w.RoleCard(&r.Roles[i]).Lines()...)
			}
			plain(t, l, "the board", w.DescribeBoard(), w.DescribeRebirth())
			plain(t, l, "the change of rules", w.RuleChange(rules.Metro(), 2).Lines()...)
			plain(t, l, "the change of rules", w.RuleChange(rules.Classic(), 2).Lines()...)
		}
	}
}

func TestEverySettingAndValueHasWords(t *testing.T) {
	for _, l := range languages {
		w := post.New(l, rules.Metro(), nil)
		for _, s := range rules.Settings() {
			words := make([]string, len(s.Values))
			for i, value := range s.Values {
				words[i] = w.SettingValue(s.ID, value)
			}
			plain(t, l, s.ID, w.Setting(s.ID))
			plain(t, l, s.ID, words...)
			if w.Setting(s.ID) == s.ID || len(slices.Compact(slices.Sorted(slices.Values(words)))) != len(s.Values) {
				t.Errorf("%s in %s: %q, %q", s.ID, l, w.Setting(s.ID), words)
			}
		}
	}
}

func TestAClassicGameSpeaksOfNoBoardOrRebirth(t *testing.T) {
	for _, g := range caseGames(t) {
		if g.rules != rules.Classic() {
			continue
		}
		docs(g, g.writer(lang.RU), func(name string, doc markup.Doc) {
			text := strings.ToLower(doc.Render(markup.Plain))
			for _, word := range []string{"патрон", "предмет", "перерожд", "гермоворот", "туннел", "поверхност"} {
				if strings.Contains(text, word) {
					t.Fatalf("%s %s speaks of %q:\n%s", g.name, name, word, text)
				}
			}
		})
	}
}
