package desk

import (
	"time"

	"metro2019/app/internal/desk/inbox"
	"metro2019/engine/intake"
)

// warmUpDelay lets a game's first screen be painted.
const warmUpDelay = 250 * time.Millisecond

// warmUp reads a made-up message and words a trace, and changes nothing. A browser
// compiles each function at its first call, and the reader indexes its vocabulary at
// its first paste. Both are best done while the GM is still fetching his messages.
func (d *Desk) warmUp() {
	if d.Game == nil || d.Game.End() != nil {
		return
	}
	turn := d.Game.Turn()
	nick := d.State(turn).Nick(1)
	text := "[12:00] " + nick + ": Привет! АС на себя, голосую против " + nick + "."
	if p, err := intake.OpenClipboard(text, "<p>"+text); err == nil {
		_, _ = d.Inbox(turn).Read(inbox.Source{Paste: p, Now: d.Host.Now(), Free: true}) // only the work is wanted
	}
	d.Trace(max(turn-1, 1))
}
