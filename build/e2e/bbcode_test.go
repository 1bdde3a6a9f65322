package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

// adornedStory has the tags that a GM may add to those of the themes.
const adornedStory = `[left][u]Ночь[/u] [s]была[/s] [font=Georgia]тихой[/font].[/left]
[right][url=https://forum.example/threads/1/]Начало[/url] [img]https://pictures.example/tunnel.png[/img][/right]
[hr][list=1][*]раз[*][code]два[/code][/list][quote="Хан"]три[/quote]`

// sampleBBCode is every text of the sample game, played under other nicks, in both themes.
func sampleBBCode(t *testing.T, dialect markup.Dialect, nick func(seat int) string) []string {
	t.Helper()
	return append(themedBBCode(t, theme.Plain(), dialect, nick), themedBBCode(t, theme.Metro(), dialect, nick)...)
}

func themedBBCode(t *testing.T, look *theme.Theme, dialect markup.Dialect, nick func(seat int) string) []string {
	t.Helper()
	r := rules.Metro()
	s := must(script.Parse(r, sample.Script()))(t)
	for i := range s.Nicks {
		s.Nicks[i] = nick(i)
	}
	played := must(s.Run(r))(t)
	w, end := post.New(lang.RU, r, played[0].Opening), played[len(played)-1].State
	w.Theme = look
	texts := w.StartTexts(played[0].Opening, played[0].Input.Day)
	var turns []post.Turn
	story, faults := markup.Parse(adornedStory)
	if len(faults) > 0 {
		t.Fatalf("the story has faults: %v", faults)
	}
	docs := []markup.Doc{story}
	for i, p := range played {
		turns = append(turns, post.Turn{Before: p.Opening, Input: p.Input, Result: p.Result, Next: p.Input.Day + 1})
		texts = append(texts, w.Texts(turns[i])...)
		docs = append(docs, w.Correction(i+1, nil, w.Texts(turns[i])[0].Doc), w.Reminder(60, "21:00", p.State.Listed))
		w.Earlier = append(w.Earlier, w.Exits(turns[i])...)
	}
	for seat := range end.Seats().All() {
		docs = append(docs, w.CatchUp(turns, end, seat), w.Receipt(1, played[0].Events.For(seat)), w.Nudge(engine.View(r, end, seat), "21:00", true))
	}
	for _, text := range texts {
		docs = append(docs, text.Doc)
	}
	var codes []string
	for _, doc := range append(docs, w.Reveal(turns, []string{"town"})) {
		codes = append(codes, doc.Render(dialect))
	}
	return codes
}

type parsedBBCode struct {
	Tree, Text string
	Known      bool // by the courier
}

func parseBBCode(t *testing.T, dialect markup.Dialect, codes []string) []parsedBBCode {
	t.Helper()
	input := map[string][]string{"texts": codes}
	if dialect == markup.XenForo {
		input["deleted"] = []string{"\u200b", "\u00ad", "\ufeff"}
	}
	if dialect == markup.PhpBB {
		// Left to itself the parser takes anything in brackets for a tag, and phpBB has
		// no way to hide a bracket. So it is given the stock tags, and those of the nicks.
		input["tags"] = strings.Fields("b i u quote code list img url size color email attachment plain spoiler")
	}
	var stderr bytes.Buffer
	node := exec.CommandContext(t.Context(), "node", "../../web/js/testing/bbcode.js")
	node.Stdin, node.Stderr = bytes.NewReader(must(json.Marshal(input))(t)), &stderr
	out, err := node.Output()
	var parsed []parsedBBCode
	if err != nil || json.Unmarshal(out, &parsed) != nil || len(parsed) != len(codes) {
		t.Fatalf("node read %d of %d texts: %v\n%s", len(parsed), len(codes), err, &stderr)
	}
	return parsed
}

func TestBBCodeKeepsItsTreeAndWordsUnderHostileNicks(t *testing.T) {
	t.Parallel()
	hostile := []string{"[b]x", "a[/PLAIN]b", "<img src=x>", "[/b][/SPOILER]", "[url]y", "[/plain][i]", "[\u200b/pLain][i]", "[/pl\u00adain][b]", "[x=", "x["}
	seen := strings.NewReplacer("\u200b", "", "\u00ad", "").Replace
	tame := func(seat int) string { return fmt.Sprintf("⟦%d⟧", seat) }
	wicked := func(seat int) string { return fmt.Sprint(hostile[seat%len(hostile)], seat) }
	for _, dialect := range []markup.Dialect{markup.XenForo, markup.PhpBB} {
		codes := sampleBBCode(t, dialect, wicked)
		want, got, found := parseBBCode(t, dialect, sampleBBCode(t, dialect, tame)), parseBBCode(t, dialect, codes), 0
		for i := range got {
			if got[i].Tree != want[i].Tree {
				t.Fatalf("%s: the tags are\n%s\nin place of\n%s\nin\n%s", dialect, got[i].Tree, want[i].Tree, codes[i])
			}
			if !want[i].Known || !got[i].Known {
				t.Fatalf("%s: the courier would not know this again on the forum:\n%s\nwhich reads\n%s", dialect, codes[i], got[i].Text)
			}
			for seat := range rules.Metro().Standard() {
				if !strings.Contains(want[i].Text, tame(seat)) {
					continue
				}
				if found++; !strings.Contains(seen(got[i].Text), seen(wicked(seat))) {
					t.Fatalf("%s: %q is lost from\n%s\nwhich reads\n%s", dialect, wicked(seat), codes[i], got[i].Text)
				}
			}
		}
		if t.Logf("%s: %d texts, %d nicks in them", dialect, len(got), found); found == 0 {
			t.Errorf("%s: no nick was found", dialect)
		}
	}
}
