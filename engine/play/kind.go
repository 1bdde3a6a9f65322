package play

// Kind is the type of an Event. A kind is for the GM alone unless its comment
// gives an audience after "→". Where an event is about an order, Actor is its user
// and ID its row's id.
type Kind uint8

// The kinds of event.
const (
	// Directives and draws.

	Directed Kind = iota + 1 // Input.Directives[Entry] was applied, to Target; with Why, it changed nothing. A ban until turn N, or N cartridges, has its kind as ID → Target
	Drawn                    // draw ID picked Target, or Word, from N entries; Yes if pinned
	Noted                    // the GM adds the text Word to Target's report → Target

	// Judging. Entry is the message.

	Accepted  // Actor's Order; Yes if the GM forced it → Actor
	Refused   // Actor's Order, for Why, with the details that Why lists → Actor
	Passed    // Actor's Order says that he does nothing → Actor
	Repeated  // Actor's extended Order from the last turn is due again
	AnonTaken // Actor's text Word is the turn's Nth anonymous message → Actor

	// The pipeline. Order is the order as sent. Each accepted order that has a step ends in Lapsed, Stopped, Failed
	// or Done. Done is followed by its effect's events, or by NoEffect.

	Lapsed   // in silence, for Why
	Stopped  // for Why, by Other if anyone
	Failed   // on Target, for Why
	Done     // carried out on Target, if it aims at anyone
	NoEffect // on Target, for Why
	Refunded // the stopped use is given back
	Steered  // Target's order ID now aims at Other, by Actor's command
	Delayed  // Target's order ID is moved to the end by Actor
	Borrowed // Actor's order lends Other's ability ID to act on Target
	Decided  // the GM settles manual ability ID, on Target, as the outcome Word

	// Private results. Actor is the reader, and ID the check's row. Other is the puppet
	// whose result this copies, if it does. Why is WhyBorrowed for a borrowed check.

	ToldFailed   // → Actor
	ToldVisits   // Target visited Seats; Yes if they include his visitors → Actor
	ToldTotal    // Target's total is N → Actor
	ToldRole     // Target's role is Word → Actor
	ToldStatus   // Target's status is Word → Actor
	ToldAnswer   // the answer about Target is Yes; Order is the question → Actor
	ToldReport   // team Word has N in play, and did Deeds → Actor
	ToldTip      // Target's status was Word → Actor
	ToldLetter   // the unsigned text Word → Actor
	ToldText     // the GM's text Word, for a manual ability → Actor
	ToldVisitors // by passive ID: N players visited him → Actor
	ToldVisitor  // by passive ID: one of them was Target → Actor
	ToldSaved    // under tell-saved: Target, who is the reader or his ward, survived an attack → Actor
	ToldBlocked  // under tell-blocked; or, with WhyZeroed, under tell-zeroed → Actor

	// The vote. Target is the voter unless it says otherwise, and N a weight.

	BallotMade     // for Target, against Other: for a missed vote, or by Actor's command
	BallotStolen   // Actor takes Target's ballot of N; Yes if that was added to his own
	BallotMoved    // Actor sends Target's ballot to Other
	BallotBoosted  // Target's ballot gains N, by order or passive ID; Yes for a passive
	BallotFlipped  // Target's ballot (unsigned if Nobody) against Other turns to N, by order or passive ID; Yes for a passive
	BallotStuffed  // Actor adds an unsigned ballot of N against Other
	BallotsScaled  // the positive ballots against Other are multiplied by N
	BallotsHidden  // Actor conceals the ballots
	BallotCounted  // in the end, Target's ballot (unsigned if Nobody) stands against Other with weight N
	TotalLowered   // passive ID takes N off Target's total
	Total          // candidate Target, perhaps NoTrial, has the total N, which is not 0
	Suspected      // Actor makes Target the suspect
	PassedDown     // Target is no candidate, or as a suspect is not jailed, by passive or order ID; Yes for a passive
	Leaders        // Seats lead with the total N
	TieBroken      // Seats are chosen, for Why
	NoVerdict      // nobody is chosen, for Why
	SuspectsChosen // Seats are chosen instead of the leaders
	NotJailed      // Target was chosen, and stays free by passive ID, or by the GM if ID is empty

	// What Actor's order ID does to Target for this turn.

	Covered
	Shielded   // from the order Word
	Blocked    // by a trap if Why is WhyTrap; Actor is then its owner
	Extended   // Target's lasting abilities will be repeated
	WillRepeat // Actor's ability ID is due again next turn
	Jammed     // Target cannot use the item Word
	Zeroed     // for good
	Guarded    // with the defence Word
	Warded     // from the threat Word
	Balanced   // Actor can no longer be killed by the clan Word
	Deflecting // clan kills against Target will go to Other
	Deflected  // Actor's kill goes from Target to Other
	Disguised  // Target's apparent role is Word
	Forged     // Target's apparent status is Word
	Unleashed  // Target, going mad, will attack Other

	// Attacks and leaving.

	Attacked // Actor, perhaps Nobody, attacks Target with the source ID
	Saved    // Target survives the source ID by the defence Word; Other placed it, if anyone
	Left     // Target, truly of role Word, leaves for the cause ID, at Actor's hand if anyone's
	LastWord // Target has left; Yes if he may have a last word → Target

	// Lasting changes to Target.

	RoleChanged  // to Word, from ID; Yes if he must not reveal it; Why is WhyElected for an election → Target
	Inherited    // an immunity to the source ID → Target
	Learned      // the ability ID, and lost Word if that is set → Target
	PointsGained // N life points, perhaps negative, for Why
	PointsHeld   // N life points at the end of the turn; Yes if that has changed → Target
	WeightGained // N more vote weight
	PuppetTaken  // by Actor; he goes mad in turn N → Actor
	PuppetFreed  // from Actor, and is still in play → Actor
	WentMad      // Target was Actor's puppet
	ChatOpened   // chat ID now holds Seats; Target is who joined, if one did → those in play

	// The board.

	Stocked      // the item ID is put in sector N
	ItemGained   // Target gets the item ID, for Why; N is the sector of a find → Target
	ItemLost     // Target loses the item ID, for Why → Target
	NothingFound // by Target in sector N → Target
	TrapSet      // by Actor in sector N
	Income       // each of Seats gains N cartridges

	// The end of the turn.

	Reborn      // Seats come back
	ChatRenewed // chat ID, or that of clan ID, must be opened anew, for Seats
	DutyMissed  // none of Seats, the reborn, has voted lately
	WinEarned   // Target has earned the win of side ID
	Wins        // side ID meets its condition; Seats are its players, in play or not
	ClanOrder   // Actor of clan ID sent Order, refused if Why is set, with Refused's details → the clan
	ClanRoster  // clan ID holds Seats, as its members believe; Deeds.Used lists its spent orders → the clan

	// Public events.

	PublicReplaced // the substitute Word takes Target's seat from ID
	PublicRevived  // Target is back in play
	PublicVote     // how the vote is shown: Why is WhyNoVote, WhyConcealed, WhyCounts, WhyVerdict or none
	PublicBallot   // Actor votes against Target, perhaps NoTrial; under show-signs, Yes if it was turned
	PublicCount    // N signed ballots stand against Target, perhaps NoTrial; under show-signs, Yes for the turned ones
	PublicNoTrial  // "no trial" won
	PublicJailed   // Target, shown as role Word; as team Word under WhyTeamShown, and not at all under WhyRoleHidden, as in the next two
	PublicDied     // Target, shown as role Word; ID is the source under show-cause
	PublicRemoved  // Target leaves for the GM's cause ID, shown as role Word unless dropped
	PublicSaved    // under show-saved: N players survived an attack; Seats names them if it may
	PublicMissed   // under show-missed: Seats sent no accepted vote
	PublicOrder    // a borrowing order ID names Target
	PublicRebirth  // it has happened
	PublicAnon     // the text Word is the Nth anonymous message
	PublicNote     // the GM's text Word
	PublicNext     // Seats are listed in play; the deadline is at Word; Yes if "no trial" is open

	// Kinds is no kind. It is one more than the last public one, and the API keeps its value.
	Kinds

	// Changed orders.

	Replaced        // Actor's Order, of message Entry, no longer stands; Cause accepted it, and Because what replaces it → Actor
	MajorityReached // the ballot of message Entry puts N heads, more than half, on Target, perhaps NoTrial

	// Composed rules. ID is the order, passive or mark that acts, and Actor its Self.

	Triggered      // Actor's passive ID is set off, with Target as its other party if it has one
	MarkRanOut     // the mark ID that Actor put on Target does its actions
	TrapSprung     // Target walks into Actor's trap in sector N; ID is Target's order
	Redirected     // Target's order Word now aims at Other
	Piercing       // no defence stops Target's attacks in this turn
	Unseen         // Target's visits are hidden in this turn
	Marked         // Target gets the mark Word, until turn N or, if that is 0, for good
	Unmarked       // Target loses the mark Word
	CounterChanged // Target's counter Word, or his team's, changes by N; Why is WhyPaid for a cost, and WhyIncome
	CounterHeld    // Target's counter ID, or his team's, is N at the end of the turn; Yes if that has changed → Target
	ToldMarked     // he bears the mark ID, until turn N or, if that is 0, for good → Actor
	ToldWatch      // a check: Seats visited Target → Actor
	ToldNick       // a check: the player in question is Target → Actor

	// AllKinds is one more than the last kind.
	AllKinds
)

// Public reports whether events of this kind are for everyone.
func (k Kind) Public() bool { return k >= PublicReplaced && k < Kinds }
