package post_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/private"
	"metro2019/engine/post/internal/public"
	"metro2019/engine/post/markup"
)

func TestNoWriterForPlayersTakesALogOrAState(t *testing.T) {
	secrets := []reflect.Type{
		reflect.TypeFor[play.Log](), reflect.TypeFor[*play.State](), reflect.TypeFor[*play.Input](), reflect.TypeFor[*play.Result](),
	}
	for _, writer := range []reflect.Type{reflect.TypeFor[public.Writer](), reflect.TypeFor[private.Writer]()} {
		for method := range writer.Methods() {
			for param := range method.Type.Ins() {
				if slices.ContainsFunc(secrets, func(secret reflect.Type) bool { return secret.ConvertibleTo(param) }) {
					t.Errorf("%s.%s takes %s", writer, method.Name, param)
				}
			}
		}
	}
}

func TestThePublicKnowsThePublicEventsAndNoOthers(t *testing.T) {
	for _, g := range wildGames(t)[:3] {
		for i, turn := range g.turns {
			log := turn.Result.Events
			if !slices.EqualFunc(audience.PublicOf(log).All(), log.Public(), func(a *play.Event, b play.Event) bool { return *a == b }) {
				t.Errorf("%s turn %d: the public events differ", g.name, i+1)
			}
		}
	}
}

func TestAReceiptTellsNothingOfAMate(t *testing.T) {
	g := scripted(t, "players standard\nturn 1\n! points chimera 8\nchimera: convert toiler\nturn 2\ntoiler: extend chief\nchief: enlist scout")
	w, log := g.writer(lang.RU), g.turns[1].Result.Events
	receipt := func(nick string) markup.Doc { return w.ReceiptFor(2, play.Seat(slices.Index(w.Nicks, nick)+1), log) }
	if got, want := receipt("chief").Render(markup.Plain), "chief, ход 2.\nПринято: Вербовка, цель scout."; got != want {
		t.Errorf("the Chief reads\n%s\nwant\n%s", got, want)
	}
	if got := receipt("toiler").Render(markup.Plain); !strings.Contains(got, "у вас нет такой АС") || strings.Contains(got, "Вербовка") {
		t.Errorf("the convert must read his own refusal alone:\n%s", got)
	}
	for _, nick := range []string{"commissar", "scout", "no such player"} {
		if got := receipt(nick); got != nil {
			t.Errorf("%s sent nothing, and reads\n%s", nick, got.Render(markup.Plain))
		}
	}
}

func TestAReceiptHoldsAllOfItsReadersOrders(t *testing.T) {
	g := wildGames(t)[0]
	w := g.writer(lang.RU)
	for i, turn := range g.turns {
		for seat := range turn.Before.Seats().All() {
			own := slices.DeleteFunc(slices.Clone(turn.Result.Events), func(e play.Event) bool { return e.Actor != seat })
			if got, want := w.ReceiptFor(i+1, seat, turn.Result.Events), w.Receipt(i+1, own); !reflect.DeepEqual(got, want) {
				t.Errorf("turn %d, seat %d: got %q, want %q", i+1, seat, got.Lines(), want.Lines())
			}
		}
	}
}
