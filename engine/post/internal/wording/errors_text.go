package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

var (
	textInDirective = lang.Text{RU: "Решение ведущего № {n}: {error}.", EN: "The GM's decision {n}: {error}."}
	textInMessage   = lang.Text{RU: "Сообщение № {n}: {error}.", EN: "Message {n}: {error}."}
	textLine        = lang.Text{RU: "строка {n}", EN: "line {n}"}
)

var errorTexts = prose.Table[play.ErrorCode]{
	{play.ErrSeats, lang.Text{RU: "игроков должно быть от 1 до {n}, и каждому нужна роль", EN: "there must be 1 to {n} players, each with a role"}},
	{play.ErrNoSeat, lang.Text{RU: "такого игрока в этой игре нет", EN: "there is no such player in this game"}},
	{play.ErrNick, lang.Text{RU: "ник «{word}» не подходит: он пустой, занят или совпадает со служебным словом", EN: "the nick “{word}” is empty, taken or reserved"}},
	{play.ErrUnknown, lang.Text{RU: "«{name}» нужно этой игре, но в правилах такого нет", EN: "the game needs “{name}”, which the rules lack"}},
	{play.ErrValue, lang.Text{RU: "значение «{word}» здесь не подходит", EN: "“{word}” is not a value that it can take"}},
	{play.ErrUnique, lang.Text{RU: "{target} не может получить роль «{name}»: она бывает только у одного игрока", EN: "{target} cannot be {name}: only one player can have that role"}},
	{play.ErrPin, lang.Text{RU: "жребий не может дать «{pinned}». Возможные исходы: {list}", EN: "the draw cannot give “{pinned}”. It can give: {list}"}},
	{play.ErrState, lang.Text{RU: "данные игры противоречат друг другу. Откройте резервную копию", EN: "the game's data contradict each other. Open a backup"}},
}

var faultTexts = prose.Table[rules.FaultCode]{
	{rules.FaultSyntax, lang.Text{RU: "файл не читается. Проверьте скобки, кавычки и запятые", EN: "the file cannot be read. Check its brackets, quotes and commas"}},
	{rules.FaultNewer, lang.Text{RU: "файл сделан более новой версией программы. Обновите её", EN: "a later release wrote this file. Update the app"}},
	{rules.FaultField, lang.Text{RU: "поля «{word}» в правилах не бывает", EN: "a ruleset has no field “{word}”"}},
	{rules.FaultMissing, lang.Text{RU: "нужно заполнить", EN: "this must be filled in"}},
	{rules.FaultValue, lang.Text{RU: "значение «{word}» не подходит", EN: "“{word}” is not a value that it can take"}},
	{rules.FaultID, lang.Text{
		RU: "код «{word}» не подходит: нужны строчные латинские буквы, цифры и дефис, и не служебное слово",
		EN: "the id “{word}” is reserved, or is not lower-case Latin letters, digits and hyphens",
	}},
	{rules.FaultDuplicate, lang.Text{RU: "«{word}» встречается дважды", EN: "“{word}” stands twice"}},
	{rules.FaultUnknown, lang.Text{RU: "«{word}» здесь не подходит или в правилах такого нет", EN: "the rules have no “{word}” of the kind needed"}},
	{rules.FaultShape, lang.Text{RU: "то, что называет игрок, не подходит к выбранному действию", EN: "what the player names does not suit the effect"}},
	{rules.FaultNoStep, lang.Text{RU: "«{word}» не стоит ни на одном шаге", EN: "no step does “{word}”"}},
	{rules.FaultTooLate, lang.Text{RU: "«{word}» стоит позже шага, который от этого зависит", EN: "“{word}” stands after the step that depends on it"}},
}

var stageNames = prose.Table[string]{
	{rules.StageStock, lang.Text{RU: "появление предметов", EN: "stocking the surface"}},
	{rules.StageGifts, lang.Text{RU: "подарки по ПС", EN: "passives' gifts"}},
	{rules.StageRally, lang.Text{RU: "прибавка за агитацию", EN: "the bonus for swaying"}},
	{rules.StageTally, lang.Text{RU: "подсчёт голосов", EN: "the tally"}},
	{rules.StageVerdict, lang.Text{RU: "приговор", EN: "the verdict"}},
	{rules.StagePassports, lang.Text{RU: "статусы по паспортам", EN: "passports' statuses"}},
	{rules.StageMadness, lang.Text{RU: "безумие марионеток", EN: "puppets' madness"}},
	{rules.StageDelayed, lang.Text{RU: "отсроченные АС", EN: "delayed abilities"}},
}

// FieldNames are the tables and fields of a ruleset's file.
var FieldNames = prose.Table[string]{
	{TableSteps, lang.Text{RU: "шаги", EN: "steps"}},
	{TableTeams, lang.Text{RU: "команды", EN: "teams"}},
	{TableStatuses, lang.Text{RU: "статусы", EN: "statuses"}},
	{TableRoles, lang.Text{RU: "роли", EN: "roles"}},
	{TableOrders, lang.Text{RU: "действия", EN: "orders"}},
	{TablePassives, lang.Text{RU: "ПС", EN: "passives"}},
	{TableItems, lang.Text{RU: "предметы", EN: "items"}},
	{TableSources, lang.Text{RU: "виды атак", EN: "sources"}},
	{TableDefences, lang.Text{RU: "защиты", EN: "defences"}},
	{TableThreats, lang.Text{RU: "угрозы", EN: "threats"}},
	{TableChats, lang.Text{RU: "переписки", EN: "chats"}},
	{TableSides, lang.Text{RU: "победы", EN: "sides"}},
	{TableBoard, lang.Text{RU: "патроны и поверхность", EN: "the board"}},
	{TableRebirth, lang.Text{RU: "Перерождение", EN: "the Rebirth"}},
	{TableGeneral, lang.Text{RU: "общие правила", EN: "general rules"}},
	{"defaults", lang.Text{RU: "настройки", EN: "settings"}},
	{"format", lang.Text{RU: "версия файла", EN: "format"}},
	{"id", lang.Text{RU: "код", EN: "id"}},
	{"name", lang.Text{RU: "название", EN: "name"}},
	{"origin", lang.Text{RU: "происхождение", EN: "origin"}},
	{"do", lang.Text{RU: "что выполняется", EN: "what it does"}},
	{"team", lang.Text{RU: "команда", EN: "team"}},
	{"status", lang.Text{RU: "статус", EN: "status"}},
	{"dealt", lang.Text{RU: "сколько в раздаче", EN: "how many are dealt"}},
	{"abilities", lang.Text{RU: "АС", EN: "abilities"}},
	{"commands", lang.Text{RU: "команды марионеткам", EN: "commands"}},
	{"oneOf", lang.Text{RU: "одна АС на выбор", EN: "one of"}},
	{"kind", lang.Text{RU: "вид", EN: "kind"}},
	{"effect", lang.Text{RU: "эффект", EN: "effect"}},
	{"word", lang.Text{RU: "слово в сценарии", EN: "word"}},
	{"values", lang.Text{RU: "что называет игрок", EN: "values"}},
	{"not", lang.Text{RU: "нельзя назвать", EN: "not"}},
	{"notOf", lang.Text{RU: "нельзя назвать", EN: "not of"}},
	{"only", lang.Text{RU: "можно назвать", EN: "only"}},
	{"limits", lang.Text{RU: "ограничения", EN: "limits"}},
	{"fromTurn", lang.Text{RU: "с какого хода", EN: "from turn"}},
	{"every", lang.Text{RU: "перезарядка", EN: "cooldown"}},
	{"turns", lang.Text{RU: "чётность хода", EN: "turns"}},
	{"uses", lang.Text{RU: "применений за игру", EN: "uses"}},
	{"successes", lang.Text{RU: "удачных применений", EN: "successes"}},
	{"perTurn", lang.Text{RU: "за ход на всех", EN: "a turn in all"}},
	{"early", lang.Text{RU: "минут до дедлайна", EN: "minutes early"}},
	{"once", lang.Text{RU: "один раз на каждого", EN: "once for each"}},
	{"again", lang.Text{RU: "повтор цели", EN: "same target again"}},
	{"needs", lang.Text{RU: "что нужно", EN: "needs"}},
	{"points", lang.Text{RU: "очки жизни", EN: "life points"}},
	{"price", lang.Text{RU: "цена", EN: "price"}},
	{"holders", lang.Text{RU: "предел игроков с ролью", EN: "holders"}},
	{"lasting", lang.Text{RU: "можно продлить", EN: "lasting"}},
	{"amount", lang.Text{RU: "величина", EN: "amount"}},
	{"source", lang.Text{RU: "вид атаки", EN: "source"}},
	{"defence", lang.Text{RU: "защита", EN: "defence"}},
	{"role", lang.Text{RU: "роль", EN: "role"}},
	{"from", lang.Text{RU: "исходная роль", EN: "from role"}},
	{"chat", lang.Text{RU: "переписка", EN: "chat"}},
	{"of", lang.Text{RU: "кого касается", EN: "of"}},
	{"except", lang.Text{RU: "исключение", EN: "except"}},
	{"against", lang.Text{RU: "против чего", EN: "against"}},
	{"spares", lang.Text{RU: "на кого не действует", EN: "spares"}},
	{"dies", lang.Text{RU: "причина гибели", EN: "dies by"}},
	{"killPoints", lang.Text{RU: "очки за убийство", EN: "points for a kill"}},
	{"missPoints", lang.Text{RU: "очки за промах", EN: "points for a miss"}},
	{"weightOnKill", lang.Text{RU: "вес за убийство", EN: "weight for a kill"}},
	{"until", lang.Text{RU: "по какой ход", EN: "until turn"}},
	{"limit", lang.Text{RU: "предел", EN: "limit"}},
	{"turn", lang.Text{RU: "ход", EN: "turn"}},
	{"counter", lang.Text{RU: "ответный удар", EN: "counter-attack"}},
	{"stops", lang.Text{RU: "от чего спасает", EN: "stops"}},
	{"item", lang.Text{RU: "предмет", EN: "item"}},
	{"members", lang.Text{RU: "участники", EN: "members"}},
	{"clauses", lang.Text{RU: "условия", EN: "clauses"}},
	{"start", lang.Text{RU: "патронов на старте", EN: "cartridges at the start"}},
	{"income", lang.Text{RU: "патронов за ход", EN: "income"}},
	{"sectors", lang.Text{RU: "секторов", EN: "sectors"}},
	{"count", lang.Text{RU: "сколько возвращается", EN: "how many come back"}},
	{"duty", lang.Text{RU: "обязанность голосовать", EN: "duty to vote"}},
}
