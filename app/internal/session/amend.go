package session

import "metro2019/engine/game"

// Amend is Change for a field that is saved as it is typed: one undo takes back a whole run of typing.
func (s *Session) Amend(what, field string, edit func(*game.Game) error) error {
	earlier := s.LastChange()
	goesOn := earlier.typedIn == field && earlier.ID == s.changes
	if err := s.Change(what, edit); err != nil {
		return err
	}
	step := &s.done[len(s.done)-1]
	if step.typedIn = field; goesOn {
		step.other, step.themes = earlier.other, earlier.themes
		s.done = append(s.done[:len(s.done)-2], *step)
	}
	return nil
}
