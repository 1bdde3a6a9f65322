package intake

import (
	"strings"
	"testing"

	"metro2019/engine/rules"
)

// TestForumPhrases reads testdata/forum.txt, whose "turn" lines say when the messages under them are sent.
func TestForumPhrases(t *testing.T) {
	table, lines, _ := strings.Cut(file(t, "testdata/forum.txt"), "\n\n")
	var c Context
	for line := range strings.Lines(lines) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "turn ") {
			table += "\n" + line
			c = contextOf(t, rules.Forum(), table)
		} else if nick, ok := strings.CutPrefix(line, "@"); ok {
			c.From = seat(c, nick)
		} else if text, want, ok := strings.Cut(line, " =>"); ok {
			equal(t, text, brief(c, read(t, c, strings.ReplaceAll(text, "¶", "\n")).Messages[0]), strings.TrimSpace(want))
		}
	}
}

func TestAnyRulesReadAnUnvoteOnceVotesMayChange(t *testing.T) {
	c := contextOf(t, rules.Metro(), "player Кот medic\nplayer Лось chief\nplayer Ёж thief\nturn 1\n! set vote-changes 1\nturn 2")
	c.From = 1
	for text, want := range map[string]string{"Снимаю голос": "unvote", "снимаю свой голос с Лося, голосую против Ежа": "unvote; vote Ёж"} {
		equal(t, text, brief(c, read(t, c, text).Messages[0]), want)
	}
}
