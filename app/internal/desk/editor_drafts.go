package desk

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"metro2019/app/internal/editor"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// ruleDrafts holds a draft for each game, by its id, and one for new games.
type ruleDrafts struct {
	open map[string]*editor.Draft
	// stored holds the files of the drafts that an earlier visit left.
	stored map[string][]byte
	// due cancels the write that each draft is waiting for.
	due map[string]func()
}

const (
	workshopKey     = "workshop"
	rulesRecord     = "ruleset/"
	keyAnnouncement = "rules/announcement/"
	// rulesPause keeps the cost of writing a whole ruleset out of a run of clicks.
	rulesPause = 400 * time.Millisecond
)

// InWorkshop reports whether the rules on the screen are for new games.
func (d *Desk) InWorkshop() bool { return d.Game == nil || d.Editor.workshop }

// RulesDraft returns the rules on the screen. A game's start from the last that are planned for it.
func (d *Desk) RulesDraft() *editor.Draft {
	if d.InWorkshop() {
		return d.rulesDraft(workshopKey, nil)
	}
	return d.gameDraft()
}

func (d *Desk) gameDraft() *editor.Draft {
	last := slices.Max(append(d.Game.RuleChanges(), 1))
	return d.rulesDraft(d.Game.ID(), d.Game.Rules(last))
}

func (d *Desk) rulesDraft(key string, base *rules.Ruleset) *editor.Draft {
	all := d.ruleDrafts()
	draft := all.open[key]
	var edited *rules.Ruleset
	switch {
	case draft != nil && (base == nil || base == draft.Base()):
		return draft
	case draft != nil && draft.Changed():
		edited = draft.Rules()
	case draft == nil && all.stored[key] != nil:
		edited, _ = rules.Load(all.stored[key]) // one that a newer release wrote is left alone
	}
	if base == nil {
		base = ancestor(edited)
	}
	draft = editor.New(base)
	if all.open[key] = draft; edited != nil {
		draft.Replace(base, edited)
	}
	return draft
}

// ancestor is what a ruleset for new games is compared with.
func ancestor(r *rules.Ruleset) *rules.Ruleset {
	switch {
	case r == nil || r.ID == rules.Metro().ID:
		return rules.Metro()
	case r.ID == rules.Classic().ID:
		return rules.Classic()
	}
	return r
}

// ruleDrafts reads the stored drafts when they are first wanted, which most evenings they are not.
func (d *Desk) ruleDrafts() *ruleDrafts {
	all := &d.Editor.drafts
	if all.open != nil {
		return all
	}
	*all = ruleDrafts{map[string]*editor.Draft{}, map[string][]byte{}, map[string]func(){}}
	// With no storage there are no drafts, and the desk's banner has said why.
	d.Host.Read(rulesRecord, func(records []host.Record, _ error) {
		for _, record := range records {
			key := strings.TrimPrefix(record.Key, rulesRecord)
			if all.stored[key] = record.Data; all.open[key] != nil && !all.open[key].CanUndo() {
				delete(all.open, key)
			}
		}
	})
	return all
}

func (d *Desk) keepRulesDraft() {
	all, draft, key := d.ruleDrafts(), d.RulesDraft(), workshopKey
	blank := draft.Rules() == rules.Metro()
	if !d.InWorkshop() {
		key, blank = d.Game.ID(), !draft.Changed()
	}
	if cancel := all.due[key]; cancel != nil {
		cancel()
	}
	write := func(w host.Write) {
		w.Key, w.Rev = rulesRecord+key, host.AnyRev
		d.Host.Commit([]host.Write{w}, func(err error) {
			if err != nil && !w.Delete {
				d.fail(d.problem(textRulesNotKept))
			}
		})
	}
	if blank {
		write(host.Write{Delete: true})
		return
	}
	all.due[key] = d.Host.After(rulesPause, func() { write(host.Write{Data: draft.Rules().File()}) })
}

func (d *Desk) replaceRules(r *rules.Ruleset) {
	draft := d.RulesDraft()
	base := draft.Base()
	if d.InWorkshop() {
		base = ancestor(r)
	}
	draft.Replace(base, r)
	d.say(textRulesReplaced, "name", d.T(r.Name))
}

// Ruleset is one of the rulesets that the GM can choose from.
type Ruleset struct {
	Key, Name string
	Rules     *rules.Ruleset
}

// Rulesets lists the built-in rulesets, the GM's own for new games, and the open game's.
func (d *Desk) Rulesets() []Ruleset {
	list := []Ruleset{{"metro", d.T(rules.Metro().Name), rules.Metro()}, {"classic", d.T(rules.Classic().Name), rules.Classic()}}
	if own := d.rulesDraft(workshopKey, nil).Rules(); own != rules.Metro() && own != rules.Classic() {
		list = append(list, Ruleset{workshopKey, d.T(textRulesOwn, "name", d.T(own.Name)), own})
	}
	if d.Game == nil {
		return list
	}
	draft := d.gameDraft()
	if list = append(list, Ruleset{"game", d.T(textRulesGame), draft.Base()}); draft.Changed() {
		list = append(list, Ruleset{"draft", d.T(textRulesGameDraft), draft.Rules()})
	}
	return list
}

// Ruleset returns the one of Rulesets with this key.
func (d *Desk) Ruleset(key string) (Ruleset, bool) {
	for _, set := range d.Rulesets() {
		if set.Key == key {
			return set, true
		}
	}
	return Ruleset{}, false
}

// ComparedRulesets returns the keys of the rules on the screen, before and after their edits.
func (d *Desk) ComparedRulesets() (keys [2]string) {
	draft := d.RulesDraft()
	for _, set := range d.Rulesets() {
		if set.Rules == draft.Base() {
			keys[0] = set.Key
		} else if set.Rules == draft.Rules() {
			keys[1] = set.Key
		}
	}
	return keys
}

// RuleChange announces an edit. A text that only gave way to a description is left
// out, or players would read all that it said as abolished.
func RuleChange(l lang.Lang, old, r *rules.Ruleset, from int) markup.Doc {
	return post.New(l, r, nil).RuleChange(editor.WithoutDroppedTexts(old, r), from)
}

func (d *Desk) applyRules(chosen string) error {
	from, _ := strconv.Atoi(chosen) // SetRules refuses turn 0
	r := d.gameDraft().Rules()
	doc := RuleChange(d.PostLang(), d.Game.Rules(from), r, from)
	announcement, err := json.Marshal(doc)
	if err != nil {
		return err
	}
	// Keys sort by time, and two GMs' announcements do not overwrite each other.
	key := keyAnnouncement + strconv.FormatInt(d.Host.Now().Unix(), 36) + itoa(len(d.Announcements()))
	err = d.change(d.T(textRulesApplied, "n", itoa(from)), func(g *game.Game) error {
		_, before := g.Play(g.Turn())
		if doc != nil {
			g.SetValue(0, key, string(announcement))
		}
		if err := g.SetRules(from, r); err != nil || before != nil {
			return err
		}
		_, err := g.Play(g.Turn()) // the turn's decisions may name what has been removed
		return err
	})
	if err == nil {
		d.Editor.closeCards()
		d.Host.ScrollTo("")
		d.keepRulesDraft()
	}
	return err
}

// Announcement tells the thread of one change of rules.
type Announcement struct {
	Copy Copy
	Doc  markup.Doc
}

// Announcements lists those of the open game, the latest first.
func (d *Desk) Announcements() []Announcement {
	return Memo(d, keyAnnouncement, func() []Announcement {
		var list []Announcement
		for key, value := range d.Game.Values(0, keyAnnouncement) {
			a := Announcement{Copy: Copy{ID: "rules-" + key, Link: d.Link(Thread), Public: true, Tick: TickKey(0, "rules/"+key)}}
			if json.Unmarshal([]byte(value), &a.Doc) == nil {
				list = append(list, a)
			}
		}
		slices.Reverse(list)
		return list
	})
}
