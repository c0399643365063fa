package probes

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// A running program cannot tell a rune from an int32, or a byte from a uint8. These are the tracer's Numbers.
const (
	int32s = 1 << 0
	uint8s = 1 << 1
)

// numbersOf says which of a variable's integers are not to be shown as letters.
func (s *survey) numbersOf(v *types.Var) int {
	if s.isCounted[v] {
		return int32s | uint8s
	}
	return numbersIn(v.Type())
}

// findCounted notes a variable in which a byte or a rune is counted up, or is worked out from no letter.
func (s *survey) findCounted(node ast.Node) {
	var targets []ast.Expr
	switch node := node.(type) {
	case *ast.IncDecStmt:
		if _, isItem := node.X.(*ast.IndexExpr); isItem { // a plain one may run from 'a' to 'z'
			targets = append(targets, node.X)
		}
	case *ast.AssignStmt:
		for i, value := range node.Rhs {
			if s.isArithmetic(value) {
				targets = append(targets, node.Lhs[i])
			}
		}
	}
	for _, target := range targets {
		if kind, isBasic := underlying(s.Info.TypeOf(target)).(*types.Basic); isBasic && (kind.Name() == "byte" || kind.Name() == "rune") {
			s.isCounted[s.named(outermost(target))] = true
		}
	}
}

// underlying may be given the type of _, which has none.
func underlying(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	return t.Underlying()
}

func outermost(e ast.Expr) ast.Expr {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return outermost(e.X)
	case *ast.SelectorExpr:
		return outermost(e.X)
	case *ast.StarExpr:
		return outermost(e.X)
	}
	return e
}

func (s *survey) isArithmetic(value ast.Expr) (is bool) {
	ast.Inspect(value, func(node ast.Node) bool {
		_, isOperation := node.(*ast.BinaryExpr)
		_, isItem := node.(*ast.IndexExpr) // whose index is another matter
		is = is || isOperation
		return !isItem
	})
	for node := range ast.Preorder(value) {
		if literal, isLiteral := node.(*ast.BasicLit); isLiteral && literal.Kind == token.CHAR {
			return false
		}
	}
	return is
}

// numbersIn says whether a type has an int32 or a uint8 by that name, and not as a rune or a byte.
func numbersIn(t types.Type) (numbers int) {
	met := map[types.Type]bool{}
	var visit func(types.Type)
	visit = func(t types.Type) {
		if met[t] {
			return
		}
		met[t] = true
		switch t := t.Underlying().(type) {
		case *types.Basic:
			numbers |= map[string]int{"int32": int32s, "uint8": uint8s}[t.Name()]
		case *types.Map:
			visit(t.Key())
			visit(t.Elem())
		case interface{ Elem() types.Type }:
			visit(t.Elem())
		case *types.Tuple:
			for v := range t.Variables() {
				visit(v.Type())
			}
		case *types.Struct:
			for field := range t.Fields() {
				// The library's own fields, as those of a mutex, are never shown.
				if field.Exported() || isTheirs(field.Pkg().Path()) {
					visit(field.Type())
				}
			}
		}
	}
	visit(t)
	return numbers
}

// Helpers begins the path of each of a program's own packages but main. The tracer takes their types apart.
const Helpers = "yours/"

// isTheirs is as the tracer has it.
func isTheirs(path string) bool {
	return path == "main" || strings.HasPrefix(path, Helpers) || strings.HasPrefix(path, "example.com/")
}
