// Package view turns the desk's state into HTML. A view changes nothing, so a
// test can read it without a browser.
package view

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
)

// Page is the whole page.
//
// Hiding the secrets covers every screen whole, so that none can forget one. The
// screen stays in the document, to keep what was typed into it.
func Page(d *desk.Desk) Node {
	return Div(Class("frame"),
		topBar(d),
		Main(
			Div(ID(desk.ScreenID), Class("stack"), TabIndex("-1"), If(d.Hidden, Hidden("")), storageBanners(d), screen(d)),
			Iff(d.Hidden, func() Node { return curtain(d) }),
		),
		toasts(d),
	)
}

func screen(d *desk.Desk) Node {
	switch d.Screen {
	case desk.ScreenSetup:
		return setupScreen(d)
	case desk.ScreenTurn:
		return turnScreen(d)
	case desk.ScreenTable:
		return tableScreen(d)
	case desk.ScreenEnd:
		return endScreen(d)
	case desk.ScreenViewer:
		return viewerScreen(d)
	case desk.ScreenRules:
		return rulesScreen(d)
	case desk.ScreenWhatIf:
		return whatIfScreen(d)
	case desk.ScreenSettings:
		return settingsScreen(d)
	default:
		return homeScreen(d)
	}
}

func topBar(d *desk.Desk) Node {
	title := d.T(textBrand)
	if d.Game != nil {
		title = d.Title()
	}
	return Header(Class("top"),
		Span(Class("brand i-logo"), Text(title)),
		Nav(Class("sections"), Aria("label", d.T(textSections)),
			If(d.Game != nil, Group{
				sectionLink(d, textSectionTurn, "i-turn", desk.ScreenTurn, desk.ScreenWhatIf, desk.ScreenEnd),
				sectionLink(d, textSectionTable, "i-table", desk.ScreenTable),
			}),
			sectionLink(d, textSectionRules, "i-rules", desk.ScreenRules),
			sectionLink(d, textSectionSettings, "i-settings", desk.ScreenSettings),
			sectionLink(d, textSectionGames, "i-games", desk.ScreenHome, desk.ScreenSetup, desk.ScreenViewer),
		),
		Div(Class("tools"), If(d.Game != nil, undoButton(d)), hideButton(d)),
	)
}

// sectionLink leads to the first of its screens, and is lit on any of them.
func sectionLink(d *desk.Desk, name lang.Text, icon string, screens ...desk.Screen) Node {
	return Button(Type("button"), Class(icon), click("go", string(screens[0])),
		Map(screens, func(s desk.Screen) Node { return If(s == d.Screen, Aria("current", "page")) }),
		Text(d.T(name)))
}

func undoButton(d *desk.Desk) Node {
	last := d.LastChange()
	return button("quiet small i-undo", d.T(textUndo), click("undo"), host.Key("Alt+Z"),
		If(last == "" || d.Hidden, Disabled()),
		If(last != "" && !d.Hidden, Title(d.T(textUndoWhat, "what", last))))
}

func hideButton(d *desk.Desk) Node {
	class, name, keys := "quiet small i-hide", textHide, "Escape Alt+H"
	if d.Hidden {
		// Escape only ever hides, so that pressing it twice in a hurry is safe.
		class, name, keys = "quiet small i-eye", textShow, "Alt+H"
	}
	return button(class, d.T(name), click("hide"), host.Key(keys), Title(d.T(textHideKeys)))
}

func curtain(d *desk.Desk) Node {
	return Div(ID("curtain"), Class("curtain"),
		Header(
			H1(Class("i-hide"), Text(d.T(textHidden))),
			P(Class("muted"), Text(d.T(textHiddenHint))),
			button("secondary i-eye", d.T(textShow), click("hide")),
		),
		lastPublicPost(d),
	)
}

func toasts(d *desk.Desk) Node {
	return Div(ID("toasts"), Class("toasts"), Role("status"),
		If(!d.Hidden && d.Notice.Text != "", noticeToast(d)),
		If(d.Clip.Secret(), clipboardToast(d)),
	)
}

func noticeToast(d *desk.Desk) Node {
	return Div(ID("notice"), classes("toast", when(d.Notice.Failed, "bad")),
		Span(Text(d.Notice.Text)),
		If(d.Notice.Undoable, button("secondary small", d.T(textUndo), click("undo"))),
		iconButton("i-close", d.T(textDismiss), click("dismiss")),
	)
}

func clipboardToast(d *desk.Desk) Node {
	words := d.T(textSecretHeld)
	if reader := d.Clip.Held.Reader; reader != "" && !d.Hidden {
		words = d.T(textSecretHeldFor, "reader", reader)
	}
	return Div(ID("clipboard"), Class("toast"),
		Span(Class("i-lock"), Text(words)),
		button("secondary small", d.T(textWipe), click("wipe")),
	)
}

func itoa[N ~int | ~int8 | ~int32](n N) string { return strconv.Itoa(int(n)) }
