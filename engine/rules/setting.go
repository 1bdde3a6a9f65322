package rules

import (
	"slices"
	"strconv"
	"strings"
)

// Setting is a choice that the GM can change in mid-game.
type Setting struct {
	ID string
	// Values lists its values, the usual default first. The deadline lists only
	// its default, and takes any HH:MM.
	Values []string
	// Wording settings change what posts and reports say, and no outcome.
	Wording bool
	// Elective settings are no reading of Metro's rules, but another game's. See Ruleset.Elects.
	Elective bool
}

// The ids of the settings.
const (
	SettingDeadline      = "deadline"
	SettingPublish       = "publish"
	SettingTwoWayTie     = "two-way-tie"
	SettingMissedVote    = "missed-vote"
	SettingRefund        = "refund"
	SettingOrderStep     = "order-step"
	SettingPuppetWin     = "sleepwalker-win"
	SettingRebornFrom    = "ghosts-from"
	SettingFinds         = "finds"
	SettingOrderAnnounce = "order-announce"
	SettingArrestFor     = "arrest-for"
	SettingTrackShows    = "track-shows"
	SettingInvertedVotes = "supplier-votes"
	SettingShowSigns     = "show-signs"
	SettingTellZeroed    = "tell-zeroed"
	SettingShowCause     = "show-cause"
	SettingShowSaved     = "show-saved"
	SettingShowMissed    = "show-missed"
	SettingTellSaved     = "tell-saved"
	SettingTellBlocked   = "tell-blocked"
	SettingEmptyReports  = "empty-reports"
	SettingRevealAuthors = "reveal-authors"

	SettingVoteChanges  = "vote-changes"
	SettingOrderChanges = "order-changes"
	SettingReveal       = "reveal"
	SettingMajority     = "majority"
	SettingTies         = "ties"
	SettingVoting       = "voting"
	SettingVoteMark     = "vote-mark"
	SettingRoleList     = "role-list"
)

var settings = []Setting{
	{ID: SettingDeadline, Values: names{"21:00"}},
	{ID: SettingPublish, Values: names{"ballots", "counts", "verdict"}},
	{ID: SettingTwoWayTie, Values: names{"both", "nobody"}},
	{ID: SettingMissedVote, Values: names{"nothing", "self"}},
	{ID: SettingRefund, Values: names{"no", "yes"}},
	{ID: SettingOrderStep, Values: names{"40", "own"}},
	{ID: SettingPuppetWin, Values: names{"ever", "now"}},
	{ID: SettingRebornFrom, Values: names{"out", "living"}},
	{ID: SettingFinds, Values: names{"3", "0", "1", "2", "4", "5", "6", "7", "8", "9", "10", "11", "12"}},
	{ID: SettingOrderAnnounce, Values: names{"post", "anon"}},
	{ID: SettingArrestFor, Values: names{"abilities", "kills-too", "this-turn"}},
	{ID: SettingTrackShows, Values: names{"visits", "contacts"}},
	{ID: SettingInvertedVotes, Values: names{"each-turn", "in-all"}},
	{ID: SettingShowCause, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingShowSaved, Values: names{"no", "count", "nicks"}, Wording: true},
	{ID: SettingShowMissed, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingShowSigns, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingTellSaved, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingTellBlocked, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingTellZeroed, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingEmptyReports, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingRevealAuthors, Values: names{"no", "yes"}, Wording: true},
	{ID: SettingVoteChanges, Values: names{"0", "1", "2", "any"}, Elective: true},
	{ID: SettingOrderChanges, Values: names{"no", "yes"}, Elective: true},
	{ID: SettingReveal, Values: names{"role", "team", "none"}, Wording: true, Elective: true},
	{ID: SettingMajority, Values: names{"no", "yes"}, Elective: true},
	{ID: SettingTies, Values: names{"two", "nobody", "all", "draw", "first"}, Elective: true},
	{ID: SettingVoting, Values: names{"private", VotingThread}, Wording: true, Elective: true},
	{ID: SettingVoteMark, Values: names{MarkedBold, MarkedColour, MarkedLine}, Wording: true, Elective: true},
	{ID: SettingRoleList, Values: names{"open", "closed"}, Wording: true, Elective: true},
}

// Elects reports whether a setting is one of this game's own: it is not Elective, or
// the rules give it a default. Any setting works under any rules.
func (r *Ruleset) Elects(s *Setting) bool { return !s.Elective || r.Defaults[s.ID] != "" }

// Settings lists every setting. The caller must not change the list.
func Settings() []Setting { return settings }

// FindSetting returns the setting with this id, or nil.
func FindSetting(id string) *Setting {
	for i := range settings {
		if settings[i].ID == id {
			return &settings[i]
		}
	}
	return nil
}

// Allows reports whether the setting can take the value.
func (s *Setting) Allows(value string) bool {
	if s.ID == SettingDeadline {
		_, ok := Minutes(value)
		return ok
	}
	return slices.Contains(s.Values, value)
}

// Default returns a setting's value in a game that has not changed it.
func (r *Ruleset) Default(id string) string {
	if value, ok := r.Defaults[id]; ok {
		return value
	}
	if s := FindSetting(id); s != nil {
		return s.Values[0]
	}
	return ""
}

// Minutes reads H:MM or HH:MM as minutes after midnight.
func Minutes(clock string) (int, bool) {
	hh, mm, _ := strings.Cut(clock, ":")
	h, errH := strconv.ParseUint(hh, 10, 8)
	m, errM := strconv.ParseUint(mm, 10, 8)
	ok := errH == nil && errM == nil && len(hh) <= 2 && len(mm) == 2 && h < 24 && m < 60
	return int(h*60 + m), ok
}
