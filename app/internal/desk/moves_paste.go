package desk

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// The ids of the paste box, and of what is said under it.
const (
	PasteBox   = "moves-text"
	PasteReply = "moves-reply"
)

const (
	keyZone   = "moves/zone"
	keyPasted = "moves/pasted/"
	// longestDraft keeps a refused paste of megabytes out of the box, and so out of every render.
	longestDraft = 1 << 20
)

func (d *Desk) doPaste(a host.Action) (bool, error) {
	switch a.Name {
	case "moves.paste":
		d.Clip.pasted(a.Value)
		d.receive(inbox.Source{Data: []byte(a.Value), HTML: a.HTML, Typed: true})
	case "moves.read":
		d.receive(inbox.Source{Data: []byte(d.Drafts[PasteBox]), Typed: true, Free: a.Arg(0) == "free"})
	case "moves.clipboard":
		d.pasteClipboard()
	case "moves.file":
		if a.File == nil || a.File.Err != nil {
			return true, d.unreadable(a.File)
		}
		d.receive(inbox.Source{Data: a.File.Data})
	case "moves.clear":
		d.setDraft(PasteBox, "")
		d.Moves.Fault, d.Moves.held = "", nil
	case "moves.sender":
		d.Moves.Sender = seatOf(a.Value)
	case "moves.zone":
		return true, d.setZone(a.Form["zone"])
	case "moves.promote":
		return true, d.promote(a.Int(0))
	default:
		return false, nil
	}
	return true, nil
}

func seatOf(number string) play.Seat {
	n, _ := strconv.ParseInt(number, 10, 8)
	return play.Seat(n)
}

func (d *Desk) unreadable(f *host.File) error {
	if f != nil && errors.Is(f.Err, host.ErrTooLarge) {
		return f.Err
	}
	return d.problem(textMovesUnreadable)
}

func (d *Desk) pasteClipboard() {
	from, turn := d.Game, d.Turn
	d.Host.ReadClipboard(func(text string, err error) {
		switch {
		case !sameGame(from, d.Game) || turn != d.Turn:
		case err != nil:
			d.Moves.Fault, d.Moves.ScriptFault = d.T(textMovesNoClipboard), false
			d.Host.Focus(PasteBox)
		default:
			d.Clip.pasted(text)
			d.receive(inbox.Source{Data: []byte(text), Typed: true})
		}
	})
}

// pasteMoves takes a text whose times are Moscow's into the turn on screen.
func (d *Desk) pasteMoves(text string) error {
	p, err := d.Inbox(d.Turn).Read(inbox.Source{Data: []byte(text), Now: d.Host.Now()})
	if err != nil {
		return err
	}
	return d.takePaste(p)
}

// receive reads a paste and takes it. If it cannot, the text stays in the box, with the cause under it.
func (d *Desk) receive(src inbox.Source) {
	if src.Now.IsZero() {
		src.Now, src.From = d.Host.Now(), d.Moves.Sender
	}
	zone, confirmed := d.Zone()
	src.Zone, d.Moves.Fault = zone, ""
	p, err := d.Inbox(d.Turn).Read(src)
	waits := err == nil && !confirmed && p.Zoned
	if waits {
		d.hold(src)
	} else if err == nil {
		err = d.takePaste(p)
	}
	if err != nil {
		_, d.Moves.ScriptFault = errors.AsType[*script.Error](err)
		d.Moves.Fault = d.Explain(err)
		if p != nil {
			d.Moves.Last = LastPaste{Turn: d.Turn, Ignored: p.Ignored}
		}
	}
	switch {
	case !src.Typed:
	case err == nil && !waits:
		d.setDraft(PasteBox, "")
	case len(src.Data) <= longestDraft:
		d.setDraft(PasteBox, string(src.Data))
	}
}

// hold keeps a paste until the zone is known: that decides which messages are this turn's.
func (d *Desk) hold(src inbox.Source) {
	d.Moves.held = append(slices.DeleteFunc(d.Moves.held, func(old inbox.Source) bool { return old.Typed && src.Typed }), src)
	d.Host.ScrollTo(PasteReply)
}

// AsksZone reports whether a paste waits for the GM to confirm the forum's zone.
func (d *Desk) AsksZone() bool { return len(d.Moves.held) > 0 }

// Zone is that of the forum's clock, in minutes east of Moscow.
func (d *Desk) Zone() (minutes int, confirmed bool) {
	minutes, err := strconv.Atoi(d.value(keyZone))
	return minutes, err == nil || d.IsSample()
}

func (d *Desk) setZone(minutes string) error {
	const farthest = 15 * 60
	if n, err := strconv.Atoi(minutes); err != nil || max(n, -n) > farthest {
		return d.problem(textMovesBadTime)
	}
	d.jot(0, keyZone, minutes)
	d.say(textMovesZoneSet)
	held := d.Moves.held
	d.Moves.held = nil
	for _, src := range held {
		d.receive(src)
	}
	return nil
}

func (d *Desk) takePaste(p *inbox.Paste) error {
	next := d.Game.Clone()
	directed, err := inbox.Direct(next, d.Turn, p)
	if err != nil {
		return err
	}
	box := inbox.Open(next, d.Turn)
	taken := box.Take(p.Letters)
	if err := box.Save(); err != nil {
		return err
	}
	for _, place := range p.Places {
		next.SetValue(d.Turn, keyPasted+string(d.conversation(place)), strconv.FormatInt(d.Host.Now().Unix(), 10))
	}
	d.Moves.Last = LastPaste{Turn: d.Turn, Fresh: taken.New, Ignored: slices.Concat(taken.Earlier, p.Ignored)}
	d.Moves.Sender = play.Nobody
	return d.change(d.pasteSummary(p, &taken, directed), func(g *game.Game) error {
		*g = *next
		return nil
	})
}

func (d *Desk) conversation(p inbox.Place) Conversation {
	if p.Clan != "" {
		return d.ClanChat(p.Clan)
	}
	return d.Private(p.Seat)
}

func (d *Desk) pasteSummary(p *inbox.Paste, taken *inbox.Taken, directives int) string {
	earlier := len(taken.Earlier)
	for i := range p.Ignored {
		if p.Ignored[i].Why == intake.ReasonEarlier {
			earlier++
		}
	}
	var parts []string
	if len(taken.New)+len(taken.Edited)+directives == 0 {
		parts = append(parts, d.T(textMovesNothingNew))
	}
	for _, count := range []struct {
		text lang.Text
		n    int
	}{
		{textMovesNew, len(taken.New)}, {textMovesDirectives, directives}, {textMovesEdited, len(taken.Edited)},
		{textMovesKnown, taken.Known}, {textMovesRetimed, taken.Retimed}, {textMovesEarlier, earlier},
	} {
		if count.n > 0 {
			parts = append(parts, d.T(count.text, "n", itoa(count.n)))
		}
	}
	return strings.Join(parts, " ")
}

// promote makes a letter of an ignored piece of the last paste.
func (d *Desk) promote(i int) error {
	last := &d.Moves.Last
	if last.Turn != d.Turn || i < 0 || i >= len(last.Ignored) {
		return d.problem(textMovesGone)
	}
	l := last.Ignored[i].Letter
	err := d.changeInbox(d.T(textMovesPromoted), func(_ *game.Game, box *inbox.Box) error {
		box.Promote(&l)
		return nil
	})
	if err == nil {
		last.Fresh, last.Ignored = append(last.Fresh, l.ID), slices.Delete(last.Ignored, i, i+1)
		d.Host.ScrollTo(LetterID(l.ID))
	}
	return err
}

// LetterID is the id of a letter's element.
func LetterID(id string) string { return "letter-" + id }
