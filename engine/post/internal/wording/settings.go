package wording

import (
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Setting names a setting.
func (w Writer) Setting(id string) string { return LookUp(w, settingNames, id) }

// SettingValue words one value of a setting. A time or a number stays as it is.
func (w Writer) SettingValue(id, value string) string {
	if text := settingValues.Find(id + "=" + value); text.RU != "" {
		return w.Say(text)
	}
	return LookUp(w, settingValues, value)
}

// MayChange reports whether the settings let a later order replace one of a kind.
func (w Writer) MayChange(kind rules.OrderKind) bool {
	if kind == rules.KindVote || kind == rules.KindUnvote {
		return w.InForce(rules.SettingVoteChanges) != "0"
	}
	return w.InForce(rules.SettingOrderChanges) == "yes"
}

// VotesOpenly reports whether votes are cast in the thread.
func (w Writer) VotesOpenly() bool { return w.InForce(rules.SettingVoting) == rules.VotingThread }

// VoteMarking says how a vote is to be written in the thread.
func (w Writer) VoteMarking() string {
	return LookUp(w, voteMarkings, w.InForce(rules.SettingVoteMark))
}

// HidesRoles reports whether the list of roles is a secret.
func (w Writer) HidesRoles() bool { return w.InForce(rules.SettingRoleList) == "closed" }

// HasNight reports whether a turn is one in which anyone can act in secret.
func (w Writer) HasNight(turn int) bool {
	return w.Rules.Allows(turn, rules.KindAbility, rules.KindTeam, rules.KindCommand, rules.KindItem, rules.KindBoard)
}

// Origin says where a rule comes from. A row with none is the GM's own.
func (w Writer) Origin(o rules.Origin) string {
	if o == "" {
		o = rules.House
	}
	return LookUp(w, originNames, o)
}

// Dialect names a forum's markup.
func (w Writer) Dialect(d markup.Dialect) string { return LookUp(w, dialectNames, d) }
