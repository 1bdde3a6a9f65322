package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// checks ask whether the parts of a matched order agree with each other.
var checks = [...]struct {
	cause Cause
	fails func(draft) bool
}{
	{NotHis, func(d draft) bool { return d.claim() == notHis }},
	{WhichActor, func(d draft) bool { return d.oneOf || isTeamOrder(d) && d.actors.Len() > 1 }},
	{WhichPlayer, func(d draft) bool { return d.unsure().kind.IsSeat() }},
	{WhichOrder, func(d draft) bool { return d.unsure().kind != "" }},
	{Everyone, func(d draft) bool {
		return isVote(d) && d.key.form == words.We && d.clan.Len() > 1 && d.actors.Len() == 1 && !d.labelled
	}},
	{WhichActor, mateMayAct},
	{Unclear, lacksSubject},
	{Unclear, isAdvice},
	{Unclear, onlyDescribes},
	{Unclear, namesNoTarget},
	{Unclear, speaksOfVotes},
	{Unclear, func(d draft) bool { return takes(d.order, rules.ValueText) && d.claim() == byWeakWord }},
	{Unclear, hasNoDirection},
	{NoOrder, followsNoVote},
}

func (d draft) faults() int {
	n := 0
	for _, check := range &checks {
		if check.fails(d) {
			n++
		}
	}
	return n
}

// unsure returns the first value that may be several things, if any.
func (d draft) unsure() choice {
	for _, c := range d.values {
		if !c.isEmpty() && !c.sure {
			return c
		}
	}
	return choice{}
}

// isBareName reports whether the value could be the subject of its sentence.
func (c choice) isBareName() bool {
	return c.kind.IsSeat() && c.marker == 0 && c.term.inCase(nicks.Nominative)
}

// mateMayAct: in "Дима — блок" and "килл у Димы" a mate may be the one who acts.
func mateMayAct(d draft) bool {
	return slices.ContainsFunc(d.values, func(c choice) bool {
		mayAct := c.term.Start < d.key.Start || d.order.Effect == rules.EffectAttack
		return c.term.is(mate) && d.clan.Len() > 1 && (c.marker&beside != 0 || c.isBareName() && mayAct)
	})
}

// lacksSubject: "голосует в Кота" needs one who does it: a mate, the order's own name ("голос уходит"), or the player whom it moves.
func lacksSubject(d draft) bool {
	for _, t := range d.terms[d.from:d.next] {
		if t.is(subject) || t.form == words.Noun && t.base && t.is(key) && !t.is(preposition) {
			return false
		}
		isIdle := t.is(filler) && (d.key.is(firstVerb) || d.key.form == words.Noun && !d.hasValueBefore(&t)) // сегодня будет блок
		if t.is(thirdVerb) && !isIdle {

			return !d.namesActor(d.from, d.next) && d.actors == d.sender.Set() && !d.movesItsSubject()
		}
	}
	return false
}

func (d draft) hasValueBefore(t *term) bool { return d.hasSeat() && d.values[0].term.Start < t.Start }

// movesItsSubject: in "Кот голосует в Немо" the puppet is the subject.
func (d draft) movesItsSubject() bool {
	a, b, moves := d.twoSeats()
	if !moves || d.order.Kind != rules.KindCommand && d.claim() != byOwnWord {
		return false
	}
	return a.isBareName() && (b.marker != 0 || b.term.inCase(nicks.Accusative) || b.term.is(noTrial))
}

// isAdvice: "проверь Кота" asks the GM, but "голосуйте" urges the players, and in a clan any command may be to a mate.
func isAdvice(d draft) bool {
	if isVote(d) && d.key.form == words.We && d.classes(d.from, d.next)&wish != 0 { // давай казним
		return true
	}
	return slices.ContainsFunc(d.terms[d.from:d.next], func(t term) bool {
		isCommand := t.form == words.Command && t.how(d.order) >= weak && !t.is(filler)
		isToGM := d.order.Kind == rules.KindAnon || d.classes(d.from, d.next)&me != 0 && seatsOf(d.order.Values) == 0 // купи мне
		return isCommand && (isVote(d) || d.clan.Len() > 1 && !isToGM)
	})
}

// onlyDescribes: an everyday noun is an order only if something aims it, as in "пуля в Кота", "пулю Коту",
// "жертва: Кот" or "Кота в морг". "Кот труп" and "у Кота ствол" only speak of him.
func onlyDescribes(d draft) bool {
	isEveryday := func(n *meaning) bool { return n.order == d.order && n.everyday }
	isNoun := d.key.form == words.Noun && slices.ContainsFunc(d.key.orders, isEveryday) && len(words.Split(d.written(d.key))) == 1
	if !isNoun || len(d.values) != 1 || !d.hasSeat() || d.classes(d.from, d.next)&(firstVerb|thirdVerb|ownKey|use) != 0 {
		return false
	}
	target := d.values[0]
	isLabel := d.crossed&colon != 0 && d.key.Start < target.term.Start
	isObject := strings.HasSuffix(d.key.text, "у") || strings.HasSuffix(d.key.text, "ю")
	return !isLabel && !isObject && target.marker&toward == 0
}

// namesNoTarget: "голос Шамана" and "цель Шамана" are Shaman's own, and "голосую за Димой" only follows him.
func namesNoTarget(d draft) bool {
	if len(d.values) != 1 || !d.values[0].term.is(player) {
		return false
	}
	c := d.values[0]
	if c.after.text == "цель" || isVote(d) && c.after.titled() == d.order {
		return c.term.is(mate) && c.term.is(object) || !c.term.inCase(nicks.Nominative|nicks.Dative)
	}
	if isVote(d) && d.claim() == byWeakWord && !d.key.base { // "свою отдаю Коту" may be a gift
		return c.marker == 0 && !c.term.inCase(nicks.Nominative|nicks.Accusative)
	}
	return isVote(d) && !c.term.inCase(nicks.Any&^nicks.Instrumental)
}

// speaksOfVotes: "голоса против Кота" is not his one vote.
func speaksOfVotes(d draft) bool {
	isOne := d.key.base || strings.HasSuffix(d.key.text, "ом")
	return isVote(d) && d.key.titled() == d.order && !isOne && !words.IsLatin(d.key.text) && !d.labelled
}

// hasNoDirection: of two players, it must be plain which is the source and which the target.
func hasNoDirection(d draft) bool {
	a, b, moves := d.twoSeats()
	byWeakWord := d.claim() == byWeakWord
	return moves && (a.marker&toward != 0 && (b.marker == 0 || byWeakWord) || byWeakWord && b.marker == 0 && d.hasPaused())
}

// followsNoVote: "Дима — в Немо" is a vote only in a list of the clan's votes.
func followsNoVote(d draft) bool {
	if !d.implied {
		return false
	}
	if len(d.findings) == 0 {
		return true
	}
	last := d.findings[len(d.findings)-1]
	before := last.drafts[0]
	isListed := before.implied || before.key.Start == before.terms[before.from].Start && before.labelled
	isMarked := d.values[0].marker&toward != 0 && d.classes(last.from, last.to)&(subject|mate) != 0
	return !isVote(before) || !last.isFirm() || !isListed && !isMarked
}
