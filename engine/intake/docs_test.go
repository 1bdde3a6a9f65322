package intake

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// Each row of the players' guide is read as the guide says.
func TestPlayersGuide(t *testing.T) {
	const others = "player U1 commandant\nplayer U2 staffer\nplayer U3 leader\nplayer U4 teacher\nplayer U5 chemist\nplayer U6 boss\nturn 1"
	for l, named := range map[lang.Lang]string{
		lang.RU: "player Кот guard\nplayer Шаман khan\nplayer Айболит medic\nplayer Карманник thief\n",
		lang.EN: "player Cat guard\nplayer Shaman khan\nplayer Dolittle medic\nplayer Dodger thief\n",
	} {
		c, rows := contextOf(t, rules.Metro(), named+others), 0
		writer := post.New(l, c.Rules, c.State)
		for line := range strings.Lines(file(t, "../../web/docs/players."+string(l)+".md")) {
			cells := strings.Split(strings.Trim(line, "| \n"), " | ")
			if len(cells) != 3 || cells[1][0] != '`' {
				continue
			}
			rows++
			c.From = play.Seat(1 + slices.IndexFunc(c.State.Players, func(p play.Player) bool { return c.Rules.Role(p.Role).Name.In(l) == cells[0] }))
			m := read(t, c, strings.Trim(cells[1], "`")).Messages[0]
			var got []string
			for _, o := range m.Orders {
				if text := writer.Order(o.Order); o.Seat == m.Sender {
					got = append(got, text)
				} else {
					got = append(got, c.State.Nick(o.Seat)+": "+text)
				}
			}
			for _, q := range m.Questions {
				got = append(got, q.In(l))
			}
			if text := strings.Join(got, "; "); text != cells[2] {
				t.Errorf("%s is read as: %s", cells[1], text)
			}
		}
		equal(t, "rows", rows, 20)
	}
}
