package desk

import (
	"strconv"

	"metro2019/app/internal/desk/inbox"
	"metro2019/engine/play"
)

const keyZone = "moves/zone"

// Zone is that of the forum's clock, in minutes east of Moscow.
func (d *Desk) Zone() (minutes int, confirmed bool) {
	minutes, err := strconv.Atoi(d.value(keyZone))
	return minutes, err == nil || d.IsSample()
}

// likelyZone is the one that a paste's page names, or else the game's.
func (d *Desk) likelyZone(p *inbox.Paste) int {
	zone, _ := d.Zone()
	if p.Named != nil {
		_, named := d.Host.Now().In(p.Named).Zone()
		_, moscow := play.Day(1).At(0).Zone()
		zone = (named - moscow) / 60
	}
	return zone
}

// doubtsZone reports whether a paste's times depend on a zone that the GM has not confirmed, or that its page denies.
func (d *Desk) doubtsZone(p *inbox.Paste) bool {
	zone, confirmed := d.Zone()
	return p.Zoned && (!confirmed || d.likelyZone(p) != zone)
}

// hold keeps a paste until the zone is known: that decides which messages are this turn's.
func (d *Desk) hold(a arrival, p *inbox.Paste) {
	a.zoneAsked = true
	d.Moves.held, d.Moves.LikelyZone = append(d.Moves.held, a), d.likelyZone(p)
	if a.text != "" {
		d.box(a)
	}
	d.Host.ScrollTo(PasteReply)
}

// AsksZone reports whether a paste waits for the GM to confirm the forum's zone.
func (d *Desk) AsksZone() bool { return len(d.Moves.held) > 0 }

func (d *Desk) setZone(minutes string) error {
	const farthest = 15 * 60
	if n, err := strconv.Atoi(minutes); err != nil || max(n, -n) > farthest {
		return d.problem(textMovesBadTime)
	}
	d.jot(0, keyZone, minutes)
	d.say(textMovesZoneSet)
	held := d.Moves.held
	d.Moves.held = nil
	for _, a := range held {
		d.receive(a)
	}
	return nil
}
