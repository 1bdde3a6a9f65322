package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Library lists the library's roles that have every word of a query in their name, their
// text, their team or what players call them, or in those of their abilities.
func Library(query string) (found []*rules.Role) {
	library := rules.Forum()
	for i := range library.Roles {
		role := &library.Roles[i]
		p := Place{Roles, role.ID}
		var about []string
		for _, part := range append(p.named(library), p) {
			card, words := part.Card(library), library.Words[part.wordsKey()]
			if part.Table != Statuses {
				about = slices.Concat(about, []string{card.Name.RU, card.Name.EN, card.Text.RU, card.Text.EN}, words[lang.RU], words[lang.EN])
			}
		}
		all := folded(strings.Join(about, "\n"))
		if !slices.ContainsFunc(strings.Fields(folded(query)), func(word string) bool { return !strings.Contains(all, word) }) {
			found = append(found, role)
		}
	}
	return found
}

func folded(text string) string { return strings.ReplaceAll(strings.ToLower(text), "ё", "е") }

// TeamsFor lists the teams that a role of the library can join, the likeliest first. If the
// rules have none like its own, that one is offered under the empty id.
func TeamsFor(r *rules.Ruleset, role *rules.Role, l lang.Lang) []Option {
	winsAsOne := func(r *rules.Ruleset, team string) bool {
		return slices.ContainsFunc(r.Sides, func(s rules.Side) bool { return slices.Contains(s.Members.Teams, team) })
	}
	own, list := role.TeamRow(), Options(r, Teams, l)
	like := slices.IndexFunc(r.Teams, func(t rules.Team) bool {
		return t.Clan == own.Clan && winsAsOne(r, t.ID) == winsAsOne(rules.Forum(), own.ID)
	})
	if like < 0 {
		return slices.Insert(list, 0, Option{Name: own.Name.In(l)})
	}
	return slices.Insert(without(list, like), 0, list[like])
}

// AddFromLibrary adds a role of the library to a team, under a name, and deals it.
func (d *Draft) AddFromLibrary(id, name, team string, l lang.Lang) (Place, error) {
	text, err := d.freeName(Roles, name, l)
	if err != nil {
		return Place{}, err
	}
	if model := rules.Forum().Role(id); model != nil && model.Name.In(l) == text.In(l) {
		text = lang.Text{} // it keeps its name in both languages
	}
	r, added, err := d.Rules().AddRole(id, text, team)
	if err != nil {
		return Place{}, err
	}
	return d.adopt(r, Place{Roles, added})
}

// Copyable reports whether a copy of the card would be of use.
func (p Place) Copyable(r *rules.Ruleset) bool {
	if o := r.Order(p.ID); p.Table == Orders && o != nil {
		return o.Effect != "" && o.Kind != rules.KindBoard
	}
	return r.CardOf(rules.List(p.Table), p.ID) != nil
}

// Copy adds a copy of a card under another name.
func (d *Draft) Copy(p Place, name string, l lang.Lang) (Place, error) {
	if !p.Copyable(d.Rules()) {
		return Place{}, RefusalError{goneText}
	}
	if p.Table == Orders && d.Rules().Order(p.ID).Kind == rules.KindItem {
		p.Table = Items
	}
	text, err := d.freeName(p.Table, name, l)
	if err != nil {
		return Place{}, err
	}
	r, added, err := d.Rules().Copy(rules.List(p.Table), p.ID, text)
	if err != nil {
		return Place{}, err
	}
	return d.adopt(r, Place{p.Table, added})
}

// adopt makes the draft r, which has a new card. A new role is dealt, to two if they are to know each other.
func (d *Draft) adopt(r *rules.Ruleset, p Place) (Place, error) {
	r, err := r.Edit(func(r *rules.Ruleset) {
		if p.Table != Roles {
			return
		}
		role := r.Role(p.ID)
		chats := slices.ContainsFunc(r.Chats, func(c rules.Chat) bool { return c.Standing && slices.Contains(c.Members.Roles, p.ID) })
		if role.Dealt = 1; !role.Unique && (role.Acquainted || chats) {
			role.Dealt = 2
		}
		d.redeck(r, role)
	})
	if err == nil {
		d.Replace(d.Base(), r)
	}
	return p, err
}

// StartWith turns the round of phases so that this one is the first.
func (d *Draft) StartWith(phase string) error {
	card, i := Place{Phases, phase}.find(d.Rules())
	if card == nil {
		return RefusalError{goneText}
	}
	return d.edit(func(r *rules.Ruleset) { r.Phases = slices.Concat(r.Phases[i:], r.Phases[:i]) })
}
