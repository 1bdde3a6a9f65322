package themes

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ui"
	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

func (sc *Screen) previewCard(texts []theme.Text) Node {
	return ui.Card(sc.T(textPreview), ID("theme-preview"), ui.Hint(sc.T(textInvented)), Div(Class("ruled"), Map(texts, func(text theme.Text) Node {
		doc := sc.samples.Get(sc.Notes(), string(text)+" "+sc.role, func() markup.Doc { return sc.sample(text) })
		if len(doc) == 0 {
			return ui.Hint(sc.T(textNoSuchText))
		}
		return ui.Preview(doc)
	})))
}

// table seats invented players: the first has the role being edited, and the rest are spread over the rules' list.
func (sc *Screen) table() (*play.State, error) {
	nicks, all := strings.Fields(textSampleNicks.In(sc.PostLang())), sc.Rules().Roles
	roles := []string{sc.shownRole().ID}
	for i := range len(nicks) - 1 {
		if role := all[(len(all)-1)*i/(len(nicks)-1)]; !role.Unique || !slices.Contains(roles, role.ID) {
			roles = append(roles, role.ID)
		}
	}
	return engine.Start(sc.Rules(), "sample", nicks[:len(roles)], roles)
}

// sample writes a text of an invented game under the open one's rules, so it shows none of its secrets.
func (sc *Screen) sample(text theme.Text) markup.Doc {
	start, err := sc.table()
	if err != nil {
		return nil
	}
	own, day := sc.PostWriter(sc.Game.Turn()), sc.Game.Day(sc.Game.Turn())
	w := post.New(own.Lang, sc.Rules(), start)
	w.Style, w.Theme = own.Style, own.Theme
	words := textSampleWords.In(w.Lang)
	input := &play.Input{Directives: []play.Directive{{Kind: play.Tell, Seat: 1, Text: words}}}
	result, err := engine.Resolve(w.Rules, start, input)
	if err != nil {
		return nil
	}
	turn, events := post.Turn{Before: start, Input: input, Result: result, Next: day}, publicEvents(start, sc.Setting(rules.SettingDeadline))
	switch text {
	case theme.Result:
		return w.Result(2, events, day)
	case theme.Leaver:
		w.Theme = w.Theme.With(map[theme.Key]string{theme.TemplateKey(theme.Result, w.Lang): theme.Jailed.Written(w.Lang)})
		return w.Result(2, events, day)
	case theme.First:
		now := start.Clone()
		now.Turn, now.Listed = 1, events[len(events)-1].Seats
		w.Earlier = w.Exits(post.Turn{Before: start, Result: &play.Result{State: now, Events: events}})
		return w.FirstPost(post.Progress{Start: start, Now: now, Next: day, Links: []string{"https://forum.example/posts/1"}})
	case theme.Correction:
		return w.PostCorrection(2, w.Result(2, events[1:], day), w.Result(2, events, day))
	case theme.Anon:
		return w.Anon(2, 1, words)
	case theme.Reminder:
		return w.Reminder(60, sc.Setting(rules.SettingDeadline), 0)
	case theme.Reveal:
		return w.Reveal([]post.Turn{turn}, nil)
	case theme.Notice:
		return w.CatchUp(nil, start, 1)
	case theme.Report:
		return firstOf(w.Texts(turn), post.TextReport)
	case theme.Opening:
		return firstOf(w.StartTexts(start, day), post.TextPost)
	default:
		return firstOf(w.StartTexts(start, day), post.TextKind(text)) // the rules, a role and a clan have their kinds' names
	}
}

func firstOf(texts []post.Text, kind post.TextKind) markup.Doc {
	if at := slices.IndexFunc(texts, func(t post.Text) bool { return t.Kind == kind }); at >= 0 {
		return texts[at].Doc
	}
	return nil
}

// publicEvents are those of a turn in which the first player is jailed, and two others die.
func publicEvents(s *play.State, deadline string) []play.Event {
	var events []play.Event
	last, listed := play.Seat(len(s.Players)), s.Seats()
	for seat := range s.Seats().All() {
		ballot := play.Event{Kind: play.PublicBallot, Actor: seat, Target: 1}
		if seat%3 == 1 {
			ballot.Target = min(2, last)
		}
		exit := play.Event{Kind: play.PublicDied, Target: seat, Word: s.Player(seat).Role}
		if events = append(events, ballot); seat == 1 {
			exit.Kind = play.PublicJailed
		}
		if seat == 1 || seat == last || seat == last-3 {
			events, listed = append(events, exit), listed&^seat.Set()
		}
	}
	return append(events, play.Event{Kind: play.PublicNext, Seats: listed, Word: deadline, Yes: true})
}
