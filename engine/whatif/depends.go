package whatif

import (
	"math"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Dependency is something open to doubt on which a turn's outcome rests.
type Dependency struct {
	Kind DependencyKind
	// ID is the setting, or the row of the reconstructed rule.
	ID string
	// Value is the setting's other value.
	Value string
	// Message is the index in Input.Messages of the one whose time is unknown.
	Message int
	// Otherwise is how the turn would have gone.
	Otherwise *play.Result
	// Difference holds the outcomes that would differ: Gone in the real turn's
	// events, and New in those of Otherwise.
	Difference
}

// DependencyKind is what a Dependency supposes.
type DependencyKind string

// The suppositions.
const (
	OtherSetting DependencyKind = "setting" // the setting ID has the Value
	SentFirst    DependencyKind = "first"   // Message came before all others
	SentLast     DependencyKind = "last"    // it came in the deadline's last second
	SentLate     DependencyKind = "late"    // it came after the deadline
	NoOrder      DependencyKind = "order"   // the reconstructed order ID does not exist
	NoPassive    DependencyKind = "passive" // nor the reconstructed passive ID
	NoDefence    DependencyKind = "defence" // nor the reconstructed defence ID
)

// Dependencies lists the settings, unknown times and reconstructed rules that would
// each, taken otherwise, change the turn's outcomes. A turn that waits for the GM's
// answer has none yet.
func (t Turn) Dependencies() ([]Dependency, error) {
	result, err := t.Resolve()
	if err != nil || result.Question != nil {
		return nil, err
	}
	s := survey{Turn: t, result: result}
	s.settings()
	s.times()
	s.orders()
	s.traits()
	return s.found, nil
}

type survey struct {
	Turn
	result *play.Result
	found  []Dependency
}

// try keeps a supposition, and reports true, if it changes an outcome.
func (s *survey) try(d Dependency, changed Turn) bool {
	if d.Otherwise = changed.otherwise(); d.Otherwise == nil {
		return false
	}
	if d.Difference = DiffOutcomes(s.result.Events, d.Otherwise.Events); d.Empty() {
		return false
	}
	s.found = append(s.found, d)
	return true
}

func (s *survey) settings() {
	for _, setting := range rules.Settings() {
		if setting.Wording || !s.Rules.Elects(&setting) {
			continue
		}
		for _, value := range s.otherValues(&setting) {
			changed := s.Turn
			set := play.Directive{Kind: play.Set, ID: setting.ID, Text: value}
			changed.Input.Directives = append(slices.Clip(s.Input.Directives), set)
			if s.try(Dependency{Kind: OtherSetting, ID: setting.ID, Value: value}, changed) {
				break // one value shows that the setting matters
			}
		}
	}
}

func (s *survey) otherValues(setting *rules.Setting) []string {
	values := slices.Clone(setting.Values)
	if setting.ID == rules.SettingDeadline {
		values = []string{"23:59"} // it matters only to those who were late
	}
	now := s.result.State.Setting(s.Rules, setting.ID)
	return slices.DeleteFunc(values, func(value string) bool { return value == now })
}

func (s *survey) times() {
	const minute = 60
	next, _ := rules.Minutes(s.result.State.Setting(s.Rules, rules.SettingDeadline))
	late, first := int64(s.Rules.ClockBefore(s.result.State.Turn+1, next)+1)*minute, int64(0)
	for _, m := range s.Input.Messages {
		first = min(first, m.Time.Since(s.Input.Day))
	}
	for i, m := range s.Input.Messages {
		if m.Time.Precision != play.Unknown {
			continue
		}
		s.try(Dependency{Kind: SentFirst, Message: i}, s.sentAt(i, first-1))
		s.try(Dependency{Kind: SentLast, Message: i}, s.sentAt(i, late-1))
		s.try(Dependency{Kind: SentLate, Message: i}, s.sentAt(i, late))
	}
}

// sentAt gives a message a time, in seconds from the start of the deadline's day.
// It goes to the end of the list, so that no other unknown time follows it there.
func (s *survey) sentAt(i int, seconds int64) Turn {
	changed, m := s.Turn, s.Input.Messages[i]
	m.Time = play.Time{Seconds: int32(max(seconds, math.MinInt32)), Precision: play.Exact}
	changed.Input.Messages = append(slices.Delete(slices.Clone(s.Input.Messages), i, i+1), m)
	return changed
}

func (s *survey) orders() {
	for i := range s.Rules.Orders {
		row := &s.Rules.Orders[i]
		if row.Origin != rules.Reconstructed {
			continue
		}
		var uses []*play.Event
		for j := range s.result.Events {
			if e := &s.result.Events[j]; (e.Kind == play.Accepted || e.Kind == play.Repeated) && e.ID == row.ID {
				uses = append(uses, e)
			}
		}
		if len(uses) > 0 {
			s.try(Dependency{Kind: NoOrder, ID: row.ID}, s.without(uses...))
		}
	}
}

// traits tries the passives and defences. Editing a ruleset is slow, so it tries
// only those that the turn's events name.
func (s *survey) traits() {
	for i := range s.Rules.Passives {
		if p := &s.Rules.Passives[i]; s.acted(&p.Card) {
			s.tryRules(Dependency{Kind: NoPassive, ID: p.ID}, func(r *rules.Ruleset) {
				for j := range r.Roles {
					r.Roles[j].Passives = slices.DeleteFunc(r.Roles[j].Passives, func(id string) bool { return id == p.ID })
				}
			})
		}
	}
	for i := range s.Rules.Defences {
		// A guard is placed by an order, which has been tried already.
		if d := &s.Rules.Defences[i]; d.Kind != rules.DefenceGuard && s.saved(d) {
			s.tryRules(Dependency{Kind: NoDefence, ID: d.ID}, func(r *rules.Ruleset) { r.Defences[i].Stops = []string{} })
		}
	}
}

func (s *survey) acted(c *rules.Card) bool {
	return c.Origin == rules.Reconstructed && slices.ContainsFunc(s.result.Events, func(e play.Event) bool {
		return e.ID == c.ID || e.Word == c.ID
	})
}

func (s *survey) saved(d *rules.Defence) bool {
	return d.Origin == rules.Reconstructed && slices.ContainsFunc(s.result.Events, func(e play.Event) bool {
		return e.Kind == play.Saved && e.Word == d.ID
	})
}

func (s *survey) tryRules(d Dependency, change func(*rules.Ruleset)) {
	changed := s.Turn
	var err error
	if changed.Rules, err = s.Rules.Edit(change); err == nil {
		s.try(d, changed)
	}
}
