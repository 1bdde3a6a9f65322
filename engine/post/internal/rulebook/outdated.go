package rulebook

import (
	"slices"
	"strings"
	"sync"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// A built-in card's words were written for the built-in rules. However a ruleset has come
// to differ from those, in the editor or in its file, words that it has made untrue are
// never told. The GM's own words are his to keep true.

// CardText is a card's hand-written text, or "" if it has none that still holds.
func (w Writer) CardText(card *rules.Card) string { return w.ifTrue(card, card.Text) }

func (w Writer) ifTrue(card *rules.Card, text lang.Text) string {
	words := text.In(w.Lang)
	if words == "" {
		return ""
	}
	// The first release's editor amended a built-in text with its form's labels.
	original, _, _ := strings.Cut(words, "\n"+textAmendment.In(w.Lang))
	switch untrue, builtIn := w.departures().untrue[saying{card, original}]; {
	case untrue:
		return ""
	case builtIn:
		return original
	}
	return words
}

// TeamText is what a team's members are told about it.
func (w Writer) TeamText(team *rules.Team) string {
	if text := w.CardText(&team.Card); text != "" || team.Text == (lang.Text{}) {
		return text
	}
	return w.describeTeam(team)
}

// roleText is a role's own words. If they no longer hold, it says what no other line of its card does.
func (w Writer) roleText(role *rules.Role) string {
	if text := w.CardText(&role.Card); text != "" || role.Text == (lang.Text{}) {
		return text
	}
	said := []string{w.those(nil, when{role.Acquainted, textIsAcquainted}, when{role.Announced, textIsAnnounced})}
	for i := range w.Rules.Chats {
		if chat := &w.Rules.Chats[i]; chat.Standing && chat.Members.Has(role) {
			said = append(said, w.Say(textSharesChat, "chat", chat.Name.In(w.Lang)))
		}
	}
	return prose.Paragraph(said...)
}

type saying struct {
	card  *rules.Card
	words string
}

// departures are how a ruleset differs from the built-in one that it was made from.
type departures struct {
	rules *rules.Ruleset
	lang  lang.Lang
	// was is empty for rules that are made from none.
	was, now []statement
	// formerNames are those of the built-in rows that are renamed or gone.
	formerNames []statement
	// untrue has an entry for each built-in text.
	untrue map[saying]bool
}

// compared keeps the last few departures, as every card of every letter asks for them.
var compared struct {
	sync.Mutex
	recent []*departures
}

func (w Writer) departures() *departures {
	const kept = 4
	compared.Lock()
	defer compared.Unlock()
	for _, d := range compared.recent {
		if d.rules == w.Rules && d.lang == w.Lang {
			return d
		}
	}
	d := compare(w.Rules, w.Lang)
	compared.recent = append(compared.recent[max(0, len(compared.recent)+1-kept):], d)
	return d
}

func compare(r *rules.Ruleset, l lang.Lang) *departures {
	// The settings are told elsewhere, so both are worded under the same.
	usual := map[string]string{}
	for _, s := range rules.Settings() {
		usual[s.ID] = s.Values[0]
	}
	own := Writer{Writer: wording.Writer{Lang: l, Rules: r, Settings: usual}}
	d, model := &departures{rules: r, lang: l, untrue: map[saying]bool{}}, own
	d.findLibraryTexts(own)
	if model.Rules = rules.BuiltIn(r.ID); model.Rules == nil {
		d.now = own.statements(r)
		return d
	}
	d.was, d.now = model.statements(r), own.statements(model.Rules)
	// unsafe are the rows of which another card can no longer be trusted to speak.
	var unsafe []statement
	changed := map[rowKey]bool{}
	for _, was := range d.was {
		now := findStatement(d.now, was.rowKey)
		changed[was.rowKey] = now == nil || !slices.Equal(model.workings(&was), own.workings(now))
		if !own.hasName(was.table, was.card.Name.In(l)) {
			d.formerNames = append(d.formerNames, was)
		} else if changed[was.rowKey] && (was.table == wording.TableRoles || was.table == wording.TableDefences) {
			unsafe = append(unsafe, was)
		}
	}
	unsafe = append(unsafe, d.formerNames...)
	for _, was := range d.was {
		now := findStatement(d.now, was.rowKey)
		if now == nil {
			continue
		}
		stale := changed[was.rowKey]
		if was.table == wording.TableItems {
			stale = stale || changed[rowKey{wording.TableOrders, was.id}] || changed[rowKey{wording.TableDefences, was.id}]
		}
		for _, text := range append([]lang.Text{was.card.Text}, was.card.Rulings...) {
			d.untrue[saying{now.card, text.In(l)}] = stale || speaksOf(text.In(l), unsafe, l)
		}
	}
	return d
}

// findLibraryTexts finds the texts that speak of a copied role by its original's name.
func (d *departures) findLibraryTexts(w Writer) {
	for role := range w.Cards(wording.TableRoles) {
		if role.Origin != rules.House || role.Text == (lang.Text{}) {
			continue
		}
		words := role.Text.In(w.Lang)
		for _, original := range slices.Concat(rules.Forum().Roles, w.Rules.Roles) {
			name := original.Name.In(w.Lang)
			if original.Text == role.Text && name != role.Name.In(w.Lang) && prose.MentionsName(prose.Words(words), name) {
				d.untrue[saying{role, words}] = true
			}
		}
	}
}

// workings are the facts that a card's text may tell.
func (w Writer) workings(s *statement) []string {
	switch s.table {
	case wording.TableItems:
		return prose.Without(s.facts, []string{w.price(w.Rules.Item(s.id))})
	case wording.TableOrders:
		row := w.Rules.Order(s.id)
		return append(slices.Clip(s.facts), w.stops(row.Defence), w.stoppers(row.Source))
	}
	return s.facts
}

// hasName reports whether some row of a table is still called so. What has no card has lost no name.
func (w Writer) hasName(table, name string) bool {
	for c := range w.Cards(table) {
		if strings.EqualFold(c.Name.In(w.Lang), name) {
			return true
		}
	}
	return name == "" || table == wording.TableSteps || table == wording.TableGeneral
}

// speaksOf reports whether a text names any of some rows.
func speaksOf(text string, rows []statement, l lang.Lang) bool {
	if len(rows) == 0 {
		return false
	}
	words := prose.Words(text)
	for _, s := range rows {
		name := s.card.Name.In(l)
		if prose.Mentions(words, prose.Words(name)) || s.table == wording.TableRoles && prose.MentionsName(words, name) {
			return true
		}
	}
	return false
}
