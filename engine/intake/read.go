package intake

import (
	"cmp"
	"slices"
	"time"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// reader is the work on one paste.
type reader struct {
	Context
	roster   *nicks.Roster
	game     *phrase.Game
	senders  map[string]sender
	headings map[*forms.Heading]Conversation
	// others read for the game's other turns.
	others map[int]*reader
	// options are the orders that each seat has, as far as they have been needed.
	options map[play.Seat][]play.Option
	// stale says that the page's "today" is a past day.
	stale bool
	// public reads the thread, and said holds the lines with votes that it has met there.
	public *phrase.Game
	said   map[saying]bool
}

func newReader(c Context) *reader {
	names := make([][]string, len(c.State.Players))
	for i := range names {
		names[i] = []string{c.State.Players[i].Nick}
	}
	for _, alias := range slices.Concat(c.Aliases, c.Former) {
		if c.State.Seats().Has(alias.Seat) {
			names[alias.Seat-1] = append(names[alias.Seat-1], alias.Name)
		}
	}
	if c.Deadline.IsZero() {
		minutes, _ := rules.Minutes(c.State.Setting(c.Rules, rules.SettingDeadline))
		c.Deadline = play.TimeOf(c.Now, play.Exact).Day.At(60 * minutes)
	}
	moscow := play.Day(1).At(0).Location()
	c.Zone, c.Deadline = cmp.Or(c.Zone, moscow), c.Deadline.In(moscow)
	r := &reader{
		Context: c, roster: nicks.New(names), options: map[play.Seat][]play.Option{}, senders: map[string]sender{},
		others: map[int]*reader{}, headings: map[*forms.Heading]Conversation{}, said: map[saying]bool{},
	}
	r.game = r.phrases(c.State)
	return r
}

func (r *reader) phrases(state *play.State) *phrase.Game {
	game := phrase.New(r.Rules, state, r.roster)
	for _, t := range r.taught {
		game.Teach(t.word, t.order)
	}
	return game
}

// Read reads a paste or a file. Its error is an *Error. With ErrNoMoves,
// ErrOldMoves and ErrOtherGame it also returns what it found, so that the GM can see it.
func Read(c Context, data []byte) (*Result, error) {
	p, err := Open(data)
	if err != nil {
		return nil, err
	}
	return p.Read(c)
}

// Read is the function of that name, for a paste that is already open.
func (p *Paste) Read(c Context) (*Result, error) {
	if p.bundle != nil {
		return p.bundle.read(c)
	}
	r := newReader(c)
	posts, err := r.split(p)
	if err != nil {
		return nil, err
	}
	result := r.readPosts(posts)
	return result, verdict(result)
}

func (r *reader) split(p *Paste) ([]forms.Post, error) {
	env := forms.Env{
		Clock:   stamp.Clock{Now: r.Now, Deadline: r.Deadline.In(r.Zone), Zone: r.Zone},
		Bare:    r.From != play.Nobody,
		Known:   func(name string) bool { return r.sender(name).isKnown() },
		Own:     func(name string) bool { return r.From != play.Nobody && r.sender(name).seat == r.From },
		Wording: r.game.Wording,
		Order:   r.game.NamesOrder,
		Move:    r.isMove,
		Keys:    r.game.Keys,
		Players: r.game.Named,
		Speaks:  func(sender, name string) bool { return r.game.Speaks(r.sender(sender).seat, r.sender(name).seat) },
	}
	if !p.Saved.IsZero() && p.Saved.Before(r.Now) {
		env.Clock.Now = p.Saved
	}
	var posts []forms.Post
	var fault *forms.Fault
	if p.page != nil {
		posts, fault = forms.FromMarkup(p.page, env.Clock)
	} else {
		posts, fault = forms.Split(p.text, env)
	}
	if fault != nil {
		codes := [...]ErrorCode{forms.TooMany: ErrTooMany, forms.TooDeep: ErrTooDeep, forms.BadJSON: ErrJSON}
		return nil, &Error{Code: codes[fault.Code], Line: fault.Line}
	}
	return posts, nil
}

func (r *reader) readPosts(posts []forms.Post) *Result {
	r.stale = slices.ContainsFunc(posts, func(p forms.Post) bool { return p.Sent.Floating && r.isAhead(&p) })
	result := &Result{}
	inThread, open := r.findThread(posts), r.hasOpenVoting()
	if result.Conversations = r.conversations(posts); open {
		result.Stretches = stretches(posts)
	} else {
		result.Exposed = inThread && posts[0].Heading.IsPasted()
	}
	seen := make(map[identity]bool, len(posts))
	for i := range posts {
		p := &posts[i]
		if p.Text == "" {
			continue
		}
		turn := r.turnOf(p)
		own := r.readerFor(turn)
		m := own.header(p)
		if m.Turn = turn; m.Skipped == "" && seen[m.identity()] {
			m.Skipped = ReasonRepeat
		}
		if m.Skipped == "" {
			if seen[m.identity()] = true; p.Kind == forms.Directive {
				d, err := script.ParseDirective(r.Rules, r.State, p.Text)
				result.Directives = append(result.Directives, Directive{d, p.Line, p.Text, err})
				continue
			}
			if m.Thread {
				own.readThread(&m, p)
			} else {
				own.readPost(&m, p)
			}
		}
		switch {
		case m.Skipped != "":
			result.Ignored = append(result.Ignored, m)
		case own != r:
			m.Missed = own.isMissed(&m)
			result.Elsewhere = append(result.Elsewhere, m)
		default:
			result.Messages = append(result.Messages, m)
		}
	}
	for _, h := range r.join(result.Messages) {
		q := &result.Messages[h.Message].Questions[h.Question]
		q.Candidates = append(q.Candidates, h.Order)
	}
	return result
}

// header makes a message of all but a post's meaning.
func (r *reader) header(p *forms.Post) Message {
	m := Message{Name: p.Name, Text: p.Text, Line: p.Line, ForumID: p.ID, Relative: p.Sent.Relative, Edited: p.Edited}
	m.Zoned = p.Sent.Precision >= stamp.Minute && !p.Sent.Relative && !p.Sent.Fixed
	m.Ahead, m.EditedLate, m.Markup = r.isAhead(p), r.isEditedLate(p), p.Markup
	if p.Heading != nil {
		m.Title, m.Members = p.Heading.Title, r.conversation(p.Heading).Members
	}
	if m.Thread = p.Thread && r.hasOpenVoting(); m.Thread {
		if m.Number, m.Members = p.Number, 0; p.Heading != nil {
			m.Link = PostLink(p.Heading.Address, p.ID)
		}
	}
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
	if p.Name == "" && p.Kind != forms.Stray && (p.Kind != forms.Guessed || p.BadTime != "") {
		m.Sender = r.From
	}
	switch {
	case p.Kind == forms.Furniture:
		m.Skipped = ReasonFurniture
	case p.Kind == forms.Signed:
		m.Skipped = ReasonSignature
	case who.gm && p.Kind != forms.Guessed:
		m.Skipped = ReasonGM
	case p.Turn != 0 && p.Turn <= r.State.Turn, p.Sent.Precision != stamp.Unknown && !r.Previous.IsZero() && !end(p.Sent).After(r.Previous.Add(time.Minute)):
		m.Skipped = ReasonEarlier
	case p.Thread && !m.Thread && !p.Heading.IsPasted():
		m.Skipped = ReasonThread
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
	for _, m := range slices.Concat(result.Messages, result.Elsewhere, result.Ignored) {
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
	case len(result.Messages) == 0 && (len(result.Elsewhere) > 0 || slices.ContainsFunc(result.Ignored, func(m Message) bool { return m.Skipped == ReasonEarlier })):
		return &Error{Code: ErrOldMoves}
	}
	return &Error{Code: ErrNoMoves}
}
