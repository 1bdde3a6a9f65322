package e2e

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// scenario is testdata/evenings.txtar.
type scenario struct {
	script     string
	signatures map[string]string
	writings   []writing
}

// writing is a player's message, or his edit of one.
type writing struct {
	at               time.Time
	nick, clan, text string
	edits            bool
}

var writingLine = regexp.MustCompile(`(?s)^\[(.+?)\] (.+?)(?: in (\S+))?( edits)?: (.+)$`)

func readScenario(tb testing.TB) scenario {
	tb.Helper()
	sections := map[string]string{}
	for _, file := range must(txtar.ParseFile("testdata/evenings.txtar"))(tb).Files {
		sections[file.Name] = string(file.Data)
	}
	s := scenario{script: sections["script"], signatures: map[string]string{}}
	for line := range strings.Lines(sections["signatures"]) {
		nick, signature, _ := strings.Cut(strings.TrimSpace(line), ": ")
		s.signatures[nick] = signature
	}
	for line := range strings.Lines(sections["messages"]) {
		line = strings.TrimSuffix(line, "\n")
		if more, indented := strings.CutPrefix(line, "\t"); indented {
			s.writings[len(s.writings)-1].text += "\n" + more
		} else if m := writingLine.FindStringSubmatch(line); m != nil {
			s.writings = append(s.writings, writing{at: inMoscow(tb, m[1]), nick: m[2], clan: m[3], edits: m[4] != "", text: m[5]})
		} else {
			tb.Fatalf("not a message: %s", line)
		}
	}
	return s
}

// table is all of the script that the desk is given: the seats, the seed and the first deadline.
func (s scenario) table() string {
	table, _, _ := strings.Cut(s.script, "\n[")
	return table
}

func scriptedGame(tb testing.TB, text string) *game.Game {
	tb.Helper()
	return must(game.FromScript(rules.Metro(), "", must(script.Parse(rules.Metro(), text))(tb), nil))(tb)
}

// scriptedTexts are a turn's post and reports as the engine gives them, with no reader and no desk.
func scriptedTexts(tb testing.TB, text string, turn int) []post.Text {
	tb.Helper()
	p := must(scriptedGame(tb, text).Play(turn))(tb)
	return post.New(lang.RU, p.Rules, p.Opening).Texts(post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: p.Result, Next: p.Next})
}
