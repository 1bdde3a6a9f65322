package rules

// Mark is something that an action puts on a player, and that outlasts its step.
type Mark struct {
	Card
	// Turns is how many turns it lasts after the one in which it is put. With a
	// Phase, only the turns of that phase count.
	Turns   int    `json:"turns,omitempty"`
	Phase   string `json:"phase,omitempty"`
	Forever bool   `json:"forever,omitempty"`
	// Told lets its bearer know of it. One that closes anything must be.
	Told bool `json:"told,omitempty"`
	// Closes lists the kinds of order that its bearer cannot send.
	Closes []OrderKind `json:"closes,omitempty"`
	// Actions are done in its last turn, at StageMarks, even if whoever put it has left.
	Actions []Action `json:"actions,omitempty"`
}
