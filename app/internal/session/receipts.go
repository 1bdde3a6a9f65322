package session

import (
	"strings"

	"metro2019/engine/intake"
)

// AwaitsReceipts reports whether the courier may have sent one of a turn's texts that has no tick.
func (s *Session) AwaitsReceipts(turn int) bool {
	for id, handed := range s.Game.Values(turn, keyHanded) {
		tick, _, _ := strings.Cut(handed, "\n")
		if !s.EverTicked(tick) && s.Game.Value(turn, receivedKey(id)) == "" {
			return true
		}
	}
	return false
}

func receivedKey(id string) string {
	slot, _, _ := strings.Cut(id, ".")
	return keyReceived + slot
}

// TakeReceipts ticks what the courier has sent, and keeps the links of the conversations that it has opened.
// Each receipt counts once, so a text that the GM has since unticked stays so.
func (s *Session) TakeReceipts(receipts []intake.Receipt) (fresh, unknown int) {
	for _, r := range receipts {
		handed := strings.SplitN(s.Game.Value(r.Turn, keyHanded+r.ID), "\n", 3)
		if len(handed) < 3 {
			unknown++
			continue
		}
		if s.Game.Value(r.Turn, receivedKey(r.ID)) != "" {
			continue
		}
		fresh++
		s.Tick(handed[0], handed[1], true)
		s.setEverywhere(r.Turn, receivedKey(r.ID), "yes")
		if to := Conversation(handed[2]); to != "" && strings.HasPrefix(r.Link, "http") && !sameConversation(s.Link(to), r.Link) {
			s.setEverywhere(0, KeyLink+string(to), r.Link)
		}
	}
	s.Note(0, KeyCourier, "yes")
	return fresh, unknown
}
