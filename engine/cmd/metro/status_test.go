package main

import (
	"strings"
	"testing"
)

// A testscript sees only whether a command failed, not with which status.
func TestAnErrorExitsWithTwoAndPrintsNoFacts(t *testing.T) {
	var stdout, stderr strings.Builder
	script := "players boss medic\nturn 1\nboss: kill medic\nturn 2\n! draw sector 13\n"
	status := run([]string{"facts", "-"}, strings.NewReader(script), &stdout, &stderr)
	if status != 2 || stdout.Len() > 0 || !strings.HasPrefix(stderr.String(), "metro: line 5: ") {
		t.Errorf("status %d, output %q, error %q", status, stdout.String(), stderr.String())
	}
}
