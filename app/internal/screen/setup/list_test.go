package setup

import (
	"testing"

	"metro2019/app/internal/roster"
)

func TestEveryCauseHasItsWords(t *testing.T) {
	for cause := roster.Certain + 1; cause <= roster.OtherText; cause++ {
		if text := textOfCause[cause]; text.RU == "" || text.EN == "" {
			t.Errorf("cause %d has the words %q", cause, text)
		}
	}
}
