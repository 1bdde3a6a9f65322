package bot

import (
	"math"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// sendChance is the chance, in per cent, that the bot sends an order that is open to it.
func (d *draft) sendChance(row *rules.Order) int {
	switch {
	case manual(row), row.Kind == rules.KindAnon, row.Kind == rules.KindPass, row.Kind == rules.KindUnvote:
		return 0
	case d.sensible && (row.Effect == rules.EffectGive || row.Effect == rules.EffectElect):
		return 0
	case d.sensible && row.Kind == rules.KindAbility &&
		!slices.Contains(d.view.Role.Abilities, row.ID) && !slices.Contains(d.view.Learned, row.ID):
		return 0 // a team mate's ability would lapse, with no election
	case d.sensible && row.Effect == rules.EffectTrap:
		return 5
	case d.sensible && row.Effect == rules.EffectSurface:
		return 60
	case row.Kind == rules.KindBoard:
		return 25
	case row.Kind == rules.KindItem, row.Kind == rules.KindTeam && !row.Attacks():
		return 50
	}
	return 100
}

// preference is the kind of player that a sensible bot wants for a value.
type preference int

const (
	anyone     preference = iota
	voteTarget            // whom it wants jailed
	foe                   // the likeliest foe
	friend                // the likeliest friend
	stranger              // whom it knows least
)

func firstPreference(row *rules.Order) preference {
	if row.Kind == rules.KindVote {
		return voteTarget
	}
	if row.Kind == rules.KindCommand {
		return anyone
	}
	switch row.Effect {
	case rules.EffectStuff, rules.EffectScale:
		return voteTarget
	case rules.EffectGuard, rules.EffectCover, rules.EffectShield, rules.EffectBoost, rules.EffectExtend,
		rules.EffectWard, rules.EffectDeflect, rules.EffectFree:
		return friend
	case rules.EffectRole, rules.EffectStatus, rules.EffectProbe, rules.EffectGuess, rules.EffectSense,
		rules.EffectTrack, rules.EffectBorrow:
		return stranger
	case rules.EffectCompose:
		return composedPreference(row.Actions)
	default:
		return foe
	}
}

// composedPreference goes by the first action that falls on the target.
func composedPreference(actions []rules.Action) preference {
	i := slices.IndexFunc(actions, func(a rules.Action) bool { return a.On == rules.Target })
	if i < 0 {
		return friend // it lies in wait for his visitors, if for anyone
	}
	switch actions[i].Do {
	case rules.DoGuard, rules.DoPierce, rules.DoBoost, rules.DoHide, rules.DoAdd, rules.DoGive, rules.DoUnmark,
		rules.DoWin, rules.DoSwitch, rules.DoTellVisitors:
		return friend
	case rules.DoTellRole, rules.DoTellStatus, rules.DoTellVisits:
		return stranger
	default:
		return foe
	}
}

func laterPreference(row *rules.Order) preference {
	switch row.Effect {
	case rules.EffectSway, rules.EffectDictate:
		return voteTarget
	case rules.EffectForecast:
		return anyone
	default:
		return foe
	}
}

// pickSeat chooses among legal seats, or returns Nobody if none will do.
func (d *draft) pickSeat(seats play.Seats, want preference) play.Seat {
	if d.sensible && want != anyone {
		// After the Rebirth anyone may be named, but most of those who left are still gone.
		seats &= d.view.Listed | d.thread.returned | d.friends
		if want != friend {
			seats &^= d.friends
		}
	}
	switch {
	case seats == 0:
		return play.Nobody
	case !d.sensible, want == anyone:
		return seats.Nth(d.rand.IntN(seats.Len()))
	case want == voteTarget && seats.Has(d.vote):
		return d.vote
	}
	return best(seats, func(seat play.Seat) int { return d.appeal(seat, want) + d.rand.IntN(maxNoise) })
}

// The weights of a sensible bot's reasons. Suspicion runs from -certain to certain.
const (
	certain  = 100
	hearsay  = 60 // another's accusation
	nearBody = 60 // he visited one who then died
	maxNoise = 30
)

func (d *draft) appeal(seat play.Seat, want preference) int {
	switch {
	case want == stranger:
		return certain*d.doubt(seat)/len(d.cast.roles) - certain*count(d.watched.Has(seat))/2
	case want != friend:
		return d.suspicion(seat)
	case d.friends.Has(seat) && seat != d.view.Seat:
		return 2 * certain
	}
	return -d.suspicion(seat)
}

// chooseVote settles whom to vote against. Where reasons run out, a clan follows one
// hunch and everyone outside the clans another: scattered ballots would hand every
// verdict to the largest clan.
func (d *draft) chooseVote() play.Seat {
	draw, last := d.shared.draw(d.view), d.thread.ballots[d.view.Seat]
	seats := (d.view.Listed | d.thread.returned) &^ d.friends
	draw.drawHunches(seats)
	return best(seats, func(seat play.Seat) int {
		hunch := int(draw.hunches[seat])
		if d.view.Clan != "" {
			// Only what the whole clan knows may count, or its members would differ.
			return hunch + certain*count(d.thread.returned.Has(seat)) + hearsay*count(d.thread.accused.Has(seat))
		}
		score := d.suspicion(seat)
		if seat == last && score < certain {
			score -= certain // a repeated ballot would be read as an accusation
		}
		return score + hunch
	})
}

// suspicion weighs the bot's own checks and what the posts have shown.
func (d *draft) suspicion(seat play.Seat) int {
	if d.thread.returned.Has(seat) {
		return d.reborn
	}
	n := int(d.beliefs[seat])
	if n <= -certain || n >= certain {
		return 2 * n
	}
	return d.talk(seat) + min(certain-1, n+hearsay*count(d.thread.accused.Has(seat))+nearBody*count(d.caught.Has(seat)))
}

// talk weighs what the speakers have said.
func (d *draft) talk(seat play.Seat) int {
	switch t := d.thread; {
	case d.view.Clan != "":
		return certain * count(t.speakers.Has(seat))
	case t.exposed.Has(seat):
		return 2 * certain
	case t.speakers.Has(seat):
		return -2 * certain
	default:
		return -hearsay * count(t.cleared.Has(seat))
	}
}

func (d *draft) pickWord(row *rules.Order, args []play.Arg) play.Arg {
	for _, arg := range args {
		// The ballots against its choice are to be doubled, and ordinary statuses tell the town from the rest.
		if row.Effect == rules.EffectScale && arg.Word == rules.Double ||
			row.Effect == rules.EffectProbe && d.rules.Status(arg.Word).Ordinary {
			return arg
		}
	}
	return args[d.rand.IntN(len(args))]
}

func best(seats play.Seats, score func(play.Seat) int) play.Seat {
	chosen, top := play.Nobody, math.MinInt
	for seat := range seats.All() {
		if n := score(seat); n > top {
			chosen, top = seat, n
		}
	}
	return chosen
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
