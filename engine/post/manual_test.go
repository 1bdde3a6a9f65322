package post_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// TestTheManualStatesTheRules keeps web/docs/rules.*.md equal to what the ruleset gives.
func TestTheManualStatesTheRules(t *testing.T) {
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		page := rulesPage{Writer: post.New(l, rules.Metro(), nil)}
		got, path := page.write(), "../../web/docs/rules."+string(l)+".md"
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), got); diff != "" {
			t.Errorf("%s is stale; run go test ./engine/post -update (-file +ruleset):\n%s", path, diff)
		}
	}
}

// rulesPage words each rule from its row, not from its card, so that it says what the engine does.
type rulesPage struct {
	post.Writer

	out strings.Builder
}

func (p *rulesPage) write() string {
	p.heading(1, p.in("Правила, как их применяет пульт", "The rules as applied"))
	p.printf("%s\n", p.in(
		"Эта страница собрана из того же файла правил, по которому пульт разбирает ходы. *Трактовка* — наше прочтение там, где\n"+
			"авторский текст молчит или допускает два смысла. *Реконструкция* — правило, которое автор называет, но не описывает.\n"+
			"Всё без пометки взято из авторских правил. Любое из них можно [изменить](editor.ru.md).",
		"This page is generated from the ruleset that the desk resolves turns by. A *ruling* is our reading where the author's text\n"+
			"is silent or has two meanings. A *reconstructed* rule is one that he names but does not give. Whatever has no mark is\n"+
			"his. You can [change](editor.en.md) any of them."))
	p.general()
	p.steps()
	for i := range p.Rules.Teams {
		p.team(&p.Rules.Teams[i])
	}
	p.board()
	p.defences()
	p.wins()
	p.settings()
	return p.out.String()
}

func (p *rulesPage) in(ru, en string) string { return lang.Text{RU: ru, EN: en}.In(p.Lang) }

func (p *rulesPage) printf(format string, args ...any) { fmt.Fprintf(&p.out, format, args...) }

func (p *rulesPage) heading(level int, title string) {
	if p.out.Len() > 0 && !strings.HasSuffix(p.out.String(), "\n\n") {
		p.printf("\n")
	}
	p.printf("%s %s\n\n", strings.Repeat("#", level), upper(title))
}

func upper(s string) string {
	letters := []rune(s)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}

func (p *rulesPage) mark(c *rules.Card) string {
	if c.Origin == rules.Written {
		return ""
	}
	return " *(" + p.Origin(c.Origin) + ")*"
}

func (p *rulesPage) rulings(c *rules.Card) string {
	if len(c.Rulings) == 0 {
		return ""
	}
	text := " *" + upper(p.Origin(rules.Ruling)) + ":*"
	for _, ruling := range c.Rulings {
		text += " " + ruling.In(p.Lang)
	}
	return text
}

func (p *rulesPage) item(c *rules.Card, words string) {
	p.printf("- **%s**%s. %s%s\n", upper(c.Name.In(p.Lang)), p.mark(c), upper(words), p.rulings(c))
}

func (p *rulesPage) orders(wanted func(*rules.Order) bool) {
	for i := range p.Rules.Orders {
		if row := &p.Rules.Orders[i]; wanted(row) {
			p.item(&row.Card, p.DescribeOrder(row))
		}
	}
}

func (p *rulesPage) general() {
	p.heading(2, p.in("Общие правила", "General rules"))
	for i := range p.Rules.General {
		p.item(&p.Rules.General[i], p.Rules.General[i].Text.In(p.Lang))
	}
	p.orders(func(o *rules.Order) bool { return o.Kind == rules.KindVote || o.Kind == rules.KindAnon })
	p.item(&p.Rules.Rebirth.Card, p.DescribeRebirth())
}

func (p *rulesPage) steps() {
	p.heading(2, p.in("Порядок разбора", "The order of resolution"))
	p.printf("%s\n|---|---|\n", p.in("| шаг | что происходит |", "| step | what happens |"))
	for i := range p.Rules.Steps {
		c := &p.Rules.Steps[i].Card
		p.printf("| %s | %s%s%s |\n", c.ID, c.Name.In(p.Lang), p.mark(c), p.rulings(c))
	}
}

func (p *rulesPage) team(team *rules.Team) {
	p.heading(2, team.Name.In(p.Lang))
	if words := strings.TrimSpace(team.Text.In(p.Lang) + p.rulings(&team.Card)); words != "" {
		p.printf("%s\n\n", words)
	}
	p.orders(func(o *rules.Order) bool { return o.Kind == rules.KindTeam && slices.Contains(o.Teams, team.ID) })
	for i := range p.Rules.Roles {
		if role := &p.Rules.Roles[i]; role.Team == team.ID {
			p.role(role)
		}
	}
}

func (p *rulesPage) role(role *rules.Role) {
	p.heading(3, role.Name.In(p.Lang))
	p.printf(p.in("Статус: %s. В раздаче: %d%s.%s\n\n", "Status: %s. Dealt: %d%s.%s\n\n"),
		p.Rules.Status(role.Status).Name.In(p.Lang), role.Dealt, p.mark(&role.Card), p.rulings(&role.Card))
	for _, id := range slices.Concat(role.Abilities, role.Commands) {
		p.item(&p.Rules.Order(id).Card, p.DescribeOrder(p.Rules.Order(id)))
	}
	for _, passive := range role.PassiveRows() {
		words := p.DescribePassive(passive)
		if passive.Kind == rules.Note {
			words = passive.Text.In(p.Lang)
		}
		p.item(&passive.Card, words)
	}
}

func (p *rulesPage) board() {
	p.heading(2, p.Rules.Board.Name.In(p.Lang))
	p.item(&p.Rules.Board.Card, p.DescribeBoard())
	p.orders(func(o *rules.Order) bool { return o.Kind == rules.KindBoard })
	for i := range p.Rules.Items {
		item := &p.Rules.Items[i]
		words := item.Text.In(p.Lang)
		if row := p.Rules.Order(item.ID); row != nil {
			words = p.DescribeOrder(row)
		}
		if item.Price > 0 {
			words += fmt.Sprintf(p.in(" Цена: %d.", " Price: %d."), item.Price)
		}
		p.item(&item.Card, words)
	}
}

func (p *rulesPage) defences() {
	p.heading(2, p.in("Защиты", "Defences"))
	p.printf("%s\n\n%s\n|---|---|\n",
		p.in("Нападение останавливает первая подходящая.", "The first that fits stops the attack."),
		p.in("| защита | что может остановить |", "| defence | what it can stop |"))
	for i := range p.Rules.Defences {
		defence := &p.Rules.Defences[i]
		var sources []string
		for _, id := range defence.Stops {
			sources = append(sources, p.Cause(id))
		}
		p.printf("| %s%s | %s.%s |\n", upper(defence.Name.In(p.Lang)), p.mark(&defence.Card), strings.Join(sources, ", "), p.rulings(&defence.Card))
	}
}

func (p *rulesPage) wins() {
	p.heading(2, p.in("Условия победы", "Ways to win"))
	for i := range p.Rules.Sides {
		p.item(&p.Rules.Sides[i].Card, p.DescribeSide(&p.Rules.Sides[i]))
	}
}

func (p *rulesPage) settings() {
	p.heading(2, p.in("Настройки", "Settings"))
	p.printf("%s\n|---|---|\n", p.in("| настройка | по умолчанию |", "| setting | default |"))
	for _, s := range rules.Settings() {
		p.printf("| %s | %s |\n", p.Setting(s.ID), p.SettingValue(s.ID, p.Rules.Default(s.ID)))
	}
	p.printf("\n%s\n\n", p.in("Карточки выше даны при этих значениях. Игра, созданная на пульте, начинается с двух других, более близких к словам автора:",
		"The cards above are given under these values. A game made at the desk starts with two others, which are nearer to the author's words:"))
	for _, s := range [][2]string{{rules.SettingPuppetWin, "now"}, {rules.SettingOrderAnnounce, "anon"}} {
		p.printf("- %s: %s.\n", p.Setting(s[0]), p.SettingValue(s[0], s[1]))
	}
}
