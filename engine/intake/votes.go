package intake

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// In the thread a vote counts only if it is marked, and talk is not asked about. A post that has
// a vote keeps only the lines that hold one, which are the same in a page's HTML and in its text.

// aloud returns the reader of public words. To it all have one plain role, so that what a
// vote is taken to mean, which a count shows, never depends on a secret.
func (r *reader) aloud() *phrase.Game {
	if r.public == nil {
		secrets := func(role *rules.Role) int {
			if role.TeamRow().Clan {
				return len(r.Rules.Orders)
			}
			return len(role.Abilities)
		}
		plain, state := &r.Rules.Roles[0], r.State.Clone()
		for i := range r.Rules.Roles {
			if role := &r.Rules.Roles[i]; secrets(role) < secrets(plain) {
				plain = role
			}
		}
		for i := range state.Players {
			state.Players[i] = play.Player{Nick: state.Players[i].Nick, Role: plain.ID, Known: plain.ID, Dealt: plain.ID}
		}
		r.public = r.phrases(state)
	}
	return r.public
}

// readVotes reads some words for their sender's own votes. only says that they hold nothing else.
func (r *reader) readVotes(text string, sender play.Seat) (found Message, only bool) {
	found.take(r.aloud().Read(text, sender, nil))
	pieces := len(found.Orders) + len(found.Questions)
	found.Sender, found.Ignored = sender, nil
	r.keepVotes(&found)
	rest, at := "", 0
	for _, o := range found.Orders {
		rest, at = rest+text[at:max(at, o.Span.Start)]+" ", max(at, o.Span.End)
	}
	hasWords := slices.ContainsFunc(words.Split(rest+text[at:]), func(t words.Token) bool { return !t.IsSign() })
	return found, pieces > 0 && pieces == len(found.Orders) && !hasWords
}

// keepVotes leaves a message only its sender's votes, and the questions about them.
func (r *reader) keepVotes(m *Message) {
	isOther := func(o Order) bool { return o.Seat != m.Sender || !r.Rules.IsVote(o.Order.Word) }
	m.Orders, m.Marked = slices.DeleteFunc(m.Orders, isOther), false
	m.Questions = slices.DeleteFunc(m.Questions, func(q Question) bool { return !r.Rules.IsVote(q.Draft.Order.Word) })
	for i := range m.Questions {
		m.Questions[i].Candidates = slices.DeleteFunc(m.Questions[i].Candidates, isOther)
	}
}

// readMarked reads marked words. Talk is made bold too, so a doubt is raised only about what sets out to be a vote.
func (r *reader) readMarked(text string, sender play.Seat) Message {
	found, _ := r.readVotes(text, sender)
	found.Questions = slices.DeleteFunc(found.Questions, func(q Question) bool {
		return !q.lacksOnlyName() && q.Cause != CauseStruck && !r.aloud().Declares(q.Span.In(text))
	})
	return found
}

func (q Question) lacksOnlyName() bool {
	return q.Word != "" && (q.Cause == CauseWhichPlayer || q.Cause == CauseNoPlayer)
}

// readUnmarked reads a line that has no marked vote. If it counts as it stands, only a line that is nothing
// but a vote gives an order. Whatever else looks like a vote is asked about, for the cause.
func (r *reader) readUnmarked(line string, sender play.Seat, counts bool, cause Cause) Message {
	found, only := r.readVotes(line, sender)
	if only && counts {
		return found
	}
	if !r.votesOpenly() || !r.State.InPlay.Has(sender) {
		return Message{}
	}
	const fewWords = 4
	short := len(strings.Fields(line)) <= fewWords
	found.Questions = slices.DeleteFunc(found.Questions, func(q Question) bool {
		wavers := slices.Contains([]Cause{CauseNegated, CauseConditional, CauseUndecided, CauseOtherTime, CauseEveryone, CauseStruck}, q.Cause)
		names := q.hasValue() || q.Cause == CauseWhichPlayer || short && q.lacksOnlyName()
		return wavers || !names || !r.aloud().Declares(q.Span.In(line)) && (!short || !q.lacksOnlyName())
	})
	for _, o := range found.Orders {
		if only || len(o.Order.Args) == 0 || r.aloud().Declares(o.Span.In(line)) {
			found.Questions = append(found.Questions, o.doubted(cause))
		}
	}
	found.Orders = nil
	return found
}

// threadPost is the work on one post of the thread.
type threadPost struct {
	*reader
	post   *forms.Post
	sender play.Seat
	// parts and marks are those that end after the start of the line being read.
	parts []forms.Part
	marks []words.Span
	// repeats are the lines that the quote being read has already given back to their author.
	repeats []string
}

// readThread reads a post of the thread. One with no vote is skipped.
func (r *reader) readThread(m *Message, p *forms.Post) {
	t := &threadPost{reader: r, post: p, sender: m.Sender, parts: p.Parts}
	if r.marking() != rules.MarkedLine {
		t.marks = p.Marked(r.marking() == rules.MarkedBold)
	}
	var kept strings.Builder
	at := 0
	for raw := range strings.Lines(p.Text) {
		line := words.Span{Start: at, End: at + len(strings.TrimRight(raw, "\n"))}
		if found := t.readLine(line); len(found.Orders)+len(found.Questions) > 0 {
			m.add(found, kept.Len())
			kept.WriteString(p.Text[line.Start:line.End] + "\n")
		}
		at += len(raw)
	}
	if kept.Len() == 0 {
		m.Skipped = ReasonThread
		return
	}
	m.Text = strings.TrimSuffix(kept.String(), "\n")
	m.doubtOrders(r.voteDoubt(m, p))
	r.checkSender(m, p.Kind == forms.Stray || p.Kind == forms.Guessed)
}

// voteDoubt returns a cause if a post's votes are clear, and yet may not count.
func (r *reader) voteDoubt(m *Message, p *forms.Post) Cause {
	votes := slices.DeleteFunc(slices.Clone(m.Orders), func(o Order) bool { return len(o.Order.Args) == 0 })
	switch {
	case r.headerDoubt(p) != "":
		return r.headerDoubt(p)
	case m.timeDoubt() != "":
		return m.timeDoubt()
	case m.Edited:
		return CauseEditedVote
	case slices.ContainsFunc(votes, func(o Order) bool { return !o.Order.Equal(votes[0].Order) }):
		return CauseRivals
	}
	return ""
}

// add takes what was found in the words that stand at an offset of the message's text. A vote said twice counts once.
func (m *Message) add(found Message, offset int) {
	moved := func(o Order) Order {
		o.Span = Span{o.Span.Start + offset, o.Span.End + offset}
		return o
	}
	for _, o := range found.Orders {
		if n := len(m.Orders); n == 0 || !m.Orders[n-1].Order.Equal(o.Order) {
			m.Orders = append(m.Orders, moved(o))
		}
	}
	for _, q := range found.Questions {
		q.Span, q.Draft = moved(Order{Span: q.Span}).Span, moved(q.Draft)
		for i, o := range q.Candidates {
			q.Candidates[i] = moved(o)
		}
		m.Questions = append(m.Questions, q)
	}
}

func (t *threadPost) readLine(line words.Span) (found Message) {
	for len(t.parts) > 0 && t.parts[0].End <= line.Start {
		t.parts, t.repeats = t.parts[1:], nil
	}
	for len(t.marks) > 0 && t.marks[0].End <= line.Start {
		t.marks = t.marks[1:]
	}
	text := t.post.Text[line.Start:line.End]
	if len(t.parts) > 0 && t.parts[0].Start <= line.Start && t.parts[0].End >= line.End {
		return t.readQuoted(text, t.parts[0])
	}
	own := t.blanked(line)
	if words.Trim(own) == "" {
		return found
	}
	for _, mark := range t.marks {
		if mark.Start >= line.End {
			break
		}
		from, to := max(mark.Start, line.Start)-line.Start, min(mark.End, line.End)-line.Start
		found.add(t.readMarked(own[from:to], t.sender), from)
	}
	if len(found.Orders)+len(found.Questions) == 0 {
		found = t.readUnmarked(own, t.sender, t.marking() == rules.MarkedLine, t.unmarked())
	}
	if len(found.Orders)+len(found.Questions) > 0 {
		t.said[saying{t.post.Name, words.Trim(text)}] = true
	}
	return found
}

// blanked returns a line with spaces in place of any quotes within it.
func (t *threadPost) blanked(line words.Span) string {
	own := []byte(t.post.Text[line.Start:line.End])
	for _, part := range t.parts {
		if part.Start >= line.End {
			break
		}
		for i := max(part.Start, line.Start); i < min(part.End, line.End); i++ {
			own[i-line.Start] = ' '
		}
	}
	return string(own)
}

func (t *threadPost) unmarked() Cause {
	switch {
	case t.marking() == rules.MarkedLine:
		return CauseNotAlone
	case t.post.Markup:
		return CauseUnmarked
	}
	return CauseMarksLost
}

// saying is a line with a vote, and the name of its author.
type saying struct{ name, line string }

// readQuoted passes over a line of a quote or a signature. Plain text shows neither where a short quote ends nor
// where a signature starts, so there a vote is asked about, unless the one who is quoted has been seen to write it.
func (t *threadPost) readQuoted(line string, part forms.Part) Message {
	if t.post.Markup {
		return Message{}
	}
	head := forms.OpenQuote(t.post.Text[part.Start:part.End])
	if head == "" && part.Kind != forms.Signature {
		return Message{}
	}
	for at, c := range head {
		if c == ' ' && t.said[saying{head[:at], words.Trim(line)}] && !slices.Contains(t.repeats, line) {
			t.repeats = append(t.repeats, line)
			return Message{}
		}
	}
	return t.readUnmarked(line, t.sender, false, CauseQuoted)
}

// doubtSecretVotes asks about the votes of a private message, where they should have been cast in the thread.
func (r *reader) doubtSecretVotes(m *Message, p *forms.Post) {
	if !isPrivate(p) || !r.votesOpenly() {
		return
	}
	m.Orders = slices.DeleteFunc(m.Orders, func(o Order) bool {
		isVote := r.Rules.IsVote(o.Order.Word)
		if isVote {
			m.Questions = append(m.Questions, o.doubted(CauseNotInThread))
		}
		return isVote
	})
}
