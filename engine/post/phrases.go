package post

import (
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Order words an order in the plain form that players are asked for: its name, a
// colon, and its values.
func (w Writer) Order(o play.Order) string { return prose.Bare(w.words().Order(&o, w.words().Value)) }

// Value names one value of an order.
func (w Writer) Value(kind rules.ValueKind, arg play.Arg) string {
	return prose.Bare(w.words().Value(kind, arg))
}

// Directive words a decision of the GM's, as a sentence.
func (w Writer) Directive(d play.Directive) string { return prose.Bare(w.words().Directive(&d)) }

// Refusal says to the GM why the order of a Refused event was refused. It is a
// clause, with no capital or full stop.
func (w Writer) Refusal(e *play.Event) string { return prose.Bare(w.words().Why(e)) }

// Deadline words a deadline: its weekday and date, unless the day is zero, and
// its Moscow time, given as HH:MM.
func (w Writer) Deadline(d play.Day, clock string) string {
	return w.words().Deadline(wording.DueAt(d, clock))
}

// ValueName says what a kind of value is, as an example order does: "nick", "role".
func (w Writer) ValueName(kind rules.ValueKind) string { return w.words().ValueName(kind) }

// Example shows how to write an order, with no real nick in it.
func (w Writer) Example(row *rules.Order) string { return w.words().Example(row) }

// Closed says why an option cannot be sent in this turn, or nothing if it can.
func (w Writer) Closed(o play.Option) string { return w.words().Closed(o) }

// Cause names a cause of leaving: an attack's source, the vote, or the GM's act.
func (w Writer) Cause(id string) string { return w.words().Cause(id) }

// Side names a winner, which may be play.SideNobody.
func (w Writer) Side(id string) string { return w.words().Side(id) }

// DrawName says what a draw decides.
func (w Writer) DrawName(id string) string { return w.words().DrawName(id) }

// Setting names a setting.
func (w Writer) Setting(id string) string { return w.words().Setting(id) }

// SettingValue words one value of a setting. A time or a number stays as it is.
func (w Writer) SettingValue(id, value string) string { return w.words().SettingValue(id, value) }

// Origin says where a rule comes from. A row with none is the GM's own.
func (w Writer) Origin(o rules.Origin) string { return w.words().Origin(o) }

// Dialect names a forum's markup.
func (w Writer) Dialect(d markup.Dialect) string { return w.words().Dialect(d) }

// Error words an error of any engine package. Each fault of a ruleset has a line.
func (w Writer) Error(err error) string { return w.words().Error(err) }

// Fault words one fault of a ruleset: where it is, and what is wrong. Rows that
// the writer's ruleset has are called by their names.
func (w Writer) Fault(f rules.Fault) string { return w.words().Fault(f) }
