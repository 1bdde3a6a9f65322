package ruleedit

import (
	"slices"

	"metro2019/engine/rules"
)

// redeck gives a role as many more or fewer places in the deck as it has gained or lost holders,
// so that tables of every size follow the edit. A role that comes back takes its old places.
func (d *Draft) redeck(r *rules.Ruleset, role *rules.Role) {
	if r.Deck == nil {
		return
	}
	own := func(id string) bool { return id == role.ID }
	deck, places := slices.DeleteFunc(r.Deck, own), role.Dealt
	var model []string
	for _, old := range []*rules.Ruleset{d.Base(), rules.Metro(), rules.Classic()} {
		if model == nil && places > 0 && slices.Contains(old.Deck, role.ID) {
			model = old.Deck
			had := len(model) - len(slices.DeleteFunc(slices.Clone(model), own))
			places = max(1, had+role.Dealt-old.Role(role.ID).Dealt)
		}
	}
	at, last := 0, 0
	for _, id := range model {
		if own(id) && places > 0 {
			deck = slices.Insert(deck, at, id)
			places, last = places-1, at
		}
		at += slices.Index(deck[at:], id) + 1
	}
	r.Deck = slices.Insert(deck, last, slices.Repeat([]string{role.ID}, places)...)
}
