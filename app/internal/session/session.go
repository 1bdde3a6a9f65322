// Package session is the open game: its changes, undo and redo, and all that is worked
// out from it for more than one screen. It is the only writer of the game, and knows no HTML.
package session

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/store"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

const (
	// PrefGame names the game to go on with. The recovery screen can clear it.
	PrefGame = "game"
	// NoGame stands for a game's id while none is open.
	NoGame    = "none"
	undoDepth = 50
)

// Session is one tab's work.
type Session struct {
	Host    host.Host
	Library *store.Library
	// Lang is the language of the screen. Posts have their own.
	Lang lang.Lang
	// Game is the open game, or nil. Change it only through Change or Note.
	Game *game.Game

	done, undone []Step
	// changes, notes and ticks count what has been done, to tell what is out of date.
	changes, notes, ticks int
	derived
}

// Step is one change that can be undone, or redone.
type Step struct {
	ID   int
	What string
	// other is the game on its other side.
	other *game.Game
	// publishes says that it sealed a turn, and so cannot be undone once a text has gone out.
	publishes bool
	// typedIn names the field whose typing it gathers, if it does.
	typedIn string
	// themes are the GM's on its other side.
	themes keptThemes
}

func New(h host.Host) *Session {
	return &Session{Host: h, Library: store.New(h), Lang: Language(h.Pref("lang"))}
}

func Language(code string) lang.Lang {
	if lang.Lang(code) == lang.EN {
		return lang.EN
	}
	return lang.RU
}

// T returns a sentence in the screen's language, with its placeholders filled.
func (s *Session) T(t lang.Text, pairs ...string) string {
	return s.Phases().Fill(t, s.Lang, pairs...)
}

// WordedError is an error that is already in the GM's language.
type WordedError string

func (e WordedError) Error() string { return string(e) }

// Problem returns an error that the GM reads as this sentence.
func (s *Session) Problem(t lang.Text, pairs ...string) error { return WordedError(s.T(t, pairs...)) }

// Open makes a game the open one, or none. Undo starts afresh: in a later copy of the
// same game it would take back another tab's work too.
func (s *Session) Open(g *game.Game) {
	s.Game, s.done, s.undone = g, nil, nil
	if s.changes++; g != nil {
		s.numberOldAnons()
	}
}

func (s *Session) OpenID() string {
	if s.Game == nil {
		return NoGame
	}
	return s.Game.ID()
}

// Change is the one way to change the game. It applies edit to a copy, so an error
// changes nothing, and then saves. What says what was done.
func (s *Session) Change(what string, edit func(*game.Game) error) error {
	if s.Game == nil {
		return s.Problem(TextNoGame)
	}
	next := s.Game.Clone()
	if err := edit(next); err != nil {
		return err
	}
	if movesRebirth(s.Game, next) {
		return s.Problem(textRebirthFixed)
	}
	s.keepWayBack(next)
	if next.Sealed() > s.Game.Sealed() {
		s.keepTheme(next.SetValue)
	}
	next.Stamp(s.Game, s.Host.Now())
	s.changes++
	s.done = append(s.done[max(0, len(s.done)+1-undoDepth):], Step{s.changes, what, s.Game, next.Sealed() > s.Game.Sealed(), "", s.keptThemes()})
	s.passOnWords(s.Game, next)
	if changesTheme(s.Game, next) {
		s.KeepForNextGames(ThemeOf(next))
	}
	s.Game, s.undone = next, nil
	s.Save()
	return nil
}

// movesRebirth reports whether a change alters where the reborn come from after
// they have been drawn. Refusals would then show who came back.
func movesRebirth(before, after *game.Game) bool {
	turn := before.Turn()
	if after.Turn() != turn || before.Opening(turn).Rebirth == 0 {
		return false
	}
	asDrawn := func(g *game.Game) bool {
		s := g.Prepared(turn)
		return !slices.ContainsFunc(append(g.RuleChanges(), turn), func(from int) bool {
			return from >= turn && s.Risen != (s.Setting(g.Rules(from), rules.SettingRebornFrom) == "out")
		})
	}
	return !asDrawn(after) && asDrawn(before)
}

// Note keeps a value beside the journal, such as a link. It is a fact about the
// world, so no undo takes it back. Turn 0 holds those of the whole game.
func (s *Session) Note(turn int, key, value string) {
	s.setEverywhere(turn, key, value)
	s.notes++
	s.Save()
}

// Mark is Note for a tick. An evening is mostly ticks, so one is stored by itself, and outdates little.
func (s *Session) Mark(turn int, key, value string) {
	s.setEverywhere(turn, key, value)
	if s.ticks++; !s.Library.SaveTick(s.OpenID(), store.Tick{Turn: turn, Key: key, Value: value}) {
		s.Save()
	}
}

func (s *Session) setEverywhere(turn int, key, value string) {
	for _, step := range slices.Concat(s.done, s.undone) {
		step.other.SetValue(turn, key, value)
	}
	s.Game.SetValue(turn, key, value)
}

// LastChange is what Undo would take back, and NextChange what Redo would do again. Each may be zero.
func (s *Session) LastChange() Step { return last(s.done) }
func (s *Session) NextChange() Step { return last(s.undone) }

func last[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[len(list)-1]
	}
	return item
}

// Undo takes back the last change, if it is the one with this id. So does Redo the last undoing.
func (s *Session) Undo(id int) bool { return s.cross(id, &s.done, &s.undone) }
func (s *Session) Redo(id int) bool { return s.cross(id, &s.undone, &s.done) }

func (s *Session) cross(id int, from, to *[]Step) bool {
	step := last(*from)
	if step.ID != id || id == 0 {
		return false
	}
	next := s.Game.Clone()
	next.Undo(step.other)
	s.passOnWords(s.Game, next)
	if changesTheme(s.Game, next) {
		step.themes = s.swapThemes(step.themes)
	}
	s.Game, step.other = next, s.Game
	*from, *to = (*from)[:len(*from)-1], append(*to, step)
	s.changes++
	s.Save()
	return true
}

// keepPublished makes the last sealing final. From then on the turn can only be
// reopened, which keeps what was sent and drafts the corrections.
func (s *Session) keepPublished() {
	for i, step := range slices.Backward(s.done) {
		if step.publishes {
			s.done = s.done[i+1:]
			return
		}
	}
}

// Save stores the open game. Change and Note do so themselves.
func (s *Session) Save() {
	id, data := s.OpenID(), s.Game.Save()
	_, known := s.Library.Card(id)
	s.Library.Save(store.Summary{
		ID: id, Title: s.Title(), File: s.FileName(), Turn: s.LastTurn(), Phases: s.Phases(),
		Players: len(s.Game.Opening(1).Players), Over: s.Game.End() != nil, Seals: s.Game.Seals(s.Game.Sealed()),
	}, data)
	s.Host.SetPref(PrefGame, id)
	if !known {
		s.Library.Keep(id, s.Game.Turn(), store.Started, data)
	}
}

func (s *Session) FileName() string {
	return strings.TrimSpace(s.T(textFileName, "title", s.FileTitle(), "turn", itoa(s.LastTurn()))) + ".metro"
}

// FileTitle is the open game's name in a form that every file system takes.
func (s *Session) FileTitle() string {
	words := strings.FieldsFunc(s.Title(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	title := []rune(strings.Join(words, " "))
	return string(title[:min(len(title), 60)])
}

// Version says which state of the session something was worked out from.
type Version struct {
	changes, notes, ticks int
	lang                  lang.Lang
}

// Journal is the version of what depends on the game's entries and rules alone.
func (s *Session) Journal() Version { return Version{changes: s.changes, lang: s.Lang} }

// Notes is that of what depends on links and options too, and Ticks of what depends on everything.
func (s *Session) Notes() Version { return Version{s.changes, s.notes, 0, s.Lang} }
func (s *Session) Ticks() Version { return Version{s.changes, s.notes, s.ticks, s.Lang} }

// Derived holds values that are worked out from the session, by a key such as a turn.
type Derived[K comparable, V any] struct {
	version Version
	values  map[K]V
}

// Get returns the key's value as of that version, and computes it if it has not been.
func (d *Derived[K, V]) Get(version Version, key K, compute func() V) V {
	if d.version != version || d.values == nil {
		d.version, d.values = version, map[K]V{}
	}
	value, known := d.values[key]
	if !known {
		value = compute()
		d.values[key] = value
	}
	return value
}

type derived struct {
	states     Derived[int, *play.State]
	writers    Derived[int, post.Writer]
	traces     Derived[int, post.Trace]
	texts      Derived[int, []game.Text]
	inboxes    Derived[int, *Inbox]
	sheets     Derived[int, []*SheetRow]
	heard      Derived[int, map[play.Seat]inbox.Heard]
	decisions  Derived[int, []Decision]
	standings  Derived[int, []Standing]
	anons      Derived[int, []Anon]
	outboxes   Derived[int, Outbox]
	outgoing   Derived[string, Outgoing]
	wordings   Derived[int, Wording]
	reworded   Derived[string, []game.Text]
	lastPosts  Derived[string, markup.Doc]
	themes     Derived[string, *theme.Theme]
	themeFiles Derived[string, *theme.Theme]
	gists      Derived[int, map[string]bool]
}

func Fingerprint(text string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text)) // never fails
	return strconv.FormatUint(sum.Sum64(), 36)
}

func ToJSON(plain any) string {
	data, _ := json.Marshal(plain) // only plain data is stored, which never fails
	return string(data)
}

// ID names a thing in an action by what it is, so that the name does not pass to the next in its list.
func ID(thing any) string { return Fingerprint(ToJSON(thing)) }

// Find returns the index of the thing with this ID, or -1.
func Find[T any](list []T, id string) int {
	return slices.IndexFunc(list, func(thing T) bool { return ID(thing) == id })
}

func itoa[N ~int | ~int8 | ~int32](n N) string { return strconv.Itoa(int(n)) }
