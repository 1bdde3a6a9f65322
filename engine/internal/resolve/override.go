package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// override marks the orders that the GM has voided or accepted. An accepted one
// takes its slot first, so that it replaces whatever else was sent for it.
func (d *docket) override(sent []sending) {
	for _, kind := range []play.DirectiveKind{play.Void, play.Accept} {
		for i := range d.in.Directives {
			if directive := &d.in.Directives[i]; directive.Kind == kind {
				d.overrideOne(sent, directive, d.directed(i))
			}
		}
	}
}

func (d *docket) overrideOne(sent []sending, directive *play.Directive, ref play.Ref) {
	for i := range sent {
		s := &sent[i]
		switch {
		case s.from != directive.Seat || !s.order.Equal(directive.Order):
		case directive.Kind == play.Void:
			s.voided = ref
		case s.voided == 0 && d.forcible(s) && d.taker(s) == nil:
			s.forced = ref
			d.take(s)
			return
		}
	}
}

// forcible reports whether the steps could carry an order out at all.
func (d *docket) forcible(s *sending) bool {
	return s.row != nil && d.InPlay.Has(s.from) && d.wellFormed(s.row, s.order.Args) &&
		(s.row.Kind != rules.KindVote || d.voteHeld(d.now))
}
