package desk

import (
	"slices"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

// Table is the state of the table of players and of the GM's decisions.
type Table struct {
	// Seat is the player whose page is open, if any.
	Seat play.Seat
	// Team is the one that the table is narrowed to, if any.
	Team string

	// form holds the fields of the decision that is being put together.
	form map[string]string
}

// SeatID is the id of a player's button in the table.
func SeatID(seat play.Seat) string { return "seat-" + itoa(seat) }

func (d *Desk) doTable(a host.Action) error {
	if d.Game == nil {
		return d.problem(textNoGame)
	}
	seat := d.numberedSeat(a.Arg(0))
	switch a.Name {
	case "table.player":
		from := d.Table.Seat
		d.Table.Seat, d.Table.form = seat, nil
		if d.show(ScreenTable); seat == play.Nobody {
			d.Host.ScrollTo(SeatID(from))
			d.Host.Focus(SeatID(from))
		}
	case "table.team":
		d.Table.Team = a.Arg(0)
	case "table.trace":
		d.Review.Seat = seat
		d.showTurn(a.Int(1), StageReview)
	case "table.alias":
		return d.addAlias(seat, strings.TrimSpace(a.Form[FieldText]))
	case "table.unalias":
		return d.change(d.T(textAliasRemoved, "name", a.Arg(1)), func(g *game.Game) error { g.RemoveAlias(seat, a.Arg(1)); return nil })
	default:
		return d.doDecision(a)
	}
	return nil
}

// addAlias refuses another player's nick, which would send his orders astray.
func (d *Desk) addAlias(seat play.Seat, name string) error {
	s := d.State(d.Game.Turn())
	if name == "" || seat == play.Nobody {
		return d.problem(textUnfinished)
	}
	if owner := seatCalled(s, name); owner != play.Nobody {
		return d.problem(textNickTaken, "nick", s.Nick(owner), "n", itoa(owner))
	}
	return d.change(d.T(textAliasAdded, "name", name, "nick", s.Nick(seat)), func(g *game.Game) error { g.AddAlias(seat, name); return nil })
}

// seatCalled finds a nick in any letter case, as a forum does.
func seatCalled(s *play.State, nick string) play.Seat {
	return play.Seat(1 + slices.IndexFunc(s.Players, func(p play.Player) bool { return strings.EqualFold(p.Nick, nick) }))
}

// Standing is a player as the open turn's orders find him.
type Standing struct {
	*play.View
	Player     *play.Player
	Immunities []string
	// Master is the player whose puppet he is, if any.
	Master play.Seat
	// SeemsRole and SeemsStatus are set if the turn's orders so far make checks see him otherwise.
	SeemsRole, SeemsStatus string
}

// Standings lists the players in seat order.
func (d *Desk) Standings() []Standing {
	return keep(d, "standings", func() (all []Standing) {
		r, s := d.Rules(), d.State(d.Game.Turn())
		for seat := range s.Seats().All() {
			all = append(all, Standing{View: engine.View(r, s, seat), Player: s.Player(seat), Immunities: engine.Immunities(r, s, seat)})
		}
		for _, p := range s.Puppets {
			all[p.Seat-1].Master = p.Master
		}
		for _, e := range d.Expected(play.Disguised) {
			all[e.Target-1].SeemsRole = e.Word
		}
		for _, e := range d.Expected(play.Forged) {
			all[e.Target-1].SeemsStatus = e.Word
		}
		return all
	})
}

// History is what a player did in a turn, and what was done to him. It leaves out
// others' routine, and the totals to which he only added a ballot.
func (d *Desk) History(turn int, seat play.Seat) (lines []post.Line) {
	p, err := d.Game.Play(turn)
	if err != nil {
		return nil
	}
	for _, section := range d.Trace(turn).For(seat).Sections {
		for _, l := range section.Lines {
			if e := p.Events.At(l.Ref); e == nil || e.Actor == seat || e.Target == seat && e.Kind != play.Accepted || l.Tone != post.Quiet && e.Kind != play.Total {
				lines = append(lines, l)
			}
		}
	}
	return lines
}

// Expected returns the events of these kinds in the open turn as it stands.
func (d *Desk) Expected(kinds ...play.Kind) (events []*play.Event) {
	if p, err := d.Game.Play(d.Game.Turn()); err == nil && d.Game.End() == nil {
		for i := range p.Events {
			if slices.Contains(kinds, p.Events[i].Kind) {
				events = append(events, &p.Events[i])
			}
		}
	}
	return events
}
