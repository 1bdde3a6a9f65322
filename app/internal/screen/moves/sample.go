package moves

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/intake"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
)

var fillSample = ui.Command("turn.fill", func(sc *Screen) error { return sc.pasteMoves(sc.SampleMoves()) })

// SampleMoves are the invented moves of the sample's open turn, or "".
func (sc *Screen) SampleMoves() string {
	if !sc.IsSample() {
		return ""
	}
	pastes := sample.Pastes()
	if sc.GameValue(session.KeySample) == rules.Forum().ID {
		pastes = sample.ForumPastes()
	}
	if sc.Game.Turn() <= len(pastes) {
		return pastes[sc.Game.Turn()-1]
	}
	return ""
}

// pasteMoves takes a text whose times are Moscow's into the turn on screen.
func (sc *Screen) pasteMoves(text string) error {
	opened, err := intake.Open([]byte(text))
	if err != nil {
		return err
	}
	p, err := sc.Inbox(sc.Turn).Read(inbox.Source{Paste: opened, Now: sc.pasteClock(sc.Host.Now())})
	if err != nil {
		return err
	}
	return sc.takePaste(p)
}

// sampleBanner lets a newcomer go through an evening with nothing of his own to paste.
func (sc *Screen) sampleBanner() Node {
	if sc.Sealed(sc.Turn) || sc.SampleMoves() == "" || len(sc.Game.Input(sc.Turn).Messages) > 0 {
		return nil
	}
	return ui.Note("warn row spread", Span(Text(sc.T(textSampleBanner))), ui.Button("i-play", sc.T(textSampleFill), fillSample.Click()))
}

// WarmUp reads a made-up message and words a trace, and changes nothing. A browser
// compiles each function at its first call, and the reader indexes its vocabulary at
// its first paste. Both are best done while the GM is still fetching his messages.
func (sc *Screen) WarmUp() {
	turn := sc.Game.Turn()
	nick := sc.State(turn).Nick(1)
	text := "[12:00] " + nick + ": Привет! АС на себя, голосую против " + nick + "."
	if p, err := intake.OpenClipboard(text, "<p>"+text); err == nil {
		_, _ = sc.Inbox(turn).Read(inbox.Source{Paste: p, Now: sc.Host.Now(), Free: true}) // only the work is wanted
	}
	sc.Trace(max(turn-1, 1))
}
