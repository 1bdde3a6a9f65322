package intake

import "metro2019/engine/lang"

var (
	textUnmarked = lang.Text{
		RU: "Похоже на голос, но не выделено так, как требуют правила. Засчитать?",
		EN: "This looks like a vote, but is not marked as the rules ask. Count it?",
	}
	textNotAlone = lang.Text{
		RU: "Похоже на голос, но он не вынесен в отдельную строку. Засчитать?",
		EN: "This looks like a vote, but does not stand on a line of its own. Count it?",
	}
	textMarksLost = lang.Text{
		RU: "Похоже на голос, но в простом тексте не видно выделения. Засчитайте его или вставьте страницу с оформлением.",
		EN: "This looks like a vote, but plain text does not show how it is marked. Count it, or paste the page with its formatting.",
	}
	textEditedVote  = lang.Text{RU: "Пост с голосом отредактирован. Засчитать?", EN: "The post with this vote has been edited. Count it?"}
	textNotInThread = lang.Text{
		RU: "Голос прислан в переписке, а голосуют в теме. Если засчитать, он появится в открытом подсчёте.",
		EN: "This vote came in a conversation, but votes are cast in the thread. If it counts, the public count will show it.",
	}
)
