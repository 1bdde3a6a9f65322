//go:build soak

package shell

import "testing"

func TestSoakHistoriesOfSending(t *testing.T) { playHistories(t, 1000) }
