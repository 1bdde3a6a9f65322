package ruleedit

import (
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// addClan makes a team with a status, a plain member, a kill and a win, and
// lists it wherever the first clan is listed among others.
func addClan(r *rules.Ruleset, card rules.Card) {
	id, own := card.ID, []string{card.ID}
	named := func(pattern lang.Text) rules.Card {
		c, name := card, card.Name.In(lang.RU)
		c.Name = lang.Text{RU: pattern.Fill(lang.RU, "clan", name), EN: pattern.Fill(lang.EN, "clan", name)}
		return c
	}
	model, found := clanKill(r)
	side := rules.Side{Card: card, Members: rules.Group{Teams: own}}
	side.Clauses = []rules.Clause{{Kind: rules.ClauseNoRivals}, {Kind: rules.ClauseHalf}}
	if like := r.Side(model.Teams[0]); like != nil {
		side.Clauses = slices.Clone(like.Clauses)
	}
	joinLists(r, id, model)
	addSource(r, rules.Source{Card: named(clanKillText), Team: id})
	r.Teams = append(r.Teams, rules.Team{Card: card, Clan: true})
	r.Statuses = append(r.Statuses, rules.Status{Card: card})
	addRole(r, named(memberText), id)
	r.Roles[len(r.Roles)-1].Status = id
	r.Sides = append(r.Sides, side)

	kill := rules.Order{Card: card, Word: model.Word, Kind: rules.KindTeam, Effect: rules.EffectAttack, Teams: own}
	kill.Name, kill.Values = killText, []rules.Value{{Kind: rules.ValueAim}}
	kill.Blockable, kill.Traceable, kill.Source = true, true, id
	step := r.Steps[len(r.Steps)-1].ID
	if found {
		kill.Name, step = model.Name, stepOf(r, model.ID)
	}
	r.Orders = append(r.Orders, kill)
	schedule(r, id, step)
}

func joinLists(r *rules.Ruleset, id string, model rules.Order) {
	team, status := model.Teams[0], ""
	if i := slices.IndexFunc(r.Roles, func(role rules.Role) bool { return role.Team == team }); i >= 0 {
		status = r.Roles[i].Status
	}
	join := func(list *[]string, beside string) {
		if len(*list) > 1 && slices.Contains(*list, beside) {
			*list = append(*list, id)
		}
	}
	for i := range r.Orders {
		if o := &r.Orders[i]; o.Word != model.Word {
			join(&o.Teams, team)
			join(&o.Of.Teams, team)
		}
	}
	for i := range r.Passives {
		join(&r.Passives[i].Sources, model.Source)
	}
	for _, side := range r.Sides {
		for i := range side.Clauses {
			join(&side.Clauses[i].Of.Teams, team)
			join(&side.Clauses[i].Of.Statuses, status)
		}
	}
}
