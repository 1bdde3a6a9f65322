package phrase

import "slices"

// Declares reports whether a text has a word for the vote by which its writer gives his own:
// «голосую», or «голос» before a colon. Other words for it are as likely to be talk.
func (g *Game) Declares(text string) bool {
	m := &message{Game: g, text: text}
	m.tag(nil)
	m.classify()
	for i := range m.terms {
		t := &m.terms[i]
		isVote := slices.ContainsFunc(t.orders, func(n *meaning) bool { return g.rules.IsVote(n.order.Word) })
		if isVote && (t.is(firstVerb) || m.at(i+1).text == ":") {
			return true
		}
	}
	return false
}
