package phrase

import (
	"strings"
	"testing"
)

func TestLexiconHeadingsNameClasses(t *testing.T) {
	for line := range strings.Lines(lexicon) {
		names, isHeading := strings.CutPrefix(line, "==")
		for name := range strings.FieldsSeq(names) {
			if isHeading && classNames[name] == 0 {
				t.Errorf("%q is no class", name)
			}
		}
	}
}
