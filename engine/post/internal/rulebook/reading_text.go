package rulebook

import (
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

var textAnnounced = lang.Text{RU: "Ник цели будет объявлен в итогах.", EN: "The target is announced in the post."}

var readings = []reading{
	{
		setting: rules.SettingOrderAnnounce, value: "anon", effect: rules.EffectBorrow,
		says: lang.Text{
			RU: "Ник цели вы должны сами назвать в обычной анонимке этого хода: в итогах его не будет.",
			EN: "You must name the target yourself, in an ordinary anonymous message of that turn: the post will not.",
		},
		untrue: []lang.Text{
			textAnnounced,
			{RU: "Объявление цели не входит в число анонимок хода.", EN: "The announcement is not one of the turn's anonymous messages."},
		},
	},
	{
		setting: rules.SettingArrestFor, value: "kills-too", effect: rules.EffectArrest,
		says: lang.Text{RU: "Мафкилл, который видит слежка, здесь приравнен к АС.", EN: "A clan kill that tracking can see counts here as an ability."},
	},
	{
		setting: rules.SettingArrestFor, value: "this-turn", effect: rules.EffectArrest,
		says: lang.Text{RU: "Учитываются только АС этого хода, сработавшие до голосования.", EN: "Only the abilities of this turn count, and only before the vote."},
		untrue: []lang.Text{
			{RU: "Учитываются АС за всю игру, вплоть до шага Задержания.", EN: "Abilities count over the whole game, up to the step of the Arrest."},
		},
	},
	{
		setting: rules.SettingTrackShows, value: "contacts", effect: rules.EffectTrack,
		says: lang.Text{RU: "В том же списке будут и те, кто навестил саму цель, кроме вас.", EN: "The same list holds those who visit the target, you aside."},
		untrue: []lang.Text{{
			RU: "«Контакты» цели — это её собственные визиты: кто навестил её саму, слежка не показывает.",
			EN: "The target's “contacts” are its own visits: tracking does not show who visits it.",
		}},
	},
	{
		setting: rules.SettingInvertedVotes, value: "in-all", passive: rules.Inverts,
		says: lang.Text{RU: "Это число общее на все ходы, а не своё на каждый.", EN: "That number is for all turns together, not for each."},
		untrue: []lang.Text{
			{RU: "Два голоса считаются на каждом из этих ходов заново.", EN: "The two ballots are counted afresh in each of these turns."},
		},
	},
	{
		setting: rules.SettingTellZeroed, value: "yes", effect: rules.EffectZero,
		says:   lang.Text{RU: "Цели об этом сообщат.", EN: "The target is told."},
		untrue: []lang.Text{{RU: "Цели об этом не сообщают.", EN: "The target is not told."}},
	},
}
