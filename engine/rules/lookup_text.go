package rules

import "metro2019/engine/lang"

var textUnvote = lang.Text{RU: "Снять голос", EN: "Unvote"}
