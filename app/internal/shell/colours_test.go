package shell

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
)

// wantRolesColoured fails if the screen names a role with no colour by it, or has put one of its dots into a post.
func (u *gm) wantRolesColoured() {
	u.t.Helper()
	u.unfoldAll()
	r := u.app.Rules()
	for n := range u.nodes() {
		if within(n, "dot") && within(n, "post") {
			u.t.Errorf("%s: a post has a colour that the forum will not show", u.app.Screen)
		}
		if n.Type != html.TextNode || needsNoDot(n) {
			continue
		}
		words := " " + punctuation.Replace(strings.ReplaceAll(n.Data, "Часовой пояс", "")) + " "
		if slices.ContainsFunc(r.Roles, func(role rules.Role) bool { return strings.Contains(words, " "+role.Name.RU+" ") }) {
			u.t.Errorf("%s: no colour in %q", u.app.Screen, n.Data)
		}
	}
}

var punctuation = strings.NewReplacer(".", " ", ",", " ", ":", " ", ";", " ", "(", " ", ")", " ")

// within reports whether a node, or one around it, has one of the classes.
func within(n *html.Node, classes ...string) bool {
	if n == nil {
		return false
	}
	class, _ := attribute(n, "class")
	return slices.ContainsFunc(strings.Fields(class), func(c string) bool { return slices.Contains(classes, c) }) || within(n.Parent, classes...)
}

// needsNoDot reports whether words have their colour already, stand under their team, or are shown as the forum has them.
func needsNoDot(words *html.Node) bool {
	for n := range words.Ancestors() {
		if scope, _ := attribute(n, "scope"); scope == "row" && within(n, "course") || slices.Contains([]string{"textarea", "title", "optgroup"}, n.Data) {
			return true
		}
	}
	return within(words, "dotted", "who", "post", "message-text", "words")
}

// unfoldAll opens every section, and those inside them.
func (u *gm) unfoldAll() {
	for opened := map[string]bool{}; ; {
		folds := slices.DeleteFunc(u.actions(host.Toggle, "fold"), func(a host.Action) bool { return opened[a.Args[0]] })
		if len(folds) == 0 {
			return
		}
		for _, fold := range folds {
			opened[fold.Args[0]] = true
			u.app.SetUnfolded(fold.Args[0], true)
		}
	}
}

func TestNoScreenNamesARoleWithoutItsColour(t *testing.T) {
	u := sampleAt(t, 7)
	for _, turn := range []int{0, 3, 7} {
		for _, stage := range []ui.Stage{ui.StageMoves, ui.StageReview, ui.StageClose, ui.StageResults} {
			u.app.ShowTurn(turn, stage)
			u.wantRolesColoured()
		}
	}
	u.click("go", "table")
	u.wantRolesColoured()
	u.click("table.player", "3")
	u.fire(host.Change, func(a *host.Action) { a.Form = map[string]string{"kind": "role"} }, "table.pick")
	u.wantRolesColoured()
	u.submit(map[string]string{"kind": "role", "value": "thief"}, "table.decide")
	u.wantRolesColoured()
	for _, s := range []ui.Screen{ui.ScreenWhatIf, ui.ScreenRules, ui.ScreenEnd, ui.ScreenSettings, ui.ScreenSetup, ui.ScreenHome} {
		u.app.Go(s)
		u.wantRolesColoured()
	}
}
