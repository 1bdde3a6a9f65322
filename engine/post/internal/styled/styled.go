// Package styled holds what the public and the private writers share of a theme.
package styled

import (
	"cmp"
	"slices"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/rulebook"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Writer words a game in a theme.
type Writer struct {
	rulebook.Writer
	Theme *theme.Theme
	// GameName is the GM's name for the game, as plain words. It may be empty.
	GameName string
}

// Slots gives the values of some slots, and nothing for any other.
type Slots func(theme.Slot) markup.Doc

// Themed writes a text from its template.
func (w Writer) Themed(text theme.Text, slots Slots) markup.Doc {
	return w.Theme.Fill(text, w.Lang, func(slot theme.Slot) markup.Doc {
		if slot == theme.Title {
			return prose.Document(cmp.Or(prose.UserWithLinks(w.GameName), w.Rules.Name.In(w.Lang)))
		}
		return slots(slot)
	})
}

// Framed puts a finished text into its template: its first line is the header, and the rest
// the body and the blank. more may be nil.
func (w Writer) Framed(text theme.Text, doc markup.Doc, more Slots) markup.Doc {
	if len(doc) == 0 {
		return nil
	}
	return w.Themed(text, func(slot theme.Slot) markup.Doc {
		switch {
		case slot == theme.Header && theme.TemplateOf(text).Public:
			return prose.LineOf(doc[0].Kids...)
		case slot == theme.Header:
			return prose.LineOf(markup.Node{Kind: markup.Addressee, Kids: doc[0].Kids})
		case slot == theme.Body:
			return doc[1:].WithoutBlank()
		case slot == theme.Blank:
			return slices.DeleteFunc(slices.Clone(doc), func(block markup.Node) bool { return len(markup.Doc{block}.WithoutBlank()) > 0 })
		case more != nil:
			return more(slot)
		}
		return nil
	})
}

// OfRole gives the slots that tell of a role, which may be nil.
func (w Writer) OfRole(slot theme.Slot, role *rules.Role) markup.Doc {
	switch {
	case role == nil:
		return nil
	case slot == theme.RoleName:
		return prose.LineOf(w.Painted(role.Team, role.Name.In(w.Lang)))
	case slot == theme.Picture:
		return w.Theme.Picture(role.ID)
	}
	return w.OfTeam(slot, role.Team)
}

// OfTeam gives those that tell of a team.
func (w Writer) OfTeam(slot theme.Slot, team string) markup.Doc {
	switch {
	case slot == theme.Team:
		return prose.LineOf(w.Painted(team, w.Name(wording.TableTeams, team)))
	case slot == theme.Colour && w.Theme.On(theme.Colours):
		return prose.Document(w.Theme.Colour(w.Rules, team))
	}
	return nil
}

// Painted is words in a team's colour, if the theme paints and there is a team.
func (w Writer) Painted(team, words string) markup.Node {
	if !w.Theme.On(theme.Colours) || team == "" {
		return markup.Node{Text: words}
	}
	return markup.Node{Kind: markup.Colour, Option: w.Theme.Colour(w.Rules, team), Kids: []markup.Node{{Text: words}}}
}

// RoleColour is that of the role's team, or empty if the theme does not paint.
func (w Writer) RoleColour(id string) string {
	if role := w.Rules.Role(id); role != nil && w.Theme.On(theme.Colours) {
		return w.Theme.Colour(w.Rules, role.Team)
	}
	return ""
}
