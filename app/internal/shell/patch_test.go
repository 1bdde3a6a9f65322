package shell

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
)

func TestATickPatchesOnlyItsRowAndTheProgress(t *testing.T) {
	u := sampleSealed(t, 1)
	u.click("copy", "post") // the first text that goes out takes the undo away
	ticks := u.actions(host.Change, "tick")
	tick := ticks[len(ticks)-1]
	tick.Value = "true"
	u.app.Render()
	u.app.Render()
	u.app.Do(tick)
	var ids []string
	for _, p := range u.app.Render() {
		ids = append(ids, p.ID)
	}
	if len(ids) != 2 || !slices.Contains(ids, "outbox") || !strings.HasPrefix(ids[1], "text-") {
		t.Errorf("a tick patches %q", ids)
	}
}
