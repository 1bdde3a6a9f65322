package shell

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/decisions"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
)

// openLine shows the tools of the first line of the trace that has these words.
func (u *gm) openLine(words string) {
	u.t.Helper()
	for n := range u.element("trace").Descendants() {
		if bound, _ := attribute(n, "data-click"); strings.HasPrefix(bound, "turn.line") && strings.Contains(wordsIn(n.Parent.Parent), words) {
			u.click("turn.line", host.Bound(bound).Args...)
			return
		}
	}
	u.t.Fatalf("no line %q in the trace: %s", words, wordsIn(u.element("trace")))
}

// fillDecision takes pairs of a field and the words to pick or type in it, and returns the form.
func (u *gm) fillDecision(pairs ...string) map[string]string {
	u.t.Helper()
	form := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		control := u.element("decision-" + pair[0])
		if control == nil {
			u.t.Fatalf("the form has no %s", pair[0])
		}
		form[pair[0]] = pair[1]
		if control.Data == "select" {
			options := slices.Collect(control.Descendants())
			i := slices.IndexFunc(options, func(o *html.Node) bool { return o.Data == "option" && strings.Contains(wordsIn(o), pair[1]) })
			if i < 0 {
				u.t.Fatalf("no %q among %s", pair[1], wordsIn(control))
			}
			form[pair[0]], _ = attribute(options[i], "value")
		}
		u.fire(host.Change, func(a *host.Action) { a.Form = maps.Clone(form) }, "table.pick")
	}
	return form
}

func (u *gm) decide(pairs ...string) {
	u.t.Helper()
	if u.submit(u.fillDecision(pairs...), "table.decide"); u.app.Notice.Failed {
		u.t.Fatal(u.app.Notice.Text)
	}
}

// outcome is the open turn's facts and texts, one a line.
func (u *gm) outcome() string {
	u.t.Helper()
	p := u.played(u.app.Game.Turn())
	lines := p.Facts()
	for _, text := range u.app.Texts(p.Turn) {
		for _, line := range text.Doc.Lines() {
			lines = append(lines, text.Key+" "+line)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

const smallTable = `seed a-seed-long-enough-for-a-game
player Аня leader
player Боря boss
player Вера medic
player Гоша scout
player Даша chimera
player Егор thief
player Женя guard
player Зоя teacher
turn 1
! grant Вера passport
! remove Зоя
turn 2
[20:00] Боря: kill Гоша; vote Егор
[20:10] Гоша: track Боря; vote Егор
[21:30] Вера: heal Гоша
`

type directiveCase struct {
	// table is smallTable unless set, and do fills in form unless set.
	table func(*testing.T) *gm
	form  []string
	do    func(*gm)
	// effect stands in the turn's facts or texts only with the decision.
	effect string
}

func directiveCases() map[play.DirectiveKind]directiveCase {
	about := func(kind, nick, effect string, more ...string) directiveCase {
		return directiveCase{form: append([]string{"kind", kind, "seat", nick}, more...), effect: effect}
	}
	return map[play.DirectiveKind]directiveCase{
		play.Accept:     about("Принять отклонённое", "Вера", "saved Гоша bandits heal", "value", "Гоша"),
		play.Void:       about("Снять принятое", "Боря", "refused Боря kill voided", "value", "Мафкилл"),
		play.Overtime:   about("Простить опоздание", "Вера", "saved Гоша bandits heal"),
		play.Inactive:   about("Не принимать ход", "Боря", "refused Боря vote inactive"),
		play.Ban:        about("Запретить АС", "Гоша", "refused Гоша track banned", "number", "2"),
		play.Spare:      about("Пощадить", "Гоша", "saved Гоша bandits spared"),
		play.Remove:     about("Вывести в начале", "Боря", "refused Боря kill out"),
		play.RemoveLate: about("Вывести в конце", "Боря", "out Боря removed boss"),
		play.Modkill:    about("Модкилл", "Женя", "out Женя modkill guard"),
		play.Drop:       about("Исключить", "Женя", "out Женя dropped hidden"),
		play.Revive:     about("Вернуть в игру", "Зоя", "Возвращается в игру: Зоя"),
		play.Replace:    about("Заменить игрока", "Женя", "вместо игрока Женя играет Рысь", "nick", "Рысь"),
		play.Rename:     about("Сменить ник", "Гоша", "out Рысь bandits scout", "nick", "Рысь"),
		play.SetRole:    about("Дать другую роль", "Женя", "role Женя chemist", "value", "Химик"),
		play.Grant:      about("Выдать предмет", "Женя", "holds Женя tank", "value", "Танк"),
		play.Take:       about("Забрать предмет", "Вера", "Вы лишились предмета «Паспорт»", "value", "Паспорт"),
		play.Cartridges: about("Изменить число патронов", "Вера", "Патроны: 42", "number", "40"),
		play.Points:     about("Изменить очки", "Даша", "points Даша 9", "number", "9"),
		play.Tell:       about("Дописать в личный", "Женя", "Не спите", "text", "Не спите"),
		play.Announce:   {form: []string{"kind", "Дописать в итоги", "text", "Завтра выходной"}, effect: "Завтра выходной"},
		play.Place: {
			table: func(t *testing.T) *gm {
				return reviewing(t, smallTable+"! set finds 0\n[20:00] Женя: surface 12\n")
			},
			form: []string{"kind", "Положить предмет", "value", "Танк", "sector", "12"}, effect: "holds Женя tank",
		},
		play.Draw: {
			table: func(t *testing.T) *gm { return sampleUpTo(t, 6) },
			form:  []string{"kind", "Задать жребий", "draw", "кто возвращается", "value", "Raven"}, effect: "role Raven ghost",
		},
		play.Redraw: {
			table: func(t *testing.T) *gm { return sampleUpTo(t, 7) },
			form:  []string{"kind", "Перетянуть", "seat", "Полярник"}, effect: "refused Полярник vote out",
		},
		play.Set: {effect: "мафкилл бандитов", do: func(u *gm) {
			u.press("Настройки правил")
			u.set(host.Change, "yes", "settings.rule", "show-cause")
			u.click("go", "turn")
		}},
		play.Outcome: {table: withManualAbility, effect: "blocked Боря", do: func(u *gm) {
			u.submit(nil, "editor.answer", "7", "own-gadanie", play.OutcomeBlock)
		}},
	}
}

// withManualAbility stops at a question about an ability of the GM's own.
func withManualAbility(t *testing.T) *gm {
	u := reviewing(t, smallTable)
	u.openRule("roles", "guard")
	u.unfold("new-orders")
	u.submit(map[string]string{"name": "Гадание", "kind": "manual"}, "editor.add", "orders", "guard")
	u.applyFrom("2")
	u.click("go", "turn")
	u.click("turn.stage", "moves")
	u.pasteMoves("[20:00] Женя: own-gadanie Боря")
	u.click("turn.stage", "review")
	return u
}

func TestEveryDirectiveHasAForm(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "../../../engine/play/input.go", nil, 0)
	must(t, err)
	cases, kinds := directiveCases(), 0
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && types.ExprString(spec.Type) == "DirectiveKind" {
			kinds++
			if kind := strings.Trim(types.ExprString(spec.Values[0]), `"`); cases[play.DirectiveKind(kind)].effect == "" {
				t.Errorf("no case gives %q from the page", kind)
			}
		}
	}
	if kinds != len(cases) {
		t.Errorf("%d kinds of directive, and %d cases", kinds, len(cases))
	}
}

func TestEachDirectiveWorksAndIsWithdrawnAfterAReload(t *testing.T) {
	for kind, c := range directiveCases() {
		t.Run(string(kind), func(t *testing.T) {
			if c.table == nil {
				c.table = func(t *testing.T) *gm { return reviewing(t, smallTable) }
			}
			if c.do == nil {
				c.do = func(u *gm) { u.decide(c.form...) }
			}
			u := c.table(t)
			before := u.outcome()
			c.do(u)
			if after := u.outcome(); strings.Count(after, c.effect) <= strings.Count(before, c.effect) {
				t.Fatalf("no new %q in:\n%s", c.effect, after)
			}
			u = u.reload()
			u.click("turn.stage", "review")
			made := u.app.Decisions(u.app.Turn)
			last := made[len(made)-1]
			if last.Directive.Kind != kind || last.Idle {
				t.Fatalf("the journal has %+v", last)
			}
			u.seeIn("trace", last.Words)
			u.seeIn("decisions", last.Words)
			if u.click("table.withdraw", last.ID); u.outcome() != before {
				t.Errorf("withdrawing it leaves:\n%s", u.outcome())
			}
		})
	}
}

func TestDecidingFromTheTrace(t *testing.T) {
	u := reviewing(t, smallTable)
	u.click("table.spare", "4")
	u.has(u.outcome(), "saved Гоша bandits spared")
	u.openLine("не сядет и не погибнет")
	u.press("Убрать решение")

	u.openLine("Не принято")
	u.press("Принять «")
	u.has(u.outcome(), "saved Гоша bandits heal")
	u.click("undo")

	u.openLine("Мафкилл: Гоша (")
	u.press("Снять «Мафкилл: Гоша»")
	u.has(u.outcome(), "refused Боря kill voided")
	u.openLine("Не принято")
	u.press("Судить по правилам «Мафкилл")
	u.has(u.outcome(), "out Гоша bandits")

	// A message's line has a button for each of its orders.
	u.unfold("accepted")
	u.openLine("20:10")
	u.press("Снять «Голос")
	u.has(u.outcome(), "refused Гоша vote voided")
	u.lacks(u.outcome(), "refused Гоша track")
}

func TestPinningKeepsTheOtherPins(t *testing.T) {
	u := reviewing(t, smallTable+"! draw sector 1 2 3\n")
	u.openLine("в секторе 2")
	u.press("Изменить жребий (сектор 2)")
	form := map[string]string{"value": "12"}
	for _, f := range decisions.Ask(u.app.Page).Fields[:2] {
		form[f.Name] = f.Value
	}
	u.submit(form, "table.decide")
	if u.seeIn("decisions", "1, 12, 3"); len(u.app.Decisions(2)) != 1 {
		t.Errorf("the old pin has stayed: %v", u.app.Decisions(2))
	}
}

func TestABadDecisionChangesNothing(t *testing.T) {
	for why, form := range map[string][]string{
		"не все поля":    {"kind", "Выдать предмет", "seat", "Вера"},
		"Заполнены не":   {"kind", "Изменить число патронов", "seat", "Вера", "number", "-3"},
		"уже занят":      {"kind", "Заменить игрока", "seat", "Вера", "nick", "боря"},
		"место 8":        {"kind", "Сменить ник", "seat", "Вера", "nick", "Зоя"},
		"предупреждение": {"kind", "Дописать в итоги", "text", "Говорят, Вера — Военврач."},
	} {
		u := reviewing(t, smallTable)
		u.submit(u.fillDecision(form...), "table.decide")
		if u.seeIn("notice", why); !u.app.Notice.Failed || len(u.app.Decisions(2)) > 0 || u.element("decide") == nil {
			t.Errorf("%q was taken, or its form is gone", form)
		}
	}
}

func TestADecisionThatAnotherNeedsStays(t *testing.T) {
	u := reviewing(t, smallTable+"! rename Вера Рысь\n! replace Женя Вера\n")
	u.click("table.withdraw", u.app.Decisions(2)[0].ID)
	u.seeIn("notice", "держится другое")
	u.seeIn("decisions", "Вера меняет ник на Рысь", "вместо игрока Женя играет Вера")
}

func TestASealedTurnTakesNoDecisions(t *testing.T) {
	u := reviewing(t, smallTable)
	u.click("turn.show", "1")
	u.click("turn.stage", "review")
	u.seeIn("decisions", "Ведущий выводит из игры в начале хода: Зоя")
	u.lacks(u.html(), `"table.`) // no action of the decisions
}

func TestTheSourceOfTheRebornStaysOnceTheyAreDrawn(t *testing.T) {
	u := sampleUpTo(t, 6)
	u.click("go", "settings")
	if len(u.actions(host.Change, "settings.rule", "ghosts-from")) == 0 {
		t.Error("it is not offered before the Rebirth")
	}
	u = sampleUpTo(t, 7)
	u.press("Что если")
	u.lacks(u.html(), "ghosts-from")
	u.click("go", "settings")
	u.lacks(u.html(), "ghosts-from")
	u.click("go", "turn")
	u.click("turn.stage", "moves")
	u.pasteMoves("! set ghosts-from living")
	if u.see("Перерождение уже было"); u.app.Setting("ghosts-from") != "out" {
		t.Error("a pasted script has changed it")
	}
}

func TestNotesARenameAndAVoidedOrderReachTheirReaders(t *testing.T) {
	u := sampleUpTo(t, 2)
	u.decide("kind", "Дописать в итоги", "text", "Завтра выходной")
	u.decide("kind", "Дописать в личный", "seat", "Оксана", "text", "Не опаздывайте")
	u.decide("kind", "Сменить ник", "seat", "Wolfram", "nick", "Вольфрам")
	u.decide("kind", "Снять принятое", "seat", "Marusya_K", "value", "Голос")
	u.seeIn("trace", "Завтра выходной")
	u.sealTurn()
	u.has(u.copied("post"), "Завтра выходной", "Вольфрам — ")
	u.lacks(u.host.Clipboard, "Не опаздывайте", "Замена")
	u.has(u.copied("seat/"+ui.Itoa(u.seatNamed("Оксана"))), "Не опаздывайте")
	u.has(u.copied("seat/"+ui.Itoa(u.seatNamed("Marusya_K"))), "ведущ")
}
