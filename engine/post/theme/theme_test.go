package theme

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

var languages = []lang.Lang{lang.RU, lang.EN}

func TestTheBuiltInThemesAreWholeAndFaultless(t *testing.T) {
	for _, built := range []*Theme{Plain(), Metro()} {
		for key, text := range built.parts {
			if faults := Check(key, text); len(faults) > 0 {
				t.Errorf("%s, %s: %v", built.id, key, faults)
			}
		}
		for _, template := range Templates() {
			for _, l := range languages {
				if built.parts[TemplateKey(template.Text, l)] == "" {
					t.Errorf("%s lacks %s in %s", built.id, template.Text, l)
				}
				for _, slot := range template.Slots {
					if named, _ := slotNamed(strings.Trim(slot.Written(l), "{}")); named != slot || slot.About(l) == "" {
						t.Errorf("%s has no name or description in %s", slot, l)
					}
				}
			}
		}
		if again, err := Load(built.File()); again != built {
			t.Errorf("%s does not come back from its file: %v", built.id, err)
		}
	}
	for _, role := range rules.Metro().Roles {
		for _, l := range languages {
			if !strings.Contains(Metro().Part(FarewellKey(role.ID, l)), "\n") {
				t.Errorf("%s has no varied flavour in %s", role.ID, l)
			}
		}
	}
}

func luminance(colour string) (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		n, _ := strconv.ParseUint(colour[1+2*i:3+2*i], 16, 8)
		sum += weight * math.Pow((float64(n)/255+0.055)/1.055, 2.4)
	}
	return sum + 0.05
}

func TestEveryTeamHasItsOwnReadableColour(t *testing.T) {
	for _, colour := range palette {
		if light, dark := luminance("#ffffff")/luminance(colour), luminance(colour)/luminance("#222222"); min(light, dark) < 3.5 {
			t.Errorf("%s has contrasts of %.1f and %.1f", colour, light, dark)
		}
	}
	for _, r := range []*rules.Ruleset{rules.Metro(), rules.Classic()} {
		for _, built := range []*Theme{nil, Metro()} {
			var seen []string
			for _, team := range r.Teams {
				colour := built.Colour(r, team.ID)
				if slices.Contains(seen, colour) || !slices.Contains(palette, colour) {
					t.Errorf("%s: %s has %q", r.ID, team.ID, colour)
				}
				seen = append(seen, colour)
			}
		}
	}
}

func TestFill(t *testing.T) {
	parsed := func(source string) markup.Doc { doc, _ := markup.Parse(source); return doc }
	values := map[Slot]markup.Doc{Turn: parsed("2"), Living: parsed("a\nb"), Header: parsed("[plain][b]{ход}[/plain]")}
	for template, want := range map[string]string{
		"Ход {ход}, { Turn }.":                             "Ход 2, 2.",
		"{заголовок}":                                      "[PLAIN][b]{ход}[/PLAIN]",
		"[plain]{ход}[/plain] {игрок} {":                   "{ход} {игрок} {",
		"[b]Живые: {живые}[/b] всё":                        "[B]Живые: [/B]\n[B]a[/B]\n[B]b[/B]\nвсё",
		"a\n[b]Новости:[/b] {новости}\n{ход}":              "a\n2",
		"{ход} {новости} и {новости}.":                     "2 и.",
		"{новости} {ход}":                                  "2",
		"{ход}\n\n{новости}\n\n{новости}\nконец":           "2\n\nконец",
		`[spoiler="Ход {ход}"]{живые}[/spoiler]`:           "[SPOILER=\"Ход 2\"]\na\nb\n[/SPOILER]",
		`{ход}[spoiler="Ход {ход}"]{новости}[/spoiler]`:    "2",
		"[table][tr][td]{новости}[/td][td]{ход}[/td][/tr]": "[TABLE]\n[TR][TD][/TD][TD]2[/TD][/TR]\n[/TABLE]",
	} {
		got := Plain().With(map[Key]string{TemplateKey(Result, lang.RU): template}).Fill(Result, lang.RU, func(slot Slot) markup.Doc {
			if !slices.Contains(TemplateOf(Result).Slots, slot) {
				t.Errorf("%q asks for %s", template, slot)
			}
			return values[slot]
		})
		if text := got.Render(markup.XenForo); text != want {
			t.Errorf("%q gives\n%q, want\n%q", template, text, want)
		}
	}
}

func TestAFileKeepsEveryEdit(t *testing.T) {
	edits := map[Key]string{
		TemplateKey(Anon, lang.RU): "@@ base\n@@@\n\n{текст}", ColourKey("own"): "#123456", Mentions: "yes",
		FarewellKey("scout", lang.RU): "", PictureKey("own"): "https://x.ru/a.png",
	}
	edited := Metro().With(edits)
	for _, file := range []string{edited.File(), edited.ShortFile(), "\ufeff" + strings.ReplaceAll(edited.File(), "\n", "\r\n")} {
		if again, err := Load(file); err != nil || again.Base() != Metro() || !maps.Equal(again.Edits(), edits) {
			t.Errorf("%v: got %v", err, again.Edits())
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const head = "metro2019 theme 1\n"
	for file, want := range map[string]string{
		"hello":                                                 "This is no theme",
		"metro2019 theme 2":                                     "A newer version",
		head + strings.Repeat(" ", maxSize):                     "the limit is 200 kB",
		head + "@@ base\nneon":                                  "Line 2. A theme's base is metro or plain, not “neon”.",
		head + "@@ font":                                        "Line 2. A theme has no part “font”.",
		head + "@@ template result de\nx":                       "no part “template result de”",
		head + "@@ template result ru":                          "The template is empty.",
		head + "@@ colour town\n#12":                            "“#12” is no colour",
		head + "@@ colour town\nreed":                           "“reed” is no colour",
		head + "@@ picture scout\ncat.png":                      "“cat.png” is no picture's address",
		head + "@@ mentions\nда":                                "must be yes or no",
		head + "@@ story ru\n@@ story ru":                       "Line 3. The part “story ru” is given twice.",
		head + "@@ story ru\na\n{игрок}":                        "Line 4. The slot {игрок} cannot be used in this text.",
		head + "@@ template anon ru\n\n{кто}":                   "Line 4. There is no slot {кто}.",
		head + "@@ template result ru\n[color={цвет}]a[/color]": "The slot {цвет} cannot be used",
		head + "@@ template result ru\n{роль}":                  "The slot {роль} cannot be used",
	} {
		if _, err := Load(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", file, err, want)
		}
	}
}

func TestAMissingSlotIsOnlyAWarning(t *testing.T) {
	loaded, err := Load("metro2019 theme 1\n@@ template result ru\n{голосование}{выбывшие}{новости}\n@@ template report ru\n[b]{текст}")
	if err != nil {
		t.Fatal(err)
	}
	got := loaded.Warnings().In(lang.RU)
	for _, want := range []string{"нет поля {дедлайн} или {следующий ход}", "нет поля {заголовок} или {игрок}", "тег [b] не закрыт"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestAPartForWhatTheRulesLackIsKeptAndNamed(t *testing.T) {
	const own = "@@ colour hansa\nred\n@@ colour town\nred\n@@ picture medik\nhttps://x.ru/a.png\n@@ farewell skout ru\nПрощай.\n@@ farewell ru\nПока."
	loaded, err := Load("metro2019 theme 1\n" + own)
	if err != nil {
		t.Fatal(err)
	}
	strays, want := loaded.Strays(rules.Metro()), []string{"команды «hansa»", "роли «skout»", "роли «medik»"}
	if len(strays) != len(want) {
		t.Fatalf("%d strays", len(strays))
	}
	for i, stray := range strays {
		if !strings.Contains(stray.In(lang.RU), want[i]) || !strings.Contains(loaded.File(), "@@ "+string(stray.Key)+"\n") {
			t.Errorf("%s: want %s named, and the part kept", stray.In(lang.RU), want[i])
		}
	}
	for _, file := range []string{Metro().File(), Plain().File(), metroFile} { // the last has no base, so all its parts are edits
		shipped, err := Load(file)
		if err != nil {
			t.Fatal(err)
		}
		if strays := shipped.Strays(rules.Forum()); strays != nil {
			t.Errorf("a built-in part is noise: %s", strays[0].In(lang.EN))
		}
	}
}
