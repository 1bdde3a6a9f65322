package forms

import (
	"slices"
	"strings"
	"unicode"

	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/words"
)

// column is what a table's column, or a JSON key, holds.
type column uint8

const (
	otherColumn column = iota // not understood
	senderColumn
	timeColumn
	textColumn
	orderColumn
	targetColumn
	addresseeColumn
	performerColumn
	idColumn
	editColumn
	noteColumn  // understood, and never a move
	namedColumn // its heading is the order, such as "Голос"
	columnKinds
)

var headings = [...]string{
	senderColumn: "|sender|from|author|player|nick|nickname|name|user|username|who|voter|actor|respondent|" +
		"отправитель|от|автор|игрок|ник|никнейм|имя|кто|пользователь|участник|зовут|представьтесь|логин|",
	timeColumn:      "|time|date|datetime|timestamp|ts|sent|created|posted|submitted|when|время|дата|когда|отправлено|отметка|",
	textColumn:      "|text|message|msg|body|content|move|moves|orders|post|txt|текст|сообщение|сообщения|ход|хода|ходы|содержание|",
	orderColumn:     "|order|action|command|ability|действие|приказ|команда|способность|заявка|",
	targetColumn:    "|target|targets|value|values|args|цель|цели|значение|значения|параметр|параметры|",
	addresseeColumn: "|addressee|recipient|адресат|адресата|получатель|получателя|",
	performerColumn: "|performer|performs|исполнитель|исполняет|выполняет|",
	idColumn:        "|id|№|#|no|номер|",
	editColumn:      "|edited|edit|modified|updated|изменено|изменения|отредактировано|редактирования|правка|",
	noteColumn: "|role|team|turn|email|mail|attachments|reactions|start|score|" +
		"роль|клан|почта|почты|вложения|реакции|начала|баллы|",
}

// askingWords are what a form puts around the word that says what it asks for.
const askingWords = "|ваш|ваша|ваше|ваши|вашего|вашей|вас|вы|твой|твоя|твое|ты|свой|свою|свое|как|какой|какую|какое|что|кого|кому|ком|которого|" +
	"на|за|в|у|для|против|и|форуме|форума|игре|игровой|игрока|игроков|пользователя|участника|отправителя|автора|этот|этом|ходу|ходе|" +
	"сегодня|ночью|укажите|выберите|введите|напишите|впишите|хотите|будете|отдаете|делаете|применяете|применяешь|применить|используете|использовать|" +
	"времени|отправки|создания|заполнения|завершения|выполнения|ответа|мск|" +
	"your|you|the|a|an|is|are|do|will|want|would|like|what|which|whom|s|to|for|on|in|at|of|against|and|this|today|tonight|night|forum|game|display|" +
	"enter|choose|select|please|use|using|completion|submit|utc|unixtime|(|)|?|:|.|,|*|_|-|/|'|’|"

// cell is one value of a row or of a JSON object, with what its heading says.
type cell struct {
	heading, value string
	column         column
	// likely is what a column that is not understood would hold, going by one of its words.
	likely column
	// key is the order that the heading names first.
	key phrase.Key
	// aims is set if the heading asks for a target.
	aims bool
	// aimed says that a target has been added to its value, and finished that nothing may be.
	aimed, finished bool
}

// columnOf reads a heading. What stands in its brackets is a hint on filling the form in,
// unless only that names an order: "Цель (АС)", "Сообщение (анонимное)".
func columnOf(heading string, env Env) cell {
	line, _, _ := strings.Cut(words.Trim(heading), "\n")
	line = spaced(line[:min(len(line), 4*maxHeader)])
	c := readHeading(withoutBrackets(line), env)
	if c.key.Label == "" && slices.Contains([]column{otherColumn, textColumn, targetColumn}, c.column) {
		if whole := readHeading(withAnonymous(line), env); whole.column == namedColumn || whole.key.Text {
			c = whole
		}
	}
	c.heading = strings.Join(strings.Fields(heading), " ")
	return c
}

// readHeading understands a heading only if each of its words is accounted for.
func readHeading(text string, env Env) cell {
	var c cell
	keys := env.Keys(text)
	if len(keys) > 0 {
		c.key = keys[0]
	}
	var kinds []column
	tokens, named, understood := words.Split(text), false, true
	for _, t := range tokens {
		kind := wordColumn(t.Text)
		inKey := slices.ContainsFunc(keys, func(k phrase.Key) bool { return k.Start <= t.Start && t.End <= k.End })
		switch {
		case kind != otherColumn:
			kinds = append(kinds, kind)
		case t.Kind == words.Number:
		case inKey:
			named = true
		case !isListed(t.Text, askingWords):
			understood = false
		}
		c.aims = c.aims || kind == targetColumn || isListed(t.Text, "|кого|кому|ком|которого|whom|")
		if t.Text == "кому" || t.Text == "to" && len(tokens) == 1 {
			kinds = append(kinds, addresseeColumn)
		}
	}
	c.likely = c.kindOf(kinds, named, tokens)
	if understood || c.likely == noteColumn && len(keys) == 0 && len(tokens) <= 3 {
		c.column = c.likely
	}
	if named && slices.ContainsFunc(keys, func(k phrase.Key) bool { return k.Label != c.key.Label && !k.Slot }) {
		c.column = otherColumn
	}
	return c
}

// kindOf chooses among what a heading's words say.
func (c *cell) kindOf(kinds []column, named bool, tokens []words.Token) column {
	has := func(kind column) bool { return slices.Contains(kinds, kind) }
	asksWho := len(tokens) > 1 && tokens[0].Text == "who"
	switch {
	case has(editColumn):
		return editColumn
	case len(tokens) > 1 && tokens[len(tokens)-1].Text == "id", has(noteColumn) && !named && !has(textColumn) && !c.aims:
		return noteColumn
	case has(performerColumn):
		return performerColumn
	case has(addresseeColumn) && (c.key.Addressed || !named):
		return addresseeColumn
	case named && has(timeColumn):
		return otherColumn
	case named, c.key.Label != "" && (c.aims || asksWho):
		c.aims = c.aims || asksWho
		return namedColumn
	case has(targetColumn), c.aims && len(kinds) == 0:
		return targetColumn
	case len(kinds) == 0:
		return otherColumn
	case words.IsLatin(tokens[0].Text) && !slices.ContainsFunc(tokens, func(t words.Token) bool { return t.Text == "of" }):
		return kinds[len(kinds)-1] // "message date", but "дата сообщения"
	}
	return kinds[0]
}

func wordColumn(word string) column {
	return column(max(0, slices.IndexFunc(headings[:], func(list string) bool { return isListed(word, list) })))
}

func isListed(word, list string) bool { return strings.Contains(list, "|"+word+"|") }

// spaced writes "sentAt" as "sent At".
func spaced(text string) string {
	var out strings.Builder
	lower := false
	for _, r := range text {
		if lower && unicode.IsUpper(r) {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		lower = unicode.IsLower(r)
	}
	return out.String()
}

func withoutBrackets(text string) string {
	for {
		before, rest, opened := strings.Cut(text, "(")
		if !opened || before == "" {
			return text
		}
		_, after, _ := strings.Cut(rest, ")")
		text = before + after
	}
}

// withAnonymous puts the order's own word for the adjective, which in a message names nothing by itself.
func withAnonymous(text string) string {
	for _, t := range words.Split(text) {
		if strings.HasPrefix(t.Text, "анонимн") {
			return text[:t.Start] + "анонимно" + text[t.End:]
		}
	}
	return text
}
