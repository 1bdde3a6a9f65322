package shell

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
	"metro2019/engine/game"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// The players and their posts are invented. The day runs from 21:00 on the 23rd to 21:00 on the 25th.
const threadTable = `seed 1
gm Ведущий
player Барсук citizen
player Соня mayor
player Фонарщик silencer
player Лаванда mafioso
player Боцман citizen
player Граф citizen
player Юла citizen
turn 1 2026-12-23
`

// openDay opens day 1 at 18:00 on its last day. night holds the lines of night 1.
func openDay(t testing.TB, table, night string) *gm {
	t.Helper()
	s, err := script.Parse(rules.Forum(), table+night+"\nturn 2 2026-12-25\n")
	must(t, err)
	g, err := game.FromScript(rules.Forum(), "day", s, nil)
	must(t, err)
	h := hosttest.New()
	h.Time = onDay(25, 18, 0)
	u := sit(t, h)
	u.pickFile("storage.import", "game.json", g.Save())
	u.showTurn(2)
	return u
}

// postedAt has the thread's first post at 01:01 on the 25th, and a minute between posts.
func postedAt(n int) time.Time { return onDay(25, 1, n) }

// threadPage is a XenForo thread's HTML. Each post is "nick: HTML", and the first has this number.
func threadPage(first int, posts ...string) string {
	page := `<h1 class="p-title-value">Мафия в городе</h1>`
	for i, post := range posts {
		page += threadPost(first+i, postedAt(first+i), post)
	}
	return page
}

func threadPost(n int, at time.Time, post string) string {
	nick, body, _ := strings.Cut(post, ": ")
	return fmt.Sprintf(`<article class="message message--post" data-author="%s" data-content="post-%d"><header class="message-attribution">
<a href="https://forum.example/threads/mafia.7/post-%[2]d"><time data-time="%d"></time></a><ul class="message-attribution-opposite"><li><a>#%d</a></li></ul></header>
<article class="message-body"><div class="bbWrapper">%s</div></article></article>`, nick, 9000+n, at.Unix(), n, body)
}

func threadText(n int, clock, post string) string {
	nick, body, _ := strings.Cut(post, ": ")
	return fmt.Sprintf("%s\nУчастник\nСегодня в %s\n#%d\n%s\nЖалоба\nНравится Цитата Ответить\n", nick, clock, n, body)
}

func votes(voter, against string) string {
	return voter + ": Так. <b>Голос: " + against + "</b>"
}

const talks = "Юла: Граф вчера голосовал против Сони, странно это."

func (u *gm) countText(id string) string {
	u.t.Helper()
	return strings.NewReplacer("[PLAIN]", "", "[/PLAIN]", "").Replace(u.copied(id))
}

func TestTheCountIsOneTap(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.pastePage(threadPage(1, "Ведущий: День начался.", votes("Барсук", "Юла"), votes("Боцман", "Граф"), talks, votes("Барсук", "Граф"), votes("Граф", "не судить")))
	u.wantQuestions(0)
	u.has(u.countText("count"), "День 1: подсчёт голосов",
		"[B]Граф (2)[/B]: [URL=https://forum.example/posts/9003/]Боцман[/URL] (#3), [URL=https://forum.example/posts/9005/]Барсук[/URL] (#5)\n[B]«Не судить» (1)",
		"Без голоса (4): Соня, Фонарщик, Лаванда, Юла", "Большинство — 4 из 7.", "До дедлайна 3 часа")
	u.unfold("count-history")
	u.has(u.countText("count-history"), "Барсук[/URL] (#2) → Юла")
	for _, post := range []string{"#4", "https://forum.example/threads/mafia.7/page-1#post-9004"} {
		u.submit(map[string]string{"post": post}, "count.post")
		u.has(u.countText("count-then"), "Юла (1)", "Граф (1)", "Без голоса (5)")
	}
	u.click("count.vote", u.message(0))
	u.has(u.countText("count-then"), "по пост #2", "Без голоса (6)")
	u.submit(map[string]string{"post": "70"}, "count.post")
	u.see("прочитана только до поста #6")
}

func TestTheCountShowsNoSecret(t *testing.T) {
	page := threadPage(1, votes("Соня", "Граф"), votes("Барсук", "Граф"), votes("Юла", "Граф"), votes("Боцман", "Граф"), votes("Граф", "Соня"))
	texts := func(u *gm) string {
		u.pastePage(page)
		u.unfold("count-history")
		shown := wordsIn(u.element("count"))
		return shown + u.copied("count") + u.copied("count-history")
	}
	plain := openDay(t, strings.Replace(threadTable, "mayor", "citizen", 1), "")
	secret := openDay(t, threadTable, "Фонарщик: silence Барсук")
	if a, b := texts(plain), texts(secret); a != b || !strings.Contains(a, "Граф (4)") {
		t.Errorf("with no secrets:\n%s\nwith a Mayor and a silence:\n%s", a, b)
	}
	plain.miss("Чего нет в подсчёте")
	secret.seeIn("count-secret", "Барсук")
}

func TestAMajorityIsToldWithItsPost(t *testing.T) {
	u := openDay(t, threadTable, "! set majority yes\nФонарщик: silence Барсук")
	u.pastePage(threadPage(1, votes("Соня", "Граф"), votes("Барсук", "Граф"), votes("Юла", "Граф"), votes("Боцман", "Граф")))
	u.seeIn("count-secret", "а на деле нет")
	u.lacks(u.countText("count"), "окончено")
	u.pastePage(threadPage(5, talks, votes("Лаванда", "Граф"), votes("Соня", "Юла")))
	u.seeIn("majority", "Граф, 4 из 7", "Лаванда, #6, 01:06")
	u.has(u.countText("count"), "Граф (5)", "Голосование окончено")
	u.click("turn.stage", "close")
	u.miss("Дедлайн ещё", "пропуск")

	// The night has begun, though the day's deadline has not come.
	u.click("turn.seal")
	u.showTurn(3)
	u.waitUntil(25, 19, 0)
	u.pastePage(markupPage("Фонарщик, Лаванда", markupPost(1, "Лаванда", onDay(25, 18, 30), "Убиваю Соню")))
	u.wantSettled("Лаванда: kill Соня")
}

func TestAGapIsFlaggedUntilItIsPastedOrExcused(t *testing.T) {
	u := openDay(t, threadTable, "")
	for _, first := range []int{7, 1, 11} {
		u.pastePage(threadPage(first, talks, talks))
	}
	u = u.reload()
	u.seeIn("count", "посты #3–6", "посты #9–10", "прочитана до #12")
	u.pastePage(threadPage(3, talks, talks, talks, talks))
	u.miss("#3–6")
	u.waitUntil(25, 21, 5)
	u.click("turn.stage", "close")
	u.see("посты #9–10", "После дедлайна тему ещё не вставляли")
	u.click("count.excuse")
	u.click("turn.stage", "moves")
	u.pastePage(threadPage(11, talks, talks))
	u.click("turn.stage", "close")
	u.miss("пропуск", "тему ещё не вставляли")
}

func TestAVoteThatIsEditedOutIsFlagged(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.pastePage(threadPage(1, votes("Барсук", "Граф"), votes("Юла", "Граф")))
	u.pastePage(threadPage(1, votes("Барсук", "Граф")+"<br>Добавлю пару слов.", votes("Юла", "Граф")))
	u.wantSettled("Барсук: vote Граф", "Юла: vote Граф")
	u.pastePage(threadPage(1, "Барсук: Ничего я не писал.", votes("Юла", "Соня")))
	u.wantQuestions(2)
	u.wantJudged("Барсук: vote Граф", "Юла: vote Граф")
}

func TestThePagesMarkupSettlesWhatItsTextAsked(t *testing.T) {
	u, text := openDay(t, threadTable, ""), threadText(1, "01:01", "Барсук: Так. Голос: Граф")
	u.pasteMoves(text)
	u.wantQuestions(1)
	u.pastePage(threadPage(1, votes("Барсук", "Граф")))
	u.pasteMoves(text)
	u.wantSettled("Барсук: vote Граф")
	u.has(u.copied("count"), "posts/9001/")
}

func TestVotesOfOneMinuteKeepTheThreadsOrder(t *testing.T) {
	u := openDay(t, threadTable, "! set vote-mark line")
	for _, n := range []int{21, 20, 21} {
		u.pasteMoves(threadText(n, "12:00", "Барсук: Голос: "+[]string{"Юла", "Граф"}[n%2]))
	}
	u.wantSettled("Барсук: vote Юла", "Барсук: vote Граф")
}

func TestAThousandPostsAreQuietAndSmall(t *testing.T) {
	u := openDay(t, threadTable, "")
	before, posts := len(u.app.Game.Save()), make([]string, 1000)
	for i := range posts {
		if posts[i] = talks + strings.Repeat(" Вот.", 20); i%20 == 0 {
			posts[i] += "<br><b>Голос: " + []string{"Граф", "Соня"}[i/20%2] + "</b>"
		}
	}
	for first := 0; first < len(posts); first += 250 {
		u.pastePage(threadPage(first+1, posts[first:first+250]...))
	}
	u.wantQuestions(0)
	if grown := len(u.app.Game.Save()) - before; len(u.judged()) != 50 || grown > 30<<10 {
		t.Errorf("%d votes take %d bytes", len(u.judged()), grown)
	} else {
		t.Logf("50 votes take %d bytes", grown)
	}
}

func TestTheCourierCollectsTheThread(t *testing.T) {
	u := openDay(t, threadTable, "")
	collect := func(from int64) {
		bundle, err := json.Marshal(map[string]any{"kind": "collected", "engine": "xenforo", "user": "Ведущий", "conversations": []any{map[string]any{
			"thread": true, "link": "https://forum.example/threads/mafia.7/", "at": u.host.Time.Unix(), "from": from,
			"pages": []string{threadPage(2, votes("Барсук", "Граф"), talks), threadPage(5, "Юла: <b>Лечу Графа</b>")},
		}}})
		must(t, err)
		u.set(host.Paste, `{"metro-courier":1,`+string(bundle[1:]), "moves.paste")
		u.wantSettled("Барсук: vote Граф")
	}
	collect(postedAt(2).Unix())
	u.seeIn("count", "посты до 01:02 не вставлены")
	collect(0)
	u.miss("пропуск")
	u.has(u.copied("count"), "posts/9002/")
}

func TestAThreadGivesNoOrdersInASecretGameUnlessTheGMSaysSo(t *testing.T) {
	u := atTurnTwo(t, "")
	u.pastePage(threadPage(1, "Dima: Голос: Шаман"))
	u.see("Это страница темы")
	u.wantJudged()
	u.click("moves.private")
	u.wantSettled("Dima: vote Шаман")
	u.miss("Это страница темы", "Подсчёт голосов")
}
