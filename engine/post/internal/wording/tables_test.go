package wording

import (
	"testing"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose/prosetest"
	"metro2019/engine/rules"
)

func TestEveryKindAndReasonHasASentence(t *testing.T) {
	for kind := play.Kind(1); kind < play.AllKinds; kind++ {
		if kind != play.Kinds {
			prosetest.WantBoth(t, kindTexts[kind], "kind", kind)
		}
	}
	for why := play.Why(1); why < play.AllWhys; why++ {
		if why != play.Whys {
			prosetest.WantBoth(t, whyTexts[why], "reason", why)
		}
	}
}

func TestEveryConstantHasWords(t *testing.T) {
	prosetest.Covers(t, directiveTexts, "../../../play/input.go", "DirectiveKind")
	prosetest.Covers(t, errorTexts, "../../../play/error.go", "ErrorCode")
	prosetest.Covers(t, faultTexts, "../../../rules/fault.go", "FaultCode")
	prosetest.Covers(t, originNames, "../../../rules/ruleset.go", "Origin")
	prosetest.Covers(t, valueNames, "../../../rules/order.go", "ValueKind")
	prosetest.Covers(t, dialectNames, "../../markup/render.go", "Dialect")
	for _, spec := range rules.Effects() {
		for _, field := range append(spec.Needs[:len(spec.Needs):len(spec.Needs)], spec.May...) {
			prosetest.WantBoth(t, FieldNames.Find(field), "field", field)
		}
	}
}
