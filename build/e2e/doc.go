// Package e2e tests the built site in a real Chromium: the one named by
// $CHROMIUM, or else the one on PATH.
//
// A test begins with open(t), which gives a tab in a fresh profile. The site is
// served under a sub-path, as an unhelpful host would serve it. A CSP violation,
// a console error or a request to another origin fails the test. Every helper
// waits for what it needs, so tests never sleep. With -shots, screenshots
// go to build/out/shots.
//
// The game of testdata/evenings.txtar is played by copying the pages of a mock
// forum. Under the build tag "browsers", its first evening also runs in Firefox
// and WebKit, where a test has only the methods of a window.
package e2e
