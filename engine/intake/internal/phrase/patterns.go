package phrase

import (
	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// order is every way to write one. Its row says which words are its key and what its values are.
// Harmless words may stand anywhere in it, and need no mention.
var order = seq(opt(only(mayLead, oneOf(seq(corrects, opt(opening)), opening))), body, opt(only(namesLoneThreat, set(endAtLoneThreat))), opt(only(mayClose, closing)))

var (
	value  = seq(opt(marker), word(takeValue), opt(sameAgain))
	values = many(seq(opt(pause), value))
	dash   = is(colon)
	actor  = seq(actorIn(nicks.Nominative|nicks.Instrumental), opt(is(bracket), actorIn(nicks.Nominative), is(bracket)))
	actors = seq(oneOf(actor, senderWith), many(seq(is(and|comma), actor)))
	// мы с Димой
	senderWith = seq(spelt("мы"), spelt("с", "со"), actorIn(nicks.Instrumental), set(addSender))

	onBehalf = oneOf(actorIn(nicks.Genitive|nicks.Accusative), seq(is(self), set(addSender)))

	sameAgain = oneOf(
		word(narrowValue), // чек документов, as one ability
		seq(is(bracket), word(narrowValue), is(bracket)), // №22 (Шаман)
	)
	amends   = seq(word(takeAmend), many(seq(opt(pause), is(amend))), opt(pause), opt(spelt("лучше")))
	corrects = seq(amends, set(markCorrection))
	rejected = seq(opt(is(preposition)), is(player|self))
	notThat  = seq(spelt("не", "not"), rejected, opt(is(comma)), spelt("а", "but"))
)

// opening stands before an order, and says whose or which it is.
var opening = oneOf(
	actors,                                   // Дима крадёт у Кота
	seq(actors, word(takeLabel), opt(pause)), // Вор — кража у Кота
	seq(oneOf(spelt("за", "от"), is(relay)), onBehalf, many(seq(is(and|comma), opt(spelt("за")), onBehalf)), opt(spelt("передаю")), word(takeLabel), opt(pause)), // за Диму: кража у Кота
	seq(spelt("за"), onBehalf, when(namesMatesOrder)),                         // за Диму кража у Кота
	seq(word(takeMove), actorIn(nicks.Genitive), word(takeLabel), opt(pause)), // ход Димы: кража у Кота
	seq(actorIn(nicks.Accusative), when(isSentToAct)),                         // отправляем Вора убивать Кота
	only(fillsSlot, is(slot), pause),                                          // АС: Хирургия на Кота
	seq(spelt("вместо", "instead"), rejected, opt(pause)),                     // вместо Кота лечу Котлету
)

// body is an order's key and values.
var body = oneOf(
	seq(orderKey, afterKey),
	seq(value, many(seq(opt(word(takeConjunction)), value)), opt(dash), orderKey, values),  // Кота лечу; Кот — лечение; Коту передаю аптечку
	only(takesSeveral, value, values, opt(is(comma|colon)), orderKey, values),              // Кот: бандит или военный, проверка
	only(mayNameActor, value, orderKey, when(saysWho), actor),                              // Кота убивает Рэкетир
	only(isVote, is(we), orderKey, listedVote),                                             // Наши голоса: я в Кота
	only(isAbility, word(takeReflexive)),                                                   // лечусь
	only(followsItem, opt(is(pronoun)), word(takeItemJustNamed), opt(is(pronoun)), values), // куплю аптечку и использую
	only(isVote, word(takeOwnVote), opt(dash), when(beforeTarget), value),                  // краду голос у Кота, свой в Немо
	only(isVote, when(hasActors), set(impliedKey), value),                                  // …, Дима — в Немо
	only(isPass, word(takeUnusedSlot), opt(dash), orderKey),                                // Хирургия: пас
	only(isPass, word(takeUnusedSlot), opt(dash), is(not), opt(is(use))),                   // АС не использую; АС — нет
	only(isPass, is(not), opt(is(use)), word(takeUnusedSlot), when(noTargetNext)),          // без АС; не использую АС
)

var afterKey = oneOf(
	values,                          // лечу Кота
	word(takeSharedValue),           // блок и килл Кота
	seq(opt(dash), notThat, values), // голос не в Кота, а в Немо
	only(mayNameActor, opt(pause), performer, values),                       // на килл идёт Дима, цель Кот
	only(mayNameActor, is(bracket), actor, is(bracket), values),             // Килл (Рэкетир): Немо
	only(saysWho, when(mayNameActor), actor, values),                        // стреляет Аня, цель Кот
	only(isTeamOrder, opt(dash), actor, when(beforeTarget), values),         // килл: Дима -> Кот
	only(isVote, spelt("с", "from"), is(player), when(beforeTarget), value), // меняю голос с Кота на Немо
	only(isVote, actorIn(nicks.Genitive), dash, value),                      // голос Вора: Кот
	only(isVote, opt(is(we)), listedVote),                                   // Голоса: я — в Кота
)

var listedVote = seq(pause, actors, oneOf(word(takeLabel), only(beforeTarget, set(markLabel))), value)

var performer = oneOf(
	seq(word(takePerforms), opt(dash), actorIn(nicks.Any)), // исполняет Лиса; стреляю сам
	seq(actor, word(takePerforms)),                         // Дима исполняет
	only(isTeamOrder, word(takeMyself)),                    // на мне
)

// closing stands after a whole order.
var closing = oneOf(
	only(mayNameActor, opt(pause), performer, when(atBreak)),                               // килл Кот, исполняет Лиса
	only(mayNameActor, is(bracket), actor, is(bracket)),                                    // килл Кота (Вор)
	only(mayNameActor, when(namesMatesOrder), dash, actor, when(atBreak)),                  // Кража у Кота — Вор
	seq(opt(pause), amends, opt(notThat), opt(marker), word(replaceValue), opt(is(amend))), // лечу Диму, тьфу, то есть Димаса
	only(isItem, opt(is(toward)), is(self)),                                                // аптечку на себя
	only(isUnvote, oneOf(spelt("с", "со", "from"), opt(dash)), is(player), when(atBreak)),  // снимаю голос с Кота
	only(takesNothing, opt(dash), spelt("да", "yes", "+")),                                 // Сокрытие голосов: да
)

func isVote(d draft) bool       { return d.order.Kind == rules.KindVote }
func isPass(d draft) bool       { return d.order.Kind == rules.KindPass }
func isAbility(d draft) bool    { return d.order.Kind == rules.KindAbility }
func isTeamOrder(d draft) bool  { return d.order.Kind == rules.KindTeam }
func isItem(d draft) bool       { return d.order.Kind == rules.KindItem }
func takesNothing(d draft) bool { return len(d.values) == 0 }
func takesSeveral(d draft) bool {
	return len(d.values) > 2 && seatsOf(d.order.Values) == 1
}
func hasActors(d draft) bool       { return d.actors != 0 }
func mayNameActor(d draft) bool    { return d.actors == 0 && !isPass(d) && !isVote(d) }
func fillsSlot(d draft) bool       { return isAbility(d) || isPass(d) }
func namesMatesOrder(d draft) bool { return !d.owns(d.sender, d.order) }
func noTargetNext(d draft) bool    { return !d.at(d.skip(d.next, filler|preposition)).is(player | self) }

// mayLead spares most drafts the trial of every opening.
func mayLead(d draft) bool {
	t := d.at(d.next)
	return t.is(amend|subject|we|mate|performs|relay|stance|source|slot|not|filler) || d.actorsNamed(t, nicks.Any) != 0
}
func mayClose(d draft) bool { return d.isWhole() && d.next < len(d.terms) }
func atBreak(d draft) bool  { return d.at(d.skip(d.next, filler)).is(marks | and) }
func saysWho(d draft) bool  { return d.key.is(firstVerb | thirdVerb) }
func beforeTarget(d draft) bool {
	return d.at(d.skip(d.next, filler)).is(toward|pronoun) || d.at(d.next).is(toward)
}

func isSentToAct(d draft) bool {
	sends := d.at(d.next - 2)
	return sends.is(filler) && sends.form == words.We && d.at(d.next).form == words.Infinitive
}

func followsItem(d draft) bool { return d.at(d.before(d.from)-1).ids(rules.ValueItem) != nil }
