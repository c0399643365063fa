package probes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A survey is what must be known of a whole package before any of it is probed.
type survey struct {
	Package
	holders    map[ast.Node]types.Object // of each function: its own name, or the variable that it is put in
	callees    map[types.Object][]types.Object
	isShared   map[*types.Var]bool // it can be changed from elsewhere
	captures   map[ast.Node][]*types.Var
	isDeferred map[ast.Expr]bool
	isCounted  map[types.Object]bool // its bytes or runes are worked out as numbers
	isStarted  map[any]bool          // a function, or its holder, may begin a goroutine
}

func newSurvey(p Package) *survey {
	s := &survey{
		Package:    p,
		holders:    map[ast.Node]types.Object{},
		callees:    map[types.Object][]types.Object{},
		isShared:   map[*types.Var]bool{},
		captures:   map[ast.Node][]*types.Var{},
		isStarted:  map[any]bool{},
		isDeferred: map[ast.Expr]bool{},
		isCounted:  map[types.Object]bool{},
	}
	for _, tree := range p.Files {
		for node := range ast.Preorder(tree) {
			s.findHolders(node)
			s.findShared(node)
			s.findStarted(node)
			s.findCounted(node)
		}
	}
	for function, holder := range s.holders {
		for node := range ast.Preorder(function) {
			if call, isCall := node.(*ast.CallExpr); isCall {
				s.callees[holder] = append(s.callees[holder], s.named(call.Fun))
			}
		}
	}
	return s
}

// named is the function, variable or field that an expression names, or nil.
func (s *survey) named(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if function, isFunction := s.Info.Uses[e].(*types.Func); isFunction {
			return function.Origin()
		}
		return s.Info.ObjectOf(e)
	case *ast.SelectorExpr:
		return s.named(e.Sel)
	case *ast.IndexExpr: // with its type argument
		return s.named(e.X)
	case *ast.IndexListExpr:
		return s.named(e.X)
	}
	return nil
}

func (s *survey) findHolders(node ast.Node) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		s.holders[node] = s.Info.Defs[node.Name]
	case *ast.AssignStmt:
		for i := range node.Rhs {
			s.hold(node.Lhs[i], node.Rhs[i])
		}
	case *ast.ValueSpec:
		for i := range node.Values {
			s.hold(node.Names[i], node.Values[i])
		}
	case *ast.KeyValueExpr:
		s.hold(node.Key, node.Value)
	}
}

// hold gives a function that is handed straight to a call, as in count = memoise(func…), to the holder of the result.
func (s *survey) hold(target, value ast.Expr) {
	holder, isVariable := s.named(target).(*types.Var)
	if !isVariable || !isFunction(holder.Type()) {
		return
	}
	if call, isCall := value.(*ast.CallExpr); isCall && len(call.Args) > 0 {
		value = call.Args[len(call.Args)-1]
	}
	if literal, isLiteral := value.(*ast.FuncLit); isLiteral {
		s.holders[literal] = holder
	}
}

// nameOf is "" for a function that has none, and is only handed to another.
func (s *survey) nameOf(function ast.Node) string {
	literal, _ := function.(*ast.FuncLit)
	switch {
	case s.holders[function] != nil:
		return s.holders[function].Name()
	case s.isStarted[function]:
		return "goroutine"
	case s.isDeferred[literal]:
		return "deferred"
	}
	return ""
}

func isFunction(t types.Type) bool {
	_, isSignature := t.Underlying().(*types.Signature)
	return isSignature
}

// isRecursive reports whether a function can come to call itself by name.
func (s *survey) isRecursive(function ast.Node) bool {
	start := s.holders[function]
	met := map[types.Object]bool{nil: true}
	for waiting := []types.Object{start}; start != nil && len(waiting) > 0; waiting = waiting[1:] {
		for _, callee := range s.callees[waiting[0]] {
			if !met[callee] {
				met[callee] = true
				waiting = append(waiting, callee)
			}
		}
	}
	return start != nil && met[start]
}

// mayRecurse takes in a call of an interface's method, or of a function's value, which may lead anywhere.
func (s *survey) mayRecurse(function ast.Node) bool {
	for node := range ast.Preorder(function) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		switch callee := s.named(call.Fun).(type) {
		case *types.Var:
			return true
		case *types.Func:
			if receiver := callee.Signature().Recv(); receiver != nil && types.IsInterface(receiver.Type()) {
				return true
			}
		}
	}
	return s.isRecursive(function)
}

func (s *survey) isRecover(node ast.Node) bool {
	call, isCall := node.(*ast.CallExpr)
	return isCall && s.named(call.Fun) == types.Universe.Lookup("recover")
}

// callsRecover is given a function, or its name.
func (s *survey) callsRecover(function ast.Expr) bool {
	if _, isLiteral := function.(*ast.FuncLit); isLiteral {
		return slices.ContainsFunc(slices.Collect(ast.Preorder(function)), s.isRecover)
	}
	return slices.Contains(s.callees[s.named(function)], types.Universe.Lookup("recover"))
}

func (s *survey) findStarted(node ast.Node) {
	var started ast.Expr
	switch node := node.(type) {
	case *ast.GoStmt:
		started = node.Call.Fun
	case *ast.DeferStmt:
		s.isDeferred[node.Call.Fun] = true
	case *ast.CallExpr: // as in WaitGroup.Go
		if callee := s.named(node.Fun); callee != nil && (callee.Name() == "Go" || callee.Name() == "AfterFunc") && node.Args != nil {
			started = node.Args[len(node.Args)-1]
		}
	}
	if literal, isLiteral := started.(*ast.FuncLit); isLiteral {
		s.isStarted[literal] = true
	} else if holder := s.named(started); holder != nil {
		s.isStarted[holder] = true
	}
}

func (s *survey) findShared(node ast.Node) {
	switch node := node.(type) {
	case *ast.UnaryExpr:
		if node.Op == token.AND {
			s.isShared[s.root(node.X)] = true
		}
	case *ast.SliceExpr:
		if s.isArray(node.X) {
			s.isShared[s.root(node.X)] = true
		}
	case *ast.SelectorExpr:
		if s.takesAddress(s.Info.Selections[node]) {
			s.isShared[s.root(node.X)] = true
		}
	case *ast.FuncLit:
		s.findCaptures(node)
	}
}

func isPointer(t types.Type) bool {
	_, is := t.Underlying().(*types.Pointer)
	return is
}

// takesAddress reports whether a value's method has a pointer for its receiver.
func (s *survey) takesAddress(selection *types.Selection) bool {
	if selection == nil || selection.Kind() != types.MethodVal || isPointer(selection.Recv()) {
		return false
	}
	return isPointer(selection.Obj().(*types.Func).Signature().Recv().Type())
}

func (s *survey) findCaptures(literal *ast.FuncLit) {
	met := map[*types.Var]bool{}
	for node := range ast.Preorder(literal.Body) {
		name, _ := node.(*ast.Ident)
		v, _ := s.Info.Uses[name].(*types.Var)
		if s.isLocal(v) && !met[v] && (v.Pos() < literal.Pos() || v.Pos() >= literal.End()) {
			met[v] = true
			s.isShared[v] = true
			s.captures[literal] = append(s.captures[literal], v)
		}
	}
}

func (s *survey) isLocal(v *types.Var) bool {
	return v != nil && !v.IsField() && v.Pkg() == s.Types && v.Parent() != s.Types.Scope()
}

// isArray takes a type parameter for one, since it may be.
func (s *survey) isArray(e ast.Expr) bool {
	switch s.Info.TypeOf(e).Underlying().(type) {
	case *types.Array, *types.Interface:
		return true
	}
	return false
}

// root is the variable in whose own memory an expression lies, or nil.
func (s *survey) root(e ast.Expr) *types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, _ := s.Info.ObjectOf(e).(*types.Var)
		return v
	case *ast.SelectorExpr:
		if selection := s.Info.Selections[e]; selection != nil && !selection.Indirect() {
			return s.root(e.X)
		}
	case *ast.IndexExpr:
		if s.isArray(e.X) {
			return s.root(e.X)
		}
	}
	return nil
}
