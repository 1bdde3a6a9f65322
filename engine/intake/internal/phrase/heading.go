package phrase

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// Key is the words of a table's heading that name an order or a slot.
type Key struct {
	words.Span
	// Label is how a message would name it.
	Label string
	// Slot is set for "АС" and the like. Text is set if the order takes a text, and Addressed if a player too.
	Slot, Text, Addressed bool
}

// Keys finds the orders and slots that a heading names.
func (g *Game) Keys(heading string) []Key {
	var keys []Key
	tokens := words.Split(heading)
	for i := 0; i < len(tokens); i++ {
		hits := g.find(tokens[i:])
		if len(hits) == 0 || slices.ContainsFunc(hits, func(h hit) bool { return h.Form == words.Past }) {
			continue
		}
		last := i + hits[0].Tokens - 1
		key := keyOf(hits, heading[tokens[i].Start:tokens[last].End])
		if key.Slot && last+1 < len(tokens) && tokens[last+1].Kind == words.Number {
			last++
			key.Label += " " + tokens[last].Text
		}
		if key.Label != "" {
			key.Span = words.Span{Start: tokens[i].Start, End: tokens[last].End}
			keys, i = append(keys, key), last
		}
	}
	return keys
}

func keyOf(hits []hit, written string) Key {
	var order *rules.Order
	isYours := false
	for _, h := range hits {
		switch m := h.Meaning; {
		case m.class&slot != 0 && words.IsLatin(words.Fold(written)):
			return Key{Label: "Ability", Slot: true}
		case m.class&slot != 0:
			return Key{Label: "АС", Slot: true}
		case m.order != nil && m.how >= verb && m.class&noTrial == 0:
			order, isYours = cmp.Or(order, m.order), isYours || h.Form == words.You
		}
	}
	if order == nil {
		return Key{}
	}
	if isYours { // a form asks "голосуете?", and the player answers "голосую"
		written = strings.NewReplacer("дете", "ду", "ете", "ю", "дешь", "ду", "ешь", "ю", "ишь", "ить").Replace(words.Fold(written))
	}
	text := takes(order, rules.ValueText)
	return Key{Label: written, Text: text, Addressed: text && seatsOf(order.Values) > 0}
}
