package proof

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"testing"

	"pgregory.net/rapid"

	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

// properties are all tried on every game, which is played only once.
var properties = []struct {
	name  string
	check func(*game) error
}{
	{"every state is sound", everyStateIsSound},
	{"causes come first", causesComeFirst},
	{"every order is judged once", everyOrderIsJudgedOnce},
	{"every accepted order has an end", everyAcceptedOrderHasAnEnd},
	{"nobody acts after leaving", nobodyActsAfterLeaving},
	{"no limit is exceeded", noLimitIsExceeded},
	{"resolving is pure, from a loaded state too", resolveIsPure},
	{"a match changes nothing", aMatchChangesNothing},
	{"a script changes nothing", aScriptChangesNothing},
	{"a save changes nothing", aSaveChangesNothing},
	{"shuffling changes nothing", shufflingChangesNothing},
	{"refusals change nothing", refusalsChangeNothing},
	{"choices agree with judging", choicesAgreeWithJudging},
	{"public events stand in seat order", publicEventsStandInSeatOrder},
	{"judging keeps secrets", judgingKeepsSecrets},
	{"events reach only their readers", eventsReachOnlyTheirReaders},
	{"texts keep secrets", textsKeepSecrets},
	{"unseen orders leave no mark", unseenOrdersLeaveNoMark},
	{"an open vote shows no refusal", anOpenVoteShowsNoRefusal},
	{"views keep secrets", viewsKeepSecrets},
	{"bots keep to their seats", botsKeepToTheirSeats},
}

func TestMain(m *testing.M) {
	debug.SetGCPercent(sim.GCPercent)
	// These are defaults: the command line is read after them.
	for name, value := range map[string]string{"seed": "2019", "checks": "300", "nofailfile": "true", "shrinktime": "5s"} {
		if err := flag.Set("rapid."+name, value); err != nil {
			panic(err)
		}
	}
	flag.Parse()
	for number := range *digests {
		fmt.Println(digest(number))
	}
	if *digests == 0 {
		os.Exit(m.Run())
	}
}

func TestProperties(t *testing.T) { prove(t, 0) }

// prove checks the properties on a series of games. Each series has its own games.
func prove(t *testing.T, series uint64) (played int) {
	rulesets := []*rules.Ruleset{rules.Metro(), rules.Classic(), houseRules(), rules.Forum(), composedRules()}
	before := encoded(rulesets)
	rapid.Check(t, func(t *rapid.T) {
		c := recipes.Draw(t, "recipe")
		c.Seed[1] ^= series << 56
		g, err := c.play()
		if err != nil {
			t.Fatalf("the game cannot be played: %v\n%s", err, g.script())
		}
		for _, p := range properties {
			if err := p.check(g); err != nil {
				t.Fatalf("%s: %v\n%s", p.name, err, g.script())
			}
		}
		played++
	})
	if !bytes.Equal(before, encoded(rulesets)) {
		t.Error("playing changed a ruleset")
	}
	return played
}
