package roster

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/intake"
)

var causeNames = strings.Fields(`certain remark tail odd number miscounted apart part-struck shared unmarked quote contested
	disputed author repeated blank removed reserve struck withdrawn beside other-list posted free again text`)

// summary writes the players, each with its doubt, and then the nicks that are offered from outside the list.
func summary(s SignUp) (players, offered string) {
	var in, out []string
	for _, e := range s {
		switch {
		case e.Cause == Certain:
			in = append(in, e.Nick)
		case e.Plays():
			in = append(in, e.Nick+"?"+causeNames[e.Cause])
		case e.Cause <= FreePlace:
			out = append(out, e.Nick+"!"+causeNames[e.Cause])
		}
	}
	return strings.Join(in, "|"), strings.Join(out, "|")
}

func want(t *testing.T, name string, s SignUp, players, offered string) {
	t.Helper()
	if in, out := summary(s); in != players || out != offered {
		t.Errorf("%s:\n got %s — %s\nwant %s — %s", name, in, out, players, offered)
	}
}

func readText(text string) SignUp { return ReadSignUp([]intake.Post{{Text: text}}) }

func TestAnItemIsReadToItsNick(t *testing.T) {
	for _, c := range [][3]string{
		{"Василиса, играю до пятницы", "Василиса?remark"},
		{"@NightOwl (впервые)", "NightOwl?remark"},
		{"NightOwl (впервые)", "NightOwl?remark"},
		{"Михалыч +", "Михалыч"},
		{"Михалыч ✅", "Михалыч"},
		{"Михалыч+", "Михалыч?remark"},
		{"Михалыч ?", "Михалыч?remark"},
		{"50 Cent", "50 Cent"},
		{"2pac", "2pac"},
		{"1984", "1984?odd"},
		{"Ерши\u0306к Е\u0308ж", "Ершйк Ёж"},
		{"Владыка-рельсов", "Владыка-рельсов"},
		{"mr.Fox", "mr.Fox"},
		{"Iosif Brodyaga (2)", "Iosif Brodyaga (2)?tail"},
		{"Кот (злой)", "Кот (злой)?tail"},
		{"@Кот (злой)", "Кот?remark"},
		{"@Дед Мазай (буду с телефона)", "Дед Мазай?remark"},
		{"@Чижик - впервые играю", "Чижик?remark"},
		{"Чижик играю", "Чижик?remark"},
		{"Чижик отпишусь позже", "Чижик отпишусь позже?tail"},
		{"[b]Лис - это я[/b]", "Лис?remark"},
		{"[B]Лис[/B] Саша", "Лис?remark"},
		{"[COLOR=red][I]Серый[/I] Лис[/COLOR]", "Серый Лис"},
		{"[USER=7]@типо randomer[/USER]", "типо randomer"},
		{"[USER=7]@Кот (2)[/USER] — с пятницы", "Кот (2)?remark"},
		{"[url=https://example.org/u/7]Кот[/url]", "Кот"},
		{"Кот 😀", "Кот 😀?odd"},
		{"Кот\tМосква, вечером", "Кот?remark"},
		{"[S]Лис[/S]", "", "Лис!struck"},
		{"[S]Лис[/S] ушёл спать", "", "Лис!struck"},
		{"[S]Лис[/S] → Волк", "Волк?part-struck", "Лис!struck"},
		{"Лис [S]под вопросом[/S]", "Лис?part-struck"},
		{"Лис — отказался", "", "Лис!withdrawn"},
		{"Лис (запасной)", "", "Лис!reserve"},
		{"Лис в запасе", "", "Лис!reserve"},
		{"свободно", "", "свободно!free"},
		{"(свободное место)", "", "(свободное место)!free"},
		{"———", "", "———!free"},
		{"Free77", "Free77"},
		{"Запаска", "Запаска"},
	} {
		players := strings.Join(slices.DeleteFunc([]string{"Ёж", c[1], "Сова"}, func(s string) bool { return s == "" }), "|")
		want(t, c[0], readText("1. Ёж\n2. "+c[0]+"\n3. Сова"), players, c[2])
	}
}

func TestAListIsReadHoweverItIsWritten(t *testing.T) {
	for _, c := range []struct{ name, text, players, offered string }{
		{"empty", " \n", "", ""},
		{"bare", "Кот\r\n\r\n2pac\n7 гномов\n", "Кот|2pac|7 гномов?tail", ""},
		{"bare, with a number in a nick", "Кот\n50 Cent\n51 Регион\nЛис", "Кот|50 Cent?number|51 Регион?number|Лис", ""},
		{"bare, with remarks", "Василиса, играю до пятницы\n@NightOwl (впервые)\nМихалыч +\n№1 Кот\nсвободно",
			"Василиса?remark|NightOwl?remark|Михалыч|Кот?number", "свободно!free"},
		{"bare, under a date", "12 Окт 2026\nКот\nЛис", "Кот|Лис", ""},
		{"bare, with a sentence", "Кот\nЛис\nКто ещё хочет сыграть пишите в этой теме\nРысь", "Кот|Лис|Рысь", ""},
		{"bare, with reserves", "Кот\nЛис\n\nЗапасные\n\nРысь\n\nВолк\nБарс", "Кот|Лис", "Рысь!reserve|Волк!reserve|Барс!reserve"},
		{"bare, with a forum's word for a nick", "Кот\nTop\nЛис\nРысь", "Кот|Top?odd|Лис|Рысь", ""},
		{"bare, in two parts", "Кот\nЛис\nРысь\nНовенькие:\nВолк", "Кот|Лис|Рысь", "Волк!other-list"},
		{"a date after the count", "1. Кот\n2. Лис\n3 Окт 2026", "Кот|Лис", ""},
		{"commas", "Кот, Серый Лис,Рысь", "Кот|Серый Лис|Рысь", ""},
		{"two with a comma", "Кот, Лис", "Кот|Лис", ""},
		{"commas under titles", "Ведущий: Дед\nИгроки: Кот, Лис\nЗапасные: Рысь, Волк", "Кот|Лис", "Рысь!reserve|Волк!reserve"},
		{"a title heads only its line", "Ведущий: Дед\nКот\nЛис", "Кот|Лис", ""},
		{"commas in one line of many", "Кот\nЛис, Рысь, Волк", "Кот|Лис?shared|Рысь?shared|Волк?shared", ""},
		{"mentions in a line", "@Кот @Серый Лис", "Кот|Серый Лис", ""},
		{"numbered", "Игроки:\n1. @Кот\n2) Iosif Brodyaga (2)\n3 - 2pac\n4.\n5\tРысь\nЗапись открыта",
			"Кот|Iosif Brodyaga (2)?tail|2pac|Рысь", "!free|Запись открыта!beside"},
		{"signs of number", "№1 Кот\n№ 2 Лис\n#3 Рысь\n(4) Волк\n05. Сова\n6.Крот", "Кот|Лис|Рысь|Волк|Сова|Крот", ""},
		{"numbers with no dot", "1 Кот\n2 50 Cent\n3 Лис", "Кот|50 Cent|Лис", ""},
		{"a digit after the dot", "1.Кот\n2.2pac\n3.Лис", "Кот|2pac?number|Лис", ""},
		{"bold numbers", "[B]1.[/B] Кот\n[B]2.[/B] Лис", "Кот|Лис", ""},
		{"tags over lines", "[CENTER][B]1. Кот\n[S]2. Лис\n3. Рысь[/S]\n4. Волк[/B][/CENTER]", "Кот|Волк", "Лис!struck|Рысь!struck"},
		{"a nick that looks like the next number", "1. Кот\n2. Лис\n3 Медведя", "Кот|Лис|Медведя?number", ""},
		{"a line with no number", "1. Кот\n50 Cent\n2. Лис", "Кот|Лис?apart", "50 Cent!beside"},
		{"a number skipped", "1. Кот\n2. Лис\n4. Рысь\n5. Волк", "Кот|Лис|Рысь?miscounted|Волк", ""},
		{"the start not copied", "7. Кот\n8. Лис", "Кот?miscounted|Лис", ""},
		{"one line", "Игроки (3): 1. Кот, 2. Olga19842, 3. типо randomer", "Кот|Olga19842|типо randomer?tail", ""},
		{"source of a post", "[LIST=1]\n[*][USER=7]@Кот[/USER] — с пятницы\n[*][B]Рысь[/B]\n[*][S]Лис[/S]\n[/LIST]", "Кот?remark|Рысь", "Лис!struck"},
		{"source in one line", "[list][*]Кот[*]Лис[/list]", "Кот|Лис", ""},
		{"bullets", "Кто с нами\n- Кот\n- Лис", "Кот|Лис", ""},
		{"numbers start again", "1. Кот\n2. Лис\nПотом\n1. Рысь", "Кот|Лис", "Потом!beside|Рысь!other-list"},
		{"reserves", "1. Кот\n2. Лис\nЗапасные:\n3. Рысь", "Кот|Лис", "Рысь!reserve"},
		{"more reserves than players", "1. Кот\n2. Лис\n[B]Запасные[/B]\n3. Рысь\n4. Волк\n5. Барс", "Кот|Лис", "Рысь!reserve|Волк!reserve|Барс!reserve"},
		{"a heading that speaks of much", "Правила прежние, вот список с учётом замен:\n1. Кот\n2. Лис\nИгроки на замену\nРысь", "Кот|Лис", "Рысь!reserve"},
		{"the GM's nick above", "Ведущий\n1. Кот\n2. Лис", "Кот|Лис", "Ведущий!other-list"},
		{"bare, among chatter", "Всем привет\nКот\nЛис\nЖду остальных", "Всем привет?tail|Кот?unmarked|Лис?unmarked|Жду остальных?tail", ""},
		{"no reserves", "Запасные: нет\n1. Кот\n2. Лис", "Кот|Лис", ""},
		{"every line is 1", "1. Кот\n1. Лис", "Кот|Лис", ""},
		{"invisible marks", "\ufeff1.\u00a0Кот\u200b\n2. Серый\u00a0 Лис", "Кот|Серый Лис", ""},
		{"tags in nicks", "1. [b]x\n2. a[/PLAIN]b\n3. <img src=x>", "[b]x?odd|a[/PLAIN]b?odd|<img src=x>?tail", ""},
		{"rules and roles", "1. Не флудить в теме.\n2. Голосовать до девяти.\n3. Роль не раскрывать.\nРоли:\n1. Медик\n2. Босс\n3. Вор\n\n1. Кот\n2. Лис", "Кот|Лис", ""},
		{"two lists alike", "1. Кот\n2. Лис\n\n1. Медик\n2. Босс", "Кот?contested|Лис?contested", "Медик!other-list|Босс!other-list"},
		{"a longer quote", "[QUOTE=Дед]1. Кот\n2. Лис\n3. Рысь[/QUOTE]\n1. Кот\n2. Лис", "Кот|Лис", "Рысь!other-list"},
		{"only a quote", "> 1. Кот\n> 2. Лис", "Кот?quote|Лис?quote", ""},
	} {
		want(t, c.name, readText(c.text), c.players, c.offered)
	}
}

func TestADateAboveALongListDiscardsNobody(t *testing.T) {
	for _, format := range []string{"%[1]d. Игрок%[1]d\n", "%[1]d Игрок%[1]d\n", "Игрок%d\n"} {
		text := "12 Окт 2026\n"
		for n := range 29 {
			text += fmt.Sprintf(format, n+1)
		}
		if s := readText(text); len(s.Players()) != 29 || len(s.Doubtful()) > 0 {
			t.Errorf("%q gives %q, and doubts %q", format, s.Players().Nicks(), s.Doubtful().Nicks())
		}
	}
}

// pageText is an invented thread as a browser copies its text. Each post is an author and his words.
func pageText(posts ...string) string {
	text := "Главная\nФорумы\nЧто нового?\nИгровая\nМафия\nЗапись на Метро\n1\n2\nВперёд\n"
	for i := 0; i < len(posts); i += 2 {
		text += fmt.Sprintf("%[1]s\n%[1]s\nОбитатель\n 14.05.2014\n 2.415\n1%[2]d Окт 2026\n#%[2]d\n%[3]s\n Нравится Ответить\n", posts[i], i/2+1, posts[i+1])
	}
	return text + "Обратная связь\nУсловия и правила\nПомощь"
}

func TestTheListIsFoundInAPagesText(t *testing.T) {
	const four = "1. Кот\n2. Лис\n3. Рысь\n4. Волк"
	for _, c := range []struct{ name, text, players, offered string }{
		{"other posts", pageText("Дед", "Открываю запись.\n"+four, "Кот", "+", "Лис", "Я тоже\n\nМои игры:\n1. Дюна\n2. Сталкер"),
			"Кот|Лис|Рысь|Волк", "Дюна!other-list|Сталкер!other-list"},
		{"a quote of an older version", pageText("Дед", four, "Кот", "Дед сказал(а):\nОткрываю запись.\n1. Кот\n2. Лис\n3. Рысь\n4. Барс\nНажмите, чтобы раскрыть...\nА где Барс?"),
			"Кот|Лис|Рысь|Волк", "Барс!other-list"},
		{"a later version", pageText("Дед", "1. Кот\n2. Барс\n3. Лис\n4. Рысь\n5. свободно", "Дед", "1. Кот\n2. Волк\n3. Лис\n4. Рысь"),
			"Кот|Волк?disputed|Лис|Рысь", "Барс!other-list"},
		{"a later and shorter version", pageText("Дед", four, "Дед", "1. Кот\n2. Рысь\n3. Волк"), "Кот|Лис?disputed|Рысь|Волк", ""},
		{"the count goes on in posts", pageText("Дед", four, "Сова", "5. Сова", "Крот", "6. Крот"), "Кот|Лис|Рысь|Волк|Сова?apart|Крот?apart", ""},
		{"numbers lost in copying", pageText("Дед", "Записались:\nКот\n@Лис\nРысь\n\nЖдём остальных", "Кот", "+"), "Кот?unmarked|Лис|Рысь?unmarked", ""},
		{"no list", pageText("Дед", "Открываю запись", "Кот", "+"), "", ""},
	} {
		want(t, c.name, readText(c.text), c.players, c.offered)
	}
}

func TestNobodyIsCertainInAnUnknownLayout(t *testing.T) {
	s := readText("Today, 20:15\tLink\nКот\nОбитатель\nИгрок\nToday, 20:30\tLink\nЛис\nОбитатель\nИгрок")
	if certain := s.With(Certain); len(certain) > 0 {
		t.Errorf("%q are taken with no doubt", certain.Nicks())
	}
}

func TestPostsGiveTheListOrTheirAuthors(t *testing.T) {
	thread := []intake.Post{
		{Author: "Дед", Text: "Открываю запись.\n1. Не флудить в теме.\n2. Голосовать до девяти."},
		{Author: "типо randomer", Text: "+"}, {Author: "Кот", Text: "Играю"}, {Author: "Кот", Text: "Когда начнём?"}, {Author: "Лис"},
	}
	want(t, "no list", ReadSignUp(thread), "типо randomer?author|Кот?author|Лис?author", "Дед!posted")
	want(t, "a later page", ReadSignUp(thread[1:]), "типо randomer?author|Кот?author|Лис?author", "")
	thread = append(thread, intake.Post{Author: "Дед", Text: "1. типо randomer\n2. Кот"})
	want(t, "a list", ReadSignUp(thread), "типо randomer|Кот", "Дед!posted|Лис!posted")
}

func TestCorrectionsOutliveAChangeOfTheText(t *testing.T) {
	var d Draft
	const text = "1. Кот (злой)\n2. Лис\nЗапасные:\nРысь"
	s := d.SignUp(text)
	d.Settle(s[0].ID, Verdict{Nick: s[0].Other})
	d.Settle(s[1].ID, Verdict{Nick: "Лис", Out: true})
	d.Settle(s.With(Reserve)[0].ID, Verdict{Nick: "Рысь"})
	d.Added = []string{"кот"}
	want(t, "corrected", d.SignUp("Игроки:\n"+text+"\nВолк"), "Кот|Рысь|кот?repeated", "Лис!removed|Волк!reserve")
}

func TestANewerListOutdatesAConfirmedNick(t *testing.T) {
	var d Draft
	d.AddPage([]intake.Post{{Author: "Дед", Text: "1. Кот\n2. Лис\n3. Барс\n4. Рысь, если успею"}})
	d.Settle(d.SignUp("").Doubtful()[0].ID, Verdict{Nick: "Рысь"})
	d.AddPage([]intake.Post{{Author: "Дед", Text: "1. Кот\n2. Лис\n3. Барс\n4. Волк\n5. Сова"}})
	want(t, "page 2", d.SignUp(""), "Кот|Лис|Барс|Волк|Сова", "Дед!posted|Рысь!other-list")
}

func TestAGamesNicksAreNotReadAgain(t *testing.T) {
	d := Draft{Seated: []string{"свободно", "Кот, играю", "Лис", "Рысь", "Барс"}}
	want(t, "as they are", d.SignUp(""), "свободно|Кот, играю|Лис|Рысь|Барс", "")
	want(t, "one more", d.SignUp("Волк"), "свободно|Кот, играю|Лис|Рысь|Барс|Волк", "")
	want(t, "a newer list", d.SignUp("1. Кот, играю\n2. лис\n3. Волк\n4. Барс"), "свободно?disputed|Кот, играю|Лис|Рысь?disputed|Барс|Волк", "")
}

func FuzzReadSignUp(f *testing.F) {
	f.Add("Игроки: 1. Кот, 2. [USER=1]@Лис[/USER]\n[*][S]x[/S]\n3", "")
	f.Add(pageText("Дед", "1. Кот +\n2. [S]Лис[/S] → Волк\nЗапасные: Рысь, Барс"), "")
	f.Add("[QUOTE]№1 Кот (2)\n2 свободно[/QUOTE]\n> @a @b", "Кот")
	f.Fuzz(func(t *testing.T, text, author string) {
		s := ReadSignUp([]intake.Post{{Author: author, Text: text}})
		ids, shown := map[string]bool{}, map[int]bool{}
		for _, e := range s {
			if ids[e.ID] {
				t.Errorf("the id %s stands twice", e.ID)
			}
			ids[e.ID], shown[e.From.Line] = true, true
			if e.Plays() && (e.Nick == "" || e.Nick != tidy(e.Nick)) {
				t.Errorf("%q gives the nick %q", text, e.Nick)
			}
		}
		for i, row := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
			if hasName(row) && !strings.Contains(row, "]") && !shown[i+1] {
				t.Errorf("%q loses its line %d", text, i+1)
			}
		}
	})
}
