package intake

import (
	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// PostLink returns the address of a post, given any address within its thread and its ForumID, or "".
func PostLink(thread, forumID string) string { return forum.PostLink(thread, forumID) }

func (r *reader) marking() string { return r.State.Setting(r.Rules, rules.SettingVoteMark) }

// hasOpenVoting reports whether the game votes in the thread.
func (r *reader) hasOpenVoting() bool {
	return r.State.Setting(r.Rules, rules.SettingVoting) == rules.VotingThread
}

func (r *reader) opens(kinds ...rules.OrderKind) bool {
	return r.Rules.Allows(r.State.Turn+1, kinds...)
}

// votesOpenly reports whether the turn has a vote, and it is held in the thread.
func (r *reader) votesOpenly() bool {
	return r.hasOpenVoting() && r.opens(rules.KindVote)
}

// findThread marks the posts that stand in a thread, and reports whether any do.
func (r *reader) findThread(posts []forms.Post) (found bool) {
	if r.Private {
		return false
	}
	crowded, whole := r.isCrowded(posts), true
	for i := range posts {
		if p := &posts[i]; p.Kind == forms.Message {
			p.Thread = p.Heading != nil && p.Heading.Thread || isUnplaced(p) && (crowded || r.readerFor(r.turnOf(p)).expectsThread(p))
			found, whole = found || p.Thread, whole && p.Thread
		}
	}
	for i := range posts { // what the page holds around its posts
		if p := &posts[i]; p.Kind != forms.Message && p.Kind < forms.Furniture {
			p.Thread = found && whole || p.Heading != nil && p.Heading.Thread
		}
	}
	return found
}

// isUnplaced reports whether a post comes from a forum that does not show where it stands.
func isUnplaced(p *forms.Post) bool {
	return p.Kind == forms.Message && p.Account && !isPrivate(p)
}

// isPrivate reports whether a post's page shows that it stands in a conversation.
func isPrivate(p *forms.Post) bool {
	return p.Heading != nil && (p.Heading.Private || len(p.Heading.Members) > 0)
}

// expectsThread takes an unplaced post for the thread's, unless a secret order might be lost by that.
func (r *reader) expectsThread(p *forms.Post) bool {
	hasSecrets := r.opens(rules.KindAbility, rules.KindTeam)
	return r.votesOpenly() && r.From == play.Nobody && (p.Number > 0 || !hasSecrets)
}

// isCrowded reports whether the unplaced posts are numbered in one run, and come from more players than share a conversation.
func (r *reader) isCrowded(posts []forms.Post) bool {
	seating, places, last := Seating{Rules: r.Rules, State: r.State}, map[Place]bool{}, 0
	for i := range posts {
		p := &posts[i]
		if !isUnplaced(p) {
			continue
		}
		if p.Number <= last {
			return false
		}
		last = p.Number
		if seat := r.sender(p.Name).seat; seating.ClanOf(seat) != "" {
			places[Place{Clan: seating.ClanOf(seat)}] = true
		} else if seat != play.Nobody {
			places[Place{Seat: seat}] = true
		}
	}
	return len(places) > 2
}
