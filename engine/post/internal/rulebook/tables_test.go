package rulebook

import (
	"testing"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/prose/prosetest"
	"metro2019/engine/rules"
)

func TestEveryConstantHasWords(t *testing.T) {
	// A composed rule is worded from its verbs, and from its trigger.
	prosetest.Covers(t, append(prose.Table[rules.Effect]{{rules.EffectCompose, textIf}}, effectTexts...), "../../../rules/effect.go", "Effect")
	prosetest.Covers(t, append(prose.Table[rules.PassiveKind]{{rules.Triggered, textIf}}, passiveTexts...), "../../../rules/passive.go", "PassiveKind")
	prosetest.Covers(t, verbTexts, "../../../rules/action.go", "Verb")
	prosetest.Covers(t, testTexts, "../../../rules/condition.go", "Test")
	prosetest.Covers(t, negatedTestTexts, "../../../rules/condition.go", "Test")
	prosetest.Covers(t, triggerTexts, "../../../rules/trigger.go", "Trigger")
	prosetest.Covers(t, clauseTexts, "../../../rules/ruleset.go", "ClauseKind")
	prosetest.Covers(t, defenceKindTexts, "../../../rules/ruleset.go", "DefenceKind")
	prosetest.Covers(t, onceTexts, "../../../rules/order.go", "Once")
}
