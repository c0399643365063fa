package probes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// orderMaps gives a map that is keyed by pointers the same order in each pass. The tracer's order.go says how.
func (f *file) orderMaps() {
	for node := range ast.Preorder(f.tree) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for _, target := range node.Lhs {
				f.noteIndex(target)
			}
		case *ast.IncDecStmt:
			f.noteIndex(node.X)
		case *ast.CompositeLit:
			for i := 0; f.keyOf(node) != nil && i < len(node.Elts); i++ {
				f.noteKey(node, node.Elts[i].(*ast.KeyValueExpr).Key)
			}
		case *ast.RangeStmt:
			if f.keyOf(node.X) != nil {
				f.wrap(node.X, "All")
			}
		case *ast.CallExpr:
			f.replaceWalk(node)
		}
	}
}

// keyOf is nil unless an expression is a map whose keys may hold addresses.
func (s *survey) keyOf(e ast.Expr) types.Type {
	if t := s.Info.TypeOf(e); t != nil {
		if m, isMap := t.Underlying().(*types.Map); isMap && holdsAddress(m.Key()) {
			return m.Key()
		}
	}
	return nil
}

func holdsAddress(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Pointer, *types.Chan, *types.Interface: // as a type parameter is too
		return true
	case *types.Array:
		return holdsAddress(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(v *types.Var) bool { return holdsAddress(v.Type()) })
	}
	return false
}

func (f *file) noteIndex(e ast.Expr) {
	for item, isItem := e.(*ast.IndexExpr); isItem; item, isItem = item.X.(*ast.IndexExpr) {
		f.noteKey(item.X, item.Index)
	}
}

func (f *file) noteKey(container, key ast.Expr) {
	literal, _ := key.(*ast.CompositeLit)
	isUntyped := f.Info.Types[key].IsNil() || literal != nil && literal.Type == nil
	if wanted := f.keyOf(container); wanted != nil && !isUntyped && holdsAddress(f.Info.TypeOf(key)) && types.Comparable(f.Info.TypeOf(key)) {
		f.wrap(key, "Key")
	}
}

func (f *file) wrap(e ast.Expr, function string) {
	f.insert(e.Pos(), tracer+"."+function+"(")
	f.insert(e.End(), ")")
}

func (f *file) replaceWalk(call *ast.CallExpr) {
	callee, _ := f.named(call.Fun).(*types.Func)
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	if callee == nil || !isSelector || callee.Pkg() == nil || callee.Pkg().Path() != "maps" {
		return
	}
	if slices.Contains([]string{"All", "Keys", "Values"}, callee.Name()) && f.keyOf(call.Args[0]) != nil {
		f.replace(selector.Pos(), selector.Sel.Pos()-token.Pos(len(".")), tracer)
		fmt.Fprintf(&f.tail, "\nvar _ = %s.Keys[map[int]int]", f.source(selector.X)) // or its import may be unused
	}
}
