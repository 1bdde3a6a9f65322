package library

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// side is a copy of the game, with what the screen calls it.
type side struct {
	*game.Game
	name lang.Text
}

// differences lists things by name, each in its two versions. A turn's ticks share a line.
func (sc *Screen) differences(list []game.Conflict, mine, theirs side) Group {
	var items Group
	var said []string
	line := func(words string) {
		if !slices.Contains(said, words) {
			items, said = append(items, Li(sc.Sentence(mine.Rules(mine.Turn()), words))), append(said, words)
		}
	}
	for _, c := range list {
		name, known := sc.nameOf(c, mine.Game)
		switch {
		case c.Kind == game.ConflictTable && theirs.name == textMergeThen:
			line(sc.T(textMergeNewDeal))
		case c.Kind == game.ConflictTable:
			line(sc.T(textStorageConflictTable))
		case strings.HasPrefix(c.Key, session.KeySent):
			line(sc.ticksOf(list, c.Turn, mine.Game))
		case !known:
			line(sc.T(textMergeOther, "turn", sc.TurnName(c.Turn)))
		case c.Mine != nil && c.Theirs == nil && theirs.name == textMergeThen:
			items = append(items, Li(B(Text(sc.T(textMergeGoes)+": ")), Text(sc.TurnName(c.Turn)+", "+sc.entryWords(mine.Game, c.Turn, c.Mine))))
		default:
			items = append(items, Li(Text(name), Ul(
				Li(B(Text(sc.T(mine.name)+": ")), Text(sc.versionWords(c, c.Mine, c.MineValue, mine.Game, theirs.Game))),
				Li(B(Text(sc.T(theirs.name)+": ")), Text(sc.versionWords(c, c.Theirs, c.TheirsValue, theirs.Game, mine.Game))),
			)))
		}
	}
	return items
}

// names has a row for each kind of difference, and for how a value's key starts.
var names = []struct {
	prefix string
	words  *lang.Text
}{
	{string(game.ConflictEntry), &textMergeEntry},
	{string(game.ConflictSeal), &textMergeAgain},
	{string(game.ConflictRules), &textMergeRules},
	{string(game.ConflictDay), &textMergeDay},
	{string(game.ConflictEnd), &textMergeEnd},
	{"value/title", &textMergeTitle},
	{"value/nick/", &textMergeNick},
	{"value/alias/", &textMergeAlias},
	{"value/gm/", &textMergeGM},
	{"value/link/thread", &ui.TextThreadLink},
	{"value/link/result/", &textMergeResultLink},
	{"value/link/player/", &textMergeLink},
	{"value/link/clan/", &textMergeLink},
	{"value/word/", &textMergeWord},
	{"value/spectator/", &textMergeSpectator},
	{"value/phrase/intro", &textMergeIntro},
	{"value/phrase/header", &textMergeHeader},
	{"value/phrase/footer", &textMergeFooter},
	{"value/phrase/flavour", &textMergeFlavour},
	{"value/phrase/rebirth", &textMergeRebirth},
	{"value/wording", &textMergeWording},
	{"value/post/lang", &textMergeLang},
	{"value/theme/", &ui.TextPostTheme},
	{"value/post/dialect", &textMergeDialect},
	{"value/post/limit", &textMergeLimit},
	{"value/moves/zone", &textMergeZone},
}

func (sc *Screen) nameOf(c game.Conflict, g *game.Game) (name string, known bool) {
	for _, row := range names {
		rest, found := strings.CutPrefix(string(c.Kind)+"/"+c.Key, row.prefix)
		if !found {
			continue
		}
		id, _, _ := strings.Cut(rest, "/")
		state := g.Opening(g.Turn())
		if team := g.Rules(g.Turn()).Team(id); team != nil && strings.HasSuffix(row.prefix, "clan/") {
			rest = team.Name.In(sc.Lang)
		} else if seat := session.SeatOf(id); row.words == &textMergeAlias && state.Seats().Has(seat) {
			rest = state.Nick(seat)
		}
		return sc.T(*row.words, "turn", ui.Itoa(c.Turn), "name", rest), true
	}
	return "", false
}

// ticksOf names the texts of a turn whose ticks are in the list.
func (sc *Screen) ticksOf(list []game.Conflict, turn int, g *game.Game) string {
	var titles []string
	for _, c := range list {
		key, isTick := strings.CutPrefix(c.Key, session.KeySent)
		key, _, _ = strings.Cut(strings.ReplaceAll(key, "fix/", ""), "#")
		if !isTick || c.Turn != turn {
			continue
		}
		title := sc.T(textMergeOtherText)
		if i := slices.IndexFunc(g.Texts(turn), func(t game.Text) bool { return t.Key == key }); i >= 0 {
			title = g.Texts(turn)[i].Title
		} else if seat := session.SeatOf(strings.TrimPrefix(key, "seat/")); g.Opening(turn).Seats().Has(seat) {
			title = g.Opening(turn).Nick(seat)
		}
		if !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	return sc.T(textMergeTicks, "turn", sc.TurnName(turn), "names", strings.Join(titles, ", "))
}

// versionWords words g's version of a thing, where it differs from other's.
func (sc *Screen) versionWords(c game.Conflict, e *game.Entry, value string, g, other *game.Game) string {
	w := post.New(sc.Lang, g.Rules(c.Turn), g.Opening(c.Turn))
	switch {
	case e != nil:
		return sc.entryWords(g, c.Turn, e)
	case value == "":
		return sc.T(textMergeNone)
	case c.Kind == game.ConflictSeal:
		return cmp.Or(onlyIn(linesOf(g.Texts(c.Turn)), linesOf(other.Texts(c.Turn))), sc.T(textMergeNothingMore))
	case c.Kind == game.ConflictRules:
		return cmp.Or(onlyIn(w.RuleChange(other.Rules(c.Turn), c.Turn).Lines(), nil), g.Rules(c.Turn).Name.In(sc.Lang))
	case c.Kind == game.ConflictDay:
		return w.Deadline(g.Day(c.Turn), g.Deadline(c.Turn).Format("15:04"))
	case c.Kind == game.ConflictEnd && g.End() != nil:
		var sides []string
		for _, id := range g.End().Winners {
			sides = append(sides, w.Side(id))
		}
		return sc.TurnName(g.End().Turn) + ", " + cmp.Or(strings.Join(sides, ", "), sc.T(textMergeNoWinner))
	case c.Kind == game.ConflictEnd:
		return sc.T(textMergeNone)
	case c.Key == session.KeyWording:
		var kept session.Wording
		_ = json.Unmarshal([]byte(value), &kept) // a damaged one is shown as none
		style := kept.Style
		return cmp.Or(strings.Join(strings.Fields(style.Title+" "+style.Header+" "+style.Flavour+" "+style.Footer), " "), sc.T(textMergeNone))
	case c.Key == session.KeyDialect:
		return w.Dialect(markup.Dialect(value))
	case c.Key == session.KeyThemeBase:
		return sc.ThemeName(session.ThemeOf(g))
	case c.Key == session.KeyPostLang:
		return textMergeLanguage.In(session.Language(value))
	case strings.HasPrefix(c.Key, session.KeyWord) && g.Rules(g.Turn()).Order(value) != nil:
		return g.Rules(g.Turn()).Order(value).Name.In(sc.Lang)
	}
	source, _ := markup.NoteSource(value)
	return source
}

func linesOf(texts []game.Text) (lines []string) {
	for _, t := range texts {
		for _, line := range t.Doc.Lines() {
			lines = append(lines, t.Title+": "+line)
		}
	}
	return lines
}

// onlyIn gives the first few lines that are not among the others.
func onlyIn(lines, others []string) string {
	const few = 4
	if lines = slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(others, line) }); len(lines) > few {
		lines = append(lines[:few], "…")
	}
	return strings.Join(lines, " / ")
}

// entryWords words a decision, or a message by its sender, time, text and reading.
func (sc *Screen) entryWords(g *game.Game, turn int, e *game.Entry) string {
	state := g.Prepared(min(turn, g.Turn()))
	w := post.New(sc.Lang, g.Rules(turn), state)
	if e.Directive != nil {
		return strings.TrimSuffix(w.Directive(*e.Directive)+" — "+e.Text, " — ")
	}
	m := inbox.MessageOf(*e)
	head := cmp.Or(m.Author, "?")
	if m.From != play.Nobody {
		head = state.Nick(m.From)
	}
	if m.Timed() {
		head += ", " + ui.ShortTime(g.Day(turn), m.Time)
	}
	var reading []string
	for _, item := range m.Items {
		reading = append(reading, w.Order(item.Order))
	}
	if len(m.Questions) > 0 || m.Revision != nil || m.Held() {
		reading = append(reading, sc.T(textMergeAsks))
	}
	if m.Picked > 0 {
		reading = append(reading, sc.T(textMergeIsMove))
	}
	const longest = 80
	if m.Text != "" {
		head += ", " + sc.T(textMergeQuoted, "text", ui.Shorten(m.Text, longest))
	}
	return head + " — " + cmp.Or(strings.Join(reading, "; "), sc.T(textMergeNoMove))
}
