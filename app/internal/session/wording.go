package session

import (
	"encoding/json"
	"maps"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Phrase is a piece of the posts that the GM may write himself.
type Phrase string

// Phrase returns the GM's own words, or "" for the usual ones.
func (s *Session) Phrase(turn int, p Phrase) string { return s.Game.Value(p.place(turn)) }

// PhraseSource is the phrase of the open turn as BBCode to edit, even if it was saved as plain words.
func (s *Session) PhraseSource(p Phrase) string {
	source, isBBCode := markup.NoteSource(s.Phrase(s.Game.Turn(), p))
	if isBBCode {
		return source
	}
	return markup.Escape(source)
}

// The phrases. Flavour belongs to one turn, and the rest to the whole game.
const (
	PhraseIntro   Phrase = "intro"
	PhraseHeader  Phrase = "header"
	PhraseFlavour Phrase = "flavour"
	PhraseFooter  Phrase = "footer"
	PhraseRebirth Phrase = "rebirth"
)

const (
	keyPhrase  = "phrase/"
	KeyWording = "wording"
)

func (p Phrase) place(turn int) (int, string) {
	if p != PhraseFlavour {
		turn = 0
	}
	return turn, keyPhrase + string(p)
}

// Wording is all that shapes a turn's texts besides what happened in it. Sealing
// keeps it, so that a reopened turn differs only where its results do.
type Wording struct {
	Lang  lang.Lang  `json:"lang"`
	Style post.Style `json:"style"`
	Next  play.Day   `json:"next,omitzero"`
	// Theme is the id of look.
	Theme string `json:"theme,omitempty"`
	look  *theme.Theme
}

// ReadWording reports whether a value holds a wording.
func (s *Session) ReadWording(value string) (w Wording, kept bool) {
	if value == "" || json.Unmarshal([]byte(value), &w) != nil {
		return w, false
	}
	w.look = s.themeByID(w.Theme)
	return w, true
}

func (s *Session) Wording(turn int) Wording {
	if w, kept := s.ReadWording(s.Game.Value(turn, KeyWording)); kept {
		return w
	}
	return s.presentWording(turn)
}

func (s *Session) presentWording(turn int) Wording {
	return Wording{Lang: s.PostLang(), Next: s.Game.Day(turn + 1), Theme: themeID(s.Theme()), look: s.Theme(), Style: post.Style{
		Title:   s.Game.Title(),
		Intro:   s.Phrase(turn, PhraseIntro),
		Header:  s.Phrase(turn, PhraseHeader),
		Flavour: s.Phrase(turn, PhraseFlavour),
		Footer:  s.Phrase(turn, PhraseFooter),
		Rebirth: s.Phrase(turn, PhraseRebirth),
	}}
}

// OldWording reports whether a reopened turn is worded otherwise than a new one would be.
func (s *Session) OldWording(turn int) bool { return s.Wording(turn) != s.presentWording(turn) }

// Writer words a turn for the screen. With no game open it knows only the rules.
func (s *Session) Writer(turn int) post.Writer {
	if s.Game == nil {
		return post.New(s.Lang, s.Rules(), nil)
	}
	return s.writers.Get(s.Journal(), turn, func() post.Writer { return post.New(s.Lang, s.Game.Rules(turn), s.State(turn)) })
}

// PostWriter words a turn for the forum.
func (s *Session) PostWriter(turn int) post.Writer {
	w := s.Writer(turn)
	w.Lang = s.PostLang()
	if s.Game != nil {
		w.Style, w.Theme = s.presentWording(turn).Style, s.Theme()
	}
	return w
}

// Played resolves a turn: the open one as it stands, or a sealed one over again.
func (s *Session) Played(turn int) (post.Turn, error) {
	p, err := s.Game.Play(turn)
	if err != nil {
		return post.Turn{}, err
	}
	return PostTurn(p, s.Game.Day(turn+1)), nil
}

func PostTurn(p *game.Played, next play.Day) post.Turn {
	return post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: p.Result, Next: next, Rules: p.Rules, NextRules: p.NextRules}
}

// Trace explains a turn. It is empty if the turn cannot be resolved.
func (s *Session) Trace(turn int) post.Trace {
	return s.traces.Get(s.Journal(), turn, func() post.Trace {
		t, err := s.Played(turn)
		if err != nil {
			return post.Trace{}
		}
		return s.Writer(turn).Trace(t)
	})
}

// WriteTexts is the game.Writer of the open game and its clones.
func (s *Session) WriteTexts(p *game.Played) []game.Text {
	return s.InSealedWords(p.Turn, s.Wording(p.Turn).Write(p))
}

func (w Wording) Write(p *game.Played) []game.Text {
	return keptTexts(w.writer(p).Texts(PostTurn(p, w.Next)))
}

func (w Wording) writer(p *game.Played) post.Writer {
	writer := post.New(w.Lang, p.Rules, p.Opening)
	if writer.Style, writer.Theme = w.Style, w.look; w.Theme != "" { // the plain theme needs no old turn read
		writer.Earlier = p.Earlier()
	}
	return writer
}

func keptTexts(texts []post.Text) []game.Text {
	kept := make([]game.Text, len(texts))
	for i, t := range texts {
		kept[i] = game.Text{Key: t.Key, Kind: string(t.Kind), Title: t.Title, Public: t.Public, Readers: t.Readers, Doc: t.Doc}
	}
	return kept
}

// Texts are what a turn gives to send: as sealed, or else a preview. Those of
// turn 0 follow the settings until turn 1 is sealed.
func (s *Session) Texts(turn int) []game.Text {
	if turn > 0 && s.Sealed(turn) || turn == 0 && s.Game.Texts(0) != nil {
		return s.Game.Texts(turn)
	}
	return s.texts.Get(s.Notes(), turn, func() []game.Text {
		if turn == 0 {
			return keptTexts(s.PostWriter(1).StartTexts(s.startState(), s.Game.Day(1)))
		}
		p, err := s.Game.Play(turn)
		if err != nil {
			return nil
		}
		return s.WriteTexts(p)
	})
}

// startState is the deal with turn 1's settings and nicks, and none of its other decisions.
func (s *Session) startState() *play.State {
	state, prepared := s.Game.Opening(1).Clone(), s.State(1)
	state.Settings = prepared.Settings
	for i := range state.Players {
		state.Players[i].Nick = prepared.Players[i].Nick
	}
	return state
}

func RevealOf(g *game.Game, w post.Writer) (markup.Doc, error) {
	end := g.End()
	if end == nil {
		return nil, &game.Error{Code: game.ErrNotEnded}
	}
	var turns []post.Turn
	for n := 1; n <= g.Sealed(); n++ {
		p, err := g.Play(n)
		if err != nil {
			return nil, err
		}
		turns = append(turns, PostTurn(p, 0))
	}
	if len(turns) > 0 && last(turns).Result.State != nil {
		turns[len(turns)-1].Result = withAuthors(*last(turns).Result, g.RevealsAuthors())
	}
	return w.Reveal(turns, end.Winners), nil
}

// withAuthors gives the last turn the setting reveal-authors as it is now, which may have been made since.
func withAuthors(result play.Result, reveal bool) *play.Result {
	settings := map[string]string{}
	maps.Copy(settings, result.State.Settings)
	if settings[rules.SettingRevealAuthors] = "no"; reveal {
		settings[rules.SettingRevealAuthors] = "yes"
	}
	result.State = result.State.Clone()
	result.State.Settings = settings
	return &result
}

// Set changes the phrase to this BBCode, for the open turn on. A reopened turn takes its new flavour too.
func (p Phrase) Set(g *game.Game, words string) {
	turn, key := p.place(g.Turn())
	g.SetValue(turn, key, markup.NoteOf(words))
	if p == PhraseFlavour {
		Reword(g, turn)
	}
}
