//go:build soak

package post_test

import "testing"

func TestSoakEveryEditIsTold(t *testing.T) { everyEditIsTold(t, 5000) }
