// Package standin serves invented forums on loopback, for the tests of the courier script. Their
// addresses, forms and class names follow XenForo 2 and phpBB 3, and they share no code with either.
package standin

import (
	"crypto/rand"
	"embed"
	"html"
	"html/template"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"
)

// Speed is how many times faster than on a real forum every wait passes.
const Speed = 100

// The engines.
const (
	XenForo = "xenforo"
	PhpBB   = "phpbb"
)

// GM is the account that the browser is logged in to.
const GM = "Ведущий"

const perPage = 20

// Post is a message. Text is BBCode, unless HTML is set: that is markup which a hostile player has got through.
type Post struct {
	ID           int
	Author, Text string
	Sent         time.Time
	HTML         template.HTML
}

// Talk is a thread, or a conversation. On phpBB a conversation's posts are private messages to all its other members.
type Talk struct {
	ID    int
	Title string
	// Members is nil for a thread. The first has started it.
	Members []string
	Posts   []*Post
	// Broken makes its pages fail.
	Broken bool
}

// Mishap is what becomes of a message that the GM sends.
type Mishap int

// The mishaps.
const (
	None Mishap = iota
	// AnswerDropped: it is stored, and the connection breaks in the middle of the answer.
	AnswerDropped
	// ConnectionClosed: it is stored, and the connection closes with no answer at all.
	ConnectionClosed
	// RequestLost: a proxy times out, and nothing is stored.
	RequestLost
	// AnswerLate: it is stored, and no answer comes while the tab waits.
	AnswerLate
	// LoggedOutAfter: it is stored, and the login expires.
	LoggedOutAfter
	// Repeated: it is stored twice, as when the browser sends a request again by itself.
	Repeated
)

// State is all that a test may set. Change gives it safely.
type State struct {
	Talks []*Talk
	// Accounts exist besides those who are in a conversation.
	Accounts []string
	// Flood is the least time between two messages, as a real forum would count it.
	Flood   time.Duration
	Longest int
	// Mishaps befall the next messages, in turn.
	Mishaps                   []Mishap
	LoggedOut, OddTheme, Full bool
}

// Forum is one running forum.
type Forum struct {
	*httptest.Server

	Engine string

	t      testing.TB
	pages  *template.Template
	mu     sync.Mutex
	state  State
	shift  time.Duration
	lastID int
	// tokens holds when each form was given out, and sent when the last message of each kind came.
	tokens, sent map[string]time.Time
}

//go:embed *.html
var templates embed.FS

// Serve starts a forum under /forum/.
func Serve(tb testing.TB, engine string) *Forum {
	f := &Forum{Engine: engine, t: tb, lastID: 100, state: State{Longest: 10000}, tokens: map[string]time.Time{}, sent: map[string]time.Time{}}
	funcs := template.FuncMap{"body": body, "token": f.token, "state": func() *State { return &f.state }}
	f.pages = template.Must(template.New("").Funcs(funcs).ParseFS(templates, engine+".html"))
	f.Server = httptest.NewServer(f)
	tb.Cleanup(f.Close)
	return f
}

// Home is the address of its front page.
func (f *Forum) Home() string { return f.URL + "/forum/" }

// Change reads or changes the forum between requests.
func (f *Forum) Change(change func(*State)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.state)
}

// SetClock sets the time, which runs on from there.
func (f *Forum) SetClock(now time.Time) { f.Change(func(*State) { f.shift = time.Until(now) }) }

func (f *Forum) now() time.Time { return time.Now().Add(f.shift).In(time.FixedZone("", 3*60*60)) }

// Start opens the GM's conversation with these players or, given none, a thread.
func (f *Forum) Start(title, text string, players ...string) (talk *Talk) {
	f.Change(func(*State) { talk = f.start(title, text, players) })
	return talk
}

func (f *Forum) start(title, text string, players []string) *Talk {
	talk := &Talk{ID: len(f.state.Talks) + 1, Title: title}
	if players != nil {
		talk.Members = append([]string{GM}, players...)
	}
	f.state.Talks = append(f.state.Talks, talk)
	f.add(talk, GM, text)
	return talk
}

// Write posts a message now.
func (f *Forum) Write(talk *Talk, author, text string) (p *Post) {
	f.Change(func(*State) { p = f.add(talk, author, text) })
	return p
}

func (f *Forum) add(talk *Talk, author, text string) *Post {
	f.lastID++
	talk.Posts = append(talk.Posts, &Post{ID: f.lastID, Author: author, Text: text, Sent: f.now()})
	return talk.Posts[len(talk.Posts)-1]
}

// Link is a conversation's or a thread's address.
func (f *Forum) Link(talk *Talk) string {
	if f.Engine == PhpBB {
		return f.Home() + topicPath(talk)
	}
	return f.Home() + talk.Path()
}

// Written lists what the GM has posted after the message with this id, as "readers: text".
func (f *Forum) Written(after int) (all []string) {
	f.Change(func(s *State) {
		for _, talk := range s.Talks {
			readers := "thread"
			if talk.Members != nil {
				readers = strings.Join(slices.Sorted(slices.Values(talk.Members[1:])), ", ")
			}
			for _, p := range talk.Posts {
				if p.ID > after && p.Author == GM {
					all = append(all, readers+": "+p.Text)
				}
			}
		}
	})
	return all
}

// LastID is the id of the latest message.
func (f *Forum) LastID() (id int) {
	f.Change(func(*State) { id = f.lastID })
	return id
}

// exchange is one request, with what is to happen to its answer.
type exchange struct {
	*Forum
	*httptest.ResponseRecorder

	r      *http.Request
	mishap Mishap
}

func (f *Forum) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{Forum: f, ResponseRecorder: httptest.NewRecorder(), r: r}
	f.Change(func(*State) {
		if f.Engine == PhpBB {
			x.phpBB()
		} else {
			x.xenForo()
		}
	})
	switch x.mishap {
	case AnswerDropped:
		w.Header().Set("Content-Length", "1000")
	case ConnectionClosed:
		panic(http.ErrAbortHandler)
	case RequestLost:
		w.WriteHeader(http.StatusGatewayTimeout)
	case AnswerLate:
		<-r.Context().Done()
	case None, LoggedOutAfter, Repeated:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Location", x.Header().Get("Location"))
		w.WriteHeader(x.Code)
		_, _ = w.Write(x.Body.Bytes()) // the tab may have gone
	}
}

func (x *exchange) show(status int, name string, data any) {
	x.WriteHeader(status)
	if err := x.pages.ExecuteTemplate(x.Body, name, data); err != nil {
		x.t.Errorf("serving %s: %v", x.r.URL, err)
	}
}

func (f *Forum) token() string {
	token := rand.Text()
	f.tokens[token] = time.Now()
	return token
}

// refusal is why a message is not taken.
type refusal int

const (
	taken refusal = iota
	tooLong
	tooSoon
)

// take stores a message unless it is refused. Each kind has a flood limit of its own.
func (x *exchange) take(kind, text string, store func()) (why refusal, wait time.Duration) {
	s := &x.state
	if utf8.RuneCountInString(text) > s.Longest {
		return tooLong, 0
	}
	if last, ok := x.sent[kind]; ok && time.Since(last) < s.Flood/Speed {
		return tooSoon, s.Flood - time.Since(last)*Speed
	}
	if len(s.Mishaps) > 0 {
		x.mishap, s.Mishaps = s.Mishaps[0], s.Mishaps[1:]
	}
	if s.LoggedOut = x.mishap == LoggedOutAfter; x.mishap != RequestLost {
		x.sent[kind] = time.Now()
		store()
	}
	if x.mishap == Repeated {
		store()
	}
	return taken, 0
}

// accounts looks nicks up, whatever their case. It returns the first that is unknown too.
func (f *Forum) accounts(nicks []string) (found []string, unknown string) {
	known := slices.Clone(f.state.Accounts)
	for _, talk := range f.state.Talks {
		known = append(known, talk.Members...)
	}
	for _, nick := range nicks {
		at := slices.IndexFunc(known, func(account string) bool { return strings.EqualFold(account, strings.TrimSpace(nick)) })
		if at < 0 {
			return found, nick
		}
		found = append(found, known[at])
	}
	return found, ""
}

// sheet is one page of a list.
type sheet[T any] struct {
	Items []T
	// Number counts from 1. Previous and Next are 0 if there is no such page.
	Number, Previous, Next int
}

func paged[T any](items []T, number int) sheet[T] {
	last := max(1, (len(items)+perPage-1)/perPage)
	number = max(1, min(number, last))
	return sheet[T]{items[(number-1)*perPage : min(number*perPage, len(items))], number, number - 1, (number + 1) % (last + 1)}
}

var (
	spoilerTag = regexp.MustCompile(`\[SPOILER=&#34;(.*?)&#34;\]`)
	quoteTag   = regexp.MustCompile(`(?i)\[quote(?:=&#34;(.*?)&#34;)?\]`)
	styleTag   = regexp.MustCompile(`(?i)\[/?(b|i|u|s|color|size|font|url|plain|icode|hr|left|center|right|indent|list|\*|table|tr|td|th)(=[^\]]*)?\]`)
	otherTags  = strings.NewReplacer(
		"[/QUOTE]", `</div><div class="bbCodeBlock-expandLink">Нажмите, чтобы раскрыть...</div></blockquote>`, "[/quote]", "</div></blockquote>",
		"[/SPOILER]", "</div></div>", "[code]", `<div class="codebox"><p>Код: Выделить всё</p><pre>`, "[/code]", "</pre></div>",
		"дурак", "***", "\n", "<br>\n",
	)
)

// body turns BBCode into a page, with the words that a forum adds and the one that it censors.
func body(p *Post) template.HTML {
	text := styleTag.ReplaceAllString(html.EscapeString(p.Text), "")
	text = spoilerTag.ReplaceAllString(text, `<div class="bbCodeSpoiler"><button class="bbCodeSpoiler-button">Спойлер: $1</button><div class="bbCodeSpoiler-content">`)
	text = quoteTag.ReplaceAllString(text, `<blockquote class="bbCodeBlock--quote"><div><cite class="bbCodeBlock-title">$1</cite>`)
	return template.HTML(otherTags.Replace(text)) + p.HTML
}
