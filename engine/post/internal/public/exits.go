package public

import (
	"slices"
	"strconv"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Exits lists those who leave in a turn, as its post does.
func (w Writer) Exits(turn int, known audience.Public) []play.Exit {
	return prose.Each(known.Only(play.PublicJailed, play.PublicDied, play.PublicRemoved), func(e *play.Event) play.Exit {
		return play.Exit{Turn: turn, Seat: e.Target, Nick: prose.Bare(w.Nick(e.Target)), Kind: e.Kind, Shown: e.Word}
	})
}

// leavers gives each who leaves in these ways the lines of the theme's template.
func (r result) leavers(kinds ...play.Kind) markup.Doc {
	var doc markup.Doc
	for i, e := range r.known.Only(play.PublicJailed, play.PublicDied, play.PublicRemoved) {
		if slices.Contains(kinds, e.Kind) {
			doc = append(doc, r.leaver(r.exits[:len(r.Earlier)+i+1], r.fate(e))...)
		}
	}
	return doc
}

// leaver words the last of the exits. Its colour, picture and flavour follow the role shown, and nothing else.
func (w Writer) leaver(exits []play.Exit, fate string) markup.Doc {
	exit := exits[len(exits)-1]
	role, team := w.shown(exit)
	return w.Themed(theme.Leaver, func(slot theme.Slot) markup.Doc {
		switch {
		case slot == theme.Player:
			return prose.LineOf(w.called(exit.Seat))
		case slot == theme.Fate:
			return prose.Document(fate)
		case slot == theme.RoleName && team != nil:
			return prose.LineOf(w.Painted(team.ID, team.Name.In(w.Lang)))
		case team != nil:
			return w.OfTeam(slot, team.ID)
		case slot == theme.RoleName && role == nil:
			return prose.Document(w.Say(textNotRevealed))
		case slot == theme.Farewell && role != nil:
			return w.Theme.Farewell(role.ID, w.Lang, w.salt()+w.farewellsUsed(exits))
		}
		return w.OfRole(slot, role)
	})
}

// shown returns the role that an exit shows, or else the team. Both may be nil.
func (w Writer) shown(exit play.Exit) (*rules.Role, *rules.Team) {
	role, team := w.Rules.Role(exit.Shown), w.Rules.Team(exit.Shown)
	if role == nil || team != nil && w.InForce(rules.SettingReveal) == "team" {
		return nil, team
	}
	return role, nil
}

// farewellsUsed counts the exits that draw on the same lines as the last, so that no line comes again before its turn.
func (w Writer) farewellsUsed(exits []play.Exit) (n int) {
	own := func(role string) string { return w.Theme.Part(theme.FarewellKey(role, w.Lang)) }
	for _, exit := range exits {
		if exit.Shown != "" && own(exit.Shown) == own(exits[len(exits)-1].Shown) {
			n++
		}
	}
	return n
}

func (r result) fate(e *play.Event) string {
	dies := r.Say(prose.Either(r.HasNight(r.turn), textDies, textPerishes))
	switch {
	case e.Kind == play.PublicJailed:
		return r.Say(textGoesToJail)
	case e.Kind == play.PublicDied && e.ID != "":
		return dies + " (" + r.Cause(e.ID) + ")"
	case e.Kind == play.PublicDied:
		return dies
	case e.ID == play.CauseDropped:
		return r.Say(textIsDropped)
	}
	return r.Say(prose.Either(e.ID == play.CauseModkill, textIsModkilled, textIsRemoved))
}

// stillOut has the exits of each player who is not listed in play again, in the order of their first.
// One who is secretly back stays as he was until he leaves again.
func stillOut(exits []play.Exit, listed play.Seats) (players [][]play.Exit) {
	for _, exit := range exits {
		if at := slices.IndexFunc(players, func(own []play.Exit) bool { return own[0].Seat == exit.Seat }); at >= 0 {
			players[at] = append(players[at], exit)
		} else if !listed.Has(exit.Seat) {
			players = append(players, []play.Exit{exit})
		}
	}
	return players
}

// exitList only repeats the posts, so a correction passes over it.
func (w Writer) exitList(players [][]play.Exit) markup.Doc {
	if len(players) == 0 {
		return nil
	}
	items := prose.Each(players, func(exits []play.Exit) markup.Node {
		return markup.Node{Kind: markup.Item, Kids: prose.LineOf(markup.Node{Kind: markup.Flavour, Kids: w.exitEntry(exits)})}
	})
	return markup.Doc{{Kind: markup.List, Option: "1", Kids: items}}
}

// exitEntry tells each time that one player has left. It repeats his nick only if that has changed.
func (w Writer) exitEntry(exits []play.Exit) (entry []markup.Node) {
	for i, e := range exits {
		switch {
		case i == 0:
			entry = prose.Spans(prose.User(e.Nick))
		case e.Nick == exits[i-1].Nick:
			entry = append(entry, markup.Node{Text: w.Say(textAgain)})
		default:
			entry = append(entry, prose.Spans(w.Say(textAgain)+" "+prose.User(e.Nick))...)
		}
		if _, team := w.shown(e); team != nil {
			entry = append(entry, markup.Node{Text: " — "}, w.Painted(team.ID, team.Name.In(w.Lang)))
		} else if e.Shown != "" {
			entry = append(entry, markup.Node{Text: " — "}, w.Painted(w.teamOf(e.Shown), w.Name(wording.TableRoles, e.Shown)))
		}
		entry = append(entry, markup.Node{Text: " " + w.Say(exitText(e.Kind), "n", strconv.Itoa(e.Turn))})
	}
	return entry
}

func (w Writer) teamOf(role string) string {
	if row := w.Rules.Role(role); row != nil {
		return row.Team
	}
	return ""
}

func exitText(kind play.Kind) lang.Text {
	if kind == play.PublicRemoved {
		return textRemovedIn
	}
	return prose.Either(kind == play.PublicJailed, textJailedIn, textDiedIn)
}
