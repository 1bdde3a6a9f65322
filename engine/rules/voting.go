package rules

// The values of SettingVoting. All but the first are open voting, in the thread, and say what marks a vote there.
const (
	VotingSecret = "secret"
	VotingBold   = "bold"
	VotingColour = "colour"
	VotingLine   = "line" // a line that is nothing but a vote
)

// IsVote reports whether an order's word is that of the vote or of its withdrawal.
func (r *Ruleset) IsVote(word string) bool {
	row := r.ByWord(word, "")
	return row != nil && (row.Kind == KindVote || row.Kind == KindUnvote)
}

// Opens reports whether a turn's phase lets any order of a kind be sent.
func (r *Ruleset) Opens(kind OrderKind, turn int) bool {
	for i := range r.Orders {
		if row := &r.Orders[i]; row.Kind == kind && r.InPhase(row, turn) {
			return true
		}
	}
	return false
}
