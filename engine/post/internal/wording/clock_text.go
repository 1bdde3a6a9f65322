package wording

import "metro2019/engine/lang"

var (
	textMoscow   = lang.Text{RU: "{time} МСК", EN: "{time} MSK"}
	textOneHour  = lang.Text{RU: "час", EN: "one hour"}
	textWeekdays = lang.Text{
		RU: "воскресенье понедельник вторник среда четверг пятница суббота",
		EN: "Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
	}
	textMonths = lang.Text{
		RU: "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
		EN: "January February March April May June July August September October November December",
	}
)
