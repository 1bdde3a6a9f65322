package rules

import (
	_ "embed"
	"sync"
)

//go:embed classic.json
var classicFile []byte

var classic = sync.OnceValue(func() *Ruleset {
	r, err := Load(classicFile)
	if err != nil {
		panic("rules: the classic ruleset is broken: " + err.Error())
	}
	return r
})

// Classic returns the built-in ruleset of a classic Mafia for 7 to 16 players.
func Classic() *Ruleset { return classic() }
