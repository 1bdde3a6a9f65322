package desk

import (
	"errors"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// step is one change that can be undone.
type step struct {
	what   string
	before *game.Game
	// publishes says that it sealed a turn, and so cannot be undone once a text has gone out.
	publishes bool
}

const undoDepth = 50

// open puts a game on the desk, where its GM left off. Given nil, it closes the open one.
func (d *Desk) open(g *game.Game) {
	d.Game, d.history = g, nil
	d.Moves, d.Review, d.Table = Moves{}, Review{}, Table{}
	if d.Setup.Editing {
		d.Setup = Setup{}
	}
	d.Drafts = map[string]string{}
	clear(d.folds)
	d.forget()
	if g == nil {
		d.Host.SetTitle(d.T(textBrand))
		d.show(ScreenHome)
		return
	}
	d.Host.SetTitle(d.Title())
	d.showTurn(d.resumePlace())
	d.Host.After(warmUpDelay, d.warmUp)
}

// change is the one way to change the game. It applies edit to a copy, so an
// error changes nothing; then it saves, and says what was done, with an undo.
func (d *Desk) change(what string, edit func(*game.Game) error) error {
	if d.Game == nil {
		return d.problem(textNoGame)
	}
	next := d.Game.Clone()
	if err := edit(next); err != nil {
		return err
	}
	if movesRebirth(d.Game, next) {
		return d.problem(textRebirthFixed)
	}
	d.history = append(d.history[max(0, len(d.history)+1-undoDepth):],
		step{what: what, before: d.Game, publishes: next.Sealed() > d.Game.Sealed()})
	before := d.Game
	d.Game = next
	d.Notice = Notice{Text: what, Undoable: true}
	d.changed()
	d.warnOfDates(before)
	return nil
}

// jot keeps a value beside the journal, such as a tick or a link. It is a fact
// about the world, so no undo takes it back. Turn 0 holds those of the whole game.
func (d *Desk) jot(turn int, key, value string) {
	for _, s := range d.history {
		s.before.SetValue(turn, key, value)
	}
	d.Game.SetValue(turn, key, value)
	if !strings.HasPrefix(key, keySent) && !strings.HasPrefix(key, keyCopied) {
		clear(d.kept)
	}
	clear(d.memos)
	d.save()
}

func (d *Desk) changed() {
	d.forget()
	d.Turn = min(d.Turn, d.LastTurn())
	d.save()
}

func (d *Desk) undo() {
	if len(d.history) == 0 {
		return
	}
	last := d.history[len(d.history)-1]
	d.history = d.history[:len(d.history)-1]
	d.Game = d.Game.Clone()
	d.Game.Undo(last.before)
	d.say(textUndone, "what", last.what)
	d.changed()
}

// keepPublished makes the last sealing final. From then on the turn can only be
// reopened, which keeps what was sent and drafts the corrections.
func (d *Desk) keepPublished() {
	for i, s := range slices.Backward(d.history) {
		if s.publishes {
			d.history = d.history[i+1:]
			return
		}
	}
}

// LastChange says what "undo" would take back, or is empty.
func (d *Desk) LastChange() string {
	if len(d.history) == 0 {
		return ""
	}
	return d.history[len(d.history)-1].what
}

// Title is the open game's name.
func (d *Desk) Title() string {
	if title := d.Game.Title(); title != "" {
		return title
	}
	return d.T(textBrand)
}

// Sealed reports whether a turn is closed.
func (d *Desk) Sealed(turn int) bool { return turn <= d.Game.Sealed() }

// LastTurn is the last turn that can be shown: the open one, unless the game is over.
func (d *Desk) LastTurn() int {
	if d.Game.End() != nil {
		return d.Game.Sealed()
	}
	return d.Game.Turn()
}

// Rules are those of the open turn, or the built-in ones if no game is open.
func (d *Desk) Rules() *rules.Ruleset {
	if d.Game == nil {
		return rules.Metro()
	}
	return d.Game.Rules(d.Game.Turn())
}

// State returns the game as a turn's orders find it, with its directives applied.
func (d *Desk) State(turn int) *play.State {
	return keep(d, "state/"+itoa(turn), func() *play.State { return d.Game.Prepared(max(turn, 1)) })
}

// Nicks lists players as they are called in a turn.
func (d *Desk) Nicks(turn int, seats play.Seats) string {
	var nicks []string
	for seat := range seats.All() {
		nicks = append(nicks, d.State(turn).Nick(seat))
	}
	return strings.Join(nicks, ", ")
}

func sameGame(a, b *game.Game) bool { return a != nil && b != nil && a.ID() == b.ID() }

// translated is an error of the engine's that can word itself.
type translated interface {
	error
	In(lang.Lang) string
}

func (d *Desk) explainEngine(err error) string {
	if e, ok := errors.AsType[translated](err); ok {
		return e.In(d.Lang)
	}
	return d.Writer(d.Turn).Error(err)
}
