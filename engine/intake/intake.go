// Package intake reads moves as players really write them: forum pages, chat
// logs, quotes, tables and files, in free Russian or English.
//
// It only reads. Whether an order is allowed is the engine's business. Each piece
// of a paste is read, asked about or ignored, and all three are handed back.
package intake

import (
	"time"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// Context is the turn that a paste is read for.
type Context struct {
	Rules *rules.Ruleset
	// State is the game as the turn's orders find it.
	State   *play.State
	Aliases []script.Alias
	// Former are the nicks of replaced players. One still names his seat, but a message from him is asked about.
	Former []script.Alias
	// GMs are the nicks whose messages are ignored.
	GMs []string
	// Deadline is the start of the turn's last minute, or zero for today's. Previous is
	// the last minute of the turn before, or zero: a message sent by then is not this turn's.
	Deadline, Previous time.Time
	// Zone is the one in which the forum shows times. Nil is Moscow's.
	Zone *time.Location
	// Now is when the text was copied.
	Now time.Time
	// From is the sender of text that names none, if the GM has picked him.
	From play.Seat
	// Private has a thread read as a conversation, where the GM says that it is one.
	Private bool

	// These are set by ContextOf.
	whole  *game.Game
	turn   int
	taught []taughtWord
}

// taughtWord is the GM's word for an order. It is read in all its usual forms, and ignored if the ruleset has no such order.
type taughtWord struct {
	// word is as a player wrote it, and order is the id of a rules.Order.
	word, order string
}

// Result is a paste, read.
type Result struct {
	// Messages are the players' messages of this turn, those with no orders too.
	Messages []Message
	// Elsewhere are those of the game's other turns, if the context came from ContextOf.
	Elsewhere []Message
	// Ignored is all else. Each has its Skipped reason, and can be given to Reread.
	Ignored []Message
	// Directives are a script's "! ..." lines.
	Directives    []Directive
	Conversations []Conversation
	// Stretches are what it shows of the thread, in a game that votes there.
	Stretches []Stretch
	// Exposed says that it is a thread, and that the game has none of its moves there. Its posts have
	// been read as private messages, so the GM must agree before their orders count.
	Exposed bool
}

// Conversation is a forum conversation or thread whose heading stands in the paste.
type Conversation struct {
	Title string
	// Members are its players. Strangers says that it has an account that is not exactly a player's nick or a GM's.
	Members   play.Seats
	Strangers bool
	// Link is a private conversation's address, if the page gives it.
	Link string
	// Later says that it has further pages, and Earlier that the page before may hold messages of this turn.
	Later, Earlier bool
	// Zone is the one that the page names, if any of its times depend on it.
	Zone *time.Location

	// Collected is when the courier script read it. The fields below are set only with it.
	Collected time.Time
	// Names are all its participants, with commas between.
	Names string
	// Failed says that it was not read, or not all of it, so its silence shows nothing.
	Failed bool
	// Thread is set for the game's thread. Mail is set on a forum that has only single messages: a
	// player's own conversation then stands for all that he has sent, to the GM or to his clan.
	Thread, Mail bool
}

// Directive is one of the GM's lines in a paste. Err is set if it could not be read.
type Directive struct {
	play.Directive
	Line   int
	Source string
	Err    error
}

// Message is one post and how it was read.
type Message struct {
	// Sender is Nobody if Name, the sender as written, fits no one player.
	Sender play.Seat `json:"sender,omitempty"`
	Name   string    `json:"name,omitempty"`
	// Text is the post as pasted. Every Span is a range of its bytes.
	Text string `json:"text"`
	Line int    `json:"line,omitempty"`
	// ForumID is the forum's id of the post, or "#n" for its number in the conversation.
	ForumID string `json:"forumId,omitempty"`
	// Thread is set for a post of the thread. Unless it is Skipped, its Text is only the lines with votes.
	// Number is its place there and Link its address, as far as the paste shows.
	Thread bool   `json:"thread,omitempty"`
	Number int    `json:"number,omitempty"`
	Link   string `json:"link,omitempty"`
	// Title and Members are its conversation's, as far as the paste shows.
	Title   string     `json:"title,omitempty"`
	Members play.Seats `json:"members,omitzero"`
	Time    play.Time  `json:"time,omitzero"`
	// Turn is the one that its date gives, or 0. Missed says that this turn has been
	// closed, and has no record of an order that it holds.
	Turn   int  `json:"turn,omitempty"`
	Missed bool `json:"missed,omitempty"`
	// Zoned is set if its time was read in the context's zone.
	Zoned bool `json:"zoned,omitempty"`
	// Relative is set for a time such as "5 мин. назад". It counts from when the
	// page was loaded, so the true time may be earlier.
	Relative bool `json:"relative,omitempty"`
	// Ahead is set if its time is in doubt, as the page shows one that has not come yet.
	Ahead bool `json:"ahead,omitempty"`
	// Edited is set if the forum says so, and EditedLate if that may have been after the deadline.
	Edited     bool `json:"edited,omitempty"`
	EditedLate bool `json:"editedLate,omitempty"`
	// Markup is set if it comes from a page's HTML, which sets its signature apart.
	Markup bool `json:"markup,omitempty"`
	// Partial is set if it has a spoiler whose text may not have been copied.
	Partial bool `json:"partial,omitempty"`
	// Marked is set for a post headed "Ход:", which is a clan's move by default.
	Marked bool `json:"marked,omitempty"`

	Orders    []Order    `json:"orders,omitempty"`
	Questions []Question `json:"questions,omitempty"`
	Ignored   []Piece    `json:"ignored,omitempty"`
	// Skipped says why the whole of it is ignored, if it is.
	Skipped Reason `json:"skipped,omitempty"`
}

// Span is a range of bytes in a message's text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// In returns the span's words.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// Order is an order with the words that gave it.
type Order struct {
	// Seat is whose order it is: the sender, or a clan mate for whom he wrote it.
	Seat  play.Seat  `json:"seat"`
	Order play.Order `json:"order"`
	Span  Span       `json:"span"`
}

// Question is a piece of text that might be an order.
type Question struct {
	Span  Span  `json:"span"`
	Cause Cause `json:"cause"`
	// Candidates are whole orders, any one of which settles it: the likeliest first, and only
	// those that their players could give in this turn.
	Candidates []Order `json:"candidates,omitempty"`
	// Draft is the order as far as it was read, with a zero Arg for each value
	// that is lacking or unsure. Its Word is empty if no order was named.
	Draft Order `json:"draft,omitzero"`
	// Senders are the likely senders, for CauseSender. Reread settles it.
	Senders []play.Seat `json:"senders,omitempty"`
	// Word is a name that fits no player or several. The answer can be kept as its alias.
	Word string `json:"word,omitempty"`
	// Verb is the one word that is not understood, if teaching it as the answer's order would make the sentence firm.
	Verb string `json:"verb,omitempty"`
}

// Player returns whom Word stands for if the question is settled by the order, or Nobody.
func (q *Question) Player(answer play.Order) play.Seat {
	for i, arg := range answer.Args {
		if q.Word != "" && arg.Seat > play.Nobody && i < len(q.Draft.Order.Args) && q.Draft.Order.Args[i] == (play.Arg{}) {
			return arg.Seat
		}
	}
	return play.Nobody
}

// In says why the question is asked.
func (q *Question) In(l lang.Lang) string { return q.Cause.text(q.Word != "").Fill(l, "word", q.Word) }

// Piece is a part of a message that was ignored.
type Piece struct {
	Span   Span   `json:"span"`
	Reason Reason `json:"reason"`
}

// Cause is why something is asked about.
type Cause string

// The causes.
const (
	CauseMissing     Cause = "missing"      // a value is lacking
	CauseSurplus     Cause = "surplus"      // there are too many
	CauseWhichPlayer Cause = "which-player" // a name fits several players, or one only faintly
	CauseNoPlayer    Cause = "no-player"    // it fits none
	CauseRoleNamed   Cause = "role-named"   // a role stands in place of a player
	CauseWhichOrder  Cause = "which-order"  // the words fit several orders
	CauseWhichActor  Cause = "which-actor"  // it may be any of several clan mates'
	CauseNotHis      Cause = "not-his"      // the words fit none of the sender's orders
	CauseNoOrder     Cause = "no-order"     // a player is named, and no order
	CauseNegated     Cause = "negated"
	CauseConditional Cause = "conditional"
	CauseUndecided   Cause = "undecided"
	CauseOtherTime   Cause = "other-time" // it may be about another turn
	CauseRivals      Cause = "rivals"     // the message gives one order in two ways
	CauseCancelled   Cause = "cancelled"
	CauseEveryone    Cause = "everyone" // a vote that may be the whole clan's
	CauseStruck      Cause = "struck"
	CauseQuoted      Cause = "quoted" // it may be a quote or a signature
	CauseColumn      Cause = "column" // it stands in a table's column that is not understood
	CauseUnclear     Cause = "unclear"
	CauseSender      Cause = "sender"
	CauseEdited      Cause = "edited" // after the deadline
	CauseTime        Cause = "time"   // its time is unreadable, or may be another turn's
	CauseAhead       Cause = "ahead"  // its time is ahead of the clock
	CauseSpoiler     Cause = "spoiler"
	CauseLayout      Cause = "layout" // its sender and time are not sure, as the page's layout is unknown

	// These are for open voting.
	CauseUnmarked    Cause = "unmarked"
	CauseNotAlone    Cause = "not-alone"  // its line has other words
	CauseMarksLost   Cause = "marks-lost" // the paste is plain text
	CauseEditedVote  Cause = "edited-vote"
	CauseNotInThread Cause = "not-in-thread"
)

// Reason is why something is ignored.
type Reason string

// The reasons.
const (
	ReasonFurniture Reason = "furniture" // the page's own words
	ReasonGM        Reason = "gm"
	ReasonEarlier   Reason = "earlier" // sent by the previous deadline
	ReasonRepeat    Reason = "repeat"  // pasted twice
	ReasonQuote     Reason = "quote"
	ReasonSignature Reason = "signature"
	ReasonChatter   Reason = "chatter"
	ReasonThread    Reason = "thread" // talk in the game's thread
)
