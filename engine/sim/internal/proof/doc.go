// Package proof holds no code, only tests: the properties that every game must
// have, checked on games that bots play among illegal orders and a meddling GM.
//
// A failure prints its game as a script. Try other games with -rapid.seed and
// -rapid.checks; the build tag "soak" adds a run of 100,000.
package proof
