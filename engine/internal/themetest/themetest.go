// Package themetest makes themes for tests.
package themetest

import (
	"math/rand/v2"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

var tags = strings.Split("[b]|[/b]|[i]|[/i]|[color=red]|[/color]|[center]|[/center]|[quote]|[/quote]|[/spoiler]|[list][*]|[/list]|"+
	"[table][tr][td]|[/table]|[blink]|[|:|слово| |\n|\n|\n\n", "|")

// Random has in each template all of its own slots, and some of other texts, among any tags.
// Each role has a picture and a farewell of its own, so a text shows whose they are.
func Random(dice *rand.Rand, r *rules.Ruleset) *theme.Theme {
	all := theme.Templates()
	parts := map[theme.Key]string{theme.Mentions: []string{"yes", "no"}[dice.IntN(2)]}
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		for _, template := range all {
			var source strings.Builder
			for _, i := range dice.Perm(len(template.Slots)) {
				slot, other := template.Slots[i].Written(l), all[dice.IntN(len(all))].Slots
				source.WriteString(tags[dice.IntN(len(tags))] + slot + " ")
				switch dice.IntN(8) {
				case 0:
					source.WriteString(other[dice.IntN(len(other))].Written(l))
				case 1:
					source.WriteString(`[spoiler="` + theme.Title.Written(l) + `"]`)
				}
			}
			parts[theme.TemplateKey(template.Text, l)] = source.String()
		}
		for i := range r.Roles {
			id := r.Roles[i].ID
			parts[theme.PictureKey(id)], parts[theme.FarewellKey(id, l)] = "https://pictures.example/"+id, "adieu-"+id+"\nfarewell-"+id
		}
	}
	return theme.Metro().With(parts)
}

// Any returns the plain theme, Metro or a random one.
func Any(dice *rand.Rand, r *rules.Ruleset) *theme.Theme {
	if n := dice.IntN(3); n < 2 {
		return []*theme.Theme{theme.Plain(), theme.Metro()}[n]
	}
	return Random(dice, r)
}
