package session

import (
	"slices"

	"metro2019/app/internal/inbox"
	"metro2019/engine"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// SheetRow is all that a turn has from one player so far.
type SheetRow struct {
	Seat  play.Seat
	Cells [Columns][]Entry
	// Messages hold his orders or questions, the earliest first.
	Messages []*inbox.Message
	// NeedsGM says that it has a question, a refusal or an oddity.
	NeedsGM bool
}

// The columns of orders.
const (
	AbilityColumn = iota
	VoteColumn
	OtherColumn
	Columns
)

// EntryState says how an Entry stands.
type EntryState string

// The states.
const (
	Firm      EntryState = "firm"
	Suggested EntryState = "suggested"
	Refused   EntryState = "refused"
	Replaced  EntryState = "replaced" // accepted, and then changed or withdrawn
	Aside     EntryState = "aside"    // read, and not played
	Missing   EntryState = "missing"
)

// Entry is one order in a cell, a question that may be one, or the lack of one.
type Entry struct {
	State EntryState
	// Item is the order, or a question's likeliest answer. It may have only a word, or none.
	inbox.Item
	Message  *inbox.Message
	Question *intake.Question
	Verdict  *play.Event
	Odd      Oddity
}

// Oddity is what is legal in an order, but may be a slip.
type Oddity uint8

// The oddities.
const (
	OwnClan Oddity = iota + 1 // a kill or a block
	OwnVote
	Idle // no ability from one who used it in each of the last turns
)

func (e Entry) needsGM() bool { return e.State == Suggested || e.State == Refused || e.Odd != 0 }

// Sheet has a row for each player who is in play or has written: clan by clan in the rules' order, and then the rest.
func (s *Session) Sheet(turn int) []*SheetRow {
	return s.sheets.Get(s.Journal(), turn, func() []*SheetRow {
		in := s.Inbox(turn)
		var rows []*SheetRow
		for seat := range in.State.Seats().All() {
			rows = append(rows, &SheetRow{Seat: seat})
		}
		for _, e := range in.entries() {
			row := rows[e.Seat-1]
			column := in.column(e.Item)
			if e.State != Replaced || !in.withdraws(e.Item) { // the vote that it withdrew says so
				row.Cells[column] = append(row.Cells[column], e)
			}
			if !slices.Contains(row.Messages, e.Message) {
				row.Messages = append(row.Messages, e.Message)
			}
		}
		var usual play.Seats
		if len(in.Messages) > 0 { // before the first paste nobody is late
			usual = s.usualMovers(turn)
		}
		for _, row := range rows {
			in.addMissing(row, usual.Has(row.Seat))
			row.NeedsGM = slices.ContainsFunc(slices.Concat(row.Cells[:]...), Entry.needsGM)
		}
		slices.SortStableFunc(rows, func(a, b *SheetRow) int { return in.clanPlace(a.Seat) - in.clanPlace(b.Seat) })
		return slices.DeleteFunc(rows, func(row *SheetRow) bool { return row.Messages == nil && !in.State.InPlay.Has(row.Seat) })
	})
}

func (in *Inbox) clanPlace(seat play.Seat) int {
	if n := slices.IndexFunc(in.Rules.Teams, func(t rules.Team) bool { return t.ID == in.ClanOf(seat) }); n >= 0 {
		return n
	}
	return len(in.Rules.Teams)
}

func (in *Inbox) entries() (all []Entry) {
	for _, m := range in.ByTime() {
		for i, item := range m.Items {
			e := Entry{State: Firm, Item: item, Message: m, Verdict: in.Verdicts.Of(m, i)}
			switch {
			case e.Verdict == nil:
				e.State = Aside
			case e.Verdict.Kind == play.Refused:
				e.State = Refused
			case e.Verdict.Kind == play.Replaced:
				e.State = Replaced
			default:
				e.Odd = in.oddity(item)
			}
			all = append(all, e)
		}
		for _, doubt := range in.Doubts {
			if doubt.Message == m && doubt.Kind == inbox.Unclear {
				e := Entry{State: Suggested, Item: inbox.Item{Seat: m.From}, Message: m, Question: &m.Questions[doubt.Question]}
				if answers := e.Question.Candidates; len(answers) > 0 && in.State.Seats().Has(answers[0].Seat) {
					e.Item = inbox.ItemOf(answers[0])
					e.Odd = in.oddity(e.Item)
				}
				all = append(all, e)
			}
		}
	}
	return all
}

func (in *Inbox) withdraws(item inbox.Item) bool {
	row := in.Row(item)
	return row != nil && row.Kind == rules.KindUnvote
}

func (in *Inbox) column(item inbox.Item) int {
	if row := in.Row(item); row != nil {
		switch row.Kind {
		case rules.KindAbility, rules.KindPass:
			return AbilityColumn
		case rules.KindVote, rules.KindUnvote:
			return VoteColumn
		default:
		}
	}
	return OtherColumn
}

func (in *Inbox) oddity(item inbox.Item) Oddity {
	row := in.Row(item)
	if row == nil || len(item.Order.Args) == 0 || !in.State.Seats().Has(item.Order.Args[0].Seat) {
		return 0
	}
	target, clan := item.Order.Args[0].Seat, in.ClanOf(item.Seat)
	hurts := row.Attacks() || row.Effect == rules.EffectBlock || rules.Does(row.Actions, rules.DoBlock)
	switch {
	case row.Kind == rules.KindVote && target == item.Seat:
		return OwnVote
	case hurts && clan != "" && in.ClanOf(target) == clan:
		return OwnClan
	}
	return 0
}

// addMissing marks the ability and the vote that a player could still send.
func (in *Inbox) addMissing(row *SheetRow, usuallyActs bool) {
	stands := []EntryState{Firm, Suggested, Missing}
	settled := func(e Entry) bool { return slices.Contains(stands, e.State) && !in.withdraws(e.Item) }
	for _, o := range engine.View(in.Rules, in.State, row.Seat).Options {
		item := inbox.Item{Seat: row.Seat, Order: play.Order{Word: o.Row.Word}}
		awaited := o.Why == 0 && (o.Row.Kind == rules.KindAbility || o.Row.Kind == rules.KindVote && in.Majority == nil)
		if cell := &row.Cells[in.column(item)]; awaited && !slices.ContainsFunc(*cell, settled) {
			e := Entry{State: Missing, Item: item}
			if usuallyActs && o.Row.Kind == rules.KindAbility {
				e.Odd = Idle
			}
			*cell = append(*cell, e)
		}
	}
}

// usualMovers used an ability in each of the two turns of this phase before, or in the one that there has been.
func (s *Session) usualMovers(turn int) (usual play.Seats) {
	cycle := max(1, len(s.Game.Rules(turn).Phases))
	for n := turn - cycle; n >= max(1, turn-2*cycle); n -= cycle {
		p, err := s.Game.Play(n)
		if err != nil {
			return 0
		}
		var acted play.Seats
		for i := range p.Events {
			if e := &p.Events[i]; e.Kind == play.Accepted && p.Rules.Order(e.ID).Kind == rules.KindAbility {
				acted.Add(e.Actor)
			}
		}
		if n < turn-cycle {
			acted &= usual
		}
		usual = acted
	}
	return usual
}
