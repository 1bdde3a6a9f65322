package desk

import (
	"strings"
	"testing"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

func TestAStoredTickHoldsInEveryDialect(t *testing.T) {
	const stored = "2a9l0gh8e6t40" // as the first release ticked this text
	doc := markup.Doc{{Kind: markup.Line, Kids: []markup.Node{{Text: "Письмо: "}, {Kind: markup.User, Text: "[/PLAIN][B]www.x.ru :D"}}}}
	d, c := deskWithSample(), Copy{ID: "letter", Tick: TickKey(1, "letter")}
	d.tick(c.Tick, stored, true)
	for _, dialect := range markup.Dialects() {
		d.jot(0, keyDialect, string(dialect))
		if parts := d.Parts(c, doc); len(parts) != 1 || !d.Ticked(parts[0].Copy) {
			t.Errorf("%s: the tick does not hold for %+v", dialect, parts)
		}
	}
}

func TestATickStoredBeforeThereWereBlanksHolds(t *testing.T) {
	d := deskWithSample()
	err := d.change("replaced", func(g *game.Game) error {
		_, err := g.Add(1, game.Entry{Directive: &play.Directive{Kind: play.Replace, Seat: 3, Text: "Рысь"}})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	b := d.Briefings(1)[0]
	d.tick(b.Tick, fingerprint(strings.Join(b.Doc.WithoutBlank().Lines(), "\n")), true)
	if sent := d.Parts(b.Copy, b.Doc)[0]; !strings.Contains(sent.Text, "Голос: ") || !d.Ticked(sent.Copy) {
		t.Errorf("want a blank and a tick that holds, got ticked %t for:\n%s", d.Ticked(sent.Copy), sent.Text)
	}
}
