package play

// Replaced returns the orders of a log that later ones have replaced or withdrawn.
// Each still has its Accepted event, with the same Order.
func (l Log) Replaced() map[*Order]bool {
	replaced := map[*Order]bool{}
	for i := range l {
		if l[i].Kind == Replaced {
			replaced[l[i].Order] = true
		}
	}
	return replaced
}
