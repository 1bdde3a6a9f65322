package moves

import (
	"fmt"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
)

var setZone = ui.Entry("moves.zone", func(sc *Screen, in ui.Input) error { return sc.setZone(in.Form["zone"]) })

const keyZone = "moves/zone"

// Zone is that of the forum's clock, in minutes east of Moscow.
func (sc *Screen) Zone() (minutes int, confirmed bool) {
	minutes, err := strconv.Atoi(sc.GameValue(keyZone))
	return minutes, err == nil || sc.IsSample()
}

// likelyZone is the one that a paste's page names, or else the game's.
func (sc *Screen) likelyZone(p *inbox.Paste) int {
	zone, _ := sc.Zone()
	if p.Named != nil {
		_, named := sc.Host.Now().In(p.Named).Zone()
		_, moscow := play.Day(1).At(0).Zone()
		zone = (named - moscow) / 60
	}
	return zone
}

// doubtsZone reports whether a paste's times depend on a zone that the GM has not confirmed, or that its page denies.
func (sc *Screen) doubtsZone(p *inbox.Paste) bool {
	zone, confirmed := sc.Zone()
	return p.Zoned && (!confirmed || sc.likelyZone(p) != zone)
}

// hold keeps a paste until the zone is known: that decides which messages are this turn's.
func (sc *Screen) hold(a arrival, p *inbox.Paste) {
	a.zoneAsked = true
	sc.held, sc.LikelyZone = append(sc.held, a), sc.likelyZone(p)
	if a.text != "" {
		sc.box(a)
	}
	sc.Host.ScrollTo(PasteReply)
}

// AsksZone reports whether a paste waits for the GM to confirm the forum's zone.
func (sc *Screen) AsksZone() bool { return len(sc.held) > 0 }

func (sc *Screen) setZone(minutes string) error {
	const farthest = 15 * 60
	if n, err := strconv.Atoi(minutes); err != nil || max(n, -n) > farthest {
		return sc.Problem(textMovesBadTime)
	}
	sc.Note(0, keyZone, minutes)
	sc.Say(textMovesZoneSet)
	held := sc.held
	sc.held = nil
	for _, a := range held {
		sc.receive(a)
	}
	return nil
}

func (sc *Screen) zoneQuestion() Node {
	zone, _ := sc.Zone()
	return ui.Note("warn", Form(setZone.On(host.Submit),
		P(B(Text(sc.T(textMovesZoneAsk)))),
		If(sc.LikelyZone != zone, P(Text(sc.T(textMovesZoneNamed)))),
		P(Class("hint"), Text(sc.T(textMovesZoneHint, "time", play.Day(0).At(int(play.TimeOf(sc.Host.Now(), play.ToMinute).Seconds)).Format("15:04")))),
		ui.Row(sc.zoneSelect(sc.LikelyZone, ID("moves-zone"), Aria("label", sc.T(textMovesZone))),
			Button(Type("submit"), Text(sc.T(textMovesZoneConfirm))),
			ui.Button("quiet", sc.T(ui.TextCancel), clearBox.Click())),
	))
}

// zoneSelect offers every whole hour, and this device's zone.
func (sc *Screen) zoneSelect(chosen int, more ...Node) Node {
	const moscow = 3 * 60
	_, seconds := sc.Host.Now().Zone()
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
			name = sc.T(textMovesMoscow, "zone", name)
		case device:
			name = sc.T(textMovesDeviceZone, "zone", name)
		}
		return ui.Option(ui.Itoa(zone), name, zone == chosen)
	}))
}

func zoneOffset(minutes int) string {
	sign := "+"
	if minutes < 0 {
		sign, minutes = "−", -minutes
	}
	if minutes%60 == 0 {
		return sign + ui.Itoa(minutes/60)
	}
	return fmt.Sprintf("%s%d:%02d", sign, minutes/60, minutes%60)
}
