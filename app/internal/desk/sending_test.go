package desk

import (
	"testing"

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
