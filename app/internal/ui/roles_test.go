package ui

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/ruleedit"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func TestOnlyARolesOwnNameGetsItsColour(t *testing.T) {
	r, err := rules.Load(rules.Metro().File())
	if err != nil {
		t.Fatal(err)
	}
	r.Role("toiler").Name, r.Role("agitator").Name = r.Role("trader").Name, lang.Text{RU: "Вор в законе"}
	g, err := game.New(r, "", game.Setup{Nicks: []string{"Хан", "<b>Тихий Вор"}, Roles: []string{"leader", "boss"}})
	if err != nil {
		t.Fatal(err)
	}
	pg := New(hosttest.New())
	pg.Lang, pg.Game = lang.RU, g
	for _, want := range []string{
		"По раздаче: {thief}.", "{lineman}, {boss} · бандит", "{agitator} и {thief}",
		"Ворота, Вор-2, вор, ПолуВор", "Хан — {leader}", "<b>Тихий Вор ({boss})", "Челнок",
		"Письмо: «я «не» Лидер», {leader}", "Письмо: «я Лидер…",
	} {
		text := want
		want = html.EscapeString(want)
		for i := range r.Roles {
			role := &r.Roles[i]
			text = strings.ReplaceAll(text, "{"+role.ID+"}", role.Name.RU)
			want = strings.ReplaceAll(want, "{"+role.ID+"}", fmt.Sprint(pg.RoleName(r, role)))
		}
		if got := fmt.Sprint(pg.Sentence(r, text)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPickListGroupsRolesAndShowsTheChosenColour(t *testing.T) {
	pg, r := New(hosttest.New()), rules.Metro()
	pg.Lang = lang.RU
	options := []ruleedit.Option{{Name: "—"}, {ID: "thief", Name: "Вор"}, {ID: "leader", Name: "Лидер"}, {ID: "boss", Name: "Пахан"}}
	want := `<span class="role-pick"><select><option value="">—</option><optgroup label="Мирные"><option value="leader">Лидер</option></optgroup>` +
		`<optgroup label="Бандиты"><option value="thief">Вор</option><option value="boss" selected>Пахан</option></optgroup></select>` +
		fmt.Sprint(pg.TeamDot(r, "bandits")) + "</span>"
	if got := fmt.Sprint(pg.PickList(r, options, "boss")); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := fmt.Sprint(pg.PickList(r, ruleedit.Options(r, ruleedit.Statuses, lang.RU), "anarchist")); strings.Contains(got, "<svg") {
		t.Errorf("a status is taken for the role that has its id: %s", got)
	}
}
