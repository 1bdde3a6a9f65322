package view

import "metro2019/engine/lang"

// A new game.
var (
	pluralPlayers = lang.Plural{RU: [3]string{"игрок", "игрока", "игроков"}, EN: [2]string{"player", "players"}}

	textSetupRoles     = lang.Text{RU: "Правила и роли", EN: "Rules and roles"}
	textSetupRulesFile = lang.Text{RU: "Правила из файла", EN: "Rules from a file"}
	textChooseRoles    = lang.Text{RU: "Выбрать роли: {n} из {all}", EN: "Choose the roles: {n} of {all}"}
	textUsualRoles     = lang.Text{RU: "Вернуть обычный состав", EN: "Back to the usual roster"}
	textFewer          = lang.Text{RU: "Убрать: {role}", EN: "One fewer: {role}"}
	textMore           = lang.Text{RU: "Добавить: {role}", EN: "One more: {role}"}
	textRosterWarnings = lang.Text{RU: "Играть можно, но в таком составе:", EN: "You can play, but with this roster:"}
	textSetupBasics    = lang.Text{RU: "Название и дедлайн", EN: "Name and deadline"}
	textGameName       = lang.Text{RU: "Название игры", EN: "Name of the game"}
	textGMs            = lang.Text{RU: "Ники ведущих, через запятую", EN: "The GMs' nicks, with commas between"}
	textFirstDay       = lang.Text{RU: "День первого дедлайна", EN: "Day of the first deadline"}
	textDeadlineTime   = lang.Text{RU: "Время дедлайна, МСК", EN: "Time of the deadline, in Moscow"}
	textDealHint       = lang.Text{RU: "Потом можно перераздать или назначить роли вручную.", EN: "You can then deal again, or assign roles by hand."}
	textDealRoles      = lang.Text{RU: "Раздать роли", EN: "Deal the roles"}
)

// Before turn 1.
var (
	textAgreeTitle = lang.Text{RU: "Как играем", EN: "How we play"}
	textAgreeLead  = lang.Text{RU: "Здесь правила оставляют выбор ведущему. Ваши решения попадут в стартовый пост.", EN: "Here the rules leave the choice to you. Your choices go into the opening post."}
	textAgree      = lang.Text{RU: "Подтвердить и перейти к рассылке", EN: "Confirm, and go on to sending"}
	textAgreed     = lang.Text{RU: "Настройки подтверждены", EN: "The settings are confirmed"}
	textIntro      = lang.Text{RU: "Своё вступление к стартовому посту", EN: "Your own introduction to the opening post"}
	textReadCards  = lang.Text{RU: "Прочитать эти карты", EN: "Read those cards"}
	textEditCards  = lang.Text{RU: "Изменить в редакторе правил", EN: "Change them in the rules editor"}

	textReconstructedLead = lang.Text{RU: "Часть карт написана не автором игры. Проверьте, что хотите играть именно так.", EN: "Some cards are not by the game's author. Check that this is how you want to play."}
	textSeedShort         = lang.Text{RU: "Ключ жеребьёвки короткий: по отпечатку в стартовом посте игроки могут подобрать его и узнать роли.", EN: "The seed is short: from the fingerprint in the opening post, players could guess it and learn the roles."}

	textDeal           = lang.Text{RU: "Раздача", EN: "The deal"}
	textDealtBySeed    = lang.Text{RU: "{players}. Роли розданы жребием, который после игры сможет проверить любой.", EN: "{players}. The roles are dealt by a draw that anyone can check after the game."}
	textDealtByHand    = lang.Text{RU: "{players}. Роли назначены вручную.", EN: "{players}. The roles are assigned by hand."}
	textRedeal         = lang.Text{RU: "Перераздать", EN: "Deal again"}
	textEditRoster     = lang.Text{RU: "Изменить состав", EN: "Change the roster"}
	textAssign         = lang.Text{RU: "Назначить вручную", EN: "Assign by hand"}
	textAssignHint     = lang.Text{RU: "Игрок меняется ролью с тем, у кого она сейчас.", EN: "The player exchanges roles with whoever holds it now."}
	textRoleMessages   = lang.Text{RU: "Письма с ролями", EN: "Role messages"}
	textConfirmed      = lang.Text{RU: "Есть подтверждение", EN: "Confirmed"}
	textConfirmedCount = lang.Text{RU: "Подтвердили роль: {n} из {all}.", EN: "Confirmed their roles: {n} of {all}."}
	textAwaited        = lang.Text{RU: "Ждём: {nicks}.", EN: "Waiting for {nicks}."}

	textSampleBanner = lang.Text{RU: "Это пример, игроки выдуманы. Их ходы уже готовы.", EN: "This is the sample, and its players are invented. Their moves are ready."}
	textSampleFill   = lang.Text{RU: "Вставить ходы игроков", EN: "Paste the players' moves"}
)

// The settings.
var (
	textScreen         = lang.Text{RU: "Экран", EN: "The screen"}
	textScreenLanguage = lang.Text{RU: "Язык экрана", EN: "Language of the screen"}
	textTheme          = lang.Text{RU: "Тема", EN: "Theme"}
	textThemeSystem    = lang.Text{RU: "Как в системе", EN: "As the system"}
	textThemeLight     = lang.Text{RU: "Светлая", EN: "Light"}
	textThemeDark      = lang.Text{RU: "Тёмная", EN: "Dark"}
	textKeys           = lang.Text{
		RU: "Клавиши: Esc — скрыть тайны, Alt+1…4 — этапы хода, Alt+N — копировать следующий текст, Alt+Z — отменить.",
		EN: "Keys: Esc hides the secrets, Alt+1…4 are the stages, Alt+N copies the next text, and Alt+Z undoes.",
	}

	textThisGame      = lang.Text{RU: "Эта игра", EN: "This game"}
	textPosts         = lang.Text{RU: "Посты и письма", EN: "Posts and messages"}
	textPostLanguage  = lang.Text{RU: "Язык постов", EN: "Language of the posts"}
	textDialect       = lang.Text{RU: "Разметка форума", EN: "The forum's markup"}
	textLimit         = lang.Text{RU: "Знаков в сообщении, не больше", EN: "Most characters in a message"}
	textNoLimit       = lang.Text{RU: "без предела", EN: "no limit"}
	textHeader        = lang.Text{RU: "Свой заголовок итогов", EN: "Your own heading of a result post"}
	textHeaderExample = lang.Text{RU: "Например: Сводка № {number}. На месте скобок будет номер хода.", EN: "For example: Bulletin {number}. The braces stand for the turn's number."}
	textFooter        = lang.Text{RU: "Подпись под итогами", EN: "The last words of a result post"}
	textRebirthWords  = lang.Text{RU: "Свои слова о Перерождении", EN: "Your own words for the Rebirth"}
	textWhatIsShown   = lang.Text{RU: "Что узнают игроки", EN: "What players are told"}
	textHouseRules    = lang.Text{RU: "Правила на выбор ведущего", EN: "Rules that you choose"}
	textFromTurn      = lang.Text{RU: "Изменения действуют с хода {turn}. Закрытые ходы остаются как были.", EN: "A change applies from turn {turn}. Closed turns stay as they were."}
)
