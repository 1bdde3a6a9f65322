package post

import (
	"slices"

	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
)

// Announcement puts a RuleChange into the theme's template for rules. Any lines above its heading stay there.
func (w Writer) Announcement(change markup.Doc) markup.Doc {
	at := slices.IndexFunc(change, func(n markup.Node) bool { return n.Kind == markup.Heading })
	if at < 0 {
		return change
	}
	return slices.Concat(change[:at], w.styled().Framed(theme.Rules, change[at:], nil))
}
