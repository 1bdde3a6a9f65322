package trace

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// line words a group of events.
func (tr *tracer) line(group []play.Ref) Line { return tr.lineOf(tr.words(group), group...) }

// who is a nick with the role that its owner had just before an event.
func (tr *tracer) who(seat play.Seat, ref play.Ref) string {
	if !tr.turn.Before.Seats().Has(seat) {
		return tr.Nick(seat)
	}
	role := tr.turn.Before.Player(seat).Role
	for _, change := range tr.changes {
		if e := tr.log.At(change); change < ref && e.Target == seat {
			role = e.Word
		}
	}
	return tr.Nick(seat) + " (" + tr.Name(wording.TableRoles, role) + ")"
}

func (tr *tracer) words(group []play.Ref) string {
	switch first := tr.log.At(group[0]); {
	case isCount(first) && (first.Kind == play.Total || len(group) > 1 || tr.total(first.Other) == 0):
		return tr.count(candidate(first), group[0])
	case isReceipt(first):
		return tr.receipt(group)
	}
	sentences := []string{tr.head(group[0])}
	for i, ref := range group {
		if !tr.implied(ref, group, i) {
			sentences = append(sentences, tr.detail(ref))
		}
	}
	return prose.Paragraph(slices.Compact(sentences)...)
}

// head says whose order an event comes of, if any's.
func (tr *tracer) head(ref play.Ref) string {
	anchor := tr.log.At(tr.anchor(ref))
	if anchor != nil && anchor.Kind == play.Left {
		return tr.Tell(textHeadLeft, anchor)
	}
	if anchor != nil && anchor != tr.log.At(ref) && (anchor.Kind == play.Triggered || anchor.Kind == play.MarkRanOut) {
		return tr.Sentence(anchor)
	}
	if tr.rowOf(anchor) == nil || anchor.Kind == play.Directed {
		return ""
	}
	sent := tr.Order(anchor.Order, func(kind rules.ValueKind, arg play.Arg) string {
		switch {
		case arg.Seat > 0:
			return tr.who(arg.Seat, ref)
		case tr.story:
			return tr.Wordless(kind, arg)
		}
		return tr.Value(kind, arg)
	})
	template := prose.Either(anchor.Kind == play.Repeated && anchor != tr.log.At(ref), textHeadRepeat, textHead)
	return tr.Say(template, "who", tr.who(anchor.Actor, ref), "sent", sent)
}

// implied reports whether the rest of a line already tells one of its events.
func (tr *tracer) implied(ref play.Ref, group []play.Ref, i int) bool {
	e := tr.log.At(ref)
	switch e.Kind {
	case play.Done:
		deflected := i > 0 && tr.log.At(group[i-1]).Kind == play.Deflected
		return i+1 < len(group) && (deflected || tr.reaimed(ref) == "")
	case play.Attacked:
		cause := tr.log.At(e.Cause)
		return i+1 < len(group) && (e.Actor == play.Nobody || cause != nil && cause.Kind == play.Done && cause.Target == e.Target)
	case play.Drawn:
		next := tr.log.At(group[len(group)-1])
		return !e.Yes && next != e && (e.N == 1 || next.Kind == play.Stocked)
	case play.Directed:
		return tr.story && i+1 < len(group) && tr.log.At(group[i+1]).Kind == play.Left
	case play.Noted:
		return i > 0
	case play.ItemGained, play.PointsGained:
		return i > 0 && e.Why == play.WhyByGM
	case play.ItemLost:
		row := tr.rowOf(tr.log.At(tr.anchor(ref)))
		return i > 0 && e.Why == play.WhyByGM || len(group) > 1 && row != nil && (e.Why == play.WhyGiven || e.Why == play.WhyUsed && row.ID == e.ID)
	default:
		return false
	}
}

// detail is an event's sentence, with what only the whole log can add to it.
func (tr *tracer) detail(ref play.Ref) string {
	e := tr.log.At(ref)
	switch e.Kind {
	case play.Directed:
		return tr.directed(e)
	case play.Done:
		if reaimed := tr.reaimed(ref); reaimed != "" {
			return reaimed
		}
	case play.Stopped, play.Failed, play.NoEffect:
		return prose.Paragraph(tr.Sentence(e), tr.culprit(ref))
	case play.WentMad:
		return prose.Paragraph(tr.Sentence(e), tr.missed(ref))
	case play.Jammed, play.Warded, play.Shielded:
		if !tr.alone {
			return tr.together(ref)
		}
	default:
	}
	return tr.Sentence(e)
}

// together says in the first one's sentence all that one order jams, wards off or shields from.
func (tr *tracer) together(ref play.Ref) string {
	e := tr.log.At(ref)
	alike := func(other *play.Event) bool {
		return other != nil && other.Kind == e.Kind && other.Cause == e.Cause && other.Target == e.Target
	}
	if alike(tr.log.At(ref - 1)) {
		return ""
	}
	if !alike(tr.log.At(ref + 1)) {
		return tr.Sentence(e)
	}
	var ids []string
	for ; alike(tr.log.At(ref)); ref++ {
		ids = append(ids, tr.log.At(ref).Word)
	}
	template, names := prose.Either(e.Kind == play.Jammed, textJammedAll, textShieldedAll), prose.Each(ids, tr.OrderName)
	if e.Kind == play.Warded {
		template, names = textWardedAll, tr.Names(wording.TableThreats, ids)
	}
	return tr.Say(template, "target", tr.Nick(e.Target), "list", tr.QuotedSeries(names))
}

func (tr *tracer) directed(e *play.Event) string {
	if int(e.Entry) >= len(tr.turn.Input.Directives) {
		return tr.Sentence(e)
	}
	d, w := &tr.turn.Input.Directives[e.Entry], tr.Writer
	if d.Kind.Renames() {
		w = wording.Seated(w, tr.turn.Before)
	}
	if e.Why != 0 {
		return prose.Paragraph(w.Directive(d), tr.Tell(textChangesNothing, e))
	}
	return w.Directive(d)
}

// reaimed says so if an order was carried out on a player whom it did not name.
func (tr *tracer) reaimed(ref play.Ref) string {
	e, anchor := tr.log.At(ref), tr.log.At(tr.anchor(ref))
	if anchor == nil || e.Target < 1 || wording.SeatsNamed(anchor.Order) == 0 || wording.SeatsNamed(anchor.Order).Has(e.Target) {
		return ""
	}
	return tr.Say(textReaimed, "who", tr.who(e.Target, ref))
}

// culprit says whose doing it is that an order came to nothing.
func (tr *tracer) culprit(ref play.Ref) string {
	e := tr.log.At(ref)
	if cause := tr.log.At(e.Because); cause != nil && cause.Kind != play.Left {
		if cause.Why == play.WhyTrap {
			return tr.Say(textByTrap, "who", tr.who(cause.Actor, ref))
		}
		anchor := tr.log.At(tr.anchor(e.Because))
		if row := tr.rowOf(anchor); row != nil {
			return tr.Say(textByOrder, "who", tr.who(anchor.Actor, e.Because), "order", row.Name.In(tr.Lang))
		}
	}
	if e.Why == play.WhyZeroed && e.Because == 0 {
		return tr.Say(textZeroedEarlier)
	}
	if e.Kind == play.Stopped && e.Other != play.Nobody {
		return tr.Say(textByPlayer, "who", tr.who(e.Other, ref))
	}
	return ""
}

// missed says so if a mad puppet was sent against a player who has left.
func (tr *tracer) missed(mad play.Ref) string {
	command, next := tr.log.At(tr.log.At(mad).Because), tr.log.At(mad+1)
	if command == nil || next != nil && next.Kind == play.Attacked && next.Target == command.Other {
		return ""
	}
	return tr.Tell(textNobodyToAttack, command)
}

// receipt lists the orders of one message that were accepted.
func (tr *tracer) receipt(group []play.Ref) string {
	first := tr.log.At(group[0])
	var sentences []string
	for i, ref := range group {
		switch e := tr.log.At(ref); {
		case e.Kind == play.AnonTaken:
			sentences = append(sentences, tr.Sentence(e))
		case i == 0 || e.Order != tr.log.At(group[i-1]).Order:
			sentences = append(sentences, prose.Stop(tr.Order(e.Order, tr.Value)))
		}
	}
	return tr.Say(textAccepted, "who", prose.Join(", ", tr.who(first.Actor, group[0]), tr.sentAt(first)), "list", prose.Paragraph(sentences...))
}

func (tr *tracer) sentAt(e *play.Event) string {
	messages := tr.turn.Input.Messages
	if e.Entry < 0 || int(e.Entry) >= len(messages) || messages[e.Entry].Time.Precision == play.Unknown {
		return ""
	}
	return wording.Clock(int(messages[e.Entry].Time.Seconds))
}

// count says how a candidate's total comes about.
func (tr *tracer) count(seat play.Seat, ref play.Ref) string {
	ballots := slices.DeleteFunc(audience.Only(tr.log, play.BallotCounted), func(e *play.Event) bool { return e.Other != seat })
	slices.SortStableFunc(ballots, func(a, b *play.Event) int { return int(uint8(a.Target-1)) - int(uint8(b.Target-1)) })
	sum := 0.0
	voters := prose.Each(ballots, func(e *play.Event) string {
		voter := tr.Say(textUnsigned)
		if e.Target != play.Nobody {
			voter = tr.Nick(e.Target)
		}
		if sum += e.N; e.N != 1 {
			voter += " (" + tr.Number(e.N) + ")"
		}
		return voter
	})
	lowered := ""
	for _, e := range audience.Only(tr.log, play.TotalLowered) {
		if e.Target == seat {
			lowered, sum = prose.Paragraph(lowered, tr.Tell(textLowered, e)), sum-e.N
		}
	}
	template := prose.Either(tr.total(seat) == 0 && sum != 0, textVoidCount, textCount)
	if len(voters) == 0 {
		template = textBareCount
	}
	return prose.Paragraph(tr.Say(template, "who", tr.who(seat, ref), "n", tr.Number(tr.total(seat)), "list", prose.Commas(voters)), lowered)
}
