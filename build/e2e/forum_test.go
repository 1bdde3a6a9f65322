package e2e

import (
	"fmt"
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
)

// forum serves a GM's private conversations with XenForo 2's markup, on an origin of its own.
type forum struct {
	*httptest.Server

	t    testing.TB
	page *template.Template

	mu            sync.Mutex
	now           time.Time
	conversations []*conversation
	lastID        int
}

type member struct {
	ID              int
	Nick, Signature string
}

type conversation struct {
	Title, Path string
	Members     []*member // the GM first
	Messages    []*message
}

func (c *conversation) Last() *message { return c.Messages[len(c.Messages)-1] }

type message struct {
	ID     int
	Author *member
	Sent   time.Time
	Text   string // BBCode
}

func serveForum(tb testing.TB) *forum {
	tb.Helper()
	f := &forum{t: tb, lastID: 5000}
	f.page = must(template.New("conversation.html").
		Funcs(template.FuncMap{"shown": f.shown, "bbcode": renderBBCode}).
		ParseFiles("testdata/conversation.html"))(tb)
	f.Server = httptest.NewServer(f)
	tb.Cleanup(f.Close)
	return f
}

func (f *forum) setClock(now time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.now = now
}

func (f *forum) start(title string, members []*member) *conversation {
	f.mu.Lock()
	defer f.mu.Unlock()
	c := &conversation{Title: title, Members: members, Path: fmt.Sprintf("/conversations/metro.%d/", 700+len(f.conversations))}
	f.conversations = append(f.conversations, c)
	return c
}

func (f *forum) post(c *conversation, author *member, text string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.lastID++
	c.Messages = append(c.Messages, &message{ID: f.lastID, Author: author, Sent: f.now, Text: text})
}

// edit rewrites the author's last message. A conversation shows no mark of it.
func (f *forum) edit(c *conversation, author *member, text string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, m := range slices.Backward(c.Messages) {
		if m.Author == author {
			m.Text = text
			return
		}
	}
	f.t.Fatalf("%s has no message to edit", author.Nick)
}

func (f *forum) link(c *conversation) string { return f.URL + c.Path }

func (f *forum) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	at := slices.IndexFunc(f.conversations, func(c *conversation) bool { return c.Path == r.URL.Path })
	switch {
	case r.URL.Path == "/avatar.svg":
		w.Header().Set("Content-Type", "image/svg+xml")
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = fmt.Fprint(w, `<svg xmlns="http://www.w3.org/2000/svg"><circle cx="24" cy="24" r="24"/></svg>`) // the tab may have gone
	case at < 0:
		http.NotFound(w, r)
	default:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		if err := f.page.Execute(w, f.conversations[at]); err != nil {
			f.t.Errorf("serving %s: %v", r.URL, err)
		}
	}
}

// shown words a time of the past week as XenForo does, so that one message reads differently each day.
func (f *forum) shown(sent time.Time) string {
	weekdays := [...]string{"Воскресенье", "Понедельник", "Вторник", "Среда", "Четверг", "Пятница", "Суббота"}
	day := weekdays[sent.Weekday()]
	switch ago := f.now.Sub(sent); {
	case ago < time.Minute:
		return "Только что"
	case ago < time.Hour:
		return fmt.Sprintf("%d мин. назад", ago/time.Minute)
	case sent.Day() == f.now.Day():
		day = "Сегодня"
	case sent.Day() == f.now.AddDate(0, 0, -1).Day():
		day = "Вчера"
	}
	return day + sent.Format(" в 15:04")
}

var (
	namedTag = regexp.MustCompile(`\[(QUOTE|SPOILER)=&#34;(.*?)&#34;\]`)
	openings = map[string]string{
		"QUOTE": `<blockquote class="bbCodeBlock bbCodeBlock--expandable bbCodeBlock--quote js-expandWatch" data-quote="%[1]s">
			<div class="bbCodeBlock-title">%[1]s сказал(а):</div>
			<div class="bbCodeBlock-content"><div class="bbCodeBlock-expandContent js-expandContent">`,
		"SPOILER": `<div class="bbCodeSpoiler">
			<button type="button" class="bbCodeSpoiler-button button">Спойлер: <span class="bbCodeSpoiler-button-title">%s</span></button>
			<div class="bbCodeSpoiler-content"><div class="bbCodeBlock bbCodeBlock--spoiler"><div class="bbCodeBlock-content">`,
	}
	otherTags = strings.NewReplacer(
		"[/QUOTE]", `</div><div class="bbCodeBlock-expandLink js-expandLink"><a>Нажмите, чтобы раскрыть...</a></div></div></blockquote>`,
		"[/SPOILER]", "</div></div></div></div>",
		"[B]", "<b>", "[/B]", "</b>", "[I]", "<i>", "[/I]", "</i>", "[PLAIN]", "", "[/PLAIN]", "",
		":)", `<img src="/avatar.svg" class="smilie" alt=":)" width="16" height="16">`,
		"\n", "<br />\n",
	)
)

// renderBBCode knows only the tags that these conversations use.
func renderBBCode(text string) template.HTML {
	return template.HTML(namedTag.ReplaceAllStringFunc(otherTags.Replace(html.EscapeString(text)), func(tag string) string {
		match := namedTag.FindStringSubmatch(tag)
		return fmt.Sprintf(openings[match[1]], match[2])
	}))
}
