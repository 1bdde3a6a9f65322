package roster

import (
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func TestReadSignUp(t *testing.T) {
	for _, c := range []struct{ name, list, players, skipped string }{
		{"plain", "Кот\r\n\r\n2pac\n7 гномов\n", "Кот|2pac|7 гномов", ""},
		{"commas", "Кот, Серый Лис,Рысь", "Кот|Серый Лис|Рысь", ""},
		{"mentions in a line", "@Кот @Серый Лис", "Кот|Серый Лис", ""},
		{"numbered", "Игроки:\n1. @Кот\n2) Iosif Brodyaga (2)\n3 - 2pac\n4.\n5\tРысь\nЗапись открыта", "Кот|Iosif Brodyaga (2)|2pac|Рысь", "Игроки:|Запись открыта"},
		{"one line", "Игроки (3): 1. Кот, 2. Olga19842, 3. типо randomer", "Кот|Olga19842|типо randomer", "Игроки (3):"},
		{"source of a post", "[LIST=1]\n[*][USER=7]@Кот[/USER] — с пятницы\n[*][B]Рысь[/B]\n[*][S]Лис[/S]\n[/LIST]", "Кот|Рысь", "[LIST=1]|— с пятницы|[S]Лис[/S]|[/LIST]"},
		{"numbers start again", "1. Кот\n2. Лис\nЖдут\n1. Рысь", "Кот|Лис", "Ждут|1. Рысь"},
		{"reserves", "1. Кот\n2. Лис\nЗапасные:\n3. Рысь", "Кот|Лис", "Запасные:|3. Рысь"},
		{"every line is 1", "1. Кот\n1. Лис", "Кот|Лис", ""},
		{"invisible marks", "\ufeff1.\u00a0Кот\u200b\n2. Серый\u00a0 Лис", "Кот|Серый Лис", ""},
		{"tags in nicks", "1. [b]x\n2. a[/PLAIN]b\n3. <img src=x>", "[b]x|a[/PLAIN]b|<img src=x>", ""},
		{"remarks", "1. @Дед Мазай (буду с телефона)\n2. @Чижик - впервые играю\n3. Кот (злой)\n4. [b]Лис - это я[/b]",
			"Дед Мазай|Чижик|Кот (злой)|Лис - это я", "(буду с телефона)|- впервые играю"},
		{"empty", " \n", "", ""},
	} {
		s := ReadSignUp(c.list)
		skipped := SignUp{Players: s.Skipped}
		if got := strings.Join(s.Nicks(), "|"); got != c.players {
			t.Errorf("%s: the players are %q, want %q", c.name, got, c.players)
		}
		if got := strings.Join(skipped.Nicks(), "|"); got != c.skipped {
			t.Errorf("%s: skipped %q, want %q", c.name, got, c.skipped)
		}
	}
}

func FuzzReadSignUp(f *testing.F) {
	f.Add("Игроки: 1. Кот, 2. [USER=1]@Лис[/USER]\n[*][S]x[/S]\n3")
	f.Fuzz(func(t *testing.T, list string) {
		s := ReadSignUp(list)
		for _, nick := range s.Nicks() {
			if nick == "" || nick != strings.TrimSpace(nick) || strings.Contains(nick, "\n") {
				t.Errorf("%q gives the nick %q", list, nick)
			}
		}
	})
}

func TestWarnings(t *testing.T) {
	r := rules.Metro()
	if got := Warnings(lang.RU, r, r.Standard()); len(got) > 0 {
		t.Errorf("the standard game is warned of %q", got)
	}
	got := strings.Join(Warnings(lang.RU, r, []string{"commandant", "medic", "chemist", "boss", "khan"}), "\n")
	for _, want := range []string{"нужна роль «Часовой»", "всего один игрок", "не наступит", "с самого начала: Хан", "не от кого"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q among:\n%s", want, got)
		}
	}
}
