package probes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"
)

// These are the tracer's Roles.
const (
	given    = 1 << 0
	lasts    = 1 << 1
	captured = 1 << 2
)

// A slot is a variable of the function that is being probed, and the sites at which it is in scope.
type slot struct {
	*types.Var
	from, to int
	role     int
}

const stillOpen = math.MaxInt32

func isShown(v *types.Var) bool { return v != nil && v.Name() != "_" && !isFunction(v.Type()) }

func (s *survey) variables(names ...*ast.Ident) (all []*types.Var) {
	for _, name := range names {
		if v, _ := s.Info.Defs[name].(*types.Var); isShown(v) {
			all = append(all, v)
		}
	}
	return all
}

func (s *survey) fields(list *ast.FieldList) (all []*types.Var) {
	for i := 0; list != nil && i < len(list.List); i++ {
		all = append(all, s.variables(list.List[i].Names...)...)
	}
	return all
}

// varSpecs lists the declarations of a file's package variables.
func varSpecs(tree *ast.File) (specs []*ast.ValueSpec) {
	for _, declaration := range tree.Decls {
		if group, isGroup := declaration.(*ast.GenDecl); isGroup && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				specs = append(specs, spec.(*ast.ValueSpec))
			}
		}
	}
	return specs
}

// A target is what a statement gives a value to.
type target struct {
	expression ast.Expr
	isMade     bool // its value may be a new container, and not a part of another
}

func targetsOf(statement ast.Stmt) (targets []target) {
	add := func(e ast.Expr, values []ast.Expr, i int) {
		targets = append(targets, target{e, len(values) == 0 || makesContainer(values[min(i, len(values)-1)])})
	}
	switch s := statement.(type) {
	case *ast.AssignStmt:
		for i, e := range s.Lhs {
			add(e, s.Rhs, i)
		}
	case *ast.IncDecStmt:
		targets = []target{{expression: s.X}}
	case *ast.RangeStmt:
		targets = []target{{expression: s.Key}, {expression: s.Value}}
	case *ast.DeclStmt:
		for _, spec := range s.Decl.(*ast.GenDecl).Specs {
			values, _ := spec.(*ast.ValueSpec)
			for i := 0; values != nil && i < len(values.Names); i++ {
				add(values.Names[i], values.Values, i)
			}
		}
	}
	return targets
}

func makesContainer(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CompositeLit, *ast.CallExpr:
		return true
	case *ast.UnaryExpr:
		return e.Op == token.AND && makesContainer(e.X)
	}
	return false
}

// namesSet lists the variables that some statements give whole new values.
func namesSet(statements ...ast.Stmt) (names []string) {
	for _, statement := range statements {
		for _, t := range targetsOf(statement) {
			if name, isName := t.expression.(*ast.Ident); isName && name.Name != "_" {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

// update brings into scope what some statements declare. It returns the calls that bring their slots up to date.
func (f *function) update(statements ...ast.Stmt) (calls []string) {
	for _, statement := range statements {
		for _, t := range targetsOf(statement) {
			v := f.root(t.expression)
			name, _ := t.expression.(*ast.Ident)
			switch {
			case !isShown(v):
			case f.Info.Defs[name] == v && t.isMade && isContainer(v.Type()):
				calls = append(calls, f.declare(v, lasts))
			case f.Info.Defs[name] == v:
				calls = append(calls, f.declare(v, 0))
			case f.isLocal(v) && !f.isPointedAt(v) && !slices.Contains(calls, f.set(v)):
				calls = append(calls, f.set(v))
			}
		}
	}
	return calls
}

func (f *function) declare(v *types.Var, role int) (call string) {
	f.slots = append(f.slots, slot{v, len(f.outline.Sites), stillOpen, role})
	return f.set(v)
}

func (f *function) set(v *types.Var) (call string) {
	at := slices.IndexFunc(f.slots, func(s slot) bool { return s.Var == v })
	if f.isPointedAt(v) {
		return fmt.Sprintf("%s.Point(%s,%d,&%s)", tracer, frame, at, v.Name())
	}
	return fmt.Sprintf("%s.Set(%s,%d,%s)", tracer, frame, at, v.Name())
}

func asStatements(calls []string) string { return ";" + strings.Join(calls, ";") + ";" }

// scope returns what ends it.
func (f *function) scope() (end func()) {
	outer := len(f.slots)
	return func() {
		for i := outer; i < len(f.slots); i++ {
			f.slots[i].to = min(f.slots[i].to, len(f.outline.Sites)-1)
		}
	}
}

func (s *survey) isPointedAt(v *types.Var) bool { return s.isShared[v] || wordsIn(v.Type()) > 8 }

// wordsIn is roughly a type's size.
func wordsIn(t types.Type) (words int) {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return int(min(t.Len(), 100)) * wordsIn(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			words += wordsIn(field.Type())
		}
		return min(words, 100)
	}
	return 1
}

func isContainer(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Slice, *types.Map:
		return true
	case *types.Pointer:
		return !isPointer(t.Elem()) && isContainer(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if isPointer(field.Type()) || isContainer(field.Type()) {
				return true
			}
		}
	}
	return wordsIn(t) > 4
}
