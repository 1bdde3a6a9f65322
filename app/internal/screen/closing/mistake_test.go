package closing

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/play"
)

func TestAmendsBringEachPlayerToWhereHeShouldBe(t *testing.T) {
	is := &play.State{InPlay: 0b101, Players: []play.Player{
		{Role: "a", Items: []string{"kit", "kit", "rope"}}, {Role: "b"}, {Role: "c", Cartridges: 9},
	}}
	right := &play.State{InPlay: 0b011, Players: []play.Player{
		{Role: "a", Items: []string{"kit", "lamp"}}, {Role: "d", Cartridges: 2}, {Role: "c"},
	}}
	want := []play.Directive{
		{Kind: play.Grant, Seat: 1, ID: "lamp"},
		{Kind: play.Take, Seat: 1, ID: "kit"},
		{Kind: play.Take, Seat: 1, ID: "rope"},
		{Kind: play.Revive, Seat: 2},
		{Kind: play.SetRole, Seat: 2, ID: "d"},
		{Kind: play.Cartridges, Seat: 2, N: 2},
		{Kind: play.Remove, Seat: 3},
	}
	if diff := cmp.Diff(want, amends(is, right)); diff != "" {
		t.Error(diff)
	}
}
