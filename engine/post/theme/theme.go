// Package theme is how a game's texts look: a template for each, a colour for each
// team, and a picture and lines of flavour for each role.
//
// A theme is a set of named parts over one of the two built-in themes. It knows no
// game: each text's writer fills the slots, from what its reader may know.
package theme

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Theme never changes once it is made. A nil one is the plain theme.
type Theme struct {
	// base is the built-in theme under it. Metro's is Plain, and Plain has none.
	base *Theme
	// id is set in a built-in theme.
	id    string
	parts map[Key]string

	lock   sync.Mutex
	parsed map[Key]markup.Doc
}

// Key names a part, as its heading in the file does.
type Key string

// The switches. Each is "yes" or "no".
const (
	// Colours paints the names of roles and teams.
	Colours Key = "colours"
	// Mentions makes the forum notify the players in a numbered list, and those who leave.
	Mentions Key = "mentions"
)

// TemplateKey names the template of a text.
func TemplateKey(text Text, l lang.Lang) Key { return keyOf("template", string(text), string(l)) }

// ColourKey names a team's colour.
func ColourKey(team string) Key { return keyOf("colour", team) }

// PictureKey names the address of a role's picture.
func PictureKey(role string) Key { return keyOf("picture", role) }

// FarewellKey names a role's lines of flavour. With no role it names those for any role that has none.
func FarewellKey(role string, l lang.Lang) Key { return keyOf("farewell", role, string(l)) }

// StoryKey names the lines that stand in for a story that the GM has not written.
func StoryKey(l lang.Lang) Key { return keyOf("story", string(l)) }

func keyOf(words ...string) Key {
	return Key(strings.Join(strings.Fields(strings.Join(words, " ")), " "))
}

var (
	//go:embed plain.txt
	plainFile string
	//go:embed metro.txt
	metroFile string

	plain = sync.OnceValue(func() *Theme { return builtIn("plain", plainFile, nil) })
	metro = sync.OnceValue(func() *Theme { return builtIn("metro", metroFile, Plain()) })
)

// builtIn trusts its file, which a test checks.
func builtIn(id, file string, base *Theme) *Theme {
	t := &Theme{id: id, base: base, parts: map[Key]string{}}
	for _, s := range sections(file)[1:] {
		t.parts[s.key] = s.text
	}
	return t
}

// Plain returns the theme of bare lines with no colours.
func Plain() *Theme { return plain() }

// Metro returns the theme that games made in the page start with.
func Metro() *Theme { return metro() }

// Named returns the built-in theme "plain" or "metro", or else nil.
func Named(id string) *Theme {
	switch id {
	case "plain":
		return Plain()
	case "metro":
		return Metro()
	}
	return nil
}

// Base returns the built-in theme that it is, or is made from.
func (t *Theme) Base() *Theme {
	if t = cmp.Or(t, Plain()); t.id == "" {
		return t.base
	}
	return t
}

// BaseName is the name by which Named knows its Base.
func (t *Theme) BaseName() string { return t.Base().id }

// Part returns a part's text, which may be empty.
func (t *Theme) Part(key Key) string {
	for t = cmp.Or(t, Plain()); t != nil; t = t.base {
		if text, has := t.parts[key]; has {
			return text
		}
	}
	return ""
}

// On reports whether a switch is on.
func (t *Theme) On(key Key) bool { return t.Part(key) == "yes" }

// Edits returns the parts in which it differs from its Base.
func (t *Theme) Edits() map[Key]string {
	edits := map[Key]string{}
	if t != nil && t.id == "" {
		maps.Copy(edits, t.parts)
	}
	return edits
}

// With returns the theme with these parts replaced. It checks nothing: see Check.
func (t *Theme) With(parts map[Key]string) *Theme {
	next := &Theme{base: t.Base(), parts: t.Edits()}
	for key, text := range parts {
		if next.parts[key] = strings.TrimSpace(text); next.parts[key] == next.base.Part(key) {
			delete(next.parts, key)
		}
	}
	if len(next.parts) == 0 {
		return next.base
	}
	return next
}

// palette has a contrast of 3.5 or more with both white and a dark grey.
var palette = []string{"#2e8b57", "#d6493f", "#3b82d0", "#b0731a", "#a15fd1", "#1f8c96", "#d1508f", "#77852a", "#7479d6", "#c4622d"}

// Colour returns a team's colour, such as "#2e8b57", whether or not the posts use it. A team
// that the theme does not name gets Metro's, or else one that no other team has.
func (t *Theme) Colour(r *rules.Ruleset, team string) string {
	if colour := t.namedColour(team); colour != "" {
		return colour
	}
	free, earlier := slices.Clone(palette), 0
	at := slices.IndexFunc(r.Teams, func(row rules.Team) bool { return row.ID == team })
	for i := range r.Teams {
		colour := t.namedColour(r.Teams[i].ID)
		if free = slices.DeleteFunc(free, func(c string) bool { return c == colour }); colour == "" && i < at {
			earlier++
		}
	}
	free = append(free, palette...)
	return free[earlier%len(free)]
}

func (t *Theme) namedColour(team string) string {
	return colourNumber(cmp.Or(t.Part(ColourKey(team)), Metro().Part(ColourKey(team))))
}

// colourNames are the names that a team's colour may have, each before its number.
const colourNames = " black#000000 silver#c0c0c0 gray#808080 grey#808080 white#ffffff maroon#800000 red#ff0000 purple#800080" +
	" fuchsia#ff00ff green#008000 lime#00ff00 olive#808000 yellow#ffff00 navy#000080 blue#0000ff teal#008080 aqua#00ffff" +
	" orange#ffa500 brown#a52a2a gold#ffd700 pink#ffc0cb violet#ee82ee"

// colourNumber returns a colour in the form "#2e8b57", which the desk can draw too, or nothing if it is unknown.
func colourNumber(text string) string {
	colour, _ := markup.Node{Kind: markup.Colour, Option: text}.SafeOption()
	if strings.HasPrefix(colour, "#") {
		return colour
	}
	if _, rest, known := strings.Cut(colourNames, " "+colour+"#"); known {
		return "#" + rest[:6]
	}
	return ""
}

// Picture returns a role's picture, or nothing.
func (t *Theme) Picture(role string) markup.Doc {
	picture := markup.Node{Kind: markup.Picture, Option: t.Part(PictureKey(role))}
	if _, good := picture.SafeOption(); !good {
		return nil
	}
	return markup.Blocks([]markup.Node{picture})
}

// Farewell returns the nth line for a player who leaves with this role shown, going round.
func (t *Theme) Farewell(role string, l lang.Lang, n int) markup.Doc {
	return nthLine(cmp.Or(t.Part(FarewellKey(role, l)), t.Part(FarewellKey("", l))), n)
}

// Story returns the nth line that stands in for the GM's story, going round.
func (t *Theme) Story(l lang.Lang, n int) markup.Doc { return nthLine(t.Part(StoryKey(l)), n) }

func nthLine(text string, n int) markup.Doc {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) == 0 {
		return nil
	}
	doc, _ := markup.Parse(lines[uint(n)%uint(len(lines))]) // Check tells of its faults
	return markup.Blocks([]markup.Node{{Kind: markup.Flavour, Kids: doc}})
}
