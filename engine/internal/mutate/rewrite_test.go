//go:build soak

package mutate

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
)

// switchFile is added to the mutated package. Every mutation is compiled in at once,
// and the environment turns one on, so there is one build instead of a thousand.
const switchFile = `package resolve

import ("os"; "strconv")

var active, _ = strconv.Atoi(os.Getenv("MUTANT"))
var hits int

func mutant(n int) bool {
	if n != active {
		return false
	}
	if hits++; hits > 20_000_000 {
		panic("the mutant loops for ever")
	}
	return true
}
`

// rewriter wraps the conditions and statements of one file in switches.
type rewriter struct {
	// mutants names each mutation, and no two alike; its number is its index plus one.
	mutants       []string
	source        []byte
	place         string
	before, after map[int]string
}

func (r *rewriter) rewrite(path string, source []byte) (string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	r.source, r.before, r.after = source, map[int]string{}, map[int]string{}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			r.place = filepath.Base(path) + " " + fn.Name.Name
			ast.Inspect(fn.Body, r.visit)
		}
	}
	var out strings.Builder
	for i, b := range source {
		out.WriteString(r.after[i] + r.before[i])
		out.WriteByte(b)
	}
	return out.String(), nil
}

func (r *rewriter) text(n ast.Node) string { return string(r.source[n.Pos()-1 : n.End()-1]) }

// wrap registers a mutation of a node. MUTANT in the wrapping stands for its switch.
func (r *rewriter) wrap(n ast.Node, change, before, after string) {
	first := r.place + ": " + strings.Join(strings.Fields(r.text(n)), " ") + " => " + change
	name := first
	for i := 2; slices.Contains(r.mutants, name); i++ {
		name = fmt.Sprintf("%s (%d)", first, i)
	}
	r.mutants = append(r.mutants, name)
	r.before[int(n.Pos())-1] += strings.ReplaceAll(before, "MUTANT", fmt.Sprintf("mutant(%d)", len(r.mutants)))
	r.after[int(n.End())-1] = after + r.after[int(n.End())-1]
}

func (r *rewriter) force(e ast.Expr, to bool) {
	if to {
		r.wrap(e, "true", "(MUTANT || (", "))")
	} else {
		r.wrap(e, "false", "(!MUTANT && (", "))")
	}
}

func (r *rewriter) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.IfStmt:
		r.force(n.Cond, false)
	case *ast.BinaryExpr:
		r.binary(n)
	case *ast.BlockStmt:
		r.drop(n.List)
	case *ast.CaseClause:
		r.drop(n.Body)
	}
	return true
}

func (r *rewriter) binary(e *ast.BinaryExpr) {
	if e.Op == token.LAND || e.Op == token.LOR {
		for _, operand := range []ast.Expr{e.X, e.Y} {
			if inner, ok := operand.(*ast.BinaryExpr); !ok || inner.Op != e.Op {
				r.force(operand, e.Op == token.LAND)
			}
		}
	}
	swaps := map[token.Token]string{
		token.LSS: "<=", token.LEQ: "<", token.GTR: ">=", token.GEQ: ">", token.EQL: "!=", token.NEQ: "==",
	}
	if op, ok := swaps[e.Op]; ok {
		r.wrap(e, op, "(MUTANT && "+r.text(e.X)+op+r.text(e.Y)+" || !MUTANT && ", ")")
	}
}

// drop makes each call, assignment and increment removable.
func (r *rewriter) drop(statements []ast.Stmt) {
	for _, statement := range statements {
		_, removable := statement.(*ast.IncDecStmt)
		switch s := statement.(type) {
		case *ast.ExprStmt:
			removable = !strings.HasPrefix(r.text(s), "panic(")
		case *ast.AssignStmt:
			removable = s.Tok != token.DEFINE
		}
		if removable {
			r.wrap(statement, "nothing", "if !MUTANT { ", " }")
		}
	}
}
