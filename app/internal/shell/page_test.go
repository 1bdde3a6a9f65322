package shell

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/net/html"

	"metro2019/app/internal/host"
)

// tour starts a game of these nicks, closes its first turn, and calls look on each screen on the way.
func (u *gm) tour(list string, look func(screen string)) {
	u.t.Helper()
	visit := func(name string, args ...string) {
		u.t.Helper()
		u.click(name, args...)
		look(name + " " + strings.Join(args, " "))
	}
	visit("go", "setup")
	u.set(host.Input, list, "setup.list")
	u.unfold("counts")
	look("the list")
	u.submit(map[string]string{"day": "2026-03-05", "time": "21:00"}, "setup.create")
	u.unfold("assign")
	u.unfold("reconstructed")
	look("the deal")
	visit("setup.agree")
	visit("fold", "text-0/seat/1")
	visit("turn.show", "1")
	for _, stage := range []string{"review", "results", "close"} {
		visit("turn.stage", stage)
	}
	visit("turn.seal")
	visit("turn.stage", "close")
	for _, screen := range []string{"table", "rules", "settings", "home"} {
		visit("go", screen)
	}
	visit("go", "settings")
	visit("go", "end")
	u.declare()
	look("the reveal")
	visit("end.preview")
	visit("viewer.turn", "1")
	visit("hide")
}

func TestEachScreenSpeaksOneLanguage(t *testing.T) {
	for _, c := range []struct {
		lang, list string
		foreign    *unicode.RangeTable
		names      []string
	}{
		{"ru", nineNicks, unicode.Latin, []string{"English", "XenForo", "phpBB", "BBCode", "Esc", "Alt+", "{turn}"}},
		{"en", "Ann, Bob, Cat, Dan, Eve, Fox, Gus, Hal, Ivy", unicode.Cyrillic, []string{"Русский"}},
	} {
		u := newGM(t)
		u.click("lang", c.lang)
		u.tour(c.list, func(screen string) {
			for word := range strings.FieldsSeq(u.text()) {
				known := slices.ContainsFunc(c.names, func(name string) bool { return strings.Contains(word, name) })
				fingerprint := u.app.Game != nil && (strings.Contains(word, u.app.Game.Commitment()) || strings.Contains(word, u.app.Game.Setup().Seed))
				if !known && !fingerprint && strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(c.foreign, r) || r == '{' }) {
					t.Errorf("%s, %s: %q", c.lang, screen, word)
				}
			}
		})
	}
}

func TestNicksStayText(t *testing.T) {
	u := newGM(t)
	u.tour("1. <img src=x>\n2. \"><img>\n3. </textarea><img>\n4. a|b%7C\n5. {nick}\n6. [b]x\n7. a[/PLAIN]b", func(screen string) {
		for n := range u.nodes() {
			if n.Type == html.ElementNode && n.Data == "img" {
				t.Fatalf("%s: a nick has become an image", screen)
			}
		}
	})
	u.see("<img src=x>", "</textarea><img>", "{nick}", "[b]x")
}

// Whatever the GM clicks, in any order, the page goes on and its ids stay unique.
func TestAnyClicksLeaveAWorkingPage(t *testing.T) {
	for seed := range uint64(3) {
		u, random := sampleAt(t, 2), rand.New(rand.NewPCG(seed, 0))
		var trail []string
		for range 120 {
			a := u.anyAction(random, trail)
			trail = append(trail, a.Name+" "+strings.Join(a.Args, " "))
			u.do(a)
			if strings.Contains(u.app.Notice.Text, a.Name) {
				t.Fatalf("after %q: %s", trail, u.app.Notice.Text)
			}
		}
	}
}

// anyAction picks a kind of action first, so that a long list does not crowd out the rest.
func (u *gm) anyAction(random *rand.Rand, trail []string) host.Action {
	var names []string
	kinds, ids := map[string][]host.Action{}, map[string]bool{}
	add := func(bound, value string) {
		a := host.Bound(bound)
		if a.Value = value; kinds[a.Name] == nil {
			names = append(names, a.Name)
		}
		kinds[a.Name] = append(kinds[a.Name], a)
	}
	for n := range u.nodes() {
		if id, has := attribute(n, "id"); has && ids[id] {
			u.t.Fatalf("after %q the id %q stands twice", trail, id)
		} else {
			ids[id] = true
		}
		value, _ := attribute(n, "value")
		_, disabled := attribute(n, "disabled")
		if bound, has := attribute(n, "data-click"); has && !disabled && !strings.HasPrefix(bound, "editor.sim") {
			add(bound, value)
		} else if bound, has := attribute(n, "data-toggle"); has {
			add(bound, "true")
		} else if n.Data == "option" && n.Parent != nil {
			if bound, has := attribute(n.Parent, "data-change"); has {
				add(bound, value)
			}
		}
	}
	kind := kinds[names[random.IntN(len(names))]]
	return kind[random.IntN(len(kind))]
}
