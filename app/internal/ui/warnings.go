package ui

import (
	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// RuleWarnings shows what a ruleset allows but its GM can hardly have meant.
func (p *Page) RuleWarnings(r *rules.Ruleset) Node {
	warnings := post.New(p.Lang, r, nil).RuleWarnings()
	return If(len(warnings) > 0, Note("warn", h.ID("rule-warnings"), Map(warnings, func(s string) Node { return h.P(p.OwnWords(r, s)) })))
}
