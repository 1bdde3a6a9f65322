package shell

import "metro2019/engine/lang"

var textOnlyInTab = lang.Text{RU: "Пока это есть только в этой вкладке.", EN: "So far this exists only in this tab."}
