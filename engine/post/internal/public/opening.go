package public

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/styled"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Standing is what everyone knows of a game before a turn.
type Standing struct {
	Turn   int
	Listed play.Seats
	// FirstNicks are those of the opening post.
	FirstNicks []string
	Next       play.Day
	Ended      bool
	Links      []string
}

// Opening writes the opening post. first is the day of the first deadline, or zero.
func (w Writer) Opening(deal audience.Deal, first play.Day) markup.Doc {
	w.Earlier = nil
	return w.Themed(theme.Opening, w.ofOpening(deal, Standing{Turn: 1, Listed: deal.Seats, FirstNicks: w.Nicks, Next: first}))
}

// First writes the opening post anew, for a game that is under way.
func (w Writer) First(deal audience.Deal, now Standing) markup.Doc {
	return w.Themed(theme.First, w.ofOpening(deal, now))
}

func (w Writer) ofOpening(deal audience.Deal, now Standing) styled.Slots {
	deadline := wording.DueAt(now.Next, w.InForce(rules.SettingDeadline))
	atStart := w
	atStart.Nicks = now.FirstNicks
	return func(slot theme.Slot) markup.Doc {
		if now.Ended && slices.Contains([]theme.Slot{theme.NextTurn, theme.Deadline, theme.OnTime}, slot) {
			return nil
		}
		switch slot {
		case theme.Intro:
			return prose.Document(own(w.Style.Intro, w.Say(prose.Either(w.Rules.ID == rules.Metro().ID, textMetroIntro, textIntro))))
		case theme.Seating:
			return prose.Document(atStart.Roster(deal.Seats))
		case theme.Cast:
			return append(w.cast(deal.Roles), prose.Document(prose.Each(deal.Announced, atStart.announced)...)...)
		case theme.Additions:
			return prose.Document(w.additions()...)
		case theme.HowToMove:
			return prose.Document(w.howToMove()...)
		case theme.AnonRule:
			return prose.Document(w.anonRule(deadline))
		case theme.Fingerprint:
			return prose.Document(w.Say(textCommitment, "hash", prose.Code(deal.Commitment)))
		case theme.NextTurn, theme.Deadline:
			return w.ofDeadline(slot, now.Turn, deadline)
		case theme.OnTime:
			return prose.Document(w.Say(textOnTime, "time", deadline.Clock(), "late", deadline.Early(-1).Clock()))
		case theme.Links:
			return w.links(now.Links)
		default:
			return w.ofTable(slot, now.Listed, w.Earlier)
		}
	}
}

func (w Writer) links(addresses []string) markup.Doc {
	var spans []markup.Node
	for i, address := range addresses {
		link := markup.Node{Kind: markup.Link, Option: address, Kids: prose.Spans(w.Say(wording.TextTurn, "n", strconv.Itoa(i+1)))}
		if _, good := link.SafeOption(); good {
			spans = append(spans, markup.Node{Text: " · "}, link)
		}
	}
	if len(spans) == 0 {
		return nil
	}
	return prose.LineOf(spans[1:]...)
}

func (w Writer) cast(dealt []string) markup.Doc {
	if w.HidesRoles() {
		return prose.Document(w.Say(textClosedList))
	}
	var doc markup.Doc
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
			roles := markup.Node{Text: " (" + strconv.Itoa(len(names)) + "): " + prose.Stop(prose.Tally(names))}
			doc = append(doc, prose.LineOf(w.Painted(team.ID, prose.Capital(team.Name.In(w.Lang))), roles)...)
		}
	}
	if w.Rules.Elects(rules.FindSetting(rules.SettingRoleList)) {
		doc = append(doc, w.cards(dealt)...)
	}
	return doc
}

// cards say what the dealt roles do, in a game whose roles are the GM's choice and stand in no rules post.
func (w Writer) cards(dealt []string) markup.Doc {
	var lines []string
	for i := range w.Rules.Roles {
		role := &w.Rules.Roles[i]
		if slices.Contains(dealt, role.ID) {
			lines = append(lines, prose.Paragraph(prose.Bold(prose.Stop(role.Name.In(w.Lang))), w.Gist(role)))
		}
	}
	for i := range w.Rules.Sides {
		side := &w.Rules.Sides[i]
		if slices.ContainsFunc(dealt, func(id string) bool { return w.Rules.Role(id) != nil && side.Members.Has(w.Rules.Role(id)) }) {
			lines = append(lines, prose.Paragraph(prose.Bold(w.Say(textSideWins, "side", side.Name.In(w.Lang))), prose.Capital(w.SideText(side))))
		}
	}
	for i := range w.Rules.Teams {
		if team := w.Rules.Teams[i].ID; slices.ContainsFunc(dealt, func(id string) bool { return w.teamOf(id) == team }) {
			lines = append(lines, w.TeamOrders(team)...)
		}
	}
	return prose.Document(lines...)
}

func (w Writer) announced(known play.Ally) string {
	return w.Say(textAnnounced, "target", w.Nick(known.Seat), "team", w.Name(wording.TableTeams, w.teamOf(known.Role)))
}

// additions are the GM's settings: those that every player needs, and any other
// that is not as usual.
func (w Writer) additions() []string {
	var lines []string
	if len(w.RulesPost()) > 0 {
		lines = append(lines, w.Say(textNotAuthors))
	}
	always := []string{rules.SettingPublish, rules.SettingMissedVote}
	if w.InForce(rules.SettingTies) == "two" {
		always = append(always, rules.SettingTwoWayTie)
	}
	saidElsewhere := []string{rules.SettingDeadline, rules.SettingVoting, rules.SettingRoleList, rules.SettingVoteChanges, rules.SettingOrderChanges}
	if !w.VotesOpenly() {
		saidElsewhere = append(saidElsewhere, rules.SettingVoteMark)
	}
	for _, setting := range rules.Settings() {
		value := w.InForce(setting.ID)
		needed := slices.Contains(always, setting.ID) || setting.Elective && w.Rules.Elects(&setting)
		if !slices.Contains(saidElsewhere, setting.ID) && (needed || value != setting.Values[0]) {
			lines = append(lines, w.settingLine(setting.ID, value))
		}
	}
	return lines
}

func (w Writer) settingLine(id, value string) string {
	if text := settingSentences.Find(id + "=" + value); text.RU != "" {
		return w.Say(text)
	}
	return prose.Stop(w.Setting(id) + ": " + w.SettingValue(id, value))
}

func (w Writer) anonRule(deadline wording.Due) string {
	row := w.OrderOfKind(rules.KindAnon)
	if row == nil {
		return ""
	}
	return w.Say(prose.Either(row.Limits.PerTurn > 0, textAnonQuota, textAnonCutOff),
		"time", deadline.Early(row.Limits.Early).Clock(), "n", strconv.Itoa(row.Limits.PerTurn))
}
