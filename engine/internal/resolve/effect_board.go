package resolve

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// itemList lists the items for sale, then if asked those that can only be found.
func (t *turn) itemList(unpriced bool) []play.Arg {
	list := make([]play.Arg, 0, len(t.rules.Items))
	for _, priced := range []bool{true, false} {
		for i := range t.rules.Items {
			if item := &t.rules.Items[i]; priced == (item.Price > 0) && (priced || unpriced) {
				list = append(list, play.Arg{Word: item.ID})
			}
		}
	}
	return list
}

func (t *turn) stock() {
	if !t.rules.Board.On || len(t.rules.Items) == 0 || t.rules.Board.Sectors == 0 {
		return
	}
	items, sectors := t.itemList(true), wordArgs(t.words(rules.ValueSector))
	finds, _ := strconv.Atoi(t.setting(rules.SettingFinds))
	for range finds {
		item, first := t.draw(play.DrawItem, items, 0)
		where, second := t.draw(play.DrawSector, sectors, 0)
		t.Finds = append(t.Finds, play.Find{Sector: sector(where.Word), Item: item.Word})
		t.log(play.Event{Kind: play.Stocked, ID: item.Word, N: float64(sector(where.Word)), Cause: first, Because: second})
	}
}

func (t *turn) gifts() {
	for seat := range t.InPlay.All() {
		if p := t.passive(seat, rules.Gift); p == nil || p.Turn != t.now || !t.rules.Board.On {
			continue
		}
		if shop := t.itemList(false); len(shop) > 0 {
			item, ref := t.draw(play.DrawGift, shop, 0)
			t.gain(seat, item.Word, play.Event{Why: play.WhyGift, Cause: ref})
		}
	}
}

// gain gives a seat an item. e says how he came by it.
func (t *turn) gain(seat play.Seat, item string, e play.Event) {
	p := t.Player(seat)
	i, _ := slices.BinarySearch(p.Items, item)
	p.Items = slices.Insert(p.Items, i, item)
	e.Kind, e.Target, e.ID = play.ItemGained, seat, item
	t.notify(e)
	if e.Why == play.WhyBought || e.Why == play.WhyFound {
		t.recordDeed(seat, e.Why, item)
	}
}

// lose takes one of an item from a seat, if he has it.
func (t *turn) lose(seat play.Seat, item string, why play.Why, cause play.Ref) {
	p := t.Player(seat)
	if i := slices.Index(p.Items, item); i >= 0 {
		p.Items = slices.Delete(p.Items, i, i+1)
		t.notify(play.Event{Kind: play.ItemLost, Target: seat, ID: item, Why: why, Cause: cause})
	}
}

func (t *turn) buy(u *use) {
	t.gain(u.user, u.args[0].Word, play.Event{Why: play.WhyBought, Cause: u.ref})
}

func (t *turn) give(u *use) {
	t.lose(u.user, u.args[0].Word, play.WhyGiven, u.ref)
	t.gain(u.target(), u.args[0].Word, play.Event{Why: play.WhyGiven, Cause: u.ref})
}

// surface tells a trapped comer just what it tells one who found nothing.
func (t *turn) surface(u *use) {
	where := sector(u.args[0].Word)
	outcome, found := play.Event{Kind: play.NothingFound, Target: u.user, N: float64(where), Cause: u.ref}, false
	if i := slices.IndexFunc(t.Traps, func(trap play.Trap) bool { return trap.Sector == where && trap.Owner != u.user }); i >= 0 {
		t.spring(u, t.Traps[i])
		t.Traps = slices.Delete(t.Traps, i, i+1)
	} else {
		t.Finds = slices.DeleteFunc(t.Finds, func(find play.Find) bool {
			if find.Sector == where {
				found = true
				t.gain(u.user, find.Item, play.Event{Why: play.WhyFound, N: outcome.N, Cause: u.ref})
			}
			return find.Sector == where
		})
	}
	if !found {
		t.notify(outcome)
	}
}

// spring does to a comer what the board says, or else blocks him.
func (t *turn) spring(u *use, trap play.Trap) {
	e := play.Event{Actor: trap.Owner, ID: u.row.ID, Target: u.user, Why: play.WhyTrap, N: float64(trap.Sector), Cause: u.ref}
	if board := &t.rules.Board; len(board.Trap) > 0 {
		e.Kind = play.TrapSprung
		t.perform(standIn(&u.row.Card, board.Trap, trap.Owner, u.user, t.log(e)))
	} else if t.seats[u.user].blocked == 0 {
		t.setBlocked(e)
	}
}

func (t *turn) trap(u *use) {
	where := sector(u.args[0].Word)
	t.Traps = append(t.Traps, play.Trap{Sector: where, Owner: u.user})
	t.note(u, play.Event{Kind: play.TrapSet, N: float64(where)})
}

func (t *turn) sabotage(u *use) { t.takeItem(u, "", play.WhyDestroyed) }

// takeItem takes an item from u's target: the one named, or else one by lot. It
// returns the item, if he had it.
func (t *turn) takeItem(u *use, item string, why play.Why) string {
	items, ref := t.Player(u.target()).Items, u.ref
	if item == "" && len(items) > 0 {
		name := play.DrawLoot
		if why == play.WhyDestroyed {
			name = play.DrawSabotage
		}
		var drawn play.Arg
		drawn, ref = t.draw(name, wordArgs(items), u.ref)
		item = drawn.Word
	}
	if !slices.Contains(items, item) {
		t.note(u, play.Event{Kind: play.NoEffect, Target: u.target(), Why: play.WhyEmpty, Word: item})
		return ""
	}
	t.lose(u.target(), item, why, ref)
	return item
}

func (t *turn) stealItem(u *use, item string) {
	if item = t.takeItem(u, item, play.WhyStolen); item != "" && t.InPlay.Has(u.user) {
		t.gain(u.user, item, play.Event{Why: play.WhyStolen, Cause: u.ref})
	}
}

func (t *turn) payIncome() {
	if board := &t.rules.Board; board.On && board.Income > 0 && t.InPlay != 0 {
		for seat := range t.InPlay.All() {
			t.Player(seat).Cartridges += board.Income
		}
		t.log(play.Event{Kind: play.Income, Seats: t.InPlay, N: float64(board.Income)})
	}
}
