package rules

// VotingThread is the value of SettingVoting for open voting.
const VotingThread = "thread"

// The values of SettingVoteMark, which says what makes words in the thread a vote.
const (
	MarkedBold   = "bold"
	MarkedColour = "colour"
	MarkedLine   = "line" // a line that is nothing but a vote
)

// IsVote reports whether an order's word is that of the vote or of its withdrawal.
func (r *Ruleset) IsVote(word string) bool {
	row := r.ByWord(word, "")
	return row != nil && (row.Kind == KindVote || row.Kind == KindUnvote)
}
