package desk

import (
	"slices"
	"strings"

	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

func renames(d *play.Directive) bool { return d.Kind == play.Replace || d.Kind == play.Rename }

func nicksOf(s *play.State) []string {
	nicks := make([]string, len(s.Players))
	for i := range nicks {
		nicks[i] = s.Players[i].Nick
	}
	return nicks
}

// vacated is what a seat is called once its player, who had left, has taken another.
func vacated(nick string, seat play.Seat) string { return nick + " (" + itoa(seat) + ")" }

// addNick enters a substitution or a rename. A renamed player keeps his
// conversation, and is still understood by his old nick.
func (d *Desk) addNick(g *game.Game, entry game.Entry) error {
	to, s := entry.Directive, g.Prepared(g.Turn())
	entries, old := []game.Entry{entry}, s.Nick(to.Seat)
	switch owner := seatCalled(s, to.Text); {
	case owner == play.Nobody, owner == to.Seat && to.Kind == play.Rename && old != to.Text:
	case to.Kind == play.Replace && !s.InPlay.Has(owner):
		entries = slices.Insert(entries, 0, decision(play.Directive{Kind: play.Rename, Seat: owner, Text: vacated(to.Text, owner)}))
	default:
		return d.problem(textNickTaken, "nick", s.Nick(owner), "n", itoa(owner))
	}
	if to.Kind == play.Rename {
		moveLink(g, old, to.Text)
		g.AddAlias(to.Seat, old)
	}
	_, err := g.Add(g.Turn(), entries...)
	return err
}

func moveLink(g *game.Game, from, to string) {
	from, to = keyLink+string(privateWith(from)), keyLink+string(privateWith(to))
	if link := g.Value(0, from); link != "" {
		g.SetValue(0, from, "")
		g.SetValue(0, to, link)
	}
}

// removeDecision also takes back what addNick did beside it.
func removeDecision(g *game.Game, entry game.Entry) error {
	turn, gone, ids := g.Turn(), entry.Directive, []string{entry.ID}
	in := g.Input(turn)
	for i, other := range in.Directives {
		if gone.Kind == play.Replace && other.Kind == play.Rename && other.Text == vacated(gone.Text, other.Seat) {
			ids = append(ids, in.DirectiveIDs[i])
		}
	}
	was := g.Prepared(turn).Nick(gone.Seat)
	if err := g.Remove(turn, ids...); err != nil {
		return err
	}
	if now := g.Prepared(turn).Nick(gone.Seat); gone.Kind == play.Rename && now != was {
		moveLink(g, was, now)
		g.RemoveAlias(gone.Seat, now)
	}
	return nil
}

// tenure is one person's time in a seat, under all his nicks.
type tenure struct {
	seat     play.Seat
	nicks    []string
	from, to int
}

// tenures lists everyone who has played, up to the open turn.
func (d *Desk) tenures() (past []tenure) {
	var present []tenure
	for i, nick := range nicksOf(d.Game.Opening(1)) {
		present = append(present, tenure{play.Seat(i + 1), []string{nick}, 1, d.Game.Turn()})
	}
	for turn := 1; turn <= d.Game.Turn(); turn++ {
		for _, change := range d.Game.Input(turn).Directives {
			if !renames(&change) || change.Seat == play.Nobody {
				continue
			}
			t := &present[change.Seat-1]
			if change.Kind == play.Replace {
				past = append(past, tenure{t.seat, t.nicks, t.from, turn})
				t.nicks, t.from = nil, turn
			}
			t.nicks = append(t.nicks, change.Text)
		}
	}
	for _, alias := range d.Game.Aliases() {
		present[alias.Seat-1].nicks = append(present[alias.Seat-1].nicks, alias.Name)
	}
	return append(past, present...)
}

// knewBefore warns of each other seat that a substitute has held, with the roles that it showed him.
func (d *Desk) knewBefore(seat play.Seat, nick string) (warnings []string) {
	now, same := d.State(d.Game.Turn()), func(other string) bool { return strings.EqualFold(other, nick) }
	if slices.ContainsFunc(d.Game.GMs(), same) {
		warnings = append(warnings, d.T(textWasGM, "nick", nick))
	}
	for _, t := range d.tenures() {
		if t.seat == seat || !slices.ContainsFunc(t.nicks, same) {
			continue
		}
		var roles, clans []string
		var allies play.Seats
		for turn := t.from; turn <= t.to; turn++ {
			r := d.Game.Rules(turn)
			v := engine.View(r, d.Game.Opening(turn), t.seat)
			roles = append(roles, v.Role.Name.In(d.Lang))
			if team := r.Team(v.Clan); team != nil {
				clans = append(clans, team.Name.In(d.Lang))
			}
			for _, ally := range v.Allies {
				allies.Add(ally.Seat)
			}
		}
		words := d.T(textHeldSeat, "nick", nick, "n", itoa(t.seat), "roles", strings.Join(slices.Compact(roles), ", "))
		if clans != nil {
			words += " " + d.T(textReadChat, "clans", strings.Join(slices.Compact(clans), ", "))
		}
		if allies &= now.InPlay &^ seat.Set(); allies != 0 {
			words += " " + d.T(textKnowsRoles, "nicks", d.Nicks(d.Game.Turn(), allies))
		}
		warnings = append(warnings, words)
	}
	return warnings
}

// Briefing is what a player must be sent at once, to be able to move in a turn.
type Briefing struct {
	Copy
	Seat play.Seat
	Doc  markup.Doc
	// Substitute says that he is new to the seat. Otherwise the seat's role is new.
	Substitute bool
	// Allies share a chat with him, and Warnings say what he knew before.
	Allies   play.Seats
	Warnings []string
}

// Briefings lists those that a turn's decisions call for.
func (d *Desk) Briefings(turn int) []Briefing {
	return keep(d, "briefings/"+itoa(turn), func() (all []Briefing) {
		var replaced play.Seats
		for _, made := range d.Decisions(turn) {
			if made.Directive.Kind == play.Replace {
				replaced.Add(made.Directive.Seat)
			}
		}
		s := d.State(turn)
		for seat := range s.InPlay.All() {
			// Once the turn is sealed, its report carries a new role's card.
			if !replaced.Has(seat) && (d.Sealed(turn) || s.Player(seat).Role == d.Game.Opening(turn).Player(seat).Role) ||
				s.Nick(seat) != d.State(d.Game.Turn()).Nick(seat) {
				continue
			}
			v, id := engine.View(d.Game.Rules(turn), s, seat), "briefing/"+itoa(seat)
			b := Briefing{Seat: seat, Substitute: replaced.Has(seat), Doc: d.PostWriter(turn).RoleMessage(v),
				Copy: Copy{ID: id, Reader: s.Nick(seat), Link: d.Link(d.Private(seat)), Tick: TickKey(turn, id)}}
			for _, ally := range v.Allies {
				b.Allies.Add(ally.Seat)
			}
			if b.Substitute {
				b.Doc, b.Warnings = d.catchUp(turn, seat), d.knewBefore(seat, b.Reader)
			}
			all = append(all, b)
		}
		return all
	})
}

// catchUp is all that a seat knows before a turn.
func (d *Desk) catchUp(turn int, seat play.Seat) markup.Doc {
	var past []post.Turn
	for n := 1; n < turn; n++ {
		if t, err := d.Played(n); err == nil { // its own review says why not
			past = append(past, t)
		}
	}
	return d.PostWriter(turn).CatchUp(past, d.State(turn), seat)
}
