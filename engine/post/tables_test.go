package post

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func wantBoth(t *testing.T, text lang.Text, what string, key any) {
	t.Helper()
	if text.RU == "" || text.EN == "" {
		t.Errorf("%s %v lacks a sentence: %q", what, key, text)
	}
}

func TestEveryKindAndReasonHasASentence(t *testing.T) {
	for kind := play.Kind(1); kind < play.Kinds; kind++ {
		wantBoth(t, kindTexts[kind], "kind", kind)
	}
	for why := play.Why(1); why < play.Whys; why++ {
		wantBoth(t, whyTexts[why], "reason", why)
	}
}

// covers reads the constants of a string type from its source, so that a new one
// cannot be forgotten.
func covers[K ~string](t *testing.T, table []entry[K], path, typeName string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok {
			continue
		}
		if name, ok := spec.Type.(*ast.Ident); ok && name.Name == typeName && len(spec.Values) == 1 {
			value, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			wantBoth(t, find(table, K(value)), typeName, value)
			found++
		}
	}
	if found == 0 {
		t.Errorf("no %s in %s", typeName, path)
	}
}

func TestEveryConstantHasWords(t *testing.T) {
	covers(t, directiveTexts, "../play/input.go", "DirectiveKind")
	covers(t, errorTexts, "../play/error.go", "ErrorCode")
	covers(t, faultTexts, "../rules/fault.go", "FaultCode")
	covers(t, effectTexts, "../rules/effect.go", "Effect")
	covers(t, passiveTexts, "../rules/passive.go", "PassiveKind")
	covers(t, clauseTexts, "../rules/ruleset.go", "ClauseKind")
	covers(t, originNames, "../rules/ruleset.go", "Origin")
	covers(t, valueNames, "../rules/order.go", "ValueKind")
	covers(t, onceTexts, "../rules/order.go", "Once")
	covers(t, dialectNames, "markup/render.go", "Dialect")
	for _, spec := range rules.Effects() {
		for _, field := range append(spec.Needs[:len(spec.Needs):len(spec.Needs)], spec.May...) {
			wantBoth(t, find(fieldNames, field), "field", field)
		}
	}
}

func TestMarksInANickCannotOpenASpan(t *testing.T) {
	nodes := spans(bold(user("a\x06\x03b")) + "c")
	if len(nodes) != 2 || len(nodes[0].Kids) != 1 || nodes[0].Kids[0].Text != "ab" || nodes[1].Text != "c" {
		t.Errorf("got %+v", nodes)
	}
}
