package lang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestEverySentenceHasBothLanguages reads all the module's code but its tests.
func TestEverySentenceHasBothLanguages(t *testing.T) {
	files, checked := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "node_modules", "out", "testdata"}, entry.Name()):
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.CompositeLit); ok && isSentence(literal) {
				checked++
				if fault := fault(literal); fault != "" {
					t.Errorf("%s: %s", files.Position(literal.Pos()), fault)
				}
			}
		}
		return nil
	})
	if t.Logf("%d sentences", checked); err != nil || checked < 500 {
		t.Errorf("only %d sentences were found: %v", checked, err)
	}
}

func TestFaultsAreFound(t *testing.T) {
	for source, faulty := range map[string]bool{
		`lang.Text{RU: "да {a}", EN: "{a} " + "yes {a}"}`:                    false,
		`lang.Text{RU: name, EN: other}`:                                     false,
		`lang.Text{RU: "да"}`:                                                true,
		`lang.Text{"да", "yes"}`:                                             true,
		`T{RU: "да", EN: ""}`:                                                true,
		`lang.Text{RU: "да {a}", EN: "yes {b}"}`:                             true,
		`lang.Plural{RU: [3]string{"а", "б", "в"}, EN: [2]string{"a", "b"}}`: false,
		`lang.Plural{RU: [3]string{"а", "б"}, EN: [2]string{"a", "b"}}`:      true,
	} {
		expr, err := parser.ParseExpr(source)
		if err != nil {
			t.Fatal(err)
		}
		if literal := expr.(*ast.CompositeLit); !isSentence(literal) || (fault(literal) != "") != faulty {
			t.Errorf("%s: fault %q", source, fault(literal))
		}
	}
}

// isSentence also knows a Text by its fields, since a table may leave out its type.
func isSentence(literal *ast.CompositeLit) bool {
	if name, ok := literal.Type.(*ast.SelectorExpr); ok && len(literal.Elts) > 0 {
		if pkg, ok := name.X.(*ast.Ident); ok && pkg.Name == "lang" {
			return true
		}
	}
	return field(literal, "RU") != nil || field(literal, "EN") != nil
}

func field(literal *ast.CompositeLit, name string) ast.Expr {
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if key, ok := pair.Key.(*ast.Ident); ok && key.Name == name {
				return pair.Value
			}
		}
	}
	return nil
}

func fault(literal *ast.CompositeLit) string {
	ru, en := field(literal, "RU"), field(literal, "EN")
	switch {
	case !filled(ru, 3):
		return "no Russian, or not all its forms"
	case !filled(en, 2):
		return "no English, or not all its forms"
	case !slices.Equal(placeholders(ru), placeholders(en)):
		return "the placeholders differ: " + strings.Join(placeholders(ru), "") + " and " + strings.Join(placeholders(en), "")
	}
	return ""
}

// filled takes a value that is worked out at run time on trust.
func filled(value ast.Expr, forms int) bool {
	switch value := value.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(value.Value)
		return strings.TrimSpace(text) != ""
	case *ast.CompositeLit:
		return len(value.Elts) == forms && !slices.ContainsFunc(value.Elts, func(form ast.Expr) bool { return !filled(form, 1) })
	}
	return value != nil
}

var (
	placeholder = regexp.MustCompile(`\{[\w-]+\}`)
	// nounForm is a placeholder for a player in a grammatical form. Each language picks its own.
	nounForm = regexp.MustCompile(`\{(partner-)?(acc|gen|dat|about|him|he-is|he-has)\}`)
)

func placeholders(value ast.Expr) []string {
	var names []string
	for node := range ast.Preorder(value) {
		if text, ok := node.(*ast.BasicLit); ok {
			names = append(names, placeholder.FindAllString(nounForm.ReplaceAllString(text.Value, "{${1}player}"), -1)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
