package rules

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/lang"
)

// AddRole returns the rules with a role of the library, which is Forum's roles, and
// the new role's id. An empty name or team is the library's own. The role gets its
// own abilities, passives, marks, chats and wins, however often it is added. It shares
// steps, sources, defences, statuses and teams, and brings those that are missing.
// One that came along with another role, and has no holders, is taken up and not doubled.
// Nobody is dealt it yet. Its error is a Faults.
func (r *Ruleset) AddRole(id string, name lang.Text, team string) (*Ruleset, string, error) {
	switch {
	case Forum().Role(id) == nil:
		return nil, "", Faults{{Code: FaultUnknown, Place: string(ListRoles), Word: id}}
	case team != "" && r.Team(team) == nil:
		return nil, "", Faults{{Code: FaultUnknown, Place: string(ListTeams), Word: team}}
	}
	return r.graft(Forum(), name, func(g *grafter) (List, string) {
		g.first, g.team = rowID{ListRoles, id}, team
		if role := find(g.to.Roles, OwnPrefix+id); role != nil && r.awaits(role) {
			g.join(role, cmp.Or(team, role.Team))
			return ListRoles, role.ID
		}
		added := g.bring(ListRoles, id)
		g.to.link()
		for _, stage := range (&checker{Ruleset: g.to}).stagesNeeded() {
			if stepOf(g.to, stage) < 0 {
				g.schedule(stage, stage)
			}
		}
		slices.SortStableFunc(g.to.Defences[max(0, sortedFrom(r.Defences)):], func(a, b Defence) int { return thrift(&a) - thrift(&b) })
		return ListRoles, added
	})
}

// awaits reports whether a role is there only because another's rule names it, as a
// Sergeant's does the Sheriff. A second copy would be nothing to that rule.
func (r *Ruleset) awaits(role *Role) bool {
	sought := slices.ContainsFunc(r.Orders, func(o Order) bool { return slices.Contains(o.Of.Roles, role.ID) })
	inherited := slices.ContainsFunc(r.Passives, func(p Passive) bool {
		return slices.ContainsFunc(p.Actions, func(a Action) bool { return a.Do == DoBecome && a.ID == role.ID })
	})
	return role.Dealt == 0 && (sought || inherited)
}

// thrift ranks defences so that one which is used up is tried after those that are not.
func thrift(d *Defence) int {
	switch {
	case d.Kind == DefenceImmunity, d.Kind == DefenceArmour, d.Kind == DefenceItem:
		return 2
	case d.Intercepts:
		return 1
	}
	return 0
}

// sortedFrom returns where a list's closing run of defences that rise in thrift begins.
// Sorting from there moves none of the list's own.
func sortedFrom(defences []Defence) int {
	i := len(defences) - 1
	for i > 0 && thrift(&defences[i-1]) <= thrift(&defences[i]) {
		i--
	}
	return i
}

// counterpart returns the draft's row that stands for one of the library's, or "".
func (g *grafter) counterpart(table List, id string) string {
	same := g.to.CardOf(table, id)
	switch {
	case table == ListMarks, table == ListSides:
		return ""
	case g.to.CardOf(table, OwnPrefix+id) != nil && same == nil:
		return OwnPrefix + id
	case same == nil && table == ListStatuses:
		return g.likeStatus(g.from.Status(id))
	case same == nil:
		return ""
	case table != ListDefences || g.isLibrarys(g.to.Defence(id)):
		return id
	case g.to.Defence(OwnPrefix+id) != nil:
		return OwnPrefix + id
	}
	return ""
}

// isLibrarys tells the library's defence from another game's with the same id.
func (g *grafter) isLibrarys(d *Defence) bool {
	model := g.from.Defence(strings.TrimPrefix(d.ID, OwnPrefix))
	return model != nil && model.Kind == d.Kind && (model.Name == d.Name || model.ID != d.ID)
}

// likeStatus finds the draft's own way to look innocent, or to look like a clansman. A
// status that nobody else has would deceive no check.
func (g *grafter) likeStatus(status *Status) string {
	for i := range g.to.Roles {
		role := &g.to.Roles[i]
		if g.to.Team(role.Team).Clan != status.Ordinary && g.to.Status(role.Status).Ordinary == status.Ordinary {
			return role.Status
		}
	}
	return ""
}

// enlist gives a role of the library its team, status, chats and wins.
func (g *grafter) enlist(role *Role, id string) {
	// A role that is only brought along keeps its own team.
	if g.team != "" && g.first == (rowID{ListRoles, id}) {
		g.join(role, g.team)
	} else {
		g.join(role, g.ref(ListTeams, role.Team))
	}
	for i := range g.from.Chats {
		if chat := &g.from.Chats[i]; slices.Contains(chat.Members.Roles, id) {
			g.bring(ListChats, chat.ID)
		}
	}
	feared := false
	for i := range g.from.Sides {
		side := &g.from.Sides[i]
		feared = feared || slices.ContainsFunc(side.Clauses, func(c Clause) bool { return slices.Contains(c.Of.Roles, id) })
		if slices.Contains(side.Members.Roles, id) {
			g.bring(ListSides, side.ID)
		}
	}
	if feared {
		g.barWins(role)
	}
}

// join puts a role in a team, with the status of that team's first role.
func (g *grafter) join(role *Role, team string) {
	if mate := slices.IndexFunc(g.to.Roles, func(other Role) bool { return other.Team == team }); mate >= 0 {
		role.Status = g.to.Roles[mate].Status
	} else {
		role.Status = g.ref(ListStatuses, role.Status)
	}
	role.Team = team
}

// barWins keeps other sides from winning while a role is in play, as the library's do.
func (g *grafter) barWins(role *Role) {
	for i := range g.to.Sides {
		side := &g.to.Sides[i]
		byItself := !side.Earned && !side.Has(ClauseAlongside) && !side.Has(ClauseFew)
		if !byItself || side.Members.Has(role) {
			continue
		}
		at := slices.IndexFunc(side.Clauses, func(c Clause) bool { return c.Kind == ClauseNone })
		if at < 0 {
			at, side.Clauses = len(side.Clauses), append(side.Clauses, Clause{Kind: ClauseNone})
		}
		side.Clauses[at].Of.Roles = append(side.Clauses[at].Of.Roles, role.ID)
		reword(&side.Card)
	}
}

// fitTeam brings a team's orders and wins.
func (g *grafter) fitTeam(id string) {
	if g.within {
		return
	}
	for i := range g.from.Orders {
		if o := &g.from.Orders[i]; slices.Contains(o.Teams, id) {
			g.bring(ListOrders, o.ID)
		}
	}
	for i := range g.from.Sides {
		if side := &g.from.Sides[i]; slices.Contains(side.Members.Teams, id) {
			g.bring(ListSides, side.ID)
		}
	}
}

// fitSide brings no role only for a clause to wait for its leaving.
func (g *grafter) fitSide(side *Side) {
	side.Members.Roles, side.Members.Teams = g.refs(ListRoles, side.Members.Roles), g.refs(ListTeams, side.Members.Teams)
	if g.within {
		return
	}
	for i := range side.Clauses {
		of := &side.Clauses[i].Of
		of.Roles = slices.DeleteFunc(ids(g.to.Roles), func(id string) bool { return indexOfModel(of.Roles, id) < 0 })
	}
	side.Clauses = slices.DeleteFunc(side.Clauses, func(c Clause) bool { return c.Kind == ClauseNone && c.Of.Empty() })
}

// indexOfModel returns the place, among ids of the library, of the one that id is or was copied from.
func indexOfModel(models []string, id string) int {
	return slices.IndexFunc(models, func(model string) bool { return id == model || strings.HasPrefix(id+"-", OwnPrefix+model+"-") })
}

// fitDefence has a defence stop what it does in the library, and the attacks of the draft's own orders.
func (g *grafter) fitDefence(d *Defence) {
	if g.within {
		return
	}
	d.Stops = slices.DeleteFunc(ids(g.to.Sources), func(id string) bool {
		if indexOfModel(ids(g.from.Sources), id) >= 0 {
			return indexOfModel(d.Stops, id) < 0
		}
		return !slices.ContainsFunc(g.to.Orders, func(o Order) bool {
			return o.Source == id || slices.ContainsFunc(o.Actions, func(a Action) bool { return a.Do == DoAttack && a.ID == id })
		})
	})
}

// defendAgainst has the draft's defences stop a new source: the library's as they do
// there, and its own if they stop a clan's kill and their like in the library stop this.
func (g *grafter) defendAgainst(id, copied string) {
	for i := range g.to.Defences {
		d := &g.to.Defences[i]
		if g.within {
			follow(&d.Stops, id, copied)
			continue
		}
		stopsClans := slices.ContainsFunc(g.to.Sources, func(s Source) bool { return s.Team != "" && slices.Contains(d.Stops, s.ID) })
		if slices.ContainsFunc(g.from.Defences, func(model Defence) bool {
			alike := stopsClans && model.Kind == d.Kind || d.Kind == DefenceInvulnerable
			if g.isLibrarys(d) {
				alike = model.ID == strings.TrimPrefix(d.ID, OwnPrefix)
			}
			return alike && slices.Contains(model.Stops, id)
		}) {
			d.Stops = append(d.Stops, copied)
		}
	}
}

func stepOf(r *Ruleset, id string) int {
	return slices.IndexFunc(r.Steps, func(s Step) bool { return slices.Contains(s.Do, id) })
}

// schedule puts an order or a stage in the draft's step of the same name as the
// library's, which it adds if need be. Within the step the library's order holds.
func (g *grafter) schedule(id, copied string) {
	model := stepOf(g.from, id)
	step := g.from.Steps[model]
	at := slices.IndexFunc(g.to.Steps, func(s Step) bool { return s.Name == step.Name })
	if at < 0 {
		at = g.placeFor(model)
		g.to.Steps = slices.Insert(g.to.Steps, at, Step{Card: Card{ID: g.stepID(at), Name: step.Name, Origin: House}, Together: step.Together})
	}
	do := &g.to.Steps[at].Do
	later := slices.IndexFunc(*do, func(other string) bool { return indexOfModel(step.Do, other) > slices.Index(step.Do, id) })
	if later < 0 {
		later = len(*do)
	}
	*do = slices.Insert(*do, later, copied)
}

// placeFor returns the place after the draft's last step that is like the library's
// step at an index, or like an earlier one: it has that name, or an order with such an effect.
func (g *grafter) placeFor(model int) int {
	at := 0
	for _, step := range g.from.Steps[:model+1] {
		at = max(at, 1+slices.IndexFunc(g.to.Steps, func(s Step) bool { return s.Name == step.Name }))
		for i := range g.to.Orders {
			o := &g.to.Orders[i]
			if o.Effect != EffectCompose && slices.ContainsFunc(step.Do, func(id string) bool {
				return g.from.Order(id) != nil && g.from.Order(id).Effect == o.Effect
			}) {
				at = max(at, 1+stepOf(g.to, o.ID))
			}
		}
	}
	return at
}

// stepID numbers a step that goes in at an index: after 7 comes 7.1 or, if that is taken, 7.01.
func (g *grafter) stepID(at int) string {
	before, own := "", "0"
	if at > 0 {
		before, own = g.to.Steps[at-1].ID+".", "1"
	}
	for find(g.to.Steps, before+own) != nil {
		own = "0" + own
	}
	return before + own
}
