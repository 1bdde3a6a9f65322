package game

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func publish(t *testing.T, g *Game) (*Game, []int) {
	t.Helper()
	seal(t, g)
	ok(t, g.Declare(End{Early: true}))
	public, exposed, err := g.Publish()
	ok(t, err)
	public = must(Load(public.Save()))
	equal(t, public.Verify().Differs, nil)
	return public, exposed
}

func TestThePublishedFileKeepsSecrets(t *testing.T) {
	g := standard("alias boss SECRET\ngm SECRET\nturn 1")
	add(g, "boss: kill chemist", "scout: track anarchist1", "medic: anon POSTED", "[20:30] guard: anon SECRET",
		"anarchist1: letter medic SECRET; stuff boss", "! tell scout SECRET", "! draw item tank")
	g.SetValue(0, "link", "SECRET")
	ok(t, g.Remove(1, add(g, "khan: anon SECRET")...))
	_, _, err := g.Publish()
	refused(t, err, ErrNotEnded)

	revealing := g.Clone()
	public, exposed := publish(t, g)
	equal(t, exposed, nil)
	equal(t, journalOf(public, 1), "! draw item tank\n[12:00] boss: kill chemist\n[12:00] scout: track anarchist1\n")
	turns := public.Save()[bytes.LastIndex(public.Save(), []byte(`{"entries"`)):]
	for _, secret := range []string{"as written", "anon", `"letter"`, "stuff", `"readers"`} {
		if bytes.Contains(turns, []byte(secret)) {
			t.Errorf("the file holds %s", secret)
		}
	}
	v := public.Verify()
	if v.Commitment != g.Commitment() || len(v.Draws) != 6 || !v.Draws[0].Yes || v.Draws[1].Yes || !public.Withheld(1) {
		t.Errorf("got %+v", v)
	}
	refused(t, public.Reopen(1), ErrPublic)
	refused(t, public.Declare(End{}), ErrPublic)

	add(revealing, "! set reveal-authors yes")
	revealed, _ := publish(t, revealing)
	if orders := journalOf(revealed, 1); !strings.Contains(orders, "medic: anon POSTED") || !strings.Contains(orders, "letter medic …") {
		t.Error(orders)
	}
	if bytes.Contains(slices.Concat(public.Save(), revealed.Save()), []byte("SECRET")) {
		t.Error("a private text was published")
	}
}

func TestALetterThatMatteredStaysAndIsReported(t *testing.T) {
	public, exposed := publish(t, standard("turn 1\nanarchist1: letter chimera SECRET"))
	equal(t, exposed, []int{1})
	equal(t, journalOf(public, 1), "[12:00] anarchist1: letter chimera …\n")
}

func TestHidingAMessageDoesNotReorderTheOthers(t *testing.T) {
	public, _ := publish(t, standard("turn 1\n[19:00] medic: anon x\n[?] boss: kill scout\n[15:00] thief: kill guard"))
	equal(t, journalOf(public, 1), "[15:00] thief: kill guard\n[?] boss: kill scout\n")
}

func TestVerifySeesAnAlteredState(t *testing.T) {
	g := standard("turn 1\nturn 2")
	altered := g.Opening(2).Clone()
	altered.Players[0].Cartridges = 99
	g.turns[1].outcome = partOf(outcome{Facts: g.Facts(1), State: altered})
	equal(t, g.Verify().Differs, []int{1})
}

func TestEveryWholeGameCanBePublishedAndVerified(t *testing.T) {
	for _, c := range wholeGames(t) {
		t.Run(c.Name, func(t *testing.T) { publish(t, fromText(c.Script)) })
	}
}
