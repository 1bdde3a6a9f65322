package view

import (
	"fmt"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/play"
)

// movesPasteCard reads a paste at once. Typed text, and a paste that failed, wait for the button.
func movesPasteCard(d *desk.Desk, in *desk.Inbox) Node {
	empty := d.Drafts[desk.PasteBox] == ""
	return Section(Class("card moves-paste"),
		Label(For(desk.PasteBox), H2(Text(d.T(textMovesPaste)))),
		draftArea(d, desk.PasteBox, Placeholder(d.T(textMovesPasteHint)), If(empty, Rows("2")), If(!empty, Rows("6")),
			host.On(host.Paste, "moves.paste"), Attr("spellcheck", "false"),
			If(d.Moves.Fault != "", Group{Aria("invalid", "true"), Aria("describedby", desk.PasteReply)})),
		Div(ID(desk.PasteReply), Role("alert"), movesFault(d), otherPages(d), Iff(d.AsksZone(), func() Node { return zoneQuestion(d) })),
		If(!d.AsksZone(), row(
			button("i-copy"+when(!empty, " secondary"), d.T(textMovesFromClipboard), click("moves.clipboard")),
			If(!empty, button("", d.T(textMovesRead), click("moves.read"), host.Key("Control+Enter"))),
			If(!empty, button("quiet", d.T(textMovesClear), click("moves.clear"))),
			Label(Class("picker i-file"), Text(d.T(textMovesFile)), Input(Type("file"), Multiple(), host.On(host.Pick, "moves.file"))),
			button("quiet i-plus", d.T(textMovesByHand), click("moves.form", string(desk.FormNew), "", "0")),
			seatSelect(in.State, in.State.Seats(), d.Moves.Sender, d.T(textMovesAnySender),
				ID("moves-sender"), Aria("label", d.T(textMovesSender)), host.On(host.Change, "moves.sender")),
		)),
		Iff(d.FormAt(desk.FormNew, "", 0), func() Node {
			return orderForm(d, in, field(d.T(textMovesSentAt), Input(ID("order-time"), Type("time"), Name("time"))))
		}),
	)
}

func movesFault(d *desk.Desk) Node {
	return If(d.Moves.Fault != "", note("bad",
		P(Text(d.Moves.Fault)),
		P(Class("hint"), Text(d.T(textMovesUnchanged))),
		If(d.Moves.ScriptFault && d.Drafts[desk.PasteBox] != "", button("secondary small", d.T(textMovesNoScript), click("moves.read", "free"))),
	))
}

func otherPages(d *desk.Desk) Node {
	last := &d.Moves.Last
	return If(last.Turn == d.Turn && d.Moves.Fault == "", Group{
		If(last.Shared, note("bad i-warn", Text(d.T(textMovesSharedLink)))),
		If(last.Later, note("warn", Text(d.T(textMovesLaterPages)))),
		If(last.Earlier, note("warn", Text(d.T(textMovesEarlierPages)))),
	})
}

func zoneQuestion(d *desk.Desk) Node {
	zone, _ := d.Zone()
	return note("warn", Form(host.On(host.Submit, "moves.zone"),
		P(B(Text(d.T(textMovesZoneAsk)))),
		If(d.Moves.LikelyZone != zone, P(Text(d.T(textMovesZoneNamed)))),
		P(Class("hint"), Text(d.T(textMovesZoneHint, "time", play.Day(0).At(int(play.TimeOf(d.Host.Now(), play.ToMinute).Seconds)).Format("15:04")))),
		row(zoneSelect(d, d.Moves.LikelyZone, ID("moves-zone"), Aria("label", d.T(textMovesZone))),
			Button(Type("submit"), Text(d.T(textMovesZoneConfirm))),
			button("quiet", d.T(textMovesCancel), click("moves.clear"))),
	))
}

// zoneSelect offers every whole hour, and this device's zone.
func zoneSelect(d *desk.Desk, chosen int, more ...Node) Node {
	const moscow = 3 * 60
	_, seconds := d.Host.Now().Zone()
	device := seconds/60 - moscow
	zones := []int{device, chosen}
	for utc := -11 * 60; utc <= 14*60; utc += 60 {
		zones = append(zones, utc-moscow)
	}
	slices.Sort(zones)
	return Select(Name("zone"), Group(more), Map(slices.Compact(zones), func(zone int) Node {
		name := "UTC" + zoneOffset(zone+moscow)
		switch zone {
		case 0:
			name = d.T(textMovesMoscow, "zone", name)
		case device:
			name = d.T(textMovesDeviceZone, "zone", name)
		}
		return option(itoa(zone), name, zone == chosen)
	}))
}

func zoneOffset(minutes int) string {
	sign := "+"
	if minutes < 0 {
		sign, minutes = "−", -minutes
	}
	if minutes%60 == 0 {
		return sign + itoa(minutes/60)
	}
	return fmt.Sprintf("%s%d:%02d", sign, minutes/60, minutes%60)
}

// orderForm is the open pick-lists, with any more fields.
func orderForm(d *desk.Desk, in *desk.Inbox, more ...Node) Node {
	f := &d.Moves.Form
	return Form(ID(desk.OrderFormID), Class("order-form"), TabIndex("-1"), Aria("label", d.T(textMovesByHand)),
		host.On(host.Submit, "moves.save"),
		Div(host.On(host.Change, "moves.pick"), orderPicker(d, "order", in.Rules, in.State, in.State.InPlay|f.Pick.Seat.Set(), f.Pick)),
		Div(Class("fields"), Group(more)),
		row(
			Button(Type("submit"), Class("small"), Text(d.T(textMovesSave))),
			button("quiet small", d.T(textMovesCancel), click("moves.cancel")),
			If(f.Kind == desk.FormCorrect, button("danger small", d.T(textMovesStrike), click("moves.strike", f.Letter, itoa(f.Index)))),
		),
	)
}
