package intake

import (
	"testing"

	"metro2019/engine/script"
)

func TestACellStaysUnsearchedOnceItsSenderIsSettled(t *testing.T) {
	c := evening(t)
	asked := read(t, c, "Ник,Анонимка,Голос\nВася,голос в Лису,Nemo\nКот,,Nemo").Messages[0]
	var orders []string
	for _, o := range Reread(c, asked, seat(c, "Joker")).Orders {
		orders = append(orders, script.FormatOrder(c.State, o.Order))
	}
	equal(t, "orders", orders, []string{`anon "голос в Лису"`, "vote Nemo"})
}

func TestAnUnsureCellIsSettledWithOneTap(t *testing.T) {
	c := evening(t)
	for table, want := range map[string]string{
		"Ник,Голос,Идея для анонимки\nКот,,лечу Лису": `anon "лечу Лису"`,
		"Ник,Голос,За кого бы голосуете?\nКот,,Nemo":  "vote Nemo",
		"Ник,Голос,Комментарий\nКот,,голос в Лису":    "vote Лиса",
	} {
		q := read(t, c, table).Messages[0].Questions[0]
		equal(t, table, []any{q.Cause, script.FormatOrder(c.State, q.Candidates[0].Order)}, []any{CauseColumn, want})
	}
}
