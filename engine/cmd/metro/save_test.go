package main

import (
	"strings"
	"testing"
)

func TestNoSaveIsWrittenThatCannotBeOpened(t *testing.T) {
	var stdout, stderr strings.Builder
	// JSON takes six bytes for each of these characters.
	script := "players boss medic\nturn 1\n" + strings.Repeat("! note "+strings.Repeat("<", 1000)+"\n", 3600)
	status := run([]string{"save", "-"}, strings.NewReader(script), &stdout, &stderr)
	if status != 2 || stdout.Len() > 0 || !strings.Contains(stderr.String(), "none over 20 MB can be opened") {
		t.Errorf("status %d, %d bytes of output, error %q", status, stdout.Len(), stderr.String())
	}
}
