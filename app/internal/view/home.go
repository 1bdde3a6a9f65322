package view

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/engine/lang"
)

func homeScreen(d *desk.Desk) Node {
	games := gamesScreen(d)
	heading := Header(Class("hero i-logo"), H1(Text(d.T(textHomeTitle))), P(Text(d.T(textHomeLead))))
	if games != nil {
		heading = H1(Text(d.T(textSectionGames)))
	}
	return Group{
		heading,
		games,
		Div(Class("doors"),
			card(d.T(textSampleTitle), P(Text(d.T(textSampleLead))),
				button(when(games != nil, "secondary ")+"i-play", d.T(textSampleOpen), click("setup.sample"))),
			card(d.T(textNewTitle), P(Text(d.T(textNewLead))),
				button("secondary i-plus", d.T(textNewOpen), click("setup.new"))),
			card(d.T(textImportTitle), P(Text(d.T(textImportLead))), importControl(d)),
		),
		Div(Class("row spread"), P(Class("hint i-lock"), Text(d.T(textLocal))), row(manualButton(d), languageChips(d))),
	}
}

func manualButton(d *desk.Desk) Node {
	return button("quiet small i-rules", d.T(textManual), click("manual"))
}

// languageChips names each language in itself, so that it is found from the wrong one.
func languageChips(d *desk.Desk) Node {
	return Map([]lang.Lang{lang.RU, lang.EN}, func(l lang.Lang) Node {
		return chip(textOwnName.In(l), d.Lang == l, Lang(string(l)), click("lang", string(l)))
	})
}
