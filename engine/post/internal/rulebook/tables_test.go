package rulebook

import (
	"testing"

	"metro2019/engine/post/internal/prose/prosetest"
)

func TestEveryConstantHasWords(t *testing.T) {
	prosetest.Covers(t, effectTexts, "../../../rules/effect.go", "Effect")
	prosetest.Covers(t, passiveTexts, "../../../rules/passive.go", "PassiveKind")
	prosetest.Covers(t, clauseTexts, "../../../rules/ruleset.go", "ClauseKind")
	prosetest.Covers(t, onceTexts, "../../../rules/order.go", "Once")
}
