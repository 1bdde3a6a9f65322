package forms

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// phpBBHead reads the head that starts at line i: a topic's "Post by nick » date", or a
// private message's "Sent: date" with the sender on the next line.
func (s *splitter) phpBBHead(i, floor int) (head, bool) {
	if author, date, ok := strings.Cut(s.at(i), "» "); ok && len(author) < maxHeader {
		sent, dated := stamp.Parse(date, s.Clock)
		return head{i, i, Post{Name: s.byline(author), Sent: sent}, true}, dated && !sent.Bare && author != ""
	}
	date, labelled := cutLabel(s.at(i), "|отправлено|sent|")
	if !labelled {
		return head{}, false
	}
	sent, dated := stamp.Parse(date, s.Clock)
	if !dated || s.at(i+1) == "" {
		return head{}, false
	}
	h := head{s.withSubject(i, floor), i + 1, Post{Name: s.byline(s.at(i + 1)), Sent: sent, newestFirst: true}, false}
	if list, ok := cutLabel(s.at(i+2), "|получатель|получатели|кому|recipient|recipients|to|"); ok {
		h.last, h.post.Heading = i+2, &Heading{Members: append(strings.Split(list, ","), h.post.Name)}
	}
	return h, true
}

// byline returns the nick after the words for screen readers, which are glued to it.
func (s *splitter) byline(text string) string {
	text = words.Trim(text)
	for _, label := range []string{"#", "Unread post", "Post", "Непрочитанное сообщение", "Сообщение", "by ", "Автор", "автор", "From:", "От:", "от ", ":"} {
		if s.Known(text) {
			break
		}
		rest, _ := strings.CutPrefix(text, label)
		if label == "#" && rest != text {
			rest = strings.TrimLeft(rest, "0123456789")
		}
		text = words.Trim(rest)
	}
	return text
}

// withSubject returns the first line of a private message's head. In a history, the subject
// and the buttons come straight after the text of the message before.
func (s *splitter) withSubject(sent, floor int) int {
	isButton := func(text string) bool {
		_, ok := cutLabel(text, "|цитата|цитировать|удалить|пожаловаться|quote|delete|report|")
		return ok
	}
	i := s.filled(sent-1, -1)
	for i > floor && isButton(s.at(i)) {
		i = s.filled(i-1, -1)
	}
	if s.Move(s.at(i)) {
		i++
	}
	return min(sent, max(i, floor))
}

// turnHistory puts the posts that were listed newest first in the order written, which settles equal times.
func turnHistory(posts []Post) {
	var places []int
	for i := range posts {
		if posts[i].newestFirst {
			places = append(places, i)
		}
	}
	history := make([]Post, len(places))
	for n, i := range places {
		history[n] = posts[i]
	}
	slices.Reverse(history)
	for n, i := range places {
		posts[i] = history[n]
	}
}
