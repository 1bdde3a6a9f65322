package intake

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// sender is who a header's name may be.
type sender struct {
	gm bool
	// seat is set if the name is surely one player's: exactly so, or as a GM would shorten it.
	seat   play.Seat
	exact  bool
	likely []play.Seat
	close  bool // it is a form of the likely players' names, not just like them
}

func (s sender) isKnown() bool { return s.gm || s.seat != play.Nobody || s.close }

func (r *reader) sender(name string) sender {
	s, ok := r.senders[name]
	if !ok {
		s = r.findSender(name)
		r.senders[name] = s
	}
	return s
}

func (r *reader) findSender(name string) sender {
	for i := range r.State.Players {
		if r.State.Players[i].Nick == name { // nicks may differ only in case
			return sender{seat: play.Seat(i + 1), exact: true}
		}
	}
	folded := words.Fold(words.Trim(name))
	if slices.ContainsFunc(r.GMs, func(gm string) bool { return words.Fold(gm) == folded }) {
		return sender{gm: true}
	}
	tokens := words.Split(name)
	if len(tokens) == 0 {
		return sender{}
	}
	matches, n := r.roster.Find(tokens)
	players, sure := nicks.Choose(matches, nicks.Nominative)
	var s sender
	for _, p := range players {
		s.likely = append(s.likely, play.Seat(p+1))
	}
	if n < len(tokens) && !r.isRoleTag(tokens[n:]) {
		return s
	}
	for _, m := range matches {
		named := slices.Contains(players, m.Player) && m.Fit <= nicks.Loose && m.Cases&nicks.Nominative != 0
		s.close, s.exact = s.close || named, s.exact || named && m.Fit == nicks.Exact
	}
	if sure && s.close && !r.mayBeReplaced(s.likely[0], folded) {
		s.seat = s.likely[0]
	}
	s.exact = s.exact && s.seat != play.Nobody
	return s
}

// mayBeReplaced reports whether a folded name that fits a seat may be of one who no longer holds it.
func (r *reader) mayBeReplaced(seat play.Seat, name string) bool {
	inSeat := func(a script.Alias) bool { return a.Seat == seat }
	called := func(a script.Alias) bool { return inSeat(a) && words.Fold(a.Name) == name }
	if name == words.Fold(r.State.Nick(seat)) || !slices.ContainsFunc(r.Former, inSeat) {
		return false
	}
	return slices.ContainsFunc(r.Former, called) || !slices.ContainsFunc(r.Aliases, called)
}

// isRoleTag reports whether the tokens are a role's name in brackets, as a GM may note it after a nick.
func (r *reader) isRoleTag(tokens []words.Token) bool {
	if len(tokens) < 3 || tokens[0].Text != "(" || tokens[len(tokens)-1].Text != ")" {
		return false
	}
	for i := range r.Rules.Roles {
		name := r.Rules.Roles[i].Name
		if slices.ContainsFunc(words.Split(name.RU+" "+name.EN), func(t words.Token) bool { return t.Text == tokens[1].Text }) {
			return true
		}
	}
	return false
}
