package probes

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
)

// An Outline is what can be told of a program without running it. Package trace reads it as JSON.
type Outline struct {
	Functions []Function
	Sites     []Site
	Lookups   []Lookup
	Numbers   []int64
}

// A Function is one that the program defines.
type Function struct {
	Name       string
	Line       int
	Parameters []string
}

// A Site is a place at which a step can begin.
type Site struct {
	Line, Function  int
	Sets            []string
	Enters, Returns bool
}

// A Lookup is a place where a container is indexed or handed a key, or where a key may be packed.
type Lookup struct {
	Line, Function int
	At             any
}

// NewOutline has function 0, which is main, and site 0, which is before the first step.
func NewOutline() *Outline {
	return &Outline{Functions: []Function{{}}, Sites: []Site{{}}}
}

func (o *Outline) addFunction(name string, line int, parameters []*types.Var) (number int) {
	function := Function{Name: name, Line: line}
	for _, v := range parameters {
		function.Parameters = append(function.Parameters, v.Name())
	}
	o.Functions = append(o.Functions, function)
	return len(o.Functions) - 1
}

func (f *function) addLookup(node ast.Node) {
	e, isExpression := node.(ast.Expr)
	if !isExpression {
		return
	}
	if n, isWhole := f.whole(e); isWhole && n > 1 {
		if at, isKnown := slices.BinarySearch(f.outline.Numbers, n); !isKnown {
			f.outline.Numbers = slices.Insert(f.outline.Numbers, at, n)
		}
	}
	if at := f.lookup(e); at != nil {
		f.outline.Lookups = append(f.outline.Lookups, Lookup{f.line(e.Pos()), f.number, at})
	}
}

func (s *survey) whole(e ast.Expr) (int64, bool) {
	const exact = 1 << 53
	value := s.Info.Types[e].Value
	if value == nil || value.Kind() != constant.Int {
		return 0, false
	}
	n, fits := constant.Int64Val(value)
	return n, fits && -exact < n && n < exact
}

// A form is an expression in the few forms that every language shares. Any other is nil.
type form = []any

func (s *survey) lookup(e ast.Expr) any {
	switch e := e.(type) {
	case *ast.IndexExpr:
		if !s.Info.Types[e.Index].IsType() {
			return s.form(e)
		}
	case *ast.BinaryExpr:
		sum, _ := s.form(e).(form)
		if startsWith(sum, "+") && (startsWith(sum[1], "*") || startsWith(sum[2], "*")) {
			return sum
		}
	case *ast.CallExpr:
		return s.handed(e)
	}
	return nil
}

func startsWith(f any, word string) bool {
	parts, _ := f.(form)
	return len(parts) > 0 && parts[0] == word
}

// handed finds a container and what it is given, as in append(queue, p), heap.Push(&queue, p) or seen.Has(p).
func (s *survey) handed(call *ast.CallExpr) any {
	callee, parts := s.named(call.Fun), call.Args
	if selector, isSelector := call.Fun.(*ast.SelectorExpr); isSelector && s.Info.Selections[selector] != nil {
		parts = append([]ast.Expr{selector.X}, parts...)
	} else if callee == nil || !slices.Contains([]string{"append", "delete", "Push", "Contains"}, callee.Name()) {
		return nil
	}
	if len(parts) < 2 || !isContainer(s.Info.TypeOf(parts[0])) || s.form(parts[1]) == nil {
		return nil
	}
	if _, isItem := parts[0].(*ast.IndexExpr); isItem { // in append(edges[u], v), v is no column
		return nil
	}
	return form{"at", s.form(parts[0]), s.form(parts[1])}
}

func (s *survey) form(e ast.Expr) any {
	if n, isWhole := s.whole(e); isWhole {
		return n
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return form{"name", e.Name}
	case *ast.BasicLit:
		if text, err := strconv.Unquote(e.Value); err == nil && len(text) <= 100 {
			return form{"text", text}
		}
	case *ast.StarExpr:
		return s.form(e.X)
	case *ast.UnaryExpr:
		return map[token.Token]any{token.AND: s.form(e.X), token.SUB: form{"-", 0, s.form(e.X)}}[e.Op]
	case *ast.SelectorExpr:
		return form{"at", s.form(e.X), form{"text", e.Sel.Name}}
	case *ast.IndexExpr:
		return form{"at", s.form(e.X), s.form(e.Index)}
	case *ast.CompositeLit:
		return s.literal(e)
	case *ast.BinaryExpr:
		return s.binary(e)
	case *ast.CallExpr:
		return s.call(e)
	}
	return nil
}

func (s *survey) list(parts []ast.Expr) form {
	list := form{"list"}
	for _, part := range parts {
		list = append(list, s.form(part))
	}
	return list
}

// literal puts a struct's fields in their own order, whichever way they were written.
func (s *survey) literal(e *ast.CompositeLit) any {
	const mostParts = 8
	fields, isStruct := s.Info.TypeOf(e).Underlying().(*types.Struct)
	if len(e.Elts) == 0 || len(e.Elts) > mostParts {
		return nil
	}
	if _, isKeyed := e.Elts[0].(*ast.KeyValueExpr); !isKeyed || !isStruct {
		return s.list(e.Elts)
	}
	list := form{"list"}
	for field := range fields.Fields() {
		var value any = 0
		for _, element := range e.Elts {
			if pair := element.(*ast.KeyValueExpr); pair.Key.(*ast.Ident).Name == field.Name() {
				value = s.form(pair.Value)
			}
		}
		list = append(list, value)
	}
	return list
}

func (s *survey) binary(e *ast.BinaryExpr) any {
	switch e.Op {
	case token.ADD, token.SUB, token.MUL:
		return form{e.Op.String(), s.form(e.X), s.form(e.Y)}
	case token.OR: // as it is where it packs a point
		return form{"+", s.form(e.X), s.form(e.Y)}
	case token.SHL:
		if shift, isWhole := s.whole(e.Y); isWhole && shift < 53 {
			return form{"*", s.form(e.X), 1 << shift}
		}
	}
	return nil
}

func (s *survey) call(e *ast.CallExpr) any {
	callee := s.named(e.Fun)
	if s.Info.Types[e.Fun].IsType() {
		return s.form(e.Args[0])
	}
	if callee == nil || len(e.Args) == 0 {
		return nil
	}
	selector, isSelector := e.Fun.(*ast.SelectorExpr)
	switch name := callee.Name(); {
	case name == "len":
		return form{"at", s.form(e.Args[0]), form{"text", "length"}}
	case name == "real" || name == "imag":
		return form{"at", s.form(e.Args[0]), form{"text", name}}
	case name == "complex" && len(e.Args) == 2:
		return form{"complex", s.form(e.Args[0]), s.form(e.Args[1])}
	case name == "Pt" || name == "Sprint":
		return s.list(e.Args)
	case name == "Sprintf":
		return s.list(e.Args[1:])
	case (name == "Add" || name == "add") && isSelector && len(e.Args) == 1:
		return form{"+", s.form(selector.X), s.form(e.Args[0])}
	}
	return nil
}
