package play

// Why is the detailed reason for an event.
type Why uint8

// The reasons. A refusal's details are in the event's N, Target and Word, and are
// only what its sender already knew.
const (
	// Refusals, grouped by Reason.

	WhyOut      Why = iota + 1 // he is not in play
	WhyVoided                  // the GM voided it
	WhyLate                    // sent N seconds after the start of the deadline's day
	WhyInactive                // the GM marked him inactive

	WhyNoAbility // he has no such ability
	WhyNoItem    // he has no item Word
	WhyNoRight   // his role or team has no such order
	WhyBanned    // until turn N, inclusive

	WhyRepeat   // the slot is taken by the order Word, which names Target first if anyone
	WhyReplaced // the GM gave the slot to another order

	WhyNotYet        // it opens again in turn N
	WhyNoTrialClosed // "no trial" won the last turn
	WhyCutOff        // it closed N seconds after the start of the deadline's day
	WhyCrowded       // N holders of role Word are in play
	WhyNotMad        // Target is no puppet of his who goes mad in this turn

	WhyNoUses       // none left
	WhyWordSpent    // Word has been used
	WhyCommandSpent // Target has had this command
	WhyNoPoints     // it needs N life points
	WhyNoCartridges // it needs N cartridges
	WhyQuota        // all N of this turn have been accepted

	WhyNotInPlay // Target; also why an order fails
	WhySelf      // it cannot aim at its user
	WhyTwice     // Target, or Word, was named in the previous turn
	WhyOnce      // Target, with Word if set, has been named before
	WhySame      // two values are the same
	WhyNoClue    // the order Word has given no clue about Target; also why an arrest has no effect
	WhyNotPuppet // Target is not his puppet
	WhyIsPuppet  // Target is a puppet already; also why control has no effect
	WhyForbidden // Word cannot be named here
	WhyMalformed // the values do not fit the order under these rules

	// Why an order lapses.

	WhyUserLeft
	WhyLostOrder // he no longer has that ability, item, puppet or clan

	// Why it is stopped.

	WhyBlocked // also why zeroing has no effect
	WhyZeroed
	WhySteered // it has no single aim to steer
	WhyJammed

	// Why it fails.

	WhyCovered
	WhyHolderFailed // the lender's own use was stopped or failed
	WhyUnreadable   // the role cannot be read

	// Why it has no effect.

	WhySpared     // it does nothing to Target's team
	WhyShielded   // Because is the shield or ward
	WhyResisted   // by passive Word
	WhyNoVote     // there is no vote in this turn
	WhyTooLate    // the vote is past
	WhyNoBallot   // Target has no ballot, or none stands against him
	WhyOutOfReach // the ballot is negative, too heavy, or against the wrong player
	WhyWrongRole  // it does not work on Target's role or team
	WhyInnocent   // Target has touched nobody who counts
	WhyIdle       // Target has no order that it could work on
	WhyWarded     // a ward on Target is placed or on course
	WhyAlready    // it is so already
	WhyNoHolder   // nobody in play has the role Word, or for a borrowing order the ability Word
	WhyEmpty      // Target has no such item, or a draw has no entries

	// The verdict.

	WhyNoTrialWon
	WhyNoCandidates
	WhyTwoWayTie // the setting spares both
	WhyVotedLast // they sent their own ballots last, or sent none
	WhyDrawn

	// Where a thing came from, or went.

	WhyBought
	WhyFound
	WhyGift      // by a passive
	WhyGiven     // handed from player to player
	WhyByGM      // by a directive
	WhyUsed      // used up
	WhyDestroyed // by sabotage
	WhyTrap
	WhyFed       // by a touch or a ballot
	WhyKill      // for an attack that killed
	WhyMiss      // for one that did not
	WhyPaid      // the cost of an ability
	WhyInherited // from one who left
	WhyElected
	WhyBorrowed

	// How the vote is shown.

	WhyConcealed
	WhyCounts
	WhyVerdict

	// Whys is no reason. It ends those of the first release, and the API keeps its value.
	Whys

	// More refusals.

	WhyNoChanges // a repeat: his N changes of vote are used up
	WhyMajority  // closed: a majority has ended the vote; also why Seats are chosen
	WhyMarked    // closed by the mark Word, until turn N inclusive
	WhyNoCounter // spent: it needs N of the counter Word

	// More of the others.

	WhyDoomed     // Target is leaving already, by an earlier attack of the step
	WhyUnmet      // no action's conditions hold
	WhyNoAims     // no later order is there to be turned
	WhyTie        // the vote is tied, and the setting spares all
	WhyFirstFull  // his total was completed first
	WhyTieDrawn   // drawn from all the leaders
	WhyRule       // by a composed rule
	WhyStolen     // by theft
	WhyIncome     // at the end of the turn
	WhyTeamShown  // the post shows only his team
	WhyRoleHidden // the post shows neither role nor team

	// AllWhys is one more than the last reason.
	AllWhys
)

// Reason returns the word for a refusal in a script's facts, or "" if w is none.
func (w Why) Reason() string {
	switch {
	case w == WhyNoChanges:
		return "repeat"
	case w == WhyMajority, w == WhyMarked:
		return "closed"
	case w == WhyNoCounter:
		return "spent"
	case w == 0 || w > WhyMalformed:
		return ""
	case w >= WhyNotInPlay:
		return "target"
	case w >= WhyNoUses:
		return "spent"
	case w >= WhyNotYet:
		return "closed"
	case w >= WhyRepeat:
		return "repeat"
	case w == WhyBanned:
		return "banned"
	case w >= WhyNoAbility:
		return "not-yours"
	}
	return [...]string{WhyOut: "out", WhyVoided: "voided", WhyLate: "late", WhyInactive: "inactive"}[w]
}
