package intake

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"metro2019/engine/intake/internal/decode"
	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// reader is the work on one paste.
type reader struct {
	Context
	roster  *nicks.Roster
	game    *phrase.Game
	senders map[string]sender
}

func newReader(c Context) *reader {
	names := make([][]string, len(c.State.Players))
	for i := range names {
		names[i] = []string{c.State.Players[i].Nick}
	}
	for _, alias := range c.Aliases {
		if c.State.Seats().Has(alias.Seat) {
			names[alias.Seat-1] = append(names[alias.Seat-1], alias.Name)
		}
	}
	moscow := play.Day(1).At(0).Location()
	c.Zone, c.Deadline = cmp.Or(c.Zone, moscow), c.Deadline.In(moscow)
	roster := nicks.New(names)
	return &reader{c, roster, phrase.New(c.Rules, c.State, roster), map[string]sender{}}
}

// Read reads a paste or a file. Its error is an *Error. With ErrNoMoves,
// ErrOldMoves and ErrOtherGame it also returns what it found, so that the GM can see it.
func Read(c Context, data []byte) (*Result, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Code: ErrTooLarge}
	}
	text, ok := decode.Text(data)
	if !ok {
		return nil, &Error{Code: ErrBinary}
	}
	r := newReader(c)
	posts, err := r.split(text)
	if err != nil {
		return nil, err
	}
	result := r.readPosts(posts)
	return result, verdict(result)
}

func (r *reader) split(text string) ([]forms.Post, error) {
	env := forms.Env{
		Clock:   stamp.Clock{Now: r.Now, Deadline: r.Deadline.In(r.Zone), Zone: r.Zone},
		Bare:    r.From != play.Nobody,
		Known:   func(name string) bool { return r.sender(name).isKnown() },
		Own:     func(name string) bool { return r.From != play.Nobody && r.sender(name).seat == r.From },
		Wording: r.game.Wording,
		Order:   r.game.NamesOrder,
		Speaks:  func(sender, name string) bool { return r.game.Speaks(r.sender(sender).seat, r.sender(name).seat) },
	}
	posts, fault := forms.Split(text, env)
	if fault != nil {
		codes := [...]ErrorCode{forms.TooMany: ErrTooMany, forms.TooDeep: ErrTooDeep, forms.BadJSON: ErrJSON}
		return nil, &Error{Code: codes[fault.Code], Line: fault.Line}
	}
	return posts, nil
}

func (r *reader) readPosts(posts []forms.Post) *Result {
	result := &Result{}
	seen := map[identity]bool{}
	for i := range posts {
		p := &posts[i]
		if p.Members != "" {
			result.Conversations = append(result.Conversations, r.conversation(p))
		}
		if p.Text == "" {
			continue
		}
		m := r.header(p)
		if m.Skipped == "" && seen[m.identity()] {
			m.Skipped = ReasonRepeat
		}
		switch seen[m.identity()] = m.Skipped == "" || seen[m.identity()]; {
		case m.Skipped != "":
		case p.Kind == forms.Directive:
			d, err := script.ParseDirective(r.Rules, r.State, p.Text)
			result.Directives = append(result.Directives, Directive{d, p.Line, p.Text, err})
			continue
		default:
			r.readPost(&m, p)
		}
		if m.Skipped != "" {
			result.Ignored = append(result.Ignored, m)
		} else {
			result.Messages = append(result.Messages, m)
		}
	}
	for _, h := range r.join(result.Messages) {
		q := &result.Messages[h.Message].Questions[h.Question]
		q.Candidates = append(q.Candidates, h.Order)
	}
	return result
}

func (r *reader) conversation(p *forms.Post) Conversation {
	c := Conversation{Title: p.Title}
	for name := range strings.SplitSeq(p.Members, ",") {
		c.Members.Add(r.sender(words.Trim(name)).seat)
	}
	return c
}

// header makes a message of all but a post's meaning.
func (r *reader) header(p *forms.Post) Message {
	m := Message{Name: p.Name, Text: p.Text, Line: p.Line, ForumID: p.ID, Title: p.Title, Relative: p.Sent.Relative, Edited: p.Edited}
	switch p.Sent.Precision {
	case stamp.Minute:
		m.Time = play.TimeOf(p.Sent.At, play.ToMinute)
	case stamp.Second:
		m.Time = play.TimeOf(p.Sent.At, play.Exact)
	case stamp.Unknown, stamp.Day:
	}
	who := r.sender(p.Name)
	if who.exact || !p.Account {
		m.Sender = who.seat
	}
	if p.Name == "" && p.Kind != forms.Stray {
		m.Sender = r.From
	}
	switch {
	case p.Kind == forms.Furniture:
		m.Skipped = ReasonFurniture
	case who.gm:
		m.Skipped = ReasonGM
	case p.Turn != 0 && p.Turn <= r.State.Turn, p.Sent.Precision != stamp.Unknown && !r.Previous.IsZero() && !end(p.Sent).After(r.Previous.Add(time.Minute)):
		m.Skipped = ReasonEarlier
	}
	return m
}

// end returns the first moment that is surely after a stamp.
func end(s stamp.Stamp) time.Time {
	if s.Precision == stamp.Day {
		return s.At.Add(24 * time.Hour)
	}
	return s.At.Add(time.Second)
}

// verdict says whether a paste is refused as a whole.
func verdict(result *Result) error {
	var strangers []string
	moves, ours := len(result.Directives) > 0, false
	for _, m := range slices.Concat(result.Messages, result.Ignored) {
		moves = moves || len(m.Orders)+len(m.Questions) > 0
		ours = ours || m.Sender != play.Nobody || slices.ContainsFunc(m.Questions, func(q Question) bool { return len(q.Senders) > 0 })
		if m.Name != "" && m.Skipped != ReasonGM && len(strangers) < 3 && !slices.Contains(strangers, m.Name) {
			strangers = append(strangers, m.Name)
		}
	}
	switch {
	case !ours && len(strangers) == 3:
		return &Error{Code: ErrOtherGame, Names: strangers}
	case moves:
		return nil
	case len(result.Messages) == 0 && slices.ContainsFunc(result.Ignored, func(m Message) bool { return m.Skipped == ReasonEarlier }):
		return &Error{Code: ErrOldMoves}
	}
	return &Error{Code: ErrNoMoves}
}
