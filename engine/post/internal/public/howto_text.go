package public

import "metro2019/engine/lang"

var (
	textHowToMove = lang.Text{
		RU: "Ход пишите в своей переписке со мной, например: «АС: ник. Голос: ник».",
		EN: "Send your move in your conversation with me, for example “Ability: nick. Vote: nick”.",
	}
	textMoveByPhase = lang.Text{
		RU: "Ходы и голоса пишите в своей переписке со мной, например: «АС: ник» или «Голос: ник».",
		EN: "Send your moves and votes in your conversation with me, for example “Ability: nick” or “Vote: nick”.",
	}
	textVoteInThread = lang.Text{
		RU: "Голосуйте в этой теме, {marked}: «Голос: ник». Остальные ходы пишите в своей переписке со мной.",
		EN: "Vote in this thread, {marked}: “Vote: nick”. Send any other move in your conversation with me.",
	}
	textPhase = lang.Text{RU: "{name} ({span}): {kinds}.", EN: "{name} ({span}): {kinds}."}

	textOnlyAdd           = lang.Text{RU: "Дополнить ход можно, изменить или отредактировать нельзя.", EN: "You may add to a move, but not change or edit it."}
	textVoteIsFinal       = lang.Text{RU: "Голос изменить нельзя.", EN: "A vote cannot be changed."}
	textVoteChangesOnce   = lang.Text{RU: "Голос можно один раз сменить и можно снять: «Снимаю голос».", EN: "You may change your vote once, and withdraw it with “Unvote”."}
	textVoteChangesTwice  = lang.Text{RU: "Голос можно дважды сменить и можно снять: «Снимаю голос».", EN: "You may change your vote twice, and withdraw it with “Unvote”."}
	textVoteChangesFreely = lang.Text{RU: "Голос можно менять сколько угодно и можно снять: «Снимаю голос».", EN: "You may change your vote freely, and withdraw it with “Unvote”."}
	textOrdersChange      = lang.Text{RU: "Любой другой ход можно до дедлайна заменить новым.", EN: "Any other move may be replaced by a new one until the deadline."}
	textOrdersAreFinal    = lang.Text{RU: "Другие ходы изменить нельзя.", EN: "Other moves cannot be changed."}
	textNoEdits           = lang.Text{RU: "Не редактируйте сообщения, пишите новые.", EN: "Do not edit your messages: write new ones."}
)
