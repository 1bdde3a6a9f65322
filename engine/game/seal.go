package game

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

// Text is a finished message for the thread, a player or a clan.
type Text struct {
	// Key tells it from the turn's other texts, and stays the same if the turn is sealed again.
	Key   string `json:"key"`
	Kind  string `json:"kind,omitempty"`
	Title string `json:"title,omitempty"`
	// Public texts are for the thread. Only they go into the published file.
	Public  bool       `json:"public,omitempty"`
	Readers play.Seats `json:"readers,omitzero"`
	Doc     markup.Doc `json:"doc"`
}

// Change is a published text that has come out differently. Was is nil for a new
// text, and Now for one that should never have been sent.
type Change struct {
	Turn int   `json:"turn"`
	Was  *Text `json:"was,omitempty"`
	Now  *Text `json:"now,omitempty"`
}

// Writer words a resolved turn.
type Writer func(*Played) []Text

// outcome is what a sealed turn came to.
type outcome struct {
	Facts []string    `json:"facts,omitempty"`
	State *play.State `json:"state"`
}

// published is what was sent for a turn. It outlives a reopening.
type published struct {
	Texts       []Text   `json:"texts,omitempty"`
	Corrections []Change `json:"corrections,omitempty"`
}

// Seal closes the open turn, keeping its facts, its closing state and these texts.
// It refuses a turn that waits for the GM's answer.
func (g *Game) Seal(texts []Text) error {
	n := g.Turn()
	if err := g.unsealed(n); err != nil {
		return err
	}
	p, err := g.Play(n)
	if err != nil {
		return err
	}
	if p.Question != nil {
		return &Error{Code: ErrQuestion, Turn: n}
	}
	g.publish(n, texts)
	t := g.grow(n)
	t.outcome, g.sealed = partOf(outcome{Facts: p.Facts(), State: p.State}), n
	g.set(turnKey(keySeal, n), digest(slices.Concat(t.outcome.encode().line, t.texts.encode().line)))
	return nil
}

// Seals is a fingerprint of the results and texts of the sealed turns up to this one.
func (g *Game) Seals(turn int) string {
	seals := make([]string, max(0, min(turn, g.sealed)))
	for i := range seals {
		seals[i] = g.get(turnKey(keySeal, i+1))
	}
	return fingerprint(seals)
}

// SetOpeningTexts keeps the texts of turn 0: the opening post and the role messages.
func (g *Game) SetOpeningTexts(texts []Text) { g.publish(0, texts) }

func (g *Game) publish(turn int, texts []Text) {
	corrections := g.Changes(turn, texts)
	if len(corrections) == 0 {
		corrections = g.Corrections(turn) // they may not have been sent yet
	}
	texts = slices.Clone(texts)
	old := g.Texts(turn)
	for i, now := range texts {
		// One that needs no correction keeps the very words that were sent.
		if was := findText(old, now.Key); was != nil && saysSame(was, &now) {
			texts[i].Doc = was.Doc
		}
	}
	g.grow(turn).texts = partOf(published{Texts: texts, Corrections: corrections})
}

// Texts returns a turn's texts as they were last sealed, even if it has been reopened.
func (g *Game) Texts(turn int) []Text { return g.at(turn).texts.get().Texts }

// Changes lists how these texts differ from those published for the turn. It is
// empty for a turn that has never been sealed.
func (g *Game) Changes(turn int, texts []Text) []Change {
	if g.at(turn).texts == nil {
		return nil
	}
	var changes []Change
	old := g.Texts(turn)
	for _, now := range texts {
		if was := findText(old, now.Key); was == nil || !saysSame(was, &now) {
			changes = append(changes, Change{Turn: turn, Was: was, Now: &now})
		}
	}
	for i := range old {
		if findText(texts, old[i].Key) == nil {
			changes = append(changes, Change{Turn: turn, Was: &old[i]})
		}
	}
	return changes
}

func saysSame(a, b *Text) bool { return a.Readers == b.Readers && sameWords(a.Doc, b.Doc) }

// sameWords passes over markup and a blank to copy, which an earlier release may have
// set otherwise.
func sameWords(a, b markup.Doc) bool {
	a, b = a.WithoutBlank(), b.WithoutBlank()
	sameTitle := func(a, b markup.Node) bool { return a.Text == b.Text }
	return slices.EqualFunc(a, b, sameTitle) && slices.Equal(a.Lines(), b.Lines())
}

func findText(texts []Text, key string) *Text {
	if i := slices.IndexFunc(texts, func(t Text) bool { return t.Key == key }); i >= 0 {
		return &texts[i]
	}
	return nil
}

// Corrections lists what changed when a turn was last sealed with other texts.
func (g *Game) Corrections(turn int) []Change { return g.at(turn).texts.get().Corrections }

// Reopen makes a sealed turn the open one, and withdraws a declared end. The later
// turns keep their journals, and all keep their texts until they are sealed again.
func (g *Game) Reopen(turn int) error {
	if turn < 1 || turn > g.sealed {
		return &Error{Code: ErrNoTurn, Turn: turn}
	}
	if g.Public() {
		return &Error{Code: ErrPublic}
	}
	g.unseal(turn)
	g.set(keyEnd, "")
	return nil
}

func (g *Game) unseal(turn int) {
	for n := turn; n < len(g.turns); n++ {
		g.turns[n].outcome = nil
		g.set(turnKey(keySeal, n), "")
	}
	g.sealed = turn - 1
}

// Replay seals the reopened turns again, up to Reached, and lists the published
// texts that have changed. Try it on a Clone to see them beforehand. Unlike other
// methods it keeps its progress on an error: the turn at fault is left open.
func (g *Game) Replay(write Writer) ([]Change, error) { return g.sealThrough(g.Reached(), write) }

func (g *Game) sealThrough(last int, write Writer) ([]Change, error) {
	var changes []Change
	for n := g.Turn(); n <= last; n++ {
		p, err := g.Play(n)
		if err != nil {
			return changes, err
		}
		var texts []Text
		if write != nil && p.Question == nil {
			texts = write(p)
		}
		found := g.Changes(n, texts)
		if err := g.Seal(texts); err != nil {
			return changes, err
		}
		changes = append(changes, found...)
	}
	return changes, nil
}
