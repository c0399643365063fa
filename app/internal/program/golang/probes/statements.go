package probes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A loop's own line is a step again before each new turn.
type loop struct {
	ast.Stmt
	label string
}

func (f *function) step(s ast.Stmt) string {
	_, returns := s.(*ast.ReturnStmt)
	site := Site{Line: f.line(s.Pos()), Function: f.number, Sets: namesSet(headerOf(s)...), Enters: f.enters, Returns: returns}
	f.enters = false
	f.outline.Sites = append(f.outline.Sites, site)
	return fmt.Sprintf(";%s.Step(%s,%d,%d);", tracer, frame, len(f.outline.Sites)-1, site.Line)
}

// headerOf lists the simple statements that are part of a statement's own step.
func headerOf(statement ast.Stmt) []ast.Stmt {
	switch s := statement.(type) {
	case *ast.IfStmt:
		return []ast.Stmt{s.Init}
	case *ast.ForStmt:
		return []ast.Stmt{s.Init, s.Post}
	case *ast.SwitchStmt:
		return []ast.Stmt{s.Init}
	case *ast.TypeSwitchStmt:
		return []ast.Stmt{s.Init, s.Assign}
	}
	return []ast.Stmt{statement}
}

func isStep(statement ast.Stmt) bool {
	switch s := statement.(type) {
	case *ast.EmptyStmt, *ast.BlockStmt, *ast.LabeledStmt:
		return false
	case *ast.DeclStmt:
		return s.Decl.(*ast.GenDecl).Tok == token.VAR
	}
	return true
}

func (f *function) statements(list []ast.Stmt) {
	for _, s := range list {
		f.statement(s, s.Pos(), "")
	}
}

// statement puts its step at a place, which is before its label if that must stay beside it.
func (f *function) statement(statement ast.Stmt, at token.Pos, label string) {
	if isStep(statement) {
		f.insert(at, f.step(statement))
	}
	switch s := statement.(type) {
	case *ast.LabeledStmt:
		if !canBeLeft(s.Stmt) {
			at = s.Stmt.Pos()
		}
		f.statement(s.Stmt, at, s.Label.Name)
	case *ast.BlockStmt:
		f.block(s, nil)
	case *ast.IfStmt:
		f.branch(s)
	case *ast.ForStmt:
		f.loop(loop{s, label}, s.Body, s.Cond, s.Init, s.Cond, s.Post)
	case *ast.RangeStmt:
		f.loop(loop{s, label}, s.Body, nil, s.Key, s.Value, s.X)
	case *ast.SwitchStmt:
		f.clauses(s.Body, s.Init, s.Tag)
	case *ast.TypeSwitchStmt:
		f.clauses(s.Body, s.Init, s.Assign)
	case *ast.SelectStmt:
		f.insert(at, support+".SeedSelect();")
		f.clauses(s.Body, nil, nil)
	case *ast.ReturnStmt:
		f.leave(s)
	case *ast.BranchStmt:
		f.jump(s)
	case *ast.DeferStmt:
		if f.callsRecover(s.Call.Fun) {
			f.recovers = 1
		}
		f.later(s.Call)
	case *ast.GoStmt:
		f.later(s.Call)
	default:
		f.functionsIn(s, f)
		if calls := f.update(s); calls != nil {
			f.insert(s.End(), asStatements(calls))
		}
	}
}

func canBeLeft(s ast.Stmt) bool {
	switch s.(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		return true
	}
	return false
}

// later leaves the call itself alone, since a recover that is wrapped there would be called at once.
func (f *function) later(call *ast.CallExpr) {
	f.functionsIn(call.Fun, f)
	for _, argument := range call.Args {
		f.functionsIn(argument, f)
	}
}

func (f *function) block(b *ast.BlockStmt, turnOf ast.Stmt) {
	defer f.scope()()
	f.statements(b.List)
	if turnOf != nil {
		f.insert(b.Rbrace, f.step(turnOf))
	}
}

// before makes some calls as a condition is tested. A comparison goes with a condition of any boolean type.
func (f *function) before(condition ast.Expr, calls []string) {
	if calls != nil {
		f.insert(condition.Pos(), strings.Join(calls, "+")+"==0&&(")
	}
	f.functionsIn(condition, f)
	if calls != nil {
		f.insert(condition.End(), ")")
	}
}

func (f *function) branch(s *ast.IfStmt) {
	defer f.scope()()
	f.functionsIn(s.Init, f)
	f.before(s.Cond, f.update(s.Init))
	f.block(s.Body, nil)
	if s.Else != nil {
		f.insert(s.Else.Pos(), "{")
		f.statement(s.Else, s.Else.Pos(), "")
		f.insert(s.Else.End(), "}")
	}
}

func (f *function) loop(l loop, body *ast.BlockStmt, condition ast.Expr, header ...ast.Node) {
	defer f.scope()()
	for _, part := range header {
		if part != condition {
			f.functionsIn(part, f)
		}
	}
	calls := f.update(headerOf(l.Stmt)...)
	if condition != nil {
		f.before(condition, calls)
	} else {
		f.insert(body.Lbrace+1, asStatements(calls))
	}
	f.loops = append(f.loops, l)
	f.block(body, l.Stmt)
	f.loops = f.loops[:len(f.loops)-1]
}

func (f *function) jump(s *ast.BranchStmt) {
	for _, l := range slices.Backward(f.loops) {
		if s.Tok == token.CONTINUE && (s.Label == nil || s.Label.Name == l.label) {
			f.insert(s.Pos(), f.step(l.Stmt))
			return
		}
	}
}

// clauses probes those of a switch or a select. Each begins by telling what the header has set.
func (f *function) clauses(body *ast.BlockStmt, init ast.Stmt, subject ast.Node) {
	defer f.scope()()
	f.functionsIn(init, f)
	f.functionsIn(subject, f)
	calls := f.update(init)
	hasDefault := false
	for _, clause := range body.List {
		end := f.scope()
		switch c := clause.(type) {
		case *ast.CaseClause:
			hasDefault = hasDefault || c.List == nil
			for _, e := range c.List {
				f.functionsIn(e, f)
			}
			own := slices.Clone(calls)
			if v, _ := f.Info.Implicits[c].(*types.Var); isShown(v) {
				own = append(own, f.declare(v, 0))
			}
			f.insert(c.Colon+1, asStatements(own))
			f.statements(c.Body)
		case *ast.CommClause:
			f.functionsIn(c.Comm, f)
			f.insert(c.Colon+1, asStatements(f.update(c.Comm)))
			f.statements(c.Body)
		}
		end()
	}
	if calls != nil && !hasDefault {
		f.insert(body.Lbrace+1, "default:"+asStatements(calls))
	}
}
