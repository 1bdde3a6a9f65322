package phrase

// class is a set of kinds of word.
type class uint64

const (
	// Words that change nothing.
	filler   class = 1 << iota
	now            // this turn: сегодня, этот
	unit           // what a turn's number counts: ход, ночь
	greeting       // and thanks, apologies and farewells
	move           // heads a clan's move

	// Words that belong in an order.
	toward  // a preposition that marks a target
	stance  // за and против, which before an order's word give an opinion of it
	source  // one that marks a source, or any other
	beside  // у
	self    // the one who acts, as a target
	me      // the one who writes, as a target
	subject // the one who writes, as the one who acts
	we
	pronoun // the player last named
	slot
	use
	wish // asks for an order, but with an item may ask to buy it
	noTrial
	performs // says who carries out an order
	seatMark
	numeral
	ordinal

	// Words that join clauses or open asides.
	and
	so      // draws a conclusion from what went before, or sets it aside
	because // opens a reason
	remark  // opens a remark on the order just given
	excuse  // opens an apology or an opinion, before the order or after it
	opinion // says what one thinks of a player
	reported
	relay // says that a mate's order may be passed on
	proxy // says that it is

	// Words that say why a question is asked. They are not needed to raise one.
	or
	not
	condition
	hedge
	retract // takes back or suspends the message's orders
	amend   // says that a correction follows
	cancel
	past
	later // promises an order
	otherTime
	again // points at a move that it does not spell out
	clock // 20:15
	all
	inquiry // asks about the game: сколько, подскажите

	comma
	colon
	stop
	query
	newline
	bracket
	quote

	// These are not in the lexicon: classify works them out.
	unknown
	key       // names an order
	ownKey    // names one that the sender's clan has
	thing     // a value that is no player
	player    // names a player
	object    // names one as a target would be named
	mate      // names one whose orders the sender may write
	stranger  // names another as a subject would be named
	tale      // a verb that tells of someone, and is no word of an order
	firstVerb // лечу, лечим
	thirdVerb // лечит
	pastVerb  // лечил

	preposition = toward | source | beside
	ending      = stop | query | newline
	marks       = comma | colon | bracket | ending
	doubts      = or | not | condition | hedge | retract | amend | cancel | past | later | otherTime | all
)

// markClass gives the part that a sign plays. Other signs, such as emoji, play none.
func markClass(mark string) class {
	switch mark {
	case ",", "*", "|", "•":
		return comma
	case ":", "-", "–", "—", "=", "−":
		return colon
	case ".", "!", ";", "…":
		return stop
	case "?":
		return query
	case "\n":
		return newline
	case "(", ")", "[", "]":
		return bracket
	case "«", "»", "\"", "„", "“", "”":
		return quote
	case "<-", "←":
		return hedge
	}
	return 0
}
