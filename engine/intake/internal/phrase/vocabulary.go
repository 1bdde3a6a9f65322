package phrase

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// strength is how firmly a word names an order.
type strength uint8

const (
	unnamed   strength = iota
	companion          // "+word": belongs to the order when something else names it
	weak               // "?word": names it, but is as often an everyday word
	verb               // a verb or slang: names it for a player who has it
	title              // its name or id: names it whoever sends it
)

// meaning is one thing that a word can stand for.
type meaning struct {
	class    class
	number   int
	order    *rules.Order // the first row of its Word
	how      strength
	everyday bool // it is listed as a "?word", and is not just misspelt
	kind     rules.ValueKind
	id       string
}

// vocabulary is every word of the grammar and of one ruleset.
type vocabulary struct {
	words.Lexicon[*meaning]
	rules *rules.Ruleset
}

// latest spares building a vocabulary anew for every paste. A ruleset never changes.
var latest atomic.Pointer[vocabulary]

func vocabularyOf(r *rules.Ruleset) *vocabulary {
	v := latest.Load()
	if v == nil || v.rules != r {
		v = newVocabulary(r)
		latest.Store(v)
	}
	return v
}

func newVocabulary(r *rules.Ruleset) *vocabulary {
	v := &vocabulary{rules: r}
	v.addLexicon(firstOf(r, rules.KindVote))
	for i := range r.Orders {
		v.addOrder(&r.Orders[i])
	}
	for i := range r.Roles {
		v.addValue(rules.ValueRole, r.Roles[i].Card)
	}
	for i := range r.Statuses {
		v.addValue(rules.ValueStatus, r.Statuses[i].Card)
	}
	for i := range r.Teams {
		v.addValue(rules.ValueTeam, r.Teams[i].Card)
	}
	for i := range r.Items {
		v.addValue(rules.ValueItem, r.Items[i].Card)
	}
	for i := range r.Threats {
		v.addValue(rules.ValueThreat, r.Threats[i].Card)
	}
	for i, name := range r.Board.SectorNames[:min(len(r.Board.SectorNames), r.Board.Sectors)] {
		for _, phrase := range []string{name.RU, name.EN} {
			v.Add(phrase, &meaning{kind: rules.ValueSector, id: strconv.Itoa(i + 1), how: title})
			v.AddTypos(phrase)
		}
	}
	for _, id := range r.IDs(rules.ValueChoice) {
		v.addValue(rules.ValueChoice, rules.Card{ID: id})
	}
	return v
}

// firstOf returns the ruleset's first order of a kind, or nil.
func firstOf(r *rules.Ruleset, kind rules.OrderKind) *rules.Order {
	for i := range r.Orders {
		if r.Orders[i].Kind == kind {
			return &r.Orders[i]
		}
	}
	return nil
}

func listed(r *rules.Ruleset, key string) []string {
	return slices.Concat(r.Words[key][lang.RU], r.Words[key][lang.EN])
}

// wordsOf returns what players call an order. A ruleset that gives no words for
// one that the built-in game also has gets the built-in ones.
func (v *vocabulary) wordsOf(row *rules.Order) []string {
	if own := listed(v.rules, "order/"+row.ID); len(own) > 0 {
		return own
	}
	if known := rules.Metro().ByWord(row.Word, ""); known != nil && known.Effect == row.Effect {
		return listed(rules.Metro(), "order/"+known.ID)
	}
	return nil
}

func (v *vocabulary) addOrder(row *rules.Order) {
	order := v.rules.ByWord(row.Word, "")
	as := func(how strength) *meaning { return &meaning{order: order, how: how} }
	own := v.wordsOf(row)
	v.Add(row.Word, as(title))
	for _, name := range []string{row.Name.RU, row.Name.EN} {
		v.Add(name, as(title))
		v.AddTypos(name)
		if row.Kind == rules.KindUnvote {
			continue // half of «Снять голос» is the opposite order
		}
		v.AddRoot(name, as(weak))
		for part := range strings.FieldsSeq(name) {
			if part == name || words.Length(part) < 4 {
				continue
			}
			if v.Add(part, as(companion)); len(own) == 0 || row.Origin == rules.House {
				v.Add(part, as(weak))
			}
		}
	}
	for _, phrase := range own {
		if rest, ok := strings.CutPrefix(phrase, "+"); ok {
			v.Add(rest, as(companion))
		} else if rest, ok := strings.CutPrefix(phrase, "?"); ok {
			v.Add(rest, &meaning{order: order, how: weak, everyday: true})
		} else {
			v.Add(phrase, as(verb))
			v.AddTypos(phrase)
			v.AddRoot(phrase, as(weak))
		}
	}
}

// addValue enters a role, status, team, item, threat or choice. An item's words
// also name the order that uses it, and a choice's those that take one.
func (v *vocabulary) addValue(kind rules.ValueKind, card rules.Card) {
	key := string(kind) + "/" + card.ID
	own := listed(v.rules, key)
	if len(own) == 0 {
		own = listed(rules.Metro(), key)
	}
	for i, phrase := range append([]string{card.ID, card.Name.RU, card.Name.EN}, own...) {
		m := &meaning{kind: kind, id: card.ID, how: verb}
		if i < 3 {
			m.how = title
		}
		v.Add(phrase, m)
		v.AddTypos(phrase)
		for j := range v.rules.Orders {
			if o := &v.rules.Orders[j]; kind == rules.ValueItem && o.Kind == rules.KindItem && o.ID == card.ID {
				v.Add(phrase, &meaning{order: o, how: title})
			} else if kind == rules.ValueChoice && takes(o, kind) {
				v.Add(phrase, &meaning{order: o, how: verb})
			}
		}
	}
}

func takes(o *rules.Order, kind rules.ValueKind) bool {
	for i := range o.Values {
		if o.Values[i].Kind == kind {
			return true
		}
	}
	return false
}

func seatsOf(values []rules.Value) int {
	n := 0
	for i := range values {
		if values[i].Kind.IsSeat() {
			n++
		}
	}
	return n
}

type hit = words.Hit[*meaning]

// find returns the longest phrases, known or taught, that the tokens start with.
func (g *Game) find(tokens []words.Token) []hit {
	return g.taught.Find(g.Find(nil, tokens), tokens)
}

func (g *Game) findWord(word string) []hit {
	if word == "" {
		return nil
	}
	return g.find([]words.Token{{Text: word}})
}
