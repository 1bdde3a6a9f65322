// Package rulesets holds the rulesets that the GM can choose from, and his edits to them: a
// draft for each game, and one for new games, which is the workshop's.
package rulesets

import (
	"cmp"
	"strings"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/engine/rules"
	"metro2019/engine/textfile"
)

// Shelf holds the drafts of rules, and the choice for the next game.
type Shelf struct {
	*session.Session
	// chosen is the one for the next new game, or nil.
	chosen *rules.Ruleset
	fail   func(error)
	// applied holds what drafts of the game appliedIn had made of their rules when they were applied, for an undo to bring back.
	applied   map[*rules.Ruleset]*rules.Ruleset
	appliedIn string

	open map[string]*ruleedit.Draft
	// stored holds the files of the drafts that an earlier visit left.
	stored map[string][]byte
	// due cancels the write that each draft is waiting for.
	due map[string]func()
}

const (
	workshopKey  = "workshop"
	gameKey      = "game"
	gameDraftKey = "draft"
	rulesRecord  = "ruleset/"
	// baseSuffix ends the key of the rules that a game's draft was made from.
	baseSuffix = "/base"
	// rulesPause keeps the cost of writing a whole ruleset out of a run of clicks.
	rulesPause = 400 * time.Millisecond
)

// New returns a shelf that tells fail if a draft cannot be stored.
func New(s *session.Session, fail func(error)) *Shelf { return &Shelf{Session: s, fail: fail} }

// chosenDraft holds the choice through a reload: the id of built-in rules, or the file of others. It is empty for the usual ones.
const chosenDraft = session.NoGame + "/rules"

// followedDraft names the rules that the choice follows through their edits: the workshop's key, or a game's id and a key.
const followedDraft = chosenDraft + "-of"

// Chosen returns the rules of the next new game.
func (sh *Shelf) Chosen() *rules.Ruleset {
	switch game, key, _ := strings.Cut(sh.Host.Draft(followedDraft), "/"); {
	case game == workshopKey:
		return sh.Draft(true).Rules()
	case sh.Game == nil || game != sh.Game.ID():
	case key == gameKey:
		sh.keep(sh.Draft(false).Base())
	default:
		sh.keep(sh.Draft(false).Rules())
	}
	if kept := sh.Host.Draft(chosenDraft); sh.chosen == nil && kept != "" {
		if sh.chosen = builtIn(kept); sh.chosen == nil {
			sh.chosen, _ = rules.Load([]byte(kept)) // Choose wrote it
		}
	}
	return cmp.Or(sh.chosen, rules.Metro())
}

// Choose sets them, or the usual ones given nil.
func (sh *Shelf) Choose(r *rules.Ruleset) {
	sh.Host.SetDraft(followedDraft, "")
	sh.keep(r)
}

// Follow chooses one of All, as it will be when the game is made.
func (sh *Shelf) Follow(set Ruleset) {
	switch sh.Choose(set.Rules); set.Key {
	case workshopKey:
		sh.FollowWorkshop()
	case gameKey, gameDraftKey:
		sh.Host.SetDraft(followedDraft, sh.Game.ID()+"/"+set.Key)
	}
}

// FollowWorkshop chooses the GM's own rules for new games.
func (sh *Shelf) FollowWorkshop() { sh.Host.SetDraft(followedDraft, workshopKey) }

func (sh *Shelf) keep(r *rules.Ruleset) {
	if r != nil && r == sh.chosen {
		return
	}
	switch sh.chosen = r; {
	case r == nil, r == rules.Metro():
		sh.Host.SetDraft(chosenDraft, "")
	case r == builtIn(r.ID):
		sh.Host.SetDraft(chosenDraft, r.ID)
	default:
		sh.Host.SetDraft(chosenDraft, string(r.File()))
	}
}

// Draft returns the workshop's or the open game's, which starts from the last rules that are planned for it.
func (sh *Shelf) Draft(workshop bool) *ruleedit.Draft {
	if workshop || sh.Game == nil {
		return sh.rulesDraft(workshopKey, nil)
	}
	return sh.rulesDraft(sh.Game.ID(), sh.Game.Rules(lastChange(sh.Game)))
}

func (sh *Shelf) rulesDraft(key string, base *rules.Ruleset) *ruleedit.Draft {
	sh.load()
	draft := sh.open[key]
	var old, edited *rules.Ruleset
	switch {
	case draft != nil && (base == nil || base == draft.Base()):
		return draft
	case draft != nil && draft.Changed():
		old, edited = draft.Base(), draft.Rules()
	case draft == nil && sh.stored[key] != nil:
		old, _ = rules.Load(sh.stored[key+baseSuffix]) // the first release kept none
		edited, _ = rules.Load(sh.stored[key])         // one that a newer release wrote is left alone
	}
	if base == nil {
		base = ancestor(edited)
	}
	draft = ruleedit.New(base)
	sh.open[key] = draft
	undone := key == sh.appliedIn && sh.applied[base] != nil
	if undone {
		draft.Replace(base, sh.applied[base])
	}
	if edited != nil {
		sh.carryOver(draft, cmp.Or(old, base), edited)
	}
	if undone {
		sh.Store(false)
	}
	return draft
}

// carryOver gives a new draft the edits that were made to older rules, and nothing else of those
// rules. Otherwise applying it would revert what another tab or GM has applied meanwhile.
func (sh *Shelf) carryOver(draft *ruleedit.Draft, old, edited *rules.Ruleset) {
	base, start := draft.Base(), draft.Rules()
	rebased, err := rebase(old, edited, start)
	if err != nil {
		draft.Replace(base, edited) // for an undo to bring back
		rebased = start
		sh.fail(sh.Problem(textRulesClash))
	}
	draft.Replace(base, rebased)
}

// Forget drops the draft of a game that has been erased.
func (sh *Shelf) Forget(id string) {
	if cancel := sh.due[id]; cancel != nil {
		cancel()
	}
	delete(sh.open, id)
	delete(sh.stored, id)
}

// ancestor is what a ruleset for new games is compared with.
func ancestor(r *rules.Ruleset) *rules.Ruleset {
	if r == nil {
		return rules.Metro()
	}
	return cmp.Or(builtIn(r.ID), r)
}

// builtIn returns the built-in rules with an id, or nil.
func builtIn(id string) *rules.Ruleset {
	for _, load := range []func() *rules.Ruleset{rules.Metro, rules.Classic, rules.Forum} {
		if r := load(); r.ID == id {
			return r
		}
	}
	return nil
}

// load reads the stored drafts when they are first wanted, which most evenings they are not.
func (sh *Shelf) load() {
	if sh.open != nil {
		return
	}
	sh.open, sh.stored, sh.due = map[string]*ruleedit.Draft{}, map[string][]byte{}, map[string]func(){}
	// With no storage there are no drafts, and a banner has said why.
	sh.Host.Read(rulesRecord, func(records []host.Record, _ error) {
		for _, record := range records {
			key := strings.TrimPrefix(record.Key, rulesRecord)
			if sh.stored[key] = record.Data; sh.open[key] != nil && !sh.open[key].CanUndo() {
				delete(sh.open, key)
			}
		}
	})
}

// Store saves a draft that has been edited.
func (sh *Shelf) Store(workshop bool) {
	draft, key := sh.Draft(workshop), workshopKey
	blank := draft.Rules() == rules.Metro()
	if !workshop {
		key, blank = sh.Game.ID(), !draft.Changed()
	}
	if cancel := sh.due[key]; cancel != nil {
		cancel()
	}
	write := func() {
		writes := []host.Write{recordOf(key, draft.Rules(), blank), recordOf(key+baseSuffix, draft.Base(), blank || workshop)}
		sh.Host.Commit(writes, func(err error) {
			if err != nil && !blank {
				sh.fail(sh.Problem(textRulesNotKept))
			}
		})
	}
	if blank {
		write()
	} else {
		sh.due[key] = sh.Host.After(rulesPause, write)
	}
}

func recordOf(key string, r *rules.Ruleset, drop bool) host.Write {
	w := host.Write{Key: rulesRecord + key, Rev: host.AnyRev, Delete: drop}
	if !drop {
		w.Data = r.File()
	}
	return w
}

// Replace puts other rules in a draft's place.
func (sh *Shelf) Replace(workshop bool, r *rules.Ruleset) {
	draft := sh.Draft(workshop)
	base := draft.Base()
	if workshop {
		base = ancestor(r)
	}
	draft.Replace(base, r)
	sh.Store(workshop)
}

type Ruleset struct {
	Key, Name string
	Rules     *rules.Ruleset
}

// All lists the built-in rulesets, the GM's own for new games, and the open game's.
func (sh *Shelf) All() []Ruleset {
	list := []Ruleset{
		{"metro", sh.T(rules.Metro().Name), rules.Metro()}, {"classic", sh.T(rules.Classic().Name), rules.Classic()},
		{"forum", sh.T(rules.Forum().Name), rules.Forum()},
	}
	if own := sh.Draft(true).Rules(); own != builtIn(own.ID) {
		list = append(list, Ruleset{workshopKey, sh.T(textRulesOwn, "name", sh.T(own.Name)), own})
	}
	if sh.Game == nil {
		return list
	}
	draft := sh.Draft(false)
	if list = append(list, Ruleset{gameKey, sh.T(textRulesGame), draft.Base()}); draft.Changed() {
		list = append(list, Ruleset{gameDraftKey, sh.T(textRulesGameDraft), draft.Rules()})
	}
	return list
}

func (sh *Shelf) Find(key string) (Ruleset, bool) {
	for _, set := range sh.All() {
		if set.Key == key {
			return set, true
		}
	}
	return Ruleset{}, false
}

// Read reads and checks a ruleset's file.
func Read(file *host.File) (*rules.Ruleset, error) {
	read, err := textfile.Read(file.Data, textfile.Ruleset)
	if err != nil {
		return nil, err
	}
	return rules.Load([]byte(read.Text))
}
