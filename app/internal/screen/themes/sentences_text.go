package themes

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/theme"
)

var (
	textHelp          = lang.Text{RU: "Справка", EN: "Help"}
	textBackToTurn    = lang.Text{RU: "К ходу", EN: "To the turn"}
	textChoice        = lang.Text{RU: "Тема", EN: "Theme"}
	textOwn           = lang.Text{RU: "Моя", EN: "Mine"}
	textEditedInGame  = lang.Text{RU: "у этой игры своя тема", EN: "this game has a theme of its own"}
	textExport        = lang.Text{RU: "Сохранить в файл", EN: "Save to a file"}
	textImport        = lang.Text{RU: "Загрузить из файла", EN: "Load from a file"}
	textSavedHint     = lang.Text{RU: "Правки сохраняются сами и не трогают того, что уже отправлено.", EN: "Edits are saved as you type, and leave alone what has been sent."}
	textNextGamesSame = lang.Text{RU: "Новые игры начнутся с этой же темы.", EN: "New games will start with this theme."}
	textKeep          = lang.Text{RU: "Начинать новые игры с этой темы", EN: "Start new games with this theme"}
	textThemeChosen   = lang.Text{RU: "Тема заменена.", EN: "The theme is replaced."}
	textThemeEdited   = lang.Text{RU: "Тема изменена.", EN: "The theme is edited."}
	textThemeImported = lang.Text{RU: "Тема загружена из файла.", EN: "The theme is loaded from the file."}
	textSameTheme     = lang.Text{RU: "У игры уже такая тема.", EN: "The game already has this theme."}
	textHasWarnings   = lang.Text{RU: "Предупреждений: {n}. Такие шаблоны отмечены в списке знаком ⚠.", EN: "Warnings: {n}. Such templates are marked ⚠ in the list."}
	textMoreStrays    = lang.Text{RU: "Таких частей ещё {n}: список над редактором.", EN: "More such parts: {n}. They are listed above the editor."}
	textStrays        = lang.Text{RU: "Части темы не для этой игры: {n}", EN: "Parts of the theme that are not for this game: {n}"}
	textDropPart      = lang.Text{RU: "Убрать из темы", EN: "Take it out of the theme"}
	textPartDropped   = lang.Text{RU: "Часть убрана из темы.", EN: "The part is taken out of the theme."}
	textPartReset     = lang.Text{RU: "Возвращён исходный вид.", EN: "It is as it first was."}
	textResetPart     = lang.Text{RU: "Вернуть исходный вид", EN: "Restore the original"}
	textNotSaved      = lang.Text{RU: "Пока ошибка не исправлена, правка не сохраняется.", EN: "The edit is not saved until this is put right."}

	textParts        = lang.Text{RU: "Части темы", EN: "Parts of the theme"}
	textTemplates    = lang.Text{RU: "Шаблоны", EN: "Templates"}
	textTeams        = lang.Text{RU: "Цвета", EN: "Colours"}
	textRoles        = lang.Text{RU: "Роли", EN: "Roles"}
	textStories      = lang.Text{RU: "Атмосфера", EN: "Flavour"}
	textWhichText    = lang.Text{RU: "Какой текст", EN: "Which text"}
	textPublicTexts  = lang.Text{RU: "В тему", EN: "For the thread"}
	textPrivateTexts = lang.Text{RU: "Личные", EN: "Private"}
	textTemplate     = lang.Text{RU: "Шаблон", EN: "Template"}
	textSlots        = lang.Text{RU: "Поля этого текста", EN: "This text's slots"}
	textSlotsHint    = lang.Text{
		RU: "Нажмите на поле, чтобы вставить его. Строка, в которой все поля пусты, в пост не попадает.",
		EN: "Press a slot to insert it. A line whose slots are all empty is left out of the post.",
	}

	textColoursHint = lang.Text{RU: "Справа видно, как цвет читается на светлом и на тёмном форуме.", EN: "On the right is how each colour reads on a light and on a dark forum."}
	textPaint       = lang.Text{RU: "Красить роли и команды в постах", EN: "Paint roles and teams in the posts"}
	textMention     = lang.Text{RU: "Упоминать игроков через @ (XenForo)", EN: "Mention players with @ (XenForo)"}

	textRole          = lang.Text{RU: "Роль", EN: "Role"}
	textPicture       = lang.Text{RU: "Адрес картинки", EN: "The picture's address"}
	textFarewells     = lang.Text{RU: "Прощальные строки, по варианту в строке", EN: "Farewells, one to a line"}
	textFarewellsHint = lang.Text{
		RU: "Строка идёт за показанной ролью и годится и для посадки, и для гибели: не намекайте на убийцу. Без своих строк роль берёт общие.",
		EN: "A line follows the role shown, and serves for jail and death alike: give no hint of a killer. A role with none takes the common ones.",
	}
	textStoryLines      = lang.Text{RU: "Вместо истории хода, если вы её не написали, по варианту в строке", EN: "In place of a turn's story if you write none, one to a line"}
	textCommonFarewells = lang.Text{RU: "Прощальные строки для ролей без своих", EN: "Farewells for roles that have none"}

	textPreview     = lang.Text{RU: "Как это выглядит", EN: "How it looks"}
	textInvented    = lang.Text{RU: "Игроки и события выдуманы.", EN: "The players and events are invented."}
	textNoSuchText  = lang.Text{RU: "При этих правилах и шаблоне показать нечего.", EN: "With these rules and this template there is nothing to show."}
	textSampleNicks = lang.Text{RU: "Сокол Полянка Динамо Арбат Спартак Минская Лубянка Аэропорт Свиблово", EN: "Angel Bank Oval Temple Holborn Euston Poplar Morden Pimlico"}
	textSampleWords = lang.Text{RU: "В туннеле кто-то есть.", EN: "There is someone in the tunnel."}
)

var templateNames = map[theme.Text]lang.Text{
	theme.Result:     {RU: "Итоги хода", EN: "A turn's results"},
	theme.Leaver:     {RU: "Строка выбывшего в итогах", EN: "A leaving player's line in the results"},
	theme.Opening:    {RU: "Стартовый пост", EN: "The opening post"},
	theme.First:      {RU: "Обновлённый первый пост", EN: "The first post, brought up to date"},
	theme.Rules:      {RU: "Дополнения и изменения правил", EN: "Additions and changes to the rules"},
	theme.Anon:       {RU: "Анонимка", EN: "An anonymous message"},
	theme.Reminder:   {RU: "Напоминание о дедлайне", EN: "The reminder of the deadline"},
	theme.Correction: {RU: "Поправка к итогам", EN: "A correction to the results"},
	theme.Reveal:     {RU: "Финальный пост", EN: "The final post"},
	theme.Role:       {RU: "Письмо с ролью", EN: "A role message"},
	theme.Report:     {RU: "Отчёт за ход", EN: "A turn's report"},
	theme.Clan:       {RU: "Письмо и отчёт клану", EN: "A clan's message and report"},
	theme.Notice:     {RU: "Прочие письма", EN: "Other messages"},
}
