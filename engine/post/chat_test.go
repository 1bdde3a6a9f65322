package post_test

import (
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
)

func TestChatsAndClanListsKeepASecretRoleChange(t *testing.T) {
	const (
		turnedStaffer = `players staffer scout medic guard boss thief lineman chimera khan leader
turn 1
! modkill khan
! modkill thief
! points chimera 8
scout: track staffer
medic: heal staffer
chimera: convert staffer
turn 2
boss: kill scout
turn 3`
		lateGuest = `players staffer scout medic guard boss thief lineman khan leader commandant
turn 1
! modkill khan
! modkill thief
scout: track staffer
turn 2
boss: kill scout
turn 3
turn 4
commandant: papers staffer`
		turnedLeader = `players batka anarchist1 anarchist2 chimera leader scout guard medic
turn 1
! points chimera 8
chimera: convert batka
turn 2
anarchist1: elect anarchist2`
		livingGhosts = `players boss thief racketeer chimera lineman khan leader scout guard medic
turn 1
! set ghosts-from living
! modkill racketeer
! modkill khan
! modkill medic
turn 2
turn 3
! draw ghosts thief scout guard`
		turnedGhost = livingGhosts + "\nturn 4\n! points chimera 8\nchimera: convert thief"
		enlisted    = "players chief scout guard medic leader\nturn 1\nturn 2\nchief: enlist scout\nscout: vote no-trial"
	)
	for _, c := range []struct{ name, script, key, want, not string }{
		{"a turned host's chat is reopened", turnedStaffer, "renew/staff", "staffer, medic", "scout"},
		{"a reopened chat names nobody who left", lateGuest, "seat/10", "Участники: staffer, commandant", "scout"},
		{"a turned leader steps down", turnedLeader, "seat/3", "batka — Анархист", "batka — Батька"},
		{"a role from the GM opens no chat", "players chimera leader scout boss\nturn 1\n! role scout chimera", "seat/3", "Химера", "chimera"},
		{"a Ghost's clan is not his old one", livingGhosts, "seat/2", "scout — Призрак", "boss"},
		{"a turned Ghost stays on their list", turnedGhost, "clan/ghosts", "В клане: thief, scout, guard", "Химера"},
		{"and on his old clan's", turnedGhost, "clan/bandits", "В клане: boss, thief", "Химера"},
		{"the GM's new role takes him off it", livingGhosts + "\nturn 4\n! role thief teacher", "clan/ghosts", "В клане: scout, guard", "thief"},
		{"a recruit is not called silent", enlisted, "clan/communists", "В клане: chief, scout", "scout —"},
	} {
		g, got := scripted(t, c.script), ""
		for _, text := range g.writer(lang.RU).Texts(g.turns[len(g.turns)-1]) {
			if text.Key == c.key {
				got = text.Doc.Render(markup.Plain)
			}
		}
		if !strings.Contains(got, c.want) || strings.Contains(got, c.not) {
			t.Errorf("%s: want %q and not %q in\n%s", c.name, c.want, c.not, got)
		}
	}
}
