package ui

import (
	"encoding/hex"
	"math"
	"strings"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// teamOf names a team in one set of rules. foreign says that they are another GM's.
type teamOf struct {
	rules   *rules.Ruleset
	id      string
	foreign bool
}

// TeamColour is a team's one colour on every screen, such as "#2e8b57". It is the one that the
// posts' theme gives, made lighter or darker if it would be lost on either theme of the desk.
func (pg *Page) TeamColour(r *rules.Ruleset, team string) string {
	key := teamOf{r, team, pg.Screen == ScreenViewer && !pg.ViewedOwn || pg.Screen == ScreenSetup}
	return pg.colours.Get(pg.Notes(), key, func() string {
		if pg.Game != nil && !key.foreign {
			if colour, known := legible(pg.PostWriter(pg.Game.Turn()).Theme.Colour(r, team)); known {
				return colour
			}
		}
		colour, _ := legible(theme.Metro().Colour(r, team))
		return colour
	})
}

// Between these luminances a colour has a contrast of 3 with the cards of both themes.
const darkest, lightest = 0.15, 0.25

// legible mixes in white or black, as little as it takes. It knows no colour by name.
func legible(colour string) (mixed string, known bool) {
	rgb, err := hex.DecodeString(strings.TrimPrefix(colour, "#"))
	if err != nil || len(rgb) != 3 || colour[0] != '#' {
		return "", false
	}
	for light := luminance(rgb); light < darkest || light > lightest; light = luminance(rgb) {
		for i, part := range rgb {
			if light < darkest {
				rgb[i] += (255 - part) / 20
			} else {
				rgb[i] -= part / 20
			}
		}
	}
	return "#" + hex.EncodeToString(rgb), true
}

// luminance is WCAG's, but for the darkest shades.
func luminance(rgb []byte) (sum float64) {
	for i, share := range []float64{0.2126, 0.7152, 0.0722} {
		sum += share * math.Pow((float64(rgb[i])/255+0.055)/1.055, 2.4)
	}
	return sum
}

// TeamDot stands before the name of a team, or of one of its roles or players. It is an SVG
// because the page's CSP forbids a style, and only there can an attribute give a colour.
func (pg *Page) TeamDot(r *rules.Ruleset, team string) Node {
	return h.SVG(h.Class("dot"), Attr("color", pg.TeamColour(r, team)), h.Aria("hidden", "true"))
}

func (pg *Page) TeamName(r *rules.Ruleset, team *rules.Team) Node {
	return Group{pg.TeamDot(r, team.ID), Text(team.Name.In(pg.Lang))}
}

// RoleName has its team's colour, and that team's name as a tip.
func (pg *Page) RoleName(r *rules.Ruleset, role *rules.Role) Node {
	return h.Span(h.Class("dotted"), h.Title(role.TeamRow().Name.In(pg.Lang)), pg.TeamDot(r, role.Team), Text(role.Name.In(pg.Lang)))
}
