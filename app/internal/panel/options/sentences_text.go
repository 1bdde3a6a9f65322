package options

import "metro2019/engine/lang"

var (
	textSettingSaved = lang.Text{RU: "Настройка сохранена.", EN: "The setting is saved."}

	textCardSettings     = lang.Text{RU: "Как играем в этой игре", EN: "How this game plays it"}
	textCardSettingsHint = lang.Text{RU: "Выбор сохраняется сразу и действует с хода {turn}.", EN: "A choice is saved at once, and holds from turn {turn}."}
	textOtherSettings    = lang.Text{
		RU: "Спорные места отдельных ролей настраиваются на их карточках в «Правилах».",
		EN: "The unclear points of single roles are set on their cards, under Rules.",
	}

	textOuted = lang.Text{
		RU: "В вашем тексте для темы живой игрок назван вместе со своей ролью: {nicks}.",
		EN: "Your own words for the thread name a living player together with his role: {nicks}.",
	}

	textPhraseChanged = lang.Text{RU: "Ваш текст для поста изменён.", EN: "Your words for the post are changed."}
)
