package rules

import (
	"reflect"
	"slices"
	"strings"

	"metro2019/engine/lang"
)

// OwnPrefix starts the id of every row that is added to a ruleset, which keeps it clear of
// reserved words and of the built-in rows.
const OwnPrefix = "own-"

// Copy returns the rules with a copy of one row under a new name, and the copy's id. A
// role's abilities and passives are copied with it, and an item's order and defences.
// The copy takes the step, the wins and the defences of its original. Its error is a Faults.
func (r *Ruleset) Copy(table List, id string, name lang.Text) (*Ruleset, string, error) {
	if table != table.Table() || r.CardOf(table, id) == nil {
		return nil, "", Faults{{Code: FaultUnknown, Place: string(table), Word: id}}
	}
	if table == ListOrders && r.Order(id).Kind == KindItem {
		table = ListItems
	}
	return r.graft(r, name, func(g *grafter) (List, string) {
		g.within = true
		return table, g.bring(table, id)
	})
}

// grafter copies rows, with all that they need, from a ruleset into a draft. The
// draft's index is stale meanwhile, so its rows are found by find and CardOf.
type grafter struct {
	from, to *Ruleset
	// within says that to is a draft of from, and so has every row that a copy names.
	within bool
	// first is the role asked for, and team its new one if it is not to keep its own.
	first rowID
	team  string
	// copies holds the id of each row's copy.
	copies map[rowID]string
}

type rowID struct {
	table List
	id    string
}

// graft edits the rules by do, and gives the row that it returns a name, if there is one.
// A new role that is given none, and whose own is taken, gets a number.
func (r *Ruleset) graft(from *Ruleset, name lang.Text, do func(*grafter) (List, string)) (*Ruleset, string, error) {
	var id string
	edited, err := r.Edit(func(draft *Ruleset) {
		g := &grafter{from: from, to: draft, copies: map[rowID]string{}}
		var table List
		table, id = do(g)
		card, named := draft.CardOf(table, id), name != lang.Text{}
		if named {
			card.Name = name
		}
		for i := len(r.Roles); i < len(draft.Roles); i++ {
			if role := &draft.Roles[i]; !named || &role.Card != card {
				draft.numberNamesake(role)
			}
		}
		// An item's order, and the win of a role alone, go by the same name.
		if o := find(draft.Orders, id); o != nil && table == ListItems {
			o.Name = card.Name
		}
		for i := range draft.Sides {
			if side := &draft.Sides[i]; table == ListRoles && reflect.DeepEqual(side.Members, Group{Roles: names{id}}) {
				side.Name = card.Name
			}
		}
	})
	return edited, id, err
}

// bring copies a row, once, and returns the copy's id.
func (g *grafter) bring(table List, id string) string {
	if copied, done := g.copies[rowID{table, id}]; done {
		return copied
	}
	return g.bringAs(table, id, g.freeID(table, id))
}

func (g *grafter) bringAs(table List, id, copied string) string {
	g.copies[rowID{table, id}] = copied
	rows := g.from.table(table)
	row := reflect.New(rows.Type().Elem()).Elem()
	row.Set(rows.Index(slices.Index(g.from.Choices(table), id)))
	unshare(row)
	card := cardIn(row)
	card.ID, card.Origin, card.Rulings = copied, House, nil
	if table != ListRoles {
		card.Text = lang.Text{} // it is worded from the rule, so that it stays true
	}
	g.bringWords(table, id, copied)
	g.fit(row.Addr().Interface(), id)
	rows = g.to.table(table)
	rows.Set(reflect.Append(rows, row))
	return copied
}

// freeID ends in no digit, which a script would take for part of a nick.
func (g *grafter) freeID(table List, id string) string {
	rivals := []List{table}
	if acting := []List{ListOrders, ListPassives, ListMarks, ListItems}; slices.Contains(acting, table) {
		rivals = acting
	}
	base := OwnPrefix + strings.TrimPrefix(id, OwnPrefix)
	taken := func(id string) bool {
		for original, copied := range g.copies {
			if copied == id && slices.Contains(rivals, original.table) {
				return true
			}
		}
		return slices.ContainsFunc(rivals, func(rival List) bool { return g.to.CardOf(rival, id) != nil })
	}
	const letters = 26
	id = base
	for n := 1; taken(id); n++ {
		id = base + "-" + strings.Repeat("z", n/letters) + string(rune('a'+n%letters))
	}
	return id
}

func (g *grafter) bringWords(table List, id, copied string) {
	prefix := strings.TrimSuffix(string(table), "s") + "/"
	words := g.from.Words[prefix+id]
	// Within one ruleset, what players call a role or an item would then mean two.
	if words == nil || g.within && table != ListOrders {
		return
	}
	unshare(reflect.ValueOf(&words).Elem())
	if g.to.Words == nil {
		g.to.Words = map[string]map[lang.Lang][]string{}
	}
	g.to.Words[prefix+copied] = words
}

// fit makes a copied row name rows of the draft, and finds it its place there. id is its original's.
func (g *grafter) fit(row any, id string) {
	switch row := row.(type) {
	case *Role:
		g.fitRole(row, id)
	case *Order:
		row.Word = ""
		row.Source, row.Defence = g.ref(ListSources, row.Source), g.ref(ListDefences, row.Defence)
		row.Teams, row.Of.Roles = g.refs(ListTeams, row.Teams), g.refs(ListRoles, row.Of.Roles)
		g.fitActions(row.Actions)
		g.placeOrder(id, row.ID)
	case *Passive:
		row.Defence, row.If = g.ref(ListDefences, row.Defence), g.fitConditions(row.If)
		g.fitActions(row.Actions)
	case *Mark:
		row.Phase = g.ref(ListPhases, row.Phase)
		g.fitActions(row.Actions)
	case *Item:
		g.fitItem(row, id)
	case *Source:
		row.Team = g.ref(ListTeams, row.Team)
		g.defendAgainst(id, row.ID)
	case *Defence:
		row.Item = g.ref(ListItems, row.Item)
		g.fitDefence(row)
	case *Team:
		g.fitTeam(id)
	case *Chat:
		row.Members.Roles = g.refs(ListRoles, row.Members.Roles)
	case *Side:
		g.fitSide(row)
	}
}

func (g *grafter) fitRole(role *Role, id string) {
	for i, ability := range role.Abilities {
		role.Abilities[i] = g.bring(ListOrders, ability)
	}
	for i, passive := range role.Passives {
		role.Passives[i] = g.bring(ListPassives, passive)
	}
	role.Dealt = 0
	if !g.within {
		g.enlist(role, id)
		return
	}
	for i := range g.to.Sides {
		side := &g.to.Sides[i]
		joined := follow(&side.Members.Roles, id, role.ID)
		for j := range side.Clauses {
			joined = follow(&side.Clauses[j].Of.Roles, id, role.ID) || joined
		}
		if joined {
			reword(&side.Card)
		}
	}
	for i := range g.to.Chats {
		follow(&g.to.Chats[i].Members.Roles, id, role.ID)
	}
}

// follow puts a copy after its original in a list, and reports whether that is there.
func follow(list *[]string, id, copied string) bool {
	i := slices.Index(*list, id)
	if i >= 0 {
		*list = slices.Insert(*list, i+1, copied)
	}
	return i >= 0
}

// reword drops the text of a card whose rule has changed.
func reword(card *Card) { card.Text, card.Rulings, card.Origin = lang.Text{}, nil, House }

func (g *grafter) fitItem(item *Item, id string) {
	for i, passive := range item.Passives {
		item.Passives[i] = g.bring(ListPassives, passive)
	}
	if o := g.from.Order(id); o != nil && o.Kind == KindItem {
		g.bringAs(ListOrders, id, item.ID)
	}
	for i := range g.from.Defences {
		if d := &g.from.Defences[i]; d.Item == id {
			g.bring(ListDefences, d.ID)
		}
	}
}

// placeOrder gives a copy a step. Within one ruleset, all that hinders its original hinders it too.
func (g *grafter) placeOrder(id, copied string) {
	if !g.within {
		g.schedule(id, copied)
		return
	}
	for i := range g.to.Steps {
		follow(&g.to.Steps[i].Do, id, copied)
	}
	for i := range g.to.Orders {
		follow(&g.to.Orders[i].Against, id, copied)
	}
	for i := range g.to.Passives {
		follow(&g.to.Passives[i].Orders, id, copied)
	}
	for i := range g.to.Threats {
		follow(&g.to.Threats[i].Orders, id, copied)
	}
	for i := range g.to.Teams {
		follow(&g.to.Teams[i].OneOf, id, copied)
	}
}

func (g *grafter) fitActions(actions []Action) {
	for i := range actions {
		a := &actions[i]
		a.ID, a.If = g.ref(a.Do.Spec().ID, a.ID), g.fitConditions(a.If)
	}
}

// fitConditions drops those on a phase that the draft lacks.
func (g *grafter) fitConditions(conditions []Condition) []Condition {
	for i := range conditions {
		c := &conditions[i]
		c.ID = g.ref(c.Test.Spec().ID, c.ID)
	}
	return slices.DeleteFunc(conditions, func(c Condition) bool { return c.Test == IfPhase && c.ID == "" })
}

// ref returns the draft's id for a row that a copy names, and brings the row if need be.
func (g *grafter) ref(list List, id string) string {
	table := list.Table()
	if copied, done := g.copies[rowID{table, id}]; done {
		return copied
	}
	if g.within || id == "" || list == ListCauses && id == causeVote {
		return id
	}
	if there := g.counterpart(table, id); there != "" || table == ListPhases {
		return there
	}
	return g.bring(table, id)
}

func (g *grafter) refs(list List, ids []string) []string {
	for i, id := range ids {
		ids[i] = g.ref(list, id)
	}
	return ids
}
