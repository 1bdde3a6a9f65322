package library

import "metro2019/engine/lang"

var (
	textSampleName = lang.Text{RU: "Пример игры", EN: "Sample game"}
	textShortSeed  = lang.Text{
		RU: "Игра загружена, но ключ жеребьёвки в ней короткий: игроки могут подобрать его и узнать роли. Для настоящей игры он не годится.",
		EN: "The game is imported, but its seed is short: players could guess it and learn the roles. It will not do for a real game.",
	}

	textStoragePointFile   = lang.Text{RU: "точка восстановления {time}", EN: "restore point {time}"}
	textStorageDamagedFile = lang.Text{RU: "повреждённая запись {time}", EN: "damaged record {time}"}
	textStorageBinned      = lang.Text{RU: "Игра в корзине. Оттуда её можно вернуть.", EN: "The game is in the bin, and can be brought back."}
	textStorageUnreadable  = lang.Text{RU: "Браузер не даёт прочитать сохранённую игру.", EN: "The browser will not let the desk read the saved game."}
	textStorageFollowed    = lang.Text{RU: "Игру изменили в другой вкладке. Здесь уже новое состояние.", EN: "The game was changed in another tab. This one has caught up."}
	textStorageJoined      = lang.Text{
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
	textStorageTooLarge = lang.Text{
		RU: "Файл вышел больше 20 МБ: такой пульт не откроет, и копией он не считается. Отмените самую большую вставку и скачайте игру ещё раз.",
		EN: "The file is over 20 MB. The desk will not open it, so it is no backup. Undo the largest paste, and download the game again.",
	}
	textStorageNoCipher = lang.Text{
		RU: "На этом адресе браузер не даёт работать с паролями. Откройте пульт по защищённой ссылке или из файла.",
		EN: "At this address the browser allows no encryption. Open the desk by an https link, or from its file.",
	}

	textHomeTitle = lang.Text{RU: "Пульт ведущего", EN: "The game master's desk"}
	textHomeLead  = lang.Text{
		RU: "Форумная мафия «Метро 2019». Вставьте ходы из переписок — получите разбор, пост с итогами и личные отчёты.",
		EN: "For Metro 2019, a game of forum Mafia. Paste the players' moves, and get the trace, the result post and every private report.",
	}
	textSampleTitle = lang.Text{RU: "Посмотреть на примере", EN: "Try it first"}
	textSampleLead  = lang.Text{
		RU: "Выдуманная игра на 29 человек. Ходы уже придуманы: проведите вечер ведущего за минуту.",
		EN: "An invented game of 29 players. Their moves are ready, so an evening takes a minute.",
	}
	textForumSampleName = lang.Text{RU: "Пример: день и ночь", EN: "Sample: days and nights"}
	textForumSampleOpen = lang.Text{RU: "Другой пример: день и ночь", EN: "Another one: days and nights"}
	textSampleOpen      = lang.Text{RU: "Открыть пример", EN: "Open the sample game"}
	textNewLead         = lang.Text{
		RU: "Вставьте список записавшихся. Пульт раздаст роли и напишет первый пост и все письма.",
		EN: "Paste the sign-up list. The desk deals the roles, and writes the opening post and every message.",
	}
	textNewOpen     = lang.Text{RU: "Начать игру", EN: "Start a game"}
	textImportTitle = lang.Text{RU: "Игра из файла", EN: "A game from a file"}
	textImportLead  = lang.Text{
		RU: "Резервная копия, игра от второго ведущего или опубликованная запись сыгранной партии.",
		EN: "A backup, a game from your co-GM, or the published record of a finished one.",
	}
	textLocal = lang.Text{RU: "Игры хранятся только в этом браузере и никуда не отправляются.", EN: "Games are kept in this browser alone, and are sent nowhere."}

	textStorageUpdate = lang.Text{
		RU: "Вышла новая версия пульта. Игра и черновики сохранятся.",
		EN: "A new version of the desk is ready. Your game and drafts will be kept.",
	}
	textStorageUpdateNow = lang.Text{RU: "Обновить", EN: "Update"}
	textStorageLater     = lang.Text{RU: "Позже", EN: "Later"}
	textStorageUnsaved   = lang.Text{RU: "Изменения не сохраняются.", EN: "Changes are not being saved."}
	textStorageFull      = lang.Text{
		RU: "На устройстве кончилось место. Скачайте игру, прежде чем закрыть вкладку, и освободите место.",
		EN: "The device is out of space. Download the game before you close this tab, and free some space.",
	}
	textStorageForbidden = lang.Text{
		RU: "Браузер не даёт пульту хранить данные: так бывает в приватном окне или при запрете данных сайтов. Скачайте игру, прежде чем закрыть вкладку.",
		EN: "The browser will not let the desk keep data, as in a private window or with site data blocked. Download the game before you close this tab.",
	}
	textStorageRetry        = lang.Text{RU: "Попробовать снова", EN: "Try again"}
	textStorageDownloadGame = lang.Text{RU: "Скачать: {title}", EN: "Download: {title}"}
	textStorageBackup       = lang.Text{RU: "Резервная копия", EN: "Backup"}
	textStorageBackupDue    = lang.Text{
		RU: "Ход закрыт. Скачайте копию игры: браузер может стереть свои данные, а файл останется.",
		EN: "The turn is closed. Download a copy of the game: a browser may erase its data, but a file stays.",
	}
	textStorageBackedUp = lang.Text{RU: "Копия после этого хода есть: {time}.", EN: "There is a copy from after this turn: {time}."}
	textStorageExport   = lang.Text{
		RU: "Файл игры: для копии, телефона или второго ведущего",
		EN: "The game as a file: for a backup, a phone or a co-GM",
	}
	textStorageSecrets = lang.Text{
		RU: "В файле все тайны игры: роли, ходы и жребий. Пересылаете — поставьте пароль. Забытый пароль не восстановить.",
		EN: "The file holds every secret: roles, moves and the seed. If you send it, set a passphrase. A forgotten one cannot be recovered.",
	}
	textStoragePassphrase = lang.Text{RU: "Пароль, если нужен", EN: "Passphrase, if you want one"}
	textStorageDownload   = lang.Text{RU: "Скачать", EN: "Download"}
	textStorageShare      = lang.Text{RU: "Поделиться", EN: "Share"}
	textStorageUnshared   = lang.Text{
		RU: "Файл готов, но браузер не открыл окно отправки. Нажмите ещё раз или скачайте его.",
		EN: "The file is ready, but the browser did not open the share sheet. Tap again, or download it.",
	}
	textStorageNeverBackedUp = lang.Text{RU: "Резервной копии ещё нет.", EN: "No backup yet."}
	textStorageLastBackup    = lang.Text{RU: "Резервная копия: {time}.", EN: "Last backup: {time}."}
	textStorageTimeLayout    = lang.Text{RU: "02.01.2006, 15:04", EN: "2 Jan 2006, 15:04"}
	textStorageWhere         = lang.Text{RU: "Где хранятся игры", EN: "Where games are kept"}
	textStoragePersistent    = lang.Text{
		RU: "Браузер обещал не стирать игры, даже если места станет мало.",
		EN: "The browser has promised not to erase the games, even when space runs low.",
	}
	textStorageEvictable = lang.Text{
		RU: "Браузер не обещал беречь игры: если места станет мало, он может их стереть.",
		EN: "The browser has made no promise: it may erase the games when space runs low.",
	}
	textStorageRefused = lang.Text{
		RU: "Сейчас он отказал. Обычно помогает установить пульт или добавить его в закладки.",
		EN: "It has just refused. Installing the desk or bookmarking it usually helps.",
	}
	textStorageAsk     = lang.Text{RU: "Попросить беречь", EN: "Ask it to keep them"}
	textStorageMayDrop = lang.Text{
		RU: "Игры пропадут, если очистить данные сайтов или закрыть приватное окно. На айфоне и в «Сафари» их стирают после семи дней без захода, если пульт не установлен. Надёжен только скачанный файл.",
		EN: "Games are lost if you clear site data or close a private window. Safari, and any browser on an iPhone, erases them after seven days without a visit, unless the desk is installed. Only a downloaded file is safe.",
	}
	textStorageFromFile = lang.Text{
		RU: "Пульт открыт из файла. Браузер может показать эти игры другим страницам с вашего диска, а после переноса файла — не найти их.",
		EN: "The desk is running from a file. The browser may let other pages on your disk read these games, and may not find them once the file is moved.",
	}
	textStorageOffline    = lang.Text{RU: "Пульт и справка работают без интернета.", EN: "The desk and its manual work offline."}
	textStorageOnlineOnly = lang.Text{
		RU: "Пульт ещё не сохранён на устройстве: для запуска нужен интернет.",
		EN: "The desk is not yet kept on this device: it needs the network to start.",
	}
	textStorageInstall       = lang.Text{RU: "Установить как приложение", EN: "Install as an app"}
	textStorageInstallAnyway = lang.Text{RU: "Установить без копии", EN: "Install without a backup"}
	textStorageInstallByHand = lang.Text{
		RU: "Пульт можно установить из меню браузера. На айфоне: «Поделиться», затем «На экран „Домой“».",
		EN: "You can install the desk from the browser's menu. On an iPhone: Share, then Add to Home Screen.",
	}
	textStorageBackupFirst = lang.Text{
		RU: "Перед установкой скачайте игры: приложение может не увидеть то, что хранится в браузере.",
		EN: "Before you install, download your games: the app may not see what the browser holds.",
	}
	textStorageVersion   = lang.Text{RU: "Версия {version}", EN: "Version {version}"}
	textStorageManual    = lang.Text{RU: "О копиях и хранении", EN: "About backups"}
	textStorageUntitled  = lang.Text{RU: "Игра без названия", EN: "An untitled game"}
	textStorageChoose    = lang.Text{RU: "Выбрать файл", EN: "Choose a file"}
	textStorageOpen      = lang.Text{RU: "Открыть", EN: "Open"}
	textStorageContinue  = lang.Text{RU: "Продолжить", EN: "Continue"}
	textStorageAbout     = lang.Text{RU: "Ход {turn}, {players}. Изменена {time}.", EN: "Turn {turn}, {players}. Changed {time}."}
	textStorageAboutOver = lang.Text{
		RU: "Окончена на ходу {turn}, {players}. Изменена {time}.",
		EN: "Ended in turn {turn}, {players}. Changed {time}.",
	}
	textStorageDownloadSecret = lang.Text{RU: "Скачать файл со всеми тайнами игры", EN: "Download the file, with every secret of the game"}
	textStorageDelete         = lang.Text{RU: "В корзину", EN: "Move to the bin"}
	textStorageBin            = lang.Text{RU: "Корзина: {count}", EN: "The bin: {count}"}
	textStorageUndelete       = lang.Text{RU: "Вернуть", EN: "Bring back"}
	textStoragePurge          = lang.Text{RU: "Стереть навсегда", EN: "Erase for good"}
	textStoragePurgeSure      = lang.Text{
		RU: "Стереть игру и все её точки восстановления? Вернуть их будет нельзя.",
		EN: "Erase the game and all its restore points? This cannot be undone.",
	}
	textStoragePurgeYes   = lang.Text{RU: "Стереть", EN: "Erase"}
	textStorageKeep       = lang.Text{RU: "Оставить", EN: "Keep"}
	textStoragePoints     = lang.Text{RU: "Точки восстановления", EN: "Restore points"}
	textStoragePointsOf   = lang.Text{RU: "Точки восстановления: {title}", EN: "Restore points: {title}"}
	textStoragePointsHint = lang.Text{
		RU: "Точка остаётся после каждого закрытого хода. При возврате к ней нынешнее состояние тоже станет точкой.",
		EN: "Each closed turn leaves a point. If you go back to one, the present state becomes a point too.",
	}
	textStorageRestore  = lang.Text{RU: "Вернуться сюда", EN: "Go back to this"}
	textStorageClose    = lang.Text{RU: "Закрыть", EN: "Close"}
	textStorageBroken   = lang.Text{RU: "Сохранённая игра повреждена.", EN: "The saved game is damaged."}
	textStorageSetAside = lang.Text{
		RU: "Повреждённая запись отложена как есть, её можно скачать ниже.",
		EN: "The damaged record has been set aside as it was, and can be downloaded below.",
	}
	textStorageGoodPoint = lang.Text{
		RU: "Последняя целая точка — «{point}», {time}. То, что было после неё, придётся вставить заново.",
		EN: "The last good point is “{point}”, {time}. What came after it will have to be pasted again.",
	}
	textStorageNoGoodPoint = lang.Text{
		RU: "Целых точек восстановления нет. Загрузите игру из резервной копии.",
		EN: "There is no good restore point. Load the game from a backup file.",
	}
	textStorageRestoreGood   = lang.Text{RU: "Восстановить игру", EN: "Restore the game"}
	textStoragePointStarted  = lang.Text{RU: "Игра появилась на пульте, ход {turn}", EN: "The game came to this desk, turn {turn}"}
	textStoragePointSealed   = lang.Text{RU: "Закрыт ход {turn}", EN: "Turn {turn} closed"}
	textStoragePointReplaced = lang.Text{RU: "Перед заменой или объединением, ход {turn}", EN: "Before a replacement or merge, turn {turn}"}
	textStoragePointTab      = lang.Text{RU: "Копия из второй вкладки, ход {turn}", EN: "A second tab's copy, turn {turn}"}
	textStoragePointDamaged  = lang.Text{RU: "Повреждённая запись", EN: "A damaged record"}
	textStorageLocked        = lang.Text{RU: "Файл «{file}» закрыт паролем", EN: "The file “{file}” is locked"}
	textStorageItsPassphrase = lang.Text{RU: "Пароль", EN: "Passphrase"}
)
