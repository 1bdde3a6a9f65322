package session

import "metro2019/engine/lang"

var textAnnouncement = lang.Text{RU: "Изменение правил", EN: "A change of rules"}
