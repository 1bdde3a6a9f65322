package forms

import (
	"slices"
	"strings"
	"unicode"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// column is what a table's column, or a JSON key, holds.
type column uint8

const (
	otherColumn column = iota
	senderColumn
	timeColumn
	textColumn
	orderColumn
	targetColumn
	idColumn
	editColumn
	namedColumn // its heading is the order, such as "Голос"
	noteColumn
)

var headings = [...]string{
	senderColumn: "|sender|from|author|player|nick|nickname|name|user|username|who|voter|actor|отправитель|от|автор|игрок|ник|никнейм|имя|кто|пользователь|участник|",
	timeColumn:   "|time|date|datetime|timestamp|ts|sent|created|posted|when|время|дата|когда|отправлено|отметка|",
	textColumn:   "|text|message|msg|body|content|move|moves|orders|post|txt|текст|сообщение|сообщения|ход|хода|ходы|содержание|",
	orderColumn:  "|order|action|command|ability|действие|приказ|команда|способность|заявка|",
	targetColumn: "|target|targets|value|values|args|whom|цель|цели|кого|кому|значение|значения|параметр|параметры|",
	idColumn:     "|id|№|#|no|номер|",
	editColumn:   "|edited|edit|modified|updated|изменено|изменения|отредактировано|редактирования|правка|",
	noteColumn:   "|role|team|turn|note|notes|comment|comments|роль|клан|заметка|примечание|комментарий|",
}

// columnOf reads a heading by the first of its words that says anything.
func columnOf(heading string, env Env) column {
	if len(heading) > maxHeader {
		return otherColumn
	}
	var spaced strings.Builder // sentAt is "sent at"
	lower := false
	for _, r := range heading {
		if lower && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		lower = unicode.IsLower(r)
	}
	tokens := words.Split(spaced.String())
	if n := len(tokens); n > 1 && tokens[n-1].Text == "id" {
		return noteColumn
	}
	if slices.ContainsFunc(tokens, func(t words.Token) bool { return isOneOf(t.Text, headings[editColumn]) }) {
		return editColumn
	}
	for _, t := range tokens {
		for c, list := range &headings {
			if strings.Contains(list, "|"+t.Text+"|") && len(tokens) <= 6 {
				return column(c)
			}
		}
	}
	if env.Order(heading) {
		return namedColumn
	}
	return otherColumn
}

// cell is one value of a row or of a JSON object.
type cell struct {
	column         column
	heading, value string
}

// rowPost makes a post of a row. Several cells of one kind are joined.
func rowPost(cells []cell, env Env) Post {
	var by [noteColumn + 1][]string
	last := otherColumn // of the cell before, if it held anything
	for _, c := range cells {
		value, before := words.Trim(c.value), last
		switch last = c.column; {
		case value == "" || c.column != senderColumn && isOneOf(value, "|-|–|—|n/a|na|null|none|nan|#n/a|#н/д|"),
			c.column == editColumn && isOneOf(value, "|0|false|no|нет|ложь|"):
			last = otherColumn
		case c.column == targetColumn && before == namedColumn:
			by[before][len(by[before])-1] += ": " + value
		case c.column == namedColumn:
			by[c.column] = append(by[c.column], c.heading+": "+value)
		case c.column == textColumn && isFigure(value): // "Ход" may be the turn's number
		default:
			by[c.column] = append(by[c.column], value)
		}
	}
	placeOthers(&by, env)
	p := Post{ID: strings.Join(by[idColumn], " "), Edited: by[editColumn] != nil}
	if p.Edited {
		p.Edit, _ = stamp.ParseCell(by[editColumn][0], env.Clock)
	}
	if names := by[senderColumn]; len(names) > 0 {
		p.Name = cleanName(names[max(0, slices.IndexFunc(names, env.Known))])
	}
	if when := strings.Join(by[timeColumn], " "); when != "" {
		var ok bool
		if p.Sent, ok = stamp.ParseCells(by[timeColumn], env.Clock); !ok {
			p.BadTime = when
		}
	}
	lines := slices.Concat(by[textColumn], by[orderColumn])
	if targets := strings.Join(by[targetColumn], ", "); len(lines) == 0 {
		lines = []string{targets}
	} else if targets != "" {
		lines[len(lines)-1] += ": " + targets
	}
	p.Text = words.Trim(strings.Join(append(lines, by[namedColumn]...), "\n"))
	return p
}

// placeOthers finds a row's time or its move, if it has none, under the headings that say nothing.
func placeOthers(by *[noteColumn + 1][]string, env Env) {
	untimed, silent := by[timeColumn] == nil, by[textColumn] == nil && by[orderColumn] == nil && by[senderColumn] != nil
	for _, value := range by[otherColumn] {
		if at, ok := stamp.Parse(value, env.Clock); ok && at.Precision >= stamp.Minute && untimed && strings.Contains(value, ":") {
			by[timeColumn] = append(by[timeColumn], value)
		} else if silent && env.Order(value) {
			by[orderColumn] = append(by[orderColumn], value)
		}
	}
}
