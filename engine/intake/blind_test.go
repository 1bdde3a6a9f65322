package intake

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine/lang"
)

// The blind sets keep their writers' labels, so a question in place of an order is allowed:
// but nothing is misread, no order is lost, and most are firm.
func TestBlindSets(t *testing.T) {
	game := evening(t)
	orders, firm := 0, 0
	for s := range samplesIn(t, "blind") {
		c := s.context(t, game)
		got := read(t, c, s.paste).Lines(c.State, lang.EN)
		asked := slices.ContainsFunc(got, isQuestion)
		for _, line := range got {
			if !isQuestion(line) && !slices.Contains(s.want, line) {
				t.Errorf("%s: %q is misread as %s", s.name, s.paste, line)
			}
		}
		for _, line := range s.want {
			if isQuestion(line) && !asked {
				t.Errorf("%s: %q is not asked about", s.name, s.paste)
			}
			if line == "" || isQuestion(line) {
				continue
			}
			if orders++; slices.Contains(got, line) {
				firm++
			} else if !asked {
				t.Errorf("%s: %q loses %s", s.name, s.paste, line)
			}
		}
	}
	t.Logf("%d of %d orders are firm", firm, orders)
	if 100*firm < 94*orders {
		t.Errorf("only %d of %d orders are firm", firm, orders)
	}
}

func isQuestion(line string) bool { return strings.HasPrefix(line, "? ") }
