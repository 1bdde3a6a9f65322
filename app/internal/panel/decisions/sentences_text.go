package decisions

import "metro2019/engine/lang"

var (
	textNewDecision       = lang.Text{RU: "Новое решение", EN: "A new decision"}
	textAskPlayer         = lang.Text{RU: "Игрок", EN: "Player"}
	textAskTurns          = lang.Text{RU: "На сколько ходов", EN: "For how many turns"}
	textAskPoints         = lang.Text{RU: "Очки жизни", EN: "Life points"}
	textAskCartridges     = lang.Text{RU: "Патроны", EN: "Cartridges"}
	textAskNick           = lang.Text{RU: "Новый ник, точно как на форуме", EN: "The new nick, exactly as on the forum"}
	textAskText           = lang.Text{RU: "Текст", EN: "Text"}
	textAskRole           = lang.Text{RU: "Роль", EN: "Role"}
	textAskItem           = lang.Text{RU: "Предмет", EN: "Item"}
	textAskSector         = lang.Text{RU: "Сектор", EN: "Sector"}
	textAskOrder          = lang.Text{RU: "Действие", EN: "Action"}
	textAskDraw           = lang.Text{RU: "Какой жребий", EN: "Which draw"}
	textAskResult         = lang.Text{RU: "Что должно выпасть", EN: "What it must give"}
	textHeedWarning       = lang.Text{RU: "Прочтите предупреждение и поставьте галочку, если решение в силе.", EN: "Read the warning, and tick the box if the decision stands."}
	textDecisionWithdrawn = lang.Text{RU: "Убрано решение: «{what}»", EN: "Withdrawn: “{what}”"}
	textDecisionNeeded    = lang.Text{RU: "На этом решении держится другое, сначала уберите его. {why}", EN: "Another decision rests on this one: withdraw that first. {why}"}
	textOutsReborn        = lang.Text{RU: "Все считают, что {nick} вне игры. Итоги хода выдадут тайное возвращение; чтобы этого избежать, перетяните жребий Перерождения.", EN: "Everyone believes that {nick} is out. The post would give away the secret return; to avoid that, redraw the reborn player."}
	textHeldSeat          = lang.Text{RU: "{nick} знает чужие тайны. Прежнее место в этой игре — {n}, роль — {roles}.", EN: "{nick} knows secrets of another seat, having played seat {n} as {roles}."}
	textWasGM             = lang.Text{RU: "{nick} числится среди ведущих: может знать все тайны, а сообщения ведущих не считаются ходами.", EN: "{nick} is listed as a GM, and so may know every secret. A GM's messages are not read as moves."}
	textReadChat          = lang.Text{RU: "Был доступ к переписке клана: {clans}.", EN: "That seat reads a clan's chat: {clans}."}
	textKnowsRoles        = lang.Text{RU: "Известны роли тех, кто ещё в игре: {nicks}.", EN: "It knows the roles of players still in play: {nicks}."}

	textDecisions        = lang.Text{RU: "Решения ведущего", EN: "The GM's decisions"}
	textDecisionsOf      = lang.Text{RU: "Решения на ход {turn}", EN: "Decisions for turn {turn}"}
	textDecisionsNone    = lang.Text{RU: "Пока всё идёт по правилам. Последнее слово — за вами.", EN: "So far the rules decide everything. The last word is yours."}
	textDecisionIdle     = lang.Text{RU: "ничего не меняет", EN: "changes nothing"}
	textDecisionWithdraw = lang.Text{RU: "Убрать решение", EN: "Withdraw the decision"}
	textDecisionReason   = lang.Text{RU: "Причина, только для вас (необязательно)", EN: "The reason, for you alone (optional)"}
	textDecisionHeed     = lang.Text{RU: "Понимаю, решение в силе", EN: "I understand, and the decision stands"}
	textDecisionApply    = lang.Text{RU: "Применить", EN: "Apply"}
	textDecisionSettings = lang.Text{RU: "Настройки правил и постов", EN: "Settings of the rules and posts"}
	textDecisionSpare    = lang.Text{RU: "Пощадить{what}", EN: "Spare{what}"}
	textDecisionAccept   = lang.Text{RU: "Принять «{what}»", EN: "Accept “{what}”"}
	textDecisionVoid     = lang.Text{RU: "Снять «{what}»", EN: "Void “{what}”"}
	textDecisionRestore  = lang.Text{RU: "Судить по правилам «{what}»", EN: "Let the rules judge “{what}”"}
	textDecisionPin      = lang.Text{RU: "Изменить жребий ({what})", EN: "Change the draw ({what})"}
	textBriefCatchUp     = lang.Text{RU: "Письмо для замены: {nick}", EN: "Catch-up message: {nick}"}
	textBriefRole        = lang.Text{RU: "Новая роль: {nick}", EN: "A new role: {nick}"}
	textBriefNow         = lang.Text{RU: "Отправьте сейчас, чтобы игрок успел сделать ход.", EN: "Send it now, so that the player can move in this turn."}
	textBriefChat        = lang.Text{RU: "Добавьте игрока в переписку «{chat}» ({nicks}) и уберите оттуда лишних.", EN: "Add the player to the chat “{chat}” ({nicks}), and take out anyone who no longer belongs there."}
	textBriefSwap        = lang.Text{RU: "Переписка «{chat}» ({nicks}). Добавьте: {new}. Уберите: {old}.", EN: "The chat “{chat}” ({nicks}). Add {new}, and take out {old}."}
	textBriefText        = lang.Text{RU: "Текст письма", EN: "The message"}
)
