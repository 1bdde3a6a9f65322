package forms

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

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
	text = bareLabel(text)
	return text != "" && isListed(text, list)
}

func bareLabel(text string) string { return strings.TrimRight(words.Fold(text), ".…: ") }

// Every line of a page is tried against these, so they are cut up once.
var (
	wholeLines = setOf(pageLines + listTitles)
	linkList   = strings.Split(strings.Trim(links, "|"), "|")
)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for label := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '|' }) {
		set[label] = true
	}
	return set
}

// cutLabel returns what follows one of the labels at the start of the text.
func cutLabel(text, labels string) (string, bool) {
	text = strings.TrimLeft(text, "(")
	for label := range strings.SplitSeq(labels[1:len(labels)-1], "|") {
		if rest, ok := cutFold(text, label); ok && (rest == "" || strings.ContainsAny(rest[:1], ": )")) {
			return strings.TrimLeft(rest, ": "), true
		}
	}
	return "", false
}

func cutFold(text, label string) (string, bool) {
	if len(text) < len(label) || !startsAlike(text, label) || !strings.EqualFold(text[:len(label)], label) {
		return "", false
	}
	return text[len(label):], true
}

// startsAlike is a quick first test, as EqualFold is slow on Russian. A capital is 32 below its small letter in both alphabets.
func startsAlike(text, label string) bool {
	a, _ := utf8.DecodeRuneInString(text)
	b, _ := utf8.DecodeRuneInString(label)
	return a == b || a+32 == b || a == b+32
}

// isDate reports whether a text is a date or a time, whatever day it is.
func isDate(text string) bool {
	anyDay := time.Unix(0, 0).AddDate(50, 0, 0)
	_, ok := stamp.Parse(text, stamp.Clock{Now: anyDay, Deadline: anyDay, Zone: time.UTC})
	return ok
}

// cutGlued is cutLabel for a label that may have its value glued to it, as in "Posts16".
func cutGlued(text, labels string) (string, bool) {
	for label := range strings.SplitSeq(labels[1:len(labels)-1], "|") {
		if rest, ok := cutFold(text, label); ok {
			return strings.TrimLeft(rest, ": "), true
		}
	}
	return "", false
}

// isCount reports whether a line gives a user's count of posts or the day that he joined.
func isCount(text string) bool {
	value, ok := cutGlued(text, countLabels)
	return ok && (isFigure(value) || isDate(value))
}

func isProfile(text string) bool {
	label, _, _ := strings.Cut(text, ":")
	return isOneOf(strings.TrimRight(label, "0123456789 ,.\t"), profileLabels) || isOneOf(text, badges) || isCount(text)
}

// beforeStartDate returns what stands before "Start date", if the line ends in that and a date.
func beforeStartDate(text string) (string, bool) {
	for _, label := range []string{" Дата начала", " Start date"} {
		if people, date, ok := strings.Cut(text, label); ok {
			return people, isDate(date)
		}
	}
	return "", false
}

// isSidebarLine is asked only outside a post, where a player's own words cannot be meant.
func isSidebarLine(text string) bool {
	_, ok := cutGlued(text, "|участники|ответы|последний ответ|последнее:|participants|replies|total replies|last reply|latest:|")
	return ok
}

func isPageLine(text string) bool {
	label, _, labelled := strings.Cut(text, ":")
	_, starts := beforeStartDate(text)
	return starts || strings.HasPrefix(text, "Re: ") || len(text) <= maxLabel && wholeLines[bareLabel(text)] || labelled && isOneOf(label, pageLabels) ||
		strings.HasPrefix(text, "Отметить ") && strings.Contains(text, "Покинуть") || slices.ContainsFunc(pageMarks[:], func(mark string) bool {
		return strings.Contains(text, mark)
	})
}

// isLinks reports whether the line holds nothing but the links under a post, which may be glued together.
func isLinks(text string) bool {
	found := false
	for word := range strings.FieldsSeq(text) {
		if word = words.Fold(word); isGluedLinks(word) {
			found = true
		} else if !slices.Contains([]string{"", "+", "·", "•", "|", "мне", "не", "with", "this", "post", "с", "цитированием", "цитатой", "на", "это", "сообщение"}, word) {
			return false
		}
	}
	return found
}

func isGluedLinks(word string) bool {
	for len(word) <= maxLabel {
		n := slices.IndexFunc(linkList, func(link string) bool { return strings.HasPrefix(word, link) })
		if n < 0 {
			return false
		}
		rest := strings.TrimLeft(word[len(linkList[n]):], ": ")
		if rest == "" {
			return !strings.HasSuffix(word, ":")
		}
		word = rest
	}
	return false
}

// pageMarks give away a line of the page's menus wherever they stand in it.
var pageMarks = [...]string{
	"Mark unread", "Пометить как непрочит", "Политика конфиденциальности", "Privacy policy", "XenForo®", "XenForo Ltd", "Форумы Что нового", "Forums What's new",
	"Реакции:", "Reactions:", "Симпатии:", "phpBB®", "All times are ", "Часовой пояс: UTC",
}

// The words of XenForo's and phpBB's pages, in Russian and English.
const (
	links = "|жалоба|пожаловаться|нравится|цитата|+цитата|цитировать|мультицитата|ответить|ответ|изменить|редактировать|удалить|поделиться" +
		"|report|like|unlike|quote|+quote|reply|edit|delete|share|"
	badges        = "|новое|новый|new|автор темы|добавить закладку|add bookmark|онлайн|online|команда форума|staff member|"
	dateLabels    = "|регистрация|на форуме с|последний визит|last visit|joined|join date|последний ответ|last reply date|дата начала|start date|"
	profileLabels = "|сообщения|сообщений|реакции|симпатии|репутация|баллы|регистрация|на форуме с|адрес|откуда|город|возраст" +
		"|messages|reaction score|reactions|points|joined|join date|location|age|posts|contact|контактная информация|"
	countLabels = "|сообщения|сообщений|регистрация|зарегистрирован|на форуме с|messages|posts|joined|join date|registered|"
	editLabels  = "|последнее редактирование|последний раз редактировалось|изменено|отредактировано|ред.|last edited|edited|"

	memberLabels = "|участники переписки|участники|participants|"
	listTitles   = "|переписки|личные сообщения|conversations|direct messages|"
	pageLabels   = "|участники|участники переписки|участников|ответов|ответы|последний ответ|последний ответ от|реакции|дата начала" +
		"|participants|total replies|replies|last reply date|last reply from|reactions|start date|"
	pageLines = "|напишите свой ответ|прикрепить файлы|информация о переписке|участники переписки|пометить как непрочитанную|покинуть|отметить" +
		"|пригласить еще|предпросмотр|write your reply|attach files|conversation info|conversation participants|invite more|post reply|preview" +
		"|покинуть переписку|форумы|что нового?|пользователи|главная|меню|обратная связь|условия и правила|помощь|поиск|оповещения|начать переписку" +
		"|leave|leave conversation|forums|what's new|members|home|menu|contact us|terms and rules|help|search|alerts" +
		"|вернуться к началу|top|аватара пользователя|user avatar|история сообщений|message history|"
)
