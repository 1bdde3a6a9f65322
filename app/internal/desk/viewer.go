package desk

import (
	"strings"
	"unicode"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// Viewer is a published game that is being read. It is kept apart from the open
// game, and is never saved.
type Viewer struct {
	Game     *game.Game
	Verified game.Verified
	// Own says that the GM is looking at the open game's file before he publishes it.
	Own bool
	// Turn is the turn on the screen, or 0 for the game as a whole.
	Turn int
	// Seat is the player whom the trace is narrowed to, if any.
	Seat play.Seat
	// Pasted is what the reader has copied from the opening post.
	Pasted string
}

func (d *Desk) view(g *game.Game, own bool) {
	d.Viewer = Viewer{Game: g, Verified: g.Verify(), Own: own}
	d.forget()
	d.show(ScreenViewer)
}

func (d *Desk) doViewer(a host.Action) error {
	v := &d.Viewer
	if v.Game == nil {
		return d.problem(textNoGame)
	}
	switch a.Name {
	case "viewer.turn":
		v.Turn = max(0, min(a.Int(0), v.Game.Sealed()))
		d.Host.ScrollTo("")
	case "viewer.filter":
		v.Seat = seatOf(a.Value)
	case "viewer.compare":
		v.Pasted = a.Value
	default:
		return d.unknown(a)
	}
	return nil
}

// Compare reports whether the pasted text holds a commitment at all, and whether that is the game's.
func (v *Viewer) Compare() (found, same bool) {
	// A forum or a phone may break so long a word.
	text := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, v.Pasted)
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.Is(unicode.ASCII_Hex_Digit, r) }) {
		found = found || len(word) >= len(v.Verified.Commitment)
	}
	return found, strings.Contains(text, v.Verified.Commitment)
}

// ViewedWriter words a turn of the published game for the screen.
func (d *Desk) ViewedWriter(turn int) post.Writer {
	return keep(d, "viewer/writer/"+itoa(turn), func() post.Writer {
		g := d.Viewer.Game
		return post.New(d.Lang, g.Rules(turn), g.Prepared(turn))
	})
}

// ViewedTrace explains a turn of the published game.
func (d *Desk) ViewedTrace(turn int) (post.Trace, error) {
	p, err := d.Viewer.Game.Play(turn)
	if err != nil {
		return post.Trace{}, err
	}
	return keep(d, "viewer/trace/"+itoa(turn), func() post.Trace { return d.ViewedWriter(turn).Trace(postTurn(p, 0)) }), nil
}

// ViewedReveal is the published game's last post, in the screen's language. It is
// empty if a turn cannot be played, which Verified reports.
func (d *Desk) ViewedReveal() markup.Doc {
	return keep(d, "viewer/reveal", func() markup.Doc {
		doc, _ := reveal(d.Viewer.Game, d.ViewedWriter(d.Viewer.Game.Sealed()))
		return doc
	})
}

// Draw is one draw of a published game, in words.
type Draw struct {
	Turn int
	Line post.Line
	// Pinned says that the GM gave its result.
	Pinned bool
}

// ViewedDraws words every draw of the published game.
func (d *Desk) ViewedDraws() []Draw {
	return keep(d, "viewer/draws", func() []Draw {
		var draws []Draw
		for turn := 1; turn <= d.Viewer.Game.Sealed(); turn++ {
			p, err := d.Viewer.Game.Play(turn)
			for i := 0; err == nil && i < len(p.Events); i++ {
				if e := &p.Events[i]; e.Kind == play.Drawn {
					draws = append(draws, Draw{turn, d.ViewedWriter(turn).Event(postTurn(p, 0), play.Ref(i+1)), e.Yes})
				}
			}
		}
		return draws
	})
}
