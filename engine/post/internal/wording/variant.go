package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

func (w Writer) template(e *play.Event) lang.Text {
	if e.Kind >= play.AllKinds {
		return lang.Text{}
	}
	for i := range variants {
		if v := &variants[i]; v.kind == e.Kind && v.when.holds(w, e) {
			return v.text
		}
	}
	return kindTexts[e.Kind]
}

// variant is the sentence for some of the events of a kind.
type variant struct {
	kind play.Kind
	when condition
	text lang.Text
}

type condition uint8

const (
	ifYes condition = iota
	ifNo
	ifNoActor
	ifNoTarget
	ifNoSeats
	ifOneSeat
	ifByMajority
	ifNoID
	ifSelf
	ifByOther
	ifByPassiveUnsigned
	ifNegative
	ifHalved
	ifTrap
	ifFound
	ifVotedOut
	ifArrested
	ifModkilled
	ifDropped
	ifRemoved
	ifNobodyWins
	ifForecast
	ifForecastMissed
	ifZero
	ifZeroed
	ifContactsNone
)

func (c condition) holds(w Writer, e *play.Event) bool {
	switch c {
	case ifYes:
		return e.Yes
	case ifNo:
		return !e.Yes
	case ifNoActor:
		return e.Actor == play.Nobody
	case ifNoTarget:
		return e.Target == play.Nobody
	case ifNoSeats:
		return e.Seats == 0
	case ifForecastMissed:
		return e.Seats == 0 && w.IsForecast(e)
	case ifByMajority:
		return e.Why == play.WhyMajority
	case ifOneSeat:
		return e.Seats.Len() == 1
	case ifNoID:
		return e.ID == ""
	case ifSelf:
		return e.Actor == e.Target
	case ifByOther:
		return e.Other != play.Nobody && e.Other != e.Target
	case ifByPassiveUnsigned:
		return e.Yes && e.Target == play.Nobody
	case ifNegative:
		return e.N < 0
	case ifHalved:
		return e.N < 1
	case ifTrap:
		return e.Why == play.WhyTrap
	case ifFound:
		return e.Why == play.WhyFound
	case ifVotedOut:
		return e.ID == play.CauseVote
	case ifArrested:
		return e.ID == play.CauseArrest
	case ifModkilled:
		return e.ID == play.CauseModkill
	case ifDropped:
		return e.ID == play.CauseDropped
	case ifRemoved:
		return e.ID == play.CauseRemoved
	case ifNobodyWins:
		return e.ID == play.SideNobody
	case ifForecast:
		return w.IsForecast(e)
	case ifZeroed:
		return e.Why == play.WhyZeroed
	case ifContactsNone:
		return e.Yes && e.Seats == 0
	case ifZero:
		return e.N == 0
	}
	return false
}
