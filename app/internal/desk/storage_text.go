package desk

import "metro2019/engine/lang"

var (
	textStorageFileName    = lang.Text{RU: "{title} - ход {turn}", EN: "{title} - turn {turn}"}
	textStoragePointFile   = lang.Text{RU: "точка восстановления {time}", EN: "restore point {time}"}
	textStorageDamagedFile = lang.Text{RU: "повреждённая запись {time}", EN: "damaged record {time}"}

	textStorageBinned     = lang.Text{RU: "Игра в корзине. Оттуда её можно вернуть.", EN: "The game is in the bin, and can be brought back."}
	textStorageUnreadable = lang.Text{RU: "Браузер не даёт прочитать сохранённую игру.", EN: "The browser will not let the desk read the saved game."}
	textStorageFollowed   = lang.Text{RU: "Игру изменили в другой вкладке. Здесь уже новое состояние.", EN: "The game was changed in another tab. This one has caught up."}
	textStorageJoined     = lang.Text{
		RU: "Игру изменили и здесь, и в другой вкладке. Сохранены оба изменения.",
		EN: "The game was changed both here and in another tab. Both changes are saved.",
	}
	textStorageRestored = lang.Text{RU: "Игра восстановлена.", EN: "The game is restored."}
	textStorageImported = lang.Text{RU: "Игра загружена из файла.", EN: "The game is loaded from the file."}
	textStorageMerged   = lang.Text{
		RU: "Копии объединены. Прежняя осталась в точках восстановления.",
		EN: "The copies are merged. The earlier one is among the restore points.",
	}
	textStorageReplaced = lang.Text{
		RU: "Игра заменена. Прежняя осталась в точках восстановления.",
		EN: "The game is replaced. The earlier one is among the restore points.",
	}
	textStorageExported        = lang.Text{RU: "Файл «{file}» готов. Игрокам его не показывайте.", EN: "The file “{file}” is ready. Keep it from the players."}
	textStorageBadFile         = lang.Text{RU: "Файл не удалось прочитать. Выберите его ещё раз.", EN: "The file could not be read. Choose it again."}
	textStorageWrongPassphrase = lang.Text{
		RU: "Пароль не подошёл. Проверьте раскладку и заглавные буквы. Если он точно верный, файл повреждён.",
		EN: "The passphrase does not fit. Check the keyboard layout and capitals. If it is surely right, the file is damaged.",
	}
	textStorageNoCipher = lang.Text{
		RU: "На этом адресе браузер не даёт работать с паролями. Откройте пульт по защищённой ссылке или из файла.",
		EN: "At this address the browser allows no encryption. Open the desk by an https link, or from its file.",
	}
)
