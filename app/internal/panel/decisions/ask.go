package decisions

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// The names of the fields of a decision's form.
const (
	fieldKind   = "kind"
	fieldSeat   = "seat"
	fieldValue  = "value"
	fieldDraw   = "draw"
	fieldSector = "sector"
	fieldNumber = "number"
	fieldNick   = "nick"
	fieldText   = "text"
	fieldReason = "reason"
	fieldHeeded = "heeded"
)

const maxNumber = 999

// Field is one thing that a decision asks. It is a pick-list if it has Options.
type Field struct {
	Name, Label, Value string
	Options            []ruleedit.Option
}

// asking puts a DecisionForm together.
type asking struct {
	DecisionForm
	pg     *ui.Page
	form   map[string]string
	r      *rules.Ruleset
	s      *play.State
	w      post.Writer
	played *game.Played // nil if the turn cannot be resolved
}

func (q *asking) kinds() (list []ruleedit.Option) {
	group := ""
	for _, k := range decisionKinds {
		if k.kind == "" {
			group = q.pg.T(k.name)
		} else if seats, general := q.concerns(k.kind); seats.Has(q.directive.Seat) || q.directive.Seat == play.Nobody && (general || seats != 0) {
			list = append(list, ruleedit.Option{ID: string(k.kind), Name: q.pg.T(k.name), Group: group})
		}
	}
	return list
}

// concerns returns the players about whom a kind of decision would change
// something, or else says that it is open and names nobody.
func (q *asking) concerns(kind play.DirectiveKind) (seats play.Seats, general bool) {
	stocked := q.r.Board.On && len(q.r.Items) > 0
	switch kind {
	case play.Announce:
		return 0, true
	case play.Place:
		return 0, stocked && q.r.Board.Sectors > 0
	case play.Draw:
		return 0, len(q.draws()) > 0
	case play.Accept, play.Void:
		for _, e := range q.pg.Expected(play.Accepted, play.Refused) {
			if session.Overruling(e) == kind {
				seats.Add(e.Actor)
			}
		}
		return seats, false
	case play.Rename, play.Tell:
		return q.s.Seats(), false
	case play.Revive:
		return q.s.Seats() &^ q.s.InPlay, false
	}
	for _, p := range q.pg.Standings() {
		fits := true
		switch kind {
		case play.Redraw:
			fits = p.Player.Former != "" && p.Role.ID == q.r.Rebirth.Role
		case play.Grant:
			fits = stocked
		case play.Take:
			fits = len(p.Items) > 0
		case play.Cartridges:
			fits = q.r.Board.On
		case play.Points:
			fits = p.HasPoints
		case play.Spare, play.RemoveLate, play.Inactive, play.Overtime:
			fits = !slices.ContainsFunc(q.pg.Decisions(p.Turn), func(made session.Decision) bool {
				return made.Directive.Kind == kind && made.Directive.Seat == p.Seat
			})
		}
		if fits && p.InPlay {
			seats.Add(p.Seat)
		}
	}
	return seats, false
}

// values asks what the kind needs besides a player.
func (q *asking) values() {
	to := &q.directive
	items := ruleedit.Options(q.r, ruleedit.Items, q.pg.Lang)
	switch to.Kind {
	case play.Ban:
		to.N = q.number(textAskTurns, 1)
	case play.Points:
		to.N = q.number(textAskPoints, q.s.Player(to.Seat).Points)
	case play.Cartridges:
		to.N = q.number(textAskCartridges, q.s.Player(to.Seat).Cartridges)
	case play.Replace, play.Rename:
		// A nick that is copied from a mention starts with its sign.
		to.Text = strings.TrimLeft(q.typed(fieldNick, textAskNick, ""), "@ ")
		q.whole = q.whole && to.Text != ""
	case play.Announce, play.Tell:
		to.Text = markup.NoteOf(q.typed(fieldText, textAskText, ""))
	case play.SetRole:
		to.ID = q.pick(fieldValue, textAskRole, ruleedit.Options(q.r, ruleedit.Roles, q.pg.Lang))
	case play.Grant:
		to.ID = q.pick(fieldValue, textAskItem, items)
	case play.Take:
		to.ID = q.pick(fieldValue, textAskItem, slices.DeleteFunc(items, func(o ruleedit.Option) bool {
			return !slices.Contains(q.s.Player(to.Seat).Items, o.ID)
		}))
	case play.Place:
		to.ID = q.pick(fieldValue, textAskItem, items)
		sectors := make([]ruleedit.Option, q.r.Board.Sectors)
		for i := range sectors {
			sectors[i] = ruleedit.Option{ID: ui.Itoa(i + 1), Name: q.w.Sector(i + 1)}
		}
		to.N, _ = strconv.Atoi(q.pick(fieldSector, textAskSector, sectors)) // pick has checked it
	case play.Accept, play.Void:
		q.order()
	case play.Draw:
		q.pin()
	}
}

func (q *asking) order() {
	var options []ruleedit.Option
	orders := map[string]play.Order{}
	for _, e := range q.pg.Expected(play.Accepted, play.Refused) {
		if code := session.ID(e.Order); e.Actor == q.directive.Seat && session.Overruling(e) == q.directive.Kind && orders[code].Word == "" {
			orders[code] = *e.Order
			options = append(options, ruleedit.Option{ID: code, Name: q.w.Order(*e.Order)})
		}
	}
	q.directive.Order = orders[q.pick(fieldValue, textAskOrder, options)]
}

// draws lists those of the turn that could have gone otherwise.
func (q *asking) draws() (list []ruleedit.Option) {
	if q.played == nil {
		return nil
	}
	for i := range q.played.Events {
		if e := &q.played.Events[i]; e.Kind == play.Drawn && e.N > 1 {
			list = append(list, ruleedit.Option{ID: ui.Itoa(i + 1), Name: session.DrawWords(q.w, e)})
		}
	}
	return list
}

func (q *asking) pin() {
	at, err := strconv.Atoi(q.pick(fieldDraw, textAskDraw, q.draws()))
	if err != nil {
		return
	}
	ref := play.Ref(at)
	results := session.DrawOptions(q.played, ref)
	code := q.pick(fieldValue, textAskResult, ui.ValueOptions(q.w, session.DrawnKind(q.played.Events.At(ref)), results))
	if i := slices.IndexFunc(results, func(arg play.Arg) bool { return ui.PickCode(arg) == code }); i >= 0 {
		q.directive = session.Pin(q.played, ref, results[i])
	}
}

// warn says what the decision would give away.
func (q *asking) warn() {
	to := &q.directive
	switch to.Kind {
	case play.Announce:
		if outed := q.w.Outed(q.s, to.Text); outed != 0 {
			q.Warnings = append(q.Warnings, q.w.OutedWarning(outed))
		}
	case play.Replace, play.Modkill, play.Drop, play.Remove, play.RemoveLate:
		if !q.s.Listed.Has(to.Seat) {
			q.Warnings = append(q.Warnings, q.pg.T(textOutsReborn, "nick", q.s.Nick(to.Seat)))
		}
	}
	if to.Kind == play.Replace && !q.s.InPlay.Has(session.SeatCalled(q.s, to.Text)) { // else the nick is refused
		q.Warnings = append(q.Warnings, knewBefore(q.pg, to.Seat, to.Text)...)
	}
}

// pick asks for one of the options, and returns the one chosen, or "".
func (q *asking) pick(name string, label lang.Text, options []ruleedit.Option) string {
	value := q.form[name]
	if !slices.ContainsFunc(options, func(o ruleedit.Option) bool { return o.ID == value }) {
		value, q.whole = "", false
	}
	q.Fields = append(q.Fields, Field{name, q.pg.T(label), value, options})
	return value
}

func (q *asking) typed(name string, label lang.Text, usual string) string {
	value := cmp.Or(strings.TrimSpace(q.form[name]), usual)
	q.whole = q.whole && value != ""
	q.Fields = append(q.Fields, Field{Name: name, Label: q.pg.T(label), Value: value})
	return value
}

func (q *asking) number(label lang.Text, usual int) int {
	n, err := strconv.Atoi(q.typed(fieldNumber, label, ui.Itoa(usual)))
	q.whole = q.whole && err == nil && n >= 0 && n <= maxNumber
	return n
}

// Ask offers only what can be decided now. On a player's page it is about him.
func Ask(pg *ui.Page) DecisionForm {
	turn, form := pg.Game.Turn(), filledIn(pg)
	q := asking{pg: pg, form: form, r: pg.Rules(), s: pg.State(turn), w: pg.Writer(turn)}
	q.played, _ = pg.Game.Play(turn) // the review says why not
	q.whole, q.Reason, q.Heeded = true, form[fieldReason], form[fieldHeeded] != ""
	q.directive.Seat = subject(pg)
	q.directive.Kind = play.DirectiveKind(q.pick(fieldKind, textNewDecision, q.kinds()))
	i := slices.IndexFunc(decisionKinds, func(k decisionKind) bool { return k.kind == q.directive.Kind })
	if i < 0 {
		return q.DecisionForm
	}
	q.Hint = pg.T(hintOf(pg, decisionKinds[i]))
	if seats, general := q.concerns(q.directive.Kind); !general && q.directive.Seat == play.Nobody {
		var players []ruleedit.Option
		for seat := range seats.All() {
			players = append(players, ruleedit.Option{ID: ui.Itoa(seat), Name: ui.Itoa(seat) + ". " + q.s.Nick(seat)})
		}
		if q.directive.Seat = session.SeatOf(q.pick(fieldSeat, textAskPlayer, players)); !q.whole {
			return q.DecisionForm
		}
	}
	if q.values(); q.whole {
		q.warn()
	}
	return q.DecisionForm
}

// DecisionForm is a decision for the open turn, as far as it is filled in.
type DecisionForm struct {
	// Fields starts with the kind, and stops where the next depends on one that is empty.
	Fields []Field
	// Hint says what the kind does. It is empty until one is chosen.
	Hint   string
	Reason string
	// Warnings must be Heeded with a tick before the decision is taken.
	Warnings []string
	Heeded   bool

	directive play.Directive
	whole     bool
}
