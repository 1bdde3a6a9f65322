package intake

import (
	"strings"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
)

// conversations lists the headings that name members or tell of other pages.
func (r *reader) conversations(posts []forms.Post) []Conversation {
	var all []Conversation
	for start := 0; start < len(posts); {
		heading, end := posts[start].Heading, start+1
		for end < len(posts) && (posts[end].Heading == heading || posts[end].Heading == nil) {
			end++
		}
		if heading != nil {
			c := r.conversation(heading)
			r.addPosts(&c, heading, posts[start:end])
			if c != (Conversation{Title: c.Title}) {
				all = append(all, c)
			}
		}
		start = end
	}
	return all
}

func (r *reader) conversation(h *forms.Heading) Conversation {
	c, known := r.headings[h]
	if !known {
		c = Conversation{Title: h.Title, Link: h.Link, Later: h.Next}
		if !h.Collected.IsZero() {
			c.Collected, c.Names, c.Failed, c.Thread, c.Mail = h.Collected, strings.Join(h.Members, ", "), h.Failed, h.Thread, h.Mail
		}
		for _, name := range h.Members {
			r.addMember(&c, name)
		}
		r.headings[h] = c
	}
	return c
}

func (r *reader) addMember(c *Conversation, name string) {
	who := r.sender(words.Trim(name))
	if who.seat != play.Nobody {
		c.Members.Add(who.seat)
	}
	c.Strangers = c.Strangers || !who.gm && !strings.EqualFold(words.Trim(name), r.State.Nick(who.seat))
}

// addPosts adds what a conversation's posts tell of it.
func (r *reader) addPosts(c *Conversation, h *forms.Heading, posts []forms.Post) {
	c.Earlier = h.Previous
	for i := range posts {
		p := &posts[i]
		if p.Kind != forms.Message || p.Heading == nil {
			continue
		}
		if c.Link != "" && len(h.Members) > 0 { // whoever wrote there may read there
			r.addMember(c, p.Name)
		}
		if p.Sent.Precision == stamp.Unknown {
			continue
		}
		c.Earlier = c.Earlier && p.Sent.At.After(r.Previous)
		if !p.Sent.Fixed && !p.Sent.Relative {
			c.Zone = h.Zone
		}
	}
}
