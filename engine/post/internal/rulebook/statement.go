package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// What statements are about, besides the tables.
const (
	tableGame     = "game"
	tableSettings = "defaults"
)

type rowKey struct{ table, id string }

// statement is all that one row says. Whatever the engine reads must be in some
// statement's facts: both the announcement and the rules post are made from those.
type statement struct {
	rowKey
	card        *rules.Card
	name, title string
	// facts are sentences made from the row, which can change on their own.
	facts []string
}

func findStatement(all []statement, key rowKey) *statement {
	if i := slices.IndexFunc(all, func(s statement) bool { return s.rowKey == key }); i >= 0 {
		return &all[i]
	}
	return nil
}

// sentencesOf cuts parts into sentences, so that only those that differ are told.
func sentencesOf(parts ...string) []string {
	var all []string
	for _, part := range parts {
		for sentence := range strings.SplitAfterSeq(strings.Join(strings.Fields(part), " "), ". ") {
			if sentence != "" {
				all = append(all, strings.TrimSpace(sentence))
			}
		}
	}
	return all
}

// statements are to be compared with those of other rules. They give the sequence only
// of rows that both have, so that a new row does not restate its whole table.
func (w Writer) statements(other *rules.Ruleset) []statement {
	var all []statement
	for _, table := range tableTitles {
		for c := range w.Cards(table.Key) {
			key, name := rowKey{table.Key, c.ID}, c.Name.In(w.Lang)
			switch table.Key {
			case wording.TableBoard, wording.TableRebirth:
				// A game that has never had one leaves its card blank.
				key.id, name = "", cmp.Or(name, wording.LookUp(w.Writer, wording.FieldNames, table.Key))
			case wording.TableOrders:
				name = w.fullName(c.ID)
			case wording.TableSources:
				if w.isGMsCall(c.ID) {
					continue
				}
			}
			all = append(all, statement{key, c, name, w.Say(table.Text, "name", name, "n", c.ID), sentencesOf(w.mechanics(table.Key, c.ID)...)})
		}
	}
	all = append(all, statement{rowKey{tableGame, ""}, new(rules.Card), "", w.Say(textGeneral), sentencesOf(w.gameMechanics(other)...)})
	for _, s := range rules.Settings() {
		name, value := w.Setting(s.ID), prose.Stop(w.SettingValue(s.ID, w.Rules.Default(s.ID)))
		all = append(all, statement{rowKey{tableSettings, s.ID}, new(rules.Card), name, name, sentencesOf(value)})
	}
	return all
}

// fullName tells a clan's order from its namesakes.
func (w Writer) fullName(id string) string {
	if row := w.Rules.Order(id); row != nil && row.Word != row.ID {
		return w.OrderName(id) + " (" + prose.Commas(w.Names(wording.TableTeams, row.Teams)) + ")"
	}
	return w.OrderName(id)
}

// isGMsCall reports whether a source is there only in case the GM settles a manual order as an attack.
func (w Writer) isGMsCall(source string) bool {
	row := w.Rules.Order(source)
	if row == nil || row.Effect != rules.EffectManual {
		return false
	}
	attacks := func(a rules.Action) bool { return a.Do == rules.DoAttack && a.ID == source }
	return !slices.ContainsFunc(w.everyAction(), attacks) && w.FirstOrder(func(o *rules.Order) bool { return o.Source == source }) == nil
}

func (w Writer) everyAction() []rules.Action {
	r := w.Rules
	all := slices.Clone(r.Board.Trap)
	for i := range r.Orders {
		all = append(all, r.Orders[i].Actions...)
	}
	for i := range r.Passives {
		all = append(all, r.Passives[i].Actions...)
	}
	for i := range r.Marks {
		all = append(all, r.Marks[i].Actions...)
	}
	return all
}

// listed is a sentence with a list in it, or nothing for an empty one.
func (w Writer) listed(text lang.Text, names ...string) string {
	if list := prose.Commas(names); list != "" {
		return w.Say(text, "list", list)
	}
	return ""
}

// mechanics is what the engine reads of a row, in words.
func (w Writer) mechanics(table, id string) []string {
	switch r := w.Rules; table {
	case wording.TableSteps:
		return w.stepMechanics(id)
	case wording.TableRoles:
		role := r.Role(id)
		return append(w.roleMechanics(role),
			w.those(nil, when{role.Unique, textIsUnique}, when{role.Acquainted, textIsAcquainted}, when{role.Announced, textIsAnnounced}))
	case wording.TableOrders:
		return w.orderMechanics(r.Order(id))
	case wording.TablePassives:
		p := r.Passive(id)
		return []string{w.DescribePassive(p), w.listed(textAttackKind, w.Cause(p.Counter)), w.listed(textGivesDefence, w.Defence(p.Defence))}
	case wording.TableItems:
		item := r.Item(id)
		return []string{w.price(item), w.listed(textPassives, w.Names(wording.TablePassives, item.Passives)...), w.those(nil, when{item.Reusable, textReusable})}
	case wording.TableMarks:
		return []string{w.DescribeMark(r.Mark(id))}
	case wording.TableCounters:
		return []string{w.DescribeCounter(r.Counter(id))}
	case wording.TablePhases:
		return []string{w.DescribePhase(&r.Phases[slices.Index(r.Choices(rules.ListPhases), id)])}
	case wording.TableSources:
		source := r.Source(id)
		return []string{w.listed(textAnswersFor, w.Name(wording.TableTeams, source.Team)), w.those(nil, when{source.Once, textOnceATurn})}
	case wording.TableDefences:
		d := r.Defence(id)
		return []string{
			w.Say(textDefenceStops, "stops", w.stops(id)), w.intercepts(id), w.listed(textCounterBlow, w.Cause(d.Counter)),
			wording.LookUp(w.Writer, defenceKindTexts, d.Kind, "item", w.Name(wording.TableItems, d.Item)),
		}
	case wording.TableThreats:
		threat := r.Threat(id)
		return []string{prose.Stop(prose.Commas(append(prose.Each(threat.Orders, w.fullName), prose.Each(threat.Sources, w.Cause)...)))}
	case wording.TableChats:
		chat := r.Chat(id)
		return []string{w.listed(textChatMembers, w.Group(wording.TextAnd, &chat.Members)), w.those(nil, when{chat.Standing, textIsStanding})}
	case wording.TableTeams:
		return []string{w.describeTeam(r.Team(id))}
	case wording.TableStatuses:
		return []string{w.those(nil, when{r.Status(id).Ordinary, textIsOrdinary})}
	case wording.TableSides:
		return []string{w.Say(textMembers, "list", w.Group(wording.TextAnd, &r.Side(id).Members)), prose.Capital(w.DescribeSide(r.Side(id)))}
	case wording.TableBoard:
		named := prose.Each(r.Board.SectorNames, func(name lang.Text) string { return name.In(w.Lang) })
		return []string{w.DescribeBoard(), w.listed(textSectorNames, named...)}
	case wording.TableRebirth:
		return []string{w.DescribeRebirth(), w.listed(textRebornChat, w.Name(wording.TableChats, r.Rebirth.Chat))}
	}
	return nil
}

// roleMechanics is what any printing of a role's card shows.
func (w Writer) roleMechanics(role *rules.Role) []string {
	return []string{
		w.TeamAndStatus(role),
		w.Say(textAbilities, "list", w.OrNone(prose.Commas(prose.Each(slices.Concat(role.Abilities, role.Commands), w.OrderName)))),
		w.Say(textPassives, "list", w.OrNone(prose.Commas(w.Names(wording.TablePassives, role.Passives)))),
	}
}

func (w Writer) describeTeam(team *rules.Team) string {
	return w.those(func(string) string { return prose.Commas(prose.Each(team.OneOf, w.OrderName)) },
		when{team.Clan, textIsClan}, when{team.Free, textIsFree}, when{team.Pooled, textIsPooled}, when{len(team.OneOf) > 0, textOneOf})
}

func (w Writer) orderMechanics(row *rules.Order) []string {
	// What stops an attack is told once, as a change of the defence.
	plain := *row
	plain.Defence = ""
	if plain.Effect == rules.EffectAttack {
		plain.Source = ""
	}
	parts := []string{
		w.effect(&plain), w.orderActions(row), w.toName(row), w.describeLimits(row), w.flags(row),
		w.listed(textGivesDefence, w.Defence(row.Defence)), w.listed(textAttackKind, w.Cause(row.Source)),
		w.listed(textDiesBy, w.Cause(row.Dies)),
		w.listed(textWhoseOrder, w.Names(wording.TableTeams, row.Teams)...), w.listed(textTitled, row.Title.In(w.Lang)),
		w.those(nil, when{slices.ContainsFunc(row.Values, func(v rules.Value) bool { return v.Same }), textMayRepeat}),
		w.those(nil, when{row.Kind == rules.KindBoard, textIsAnyones}),
	}
	if step := row.Step(); step >= 0 {
		parts = append(parts, w.Say(textAtStep, "n", w.Rules.Steps[step].ID))
	}
	return parts
}

// toName says what a player names in an order.
func (w Writer) toName(row *rules.Order) string {
	return w.listed(textToName, prose.Each(row.Values, func(v rules.Value) string {
		if v.Kind == rules.ValuePlayer {
			return w.Say(textOnlyNamed)
		}
		return w.ValueName(v.Kind)
	})...)
}

// stepMechanics leaves it to an order that has a step to itself to say so.
func (w Writer) stepMechanics(id string) []string {
	step := &w.Rules.Steps[slices.IndexFunc(w.Rules.Steps, func(s rules.Step) bool { return s.ID == id })]
	parts := []string{w.those(nil, when{step.Together, textTogether})}
	if len(step.Do) == 1 && w.Stage(step.Do[0]) == "" {
		return parts
	}
	name := func(do string) string { return cmp.Or(w.Stage(do), w.fullName(do)) }
	return append(parts, w.listed(textStepDoes, prose.Each(step.Do, name)...))
}

func (w Writer) gameMechanics(other *rules.Ruleset) []string {
	theirs := w
	theirs.Rules = other
	// moved names the rows that stand elsewhere in the other rules.
	moved := func(table string) []string {
		own, others := w.sharedIDs(table, theirs), theirs.sharedIDs(table, w)
		var ids []string
		for i, id := range own {
			if others[i] != id {
				ids = append(ids, id)
			}
		}
		return ids
	}
	return []string{
		w.those(nil, when{w.Rules.NoLastWords, textNoLastWords}, when{w.Rules.ShowsDropped, textShowsDropped}),
		w.listed(textStepSequence, moved(wording.TableSteps)...),
		w.listed(textDefenceSequence, w.Names(wording.TableDefences, moved(wording.TableDefences))...),
		w.listed(textPassiveSequence, w.Names(wording.TablePassives, moved(wording.TablePassives))...),
		w.listed(textPhaseSequence, w.Names(wording.TablePhases, w.Rules.Choices(rules.ListPhases))...),
	}
}

// sharedIDs lists the rows of a table that another writer's rules have too.
func (w Writer) sharedIDs(table string, other Writer) []string {
	var ids []string
	for c := range w.Cards(table) {
		if other.Card(table, c.ID) != nil {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
