package public

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/rulebook"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Opening writes the opening post. first is the day of the first deadline, or zero.
func (w Writer) Opening(deal audience.Deal, first play.Day) markup.Doc {
	deadline := wording.DueAt(first, w.InForce(rules.SettingDeadline))
	var p prose.Page
	p.Block(markup.Banner, own(w.Style.Title, w.Rules.Name.In(w.Lang)))
	p.Line(own(w.Style.Intro, w.Say(prose.Either(w.Rules.ID == rules.Metro().ID, textMetroIntro, textIntro))), w.Say(textNoMessage))
	p.Line(prose.Bold(w.Say(textPlayers, "n", strconv.Itoa(deal.Seats.Len()))), w.Roster(deal.Seats))
	p.Spoiler(w.Say(textRolesInPlay), w.cast(deal.Roles)...)
	p.Spoiler(w.Say(rulebook.TextAdditions), w.additions()...)
	p.Line(w.Say(textHowToMove))
	p.Line(w.anonRule(deadline), w.Say(textCommitment, "hash", prose.Code(deal.Commitment)))
	p.Line(w.turnAndDeadline(1, deadline), w.Say(textOnTime, "time", deadline.Clock(), "late", deadline.Early(-1).Clock()))
	return p.Doc()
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
			lines = append(lines, prose.Capital(team.Name.In(w.Lang))+" ("+strconv.Itoa(len(names))+"): "+prose.Stop(prose.Tally(names)))
		}
	}
	return lines
}

// additions are the GM's settings: those that every player needs, and any other
// that is not as usual.
func (w Writer) additions() []string {
	var lines []string
	if len(w.RulesPost()) > 0 {
		lines = append(lines, w.Say(textNotAuthors))
	}
	always := []string{rules.SettingPublish, rules.SettingTwoWayTie, rules.SettingMissedVote}
	for _, setting := range rules.Settings() {
		value := w.InForce(setting.ID)
		if setting.ID != rules.SettingDeadline && (value != setting.Values[0] || slices.Contains(always, setting.ID)) {
			lines = append(lines, w.settingLine(setting.ID, value))
		}
	}
	return lines
}

func (w Writer) settingLine(id, value string) string {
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
