package shell

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/sample"
)

// metroWords are the stems of what only Metro has, and the word for a turn that has no name.
var metroWords = map[lang.Lang][]string{
	lang.RU: {"патрон", "аноним", "слово (", "последнего слова", "последние слова", "последних слов", "перерожд", "поверхност", "сектор", "предмет",
		"туннел", "гермоворот", "марионет", "очки жизни", "ход 1", "хода 1", "ходу 1", "ход 2", "хода 2", "ходу 2"},
	lang.EN: {"cartridge", "anonymous", "a last word", "no last word", "last words,", "last words follow", "last words are", "rebirth", "surface", "sector", "item", "tunnel", "blast door", "puppet", "life point", "turn 1", "turn 2"},
}

// closedFolds lists the sections that are shut.
func (u *gm) closedFolds() (ids []string) {
	for n := range u.nodes() {
		bound, _ := attribute(n, "data-"+string(host.Toggle))
		if _, open := attribute(n, "open"); bound != "" && !open {
			ids = append(ids, host.Bound(bound).Args[0])
		}
	}
	return ids
}

func TestNothingOfMetroShowsInAWholeForumGame(t *testing.T) {
	for _, l := range slices.Sorted(maps.Keys(metroWords)) {
		u := newGM(t)
		u.app.Lang = l
		u.click("setup.forum-sample")
		found := map[string]bool{}
		check := func(where, text string) {
			for line := range strings.Lines(text) {
				holds := func(word string) bool { return strings.Contains(strings.ToLower(line), word) }
				if slices.ContainsFunc(metroWords[l], holds) && !found[line] {
					found[line] = true
					t.Errorf("%s: %s", where, line)
				}
			}
		}
		look := func() {
			for _, id := range u.closedFolds() {
				u.app.Do(host.Action{Name: "fold", Args: []string{id}, Value: "true"})
			}
			check(string(u.app.Screen)+" "+string(u.app.Stage), u.text())
		}
		turns := len(sample.ForumPastes())
		u.showTurn(0)
		look()
		for turn := 1; turn <= turns; turn++ {
			u.showTurn(turn)
			u.click("turn.fill")
			for _, stage := range ui.Stages() {
				if u.app.ShowTurn(turn, stage); turn <= 2 { // the later ones have the same screens
					look()
				}
			}
			u.sealTurn()
			check("the checklist", u.text())
			if turn == 2 {
				for _, screen := range []ui.Screen{ui.ScreenPlayers, ui.ScreenSettings, ui.ScreenEnd, ui.ScreenTheme, ui.ScreenWhatIf} {
					u.app.Go(screen)
					look()
				}
				u.app.Go(ui.ScreenRules)
				u.click("editor.tab", "phases")
				check("the phases", wordsIn(u.element("phase-night"))+"\n"+wordsIn(u.element("phase-day")))
				u.app.Go(ui.ScreenPlayers)
				u.openPlayer("Соня")
				look()
				check("the reminder", u.app.PostWriter(3).Reminder(30, "21:00", 0).Render(markup.Plain))
			}
		}
		u.declare("town")
		look()
		u.click("end.preview")
		look()
		u.click("viewer.turn", "2")
		look()
		check("the first post", u.app.FirstPost().Render(markup.Plain))
		for turn := range turns + 1 {
			for _, text := range u.app.Texts(turn) {
				check(text.Key, text.Title+"\n"+text.Doc.Render(markup.Plain))
			}
		}
	}
}

func choosingForum(t *testing.T) *gm {
	u := newGM(t)
	u.click("go", "setup")
	u.click("setup.rules", "forum")
	return u
}

func TestRolesAreTickedForAPlannedTable(t *testing.T) {
	u := choosingForum(t)
	u.host.Jobs = Job
	u.set(host.Change, "9", "setup.plan")
	u.seeIn("roster", "мирные: 7", "Мирный житель ×5, Комиссар, Доктор", "мафия: 2", "Мафиози, Дон")
	u.unfold("counts")
	for _, role := range []string{"mason", "godfather", "jester"} {
		u.set(host.Change, "true", "setup.holders", role)
	}
	u.set(host.Change, "false", "setup.holders", "doctor")
	u.seeIn("roster", "Мирный житель ×3, Комиссар, Масон ×2", "Дон, Крёстный отец", "одиночки: 1")

	u.click("setup.simulate")
	u.seeIn("roster-balance", "мирные", "мафия", "Шут", "1000")
	u.click("setup.holders", "mason", "1")
	u.see("хотя бы двое")
	u.click("setup.holders", "mason", "2")
	u.click("setup.holders", "mason", "3")
	u.miss("1000") // those were another table's figures

	u = u.reload()
	u.click("go", "setup")
	u.click("setup.phase", "day")
	u.set(host.Input, nineNicks+"\n10. Бобр", "setup.list")
	u.submit(firstDeadline(), "setup.create")
	want := []string{"citizen", "citizen", "citizen", "don", "godfather", "jester", "mason", "mason", "mason", "sheriff"}
	if got := slices.Sorted(slices.Values(u.app.Game.Setup().Roles)); !slices.Equal(got, want) {
		t.Errorf("the roles are %q", got)
	}
	u.click("setup.agree")
	u.has(u.copied("post"), "День 1. Дедлайн: четверг, 5 марта", "Масон ×3", "Если вас посадят голосованием")
	u.see("Ложа")
	u.unfold("agreed")
	chips := u.actions(host.Click, "setup.start-with")
	u.click("setup.start-with", "night")
	if now := u.actions(host.Click, "setup.start-with"); !slices.Equal(now[0].Args, chips[0].Args) {
		t.Errorf("the phases have changed places: %v", now)
	}
	u.set(host.Change, "closed", "settings.rule", "role-list")
	opening := u.copied("post")
	u.has(opening, "Ночь 1. Дедлайн", "Список ролей закрыт")
	u.lacks(opening+u.app.FirstPost().Render(markup.Plain), "Масон", "Шут", "Комиссар", "Дон", "одиночки")
}

func TestARoleNeedsAFreeSeat(t *testing.T) {
	u := choosingForum(t)
	u.set(host.Change, "2", "setup.plan")
	u.has(u.app.Notice.Text, "от 3 до 64")
	u.set(host.Change, "3", "setup.plan")
	u.unfold("counts")
	u.set(host.Change, "true", "setup.holders", "lover")
	u.has(u.app.Notice.Text, "нет свободного места")
}

// A card's grid has one place under the rule, and the button that applies the edits must keep it.
func TestARuleWarningStandsWithTheRule(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.app.Go(ui.ScreenRules)
	u.press("Комиссар")
	for _, id := range u.closedFolds() {
		u.unfold(id)
	}
	u.set(host.Change, "Комиссар ищет мафию.", "editor.set", "roles", "sheriff", "text-ru")
	u.set(host.Change, "Шериф", "editor.set", "roles", "sheriff", "name-ru")
	u.seeIn("rule-warnings", "Роли «Комиссар» больше нет")
	beside := wordsIn(u.element("rule-warnings").Parent)
	u.has(beside, "Связанные правила")
	u.lacks(beside, "Применить")
}
