//go:build soak

package proof

import (
	"flag"
	"strconv"
	"testing"
)

var soakGames = flag.Int("games", 100_000, "how many games the soak plays")

// soakSeries is fixed, so that the games are the same on any number of cores.
const soakSeries = 20

func TestSoakProperties(t *testing.T) {
	each := (*soakGames + soakSeries - 1) / soakSeries
	if err := flag.Set("rapid.checks", strconv.Itoa(each)); err != nil {
		t.Fatal(err)
	}
	for series := range soakSeries {
		t.Run(strconv.Itoa(series+1), func(t *testing.T) {
			t.Parallel()
			if played := prove(t, uint64(series+1)); played < each {
				t.Errorf("played %d games of %d", played, each)
			}
		})
	}
}

func TestSoakWasm(t *testing.T) { compareWithWasm(t, max(1, *soakGames/200)) }
