package desk

import (
	"encoding/json"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

// Phrase is a piece of the posts that the GM may write himself.
type Phrase string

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
	keyWording = "wording"
)

func (p Phrase) place(turn int) (int, string) {
	if p != PhraseFlavour {
		turn = 0
	}
	return turn, keyPhrase + string(p)
}

// Phrase returns the GM's own words, or "" for the usual ones.
func (d *Desk) Phrase(turn int, p Phrase) string { return d.Game.Value(p.place(turn)) }

// wording is all that shapes a turn's texts besides what happened in it. Sealing
// keeps it, so that a reopened turn differs only where its results do.
type wording struct {
	Lang  lang.Lang  `json:"lang"`
	Style post.Style `json:"style"`
	Next  play.Day   `json:"next,omitzero"`
}

func (d *Desk) wording(turn int) wording {
	var kept wording
	if text := d.Game.Value(turn, keyWording); text != "" && json.Unmarshal([]byte(text), &kept) == nil {
		return kept
	}
	return d.presentWording(turn)
}

func (d *Desk) presentWording(turn int) wording {
	return wording{Lang: d.PostLang(), Next: d.Game.Day(turn + 1), Style: post.Style{
		Title:   d.Game.Title(),
		Intro:   d.Phrase(turn, PhraseIntro),
		Header:  d.Phrase(turn, PhraseHeader),
		Flavour: d.Phrase(turn, PhraseFlavour),
		Footer:  d.Phrase(turn, PhraseFooter),
		Rebirth: d.Phrase(turn, PhraseRebirth),
	}}
}

// OldWording reports whether a reopened turn is worded otherwise than a new one would be.
func (d *Desk) OldWording(turn int) bool { return d.wording(turn) != d.presentWording(turn) }

// Writer words a turn for the screen. With no game open it knows only the rules.
func (d *Desk) Writer(turn int) post.Writer {
	if d.Game == nil {
		return post.New(d.Lang, d.Rules(), nil)
	}
	return keep(d, "writer/"+itoa(turn), func() post.Writer { return post.New(d.Lang, d.Game.Rules(turn), d.State(turn)) })
}

// PostWriter words a turn for the forum.
func (d *Desk) PostWriter(turn int) post.Writer {
	w := d.Writer(turn)
	w.Lang = d.PostLang()
	if d.Game != nil {
		w.Style = d.presentWording(turn).Style
	}
	return w
}

// Played resolves a turn: the open one as it stands, or a sealed one over again.
func (d *Desk) Played(turn int) (post.Turn, error) {
	p, err := d.Game.Play(turn)
	if err != nil {
		return post.Turn{}, err
	}
	return postTurn(p, d.Game.Day(turn+1)), nil
}

func postTurn(p *game.Played, next play.Day) post.Turn {
	return post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: p.Result, Next: next, Rules: p.Rules}
}

// Trace explains a turn. It is empty if the turn cannot be resolved.
func (d *Desk) Trace(turn int) post.Trace {
	return keep(d, "trace/"+itoa(turn), func() post.Trace {
		t, err := d.Played(turn)
		if err != nil {
			return post.Trace{}
		}
		return d.Writer(turn).Trace(t)
	})
}

// WriteTexts is the game.Writer of the open game and its clones.
func (d *Desk) WriteTexts(p *game.Played) []game.Text { return d.wording(p.Turn).write(p) }

func (w wording) write(p *game.Played) []game.Text {
	return keptTexts(w.writer(p).Texts(postTurn(p, w.Next)))
}

func (w wording) writer(p *game.Played) post.Writer {
	writer := post.New(w.Lang, p.Rules, p.Opening)
	writer.Style = w.Style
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
func (d *Desk) Texts(turn int) []game.Text {
	if turn > 0 && d.Sealed(turn) || turn == 0 && d.Game.Texts(0) != nil {
		return d.Game.Texts(turn)
	}
	return keep(d, "texts/"+itoa(turn), func() []game.Text {
		if turn == 0 {
			return keptTexts(d.PostWriter(1).StartTexts(d.startState(), d.Game.Day(1)))
		}
		p, err := d.Game.Play(turn)
		if err != nil {
			return nil
		}
		return d.WriteTexts(p)
	})
}

// startState is the deal with turn 1's settings and nicks, and none of its other decisions.
func (d *Desk) startState() *play.State {
	state, prepared := d.Game.Opening(1).Clone(), d.State(1)
	state.Settings = prepared.Settings
	for i := range state.Players {
		state.Players[i].Nick = prepared.Players[i].Nick
	}
	return state
}

// Outed lists the living players whom the GM's own words in a turn's public post
// name together with their roles.
func (d *Desk) Outed(turn int) play.Seats {
	return keep(d, "outed/"+itoa(turn), func() play.Seats {
		style, state := d.wording(turn).Style, d.State(turn)
		own := []string{style.Title, style.Intro}
		if turn > 0 {
			own = []string{style.Header, style.Flavour, style.Footer, style.Rebirth}
			for _, directive := range d.Game.Input(turn).Directives {
				if directive.Kind == play.Announce {
					own = append(own, directive.Text)
				}
			}
			if p, err := d.Game.Play(turn); err == nil && p.State != nil {
				state = p.State
			}
		}
		var outed play.Seats
		for _, text := range slices.DeleteFunc(own, func(text string) bool { return text == "" }) {
			outed |= d.PostWriter(turn).Outed(state, text)
		}
		return outed
	})
}
