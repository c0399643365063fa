package probes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// A function is one that is being probed.
type function struct {
	*file
	number   int // 0 for main
	slots    []slot
	results  []string // by names that nothing can hide
	loops    []loop   // that are open
	enters   bool     // the next step is its first
	recovers int      // 1 if it defers a call of recover
}

func (f *file) probeFunction(node ast.Node) {
	header, body := partsOf(node)
	declaration, _ := node.(*ast.FuncDecl)
	holder := f.holders[node]
	isMain := holder != nil && holder == f.Types.Scope().Lookup("main") && f.Types.Name() == "main"
	fn := &function{file: f, enters: !isMain}
	enter := "Main"
	if !isMain {
		fn.number = f.outline.addFunction(f.nameOf(node), f.line(node.Pos()), f.fields(header.Params))
		enter = "Enter"
	}
	record := fmt.Sprintf("_workingsFunction%d", fn.number)

	opening := []string{fmt.Sprintf("%s:=%s.%s(&%s)", frame, tracer, enter, record), "_=" + frame}
	isInit := declaration != nil && declaration.Recv == nil && declaration.Name.Name == "init"
	if isMain || isInit || f.isStarted[node] || f.isStarted[holder] {
		opening = append(opening, "defer "+tracer+".Unwind("+frame+")")
	}
	if declaration != nil {
		opening = append(opening, fn.declareAll(f.fields(declaration.Recv), 0)...)
	}
	opening = append(opening, fn.takeVariables(node)...)
	opening = append(opening, fn.nameResults(header.Results)...)
	if f.isRecursive(node) && !isMain {
		opening = append(opening, tracer+".Ask("+frame+")")
	}
	f.insert(body.Lbrace+1, asStatements(opening))
	fn.statements(body.List)
	if len(fn.results) == 0 && !isMain {
		f.insert(body.Rbrace, ";"+tracer+".Leave("+frame+")")
	}
	fn.describe(record, node)
}

func (f *function) declareAll(all []*types.Var, role int) (calls []string) {
	for _, v := range all {
		calls = append(calls, f.declare(v, role))
	}
	return calls
}

// takeVariables declares those that a function has from its start.
func (f *function) takeVariables(node ast.Node) (calls []string) {
	header, _ := partsOf(node)
	for _, v := range f.captures[node] {
		if isShown(v) && !f.isMains(v) {
			calls = append(calls, f.declare(v, captured))
		}
	}
	for _, v := range f.fields(header.Params) {
		role := given
		if f.isRecursive(node) && isContainer(v.Type()) { // as a cache that is handed down
			role |= lasts
		}
		calls = append(calls, f.declare(v, role))
	}
	return append(calls, f.declareAll(f.fields(header.Results), 0)...)
}

// isMains reports whether a variable is in main's outermost scope, which every snapshot has.
func (f *function) isMains(v *types.Var) bool {
	main, _ := f.Types.Scope().Lookup("main").(*types.Func)
	return main != nil && v.Parent() == main.Scope()
}

// nameResults lets a return set them, and then tell them, with no need to spell their types.
func (f *function) nameResults(list *ast.FieldList) (declarations []string) {
	next := func() string { return fmt.Sprintf("_workingsResult%d", len(f.results)) }
	for i := 0; list != nil && i < len(list.List); i++ {
		field := list.List[i]
		switch {
		case field.Names != nil:
		case list.Opening.IsValid():
			f.insert(field.Pos(), next()+" ")
			f.results = append(f.results, next())
		default:
			f.insert(field.Pos(), "("+next()+" ")
			f.insert(field.End(), ")")
			f.results = append(f.results, next())
		}
		for _, name := range field.Names {
			if name.Name == "_" {
				f.replace(name.Pos(), name.End(), next())
				f.results = append(f.results, next())
			} else {
				declarations = append(declarations, next()+":=&"+name.Name, "_="+next())
				f.results = append(f.results, "*"+next())
			}
		}
	}
	return declarations
}

// leave ends the call once its results have been worked out, and before what it has deferred.
func (f *function) leave(s *ast.ReturnStmt) {
	results := strings.Join(f.results, ",")
	leave := tracer + ".Leave(" + frame + ")"
	if results != "" {
		leave = fmt.Sprintf("if %s{%s.Returned(%s,%s)}", leave, tracer, frame, results)
	}
	switch {
	case f.number == 0:
	case s.Results == nil:
		f.insert(s.Pos(), leave+";")
	default:
		f.replace(s.Pos(), s.Pos()+token.Pos(len("return")), results+"=")
		f.functionsIn(s, f)
		f.insert(s.End(), ";"+leave+";return "+results)
	}
}

// describe declares the tracer's record of the function.
func (f *function) describe(record string, node ast.Node) {
	var variables strings.Builder
	for _, s := range f.slots {
		fmt.Fprintf(&variables, "{%q,%d,%d,%d,%d},", s.Name(), s.from, s.to, f.numbersOf(s.Var), s.role)
	}
	var signature types.Type
	if literal, isLiteral := node.(*ast.FuncLit); isLiteral {
		signature = f.Info.TypeOf(literal)
	} else {
		signature = f.holders[node].Type()
	}
	results := 0
	if tuple := signature.(*types.Signature).Results(); tuple != nil {
		results = numbersIn(tuple)
	}
	const format = "\nvar %s = %s.Function{Number:%d,LastSite:%d,Recovers:%d,Results:%d,Variables:[]%[2]s.Variable{%[7]s}}"
	fmt.Fprintf(f.prelude, format, record, tracer, f.number, len(f.outline.Sites)-1, f.recovers, results, &variables)
}

// look is given each node of the function's expressions.
func (f *function) look(node ast.Node) {
	f.addLookup(node)
	if f.isRecover(node) {
		f.insert(node.Pos(), tracer+".Recovered("+frame+",")
		f.insert(node.End(), ")")
	}
}
