package themes

import (
	"cmp"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// editor returns the open tab's cards. The preview is second, so that on a phone it is right under the fields.
func (sc *Screen) editor() Node {
	beside := func(fields Node, shown ...theme.Text) Node {
		return Group{ui.Card("", ID("theme-editor"), fields), sc.previewCard(shown)}
	}
	switch sc.Tab {
	case tabTeams:
		return beside(sc.teamFields(), theme.Result)
	case tabRoles:
		return beside(sc.roleFields(), theme.Leaver, theme.Role)
	case tabStories:
		return beside(ui.Stack(
			sc.linesField(theme.StoryKey(sc.PostLang()), textStoryLines),
			sc.linesField(theme.FarewellKey("", sc.PostLang()), textCommonFarewells),
		), theme.Result)
	}
	template := theme.TemplateOf(theme.Text(sc.Tab))
	if template.Slots == nil {
		template = theme.TemplateOf(theme.Result)
	}
	return Group{beside(sc.templateFields(template), template.Text), sc.slotsCard(template)}
}

func fieldID(key theme.Key) string { return "theme-" + strings.ReplaceAll(string(key), " ", "-") }

func typing(key theme.Key) Node {
	return Group{setPart.On(host.Input, ui.Named{ID: string(key)}), Attr("autocapitalize", "off")}
}

// faults says what is amiss in a part as it is typed, and offers the way back from an edit.
func (sc *Screen) faults(key theme.Key) Node {
	text := sc.Theme().Part(key)
	refusal, refused := sc.refused[key]
	if refused = refused && refusal.over == text; refused {
		text = refusal.typed
	}
	_, edited := sc.Theme().Edits()[key]
	var errors, warnings []string
	for _, f := range theme.Check(key, text) {
		if f.Warning {
			warnings = append(warnings, f.In(sc.Lang))
		} else {
			errors = append(errors, f.In(sc.Lang))
		}
	}
	return Group{
		If(len(errors) > 0, ui.Note("bad", Role("alert"), ui.Paragraphs(errors), B(Text(sc.T(textNotSaved))))),
		If(len(warnings) > 0, ui.Note("warn", ui.Paragraphs(warnings))),
		If(edited || refused, ui.Row(ui.Button("quiet small i-undo", sc.T(textResetPart), resetPart.Click(key)))),
	}
}

func (sc *Screen) templateFields(template theme.Template) Node {
	l := sc.PostLang()
	key := theme.TemplateKey(template.Text, l)
	var options []ruleedit.Option
	hasAnons := slices.ContainsFunc(sc.Rules().Orders, func(o rules.Order) bool { return o.Kind == rules.KindAnon })
	for _, t := range theme.Templates() {
		if t.Text == theme.Anon && !hasAnons {
			continue
		}
		option := ruleedit.Option{ID: string(t.Text), Name: sc.T(templateNames[t.Text]), Group: sc.T(textPrivateTexts)}
		if t.Public {
			option.Group = sc.T(textPublicTexts)
		}
		if own := theme.TemplateKey(t.Text, l); sc.Theme().Edits()[own] != "" && len(theme.Check(own, sc.Theme().Part(own))) > 0 {
			option.Name += " ⚠"
		}
		options = append(options, option)
	}
	return Div(Class("stack tight"),
		ui.Field(sc.T(textWhichText), Select(ID("theme-text"), showTemplate.On(host.Change), ui.GroupedOptions(options, []string{string(template.Text)}))),
		sc.BBCodeField(fieldID(key), sc.T(textTemplate), sc.Theme().Part(key), Class("source"), Rows("14"), Attr("spellcheck", "false"), typing(key)),
		sc.faults(key),
	)
}

func (sc *Screen) slotsCard(template theme.Template) Node {
	l := sc.PostLang()
	key := theme.TemplateKey(template.Text, l)
	return ui.Card(sc.T(textSlots),
		ui.Hint(sc.T(textSlotsHint)),
		Dl(Class("slots"), Map(template.Slots, func(slot theme.Slot) Node {
			return Group{Dt(ui.Button("link", slot.Written(l), host.Wraps(fieldID(key), slot.Written(l), ""))), Dd(Text(slot.About(sc.Lang)))}
		})),
	)
}

func (sc *Screen) linesField(key theme.Key, label lang.Text) Node {
	return Div(Class("stack tight"), sc.BBCodeField(fieldID(key), sc.T(label), sc.Theme().Part(key), Rows("6"), typing(key)), sc.faults(key))
}

func (sc *Screen) teamFields() Node {
	toggle := func(key theme.Key, label lang.Text) Node {
		return ui.Checkbox(sc.T(label), sc.Theme().On(key), setSwitch.On(host.Change, ui.Named{ID: string(key)}))
	}
	return Div(Class("stack tight"),
		Map(sc.Rules().Teams, func(team rules.Team) Node {
			key, colour, name := theme.ColourKey(team.ID), sc.Theme().Colour(sc.Rules(), team.ID), team.Name.In(sc.Lang)
			onForum := func(class string) Node {
				return Span(Class(class), Aria("hidden", "true"), El("font", Attr("color", colour)))
			}
			return Div(Class("row team-colour"),
				Label(Class("grow"), Input(ID(fieldID(key)), Type("color"), Value(colour), host.NoDraft(), setPart.On(host.Change, ui.Named{ID: string(key)})),
					B(ui.Painted(colour, Text(name)))),
				sc.faults(key), onForum("on-light"), onForum("on-dark"),
			)
		}),
		ui.Hint(sc.T(textColoursHint)),
		toggle(theme.Colours, textPaint),
		toggle(theme.Mentions, textMention),
	)
}

func (sc *Screen) shownRole() *rules.Role {
	return cmp.Or(sc.Rules().Role(sc.role), &sc.Rules().Roles[0])
}

func (sc *Screen) roleFields() Node {
	role := sc.shownRole()
	picture := theme.PictureKey(role.ID)
	return Div(Class("stack tight"),
		ui.Field(sc.T(textRole), sc.PickList(sc.Rules(), ruleedit.Options(sc.Rules(), ruleedit.Roles, sc.Lang), role.ID, ID("theme-role"), showRole.On(host.Change))),
		ui.Field(sc.T(textPicture), Input(ID(fieldID(picture)), Type("url"), Placeholder("https://…"), Value(sc.Theme().Part(picture)), typing(picture))),
		sc.faults(picture),
		sc.linesField(theme.FarewellKey(role.ID, sc.PostLang()), textFarewells),
		ui.Hint(sc.T(textFarewellsHint)),
	)
}
