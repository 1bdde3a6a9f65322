package options

import "metro2019/engine/lang"

var (
	textSettingSaved = lang.Text{RU: "Настройка сохранена.", EN: "The setting is saved."}

	textOuted = lang.Text{
		RU: "В вашем тексте для темы живой игрок назван вместе со своей ролью: {nicks}.",
		EN: "Your own words for the thread name a living player together with his role: {nicks}.",
	}
)
