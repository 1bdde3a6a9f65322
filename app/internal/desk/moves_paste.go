package desk

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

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
	keyPasted = "moves/pasted/"
	// longestDraft keeps a refused paste of megabytes out of the box, and so out of every render.
	longestDraft = 1 << 20
)

func (d *Desk) doPaste(a host.Action) (bool, error) {
	switch a.Name {
	case "moves.paste":
		d.pasteCopied(host.Copied{Text: a.Value, HTML: a.HTML})
	case "moves.read":
		d.readBox(a.Arg(0) == "free")
	case "moves.clipboard":
		d.pasteClipboard()
	case "moves.file":
		if a.File == nil || a.File.Err != nil {
			return true, d.unreadable(a.File)
		}
		d.pasteFile(a.File)
	case "moves.clear":
		d.setDraft(PasteBox, "")
		d.Moves.Fault, d.Moves.held, d.Moves.boxed = "", nil, arrival{}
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
	d.Host.ReadClipboard(func(copied host.Copied, err error) {
		switch {
		case !sameGame(from, d.Game) || turn != d.Turn:
		case err != nil:
			d.Moves.Fault, d.Moves.ScriptFault = d.T(textMovesNoClipboard), false
			d.Host.Focus(PasteBox)
		default:
			d.pasteCopied(copied)
		}
	})
}

// arrival is a paste or a file on its way into the game.
type arrival struct {
	inbox.Source
	// text is what the box shows of it while it waits. A file has none.
	text string
	// zoneAsked says that the GM has just chosen the zone for it.
	zoneAsked bool
}

func (d *Desk) arrived(p *intake.Paste, text string) arrival {
	return arrival{Source: inbox.Source{Paste: p, Now: d.Host.Now(), From: d.Moves.Sender}, text: text}
}

func (d *Desk) pasteCopied(c host.Copied) {
	d.Clip.pasted(c.Text)
	if p, err := intake.OpenClipboard(c.Text, c.HTML); err != nil {
		d.refuse(arrival{text: c.Text}, err)
	} else {
		d.receive(d.arrived(p, p.Text()))
	}
}

func (d *Desk) pasteFile(f *host.File) {
	p, err := intake.Open(f.Data)
	if err != nil {
		d.refuse(arrival{}, err)
		return
	}
	if p.IsPage() && p.Saved.IsZero() {
		p.Saved = f.Modified
	}
	d.receive(d.arrived(p, ""))
}

// readBox reads what is typed in the box. A paste that waits there untouched still has its markup.
func (d *Desk) readBox(free bool) {
	text, p := d.Drafts[PasteBox], d.Moves.boxed.Paste
	if text != d.Moves.boxed.text || p == nil {
		var err error
		if p, err = intake.Open([]byte(text)); err != nil {
			d.refuse(arrival{}, err)
			return
		}
	}
	d.Moves.boxed = d.arrived(p, text)
	d.Moves.boxed.Free = free
	d.receive(d.Moves.boxed)
}

// pasteMoves takes a text whose times are Moscow's into the turn on screen.
func (d *Desk) pasteMoves(text string) error {
	opened, err := intake.Open([]byte(text))
	if err != nil {
		return err
	}
	p, err := d.Inbox(d.Turn).Read(inbox.Source{Paste: opened, Now: d.pasteClock(d.Host.Now())})
	if err != nil {
		return err
	}
	return d.takePaste(p)
}

// pasteClock is the time against which a paste is read. The sample's evenings are all in the past.
func (d *Desk) pasteClock(now time.Time) time.Time {
	if evening := d.Deadline(d.Turn).At.Add(time.Hour); d.IsSample() && evening.After(now) {
		return evening
	}
	return now
}

// receive reads a paste and takes it. If it cannot, the text stays in the box, with the cause under it.
func (d *Desk) receive(a arrival) {
	d.Moves.Fault = ""
	if d.isOwn(a.Text()) {
		d.refuse(arrival{}, d.problem(textMovesOwnText))
		return
	}
	src := a.Source
	src.Zone, _ = d.Zone()
	src.Now = d.pasteClock(src.Now)
	p, err := d.Inbox(d.Turn).Read(src)
	if err == nil && !a.zoneAsked && d.doubtsZone(p) {
		d.hold(a, p)
		return
	}
	if err == nil {
		err = d.takePaste(p)
	}
	if err != nil {
		if d.refuse(a, err); p != nil {
			d.Moves.Last = LastPaste{Turn: d.Turn, Ignored: p.Ignored}
		}
	} else if a.text != "" {
		d.box(arrival{})
	}
}

func (d *Desk) refuse(a arrival, err error) {
	_, d.Moves.ScriptFault = errors.AsType[*script.Error](err)
	if d.Moves.Fault = d.Explain(err); a.text != "" {
		d.box(a)
	}
}

// box shows a paste in the box, in place of the one before. Text that the GM has typed or changed there stays.
func (d *Desk) box(a arrival) {
	if draft := d.Drafts[PasteBox]; (draft == "" || draft == d.Moves.boxed.text) && len(a.text) <= longestDraft {
		d.Moves.boxed = a
		d.setDraft(PasteBox, a.text)
	}
}

func (d *Desk) takePaste(p *inbox.Paste) error {
	d.leaveOutOwn(p)
	next := d.Game.Clone()
	directed, err := inbox.Direct(next, d.Turn, p)
	if err != nil {
		return err
	}
	taken, err := inbox.Take(next, p.Letters)
	if err != nil {
		return err
	}
	for _, place := range p.Places {
		next.SetValue(d.Turn, keyPasted+string(d.conversation(place)), strconv.FormatInt(d.Host.Now().Unix(), 10))
	}
	summary := d.pasteSummary(&taken, directed)
	for place, link := range p.Links {
		if key := keyLink + string(d.conversation(place)); next.Value(0, key) == "" && !d.Reopened() {
			next.SetValue(0, key, link)
			summary += " " + d.T(textMovesLinkLearned)
		}
	}
	d.Moves.Last = LastPaste{Turn: d.Turn, Fresh: taken.New, Ignored: slices.Concat(taken.Earlier, p.Ignored), Later: p.Later, Earlier: p.Earlier}
	for key, link := range d.Game.Values(0, keyLink) {
		if slices.ContainsFunc(p.Shared, func(shared string) bool { return strings.HasPrefix(link, shared) }) && !d.Reopened() {
			next.SetValue(0, keyLink+key, "")
			d.Moves.Last.Shared = true
		}
	}
	d.Moves.Sender = play.Nobody
	return d.change(summary, func(g *game.Game) error {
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

func (d *Desk) pasteSummary(taken *inbox.Taken, directives int) string {
	var parts []string
	if len(taken.New)+taken.Later+taken.Missed+taken.Edited+directives == 0 {
		parts = append(parts, d.T(textMovesNothingNew))
	}
	for _, count := range []struct {
		text lang.Text
		n    int
	}{
		{textMovesNew, len(taken.New)}, {textMovesDirectives, directives}, {textMovesEdited, taken.Edited},
		{textMovesLater, taken.Later}, {textMovesMissed, taken.Missed},
		{textMovesKnown, taken.Known}, {textMovesRetimed, taken.Retimed}, {textMovesEarlier, len(taken.Earlier)},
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
