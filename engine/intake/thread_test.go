package intake

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// The players and their posts are invented.
const openTable = `seed 1
gm Ведущий
player Барсук citizen
player Соня sheriff
player Фонарщик don
player Лаванда mafioso
player Боцман jailer
player Граф citizen
player "Серый Лис" citizen
player "Серый Волк" doctor
turn 1
`

func openDay(t testing.TB, marking string) Context {
	t.Helper()
	return contextOf(t, rules.Forum(), openTable+"! set vote-mark "+marking+"\nturn 2\n")
}

// A sheet writes a page of the thread. Each post is "nick: HTML", and the first has this number.
type sheet func(first int, posts ...string) string

func postTime(n int) time.Time {
	return time.Date(2026, time.December, 25, 1, n, 0, 0, time.FixedZone("", 3*60*60))
}

func eachPost(first int, posts []string, write func(n int, nick, body string) string) string {
	var page strings.Builder
	for i, post := range posts {
		nick, body, _ := strings.Cut(post, ": ")
		page.WriteString(write(first+i, nick, body))
	}
	return page.String()
}

func xenForoHTML(first int, posts ...string) string {
	return `<h1 class="p-title-value">Мафия в городе</h1>` + eachPost(first, posts, func(n int, nick, body string) string {
		return fmt.Sprintf(`<article class="message message--post" data-author="%s" data-content="post-%d"><header class="message-attribution">
<a href="https://forum.example/threads/mafia.7/post-%[2]d"><time data-time="%d"></time></a><ul class="message-attribution-opposite"><li><a>#%d</a></li></ul></header>
<article class="message-body"><div class="bbWrapper" style="color: rgb(20, 20, 20)">%s</div></article></article>`, nick, 9000+n, postTime(n).Unix(), n, body)
	})
}

func phpBBHTML(first int, posts ...string) string {
	head := fmt.Sprintf(`<h2 class="topic-title"><a href="https://forum.example/viewtopic.php?t=7&amp;sid=5ec2e7">Мафия</a></h2>
<div class="pagination"><ul><li class="active">%d</li><li class="next">След.</li></ul></div>`, first/10+1)
	return head + eachPost(first, posts, func(n int, nick, body string) string {
		return fmt.Sprintf(`<div class="post" id="p%d"><div class="postbody"><p class="author"><a class="username">%s</a> » <time datetime="%s"></time></p>
<div class="content">%s</div></div></div>`, 9000+n, nick, postTime(n).Format(time.RFC3339), body)
	})
}

func xenForoText(first int, posts ...string) string {
	return eachPost(first, posts, func(n int, nick, body string) string {
		return fmt.Sprintf("%s\nУчастник\nСегодня в %s\n#%d\n%s\nЖалоба\nНравится Цитата Ответить\n\n", nick, postTime(n).Format("15:04"), n, body)
	})
}

func phpBBText(first int, posts ...string) string {
	return fmt.Sprintf("Мафия\n90 сообщений Страница %d из 9\n", first/10+1) + eachPost(first, posts, func(n int, nick, body string) string {
		return fmt.Sprintf("Сообщение %s » 25 дек 2026, %s\n\n%s\nВернуться к началу\n", nick, postTime(n).Format("15:04"), body)
	})
}

// gist lists a paste's orders, and the causes of its questions.
func gist(t testing.TB, c Context, paste string) string {
	t.Helper()
	var found []string
	result := read(t, c, paste)
	for _, line := range result.Lines(c.State, lang.EN) {
		if _, order, timed := strings.Cut(line, "] "); timed && line[0] == '[' {
			found = append(found, order)
		}
	}
	for _, m := range result.Messages {
		for _, q := range m.Questions {
			found = append(found, "? "+string(q.Cause))
		}
	}
	return strings.Join(found, "; ")
}

const quoted = `<blockquote class="bbCodeBlock--quote"><cite class="bbCodeBlock-title">Соня сказал(а):</cite><b>Голос: Граф</b></blockquote>`

func TestOnlyAMarkedVoteCountsInTheThread(t *testing.T) {
	const red = `<span style="color: #b00">`
	for _, row := range [][3]string{
		{"bold", "Барсук: <b>Голос: Граф</b>", "Барсук: vote Граф"},
		{"bold", "Барсук: <br> Долго думал, если не Соня, то кто? <strong>Голосую против <a>@Граф</a></strong> и спать.", "Барсук: vote Граф"},
		{"bold", `Барсук: <span style="font-weight: bold">не судить</span>`, "Барсук: vote no-trial"},
		{"bold", "Барсук: <b>Голосую против себя</b>", "Барсук: vote Барсук"},
		{"bold", "Барсук: <b>Снимаю голос</b><br><b>Голос: Соня</b>", "Барсук: unvote; Барсук: vote Соня"},
		{"bold", "Барсук: " + quoted + "Не согласен.", ""},
		{"bold", "Барсук: " + quoted + "<b>Голос: Соня</b>", "Барсук: vote Соня"},
		{"bold", "Барсук: <b>Голос: Граф</b><br><b>Голос: Соня</b>", "? rivals; ? rivals"},
		{"bold", "Барсук: <b>Голос: Серый</b>", "? which-player"},
		{"bold", "Барсук: <b><s>Голос: Граф</s></b>", "? struck"},
		{"bold", "Барсук: Голос: Граф", "? unmarked"},
		{"bold", "Барсук: Всё, надоело. Голосую против <b>Графа</b>.", "? unmarked"},
		{"bold", "Барсук: Голосую против Графа и иду варить пельмени", "? unclear"},
		{"bold", "Барсук: Снимаю голос", "? unmarked"},
		{"bold", "Барсук: " + red + "Голос: Граф</span>", "? unmarked"},
		{"bold", "Соня: <b>Проверяю Графа</b>", ""},
		{"bold", "Фонарщик: <b>Лаванда голосует против Графа</b>", ""},
		{"bold", "Ведущий: <b>Голос: Граф</b>", ""},
		{"bold", "Зритель: Голос: Граф", ""},
		{"bold", "Зритель: <b>Голос: Граф</b>", "? sender"},
		{"colour", "Барсук: " + red + "Голос: <b>Граф</b></span>", "Барсук: vote Граф"},
		{"colour", "Барсук: <b>Голос: Граф</b>", "? unmarked"},
		{"line", "Барсук: Он юлит.<br>Голос: Граф!", "Барсук: vote Граф"},
		{"line", "Барсук: Он юлит. <b>Голосую против Графа</b>", "? not-alone"},
		{"line", "Барсук: " + quoted, ""},
	} {
		c := openDay(t, row[0])
		for _, page := range []sheet{xenForoHTML, phpBBHTML} {
			if got := gist(t, c, page(1, row[1])); got != row[2] {
				t.Errorf("%s, %s: got %q, want %q", row[0], row[1], got, row[2])
			}
		}
	}
}

func TestAThreadsPlainText(t *testing.T) {
	const said = "Соня сказал(а):\nГолос: Граф\n"
	for _, row := range []struct {
		marking string
		posts   []string
		want    string
	}{
		{"line", []string{"Барсук: Он юлит.\nГолос: Граф"}, "Барсук: vote Граф"},
		{"bold", []string{"Барсук: Голос: Граф"}, "? marks-lost"},
		{"bold", []string{"Барсук: так вот, [b]голос: Граф[/b]"}, "Барсук: vote Граф"},
		{"line", []string{"Соня: Голос: Граф", "Барсук: " + said + "Зря."}, "Соня: vote Граф"},
		{"line", []string{"Соня: Голос: Граф", "Барсук: " + said + "Голос: Граф"}, "Соня: vote Граф; ? quoted"},
		{"line", []string{"Барсук: " + said + "Зря."}, "? quoted"},
		{"line", []string{"Барсук: " + said + "Нажмите, чтобы раскрыть...\nГолос: Соня"}, "Барсук: vote Соня"},
	} {
		for _, page := range []sheet{xenForoText, phpBBText} {
			if got := gist(t, openDay(t, row.marking), page(1, row.posts...)); got != row.want {
				t.Errorf("%s, %q: got %q, want %q", row.marking, row.posts, got, row.want)
			}
		}
	}
}

func TestWhatAPublicVoteMeansDoesNotDependOnARole(t *testing.T) {
	c := openDay(t, "bold")
	for _, words := range []string{"Голос в Дона", "Сажаю Графа", "Голосуем против Графа", "Граф", "против Графа"} {
		var readings []string
		for _, nick := range []string{"Барсук", "Лаванда", "Боцман"} {
			readings = append(readings, strings.TrimPrefix(gist(t, c, xenForoHTML(1, nick+": <b>"+words+"</b>")), nick))
		}
		if len(slices.Compact(readings)) != 1 {
			t.Errorf("%s: %q", words, readings)
		}
	}
}

func TestAnEditedVoteAndAPrivateOneAreAskedAbout(t *testing.T) {
	c, page := openDay(t, "bold"), xenForoHTML(1, "Барсук: <b>Голос: Граф</b>")
	edited := strings.Replace(page, "</header>", `</header><div class="message-lastEdit"><time data-time="`+strconv.FormatInt(postTime(9).Unix(), 10)+`"></time></div>`, 1)
	if got := gist(t, c, edited); got != "? edited-vote" {
		t.Errorf("an edited vote gives %q", got)
	}
	if got := gist(t, c, strings.Replace(page, "message--post", "message--conversationMessage", 1)); got != "? not-in-thread" {
		t.Errorf("a private vote gives %q", got)
	}
}

func TestAVoteKeepsItsLineAndALinkWithNoSession(t *testing.T) {
	for want, page := range map[string]sheet{
		"https://forum.example/posts/9003/": xenForoHTML, "https://forum.example/viewtopic.php?p=9003#p9003": phpBBHTML,
	} {
		m := read(t, openDay(t, "bold"), page(3, "Барсук: Долгая речь.<br>Итак, <b>голос: Граф</b><br>Всё.")).Messages[0]
		if m.Link != want || m.Text != "Итак, голос: Граф" || m.Orders[0].Span.In(m.Text) != "голос: Граф" {
			t.Errorf("got %+v", m)
		}
	}
}

func TestAThreadIsExposedWhereVotingIsSecret(t *testing.T) {
	posts := []string{"Барсук: Голос: Граф", "Соня: Голос: Граф", "Граф: Голос: Соня"}
	for i, page := range []sheet{xenForoHTML, phpBBHTML, xenForoText, phpBBText} {
		c := contextOf(t, rules.Forum(), openTable+"! set voting private\nturn 2\n")
		if !read(t, c, page(1, posts...)).Exposed {
			t.Errorf("page %d is not", i)
		}
		if c.Private = true; read(t, c, page(1, posts...)).Exposed {
			t.Errorf("page %d still is", i)
		}
	}
}

func TestGapsBetweenPages(t *testing.T) {
	c, talk := openDay(t, "line"), slices.Repeat([]string{"Барсук: Ну и дела.", "Соня: И не говори."}, 5)
	for i, page := range []sheet{xenForoHTML, xenForoText, phpBBHTML, phpBBText} {
		missing := func(firsts ...int) (found string) {
			var all []Stretch
			for _, first := range firsts {
				all = append(all, read(t, c, page(first, talk...)).Stretches...)
			}
			gaps, _ := Gaps(all, c.Previous, c.Deadline)
			for _, gap := range gaps {
				from, to := gap.Missing()
				found += fmt.Sprint(from, "-", to, " ")
			}
			return found
		}
		want := [][2]string{{"11-30 ", "0-10 "}, {"2-3 ", "0-1 "}}[i/2]
		if got := [2]string{missing(31, 1, 41), missing(11, 21)}; got != want || missing(21, 1, 11, 11) != "" {
			t.Errorf("page %d: got %q, want %q and none among %q", i, got, want, missing(21, 1, 11, 11))
		}
	}
}

// longDay has a vote in each twentieth post, among talk that names players, votes and abilities.
func longDay(t testing.TB, n int, bold string) []string {
	t.Helper()
	talk := strings.Split(strings.TrimSpace(file(t, "testdata/talk.txt")), "\n")[1:]
	nicks := []string{"Барсук", "Соня", "Фонарщик", "Лаванда", "Боцман", "Граф", "Серый Лис"}
	posts := make([]string, n)
	for i := range posts {
		if posts[i] = nicks[i%len(nicks)] + ": " + talk[i%len(talk)]; i%20 == 19 {
			posts[i] += fmt.Sprintf(bold, "Голос: "+nicks[i%5])
		}
	}
	return posts
}

func TestADayOfAThousandPostsIsQuiet(t *testing.T) {
	for marking, page := range map[string]string{
		"bold": xenForoHTML(1, longDay(t, 1000, "<br><b>%s</b>")...), "line": xenForoText(1, longDay(t, 1000, "\n%s")...),
	} {
		c := openDay(t, marking)
		found := lines(t, c, page)
		if asked := slices.DeleteFunc(slices.Clone(found), func(line string) bool { return line[0] != '?' }); len(found) != 50 {
			t.Errorf("%s: %d lines, want 50. Asked:\n%s", marking, len(found), strings.Join(asked[:min(len(asked), 12)], "\n"))
		}
	}
}

// BenchmarkThread shows that the time for a post does not grow with the day.
func BenchmarkThread(b *testing.B) {
	for _, n := range []int{100, 1000, 4000} {
		for form, page := range map[string]string{"html": xenForoHTML(1, longDay(b, n, "<br><b>%s</b>")...), "text": phpBBText(1, longDay(b, n, "\n[b]%s[/b]")...)} {
			c := openDay(b, "bold")
			c.Now, c.Deadline = postTime(n), postTime(n)
			b.Run(form+"/"+strconv.Itoa(n), func(b *testing.B) {
				for b.Loop() {
					read(b, c, page)
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/post")
			})
		}
	}
}
