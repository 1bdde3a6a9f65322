package proof

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"metro2019/engine"
	"metro2019/engine/internal/themetest"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
)

// text returns the BBCode that a reader gets for a turn: his report, or the result
// post if he is Nobody.
func (g *game) text(l lang.Lang, look *theme.Theme, t turn, reader play.Seat) string {
	key := "post"
	if reader != play.Nobody {
		key = "seat/" + strconv.Itoa(int(reader))
	}
	w := post.New(l, g.rules, t.before)
	w.Theme = look
	for _, text := range w.Texts(post.Turn{Before: t.before, Input: t.input, Result: t.Result}) {
		if text.Key == key {
			return text.Doc.Render(markup.XenForo)
		}
	}
	return ""
}

func (g *game) sameText(a, b turn, reader play.Seat) error {
	l, look := oneOf(g.dice, []lang.Lang{lang.RU, lang.EN}), themetest.Any(g.Rand, g.rules)
	if want, got := g.text(l, look, a, reader), g.text(l, look, b, reader); want != got || reader == play.Nobody && want == "" {
		return a.blame(fmt.Errorf("the text for seat %d was\n%s\nand is now\n%s", reader, want, got))
	}
	return nil
}

// anyReader is the public as often as it is a player.
func (g *game) anyReader(t turn) play.Seat {
	if g.oneIn(2) {
		return play.Nobody
	}
	return g.anySeat(t.before)
}

// textsKeepSecrets writes a text again with every secret changed or taken away.
func textsKeepSecrets(g *game) error {
	t := g.anyTurn()
	reader := g.anyReader(t)
	before, in, log := t.before, new(play.Input), share(t.Events, reader)
	if g.votesOpenly(t) && reader != play.Nobody {
		in, _ = g.thread(t) // the post is written beside his report
	} else if g.votesOpenly(t) {
		var err error
		if before, err = g.opening(t); err != nil {
			return t.blame(err)
		}
		in, log = g.thread(t)
	}
	return g.sameText(t, turn{g.scramble(before, reader), in, &play.Result{State: g.scramble(t.State, reader), Events: log}}, reader)
}

// unseenOrdersLeaveNoMark resolves a turn again without some orders of others. If
// the reader learns the same facts, not even the order of his lines may differ.
func unseenOrdersLeaveNoMark(g *game) error {
	t := g.anyTurn()
	reader := g.anyReader(t)
	in := without(t.input, func(from play.Seat, o *play.Order) bool {
		return from != reader && o.Word != "vote" && g.oneIn(12)
	})
	result, err := engine.Resolve(g.rules, t.before, in)
	if err != nil || result.State == nil {
		return nil //nolint:nilerr // a pinned draw or an answer no longer fits, so there is nothing to compare
	}
	if other := (turn{t.before, in, result}); g.votesOpenly(t) && !slices.Equal(g.seenVotes(t), g.seenVotes(other)) {
		return nil
	}
	if !slices.Equal(factsFor(t.Events, reader), factsFor(result.Events, reader)) ||
		reader != play.Nobody && !bytes.Equal(g.view(t.State, reader), g.view(result.State, reader)) {
		return nil
	}
	return g.sameText(t, turn{t.before, in, result}, reader)
}

// factsFor lists what a reader learns, in no telling order. It leaves out what is
// no fact for him, such as why a check failed.
func factsFor(log play.Log, reader play.Seat) []string {
	events := log.Public()
	if reader != play.Nobody {
		events = log.For(reader)
	}
	facts := make([]string, len(events))
	for i, e := range events {
		facts[i] = fmt.Sprint(e.Kind, e.ID, e.Word, e.N, e.Yes, e.Actor, e.Target, e.Seats, e.Deeds)
		if e.Kind != play.ToldFailed && e.Kind != play.NothingFound {
			facts[i] += fmt.Sprint(e.Why, e.Other)
		}
	}
	slices.Sort(facts)
	return facts
}

// mayRead says, from the rules' own list of what players are told, who may read an
// event and which other players it may name.
func mayRead(e *play.Event) (readers, named play.Seats) {
	actor, target := e.Actor.Set(), e.Target.Set()
	switch e.Kind {
	case play.Accepted, play.Passed, play.AnonTaken, play.ToldLetter, play.ToldVisitors, play.ToldBlocked, play.Replaced, play.ToldMarked:
		return actor, 0
	case play.Refused, play.ToldTip, play.ToldVisitor, play.ToldSaved, play.PuppetTaken, play.PuppetFreed:
		return actor, target
	case play.ToldFailed, play.ToldReport, play.ToldText: // Other is the reader's own puppet
		return actor, e.Other.Set()
	case play.ToldVisits, play.ToldTotal, play.ToldRole, play.ToldStatus, play.ToldAnswer, play.ToldWatch, play.ToldNick:
		return actor, target | e.Other.Set() | e.Seats
	case play.Directed, play.Noted, play.LastWord, play.RoleChanged, play.Inherited, play.Learned, play.PointsHeld,
		play.ItemGained, play.ItemLost, play.CounterHeld, play.NothingFound:
		return target, 0
	case play.ChatOpened, play.ClanOrder, play.ClanRoster:
		return e.Audience, actor | target | e.Seats
	default:
		return 0, 0
	}
}

func eventsReachOnlyTheirReaders(g *game) error {
	for _, t := range g.turns {
		for i := range t.Events {
			e := &t.Events[i]
			if e.Audience == 0 {
				continue
			}
			readers, named := mayRead(e)
			if e.Audience&^readers != 0 || (e.Actor.Set()|e.Target.Set()|e.Other.Set()|e.Seats)&^(readers|named) != 0 {
				return t.blame(fmt.Errorf("this tells too much: %s", encoded(e)))
			}
		}
	}
	return nil
}
