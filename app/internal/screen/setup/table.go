package setup

import (
	"encoding/json"
	"slices"

	"metro2019/app/internal/roster"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
)

// Setup is the table that is being set up. It is kept as a draft.
type Setup struct {
	// List is the sign-up list as it was pasted.
	List string
	// Draft holds the pages pasted beside it, and the GM's corrections.
	Draft roster.Draft
	// Own is the GM's own roster of roles. It holds only while the rules are still those with the id OwnOf.
	Own   []string
	OwnOf string
	// Planned is the size of the table until there is a list, and FirstPhase the id of the phase to start with.
	Planned    int    `json:",omitempty"`
	FirstPhase string `json:",omitempty"`

	// cleared is the list that the GM has just thrown away, and draftKey is the key that this is stored under.
	cleared  *clearedList
	draftKey string
}

// editTab is the part of the screen on which the open game's table is changed, and no new game made.
const editTab = "edit"

func (sc *Screen) editing() bool { return sc.Tab == editTab && sc.Game != nil && sc.CanRedeal() }

// Table returns the table on the screen, as it was last left.
func (sc *Screen) Table() *Setup {
	key := session.NoGame + "/sign-up"
	if sc.editing() {
		key = sc.OpenID() + "/sign-up"
	}
	if sc.Setup.draftKey != key {
		sc.Setup = Setup{draftKey: key}
		if json.Unmarshal([]byte(sc.Host.Draft(key)), &sc.Setup) != nil {
			sc.startAfresh()
		}
	}
	if sc.editing() && !slices.Equal(sc.Setup.Draft.Seated, sc.Game.Setup().Nicks) { // changed by an undo or in another tab
		sc.Setup = Setup{draftKey: key}
		sc.startAfresh()
	}
	return &sc.Setup
}

// prefSignUp is where the first release kept the list.
const prefSignUp = "sign-up"

func (sc *Screen) startAfresh() {
	s := &sc.Setup
	if !sc.editing() {
		s.List = sc.Host.Pref(prefSignUp)
		return
	}
	table := sc.Game.Setup()
	s.Draft.Seated = table.Nicks
	if !session.SameRoles(sc.roles(len(table.Nicks)), table.Roles) {
		s.Own, s.OwnOf = table.Roles, sc.Ruleset().ID
	}
}

// edits declares an action that changes the table, and keeps it.
func edits[A any](name string, do func(*Screen, A) error) ui.Act[A] {
	return ui.Action(name, func(sc *Screen, args A) error {
		s := sc.Table()
		sc.proposed = nil
		err := do(sc, args)
		sc.Host.SetDraft(s.draftKey, session.ToJSON(s))
		return err
	})
}

func (sc *Screen) forgetTable() {
	if sc.Host.SetDraft(sc.Table().draftKey, ""); !sc.editing() {
		sc.Host.SetPref(prefSignUp, "")
	}
	sc.Setup = Setup{}
}

// SignUp returns the list as it was read and corrected.
func (s *Setup) SignUp() roster.SignUp { return s.Draft.SignUp(s.List) }
