package rules

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
)

// Namesakes lists the roles that have the name of an earlier one, in either language. Load
// accepts them, as the first release wrote such files; Edit refuses to make more.
func (r *Ruleset) Namesakes() []*Role {
	var namesakes []*Role
	for i := range r.Roles {
		if slices.ContainsFunc(r.Roles[:i], r.Roles[i].isNamesake) {
			namesakes = append(namesakes, &r.Roles[i])
		}
	}
	return namesakes
}

func (r *Role) isNamesake(other Role) bool {
	same := func(l lang.Lang) bool {
		return strings.EqualFold(strings.TrimSpace(r.Name.In(l)), strings.TrimSpace(other.Name.In(l)))
	}
	return r.ID != other.ID && (same(lang.RU) || same(lang.EN))
}

// takenNames finds the roles that have got another's name since old.
func (r *Ruleset) takenNames(old *Ruleset) Faults {
	var faults Faults
	for i := range r.Roles {
		role := &r.Roles[i]
		if was := old.Role(role.ID); was != nil && was.Name == role.Name {
			continue
		}
		if at := slices.IndexFunc(r.Roles, role.isNamesake); at >= 0 {
			faults = append(faults, Fault{Code: FaultDuplicate, Place: "roles/" + role.ID + "/name", Word: r.Roles[at].ID})
		}
	}
	return r.withNames(faults)
}

// numberNamesake adds a number to a role's name, if another has that name.
func (r *Ruleset) numberNamesake(role *Role) {
	name := role.Name
	for n := 2; slices.ContainsFunc(r.Roles, role.isNamesake); n++ {
		number := " " + strconv.Itoa(n)
		role.Name = lang.Text{RU: name.In(lang.RU) + number, EN: name.In(lang.EN) + number}
	}
}

// withNames gives faults the names of the rows that they speak of, which only the broken ruleset knows.
func (r *Ruleset) withNames(faults Faults) Faults {
	for i := range faults {
		f := &faults[i]
		path := strings.Split(f.Place, "/")
		table, field := List(path[0]), path[len(path)-1]
		if len(path) > 1 {
			f.RowName = r.nameIn(path[1], table)
		}
		if f.Code != FaultID && (f.Code != FaultValue || field == "counter") {
			f.WordName = r.nameIn(f.Word, List(field), ListOrders, ListRoles, ListPassives, ListSources, ListDefences,
				ListItems, ListTeams, ListStatuses, ListChats, ListThreats, ListSides, ListMarks, ListCounters, ListPhases)
		}
	}
	return faults
}

func (r *Ruleset) nameIn(id string, tables ...List) lang.Text {
	for _, table := range tables {
		if card := r.CardOf(table, id); card != nil {
			return card.Name
		}
	}
	return lang.Text{}
}
