package rulebook

import (
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// reading is how a setting's other value changes the cards of one effect, or of one
// kind of passive. A saved game carries its own cards, worded for the default, so the
// change is made as they are told.
type reading struct {
	setting, value string
	effect         rules.Effect
	passive        rules.PassiveKind
	// says ends the card, and untrue are the sentences that it replaces.
	says   lang.Text
	untrue []lang.Text
}

// AsRead returns the words of an effect's or a passive's card as the settings in force have it.
func (w Writer) AsRead(words string, effect rules.Effect, passive rules.PassiveKind) string {
	if words == "" {
		return ""
	}
	words = w.onlyTrue(words)
	for _, r := range readings {
		if r.effect == effect && r.passive == passive && w.InForce(r.setting) == r.value {
			words = prose.Paragraph(words, w.Say(r.says))
		}
	}
	return words
}

// onlyTrue takes out the sentences that the settings in force have made untrue.
func (w Writer) onlyTrue(words string) string {
	for _, r := range readings {
		if w.InForce(r.setting) != r.value {
			continue
		}
		for _, text := range r.untrue {
			if before, after, found := strings.Cut(words, text.In(w.Lang)); found {
				words = prose.Paragraph(strings.TrimSpace(before), strings.TrimSpace(after))
			}
		}
	}
	return words
}

// CardRulings are those of a card's rulings that hold under the rules and settings in force.
func (w Writer) CardRulings(card *rules.Card) []string {
	var holding []string
	for _, text := range card.Rulings {
		if words := w.onlyTrue(w.ifTrue(card, text)); words != "" {
			holding = append(holding, words)
		}
	}
	return holding
}
