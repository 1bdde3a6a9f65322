package public

import "metro2019/engine/lang"

var (
	textGoesToJail  = lang.Text{RU: "отправляется за решётку", EN: "goes to jail"}
	textDies        = lang.Text{RU: "не доживает до утра", EN: "does not live to see the morning"}
	textPerishes    = lang.Text{RU: "погибает", EN: "dies"}
	textIsDropped   = lang.Text{RU: "покидает игру по неактиву", EN: "is dropped for inactivity"}
	textIsModkilled = lang.Text{RU: "получает модкилл", EN: "is modkilled"}
	textIsRemoved   = lang.Text{RU: "покидает игру по решению ведущего", EN: "leaves by the GM's decision"}
	textNotRevealed = lang.Text{RU: "не раскрывается", EN: "not revealed"}

	textAgain     = lang.Text{RU: "; ещё раз", EN: "; once more"}
	textJailedIn  = lang.Text{RU: "(ход {n}, посадка)", EN: "(jailed in turn {n})"}
	textDiedIn    = lang.Text{RU: "(ход {n}, гибель)", EN: "(died in turn {n})"}
	textRemovedIn = lang.Text{RU: "(ход {n}, решение ведущего)", EN: "(removed in turn {n})"}
)
