package decisions

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// vacated is what a seat is called once its player, who had left, has taken another.
func vacated(nick string, seat play.Seat) string { return nick + " (" + ui.Itoa(seat) + ")" }

// addNick enters a substitution or a rename. A renamed player keeps his
// conversation, and is still understood by his old nick.
func addNick(pg *ui.Page, g *game.Game, entry game.Entry) error {
	to, s := entry.Directive, g.Prepared(g.Turn())
	entries, old := []game.Entry{entry}, s.Nick(to.Seat)
	switch owner := session.SeatCalled(s, to.Text); {
	case owner == play.Nobody, owner == to.Seat && to.Kind == play.Rename && old != to.Text:
	case to.Kind == play.Replace && !s.InPlay.Has(owner):
		entries = slices.Insert(entries, 0, session.Decided(play.Directive{Kind: play.Rename, Seat: owner, Text: vacated(to.Text, owner)}))
	default:
		return pg.Problem(ui.TextNickTaken, "nick", s.Nick(owner), "n", ui.Itoa(owner))
	}
	if to.Kind == play.Rename {
		moveLink(g, old, to.Text)
		g.AddAlias(to.Seat, old)
	}
	_, err := g.Add(g.Turn(), entries...)
	return err
}

func moveLink(g *game.Game, from, to string) {
	from, to = session.KeyLink+string(session.PrivateWith(from)), session.KeyLink+string(session.PrivateWith(to))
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
func tenures(pg *ui.Page) (past []tenure) {
	var present []tenure
	for i, nick := range session.NicksOf(pg.Game.Opening(1)) {
		present = append(present, tenure{play.Seat(i + 1), []string{nick}, 1, pg.Game.Turn()})
	}
	for turn := 1; turn <= pg.Game.Turn(); turn++ {
		for _, change := range pg.Game.Input(turn).Directives {
			if !change.Kind.Renames() || change.Seat == play.Nobody {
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
	for _, alias := range pg.Game.Aliases() {
		present[alias.Seat-1].nicks = append(present[alias.Seat-1].nicks, alias.Name)
	}
	return append(past, present...)
}

// knewBefore warns of each other seat that a substitute has held, with the roles that it showed him.
func knewBefore(pg *ui.Page, seat play.Seat, nick string) (warnings []string) {
	now, same := pg.State(pg.Game.Turn()), func(other string) bool { return strings.EqualFold(other, nick) }
	if slices.ContainsFunc(pg.Game.GMs(), same) {
		warnings = append(warnings, pg.T(textWasGM, "nick", nick))
	}
	for _, t := range tenures(pg) {
		if t.seat == seat || !slices.ContainsFunc(t.nicks, same) {
			continue
		}
		var roles, clans []string
		var allies play.Seats
		for turn := t.from; turn <= t.to; turn++ {
			r := pg.Game.Rules(turn)
			v := engine.View(r, pg.Game.Opening(turn), t.seat)
			roles = append(roles, v.Role.Name.In(pg.Lang))
			if team := r.Team(v.Clan); team != nil {
				clans = append(clans, team.Name.In(pg.Lang))
			}
			for _, ally := range v.Allies {
				allies.Add(ally.Seat)
			}
		}
		words := pg.T(textHeldSeat, "nick", nick, "n", ui.Itoa(t.seat), "roles", strings.Join(slices.Compact(roles), ", "))
		if clans != nil {
			words += " " + pg.T(textReadChat, "clans", strings.Join(slices.Compact(clans), ", "))
		}
		if allies &= now.InPlay &^ seat.Set(); allies != 0 {
			words += " " + pg.T(textKnowsRoles, "nicks", pg.Nicks(pg.Game.Turn(), allies))
		}
		warnings = append(warnings, words)
	}
	return warnings
}

// briefing is what a player must be sent at once, to be able to move in a turn.
type briefing struct {
	session.Copy
	Seat play.Seat
	Doc  markup.Doc
	// Substitute says that he is new to the seat. Otherwise the seat's role is new.
	Substitute bool
	// Chats say whom to add to each of his chats, and Warnings what he knew before.
	Chats, Warnings []string
}

// briefings lists the briefings that a turn's decisions call for.
func briefings(pg *ui.Page, turn int) (all []briefing) {
	var replaced play.Seats
	for _, made := range pg.Decisions(turn) {
		if made.Directive.Kind == play.Replace {
			replaced.Add(made.Directive.Seat)
		}
	}
	s := pg.State(turn)
	for seat := range s.InPlay.All() {
		// Once the turn is sealed, its report carries a new role's card.
		if !replaced.Has(seat) && (pg.Sealed(turn) || s.Player(seat).Role == pg.Game.Opening(turn).Player(seat).Role) ||
			s.Nick(seat) != pg.State(pg.Game.Turn()).Nick(seat) {
			continue
		}
		v, id := engine.View(pg.Game.Rules(turn), s, seat), "briefing/"+ui.Itoa(seat)
		b := briefing{Seat: seat, Substitute: replaced.Has(seat), Doc: pg.PostWriter(turn).RoleMessage(v),
			Copy: session.Copy{ID: id, Reader: s.Nick(seat), Link: pg.Link(pg.Private(seat)), Tick: session.TickKey(turn, id)}}
		b.Chats = chatsToChange(pg, turn, v, b.Substitute)
		if b.Substitute {
			b.Doc, b.Warnings = catchUp(pg, turn, seat), knewBefore(pg, seat, b.Reader)
		}
		all = append(all, b)
	}
	return all
}

// chatsToChange tells the GM of each chat in which a seat sits with others who are still in play.
func chatsToChange(pg *ui.Page, turn int, v *play.View, substitute bool) (lines []string) {
	r, s := pg.Game.Rules(turn), pg.State(turn)
	var names []string
	members := map[string]play.Seats{}
	join := func(name lang.Text, seats play.Seats) {
		if seats &= s.InPlay &^ v.Seat.Set(); seats != 0 {
			if members[pg.T(name)] == 0 {
				names = append(names, pg.T(name))
			}
			members[pg.T(name)] |= seats
		}
	}
	for _, ally := range v.Allies {
		if team := r.Role(ally.Role).TeamRow(); team.Clan && !slices.Contains(v.Mates, ally) {
			join(team.Name, ally.Seat.Set())
		}
	}
	for i := range r.Chats {
		chat := &r.Chats[i]
		for _, mate := range v.Mates {
			if chat.Members.Has(v.Role) && chat.Members.Has(r.Role(mate.Role)) {
				join(chat.Name, mate.Seat.Set())
			}
		}
		for _, opened := range s.Chats {
			if substitute && opened.ID == chat.ID && opened.Members.Has(v.Seat) {
				join(chat.Name, opened.Members&s.Listed)
			}
		}
	}
	words := textBriefChat
	if substitute {
		words = textBriefSwap
	}
	for _, name := range names {
		lines = append(lines, pg.T(words, "chat", name, "nicks", pg.Nicks(pg.Game.Turn(), members[name]),
			"new", s.Nick(v.Seat), "old", pg.Game.Opening(turn).Nick(v.Seat)))
	}
	return lines
}

// inherited returns the judging of a turn's messages, less those that a seat's substitute
// has sent himself, so that his letter does not change once he moves.
func inherited(pg *ui.Page, turn int, seat play.Seat) (judged []play.Event) {
	p, err := pg.Game.Play(turn)
	if err != nil { // the review says why not
		return nil
	}
	was, now := pg.Game.Opening(turn).Nick(seat), pg.State(turn).Nick(seat)
	earlier, replaced := map[string]bool{}, false
	for _, e := range pg.Game.Entries(turn) {
		replaced = replaced || e.Directive != nil && e.Directive.Kind == play.Replace && e.Directive.Seat == seat
		earlier[e.ID] = strings.EqualFold(e.Author, was) || !replaced && !strings.EqualFold(e.Author, now)
	}
	for _, e := range p.Events {
		if (e.Kind == play.Accepted || e.Kind == play.Replaced) && earlier[p.Input.MessageIDs[e.Entry]] {
			judged = append(judged, e)
		}
	}
	return judged
}

// catchUp is all that a seat knows when a substitute takes it in a turn.
func catchUp(pg *ui.Page, turn int, seat play.Seat) markup.Doc {
	var past []post.Turn
	for n := 1; n < turn; n++ {
		if t, err := pg.Played(n); err == nil { // its own review says why not
			past = append(past, t)
		}
	}
	return pg.PostWriter(turn).CatchUpMidTurn(past, pg.State(turn), seat, inherited(pg, turn, seat))
}

func briefingCard(pg *ui.Page, b *briefing) Node {
	title := textBriefRole
	if b.Substitute {
		title = textBriefCatchUp
	}
	return pg.SecretCard(pg.T(title, "nick", b.Reader), ID("briefing-"+ui.Itoa(b.Seat)), Div(Class("stack tight briefing"),
		If(len(b.Warnings) > 0, ui.Note("warn", pg.Sentences(pg.Rules(), P, b.Warnings))),
		ui.Hint(pg.T(textBriefNow)),
		If(len(b.Chats) > 0, ui.Note("", ui.Paragraphs(b.Chats))),
		pg.SendRow(b.Copy, b.Doc),
		pg.Fold("briefing-text-"+ui.Itoa(b.Seat), false, Text(pg.T(textBriefText)), func() Node { return ui.Preview(b.Doc) }, Class("aside-fold")),
	))
}
