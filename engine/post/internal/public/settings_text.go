package public

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
)

// settingSentences are for the settings that every opening post states.
var settingSentences = prose.Table[string]{
	{"publish=ballots", lang.Text{RU: "В итогах видно, кто против кого голосовал.", EN: "The results show who voted against whom."}},
	{"publish=counts", lang.Text{RU: "В итогах видно только число голосов.", EN: "The results show only the counts of ballots."}},
	{"publish=verdict", lang.Text{RU: "В итогах виден только приговор.", EN: "The results show only the verdict."}},
	{"two-way-tie=both", lang.Text{RU: "Если лидеров голосования двое, садятся оба.", EN: "If two lead the vote, both are jailed."}},
	{"two-way-tie=nobody", lang.Text{RU: "Если лидеров голосования двое, не садится никто.", EN: "If two lead the vote, neither is jailed."}},
	{"missed-vote=nothing", lang.Text{RU: "За пропуск голосования штрафа нет.", EN: "There is no penalty for missing the vote."}},
	{"missed-vote=self", lang.Text{RU: "Кто пропустит голосование, получит голос против себя.", EN: "A missed vote counts as a ballot against yourself."}},
}
