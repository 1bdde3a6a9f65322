package shell

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/engine/game"
)

// posts share minutes, slots and a tied vote, so that their order matters.
var posts = []string{
	"[20:00] Кот: голос в Шамана",
	"[20:00] Шаман: голос в Кота",
	"[20:00] Кот: голос в Лису",
	"[20:00] Лиса: голос в Nemo",
	"[20:00] Nemo: голос в Лису",
	"[19:00] Dima: убить Кота",
	"[19:00] Dimas: убить Nemo",
	"[19:30] Серый Волк: Ход: убить Шамана, исполняет Dima",
	"[19:00] Seraph_Max: лечу Кота или Котлету",
	"[20:00] Пётр: голос в Серого",
	"[20:10] Ночь: всем привет",
}

// history is two GMs at work on one game, each by himself.
type history struct {
	*testing.T
	random *rand.Rand
	desks  [2]*gm
	// one, if there is one, gets all that either desk does and does not take back.
	one   *gm
	trail []string
}

func newHistory(t *testing.T, seed uint64) *history {
	h := &history{T: t, random: rand.New(rand.NewPCG(seed, 0))}
	h.desks[0], h.desks[1] = twoDesks(t)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("\n" + strings.Join(h.trail, "\n"))
		}
	})
	return h
}

// send carries out an action on the open turn. It may fail, as a GM's may.
func (u *gm) send(a host.Action) {
	u.showTurn(u.app.Game.Turn())
	if u.app.Do(a); u.app.Moves.AsksZone() {
		u.app.Do(host.Action{Name: "moves.zone", Form: map[string]string{"zone": "0"}})
	}
	u.host.Settle()
}

func (h *history) do(u *gm, a host.Action) {
	h.trail = append(h.trail, fmt.Sprint(slices.Index(h.desks[:], u), a.Name, a.Args, a.Value, a.Form))
	u.send(a)
}

func (h *history) doAndMirror(u *gm, a host.Action) {
	if h.do(u, a); h.one != nil {
		h.one.send(a)
	}
}

func (h *history) anyPaste() host.Action {
	var lines []string
	for _, i := range h.random.Perm(len(posts))[:1+h.random.IntN(3)] {
		lines = append(lines, posts[i])
	}
	return host.Action{Name: "moves.paste", Value: strings.Join(lines, "\n")}
}

func (h *history) undo(u *gm) { h.do(u, host.Bound(fmt.Sprint("undo|", u.app.LastChange().ID))) }
func (h *history) redo(u *gm) { h.do(u, host.Bound(fmt.Sprint("redo|", u.app.NextChange().ID))) }

func (h *history) seal(u *gm) {
	h.do(u, host.Bound(fmt.Sprint("turn.seal|", u.app.Game.Turn(), "|true")))
}

func (h *history) answer(u *gm, choice int) {
	for _, d := range u.app.Inbox(u.app.Game.Turn()).Doubts {
		switch d.Kind {
		case inbox.Unclear:
			q := d.Message.Questions[d.Question]
			h.doAndMirror(u, host.Action{Name: "moves.answer", Args: []string{d.Message.ID, session.ID(q), session.ID(q.Candidates[choice%len(q.Candidates)]), "false"}})
			return
		case inbox.Rivals, inbox.Echoed, inbox.Missed:
			if h.one == nil {
				name := map[inbox.DoubtKind]string{inbox.Rivals: "moves.move", inbox.Echoed: "moves.fresh", inbox.Missed: "moves.return"}[d.Kind]
				h.do(u, host.Action{Name: name, Args: []string{d.Message.ID}})
				return
			}
		}
	}
}

func deadlineAt(u *gm, clock string) host.Action {
	return host.Action{Name: "moves.deadline", Form: map[string]string{"day": u.app.Game.Day(u.app.Game.Turn()).String(), "time": clock}}
}

// step does one thing on one desk. While there is one desk to compare with, the GMs never disagree or go back.
func (h *history) step() {
	n := h.random.IntN(2)
	u, other := h.desks[n], h.desks[1-n]
	for _, desk := range h.desks {
		desk.host.Advance(time.Second)
	}
	kinds := 17
	if h.one != nil {
		kinds = 9
	}
	switch g := u.app.Game; h.random.IntN(kinds) {
	case 0, 1, 2, 3:
		h.doAndMirror(u, h.anyPaste())
	case 4:
		h.do(u, h.anyPaste())
		h.undo(u)
	case 5:
		if u.app.LastChange().ID != 0 {
			h.undo(u)
			h.redo(u)
		}
	case 6:
		h.answer(u, 0)
	case 7:
		h.doAndMirror(u, deadlineAt(u, "21:05"))
	case 8:
		h.merge(u, other.app.Game.Save(), h.one == nil)
	case 9:
		h.answer(u, 1)
	case 10:
		h.undo(u)
	case 11:
		h.do(u, deadlineAt(u, []string{"19:15", "22:00"}[n]))
	case 12, 13:
		h.seal(u)
	case 14:
		h.do(u, host.Bound(fmt.Sprint("turn.reopen|", max(2, g.Sealed()))))
	case 15:
		if next := u.app.Outbox(g.Sealed()).Next; next != nil {
			h.trail = append(h.trail, fmt.Sprint(n, " ticks ", next.Tick))
			u.showTurn(g.Sealed())
			u.click("turn.stage", "results")
			u.click("copy", "next/"+next.ID)
		}
	case 16:
		u.send(host.Bound("storage.history|" + g.ID()))
		points := u.actions(host.Click, "storage.restore")
		h.do(u, points[h.random.IntN(len(points))])
	}
}

// holdings lists what a GM would miss, each with words that name it.
func holdings(g *game.Game) map[string]string {
	held := map[string]string{}
	for turn := 1; turn <= g.Last(); turn++ {
		if turn <= g.Sealed() {
			held[fmt.Sprint(turn, g.Facts(turn))] = fmt.Sprint("Ход ", turn, " закрыт")
		}
		for _, m := range inbox.Open(g, turn).Messages {
			if !m.Idle() {
				held[fmt.Sprint(m.From, m.Text)] = m.Text
			}
			for _, item := range m.Items {
				held[fmt.Sprint(m.From, m.Text, item.Order)] = m.Text
			}
		}
		for _, d := range g.Input(turn).Directives {
			held[fmt.Sprint(turn, d)] = d.Text
		}
		for key := range g.Values(turn, session.KeySent) {
			held[fmt.Sprint(turn, key)] = "Отметки «отправлено»"
		}
	}
	return held
}

// merge takes in a file, and checks that all it takes away was named.
func (h *history) merge(u *gm, file []byte, mayKeep bool) {
	before := holdings(u.app.Game)
	u.offer(file)
	screen, choices := u.text(), u.actions(host.Click, "storage.merge")
	choices = slices.DeleteFunc(choices, func(a host.Action) bool {
		return !slices.Contains([]string{"mine", "theirs", "all-mine", "all-theirs"}, a.Args[0]) || !mayKeep && strings.HasPrefix(a.Args[0], "all")
	})
	if len(choices) == 0 {
		return
	}
	if ownLosses, _, _ := strings.Cut(screen, "В файле объединение"); h.one != nil {
		u.lacks(ownLosses, "копии спорят", "Удалится")
	}
	choice := choices[h.random.IntN(len(choices))]
	if h.do(u, choice); u.app.Notice.Failed {
		h.Fatal(u.app.Notice.Text)
	}
	merged, err := game.Load(u.app.Game.Save())
	must(h, err)
	after := holdings(merged)
	for _, thing := range slices.Sorted(maps.Keys(before)) {
		if _, kept := after[thing]; kept {
			continue
		}
		if u.has(screen, before[thing]); choice.Args[0] == "all-mine" {
			h.Fatalf("%s was to be kept:\n%s", thing, brief(screen))
		}
	}
}

// swap has the desks exchange files: at once, unless one GM has to choose first.
func (h *history) swap() {
	a, b := h.desks[0], h.desks[1]
	h.trail = append(h.trail, "swap")
	file := a.app.Game.Save()
	a.offer(b.app.Game.Save())
	if strings.Contains(a.text(), "копии спорят") || h.one == nil && h.random.IntN(2) == 0 {
		h.merge(a, b.app.Game.Save(), true)
		file = a.app.Game.Save()
	} else {
		h.merge(a, b.app.Game.Save(), false)
	}
	h.merge(b, file, false)
	wantAlike(a, b)
	a.offer(b.app.Game.Save())
	a.see("Копии одинаковые")
}

func desksAgree(t *testing.T, seed uint64) {
	h := newHistory(t, seed)
	for range 24 {
		h.step()
	}
	h.swap()
}

func desksEqualOne(t *testing.T, seed uint64) {
	h := newHistory(t, seed)
	h.one = h.desks[0].secondDesk()
	for range 14 {
		h.step()
	}
	// One GM closes the turn, and the other has one more order for it.
	h.seal(h.desks[0])
	h.doAndMirror(h.desks[1], host.Action{Name: "moves.paste", Value: "[20:00] Бабушка: голос в Шамана"})
	h.swap()
	for _, u := range []*gm{h.desks[0], h.desks[1], h.one} {
		h.seal(u)
	}
	wantAlike(h.desks[0], h.one)
	wantAlike(h.desks[1], h.one)
}

func overHistories(t *testing.T, n uint64, property func(*testing.T, uint64)) {
	for seed := range n {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { property(t, seed) })
	}
}

func TestTwoDesksAgreeAndLoseNothingUnnamed(t *testing.T) { overHistories(t, 5, desksAgree) }
func TestTwoDesksEqualOneThatGotEveryPaste(t *testing.T)  { overHistories(t, 4, desksEqualOne) }
