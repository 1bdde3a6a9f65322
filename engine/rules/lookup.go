package rules

import "slices"

// index finds the rows that a turn looks up for every order.
type index struct {
	roles  map[string]*Role
	orders map[string]*Order
	words  map[string][]*Order
	// triggered and unvote are what Triggered and Unvote return.
	triggered []*Passive
	unvote    *Order
}

// link resolves ids to rows. It tolerates faults, which check then reports.
func (r *Ruleset) link() {
	r.index = index{roles: map[string]*Role{}, orders: map[string]*Order{}, words: map[string][]*Order{}}
	for i := range r.Orders {
		o := &r.Orders[i]
		if o.Word == "" {
			o.Word = o.ID
		}
		o.position, o.step = 0, -1
		r.index.orders[o.ID] = o
		r.index.words[o.Word] = append(r.index.words[o.Word], o)
	}
	r.linkUnvote()
	for i := range r.Passives {
		if p := &r.Passives[i]; p.Kind == Triggered {
			r.index.triggered = append(r.index.triggered, p)
		}
	}
	position := 0
	for i, step := range r.Steps {
		for _, id := range step.Do {
			position++
			if o := r.Order(id); o != nil {
				o.position, o.step = position, i
			}
		}
	}
	for i := range r.Roles {
		role := &r.Roles[i]
		role.team, role.passives = r.Team(role.Team), nil
		for _, id := range role.Passives {
			if p := r.Passive(id); p != nil {
				role.passives = append(role.passives, p)
			}
		}
		r.index.roles[role.ID] = role
	}
}

// linkUnvote gives any rules that have a vote a way to withdraw it, if they list none.
func (r *Ruleset) linkUnvote() {
	const id = string(KindUnvote)
	ofKind := func(kind OrderKind) int {
		return slices.IndexFunc(r.Orders, func(o Order) bool { return o.Kind == kind })
	}
	if own := ofKind(KindUnvote); own >= 0 {
		r.index.unvote = &r.Orders[own]
	} else if vote := ofKind(KindVote); vote >= 0 && r.Order(id) == nil && r.ByWord(id, "") == nil {
		limits := r.Orders[vote].Limits
		o := &Order{
			Card: Card{ID: id, Name: textUnvote}, Word: id, Kind: KindUnvote, step: -1,
			Limits: Limits{FromTurn: limits.FromTurn, Phase: limits.Phase},
		}
		r.index.unvote, r.index.orders[id], r.index.words[id] = o, o, []*Order{o}
	}
}

// Unvote returns the order that withdraws a ballot, or nil. It need not be among
// Orders, but Order and ByWord find it.
func (r *Ruleset) Unvote() *Order { return r.index.unvote }

// row is a pointer to any row of the ruleset.
type row[T any] interface {
	*T
	card() *Card
}

func find[T any, P row[T]](rows []T, id string) *T {
	for i := range rows {
		if P(&rows[i]).card().ID == id {
			return &rows[i]
		}
	}
	return nil
}

func ids[T any, P row[T]](rows []T) []string {
	list := make([]string, len(rows))
	for i := range rows {
		list[i] = P(&rows[i]).card().ID
	}
	return list
}

// Role returns the row with this id, or nil.
func (r *Ruleset) Role(id string) *Role { return r.index.roles[id] }

// Order returns the row with this id, or nil.
func (r *Ruleset) Order(id string) *Order { return r.index.orders[id] }

// Team returns the row with this id, or nil.
func (r *Ruleset) Team(id string) *Team { return find(r.Teams, id) }

// Status returns the row with this id, or nil.
func (r *Ruleset) Status(id string) *Status { return find(r.Statuses, id) }

// Passive returns the row with this id, or nil.
func (r *Ruleset) Passive(id string) *Passive { return find(r.Passives, id) }

// Item returns the row with this id, or nil.
func (r *Ruleset) Item(id string) *Item { return find(r.Items, id) }

// Source returns the row with this id, or nil.
func (r *Ruleset) Source(id string) *Source { return find(r.Sources, id) }

// Defence returns the row with this id, or nil.
func (r *Ruleset) Defence(id string) *Defence { return find(r.Defences, id) }

// Threat returns the row with this id, or nil.
func (r *Ruleset) Threat(id string) *Threat { return find(r.Threats, id) }

// Chat returns the row with this id, or nil.
func (r *Ruleset) Chat(id string) *Chat { return find(r.Chats, id) }

// Side returns the row with this id, or nil.
func (r *Ruleset) Side(id string) *Side { return find(r.Sides, id) }

// Mark returns the row with this id, or nil.
func (r *Ruleset) Mark(id string) *Mark { return find(r.Marks, id) }

// Counter returns the row with this id, or nil.
func (r *Ruleset) Counter(id string) *Counter { return find(r.Counters, id) }

// ByWord returns the row that a first word means for a member of team, or nil.
// If that team has no row of its own for the word, it returns the first one.
// All the rows of one word take the same kinds of values.
func (r *Ruleset) ByWord(word, team string) *Order {
	rows := r.index.words[word]
	for _, o := range rows {
		if len(rows) == 1 || slices.Contains(o.Teams, team) {
			return o
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return rows[0]
}

// IDs lists the words that are of a value's kind, allowed or not. It is nil for
// seats, sectors and texts.
func (r *Ruleset) IDs(kind ValueKind) []string {
	switch kind {
	case ValueRole:
		return ids(r.Roles)
	case ValueStatus:
		return ids(r.Statuses)
	case ValueTeam:
		return ids(r.Teams)
	case ValueItem:
		return ids(r.Items)
	case ValueThreat:
		return ids(r.Threats)
	case ValueChoice:
		return []string{Double, Halve}
	case ValueAbility, ValueBorrowed:
		return slices.DeleteFunc(ids(r.Orders), func(id string) bool { return r.Order(id).Kind != KindAbility })
	default:
		return nil
	}
}

// Knows reports whether word is one of IDs(kind).
func (r *Ruleset) Knows(kind ValueKind, word string) bool {
	switch kind {
	case ValueRole:
		return r.Role(word) != nil
	case ValueStatus:
		return r.Status(word) != nil
	case ValueTeam:
		return r.Team(word) != nil
	case ValueItem:
		return r.Item(word) != nil
	case ValueThreat:
		return r.Threat(word) != nil
	case ValueChoice:
		return word == Double || word == Halve
	case ValueAbility, ValueBorrowed:
		o := r.Order(word)
		return o != nil && o.Kind == KindAbility
	default:
		return false
	}
}

// Standard lists the roles of the standard game, with repeats.
func (r *Ruleset) Standard() []string {
	var roles []string
	for i := range r.Roles {
		for range r.Roles[i].Dealt {
			roles = append(roles, r.Roles[i].ID)
		}
	}
	return roles
}

// Roster lists the roles for n players, in the ruleset's order. The standard game
// serves its own size. Any other takes the first n of Deck, or of the standard
// game if there is no deck, and then repeats those that may have several holders.
func (r *Ruleset) Roster(n int) []string {
	deck := r.Standard()
	if len(r.Deck) > 0 && n != len(deck) {
		deck = r.Deck
	}
	roster := slices.Clone(deck[:max(0, min(n, len(deck)))])
	spare := slices.DeleteFunc(slices.Clone(deck), func(id string) bool { return r.Role(id).Unique })
	for i := 0; len(roster) < n && len(spare) > 0; i++ {
		roster = append(roster, spare[i%len(spare)])
	}
	listed := ids(r.Roles)
	slices.SortStableFunc(roster, func(a, b string) int { return slices.Index(listed, a) - slices.Index(listed, b) })
	return roster
}

// TeamRow returns the role's team.
func (r *Role) TeamRow() *Team { return r.team }

// PassiveRows returns the role's passives. The caller must not change the list.
func (r *Role) PassiveRows() []*Passive { return r.passives }

// Has reports whether a holder of the role is in the group.
func (g *Group) Has(role *Role) bool {
	return slices.Contains(g.Teams, role.Team) || slices.Contains(g.Roles, role.ID) ||
		slices.Contains(g.Statuses, role.Status)
}

// Has reports whether the side has a clause of a kind.
func (s *Side) Has(kind ClauseKind) bool {
	for i := range s.Clauses {
		if s.Clauses[i].Kind == kind {
			return true
		}
	}
	return false
}

// Empty reports whether the group names nothing.
func (g *Group) Empty() bool { return len(g.Teams)+len(g.Roles)+len(g.Statuses) == 0 }
