package post_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// publicFacts is what the rules let everyone know of a turn. It is worked out from
// the script's facts, the closing state and the true events, and never from this
// package's code.
func publicFacts(r *rules.Ruleset, result *play.Result) []string {
	end := result.State
	is := func(setting, value string) bool { return end.Setting(r, setting) == value }
	facts := []string{fmt.Sprint("no-trial ", end.NoTrialWon == end.Turn)}
	for _, fact := range script.Facts(r, result) {
		switch words := strings.Fields(fact); words[0] {
		case "ballot", "announce", "rebirth":
			facts = append(facts, fact)
		case "out":
			switch cause := &words[len(words)-2]; *cause {
			case play.CauseArrest:
				*cause = play.CauseVote
			case play.CauseVote, play.CauseModkill, play.CauseDropped, play.CauseRemoved:
			default:
				if is(rules.SettingShowCause, "no") {
					*cause = "dead"
				}
			}
			facts = append(facts, strings.Join(words, " "))
		case "saved":
			if !is(rules.SettingShowSaved, "no") {
				facts = append(facts, strings.Join(words[:len(words)-2], " "))
			}
		}
	}
	for _, e := range result.Events {
		switch {
		case e.Kind == play.BallotsHidden:
			facts = append(facts, "concealed")
		case e.Kind == play.BallotCounted && e.Target != play.Nobody && is(rules.SettingPublish, "counts"):
			facts = append(facts, fmt.Sprint("counted ", e.Other))
		case e.Kind == play.Accepted && e.Order.Word == "vote" && is(rules.SettingShowMissed, "yes"):
			facts = append(facts, fmt.Sprint("voted ", e.Actor))
		}
	}
	slices.Sort(facts)
	return facts
}

// withoutEachOrder yields the turn as it would be without each one of its orders.
func withoutEachOrder(g game, t post.Turn, visit func(removed play.Order, other post.Turn)) {
	for i, m := range t.Input.Messages {
		for j, order := range m.Orders {
			in := *t.Input
			in.Messages = slices.Clone(in.Messages)
			in.Messages[i].Orders = slices.Delete(slices.Clone(m.Orders), j, j+1)
			// A pinned draw may no longer fit, and then there is no post to compare.
			if result, err := engine.Resolve(g.rules, t.Before, &in); err == nil && result.State != nil {
				visit(order, post.Turn{Before: t.Before, Input: &in, Result: result, Next: t.Next})
			}
		}
	}
}

func TestAnOrderChangesThePostOnlyThroughPublicFacts(t *testing.T) {
	compared := 0
	for n, g := range append(caseGames(t), wildGames(t)[:4]...) {
		themes := sync.OnceValue(func() []*theme.Theme { return everyTheme(n, g.rules)[1:] })
		for i, turn := range g.turns {
			w := post.New(lang.RU, g.rules, turn.Result.State)
			write := func(version post.Turn, look *theme.Theme) string {
				w.Theme = look
				return w.Result(i+1, w.Published(version), turn.Next).Render(markup.XenForo)
			}
			facts, text := publicFacts(g.rules, turn.Result), w.Texts(turn)[0].Doc.Render(markup.XenForo)
			withoutEachOrder(g, turn, func(removed play.Order, other post.Turn) {
				seenByAll := g.rules.IsVote(removed.Word) && turn.Result.State.Setting(g.rules, rules.SettingVoting) == rules.VotingThread
				if seenByAll || !slices.Equal(facts, publicFacts(g.rules, other.Result)) {
					return
				}
				compared++
				if got := write(other, nil); got != text {
					t.Errorf("%s turn %d: without %s the post is\n%s\nand with it\n%s", g.name, i+1, w.Order(removed), got, text)
				}
				if compared%16 == 0 { // these take longer to write
					look := themes()[compared/16%2]
					if got, want := write(other, look), write(turn, look); got != want {
						t.Errorf("%s turn %d: without %s the post is\n%s\nand with it\n%s", g.name, i+1, w.Order(removed), got, want)
					}
				}
			})
		}
	}
	t.Logf("%d posts compared", compared)
	if compared < 1000 {
		t.Error("too few")
	}
}

// sent returns one text of the last turn of a standard game, or "" if there is none.
func sent(t *testing.T, key, turns string) string {
	t.Helper()
	g := scripted(t, "players standard\n"+turns)
	for _, text := range g.writer(lang.RU).Texts(g.turns[len(g.turns)-1]) {
		if text.Key == key {
			return text.Doc.Render(markup.Plain)
		}
	}
	return ""
}

// sentInEveryTheme is that text as BBCode in each theme, one after another.
func sentInEveryTheme(t *testing.T, key, turns string) (all string) {
	t.Helper()
	g := scripted(t, "players standard\n"+turns)
	last := len(g.turns) - 1
	for _, look := range everyTheme(len(key), g.rules) {
		for _, text := range g.themed(lang.RU, look, last).Texts(g.turns[last]) {
			if text.Key == key {
				all += text.Doc.Render(markup.XenForo)
			}
		}
	}
	return all
}

func TestAReaderCannotTellTheseApart(t *testing.T) {
	const scout, medic, commandant = "seat/2", "seat/6", "seat/4"
	for _, c := range []struct {
		name, key, common string
		versions          []string
	}{
		{"why a check failed", commandant, "commandant: papers chief", []string{
			"racketeer: block chief\ncommissar: cover chief", "commissar: cover chief",
		}},
		{"a block and a cover", scout, "scout: track chief", []string{"sleepwalker: pass", "racketeer: block scout"}},
		{"a trap and an empty sector", scout, "! set finds 0\n%s\nturn 2\nscout: surface 3", []string{"boss: trap 3", "boss: pass"}},
		{"a save and a quiet night", medic, "medic: heal scout; buy energy", []string{"boss: kill scout", "racketeer: block medic", ""}},
		{"a delay", scout, "! grant scout goggles\nscout: track boss; goggles khan", []string{"anarchist1: delay scout", ""}},
		{"becoming a puppet or zeroed", medic, "medic: heal scout; buy energy", []string{"sleepwalker: control medic", "lineman: dazzle medic", ""}},
		{"a forged status and a true one", commandant, "commandant: papers scout", []string{"trader: forge scout military", ""}},
		{"an attack that an inherited immunity stopped", scout, "! draw heir scout\nchimera: hunt leader\nturn 2\nscout: buy energy", []string{"boss: kill scout", ""}},
		{"a block and a cover, with refunds", "seat/8", "! set refund yes\nchemist: serum chief", []string{"racketeer: block chemist", "commissar: cover chief"}},
		{"the same on the last use", "seat/8", "! set refund yes\nchemist: serum boss\nturn 2\nchemist: serum chief", []string{
			"racketeer: block chemist", "commissar: cover chief",
		}},
		{"why a clan's kill failed", "clan/bandits", "boss: kill scout", []string{"medic: heal scout", "batka: deflect scout khan", ""}},
	} {
		var first string
		for i, version := range c.versions {
			turns := "turn 1\n" + c.common + "\n" + version
			if strings.Contains(c.common, "%s") {
				turns = "turn 1\n" + fmt.Sprintf(c.common, version)
			}
			if got := sentInEveryTheme(t, c.key, turns); i == 0 {
				first = got
			} else if got != first || got == "" {
				t.Errorf("%s: with %q he reads\n%s\nand with %q\n%s", c.name, version, got, c.versions[0], first)
			}
		}
	}
}

func TestAClanIsNotToldWhoHasBeenTurned(t *testing.T) {
	const turns = "turn 1\n! points chimera 8\nchimera: convert toiler\nturn 2\nchief: enlist scout\ntoiler: extend chief"
	if got := sent(t, "chat/communists", turns); !strings.Contains(got, "scout") || strings.Contains(got, "commissar") {
		t.Errorf("the chat must name the newcomer and list nobody:\n%s", got)
	}
	if got := sent(t, "clan/communists", turns); !strings.Contains(got, "toiler — Продление: chief.") || strings.Contains(got, "Не принято") {
		t.Errorf("the report must show the convert as he was:\n%s", got)
	}
}

// bereft is three turns in which every team loses a player, so that the last ends in the Rebirth.
const bereft = "turn 1\n! modkill thief\n! modkill toiler\n! modkill anarchist1\n! modkill khan\n%s\nturn 2\n%s\nturn 3\n%s\n"

func TestNoGhostIsLeftReadingAChat(t *testing.T) {
	turns := fmt.Sprintf(bereft,
		"! points chimera 8\nmedic: heal staffer\nsentry: patrol guard\nchimera: convert scout",
		"boss: vote scout\nmaster: call medic",
		"chemist: serum staffer\nchief: enlist teacher")
	for key, want := range map[string]string{
		"renew/staff": "Участники: staffer, chemist.", "renew/chimeras": "Участники: chimera.",
		"renew/communists": "Участники: teacher, chief, commissar, agitator.",
		"renew/escort":     "", "chat/staff": "", "chat/communists": "",
	} {
		if got := sent(t, key, turns); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: want %q, got\n%s", key, want, got)
		}
	}
	if got := sent(t, "seat/6", turns); !strings.Contains(got, "Призрак") || strings.Contains(got, "chemist") {
		t.Errorf("the reborn Medic must not hear who joined the Staffer:\n%s", got)
	}
}

func TestASubstituteDoesNotGiveAGhostAway(t *testing.T) {
	turns := fmt.Sprintf(bereft, "boss: kill scout", "", "") + "turn 4\n! replace scout first\n! replace guard second"
	if got := sent(t, "post", turns); strings.Contains(got, "first") || !strings.Contains(got, "guard играет second") {
		t.Errorf("only a listed player's substitute is announced:\n%s", got)
	}
}

func TestAGhostDrawnFromTheLivingIsHiddenFromHisClan(t *testing.T) {
	turns := fmt.Sprintf(bereft, "! set ghosts-from living\n! modkill scout", "", "! draw ghosts boss")
	if got := sent(t, "seat/13", turns); !strings.Contains(got, "Призрак") || strings.Contains(got, "В списке игроков вас нет") {
		t.Errorf("he is still listed:\n%s", got)
	}
	turns += "turn 4\nboss: kill medic; boost trader"
	if got := sent(t, "clan/bandits", turns); !strings.Contains(got, "boss — Усиление голоса: trader.") || strings.Contains(got, "medic") {
		t.Errorf("his old clan must not see the Ghosts' kill:\n%s", got)
	}
	if got := sent(t, "clan/ghosts", turns); !strings.Contains(got, "boss — Мафкилл: medic.") {
		t.Errorf("the Ghosts must see it:\n%s", got)
	}
}

func TestTheOpeningPostShowsNothingOfTheDeal(t *testing.T) {
	r := rules.Metro()
	nicks := make([]string, len(r.Standard()))
	for i := range nicks {
		nicks[i] = fmt.Sprint("№", i+1)
	}
	var posts []string
	for _, seed := range []string{"one-secret", "another-secret"} {
		roles := engine.Deal(r, seed, r.Standard())
		s, err := engine.Start(r, seed, nicks, roles)
		if err != nil {
			t.Fatal(err)
		}
		w, all := post.New(lang.RU, r, s), ""
		for _, w.Theme = range everyTheme(4, r) {
			for _, doc := range []markup.Doc{w.StartTexts(s, 0)[0].Doc, w.FirstPost(post.Progress{Start: s, Now: s})} {
				text := doc.Render(markup.XenForo)
				if !strings.Contains(text, engine.Commitment(seed, roles)) {
					t.Fatalf("no commitment in\n%s", text)
				}
				all += strings.ReplaceAll(text, engine.Commitment(seed, roles), "")
			}
		}
		posts = append(posts, all)
	}
	if posts[0] != posts[1] {
		t.Errorf("two deals differ in more than their commitments:\n%s\n%s", posts[0], posts[1])
	}
}

func TestTheRevealKeepsWordsAndAuthorsSecret(t *testing.T) {
	const turn = `players standard
turn 1
! note "заметка"
! tell scout "шёпот"
! draw item tank
! spare guard
! accept anarchist1 letter scout "весточка"
anarchist1: letter scout "весточка"
anarchist2: delay anarchist1
medic: anon "слух"
`
	for _, authors := range []bool{false, true} {
		g := scripted(t, turn+"! set reveal-authors "+map[bool]string{true: "yes", false: "no"}[authors])
		got := g.writer(lang.RU).Reveal(g.turns, nil).Render(markup.Plain)
		for text, want := range map[string]bool{
			"заметка": false, "шёпот": false, "весточка": false, "слух": false,
			"задан ведущим: Танк": true, "guard на этом ходу не сядет": true,
			"Письмо": authors, "Автор анонимки № 1: medic": authors,
		} {
			if strings.Contains(got, text) != want {
				t.Errorf("authors %t: want %q there: %t\n%s", authors, text, want, got)
			}
		}
	}
}
