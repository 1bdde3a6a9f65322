package session

import (
	"cmp"
	"maps"

	"metro2019/engine/game"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

const (
	// A game keeps its theme's base, and each edited part as a value of its own, so two GMs' edits merge.
	KeyThemeBase = "theme/base"
	KeyThemePart = "theme/part/"
	// keyThemeUsed is followed by the id of an edited theme that texts were written in. The value is its file.
	keyThemeUsed = "theme-used/"

	// prefNextTheme holds the file of the theme for new games, and prefOwnTheme that of the GM's last edited one.
	prefNextTheme = "next-theme"
	prefOwnTheme  = "own-theme"
)

// ThemeOf returns a game's theme. One that has never had any has the plain one.
func ThemeOf(g *game.Game) *theme.Theme {
	edits := map[theme.Key]string{}
	for key, text := range g.Values(0, KeyThemePart) {
		edits[theme.Key(key)] = text
	}
	return theme.Named(g.Value(0, KeyThemeBase)).With(edits)
}

// SetTheme replaces a game's theme.
func SetTheme(g *game.Game, t *theme.Theme) {
	for key := range g.Values(0, KeyThemePart) {
		if _, edited := t.Edits()[theme.Key(key)]; !edited {
			g.SetValue(0, KeyThemePart+key, "")
		}
	}
	g.SetValue(0, KeyThemeBase, t.BaseName())
	for key, text := range t.Edits() {
		g.SetValue(0, KeyThemePart+string(key), text+"\n") // so that an emptied part is still a value
	}
}

// Theme is the open game's, or with none open the one that the next game would have.
func (s *Session) Theme() *theme.Theme {
	if s.Game == nil {
		return s.NextTheme()
	}
	return s.themeByID(presentTheme)
}

// presentTheme is no theme's id, and stands for the open game's.
const presentTheme = "?"

// themeID is empty for the plain theme, which the first release's wordings all had.
func themeID(t *theme.Theme) string {
	switch t {
	case theme.Plain():
		return ""
	case t.Base():
		return t.BaseName()
	}
	return Fingerprint(t.ShortFile())
}

// themeByID gives the same pointer for the same theme, until the game changes.
func (s *Session) themeByID(id string) *theme.Theme {
	return s.themes.Get(s.Notes(), id, func() *theme.Theme {
		if id == presentTheme {
			return ThemeOf(s.Game)
		}
		if built := theme.Named(cmp.Or(id, "plain")); built != nil {
			return built
		}
		if used, err := theme.Load(s.GameValue(keyThemeUsed + id)); err == nil && id != themeID(s.Theme()) {
			return used
		}
		return s.Theme()
	})
}

// keepTheme hands set the value that keeps the present theme for the texts that are written in it.
func (s *Session) keepTheme(set func(turn int, key, value string)) {
	if t := s.Theme(); t != t.Base() && s.GameValue(keyThemeUsed+themeID(t)) == "" {
		set(0, keyThemeUsed+themeID(t), t.ShortFile())
	}
}

// NextTheme is the one that a new game starts with.
func (s *Session) NextTheme() *theme.Theme { return cmp.Or(s.preferred(prefNextTheme), theme.Metro()) }

// ThemeFor is NextTheme for a new game under these rules. Metro's tunnels suit only Metro.
func (s *Session) ThemeFor(r *rules.Ruleset) *theme.Theme {
	if next := s.NextTheme(); r.ID == rules.Metro().ID || next.Base() != theme.Metro() {
		return next
	}
	return theme.Plain()
}

// OwnTheme is the last that the GM edited in this browser, or nil.
func (s *Session) OwnTheme() *theme.Theme { return s.preferred(prefOwnTheme) }

func (s *Session) preferred(pref string) *theme.Theme {
	file := s.Host.Pref(pref)
	return s.themeFiles.Get(s.Notes(), file, func() *theme.Theme {
		t, _ := theme.Load(file) // there may be none, or a newer release's
		return t
	})
}

// KeepForNextGames makes a theme the one that new games start with.
func (s *Session) KeepForNextGames(t *theme.Theme) {
	if s.Host.SetPref(prefNextTheme, t.ShortFile()); t != t.Base() {
		s.Host.SetPref(prefOwnTheme, t.ShortFile())
	}
}

func changesTheme(before, after *game.Game) bool {
	const prefix = "theme/"
	return !maps.Equal(maps.Collect(before.Values(0, prefix)), maps.Collect(after.Values(0, prefix)))
}

// keptThemes are the files that a change of a game's theme overwrites, and its undoing puts back.
type keptThemes struct{ next, own string }

func (s *Session) keptThemes() keptThemes {
	return keptThemes{s.Host.Pref(prefNextTheme), s.Host.Pref(prefOwnTheme)}
}

func (s *Session) swapThemes(with keptThemes) (old keptThemes) {
	old = s.keptThemes()
	s.Host.SetPref(prefNextTheme, with.next)
	s.Host.SetPref(prefOwnTheme, with.own)
	return old
}
