package roster

import (
	"slices"

	"metro2019/engine/rules"
)

// Library is rules whose roles the GM picks from. Every seat that he gives no
// role of its own goes to a plain one, so the table keeps its size.
type Library struct {
	rules *rules.Ruleset
	// Filler is the plain role that the standard game has most of.
	Filler string
}

// LibraryOf reports false unless the rules have a plain role, and roles that their standard game leaves out.
func LibraryOf(r *rules.Ruleset) (Library, bool) {
	l, most, spare := Library{rules: r}, 0, false
	for i := range r.Roles {
		role := &r.Roles[i]
		if spare = spare || role.Dealt == 0; isRankAndFile(role) && role.Dealt > most {
			l.Filler, most = role.ID, role.Dealt
		}
	}
	return l, spare && l.Filler != ""
}

func isRankAndFile(role *rules.Role) bool {
	return role.Dealt > 0 && !role.Unique && len(role.Abilities)+len(role.Commands)+len(role.Passives) == 0
}

// standIn is the role that gives way to this one, and comes back for it: the plain one of its team, if there is one.
func (l Library) standIn(id string) string {
	for i := range l.rules.Roles {
		if other := &l.rules.Roles[i]; isRankAndFile(other) && other.ID != id && other.Team == l.rules.Role(id).Team {
			return other.ID
		}
	}
	return l.Filler
}

// Usual is how many holders a role gets when it is ticked: two, if they are to know each other.
func (l Library) Usual(id string) int {
	if needsCompany(l.rules, l.rules.Role(id)) {
		return 2
	}
	return 1
}

func needsCompany(r *rules.Ruleset, role *rules.Role) bool {
	ownChat := slices.ContainsFunc(r.Chats, func(c rules.Chat) bool { return c.Standing && slices.Equal(c.Members.Roles, []string{role.ID}) })
	return (role.Acquainted || ownChat) && !role.Unique
}

// With returns the roles with n holders of one. It reports false if the plain roles have no seat left to give.
func (l Library) With(roles []string, id string, n int) ([]string, bool) {
	roles = slices.Clone(roles)
	for i, held := range roles {
		if held == id {
			if n--; n < 0 {
				roles[i] = l.standIn(id)
			}
		}
	}
	for ; n > 0; n-- {
		at := slices.Index(roles, l.standIn(id))
		if at < 0 {
			at = slices.Index(roles, l.Filler)
		}
		if at < 0 {
			return nil, false
		}
		roles[at] = id
	}
	return roles, true
}

// Fit adds or takes away fillers until there are roles for n players, as far as that can be done.
func (l Library) Fit(roles []string, n int) []string {
	roles = append(slices.Clone(roles), slices.Repeat([]string{l.Filler}, max(0, n-len(roles)))...)
	for at := slices.Index(roles, l.Filler); at >= 0 && len(roles) > n; at = slices.Index(roles, l.Filler) {
		roles = slices.Delete(roles, at, at+1)
	}
	return roles
}
