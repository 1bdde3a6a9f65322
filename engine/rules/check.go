package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Bounds that keep a hand-written file from asking for absurd work.
const (
	maxSteps  = 200
	maxNumber = 1000
	maxDealt  = 64
)

// checker gathers the faults of one ruleset.
type checker struct {
	*Ruleset
	faults Faults
}

func (r *Ruleset) check() Faults {
	c := &checker{Ruleset: r}
	c.require("format", r.Format == Format)
	c.require("name", r.Name.RU+r.Name.EN != "")
	c.id("id", r.ID)
	c.require("roles", len(r.Roles) > 0)
	each(c, "steps", r.Steps, nil)
	each(c, "teams", r.Teams, func(at string, t *Team) { c.refs(at+"oneOf", c.isAbility, t.OneOf...) })
	each(c, "statuses", r.Statuses, nil)
	each(c, "roles", r.Roles, c.role)
	each(c, "orders", r.Orders, c.order)
	each(c, "passives", r.Passives, c.passive)
	each(c, "items", r.Items, c.item)
	each(c, "sources", r.Sources, c.source)
	each(c, "defences", r.Defences, c.defence)
	each(c, "threats", r.Threats, c.threat)
	each(c, "chats", r.Chats, func(at string, chat *Chat) { c.group(at+"members", &chat.Members) })
	each(c, "sides", r.Sides, c.side)
	each(c, "marks", r.Marks, c.mark)
	each(c, "counters", r.Counters, c.counter)
	each(c, "phases", r.Phases, c.phase)
	each(c, "general", r.General, nil)
	for _, id := range r.Deck {
		c.refs("deck", c.isRole, id)
	}
	c.schedule()
	c.loops()
	c.board()
	c.rebirth()
	for _, id := range slices.Sorted(maps.Keys(r.Defaults)) {
		if s := FindSetting(id); s == nil {
			c.fault(FaultUnknown, "defaults", id)
		} else if !s.Allows(r.Defaults[id]) {
			c.fault(FaultValue, "defaults/"+id, r.Defaults[id])
		}
	}
	return c.faults
}

// each checks the cards of a table, and hands each row to more with its path.
func each[T any, P row[T]](c *checker, table string, rows []T, more func(at string, row *T)) {
	for i := range rows {
		card := P(&rows[i]).card()
		at := table + "/" + card.ID + "/"
		if table == "steps" {
			c.require(at+"id", card.ID != "")
		} else {
			c.id(at+"id", card.ID)
		}
		if find[T, P](rows, card.ID) != &rows[i] {
			c.fault(FaultDuplicate, table, card.ID)
		}
		c.require(at+"name", card.Name.RU+card.Name.EN != "")
		oneOf(c, at+"origin", card.Origin, "", Written, Ruling, Reconstructed, House)
		if more != nil {
			more(at, &rows[i])
		}
	}
}

func (c *checker) fault(code FaultCode, place, word string) {
	c.faults = append(c.faults, Fault{Code: code, Place: place, Word: word})
}

func (c *checker) require(place string, present bool) {
	if !present {
		c.fault(FaultMissing, place, "")
	}
}

func oneOf[T ~string](c *checker, place string, value T, allowed ...T) {
	if !slices.Contains(allowed, value) {
		c.fault(FaultValue, place, string(value))
	}
}

// id keeps ids to what a script can write unquoted and facts can list.
func (c *checker) id(place, id string) {
	plain := id != "" && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	if !plain || slices.Contains(names{"no-trial", "none", "hidden", "nobody", "failed", "standard", "spared"}, id) {
		c.fault(FaultID, place, id)
	}
}

func (c *checker) number(place string, numbers ...int) {
	for _, n := range numbers {
		if n < 0 || n > maxNumber {
			c.fault(FaultValue, place, strconv.Itoa(n))
		}
	}
}

// refs checks a list of ids, each of which must exist and stand once.
func (c *checker) refs(place string, exists func(string) bool, list ...string) {
	for i, id := range list {
		if !exists(id) {
			c.fault(FaultUnknown, place, id)
		} else if slices.Index(list, id) < i {
			c.fault(FaultDuplicate, place, id)
		}
	}
}

// ref checks an id that may be left out.
func (c *checker) ref(place string, exists func(string) bool, id string) {
	if id != "" {
		c.refs(place, exists, id)
	}
}

func (c *checker) group(place string, g *Group) {
	c.refs(place+"/teams", c.isTeam, g.Teams...)
	c.refs(place+"/roles", c.isRole, g.Roles...)
	c.refs(place+"/statuses", c.isStatus, g.Statuses...)
}

func (c *checker) isTeam(id string) bool    { return c.Team(id) != nil }
func (c *checker) isRole(id string) bool    { return c.Role(id) != nil }
func (c *checker) isStatus(id string) bool  { return c.Status(id) != nil }
func (c *checker) isOrder(id string) bool   { return c.Order(id) != nil }
func (c *checker) isAbility(id string) bool { return c.Knows(ValueAbility, id) }
func (c *checker) isCommand(id string) bool { return c.isOrder(id) && c.Order(id).Kind == KindCommand }
func (c *checker) isPassive(id string) bool { return c.Passive(id) != nil }
func (c *checker) isItem(id string) bool    { return c.Item(id) != nil }
func (c *checker) isSource(id string) bool  { return c.Source(id) != nil }
func (c *checker) isChat(id string) bool    { return c.Chat(id) != nil }

func (c *checker) isDefence(kind DefenceKind) func(string) bool {
	return func(id string) bool { return c.Defence(id) != nil && c.Defence(id).Kind == kind }
}
