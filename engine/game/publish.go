package game

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/uuid"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Public reports whether this is the published file of a finished game.
func (g *Game) Public() bool { return g.get(keyPublic) != "" }

// Withheld reports whether a turn of a published file had letters that were left
// out to hide their authors. Its stored facts are true, but when it is played again
// the checks that saw those letters tell something else.
func (g *Game) Withheld(turn int) bool { return g.get(turnKey(keyWithheld, turn)) != "" }

// Publish returns a finished game as anyone may see it: the table, the seed, the
// orders and directives, and the public texts. It has an id of its own, and none of
// the original messages, letters' texts, private reports, notes or values.
//
// Unless the setting reveal-authors is on, anonymous messages and letters are left
// out too. A letter that changed what happened has to stay, without its text;
// exposed lists the turns in which one does, so that the GM can be warned.
func (g *Game) Publish() (public *Game, exposed []int, err error) {
	if g.End() == nil {
		return nil, nil, &Error{Code: ErrNotEnded}
	}
	if g.Public() {
		return g.Clone(), nil, nil
	}
	public = &Game{id: uuid.NewSHA1(g.id, []byte(keyPublic)), rulesets: maps.Clone(g.rulesets)}
	public.turns = []turn{{outcome: g.turns[0].outcome, texts: g.publicTexts(0)}}
	for _, key := range []string{keyTitle, keyTable, keyDealt} {
		public.set(key, g.get(key))
	}
	public.set(keyRules+"1", g.rulesKey(1))
	reveal := g.RevealsAuthors()
	public.set(keyAuthors, g.authorsSetting())
	for n := 1; n <= g.sealed; n++ {
		hidden, err := public.publishTurn(g, n, reveal)
		if err != nil {
			return nil, nil, err
		}
		if !hidden {
			exposed = append(exposed, n)
		}
	}
	public.set(keyEnd, g.get(keyEnd))
	public.set(keyPublic, flag(true))
	return public, exposed, nil
}

// keyAuthors holds a published file's setting reveal-authors, as it lacks the open turn.
const keyAuthors = "authors"

// RevealsAuthors reports whether the final post and the published file name the authors
// of anonymous messages and letters. A setting made after the last turn counts too.
func (g *Game) RevealsAuthors() bool { return cmp.Or(g.get(keyAuthors), g.authorsSetting()) == "yes" }

func (g *Game) authorsSetting() string {
	value := g.Opening(g.Turn()).Setting(g.Rules(g.Turn()), rules.SettingRevealAuthors)
	for _, d := range g.Input(g.Turn()).Directives {
		if d.Kind == play.Set && d.ID == rules.SettingRevealAuthors {
			value = d.Text
		}
	}
	return value
}

func (g *Game) publicTexts(turn int) *part[published] {
	texts := slices.DeleteFunc(slices.Clone(g.Texts(turn)), func(t Text) bool { return !t.Public })
	return partOf(published{Texts: texts})
}

// publishTurn adds the next turn of source. It reports whether it could hide all
// that it was to hide.
func (g *Game) publishTurn(source *Game, n int, reveal bool) (bool, error) {
	played, err := source.Play(n)
	if err != nil {
		return false, err
	}
	for _, prefix := range []string{keyDay, keyRules} {
		g.set(turnKey(prefix, n), source.get(turnKey(prefix, n)))
	}
	c := censor{played: played, anon: !reveal, letters: !reveal}
	in := c.input()
	if c.tookLetter && !c.changesNothing(in) {
		c = censor{played: played, anon: true}
		in = c.input()
	}
	records := make([]record, 0, len(in.Messages)+len(in.Directives))
	for i, e := range EntriesOf(in) {
		e.ID = g.EntryID(n, e, i)
		records = append(records, record{Entry: e})
	}
	g.setRecords(n, records)
	for number, value := range source.Values(n, keyPosted) {
		if reveal { // it names the author
			g.SetValue(n, keyPosted+number, value)
		}
	}
	g.set(turnKey(keyWithheld, n), flag(c.tookLetter))
	g.turns[n].texts = source.publicTexts(n)
	g.turns[n].outcome = partOf(outcome{Facts: c.facts(source.Facts(n)), State: c.state(source.Opening(n+1), reveal)})
	g.sealed = n
	return reveal || c.letters, nil
}
