package phrase

import (
	"slices"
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
	weak               // "?word": names it only in a clause with nothing else in it
	word               // names it for a player who has it
	title              // its name or id: names it whoever sends it
)

// meaning is one thing that a word can stand for.
type meaning struct {
	class  class
	number int
	order  *rules.Order // the first row of its Word
	how    strength
	kind   rules.ValueKind
	id     string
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
	for _, row := range &grammar {
		v.addList(row.words, &meaning{class: row.class})
	}
	for i, names := range &numerals {
		v.addList(names, &meaning{number: i + 1})
	}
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
	for _, id := range r.IDs(rules.ValueChoice) {
		v.addValue(rules.ValueChoice, rules.Card{ID: id})
	}
	return v
}

func (v *vocabulary) addList(list string, m *meaning) {
	for phrase := range strings.SplitSeq(list, ",") {
		phrase = strings.TrimSpace(phrase)
		if strings.Contains(phrase, "*") {
			v.Add(strings.ReplaceAll(phrase, "*", ""), m)
		} else {
			v.AddFixed(phrase, m)
		}
	}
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
			v.Add(rest, as(weak))
		} else {
			v.Add(phrase, as(word))
			v.AddTypos(phrase)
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
		m := &meaning{kind: kind, id: card.ID, how: word}
		if i < 3 {
			m.how = title
		}
		v.Add(phrase, m)
		v.AddTypos(phrase)
		for j := range v.rules.Orders {
			if o := &v.rules.Orders[j]; kind == rules.ValueItem && o.Kind == rules.KindItem && o.ID == card.ID {
				v.Add(phrase, &meaning{order: o, how: title})
			} else if kind == rules.ValueChoice && takes(o, kind) {
				v.Add(phrase, &meaning{order: o, how: word})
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

// respelt looks a word up as it may have been meant: in the other alphabet or
// layout, without a prefix or a diminutive.
func (v *vocabulary) respelt(tokens []words.Token) []hit {
	text := tokens[0].Text
	if len(text) > 60 {
		return nil
	}
	for _, spell := range [...]func(string) string{words.LookAlike, transliterated, words.OtherLayout} {
		if hits := v.findSpelt(tokens, spell); hits != nil {
			return hits
		}
	}
	for _, prefix := range [...]string{"по", "за", "про", "под", "вы"} {
		if rest, ok := strings.CutPrefix(text, prefix); ok && words.Length(rest) >= 4 {
			if hits := v.findWord(rest); hits != nil && hits[0].Form != words.Noun {
				return hits
			}
		}
	}
	for _, prefix := range [...]string{"само", "селф", "self"} {
		if rest, ok := strings.CutPrefix(text, prefix); ok {
			if hits := v.findWord(rest); hits != nil && hits[0].Meaning.order != nil {
				return hits
			}
		}
	}
	for _, plain := range words.Undiminished(text) {
		stem := strings.TrimRight(strings.TrimSuffix(plain, "ом"), "аеиу")
		for _, noun := range [...]string{plain, stem, stem + "ь"} {
			if hits := v.findWord(noun); hits != nil && hits[0].Form == words.Noun && words.Length(noun) >= 4 {
				return hits
			}
		}
	}
	return nil
}

func transliterated(word string) string {
	if !words.IsLatin(word) {
		return ""
	}
	return strings.NewReplacer("аы", "ай", "оы", "ой", "еы", "ей", "ыы", "ый", "иы", "ий").Replace(words.Cyrillic(word)[0])
}

// findSpelt looks up a phrase whose every word is respelt in the same way.
func (v *vocabulary) findSpelt(tokens []words.Token, spell func(string) string) []hit {
	var window [3]words.Token
	n := copy(window[:], tokens)
	for i := range window[:n] {
		if window[i].Kind != words.Word || len(window[i].Text) > 60 {
			continue
		}
		if spelt := spell(window[i].Text); spelt != "" {
			window[i].Text = spelt
		} else if i == 0 {
			return nil
		}
	}
	return v.Find(nil, window[:n])
}

func (v *vocabulary) findWord(word string) []hit {
	if word == "" {
		return nil
	}
	return v.Find(nil, []words.Token{{Text: word}})
}

// contracted looks up a word cut in the middle, as "пов-ть".
func (v *vocabulary) contracted(tokens []words.Token) []hit {
	if len(tokens) < 3 || tokens[1].Text != "-" || !words.Joins(tokens, 1) || words.Length(tokens[0].Text) < 2 {
		return nil
	}
	return v.completed(tokens[0].Text, tokens[2].Text, 3)
}

// clipped looks up a word cut short after a consonant, as "перенаправ".
func (v *vocabulary) clipped(word string) []hit {
	if words.Length(word) < 5 || strings.TrimRight(word, "аеиоуыэюяьй") != word || words.IsLatin(word) {
		return nil
	}
	return v.completed(word, "", 1)
}

func (v *vocabulary) completed(start, end string, length int) []hit {
	var hits []hit
	for _, whole := range v.Completions(start, end) {
		for _, h := range v.findWord(whole) {
			hits = append(hits, hit{Meaning: h.Meaning, Tokens: length})
		}
	}
	return hits
}
