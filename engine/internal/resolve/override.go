package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// override marks the orders that the GM has voided or accepted. An accepted one
// takes its slot first, so that it replaces whatever else was sent for it.
func (j *judging) override(sent []sentOrder) {
	for _, kind := range []play.DirectiveKind{play.Void, play.Accept} {
		for i := range j.in.Directives {
			if directive := &j.in.Directives[i]; directive.Kind == kind {
				j.overrideOne(sent, directive, j.directed(i))
			}
		}
	}
}

func (j *judging) overrideOne(sent []sentOrder, directive *play.Directive, ref play.Ref) {
	for i := range sent {
		s := &sent[i]
		switch {
		case s.from != directive.Seat || !s.order.Equal(directive.Order):
		case directive.Kind == play.Void:
			s.voided = ref
		case s.voided == 0 && j.forcible(s) && j.taker(s) == nil:
			s.forced = ref
			j.take(s)
			return
		}
	}
}

// forcible reports whether the steps could carry an order out at all.
func (j *judging) forcible(s *sentOrder) bool {
	return s.row != nil && j.InPlay.Has(s.from) && j.wellFormed(s.row, s.order.Args) &&
		(s.row.Kind != rules.KindVote || j.voteHeld(j.now))
}
