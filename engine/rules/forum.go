package rules

import (
	_ "embed"
	"sync"
)

//go:embed forum.json
var forumFile []byte

var forum = sync.OnceValue(func() *Ruleset {
	r, err := Load(forumFile)
	if err != nil {
		panic("rules: the forum ruleset is broken: " + err.Error())
	}
	return r
})

// Forum returns the built-in ruleset of a Mafia with days, nights and open voting.
// Its roles are also the library that AddRole takes from.
func Forum() *Ruleset { return forum() }
