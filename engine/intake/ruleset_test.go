package intake

import (
	"fmt"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func TestOwnAbility(t *testing.T) {
	r, err := rules.Metro().Edit(func(r *rules.Ruleset) {
		frost := *r.Order("block")
		frost.Card, frost.Word = rules.Card{ID: "frost", Name: lang.Text{RU: "Ледяное дыхание", EN: "Icy Breath"}, Origin: rules.House}, "frost"
		step := &r.Steps[frost.Step()]
		step.Do = append(step.Do, "frost")
		r.Role("medic").Abilities = []string{"heal", "frost"}
		r.Words["order/frost"] = map[lang.Lang][]string{lang.RU: {"морозить", "стужа"}, lang.EN: {"freeze"}}
		r.Orders = append(r.Orders, frost)
	})
	if err != nil {
		t.Fatal(err)
	}
	c := contextOf(t, r, file(t, "testdata/game.txt"))
	for _, text := range []string{"Ледяное дыхание: Кот", "ледяным дыханием на Кота", "дыхание на Кота", "заморожу Кота", "насылаю стужу на Кота", "АС2 Кот", "freezing Кот", "frost Кот"} {
		equal(t, text, lines(t, c, "Seraph_Max: "+text), []string{"Seraph_Max: frost Кот"})
	}
}

// Every order of each ruleset is read by its name in both languages, whoever sends it, and as a script writes it.
func TestEveryOrderByName(t *testing.T) {
	for _, c := range []Context{evening(t), classic(t)} {
		c.From = 1
		for i := range c.Rules.Orders {
			row := &c.Rules.Orders[i]
			order, names := example(c, row)
			texts := []string{script.FormatOrder(c.State, order)}
			for _, l := range []lang.Lang{lang.RU, lang.EN} {
				values := make([]string, len(names))
				for n := range names {
					values[n] = names[n].In(l)
				}
				texts = append(texts, strings.TrimSuffix(row.Name.In(l)+": "+strings.Join(values, ", "), ": ")+".")
			}
			for _, text := range texts {
				equal(t, text, brief(c, read(t, c, text).Messages[0]), texts[0])
			}
		}
	}
}

func classic(t *testing.T) Context {
	t.Helper()
	c := evening(t)
	c.Rules, c.Aliases = rules.Classic(), nil
	roles := c.Rules.Standard()
	nicks := make([]string, len(roles))
	for i := range nicks {
		nicks[i] = c.State.Players[i].Nick
	}
	var err error
	if c.State, err = engine.Start(c.Rules, "0", nicks, roles); err != nil {
		t.Fatal(err)
	}
	return c
}

// example makes an order of a row, and returns the names of its values.
func example(c Context, row *rules.Order) (play.Order, []lang.Text) {
	order := play.Order{Word: row.Word}
	var names []lang.Text
	for n, v := range row.Values {
		card := rules.Card{ID: fmt.Sprint(n + 1), Name: lang.Text{RU: fmt.Sprint(n + 1)}}
		switch v.Kind {
		case rules.ValueAim, rules.ValuePlayer, rules.ValueBallot:
			order.Args, names = append(order.Args, play.Arg{Seat: play.Seat(n + 2)}), append(names, lang.Text{RU: c.State.Nick(play.Seat(n + 2))})
			continue
		case rules.ValueRole:
			card = c.Rules.Roles[n+1].Card
		case rules.ValueStatus:
			card = c.Rules.Statuses[n].Card
		case rules.ValueTeam:
			card = c.Rules.Teams[n].Card
		case rules.ValueItem:
			card = c.Rules.Items[n].Card
		case rules.ValueThreat:
			card = c.Rules.Threats[n].Card
		case rules.ValueAbility, rules.ValueBorrowed:
			card = c.Rules.Order([]string{"heal", "papers", "steal"}[n]).Card
		case rules.ValueChoice:
			card = rules.Card{ID: rules.Halve, Name: lang.Text{RU: "разделить", EN: "halve"}}
		case rules.ValueText:
			card = rules.Card{ID: "pass; vote 2", Name: lang.Text{RU: `"pass; vote 2"`}}
		case rules.ValueSector:
		}
		order.Args, names = append(order.Args, play.Arg{Word: card.ID}), append(names, card.Name)
	}
	return order, names
}

func TestReborn(t *testing.T) {
	c := contextOf(t, rules.Metro(), "player Кот ghost\nplayer Пёс ghost\nplayer Ёж fanatic\nplayer Сова chief\nplayer Лось medic\nturn 1")
	for paste, want := range map[string]string{
		"Кот: убиваю Лося": "Кот: kill Лось", "Кот: килл Лось, исполняет Пёс": "Пёс: kill Лось", "Кот: голос в Сову": "Кот: vote Сова",
		"Ёж: атакую Лося": "Ёж: attack Лось", "Ёж: взрываюсь вместе с Лосем": "Ёж: attack Лось", "Ёж: килл Лося": "Ёж: kill Лось", "Сова: Фанатик - АС на Лося": "Ёж: attack Лось",
	} {
		equal(t, paste, lines(t, c, paste), []string{want})
	}
}
