package ui

import "metro2019/engine/post/theme"

// ThemeName names the built-in theme that t is, or was made from.
func (pg *Page) ThemeName(t *theme.Theme) string {
	if t.Base() == theme.Metro() {
		return pg.T(textMetroTheme)
	}
	return pg.T(textPlainTheme)
}
