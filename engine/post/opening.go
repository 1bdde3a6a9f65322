package post

import (
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// opening writes the opening post. Of the deal it shows only which roles are in
// it, in the ruleset's order, and its commitment.
func (w Writer) opening(s *play.State, first play.Day) markup.Doc {
	dealt := each(s.Players, func(p play.Player) string { return p.Dealt })
	deadline := dueAt(first, s.Setting(w.Rules, rules.SettingDeadline))
	var p page
	p.block(markup.Banner, own(w.Style.Title, w.Rules.Name.In(w.Lang)))
	p.line(own(w.Style.Intro, w.say(either(w.Rules.ID == rules.Metro().ID, textMetroIntro, textIntro))), w.say(textNoLetter))
	p.line(bold(w.say(textPlayers, "n", itoa(len(s.Players)))), w.roster(s.Seats()))
	p.spoiler(w.say(textRolesInPlay), w.cast(dealt)...)
	p.spoiler(w.say(textAdditions), w.additions(s)...)
	p.line(w.say(textHowToMove))
	p.line(w.anonRule(deadline), w.say(textCommitment, "hash", code(engine.Commitment(s.Seed, dealt))))
	p.line(w.turnAndDeadline(1, deadline), w.say(textOnTime, "time", deadline.clock(), "late", deadline.early(-1).clock()))
	return p.doc()
}

func (w Writer) cast(dealt []string) []string {
	var lines []string
	for _, team := range w.Rules.Teams {
		var names []string
		for i := range w.Rules.Roles {
			for _, id := range dealt {
				if role := &w.Rules.Roles[i]; role.ID == id && role.Team == team.ID {
					names = append(names, role.Name.In(w.Lang))
				}
			}
		}
		if len(names) > 0 {
			lines = append(lines, capital(team.Name.In(w.Lang))+" ("+itoa(len(names))+"): "+stop(tally(names)))
		}
	}
	return lines
}

// additions are the GM's settings: those that every player needs, and any other
// that is not as usual.
func (w Writer) additions(s *play.State) []string {
	var lines []string
	if len(w.RulesPost()) > 0 {
		lines = append(lines, w.say(textNotAuthors))
	}
	always := []string{rules.SettingPublish, rules.SettingTwoWayTie, rules.SettingMissedVote}
	for _, setting := range rules.Settings() {
		value := s.Setting(w.Rules, setting.ID)
		if setting.ID != rules.SettingDeadline && (value != setting.Values[0] || slices.Contains(always, setting.ID)) {
			lines = append(lines, w.settingLine(setting.ID, value))
		}
	}
	return lines
}

func (w Writer) settingLine(id, value string) string {
	return stop(w.Setting(id) + ": " + w.SettingValue(id, value))
}

func (w Writer) anonRule(deadline due) string {
	row := w.orderOfKind(rules.KindAnon)
	if row == nil {
		return ""
	}
	return w.say(either(row.Limits.PerTurn > 0, textAnonQuota, textAnonCutOff),
		"time", deadline.early(row.Limits.Early).clock(), "n", itoa(row.Limits.PerTurn))
}

func isAdded(c *rules.Card) bool { return c.Origin == rules.Reconstructed || c.Origin == rules.House }

// RulesPost gives the cards that are reconstructed or the GM's own, and says that
// they are not the author's. It is empty if there are none.
func (w Writer) RulesPost() markup.Doc {
	var p page
	for i := range w.Rules.Teams {
		team := &w.Rules.Teams[i]
		p.spoiler(capital(team.Name.In(w.Lang)), w.addedTo(team)...)
	}
	if board := &w.Rules.Board; board.On && isAdded(&board.Card) {
		p.spoiler(board.Name.In(w.Lang), w.boardLines()...)
	}
	var general []string
	for i := range w.Rules.General {
		if c := &w.Rules.General[i]; isAdded(c) {
			general = append(general, prose(bold(stop(c.Name.In(w.Lang))), c.Text.In(w.Lang)))
		}
	}
	p.spoiler(w.say(textGeneral), general...)
	if len(p) == 0 {
		return nil
	}
	var head page
	head.block(markup.Heading, w.say(textAdditions))
	head.line(w.say(textAddedCards))
	return append(head.doc(), p...)
}

func (w Writer) addedTo(team *rules.Team) []string {
	var lines []string
	for i := range w.Rules.Roles {
		role := &w.Rules.Roles[i]
		added := isAdded(&role.Card) ||
			slices.ContainsFunc(role.Abilities, func(id string) bool { return isAdded(&w.Rules.Order(id).Card) }) ||
			slices.ContainsFunc(role.PassiveRows(), func(p *rules.Passive) bool { return isAdded(&p.Card) })
		if role.Team == team.ID && added {
			lines = append(lines, prose(bold(accent(stop(role.Name.In(w.Lang)))), w.teamAndStatus(role), role.Text.In(w.Lang)))
			lines = append(lines, w.powers(role)...)
		}
	}
	if isAdded(&team.Card) {
		return slices.Concat([]string{team.Text.In(w.Lang)}, lines, w.teamOrders(team.ID))
	}
	return lines
}

func (w Writer) boardLines() []string {
	lines := []string{w.Rules.Board.Text.In(w.Lang)}
	if lines[0] == "" {
		lines[0] = w.DescribeBoard()
	}
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; row.Kind == rules.KindBoard {
			lines = append(lines, prose(w.orderCard(row), w.say(textWriteItSo, "example", w.quoted(w.Example(row)))))
		}
	}
	for i := range w.Rules.Items {
		item := &w.Rules.Items[i]
		text, example := item.Text.In(w.Lang), ""
		if row := w.Rules.Order(item.ID); row != nil {
			example = w.say(textWriteItSo, "example", w.quoted(w.Example(row)))
			if text == "" {
				text = w.orderText(row)
			}
		}
		if at := slices.IndexFunc(w.Rules.Defences, func(d rules.Defence) bool { return d.Item == item.ID }); at >= 0 && text == "" {
			text = w.say(textHeldDefence, "stops", w.stops(w.Rules.Defences[at].ID))
		}
		lines = append(lines, prose(bold(stop(item.Name.In(w.Lang))), w.price(item), text, example))
	}
	return lines
}

func (w Writer) price(item *rules.Item) string {
	return w.say(either(item.Price > 0, textPrice, textNotSold), "price", w.count(pluralCartridges, item.Price))
}
