package standin

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// letter is a private message.
type letter struct {
	*Post

	Talk *Talk
}

func (l letter) To() []string {
	return slices.DeleteFunc(slices.Clone(l.Talk.Members), func(nick string) bool { return nick == l.Author })
}

// folder takes every other one of the GM's messages for read by its recipient.
func (l letter) folder() string {
	if l.Author != GM {
		return "inbox"
	}
	return []string{"outbox", "sentbox"}[l.ID%2]
}

// draft is the form for a reply or a private message.
type draft struct {
	Action, Subject, Error string
	To                     []string
}

func topicPath(talk *Talk) string { return fmt.Sprintf("viewtopic.php?t=%d", talk.ID) }

func (x *exchange) phpBB() {
	path, query := strings.TrimPrefix(x.r.URL.Path, "/forum/"), x.r.URL.Query()
	topic := slices.IndexFunc(x.state.Talks, func(t *Talk) bool { return t.Members == nil && t.ID == number(query.Get("t")) })
	switch {
	case path == "" || x.state.LoggedOut:
		x.show(http.StatusOK, "home", nil)
	case path == "ucp.php" && query.Has("folder"):
		letters := slices.DeleteFunc(x.letters(), func(l letter) bool { return l.folder() != query.Get("folder") || x.isTooOld(l.Post) })
		x.show(http.StatusOK, "folder", x.list(paged(letters, x.page())))
	case path == "ucp.php" && query.Get("mode") == "view":
		x.viewLetter(number(query.Get("p")))
	case path == "ucp.php" && query.Get("mode") == "compose":
		x.compose()
	case path == "viewtopic.php" && topic >= 0:
		talk := x.state.Talks[topic]
		data := x.list(paged(slices.DeleteFunc(slices.Clone(talk.Posts), x.isTooOld), x.page()))
		data["Talk"] = talk
		x.show(http.StatusOK, "topic", data)
	case path == "posting.php" && topic >= 0:
		talk := x.state.Talks[topic]
		x.form(draft{Subject: "Re: " + talk.Title}, func(text string) { x.add(talk, GM, text) })
	default:
		x.show(http.StatusNotFound, "message", "Запрошенной темы не существует.")
	}
}

func (x *exchange) page() int { return number(x.r.FormValue("start"))/perPage + 1 }

func (x *exchange) isTooOld(p *Post) bool {
	days := number(x.r.FormValue("st"))
	return days > 0 && p.Sent.Before(x.now().AddDate(0, 0, -days))
}

// list adds the addresses of the pages beside this one.
func (x *exchange) list(sheet any) map[string]any {
	return map[string]any{"Sheet": sheet, "Page": func(number int) string {
		query := x.r.URL.Query()
		query.Set("start", fmt.Sprint((number-1)*perPage))
		return x.r.URL.Path + "?" + query.Encode()
	}}
}

// letters lists all private messages, the newest first.
func (x *exchange) letters() (all []letter) {
	for _, talk := range x.state.Talks {
		for _, p := range talk.Posts {
			if talk.Members != nil {
				all = append(all, letter{p, talk})
			}
		}
	}
	slices.SortFunc(all, func(a, b letter) int { return cmp.Compare(b.ID, a.ID) })
	return all
}

func (x *exchange) viewLetter(id int) {
	letters := x.letters()
	switch at := slices.IndexFunc(letters, func(l letter) bool { return l.ID == id }); {
	case at < 0:
		x.show(http.StatusOK, "message", "Сообщение не найдено.")
	case letters[at].Talk.Broken:
		x.WriteHeader(http.StatusInternalServerError)
	default:
		x.show(http.StatusOK, "letter", letters[at])
	}
}

func (x *exchange) compose() {
	d := draft{Subject: x.r.PostFormValue("subject")}
	for name := range x.r.PostForm {
		if nick, ok := strings.CutPrefix(name, "address_list[u]["); ok { // a real one has the account's number here
			d.To = append(d.To, strings.TrimSuffix(nick, "]"))
		}
	}
	if x.r.PostForm.Has("add_to") {
		found, unknown := x.accounts(strings.Split(x.r.PostFormValue("username_list"), "\n"))
		if d.To = append(d.To, found...); unknown != "" {
			d.Error = "Некоторые пользователи не существуют: " + unknown
		}
	}
	x.form(d, func(text string) { x.start(d.Subject, text, d.To) })
}

// form shows a form, or takes what it sends.
func (x *exchange) form(d draft, store func(text string)) {
	d.Action = "./" + strings.TrimPrefix(x.r.URL.RequestURI(), "/forum/")
	given, hasToken := x.tokens[x.r.PostFormValue("form_token")]
	text := x.r.PostFormValue("message")
	switch {
	case x.r.Method != http.MethodPost:
	case !hasToken || time.Since(given) < time.Second/Speed:
		d.Error = "Неправильная форма. Попробуйте отправить снова."
	case x.r.PostForm.Has("post"):
		why, _ := x.take("any", text, func() { store(text) })
		if why == taken {
			x.show(http.StatusOK, "message", "Сообщение успешно отправлено.")
			return
		}
		d.Error = map[refusal]string{
			tooLong: fmt.Sprintf("Разрешено не более %d символов.", x.state.Longest),
			tooSoon: "Вы не можете отправить следующее сообщение сразу после предыдущего.",
		}[why]
	}
	x.show(http.StatusOK, "form", d)
}
