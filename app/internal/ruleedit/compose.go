package ruleedit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Recipe is what the GM says about a new card. The rest gets playable defaults.
type Recipe struct {
	// Table is any but Steps, Threats, Chats, General and Parts. In Teams it makes a clan.
	Table, Name string
	// Kind is a role's team, a side's clause, or one of the table's Starters.
	Kind string
	// Role, if set, gets the new ability or passive, or wins as the new side.
	Role string
	// Deed, if set, is one of a role's Starters, and DeedName the name of that ability.
	Deed, DeedName string
}

// Add makes a new card, with the rows that it needs.
func (d *Draft) Add(recipe Recipe, l lang.Lang) (Place, error) {
	recipes := []Recipe{recipe}
	if recipe.Deed != "" {
		ability := Recipe{Table: Orders, Name: recipe.DeedName, Kind: recipe.Deed}
		if strings.HasPrefix(recipe.Deed, triggerPrefix) {
			ability.Table = Passives
		}
		if recipes = append(recipes, ability); strings.TrimSpace(ability.Name) == "" {
			return Place{}, RefusalError{noDeedNameText}
		}
	}
	names := make([]lang.Text, len(recipes))
	for i, recipe := range recipes {
		var err error
		if names[i], err = d.freeName(recipe.Table, recipe.Name, l); err != nil {
			return Place{}, err
		}
	}
	p := Place{recipe.Table, newID(d.Rules(), names[0].In(l))}
	return p, d.edit(func(r *rules.Ruleset) {
		for i, recipe := range recipes {
			if i > 0 {
				recipe.Role = p.ID
			}
			addRow(r, rules.Card{ID: newID(r, names[i].In(l)), Name: names[i], Origin: rules.House}, recipe)
		}
		if recipe.Table == Teams {
			d.rewordPassives(r)
		}
	})
}

// Taken reports whether a card of the table has this name.
func Taken(r *rules.Ruleset, table, name string) bool {
	return slices.ContainsFunc(Cards(r, table), func(c *rules.Card) bool {
		return folded(c.Name.RU) == folded(name) || folded(c.Name.EN) == folded(name)
	})
}

// freeName checks what the GM has typed as the name of a new card.
func (d *Draft) freeName(table, typed string, l lang.Lang) (name lang.Text, err error) {
	typed = strings.TrimSpace(typed)
	if *in(&name, l) = typed; typed == "" {
		err = RefusalError{noNameText}
	} else if Taken(d.Rules(), table, typed) {
		err = RefusalError{takenText}
	}
	return name, err
}

const hoursInADay = 24

func addRow(r *rules.Ruleset, card rules.Card, recipe Recipe) {
	holder := new(rules.Role)
	if found, i := (Place{Roles, recipe.Role}).find(r); found != nil {
		holder = &r.Roles[i]
	}
	switch recipe.Table {
	case Roles:
		addRole(r, card, recipe.Kind)
	case Orders:
		holder.Abilities = append(holder.Abilities, card.ID)
		addAbility(r, card, recipe.Kind)
	case Passives:
		holder.Passives = append(holder.Passives, card.ID)
		addPassive(r, card, recipe.Kind)
	case Items:
		r.Items = append(r.Items, rules.Item{Card: card})
		if !(Place{Items, card.ID}).isCompanion() {
			equipItem(r, &r.Items[len(r.Items)-1], recipe.Kind)
		}
	case Teams:
		addClan(r, card)
	case Statuses:
		r.Statuses = append(r.Statuses, rules.Status{Card: card})
	case Sources:
		addSource(r, rules.Source{Card: card})
	case Defences:
		addDefence(r, card, rules.DefenceGuard)
	case Marks:
		r.Marks = append(r.Marks, rules.Mark{Card: card, Turns: 1})
	case Counters:
		r.Counters = append(r.Counters, rules.Counter{Card: card})
	case Phases:
		r.Phases = append(r.Phases, rules.Phase{Card: card, Hours: hoursInADay, Allows: rules.ClosableKinds()})
	case Sides:
		kind := cmp.Or(rules.ClauseKind(recipe.Kind), rules.ClauseParity)
		members := rules.Group{Roles: []string{recipe.Role}}
		r.Sides = append(r.Sides, rules.Side{Card: card, Members: members, Clauses: []rules.Clause{newClause(r, kind)}, Earned: kind == rules.ClauseGranted})
	}
}

// newID spells a name in Latin letters, so that files and scripts stay readable.
func newID(r *rules.Ruleset, name string) string {
	latin := strings.Split("a b v g d e zh z i y k l m n o p r s t u f h ts ch sh sch  y  e yu ya", " ")
	var slug strings.Builder
	for _, c := range folded(name) {
		switch {
		case c >= 'а' && c <= 'я':
			slug.WriteString(latin[c-'а'])
		case c >= 'a' && c <= 'z', c >= '0' && c <= '9':
			slug.WriteRune(c)
		default:
			slug.WriteByte(' ')
		}
	}
	stem := rules.OwnPrefix + strings.Join(strings.Fields(slug.String()), "-")
	id := stem
	for n := 2; slices.ContainsFunc(tables, func(table string) bool { return Place{table, id}.Card(r) != nil }); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// addRole puts a role after its team mates, with the status of the last of them.
func addRole(r *rules.Ruleset, card rules.Card, team string) {
	role := rules.Role{Card: card, Team: team, Status: r.Statuses[0].ID, Dealt: 1}
	at := len(r.Roles)
	for i := range r.Roles {
		if r.Roles[i].Team == team && r.Roles[i].Dealt > 0 {
			role.Status, at = r.Roles[i].Status, i+1
		}
	}
	r.Roles = slices.Insert(r.Roles, at, role)
	if r.Deck != nil { // so that a table of any size gets the role
		r.Deck = slices.Insert(r.Deck, 0, role.ID)
	}
}

// clanKill returns the first clan's kill, on which new attacks and clans are modelled.
func clanKill(r *rules.Ruleset) (rules.Order, bool) {
	i := slices.IndexFunc(r.Orders, func(o rules.Order) bool { return o.Kind == rules.KindTeam && o.Effect == rules.EffectAttack })
	if i < 0 {
		return rules.Order{Word: "kill", Teams: []string{""}}, false
	}
	return r.Orders[i], true
}

// addSource makes a kind of attack, stopped by the defences that stop a clan kill.
// Balance and immunities name their clans, so they cover only a new clan's.
func addSource(r *rules.Ruleset, source rules.Source) {
	if r.Source(source.ID) != nil {
		return
	}
	model, _ := clanKill(r)
	r.Sources = append(r.Sources, source)
	for i := range r.Defences {
		d := &r.Defences[i]
		named := d.Kind == rules.DefenceBalance || d.Kind == rules.DefenceImmunity
		if slices.Contains(d.Stops, model.Source) && (!named || source.Team != "") || d.Kind == rules.DefenceInvulnerable {
			d.Stops = append(d.Stops, source.ID)
		}
	}
}

// addDefence makes a defence against every attack that an order makes. It is tried
// before those that are used up.
func addDefence(r *rules.Ruleset, card rules.Card, kind rules.DefenceKind) {
	if r.Defence(card.ID) != nil {
		return
	}
	d := rules.Defence{Card: card, Kind: kind}
	for i := range r.Orders {
		for _, source := range rowsOf(&r.Orders[i], rules.DoAttack) {
			d.Stops = toggled(d.Stops, source, true)
		}
	}
	at := slices.IndexFunc(r.Defences, func(d rules.Defence) bool {
		return d.Kind == rules.DefenceImmunity || d.Kind == rules.DefenceArmour || d.Kind == rules.DefenceItem
	})
	if at < 0 || kind == rules.DefenceArmour {
		at = len(r.Defences)
	}
	r.Defences = slices.Insert(r.Defences, at, d)
}
