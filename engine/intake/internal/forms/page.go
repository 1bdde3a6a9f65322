package forms

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// head is the lines above a forum post: avatar, nick, title, figures, date and number.
type head struct {
	first, last int
	post        Post
}

// pageHeads finds every date that stands on a line of its own under a nick.
func (s *splitter) pageHeads() []head {
	var heads []head
	hasLinks := slices.ContainsFunc(s.lines, func(l line) bool { return isLinks(l.text) })
	floor := 0
	for i := 1; i < len(s.lines); i++ {
		h, ok := s.dateLine(i)
		if !ok {
			continue
		}
		known := s.findSender(&h, i, floor)
		if known || h.post.Name != "" && (h.post.ID != "" || hasLinks && strings.Contains(s.lines[i].text, " ")) {
			heads = append(heads, h)
			floor = h.last + 1
		}
	}
	return heads
}

func (s *splitter) dateLine(i int) (head, bool) {
	date, number, _ := strings.Cut(s.lines[i].text, "#")
	if !strings.ContainsAny(date, "0123456789 ") || number != "" && !isFigure(number) || strings.Trim(date, "0123456789.-/ ") == "" && len(date) < 8 {
		return head{}, false
	}
	sent, ok := stamp.Parse(date, s.Clock)
	if !ok || isOneOf(s.lines[i-1].text, dateLabels) {
		return head{}, false
	}
	h := head{last: i, post: Post{Sent: sent, Account: true}}
	if number != "" {
		h.post.ID = "#" + number
	}
	for next := i + 1; next < min(len(s.lines), i+7) && h.post.ID == ""; next++ {
		text := s.lines[next].text
		if isNumber(text) {
			h.post.ID = text
		} else if text != "" && !isOneOf(text, badges) {
			break
		}
		h.last = next
	}
	return h, true
}

// findSender walks up from the date to the nick, and reports whether it is a known one.
func (s *splitter) findSender(h *head, date, floor int) bool {
	var names []int // nearest first
	bounded, i := false, date-1
	for ; i >= max(floor, date-30) && len(names) < 4 && !bounded; i-- {
		switch text := s.lines[i].text; {
		case len(text) > maxHeader, isLinks(text), isPageLine(text):
			bounded = true
		case text == "":
			bounded = slices.ContainsFunc(names, func(n int) bool { return s.Known(s.lines[n].text) }) || len(names) > 1
		case isNumber(text):
			h.post.ID = text
		case isFigure(text) && !s.Known(text), isProfile(text), i > 0 && isOneOf(s.lines[i-1].text, profileLabels):
		default:
			names = append(names, i)
		}
	}
	if len(names) == 0 {
		return false
	}
	// With nothing above it, the top line is the nick. Otherwise the last post's
	// text is there, and the nick most often has one line, a title, under it.
	order := []int{1, 0, 2, 3}
	if top := len(names) - 1; bounded || i < 0 {
		if top > 0 && words.Length(s.lines[names[top]].text) == 1 {
			top--
		}
		order = []int{top, 1, 0, 2}
	}
	if len(names) > 1 && floor > 0 && (names[1] == floor || strings.HasSuffix(s.lines[names[1]-1].text, ":")) && s.Known(s.lines[names[0]].text) {
		order = []int{0} // the line above is the last post's target
	}
	order = slices.DeleteFunc(order, func(n int) bool { return n >= len(names) })
	pick := slices.IndexFunc(order, func(n int) bool { return s.Known(s.lines[names[n]].text) })
	h.first = names[order[max(pick, 0)]]
	h.post.Name = s.lines[h.first].text
	if above := h.first - 1; above >= floor && words.Length(s.lines[above].text) == 1 &&
		strings.HasPrefix(words.Fold(h.post.Name), words.Fold(s.lines[above].text)) {
		h.first = above
	}
	return pick >= 0
}

func (s *splitter) pagePost(h head) int {
	h.post.Title = s.title
	s.begin(h.post, pageHeader, h.first, s.lines[h.last].End)
	return h.last + 1
}

// pageLine takes line i if the forum wrote it.
func (s *splitter) pageLine(i int) bool {
	text := s.lines[i].text
	inMessage := s.open && s.last().Kind == Message
	if when, ok := cutLabel(text, editLabels); ok && s.open && s.last().Kind <= Loose {
		if edit, ok := s.editTime(when); ok {
			s.last().Edited, s.last().Edit = true, edit
			s.before += s.text[s.body.Start:s.body.End]
			s.body = words.Span{Start: s.lines[i].End, End: s.lines[i].End}
			return true
		}
	}
	list, members := cutLabel(text, memberLabels)
	switch {
	case !s.onPage:
		if !isLinks(text) || words.IsLatin(text) && !strings.Contains(text, " ") {
			return false
		}
	case members && !isFigure(list) && list != "" && i > 0 && (!inMessage || isPageLine(s.lines[min(i+1, len(s.lines)-1)].text)):
		s.title = s.lines[i-1].text
		s.begin(Post{Kind: Furniture, Title: s.title, Members: list}, noHeader, i, s.lines[i].Start)
	case i > 0 && isOneOf(s.lines[i-1].text, listTitles) && !isPageLine(text):
		s.title = text
	case !isLinks(text) && !isPageLine(text):
		return false
	}
	s.aside(Furniture, i)
	return true
}

// editTime reads what follows "last edited", which may name the editor first.
func (s *splitter) editTime(text string) (stamp.Stamp, bool) {
	text = strings.Trim(text, " .)")
	for range 5 {
		if edit, ok := stamp.Parse(text, s.Clock); ok {
			return edit, true
		}
		_, rest, more := strings.Cut(text, " ")
		if !more {
			break
		}
		text = rest
	}
	return stamp.Stamp{}, text == ""
}

func isNumber(text string) bool { return strings.HasPrefix(text, "#") && isFigure(text[1:]) }

func isFigure(text string) bool {
	return text != "" && strings.Trim(text, "0123456789 ,.\u00a0") == ""
}

// None of the words of a forum is longer, in bytes.
const maxLabel = 60

func isOneOf(text, list string) bool {
	if len(text) > maxLabel {
		return false
	}
	text = strings.TrimRight(words.Fold(text), ".…: ")
	return text != "" && strings.Contains(list, "|"+text+"|")
}

// cutLabel returns what follows one of the labels at the start of the text.
func cutLabel(text, labels string) (string, bool) {
	text = strings.TrimLeft(text, "(")
	if !strings.Contains(labels, "|"+words.Fold(text[:min(len(text), 4)])) {
		return "", false
	}
	text = words.Fold(text)
	for label := range strings.SplitSeq(labels[1:len(labels)-1], "|") {
		if rest, ok := strings.CutPrefix(text, label); ok && (rest == "" || strings.ContainsAny(rest[:1], ": )")) {
			return strings.TrimLeft(rest, ": "), true
		}
	}
	return "", false
}

func isProfile(text string) bool {
	label, _, _ := strings.Cut(text, ":")
	return isOneOf(strings.TrimRight(label, "0123456789 ,.\t"), profileLabels) || isOneOf(text, badges)
}

func isPageLine(text string) bool {
	label, _, labelled := strings.Cut(text, ":")
	return isOneOf(text, pageLines) || isOneOf(text, listTitles) || labelled && isOneOf(label, pageLabels) ||
		strings.HasPrefix(text, "Отметить ") && strings.Contains(text, "Покинуть") || slices.ContainsFunc(pageMarks[:], func(mark string) bool {
		return strings.Contains(text, mark)
	})
}

// isLinks reports whether the line holds nothing but the links under a post.
func isLinks(text string) bool {
	found := false
	for word := range strings.FieldsSeq(text) {
		if word = words.Fold(word); strings.Contains(links, "|"+word+"|") {
			found = true
		} else if !slices.Contains([]string{"", "+", "·", "•", "|", "мне", "не"}, word) {
			return false
		}
	}
	return found
}

// pageMarks give away a line of the page's menus wherever they stand in it.
var pageMarks = [...]string{
	"Mark unread", "Пометить как непрочит", "Политика конфиденциальности", "Privacy policy", "XenForo®", "XenForo Ltd", "Форумы Что нового", "Forums What's new",
}

// The words of XenForo's pages, in Russian and English.
const (
	links = "|жалоба|пожаловаться|нравится|цитата|+цитата|цитировать|мультицитата|ответить|ответ|изменить|редактировать|удалить|поделиться" +
		"|report|like|unlike|quote|+quote|reply|edit|delete|share|"
	badges        = "|новое|новый|new|автор темы|добавить закладку|add bookmark|онлайн|online|команда форума|staff member|"
	dateLabels    = "|регистрация|на форуме с|joined|последний ответ|last reply date|дата начала|start date|"
	profileLabels = "|сообщения|сообщений|реакции|симпатии|репутация|баллы|регистрация|на форуме с|адрес|откуда|город|возраст" +
		"|messages|reaction score|reactions|points|joined|location|age|"
	editLabels = "|последнее редактирование|последний раз редактировалось|изменено|отредактировано|ред.|last edited|edited|"

	memberLabels = "|участники переписки|участники|participants|"
	listTitles   = "|переписки|личные сообщения|conversations|direct messages|"
	pageLabels   = "|участники|участники переписки|участников|ответов|ответы|последний ответ|последний ответ от|реакции|дата начала" +
		"|participants|total replies|replies|last reply date|last reply from|reactions|start date|"
	pageLines = "|напишите свой ответ|прикрепить файлы|информация о переписке|участники переписки|пометить как непрочитанную|покинуть|отметить" +
		"|пригласить еще|предпросмотр|write your reply|attach files|conversation info|conversation participants|invite more|post reply|preview" +
		"|покинуть переписку|форумы|что нового?|пользователи|главная|меню|обратная связь|условия и правила|помощь|поиск|оповещения|начать переписку" +
		"|leave|leave conversation|forums|what's new|members|home|menu|contact us|terms and rules|help|search|alerts|"
)
