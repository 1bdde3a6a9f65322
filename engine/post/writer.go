// Package post puts events and errors into words: the GM's trace, the public
// posts, the private reports, and the small phrases that a screen needs.
//
// It names no role or ability: names come from the ruleset. Each audience has a
// package under internal, which is handed only what that audience may know, so a
// leak cannot be written by accident.
package post

import (
	"strings"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/private"
	"metro2019/engine/post/internal/public"
	"metro2019/engine/post/internal/rulebook"
	"metro2019/engine/post/internal/styled"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Writer words one game in one language. It holds no secrets.
type Writer struct {
	Lang  lang.Lang
	Rules *rules.Ruleset
	// Nicks stand in seat order.
	Nicks []string
	Style Style
	// Theme lays out the texts. Nil is the plain one.
	Theme *theme.Theme
	// Earlier lists those who left before the turn that is written, for a theme that shows them.
	Earlier []play.Exit

	// settings are those that the GM has set, by the state that gave the nicks.
	settings map[string]string
	// turn is the one that comes after that state, or zero.
	turn int
	// dealt lists its roles, sorted as in the opening post.
	dealt []string
}

// Style is the GM's own wording. An empty field keeps the usual words. Each is
// posted as text, in which a whole web address is a link, unless markup.NoteOf has
// marked it as BBCode. The Title is always text.
type Style struct {
	// Title heads the opening post, and Intro follows it.
	Title string `json:"title,omitempty"`
	Intro string `json:"intro,omitempty"`
	// Header heads a result post; {turn} in it stands for the turn's number, or its name if it has one.
	// Flavour follows it, and Footer ends the post.
	Header  string `json:"header,omitempty"`
	Flavour string `json:"flavour,omitempty"`
	Footer  string `json:"footer,omitempty"`
	// Rebirth follows the news of the Rebirth.
	Rebirth string `json:"rebirth,omitempty"`
}

// New returns a writer with the nicks of s, which may be nil if none is needed.
func New(l lang.Lang, r *rules.Ruleset, s *play.State) Writer {
	return Writer{Lang: l, Rules: r}.withState(s)
}

func (w Writer) withState(s *play.State) Writer {
	seated := wording.Seated(w.words(), s)
	w.Nicks, w.settings = seated.Nicks, seated.Settings
	if s != nil {
		w.turn = s.Turn + 1
		w.dealt = audience.RolesDealt(s)
	}
	return w
}

func (w Writer) words() wording.Writer {
	return wording.Writer{Lang: w.Lang, Rules: w.Rules, Nicks: w.Nicks, Settings: w.settings}
}

func (w Writer) rulebook() rulebook.Writer { return rulebook.Writer{Writer: w.words(), Dealt: w.dealt} }

func (w Writer) styled() styled.Writer {
	return styled.Writer{Writer: w.rulebook(), Theme: w.Theme, GameName: strings.TrimSpace(w.Style.Title)}
}

func (w Writer) public() public.Writer {
	return public.Writer{Writer: w.styled(), Style: public.Style(w.Style), Earlier: w.Earlier}
}

func (w Writer) private() private.Writer { return private.Writer{Writer: w.styled()} }

// notice puts a private text that has no template of its own into the common one.
func (w Writer) notice(doc markup.Doc) markup.Doc { return w.styled().Framed(theme.Notice, doc, nil) }

// Turn is one resolved turn.
type Turn struct {
	// Before is the state that it was resolved from.
	Before *play.State
	Input  *play.Input
	Result *play.Result
	// Next is the day of the next deadline, or zero if that is not known.
	Next play.Day
	// Rules are those that it was resolved under, if not the writer's.
	Rules *rules.Ruleset
	// NextRules are those of the turn after it, if they are others. A report's prospects follow them.
	NextRules *rules.Ruleset
}

// ahead returns a writer for what is said after a turn about the next one.
func (w Writer) ahead(t Turn) Writer {
	if t.NextRules != nil && t.NextRules != w.Rules && engine.Check(t.NextRules, t.Result.State) == nil {
		w.Rules = t.NextRules
	}
	return w
}

func (t Turn) ordinal() int { return t.Before.Turn + 1 }

// during returns the writer with the rules and nicks of a turn.
func (w Writer) during(t Turn) Writer {
	if t.Rules != nil {
		w.Rules = t.Rules
	}
	if t.Result.State != nil {
		return w.withState(t.Result.State)
	}
	w = w.withState(t.Before)
	for _, d := range t.Input.Directives {
		if d.Kind.Renames() && t.Before.Seats().Has(d.Seat) {
			w.Nicks[d.Seat-1] = d.Text
		}
	}
	return w
}
