package desk

import (
	"encoding/json"
	"slices"
	"strings"

	"metro2019/app/internal/desk/roster"
	"metro2019/app/internal/host"
	"metro2019/engine/intake"
)

// The preferences that keep the list across a reload, when there is no game yet to keep it with.
const (
	prefSignUp      = "sign-up"
	prefSignUpDraft = "sign-up-draft"
)

// NewNickField is the id of the field that adds a player.
const NewNickField = "new-nick"

// NickField is the id of the field that holds an entry's nick.
func NickField(id string) string { return "nick-" + id }

type clearedList struct {
	text  string
	draft roster.Draft
}

// Cleared reports whether the list has just been cleared, and can be brought back.
func (s *Setup) Cleared() bool { return s.cleared != nil && s.List == "" && s.Draft.Empty() }

// doSignUp carries out the actions on the list of players.
func (d *Desk) doSignUp(a host.Action) (bool, error) {
	s := &d.Setup
	switch a.Name {
	case "setup.list":
		s.List = a.Value
	case "setup.paste":
		return true, s.paste(a)
	case "setup.list-file":
		return true, d.pickList(a.File)
	case "setup.nick":
		s.Draft.Settle(a.Arg(0), roster.Verdict{Nick: roster.Typed(a.Value)})
	case "setup.seat", "setup.unseat":
		s.settle(a.Args, a.Name == "setup.unseat")
	case "setup.new-nick":
		return true, d.addPlayer(a.Form[NewNickField])
	case "setup.clear":
		if !s.Cleared() {
			s.cleared = &clearedList{s.List, s.Draft}
			s.List, s.Draft = "", roster.Draft{Seated: s.Draft.Seated}
		}
	case "setup.unclear":
		if s.Cleared() {
			s.List, s.Draft, s.cleared = s.cleared.text, s.cleared.draft, nil
		}
	default:
		return false, nil
	}
	return true, nil
}

// paste prefers the clipboard's HTML, because its plain text loses a list's numbers and the line through a nick.
func (s *Setup) paste(a host.Action) error {
	plain := a.Value
	if a.HTML != "" {
		plain = ""
	}
	paste, err := intake.OpenClipboard(plain, a.HTML)
	if err == nil {
		s.take(paste.Posts())
	}
	return err
}

func (d *Desk) pickList(f *host.File) error {
	if f == nil || f.Err != nil {
		return d.unreadable(f)
	}
	posts, err := intake.Posts(f.Data)
	if err != nil {
		return d.problem(textListUnread, "name", f.Name, "why", d.Explain(err))
	}
	d.Setup.take(posts)
	return nil
}

// take keeps a page's posts, and puts any other text into the box, where it can be edited.
func (s *Setup) take(posts []intake.Post) {
	switch {
	case len(posts) != 1 || posts[0].Author != "":
		s.Draft.AddPage(posts)
	case s.List == "":
		s.List = posts[0].Text
	case !strings.Contains(s.List, posts[0].Text):
		s.List += "\n\n" + posts[0].Text
	}
}

// settle seats entries under the nicks that they show, or leaves them out.
func (s *Setup) settle(ids []string, out bool) {
	for _, e := range s.SignUp() {
		if slices.Contains(ids, e.ID) {
			s.Draft.Settle(e.ID, roster.Verdict{Nick: e.Nick, Out: out})
		}
	}
}

func (d *Desk) addPlayer(typed string) error {
	nick := roster.Typed(typed)
	if nick == "" {
		return d.problem(textNoNick)
	}
	if seat := d.Setup.SignUp().Seat(nick); seat > 0 {
		return d.problem(textNickListed, "nick", nick, "n", itoa(seat))
	}
	d.Setup.Draft.Added = append(d.Setup.Draft.Added, nick)
	d.Host.Focus(NewNickField)
	return nil
}

func (d *Desk) keepSignUp() {
	if d.Setup.Editing {
		return
	}
	var draft []byte
	if !d.Setup.Draft.Empty() {
		draft, _ = json.Marshal(d.Setup.Draft) // strings always can be
	}
	d.Host.SetPref(prefSignUp, d.Setup.List)
	d.Host.SetPref(prefSignUpDraft, string(draft))
}

func (d *Desk) restoreSignUp() {
	var draft roster.Draft
	if json.Unmarshal([]byte(d.Host.Pref(prefSignUpDraft)), &draft) != nil {
		draft = roster.Draft{}
	}
	d.Setup.List, d.Setup.Draft = d.Host.Pref(prefSignUp), draft
}
