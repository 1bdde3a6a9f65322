// Package prosetest checks tables of sentences.
package prosetest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
)

func WantBoth(t *testing.T, text lang.Text, what string, key any) {
	t.Helper()
	if text.RU == "" || text.EN == "" {
		t.Errorf("%s %v lacks a sentence: %q", what, key, text)
	}
}

// Covers reads the constants of a string type from its source, so that a new one
// cannot be forgotten.
func Covers[K ~string](t *testing.T, table prose.Table[K], path, typeName string) {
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
			WantBoth(t, table.Find(K(value)), typeName, value)
			found++
		}
	}
	if found == 0 {
		t.Errorf("no %s in %s", typeName, path)
	}
}
