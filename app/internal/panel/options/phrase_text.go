package options

import "metro2019/engine/lang"

var textPhraseChanged = lang.Text{RU: "Ваш текст для поста изменён.", EN: "Your words for the post are changed."}
