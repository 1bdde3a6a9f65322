package stamp

import (
	"slices"
	"strings"
	"time"
)

var months = [...]string{
	"январь января january", "февраль февраля february", "марта march", "апрель апреля april", "май мая may",
	"июнь июня june", "июль июля july", "августа august", "сентябрь сентября september", "октябрь октября october",
	"ноябрь ноября november", "декабрь декабря december",
}

var weekdays = [...]string{
	"воскресенье вс sunday sun", "понедельник пн monday mon", "вторник вт tuesday tue", "среда среду ср wednesday wed",
	"четверг чт thursday thu", "пятница пятницу пт friday fri", "суббота субботу сб saturday sat",
}

// word takes in one word or mark, and reports whether a stamp may hold it.
func (p *parser) word(w string) bool {
	switch w {
	case ",", ".", "-", "·", "в", "во", "at", "on", "of", "t", "г", "года", "a", "an", "one", "одну", "th", "st", "nd", "rd", "что", "now", "около", "about",
		"позже", "later", "than":
	case "завтра", "tomorrow":
		p.daysBack(-1)
	case "сегодня", "today":
		p.daysBack(0)
	case "вчера", "yesterday":
		p.daysBack(1)
	case "позавчера":
		p.daysBack(2)
	case "назад", "ago":
		p.ago = 1
	case "через", "in":
		p.ago = -1
	case "только", "just", "момент", "мгновение", "moment", "moments", "менее", "меньше", "less":
		p.ago, p.unit = 1, -1
	case "с", "сек", "секунд", "секунду", "секунды", "second", "seconds", "sec":
		p.count(time.Second)
	case "м", "мин", "минут", "минута", "минуту", "минуты", "minute", "minutes", "min", "mins", "m":
		p.count(time.Minute)
	case "ч", "час", "часа", "часов", "hour", "hours", "h":
		p.count(time.Hour)
	case "дн", "день", "дня", "дней", "day", "days":
		p.count(24 * time.Hour)
	case "am":
		p.hms[0] %= 12
	case "pm":
		p.hms[0] = p.hms[0]%12 + 12
	case "z", "utc", "gmt":
		p.zone = time.UTC
		p.offset()
	case "мск", "msk":
		p.zone = time.FixedZone("", 3*3600)
	default:
		return p.name(w)
	}
	return true
}

func (p *parser) daysBack(n int) { p.date, p.floating = p.now.AddDate(0, 0, -n), true }

func (p *parser) count(unit time.Duration) {
	if p.unit == 0 {
		p.unit = unit
	}
}

// name reads a month, which may be cut short, or a weekday, which is the latest one.
func (p *parser) name(w string) bool {
	if len(w) > len("воскресенье") {
		return false
	}
	for i, names := range months {
		if at := strings.Index(names, w); (at == 0 || at > 0 && names[at-1] == ' ') && len([]rune(w)) >= 3 {
			p.month = time.Month(i + 1)
			return true
		}
	}
	for i, names := range weekdays {
		if strings.Contains(names, w) && slices.Contains(strings.Fields(names), w) {
			if len(p.rest) == 0 && p.precision == Unknown && p.date.IsZero() && p.month == 0 {
				return false // alone it is a word, or a nick
			}
			if !slices.ContainsFunc(p.rest, func(part string) bool { return len(part) == 4 && part[0] == '2' }) && p.date.IsZero() {
				p.daysBack((int(p.now.Weekday()) - i + 7) % 7)
			}
			return true
		}
	}
	return false
}
