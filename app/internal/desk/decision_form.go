package desk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/editor"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// The names of the fields of a decision's form.
const (
	FieldKind   = "kind"
	FieldSeat   = "seat"
	FieldValue  = "value"
	FieldDraw   = "draw"
	FieldSector = "sector"
	FieldNumber = "number"
	FieldNick   = "nick"
	FieldText   = "text"
	FieldReason = "reason"
	FieldHeeded = "heeded"
)

// MaxNumber is the most that a number field takes.
const MaxNumber = 999

// Field is one thing that a decision asks. It is a pick-list if it has Options.
type Field struct {
	Name, Label, Value string
	Options            []editor.Option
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

// asking puts a DecisionForm together.
type asking struct {
	DecisionForm
	d      *Desk
	r      *rules.Ruleset
	s      *play.State
	w      post.Writer
	played *game.Played // nil if the turn cannot be resolved
}

// DecisionForm offers only what can be decided now. On a player's page it is about him.
func (d *Desk) DecisionForm() DecisionForm {
	turn, form := d.Game.Turn(), d.Table.form
	q := asking{d: d, r: d.Rules(), s: d.State(turn), w: d.Writer(turn)}
	q.played, _ = d.Game.Play(turn) // the review says why not
	q.whole, q.Reason, q.Heeded = true, form[FieldReason], form[FieldHeeded] != ""
	if d.Screen == ScreenTable {
		q.directive.Seat = d.Table.Seat
	}
	q.directive.Kind = play.DirectiveKind(q.pick(FieldKind, textNewDecision, q.kinds()))
	i := slices.IndexFunc(decisionKinds, func(k decisionKind) bool { return k.kind == q.directive.Kind })
	if i < 0 {
		return q.DecisionForm
	}
	q.Hint = d.T(decisionKinds[i].hint)
	if seats, general := q.concerns(q.directive.Kind); !general && q.directive.Seat == play.Nobody {
		var players []editor.Option
		for seat := range seats.All() {
			players = append(players, editor.Option{ID: itoa(seat), Name: itoa(seat) + ". " + q.s.Nick(seat)})
		}
		if q.directive.Seat = seatOf(q.pick(FieldSeat, textAskPlayer, players)); !q.whole {
			return q.DecisionForm
		}
	}
	if q.values(); q.whole {
		q.warn()
	}
	return q.DecisionForm
}

func (q *asking) kinds() (list []editor.Option) {
	group := ""
	for _, k := range decisionKinds {
		if k.kind == "" {
			group = q.d.T(k.name)
		} else if seats, general := q.concerns(k.kind); seats.Has(q.directive.Seat) || q.directive.Seat == play.Nobody && (general || seats != 0) {
			list = append(list, editor.Option{ID: string(k.kind), Name: q.d.T(k.name), Group: group})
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
		for _, e := range q.d.Expected(play.Accepted, play.Refused) {
			if Overruling(e) == kind {
				seats.Add(e.Actor)
			}
		}
		return seats, false
	case play.Rename, play.Tell:
		return q.s.Seats(), false
	case play.Revive:
		return q.s.Seats() &^ q.s.InPlay, false
	default:
	}
	for _, p := range q.d.Standings() {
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
			fits = !slices.ContainsFunc(q.d.Decisions(p.Turn), func(made Decision) bool {
				return made.Directive.Kind == kind && made.Directive.Seat == p.Seat
			})
		default:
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
	items := editor.Options(q.r, editor.Items, q.d.Lang)
	switch to.Kind {
	case play.Ban:
		to.N = q.number(textAskTurns, 1)
	case play.Points:
		to.N = q.number(textAskPoints, q.s.Player(to.Seat).Points)
	case play.Cartridges:
		to.N = q.number(textAskCartridges, q.s.Player(to.Seat).Cartridges)
	case play.Replace, play.Rename:
		to.Text = q.typed(FieldNick, textAskNick, "")
	case play.Announce, play.Tell:
		to.Text = q.typed(FieldText, textAskText, "")
	case play.SetRole:
		to.ID = q.pick(FieldValue, textAskRole, editor.Options(q.r, editor.Roles, q.d.Lang))
	case play.Grant:
		to.ID = q.pick(FieldValue, textAskItem, items)
	case play.Take:
		to.ID = q.pick(FieldValue, textAskItem, slices.DeleteFunc(items, func(o editor.Option) bool {
			return !slices.Contains(q.s.Player(to.Seat).Items, o.ID)
		}))
	case play.Place:
		to.ID = q.pick(FieldValue, textAskItem, items)
		sectors := make([]editor.Option, q.r.Board.Sectors)
		for i := range sectors {
			sectors[i] = editor.Option{ID: itoa(i + 1), Name: itoa(i + 1)}
		}
		to.N, _ = strconv.Atoi(q.pick(FieldSector, textAskSector, sectors)) // pick has checked it
	case play.Accept, play.Void:
		q.order()
	case play.Draw:
		q.pin()
	default:
	}
}

func (q *asking) order() {
	var options []editor.Option
	orders := map[string]play.Order{}
	for _, e := range q.d.Expected(play.Accepted, play.Refused) {
		if code := fingerprint(toJSON(e.Order)); e.Actor == q.directive.Seat && Overruling(e) == q.directive.Kind && orders[code].Word == "" {
			orders[code] = *e.Order
			options = append(options, editor.Option{ID: code, Name: q.w.Order(*e.Order)})
		}
	}
	q.directive.Order = orders[q.pick(FieldValue, textAskOrder, options)]
}

// draws lists those of the turn that could have gone otherwise.
func (q *asking) draws() (list []editor.Option) {
	if q.played == nil {
		return nil
	}
	for i := range q.played.Events {
		if e := &q.played.Events[i]; e.Kind == play.Drawn && e.N > 1 {
			list = append(list, editor.Option{ID: itoa(i + 1), Name: DrawWords(q.w, e)})
		}
	}
	return list
}

func (q *asking) pin() {
	at, err := strconv.Atoi(q.pick(FieldDraw, textAskDraw, q.draws()))
	if err != nil {
		return
	}
	trial, ref := Trial{Now: q.played}, play.Ref(at)
	results := trial.DrawOptions(ref)
	options := make([]editor.Option, len(results))
	for i, arg := range results {
		options[i] = editor.Option{ID: PickCode(arg), Name: q.w.Value(DrawnKind(q.played.Events.At(ref)), arg)}
	}
	code := q.pick(FieldValue, textAskResult, options)
	if i := slices.IndexFunc(results, func(arg play.Arg) bool { return PickCode(arg) == code }); i >= 0 {
		q.directive = trial.pin(ref, results[i])
	}
}

// DrawWords says what a Drawn event decides, and what it gave.
func DrawWords(w post.Writer, e *play.Event) string {
	picked := w.Value(DrawnKind(e), play.Arg{Seat: e.Target, Word: e.Word})
	if e.ID == play.DrawSector { // a sector's name says what it is
		return picked
	}
	return w.DrawName(e.ID) + ": " + picked
}

// DrawnKind says what a Drawn event has picked.
func DrawnKind(e *play.Event) rules.ValueKind {
	switch {
	case e.Target != play.Nobody:
		return rules.ValuePlayer
	case e.ID == play.DrawSector:
		return rules.ValueSector
	case e.ID == play.DrawLesson:
		return rules.ValueAbility
	}
	return rules.ValueItem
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
			q.Warnings = append(q.Warnings, q.d.T(textOutsReborn, "nick", q.s.Nick(to.Seat)))
		}
	default:
	}
	if to.Kind == play.Replace && !q.s.InPlay.Has(seatCalled(q.s, to.Text)) { // else the nick is refused
		q.Warnings = append(q.Warnings, q.d.knewBefore(to.Seat, to.Text)...)
	}
}

// pick asks for one of the options, and returns the one chosen, or "".
func (q *asking) pick(name string, label lang.Text, options []editor.Option) string {
	value := q.d.Table.form[name]
	if !slices.ContainsFunc(options, func(o editor.Option) bool { return o.ID == value }) {
		value, q.whole = "", false
	}
	q.Fields = append(q.Fields, Field{name, q.d.T(label), value, options})
	return value
}

func (q *asking) typed(name string, label lang.Text, usual string) string {
	value := cmp.Or(strings.TrimSpace(q.d.Table.form[name]), usual)
	q.whole = q.whole && value != ""
	q.Fields = append(q.Fields, Field{Name: name, Label: q.d.T(label), Value: value})
	return value
}

func (q *asking) number(label lang.Text, usual int) int {
	n, err := strconv.Atoi(q.typed(FieldNumber, label, itoa(usual)))
	q.whole = q.whole && err == nil && n >= 0 && n <= MaxNumber
	return n
}
