package roster

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// The words that are known, in lower case and with е for ё.
var (
	playerTitles = lexicon(`игроки игроков участники участников участвуют играют записались записавшиеся записавшихся записаны
		список состав основа основной players participants playerlist roster signups signed`)
	reserveTitles = lexicon(`запасные запасной запасных запас запасе замена замены замену замен заменах резерв резерве резервные
		ожидания очередь ждут reserve reserves subs substitutes replacements backups waiting waitlist`)
	otherTitles = lexicon(`роли ролей правила правил зрители наблюдатели выбыли отказались roles rules spectators`)
	// hostTitles are also nicks, and are titles only before a colon.
	hostTitles   = lexicon(`ведущий ведущая ведущие соведущий host hosts gm`)
	titleFillers = lexicon(`в на и из игры лист скамейка итоговый текущий финальный list of the up and player`)

	quoteWords = lexicon(`сказал сказала писал писала написал написала цитата said wrote quote`)
	forumWords = lexicon(`главная форум форумы что нового пользователи поиск меню вход выход регистрация сообщения сообщений реакции
		баллы репутация ответить ответ цитата жалоба пожаловаться нравится поделиться вперед назад вернуться к началу нажмите чтобы
		раскрыть для раскрытия спойлер автор темы новое зарегистрирован
		home forum forums members search menu register joined messages posts reactions reply quote report like share top next prev
		click to expand spoiler`)

	calendarWords = lexicon(`янв фев мар апр май июн июл авг сен сент окт ноя нояб дек января февраля марта апреля мая июня июля августа
		сентября октября ноября декабря г года в сегодня вчера понедельник вторник среда четверг пятница суббота воскресенье
		мин минут минуты минуту час часа часов ч назад
		jan feb mar apr may jun jul aug sep oct nov dec january february march april june july august september october november december
		at am pm today yesterday mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday
		minute minutes hour hours ago`)

	freeWords   = lexicon(`свободно свободное свободен свободна свободный место вакантно вакансия пусто никого нет free open empty vacant tbd none`)
	freeFillers = lexicon(`пока еще тут здесь вакантное слот slot spot place`)

	// What a remark starts with, or says.
	joinWords    = lexicon(`играю сыграю поиграю участвую запишите записывай записывайте записываюсь плюс playing joining`)
	reserveWords = lexicon(`запас запасе запасной запасная резерв резерве reserve backup`)
	leaveWords   = lexicon(`отказался отказалась отказ выбыл выбыла выписался выписалась снялся снялась передумал передумала
		withdrew withdrawn dropped`)
	remarkWords = lexicon(`впервые новичок буду если только возможно наверное вместо замена подтвердил подтвердила
		newbie maybe confirmed`)
)

func lexicon(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// wordsOf returns the words as the lexicons have them. A number is no word, and "Free77" is not "free".
func wordsOf(text string) []string {
	words := strings.FieldsFunc(strings.ReplaceAll(fold(text), "ё", "е"), func(r rune) bool { return !inName(r) && r != '_' })
	return slices.DeleteFunc(words, func(word string) bool { return !strings.ContainsFunc(word, unicode.IsLetter) })
}

func anyOf(words []string, lexicons ...map[string]bool) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.ContainsFunc(lexicons, func(known map[string]bool) bool { return known[word] })
	})
}

// allOf is false of no words.
func allOf(words []string, lexicons ...map[string]bool) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !anyOf([]string{word}, lexicons...) })
}

// isTitle reports whether a text is a heading by its words alone: "Запасные игроки (2)".
func isTitle(text string) bool {
	text, _, _ = strings.Cut(text, " (")
	words := wordsOf(text)
	return anyOf(words, playerTitles, reserveTitles, otherTitles) && allOf(words, playerTitles, reserveTitles, otherTitles, titleFillers)
}

// isDate reports whether a text is a date or a time, and nothing else.
func isDate(text string) bool {
	words := wordsOf(text)
	if len(words) > 0 && !allOf(words, calendarWords) {
		return false
	}
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	return len(numbers) > 1 || len(numbers) == 1 && len(words) > 1
}

// hasClock reports whether a text has a time such as 21:05 in it, as every post's head does.
func hasClock(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		_, err := time.Parse("15:04", word)
		return err == nil
	})
}

// isFreePlace reports whether a text says that nobody has the place.
func isFreePlace(text string) bool {
	words := wordsOf(text)
	return anyOf(words, freeWords) && allOf(words, freeWords, freeFillers)
}

func isRemark(text string) bool {
	return anyOf(wordsOf(text), joinWords, reserveWords, leaveWords, remarkWords)
}

// signsUp reports whether a post opens as one by which its author joins.
func signsUp(text string) bool {
	words := wordsOf(text)
	return strings.HasPrefix(text, "+") || anyOf(words[:min(len(words), 3)], joinWords)
}
