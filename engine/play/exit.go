package play

// Exit is a player's leaving, as the public was told of it.
type Exit struct {
	Turn int
	Seat Seat
	// Nick is the one that he had then: a later one may be the secret of a player who came back.
	Nick string
	// Kind is PublicJailed, PublicDied or PublicRemoved.
	Kind Kind
	// Shown is the id of the role that was shown or, under "reveal team", of the team; or empty.
	Shown string
}
