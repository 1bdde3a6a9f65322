package standin

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	listAddress = regexp.MustCompile(`^/forum/conversations/(?:page-(\d+))?$`)
	talkAddress = regexp.MustCompile(`^/forum/(conversations|threads)/(?:[^/]*\.)?(\d+)/(latest|add-reply|page-(\d+))?$`)
)

// Path is its address on XenForo, from the forum's root.
func (t *Talk) Path() string {
	if t.Members == nil {
		return fmt.Sprintf("threads/metro.%d/", t.ID)
	}
	return fmt.Sprintf("conversations/metro.%d/", t.ID)
}

func (x *exchange) xenForo() {
	path := x.r.URL.Path
	_, hasToken := x.tokens[x.r.PostFormValue("_xfToken")]
	switch list, talk := listAddress.FindStringSubmatch(path), talkAddress.FindStringSubmatch(path); {
	case path == "/forum/":
		x.show(http.StatusOK, "home", nil)
	case x.state.LoggedOut:
		x.show(http.StatusForbidden, "home", nil)
	case x.r.Method == http.MethodPost && !hasToken:
		x.show(http.StatusBadRequest, "error", "Произошла ошибка безопасности.")
	case path == "/forum/conversations/add":
		x.startConversation()
	case list != nil:
		talks := slices.DeleteFunc(slices.Clone(x.state.Talks), func(t *Talk) bool { return t.Members == nil })
		slices.SortFunc(talks, func(a, b *Talk) int { return cmp.Compare(b.Last().ID, a.Last().ID) })
		x.show(http.StatusOK, "list", paged(talks, number(list[1])))
	case talk != nil:
		x.viewTalk(talk[1] == "threads", number(talk[2]), talk[3], number(talk[4]))
	default:
		x.show(http.StatusNotFound, "error", "Страница не найдена.")
	}
}

// Last is its latest message.
func (t *Talk) Last() *Post { return t.Posts[len(t.Posts)-1] }

// Number is a post's place in it.
func (t *Talk) Number(p *Post) int { return 1 + slices.Index(t.Posts, p) }

func number(text string) int {
	n, _ := strconv.Atoi(text) // what is absent counts as 0
	return n
}

func (x *exchange) viewTalk(thread bool, id int, action string, page int) {
	if id < 1 || id > len(x.state.Talks) || thread != (x.state.Talks[id-1].Members == nil) {
		x.show(http.StatusNotFound, "error", "Запрашиваемая переписка не найдена.")
		return
	}
	talk, text := x.state.Talks[id-1], x.r.PostFormValue("message")
	switch {
	case talk.Broken:
		x.WriteHeader(http.StatusInternalServerError)
	case action == "add-reply":
		if x.accepted("reply", text, func() { x.add(talk, GM, text) }) {
			x.toLatest(talk)
		}
	case action == "latest":
		x.toLatest(talk)
	default:
		x.show(http.StatusOK, "talk", map[string]any{"Talk": talk, "Sheet": paged(talk.Posts, page)})
	}
}

func (x *exchange) toLatest(talk *Talk) {
	http.Redirect(x.ResponseRecorder, x.r, fmt.Sprintf("/forum/%spage-%d", talk.Path(), paged(talk.Posts, math.MaxInt).Number), http.StatusSeeOther)
}

func (x *exchange) startConversation() {
	if x.r.Method != http.MethodPost {
		x.show(http.StatusOK, "add", nil)
		return
	}
	players, unknown := x.accounts(strings.Split(x.r.PostFormValue("recipients"), ","))
	if unknown != "" {
		x.show(http.StatusOK, "error", "Получатели не найдены: "+unknown)
		return
	}
	text := x.r.PostFormValue("message")
	x.accepted("conversation", text, func() { x.toLatest(x.start(x.r.PostFormValue("title"), text, players)) })
}

func (x *exchange) accepted(kind, text string, store func()) bool {
	why, wait := x.take(kind, text, store)
	switch why {
	case tooLong:
		x.show(http.StatusOK, "error", fmt.Sprintf("Введите сообщение длиной не более %d символов.", x.state.Longest))
	case tooSoon:
		x.show(http.StatusOK, "error", fmt.Sprintf("Необходимо подождать как минимум %.0f сек.", math.Ceil(wait.Seconds())))
	case taken:
	}
	return why == taken
}
