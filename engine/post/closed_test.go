package post_test

import (
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Whichever role is dealt beside the same four, the GM's own too, all that is posted until someone leaves is the same.
func TestAClosedListLeavesNoMark(t *testing.T) {
	r, own, err := rules.Forum().AddRole("hunter", lang.Text{RU: "Лесник", EN: "Ranger"}, "")
	if err != nil {
		t.Fatal(err)
	}
	posted := func(l lang.Lang, look *theme.Theme, role string) string {
		roles := []string{"citizen", "citizen", "citizen", "mafioso", role}
		dealt, err := engine.Start(r, "0", []string{"A", "B", "C", "D", "E"}, roles)
		if err != nil {
			t.Fatal(err)
		}
		in := &play.Input{Directives: []play.Directive{{Kind: play.Set, ID: rules.SettingRoleList, Text: "closed"}}}
		start, _ := engine.Prepare(r, dealt, in.Directives)
		night, err := engine.Resolve(r, dealt, in)
		if err != nil {
			t.Fatal(err)
		}
		w := post.New(l, r, start)
		w.Theme = look
		all := w.FirstPost(post.Progress{Start: start, Now: dealt}).Render(markup.XenForo) +
			w.FirstPost(post.Progress{Start: start, Now: night.State}).Render(markup.XenForo)
		for _, text := range append(w.StartTexts(start, 0), w.Texts(post.Turn{Before: dealt, Input: in, Result: night})...) {
			if text.Public {
				all += text.Doc.Render(markup.XenForo)
			}
		}
		return strings.ReplaceAll(all, engine.Commitment("0", roles), "")
	}
	for l, look := range map[lang.Lang]*theme.Theme{lang.RU: theme.Plain(), lang.EN: theme.Metro()} {
		want := posted(l, look, "citizen")
		if strings.Contains(want, r.Role(own).Name.In(l)) {
			t.Errorf("the GM's own role is named:\n%s", want)
		}
		for i := range r.Roles {
			if role := &r.Roles[i]; (posted(l, look, role.ID) == want) == role.Announced {
				t.Errorf("with %s:\n%s", role.ID, posted(l, look, role.ID))
			}
		}
	}
}
