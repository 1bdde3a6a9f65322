package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

var settingNames = prose.Table[string]{
	{rules.SettingDeadline, lang.Text{RU: "Дедлайн по Москве", EN: "The deadline, Moscow time"}},
	{rules.SettingPublish, lang.Text{RU: "Голосование в итогах", EN: "The vote in the post"}},
	{rules.SettingTwoWayTie, lang.Text{RU: "Если лидеров голосования двое", EN: "If two lead the vote"}},
	{rules.SettingMissedVote, lang.Text{RU: "За пропуск голосования", EN: "For a missed vote"}},
	{rules.SettingRefund, lang.Text{RU: "Остановленная АС с лимитом на игру", EN: "A stopped ability with a limit for the game"}},
	{rules.SettingOrderStep, lang.Text{RU: "АС, взятая по Приказу, действует", EN: "An ability used at another's order acts"}},
	{rules.SettingPuppetWin, lang.Text{RU: "Для победы марионетками считаются", EN: "A win by puppets counts"}},
	{rules.SettingRebornFrom, lang.Text{RU: "Перерождение выбирает", EN: "The Rebirth draws"}},
	{rules.SettingFinds, lang.Text{RU: "Предметов на поверхность за ход", EN: "Items put on the surface each turn"}},
	{rules.SettingOrderAnnounce, lang.Text{RU: "Цель Приказа называет", EN: "An order's target is named by"}},
	{rules.SettingArrestFor, lang.Text{RU: "Основание для задержания", EN: "The grounds for an arrest"}},
	{rules.SettingTrackShows, lang.Text{RU: "Слежка показывает", EN: "Tracking shows"}},
	{rules.SettingInvertedVotes, lang.Text{RU: "Лимит голосов, которые ПС превращает в голоса «за»", EN: "The limit on the ballots that a passive turns negative"}},
	{rules.SettingShowSigns, lang.Text{RU: "Показывать в итогах голоса «за»", EN: "The post shows which ballots turned negative"}},
	{rules.SettingTellZeroed, lang.Text{RU: "Сообщать игроку, что его АС обнулены", EN: "A zeroed player is told"}},
	{rules.SettingShowCause, lang.Text{RU: "Показывать в итогах причину гибели", EN: "The post shows the cause of a death"}},
	{rules.SettingShowSaved, lang.Text{RU: "Показывать в итогах переживших покушение", EN: "The post shows who survived an attack"}},
	{rules.SettingShowMissed, lang.Text{RU: "Показывать в итогах не голосовавших", EN: "The post shows who did not vote"}},
	{rules.SettingTellSaved, lang.Text{RU: "Сообщать о спасении спасённому и спасителю", EN: "The saved and the saviour are told"}},
	{rules.SettingTellBlocked, lang.Text{RU: "Сообщать игроку о блоке", EN: "A blocked player is told"}},
	{rules.SettingEmptyReports, lang.Text{RU: "Слать отчёт и тем, у кого нет новостей", EN: "Players with no news get a report too"}},
	{rules.SettingRevealAuthors, lang.Text{RU: "Раскрыть после игры авторов анонимок и писем", EN: "The final reveal names the authors of anonymous messages and letters"}},
	{rules.SettingVoteChanges, lang.Text{RU: "Сколько раз за ход можно сменить голос", EN: "Changes of vote allowed in a turn"}},
	{rules.SettingOrderChanges, lang.Text{RU: "Можно заменить отправленное действие", EN: "An order may be replaced by a later one"}},
	{rules.SettingReveal, lang.Text{RU: "Что итоги сообщают о выбывшем", EN: "What the post shows of one who leaves"}},
	{rules.SettingMajority, lang.Text{RU: "Большинство голосов досрочно завершает голосование", EN: "A majority ends the vote at once"}},
	{rules.SettingTies, lang.Text{RU: "Кто садится при ничьей в голосовании", EN: "Who is jailed on a tie"}},
	{rules.SettingVoting, lang.Text{RU: "Где голосуют", EN: "Where votes are cast"}},
	{rules.SettingVoteMark, lang.Text{RU: "Голос в теме засчитывается, если он", EN: "A vote in the thread counts if it is"}},
	{rules.SettingRoleList, lang.Text{RU: "Список ролей в игре", EN: "The list of roles in the game"}},
}

// settingValues are under "setting=value", or under a value that several share.
var settingValues = prose.Table[string]{
	{"yes", lang.Text{RU: "да", EN: "yes"}},
	{"no", lang.Text{RU: "нет", EN: "no"}},
	{"publish=ballots", lang.Text{RU: "кто против кого", EN: "who voted against whom"}},
	{"publish=counts", lang.Text{RU: "только число голосов", EN: "only the number of ballots"}},
	{"publish=verdict", lang.Text{RU: "только приговор", EN: "only the verdict"}},
	{"two-way-tie=both", lang.Text{RU: "садятся оба", EN: "both are jailed"}},
	{"two-way-tie=nobody", lang.Text{RU: "не садится никто", EN: "nobody is jailed"}},
	{"missed-vote=nothing", lang.Text{RU: "штрафа нет", EN: "no penalty"}},
	{"missed-vote=self", lang.Text{RU: "голос против себя", EN: "a ballot against oneself"}},
	{"refund=no", lang.Text{RU: "тратит применение", EN: "spends its use"}},
	{"refund=yes", lang.Text{RU: "не тратит применение", EN: "gets its use back"}},
	{"order-step=40", lang.Text{RU: "на шаге Приказа", EN: "at the order's step"}},
	{"order-step=own", lang.Text{RU: "на своём обычном шаге", EN: "at its own usual step"}},
	{"sleepwalker-win=ever", lang.Text{RU: "все, кто ими побывал", EN: "all who have ever been puppets"}},
	{"sleepwalker-win=now", lang.Text{RU: "только нынешние", EN: "only the present puppets"}},
	{"ghosts-from=out", lang.Text{RU: "из выбывших", EN: "from those who have left"}},
	{"ghosts-from=living", lang.Text{RU: "из тех, кто в игре, кроме нейтралов", EN: "from those in play, other than neutrals"}},
	{"order-announce=post", lang.Text{RU: "ведущий в итогах хода", EN: "the GM, in the post"}},
	{"order-announce=anon", lang.Text{RU: "сам игрок в обычной анонимке", EN: "the player, in an ordinary anonymous message"}},
	{"arrest-for=abilities", lang.Text{RU: "АС на любом ходу игры", EN: "an ability in any turn"}},
	{"arrest-for=kills-too", lang.Text{RU: "АС или мафкилл на любом ходу игры", EN: "an ability or a clan kill in any turn"}},
	{"arrest-for=this-turn", lang.Text{RU: "только АС на этом ходу, до голосования", EN: "only an ability in this turn, before the vote"}},
	{"track-shows=visits", lang.Text{RU: "кого навестила цель", EN: "whom the target visits"}},
	{"track-shows=contacts", lang.Text{RU: "кого навестила цель и кто навестил её, одним списком", EN: "whom the target visits and who visits it, in one list"}},
	{"supplier-votes=each-turn", lang.Text{RU: "на каждый ход свой", EN: "is for each turn"}},
	{"supplier-votes=in-all", lang.Text{RU: "один на все ходы", EN: "is for all turns together"}},
	{"vote-changes=any", lang.Text{RU: "сколько угодно", EN: "any number"}},
	{"vote-changes=0", lang.Text{RU: "нельзя", EN: "none"}},
	{"vote-mark=bold", lang.Text{RU: "выделен жирным", EN: "in bold"}},
	{"vote-mark=colour", lang.Text{RU: "выделен цветом", EN: "in colour"}},
	{"vote-mark=line", lang.Text{RU: "стоит отдельной строкой", EN: "on a line of its own"}},
	{"voting=private", lang.Text{RU: "в переписке с ведущим", EN: "in private, to the GM"}},
	{"voting=thread", lang.Text{RU: "открыто, в теме", EN: "openly, in the thread"}},
	{"role-list=open", lang.Text{RU: "опубликован в стартовом посте", EN: "published in the opening post"}},
	{"role-list=closed", lang.Text{RU: "закрыт до конца игры", EN: "closed until the game ends"}},
	{"reveal=role", lang.Text{RU: "роль", EN: "the role"}},
	{"reveal=team", lang.Text{RU: "только команду", EN: "only the team"}},
	{"reveal=none", lang.Text{RU: "ничего", EN: "nothing"}},
	{"ties=two", lang.Text{RU: "не больше двух лидеров", EN: "at most two of the leaders"}},
	{"ties=nobody", lang.Text{RU: "никто", EN: "nobody"}},
	{"ties=all", lang.Text{RU: "все лидеры", EN: "all the leaders"}},
	{"ties=draw", lang.Text{RU: "один по жребию", EN: "one, by lot"}},
	{"ties=first", lang.Text{RU: "тот, кто набрал голоса первым", EN: "the one who reached the total first"}},
	{"show-saved=count", lang.Text{RU: "только их число", EN: "only how many"}},
	{"show-saved=nicks", lang.Text{RU: "по никам", EN: "by nick"}},
}

var originNames = prose.Table[rules.Origin]{
	{rules.Written, lang.Text{RU: "по правилам", EN: "written"}},
	{rules.Ruling, lang.Text{RU: "трактовка", EN: "ruling"}},
	{rules.Reconstructed, lang.Text{RU: "реконструкция", EN: "reconstructed"}},
	{rules.House, lang.Text{RU: "правило ведущего", EN: "house rule"}},
}

var dialectNames = prose.Table[markup.Dialect]{
	{markup.XenForo, lang.Text{RU: "XenForo", EN: "XenForo"}},
	{markup.PhpBB, lang.Text{RU: "phpBB", EN: "phpBB"}},
	{markup.Plain, lang.Text{RU: "простой текст", EN: "plain text"}},
}

var voteMarkings = prose.Table[string]{
	{rules.MarkedBold, lang.Text{RU: "выделяя голос жирным", EN: "in bold"}},
	{rules.MarkedColour, lang.Text{RU: "выделяя голос цветом", EN: "in colour"}},
	{rules.MarkedLine, lang.Text{RU: "отдельной строкой", EN: "on a line of its own"}},
}
