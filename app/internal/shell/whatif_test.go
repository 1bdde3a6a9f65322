package shell

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func (u *gm) tryOrder(seat int, word string, target int) {
	u.t.Helper()
	u.submit(map[string]string{"seat": ui.Itoa(seat), "order": word, "value0": ui.Itoa(target)}, "editor.try-order")
}

func (u *gm) played(turn int) *game.Played {
	u.t.Helper()
	p, err := u.app.Game.Play(turn)
	must(u.t, err)
	return p
}

func sortedFacts(p *game.Played) []string { return slices.Sorted(slices.Values(p.Facts())) }

func TestAnOrderThatIsTriedAgainCounts(t *testing.T) {
	for name, after := range map[string]func(*gm){
		"there and back":    func(u *gm) { u.tryOrder(1, "heal", 2); u.tryOrder(1, "heal", 6); u.tryOrder(1, "heal", 2) },
		"the first removed": func(u *gm) { u.tryOrder(1, "heal", 6); u.tryOrder(1, "heal", 2); u.click("editor.untry") },
	} {
		u := reviewing(t, strings.NewReplacer("block Док; ", "", "heal Лис", "heal Туз").Replace(blockedMedic))
		u.click("go", "what-if")
		after(u)
		u.miss("Исход тот же")
		u.click("editor.adopt")
		really := reviewing(t, strings.Replace(blockedMedic, "block Док; ", "", 1))
		if !u.played(2).State.InPlay.Has(2) || len(u.app.Decisions(2)) > 0 {
			t.Errorf("%s: the heal was lost, or took a decision", name)
		}
		if got, want := u.firstReport(), really.firstReport(); got != want {
			t.Errorf("%s: the report is %q, want %q", name, got, want)
		}
	}
}

// firstReport returns what the open turn would tell the first seat.
func (u *gm) firstReport() string {
	for _, text := range u.app.Texts(u.app.Game.Turn()) {
		if text.Key == "seat/1" {
			return strings.Join(text.Doc.Lines(), "\n")
		}
	}
	return ""
}

func TestAnOrderThatTheGMVoidedCanBeTried(t *testing.T) {
	u := reviewing(t, blockedMedic+"! void Шрам block Док\n")
	u.click("go", "what-if")
	u.tryOrder(4, "block", 1)
	if u.app.WhatIf.Trial().Now.State.InPlay.Has(2) {
		t.Error("the block is still void")
	}
}

func sectorDraws(p *game.Played) (refs []play.Ref, results []play.Arg) {
	for i, e := range p.Events {
		if e.Kind == play.Drawn && e.ID == play.DrawSector {
			refs, results = append(refs, play.Ref(i+1)), append(results, play.Arg{Word: e.Word})
		}
	}
	return refs, results
}

func TestChangingADrawKeepsALaterPin(t *testing.T) {
	u := reviewing(t, longSeed+triedTable+"p2: pass\n")
	u.click("go", "what-if")
	u.unfold("try-draws")
	refs, _ := sectorDraws(u.played(1))
	free := session.DrawOptions(u.played(1), refs[2])
	u.set(host.Change, free[0].Word, "editor.try-draw", "sector", "2")
	u.set(host.Change, free[1].Word, "editor.try-draw", "sector", "0")
	u.click("editor.adopt")
	refs, got := sectorDraws(u.played(1))
	if got[0] != free[1] || got[2] != free[0] {
		t.Errorf("drawn %v, want %v first and %v third", got, free[1], free[0])
	}
	if pin := session.Pin(u.played(1), refs[0], free[2]); len(pin.Args) != 3 || pin.Args[2] != free[0] {
		t.Errorf("the GM's own pin would be %v", pin.Args)
	}
}

func TestTriesEndWithTheirTable(t *testing.T) {
	u := dealNine(t)
	u.click("turn.show", "1")
	u.click("turn.stage", "review")
	u.click("go", "what-if")
	u.tryOrder(9, "pass", 0)
	table := u.app.Game.Setup()
	table.Nicks, table.Roles = table.Nicks[:5], rules.Metro().Roster(5)
	if len(u.app.WhatIf.Trial().Tries) != 1 {
		t.Fatalf("nothing was tried: %+v", u.app.Notice)
	}
	must(t, u.app.Change("", func(g *game.Game) error {
		for _, e := range g.Entries(1) {
			must(t, g.Remove(1, e.ID))
		}
		return g.Redeal(table)
	}))
	if trial := u.app.WhatIf.Trial(); trial.Err != nil || trial.Tries != nil {
		t.Errorf("%v, %+v", trial.Err, trial.Tries)
	}
}

func TestAnAnswerHoldsOnlyForItsTarget(t *testing.T) {
	u := reviewing(t, "player Док medic\nplayer Лис scout\nplayer Крот boss\nplayer Сыч guard\nturn 1\nЛис: pass\n")
	u.openRule("roles", "medic")
	u.unfold("new-orders")
	u.submit(map[string]string{"name": "Гадание", "kind": "manual"}, "editor.add", "orders", "medic")
	u.submit(map[string]string{"turn": "1"}, "editor.apply")
	u.click("go", "turn")
	u.click("go", "what-if")
	u.tryOrder(1, "own-gadanie", 2)
	u.submit(map[string]string{"text": "own-gadanie"}, "editor.try-answer", "1", "own-gadanie", "attack")
	if u.tryOrder(1, "own-gadanie", 4); u.app.WhatIf.Trial().Now.Question == nil {
		t.Fatal("the answer about Лис was used for Сыч")
	}
	u.submit(nil, "editor.try-answer", "1", "own-gadanie", "nothing")
	u.tryOrder(1, "own-gadanie", 2)
	u.click("editor.adopt")
	if u.played(1).State.InPlay.Has(2) {
		t.Error("the answer about Сыч was used for Лис")
	}
	written, err := u.app.Game.Script()
	must(t, err)
	read, err := script.Parse(u.app.Game.Rules(1), written.String())
	must(t, err)
	if got, want := read.Turns[0].Directives, u.played(1).Input.Directives; !reflect.DeepEqual(got, want) {
		t.Errorf("a script gives %+v, want %+v", got, want)
	}
}

const triedTable = `player p1 medic
player p2 scout
player p3 boss
player p4 racketeer
player p5 chemist
player p6 guard
player p7 thief
turn 1
`

// supposition is a try as the test keeps it: an order sent, one dropped, or else a sector's draw.
type supposition struct {
	id           string
	word         string
	seat, target int
	drop         bool
	draw         int
	sector       play.Arg
}

// reallySent plays a new game of what the suppositions come to, with none of the what-if's code.
func reallySent(t *testing.T, all []supposition) *game.Played {
	var orders []supposition
	pins := map[int]play.Arg{}
	for _, s := range all {
		if s.word == "" {
			pins[s.draw] = s.sector
			continue
		}
		orders = slices.DeleteFunc(orders, func(o supposition) bool {
			if s.drop {
				return o.word == s.word && o.seat == s.seat && o.target == s.target
			}
			return o.word == s.word && (o.seat == s.seat || s.word == "kill")
		})
		if !s.drop {
			orders = append(orders, s)
		}
	}
	text := longSeed + triedTable + "p2: pass\nturn 2\n"
	for _, o := range orders {
		text += fmt.Sprintf("p%d: %s p%d\n", o.seat, o.word, o.target)
	}
	parsed, err := script.Parse(rules.Metro(), text)
	must(t, err)
	g, err := game.FromScript(rules.Metro(), "", parsed, func(*game.Played) []game.Text { return nil })
	must(t, err)
	p, err := g.Play(2)
	must(t, err)
	for n := range 3 {
		if _, drawn := sectorDraws(p); n < len(drawn) && pins[n].Word != "" {
			// A pin that its draw cannot give is refused, and changes nothing.
			_, _ = g.Add(2, session.Decided(play.Directive{Kind: play.Draw, ID: play.DrawSector, Args: append(drawn[:n], pins[n])}))
			p, err = g.Play(2)
			must(t, err)
		}
	}
	return p
}

func TestATrialIsTheGameInWhichItsOrdersWereSent(t *testing.T) {
	moves := []supposition{{word: "heal", seat: 1}, {word: "block", seat: 4}, {word: "kill", seat: 3}, {word: "kill", seat: 7}, {word: "vote", seat: 1}, {word: "vote", seat: 4}}
	targets, pinned := []int{2, 5, 6}, 0
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 1))
		u := reviewing(t, longSeed+triedTable+"p2: pass\nturn 2\n[12:00] p1: heal p2; vote p5\n[12:02] p3: kill p2\n")
		adopted := []supposition{{word: "heal", seat: 1, target: 2}, {word: "vote", seat: 1, target: 5}, {word: "kill", seat: 3, target: 2}}
		var tries []supposition
		keep := func(s supposition) {
			tried := u.app.WhatIf.Trial().Tries
			s.id = session.ID(tried[len(tried)-1])
			tries = append(slices.DeleteFunc(tries, func(old supposition) bool { return old.id == s.id }), s)
		}
		u.click("go", "what-if")
		u.unfold("try-orders")
		u.unfold("try-draws")
		for step := range 25 {
			now := u.app.WhatIf.Trial().Now
			accepted := slices.DeleteFunc(slices.Clone(now.Events), func(e play.Event) bool { return e.Kind != play.Accepted })
			refs, _ := sectorDraws(now)
			switch n := random.IntN(10); {
			case n == 0 && len(tries) > 0:
				u.click("editor.adopt")
				adopted, tries = append(adopted, tries...), nil
				u.click("go", "what-if")
			case n <= 2 && len(tries) > 0:
				at := random.IntN(len(tries))
				u.click("editor.untry", tries[at].id)
				tries = slices.Delete(tries, at, at+1)
			case n == 3 && len(accepted) > 0:
				e := accepted[random.IntN(len(accepted))]
				u.click("editor.try-reverse", "void", ui.Itoa(e.Actor), session.ID(e.Order))
				keep(supposition{word: e.Order.Word, seat: int(e.Actor), target: int(e.Order.Args[0].Seat), drop: true})
			case n <= 5 && len(refs) > 0:
				// Each draw has sectors of its own, so that one pin never rules out another.
				s := supposition{draw: random.IntN(len(refs))}
				s.sector.Word = ui.Itoa(1 + 3*s.draw + random.IntN(3))
				if slices.Contains(session.DrawOptions(now, refs[s.draw]), s.sector) {
					u.set(host.Change, s.sector.Word, "editor.try-draw", "sector", ui.Itoa(s.draw))
					keep(s)
					pinned++
				}
			default:
				s := moves[random.IntN(len(moves))]
				s.target = targets[random.IntN(len(targets))]
				u.tryOrder(s.seat, s.word, s.target)
				keep(s)
			}
			trial := u.app.WhatIf.Trial()
			if u.app.Notice.Failed || trial.Err != nil {
				t.Fatalf("seed %d, step %d: %+v, %v", seed, step, u.app.Notice, trial.Err)
			}
			want := reallySent(t, slices.Concat(adopted, tries))
			if got := sortedFacts(trial.Now); !slices.Equal(got, sortedFacts(want)) || !slices.Equal(trial.Now.State.Finds, want.State.Finds) {
				t.Fatalf("seed %d, step %d, %+v then %+v:\n%q\nwant\n%q", seed, step, adopted, tries, got, sortedFacts(want))
			}
		}
	}
	if pinned == 0 {
		t.Error("no draw was pinned")
	}
}
