//go:build soak

package shell

import "testing"

func TestManyHistoriesOfSending(t *testing.T) { playHistories(t, 1000) }
