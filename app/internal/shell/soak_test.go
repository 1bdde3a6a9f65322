//go:build soak

package shell

import "testing"

func TestSoakTwoDesksAgree(t *testing.T)    { overHistories(t, 500, desksAgree) }
func TestSoakTwoDesksEqualOne(t *testing.T) { overHistories(t, 500, desksEqualOne) }
