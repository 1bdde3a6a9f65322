package post

import "metro2019/engine/lang"

var (
	textRestated  = lang.Text{RU: "Поправка. Ошибка моя, вот верный текст целиком.", EN: "A correction. My mistake: here is the right text in full."}
	textListGains = lang.Text{RU: "Добавить в список: {list}.", EN: "Add to the list: {list}."}
	textListLoses = lang.Text{RU: "Убрать из списка: {list}.", EN: "Take off the list: {list}."}
)
