// Package public writes what is posted in the thread. It is handed only what
// everyone may know, never a log or a state.
package public

import (
	"strings"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/rulebook"
)

// Writer writes for the thread.
type Writer struct {
	rulebook.Writer
	Style Style
}

// Style is the GM's own wording, as post.Style describes it.
type Style struct{ Title, Intro, Header, Flavour, Footer, Rebirth string }

// own is the GM's wording if he has given any, or else the usual one.
func own(text, usual string) string {
	if text = strings.TrimSpace(text); text != "" {
		return prose.UserWithLinks(text)
	}
	return usual
}
