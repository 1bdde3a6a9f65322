package post_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// spot is one value of a ruleset that an edit can change.
type spot struct {
	reflect.Value
	// field is its path with no row in it, which is alike for all rows of a table.
	field, path string
}

// noRule lists the id, and the tables whose sequence only numbers a draw's outcomes or sorts a list.
var noRule = []string{".ID", ".Teams", ".Statuses", ".Roles", ".Orders", ".Items", ".Sources", ".Chats", ".Sides", ".Marks"}

// spotsOf finds every value, so a field that the format gains is edited with no change here.
func spotsOf(v reflect.Value, field, path string) (all []spot) {
	switch v.Kind() {
	case reflect.Struct:
		if id := v.FieldByName("ID"); id.IsValid() {
			path += "(" + id.String() + ")"
		}
		for i := range v.NumField() {
			// Words change no result, and the deal is given.
			if f := v.Type().Field(i); f.IsExported() && !slices.Contains([]string{"Card", "Name", "Title", "Words", "Deck", "Dealt", "Format", "Defaults", "General"}, f.Name) {
				all = append(all, spotsOf(v.Field(i), field+"."+f.Name, path+"."+f.Name)...)
			}
		}
		return slices.DeleteFunc(all, func(s spot) bool { return slices.Contains(noRule, s.field) })
	case reflect.Slice:
		for i := range v.Len() {
			all = append(all, spotsOf(v.Index(i), field+"[]", path)...)
		}
	default:
	}
	return append(all, spot{v, field, path})
}

// editAtRandom changes one value, mostly to what some other row has there.
func (w wild) editAtRandom(r *rules.Ruleset) string {
	byField := map[string][]spot{}
	var fields []string
	for _, s := range spotsOf(reflect.ValueOf(r).Elem(), "", "") {
		if byField[s.field] == nil {
			fields = append(fields, s.field)
		}
		byField[s.field] = append(byField[s.field], s)
	}
	alike := byField[pick(w, fields)]
	filled := slices.DeleteFunc(slices.Clone(alike), spot.IsZero)
	s := pick(w, alike)
	if len(filled) > 0 && w.IntN(4) > 0 {
		s = pick(w, filled)
	}
	switch kind := s.Kind(); {
	case kind == reflect.Bool:
		s.SetBool(!s.Bool())
	case kind == reflect.Int:
		s.SetInt(max(0, s.Int()+pick(w, []int64{-1, 1, 2})))
	case kind == reflect.Slice && s.Len() > 1 && w.IntN(2) == 0:
		reflect.Swapper(s.Interface())(w.IntN(s.Len()), w.IntN(s.Len()))
	case kind == reflect.Slice && s.Len() > 0 && w.IntN(2) == 0:
		s.SetLen(s.Len() - 1)
	default:
		s.Set(pick(w, append(filled, pick(w, alike))).Value)
	}
	return s.path
}

// withLibraryRoles gives Metro some of the library's roles, and deals them.
func (w wild) withLibraryRoles(t *testing.T) *rules.Ruleset {
	t.Helper()
	r := rules.Metro()
	for range 6 {
		added, id, err := r.AddRole(pick(w, rules.Forum().Roles).ID, lang.Text{}, pick(w, []string{"town", "bandits", "neutrals"}))
		if err == nil {
			r, err = added.Edit(func(r *rules.Ruleset) { r.Role(id).Dealt = 1 })
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return r
}

// everyRole seats a holder of each role.
func everyRole(r *rules.Ruleset, seed string) (*play.State, error) {
	roles := r.IDs(rules.ValueRole)
	return engine.Start(r, seed, roles, roles)
}

// playsAlike sends the same orders under two rulesets, and compares all that happens.
func (w wild) playsAlike(t *testing.T, other *rules.Ruleset) bool {
	t.Helper()
	s, err := everyRole(w.rules, fmt.Sprint(w.Int()))
	if err != nil {
		t.Fatal(err)
	}
	for range 5 {
		in := new(play.Input)
		for seat := range s.InPlay.All() {
			in.Messages = append(in.Messages, play.Message{From: seat, Time: play.Time{Seconds: int32(seat), Precision: play.Exact}, Orders: w.orders(s, seat)})
		}
		was, err := engine.Resolve(w.rules, s, in)
		if err != nil {
			t.Fatal(err)
		}
		if now, err := engine.Resolve(other, s, in); err != nil || !reflect.DeepEqual(was.Events, now.Events) {
			return false
		}
		if s = was.State; s == nil {
			break
		}
	}
	return true
}

func publicTexts(l lang.Lang, r *rules.Ruleset, s *play.State) string {
	var all []string
	for _, text := range post.New(l, r, s).StartTexts(s, 0) {
		if text.Public {
			all = append(all, text.Doc.Lines()...)
		}
	}
	return strings.Join(all, "\n")
}

func TestAnEditThatChangesAResultIsTold(t *testing.T) { everyEditIsTold(t, 20) }

func everyEditIsTold(t *testing.T, randomEdits int) {
	t.Helper()
	w := wild{Rand: rand.New(rand.NewPCG(17, 0))}
	told := 0
	for _, w.rules = range []*rules.Ruleset{rules.Metro(), rules.Forum(), cases.Composed(), w.withLibraryRoles(t)} {
		s, err := everyRole(w.rules, "0")
		if err != nil {
			t.Fatal(err)
		}
		posted := post.New(lang.RU, w.rules, s).RulesPost().Render(markup.Plain)
		for range randomEdits {
			var path string
			r, err := w.rules.Edit(func(r *rules.Ruleset) { path = w.editAtRandom(r) })
			if err != nil || engine.Check(r, s) != nil || reflect.DeepEqual(r, w.rules) {
				continue
			}
			writer := post.New(lang.RU, r, s)
			announced, inPost := writer.RuleChange(w.rules, 2) != nil, writer.RulesPost().Render(markup.Plain) != posted
			if announced && inPost {
				told++
				continue
			}
			if !w.playsAlike(t, r) {
				t.Errorf("%s: an edit of %s changes a result; announced: %t, in the rules post: %t", w.rules.ID, path, announced, inPost)
			}
		}
	}
	if told < randomEdits {
		t.Errorf("only %d edits were told", told)
	}
}

// A built-in text that has a number in it must not outlive a change of its row's number.
func TestNoCardKeepsANumberThatHasChanged(t *testing.T) {
	const odd = 37
	edits := 0
	for _, base := range []*rules.Ruleset{rules.Metro(), rules.Classic()} {
		for i, old := range spotsOf(reflect.ValueOf(base).Elem(), "", "") {
			if old.Kind() != reflect.Int || old.IsZero() {
				continue
			}
			r, err := base.Edit(func(r *rules.Ruleset) { spotsOf(reflect.ValueOf(r).Elem(), "", "")[i].SetInt(odd) })
			if err != nil {
				t.Fatal(err)
			}
			w := post.New(lang.RU, r, nil)
			table, rest, _ := strings.Cut(old.path[strings.Index(old.path, ".")+1:], "(")
			id, _, _ := strings.Cut(rest, ")")
			card := r.CardOf(rules.List(strings.ToLower(table)), id)
			if table != "Items" && card != nil && w.CardText(card) != "" {
				t.Errorf("%s keeps its text", old.path)
			}
			if edits++; !strings.Contains(w.RulesPost().Render(markup.Plain), fmt.Sprint(odd)) {
				t.Errorf("the rules post lacks the new %s", old.path)
			}
		}
	}
	if edits == 0 {
		t.Error("no number was edited")
	}
}

func TestNoTextKeepsARolesFormerName(t *testing.T) {
	for i, l := range languages {
		for j, role := range rules.Metro().Roles {
			if j%len(languages) != i {
				continue
			}
			// Other cards may be named after it, which the GM is warned of. Here he has renamed those too.
			former := []rune(role.Name.In(l))
			stem := string(former[:max(len(former)-2, min(len(former), 4))])
			r := edit(t, func(r *rules.Ruleset) { renameAll(reflect.ValueOf(r).Elem(), l, stem) })
			s, err := everyRole(r, "0")
			if err != nil {
				t.Fatal(err)
			}
			said := publicTexts(l, r, s)
			for i := range r.Roles {
				said += "\n" + post.New(l, r, s).RoleCard(&r.Roles[i]).Render(markup.Plain)
			}
			for line := range strings.Lines(said) {
				// The post says what the author's rules call a card, for those who have read them.
				if told, _, _ := strings.Cut(line, map[lang.Lang]string{lang.RU: "В авторских правилах", lang.EN: "The author's rules call"}[l]); hasWord(told, stem) {
					t.Errorf("%s is renamed, but: %s", role.ID, line)
				}
			}
		}
	}
}

// hasWord looks for a word that starts with stem.
func hasWord(text, stem string) bool {
	before, _, found := strings.Cut(text, stem)
	return found && strings.TrimRightFunc(before, unicode.IsLetter) == before
}

func renameAll(v reflect.Value, l lang.Lang, stem string) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			name, isText := reflect.TypeAssert[*lang.Text](reflect.New(v.Field(i).Type()))
			if f := v.Type().Field(i); isText && f.Name != "Text" {
				*name, _ = reflect.TypeAssert[lang.Text](v.Field(i))
				if strings.Contains(strings.ToLower(name.In(l)), strings.ToLower(stem)) {
					*name = lang.Text{RU: fmt.Sprint("Имярек ", len(name.RU), len(name.EN)), EN: fmt.Sprint("Somebody ", len(name.RU), len(name.EN))}
					v.Field(i).Set(reflect.ValueOf(*name))
				}
			} else if f.IsExported() && f.Name != "Rulings" {
				renameAll(v.Field(i), l, stem)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			renameAll(v.Index(i), l, stem)
		}
	default:
	}
}
