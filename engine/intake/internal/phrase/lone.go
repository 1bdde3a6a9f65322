package phrase

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// namesLoneThreat reports whether a ward has named its player and a threat that may stand
// alone, and no other threat follows that might have been meant as the second.
func namesLoneThreat(d draft) bool {
	if slices.IndexFunc(d.values, choice.isEmpty) != 2 || !d.values[1].sure {
		return false
	}
	isThreat := func(t term) bool { return t.ids(rules.ValueThreat) != nil }
	sofar := play.Order{Word: d.order.Word, Args: []play.Arg{{}, d.values[1].options[0]}}
	return sofar.MayEnd(d.rules) && !slices.ContainsFunc(d.terms[d.next:], isThreat)
}

func endAtLoneThreat(d draft) draft {
	d.values = slices.Clip(d.values[:2])
	return d
}
