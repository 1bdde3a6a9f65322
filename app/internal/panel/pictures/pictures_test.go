package pictures

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/ui"
	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleTurns() []*game.Played {
	parsed := must(script.Parse(rules.Metro(), sample.Script()))
	return must(must(game.FromScript(rules.Metro(), "", parsed, nil)).History())
}

// everyRole deals each of a ruleset's roles once.
func everyRole(r *rules.Ruleset) *rules.Ruleset {
	return must(r.Edit(func(r *rules.Ruleset) {
		for i := range r.Roles {
			r.Roles[i].Dealt = 1
		}
	}))
}

// botTurns plays a game in which everyone sends most of his orders, with values picked at random.
func botTurns(r *rules.Ruleset, number uint64, settings map[string]string) (turns []*game.Played) {
	dice, seed := rand.New(rand.NewPCG(number, 1)), fmt.Sprint("game ", number)
	var nicks []string
	for i := range r.Standard() {
		nicks = append(nicks, fmt.Sprintf("bot%02d", i+1))
	}
	s := must(engine.Start(r, seed, nicks, engine.Deal(r, seed, r.Standard())))
	s.Settings = settings
	for s.InPlay.Len() > 2 && s.Turn < 12 {
		p := &game.Played{Turn: s.Turn + 1, Rules: r, Opening: s}
		for seat := range s.InPlay.All() {
			m := play.Message{From: seat}
			for _, o := range engine.View(r, s, seat).Options {
				if o.Why == 0 && o.Row.Kind != rules.KindPass && dice.IntN(6) > 0 {
					m.Orders = append(m.Orders, play.Order{Word: o.Row.Word, Args: randomArgs(dice, r, s, o.Row.Values, o.Targets)})
				}
			}
			p.Input.Messages = append(p.Input.Messages, m)
		}
		p.Result = must(engine.Resolve(r, s, &p.Input.Input))
		turns, s = append(turns, p), p.State
	}
	return turns
}

func randomArgs(dice *rand.Rand, r *rules.Ruleset, s *play.State, values []rules.Value, seats play.Seats) (args []play.Arg) {
	for _, value := range values {
		if seats == 0 {
			seats = s.InPlay
		}
		switch ids := r.IDs(value.Kind); {
		case value.Kind.IsSeat():
			args, seats = append(args, play.Arg{Seat: seats.Nth(dice.IntN(seats.Len()))}), 0
		case len(ids) > 0:
			args = append(args, play.Arg{Word: ids[dice.IntN(len(ids))]})
		case value.Kind == rules.ValueChoice:
			args = append(args, play.Arg{Word: []string{rules.Double, rules.Halve}[dice.IntN(2)]})
		default:
			args = append(args, play.Arg{Word: strconv.Itoa(1 + dice.IntN(3))})
		}
	}
	return args
}

// told is a turn with its trace.
type told struct {
	*game.Played
	scene scene
	lines []post.Line
}

func (turn told) lineOf(ref play.Ref) post.Line {
	return turn.lines[slices.IndexFunc(turn.lines, func(l post.Line) bool { return slices.Contains(l.Refs, ref) })]
}

func TestPicturesAgreeWithTheTrace(t *testing.T) {
	turns := sampleTurns()
	for number := range uint64(8) {
		settings := map[string]string{rules.SettingMissedVote: []string{"self", rules.Metro().Default(rules.SettingMissedVote)}[number%2]}
		turns = slices.Concat(turns, botTurns(rules.Metro(), number, settings), botTurns(rules.Classic(), number, nil), botTurns(everyRole(rules.Forum()), number, nil))
	}
	pg, seen := ui.New(hosttest.New()), map[string]int{}
	pg.Lang = lang.RU
	for i, p := range turns {
		turn := told{Played: p, scene: scene{pg, p.Rules, p.Opening, post.New(lang.RU, p.Rules, p.Opening)}}
		for _, section := range turn.scene.words.Trace(post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: p.Result}).Sections {
			turn.lines = append(turn.lines, section.Lines...)
		}
		for _, fault := range slices.Concat(turn.voteFaults(seen), turn.nightFaults(seen), turn.courseFaults(seen)) {
			t.Errorf("turn %d (%d of all): %s", p.Turn, i, fault)
		}
	}
	for _, want := range []string{"stopped", "lapsed", "failed", "saved", "died", "course jailed", "course changed", "course back", "lost ballot", "taken off", "unordered", "passive"} {
		if seen[want] == 0 {
			t.Errorf("no game has %q: %v", want, seen)
		}
	}
}

type faults []string

func (f *faults) unless(holds bool, format string, args ...any) {
	if !holds {
		*f = append(*f, fmt.Sprintf(format, args...))
	}
}

func (turn told) voteFaults(seen map[string]int) (f faults) {
	v, bars := vote{scene: turn.scene}, barsOf(turn.Rules, turn.Opening, turn.Events)
	shown := map[*play.Event]bool{}
	var jailed play.Seats
	for _, b := range bars {
		for _, c := range b.changes {
			shown[c.Event] = true
			f.unless(turn.scene.ruleName(c.Event) != "" || c.Actor == play.Nobody, "no rule is named for %+v", c.Event)
		}
		if b.jailed {
			jailed.Add(b.candidate)
		}
		seen["lost ballot"] += len(b.lost)
		f.unless(b.candidate != play.Nobody, "a bar has no candidate")
	}
	for i := range turn.Events {
		switch e := &turn.Events[i]; e.Kind {
		case play.BallotCounted, play.Total:
			candidate, line := cmp.Or(e.Other, e.Target), turn.lineOf(play.Ref(i+1))
			b := bars[slices.IndexFunc(bars, func(b *bar) bool { return b.candidate == candidate })]
			up, down := b.sums()
			seen["taken off"] += int(down)
			f.unless(up-down == b.total || b.void() && !turn.State.InPlay.Has(candidate), "blocks of %v and %v, but %s", up, -down, line.Text)
			f.unless(b.void() || strings.Contains(line.Text, "итог "+v.number(b.total)+"."), "the total is %v, but %s", b.total, line.Text)
			counted := slices.DeleteFunc(slices.Clone(line.Refs), func(ref play.Ref) bool { return turn.Events.At(ref).Kind == play.Total })
			f.unless(len(b.ballots) == len(counted), "%d ballots, but %s", len(b.ballots), line.Text)
			for _, one := range b.ballots {
				voter := v.nick(one.voter) + ui.When(one.weight != 1, " ("+v.number(one.weight)+")")
				f.unless(strings.Contains(line.Text, voter), "%s votes, but %s", voter, line.Text)
			}
		case play.BallotStolen, play.BallotFlipped, play.BallotStuffed, play.BallotsScaled, play.BallotBoosted, play.TotalLowered:
			f.unless(shown[e], "no bar tells that %s", turn.lineOf(play.Ref(i+1)).Text)
		case play.PublicJailed:
			f.unless(jailed.Has(e.Target), "%s is jailed in the post alone", v.nick(e.Target))
			jailed.Remove(e.Target)
		default:
		}
	}
	f.unless(jailed == 0, "seat %d is jailed in the picture alone", jailed.First())
	return f
}

func (turn told) nightFaults(seen map[string]int) (f faults) {
	deeds := deedsOf(turn.Rules, turn.Events)
	for _, d := range deeds {
		e, line := turn.Events.At(d.ref), turn.lineOf(d.ref)
		pair := d.actor.Set() | d.target.Set()
		f.unless(line.Seats&pair == pair, "an arrow from %d to %d, but %s", d.actor, d.target, line.Text)
		f.unless(turn.scene.ruleName(e) != "", "no name for %s", line.Text)
		if !endsOrder(e) {
			seen["unordered"]++
		}
		if e.Kind == play.Triggered && d.target != play.Nobody {
			seen["passive"]++
		}
		has := func(kinds ...play.Kind) bool {
			return slices.ContainsFunc(line.Refs, func(ref play.Ref) bool { return slices.Contains(kinds, turn.Events.At(ref).Kind) })
		}
		thwarted := has(play.Stopped, play.Lapsed, play.Failed, play.NoEffect) && e.Kind != play.Attacked
		f.unless(d.thwarted() == thwarted || d.fate == signSaved, "marked %v, but %s", d.fate, line.Text)
		f.unless((d.fate == signStopped) == (has(play.Stopped) && endsOrder(e)), "marked %v, but %s", d.fate, line.Text)
		f.unless(d.fate != signSaved || has(play.Saved), "marked saved, but %s", line.Text)
		f.unless(d.fate != signDied || has(play.Left), "marked fatal, but %s", line.Text)
		if d.fate != nil {
			seen[d.fate.class]++
		}
	}
	for i := range turn.Events {
		ref, e := play.Ref(i+1), &turn.Events[i]
		if notable(turn.Rules, e) {
			f.unless(slices.ContainsFunc(deeds, func(d deed) bool { return d.ref == ref }), "the map lacks %s", turn.lineOf(ref).Text)
		}
		if byHand := e.Actor != play.Nobody && e.Actor != e.Target; byHand && (e.Kind == play.Saved || fateOf(e) == signDied) {
			hit := func(d deed) bool { return d.target == e.Target && d.fate == fateOf(e) }
			f.unless(slices.ContainsFunc(deeds, hit), "no arrow ends as %s", turn.lineOf(ref).Text)
		}
	}
	drawn := fmt.Sprint(nightOf(turn.scene, turn.Events).view())
	arrows := slices.DeleteFunc(deeds, func(d deed) bool { return d.target == play.Nobody || d.target == d.actor })
	f.unless(strings.Count(drawn, "<g ") == len(arrows) && !strings.Contains(drawn, "NaN"), "not %d arrows in %s", len(arrows), drawn)
	return f
}

func (turn told) courseFaults(seen map[string]int) (f faults) {
	for seat := range turn.Opening.Seats().All() {
		inPlay, role := turn.Opening.InPlay.Has(seat), turn.Opening.Player(seat).Role
		for _, m := range milestones(turn.Played, seat) {
			seen["course "+m.sign.class]++
			switch m.sign {
			case signSaved:
			case signChanged, signBack:
				inPlay, role = true, m.id
			default:
				inPlay = false
				f.unless(m.id == turn.State.Player(seat).Cause || turn.State.InPlay.Has(seat), "seat %d leaves by %s", seat, m.id)
			}
		}
		f.unless(inPlay == turn.State.InPlay.Has(seat) && role == turn.State.Player(seat).Role, "seat %d ends as %s, in play %t", seat, role, inPlay)
	}
	return f
}
