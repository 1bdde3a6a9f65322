package inbox

import (
	"slices"

	"metro2019/engine"
	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// overtaken reports whether a question is a clan's talk about slots that its later posts have filled.
func (b *Box) overtaken(m *Message, q *intake.Question, verdicts Verdicts) bool {
	clan := b.ClanOf(m.From)
	// A post that is called the move, or an order with a misspelt name, is more than talk.
	declared := m.Marked || m.Picked > 0 || q.Word != ""
	if clan == "" || m.Private || declared || len(q.Candidates) == 0 {
		return false
	}
	// If the order is known and its target is not, the other orders on offer are only a courtesy.
	meant := slices.DeleteFunc(slices.Clone(q.Candidates), func(o intake.Order) bool { return o.Order.Word != q.Draft.Order.Word })
	if len(meant) == 0 {
		meant = q.Candidates
	}
	posts := b.ByTime()
	for _, later := range posts[slices.Index(posts, m)+1:] {
		inChat := m.Clan != "" || later.Marked || later.From != m.From
		if !inChat || b.ClanOf(later.From) != clan {
			continue
		}
		for i, item := range later.Items {
			if e := verdicts.Of(later, i); e != nil && e.Kind == play.Accepted {
				meant = slices.DeleteFunc(slices.Clone(meant), func(o intake.Order) bool {
					return engine.Rivals(b.Rules, b.State, o.Seat, o.Order, item.Seat, item.Order)
				})
			}
		}
	}
	return len(meant) == 0
}
