package desk

import (
	"slices"
	"strings"
	"unicode"

	"metro2019/app/internal/desk/inbox"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// keyCopied starts the key of a value that says that the desk has handed out a text. Its gist follows.
const keyCopied = "copied/"

// gist is a fingerprint of a text's letters and digits. It is the same as BBCode and as the forum shows it.
func gist(text string) string {
	var letters strings.Builder
	for piece := range strings.SplitSeq(text, "[") {
		if _, after, tagged := strings.Cut(piece, "]"); tagged {
			piece = after
		}
		for _, r := range piece {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				letters.WriteRune(r)
			}
		}
	}
	return fingerprint(letters.String())
}

// isOwn reports whether the desk wrote a text. A report repeats its reader's orders, and they must not be read again.
func (d *Desk) isOwn(text string) bool {
	known := keep(d, "own texts", func() map[string]bool {
		gists := map[string]bool{}
		for _, sent := range d.Game.Texts(d.Game.Reached()) { // those may have been selected on the screen
			gists[gist(strings.Join(sent.Doc.Lines(), "\n"))] = true
		}
		return gists
	})
	key := gist(text)
	for turn := range d.Game.Reached() + 2 {
		if d.Game.Value(turn, keyCopied+key) != "" {
			return true
		}
	}
	return known[key]
}

// leaveOutOwn passes over the desk's texts in a conversation, where their poster is not known as a GM.
func (d *Desk) leaveOutOwn(p *inbox.Paste) {
	p.Letters = slices.DeleteFunc(p.Letters, func(l *inbox.Letter) bool {
		own := l.From == play.Nobody && d.isOwn(l.Text)
		if own {
			p.Ignored = append(p.Ignored, inbox.Ignored{Letter: *l, Why: intake.ReasonGM})
		}
		return own
	})
}

// noteCopied remembers a text that is going out of a game.
func (d *Desk) noteCopied(from *game.Game, text string) {
	if sameGame(from, d.Game) {
		d.jot(d.Game.Turn(), keyCopied+gist(text), "yes")
	}
}
