// Package probes puts calls to the tracer into a program in Go. It never adds a line break before the end of a file.
//
//	for i, r := range s {     Step(f, 1); for i, r := range s { Set(f, 0, i); Set(f, 1, r)
//		n += value(r)             Step(f, 2); n += value(r); Set(f, 2, n)
//	}                         Step(f, 3) }
//
// Each call has a frame, with a slot for each variable. Most slots hold a copy, which is set after each assignment:
// a pointer to the variable itself would move that to the heap, and cost an allocation in each turn of a loop.
package probes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"
)

// The packages that probes call.
const (
	Guest    = "example.com/workings/app/internal/program/golang/guest/"
	Tracer   = Guest + "tracer"
	Support  = Guest + "support"
	Embedded = Guest + "embedded"
)

// What probes add has these names.
const (
	tracer   = "_workingsTracer"
	support  = "_workingsSupport"
	embedded = "_workingsEmbedded"
	frame    = "_workingsFrame"
)

// A Package is one that has been checked.
type Package struct {
	Set   *token.FileSet
	Files []*ast.File
	Texts []string // of those
	Types *types.Package
	Info  *types.Info
}

// NewInfo has the maps that Add needs.
func NewInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		FileVersions: map[*ast.File]string{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
	}
}

// Add returns the texts of a package's files with their probes, and adds to the outline.
// With no outline, the program is not watched, and gets only what lets it run in a page.
//
// The prelude is one more file, which the compiler must be given first. Variables are initialised in their order,
// but each after those that it needs, so what probes need must not come after any of the program's.
func Add(p Package, outline *Outline) (prelude string, texts []string) {
	survey := newSurvey(p)
	var first strings.Builder
	for i, tree := range p.Files {
		f := &file{survey: survey, outline: outline, prelude: &first, tree: tree, text: p.Texts[i]}
		f.use(support, Support, "Recurse")
		f.readEmbedded()
		f.addSupport()
		if outline != nil {
			f.watch()
		}
		texts = append(texts, f.edited())
	}
	prelude = "package " + p.Types.Name()
	for _, used := range [][2]string{{tracer, Tracer}, {embedded, Embedded}} {
		if strings.Contains(first.String(), " = "+used[0]+".") {
			prelude += fmt.Sprintf(";import %s %q", used[0], used[1])
		}
	}
	return prelude + first.String() + "\n", texts
}

// A file gathers the edits to one.
type file struct {
	*survey
	outline *Outline
	prelude *strings.Builder
	tree    *ast.File
	text    string
	edits   []edit
	tail    strings.Builder // the declarations that follow the text
}

type edit struct {
	from, to int
	text     string
}

func (f *file) offset(at token.Pos) int { return f.Set.File(at).Offset(at) }

// line takes no notice of //line comments.
func (f *file) line(at token.Pos) int { return f.Set.PositionFor(at, false).Line }

func (f *file) source(node ast.Node) string { return f.text[f.offset(node.Pos()):f.offset(node.End())] }

func (f *file) insert(at token.Pos, text string) { f.replace(at, at, text) }

func (f *file) replace(from, to token.Pos, text string) {
	f.edits = append(f.edits, edit{f.offset(from), f.offset(to), text})
}

// use imports a package, and names a function of it in case no probe does.
func (f *file) use(name, path, function string) {
	f.insert(f.tree.Name.End(), fmt.Sprintf(";import %s %q", name, path))
	fmt.Fprintf(&f.tail, "\nvar _ = %s.%s", name, function)
}

// edited makes the edits at one place in the order that they came, which is how they nest.
func (f *file) edited() string {
	slices.SortStableFunc(f.edits, func(a, b edit) int { return a.from - b.from })
	var text strings.Builder
	from := 0
	for _, e := range f.edits {
		text.WriteString(f.text[from:max(from, e.from)] + e.text)
		from = max(from, e.to)
	}
	return text.String() + f.text[from:] + f.tail.String() + "\n"
}

// addSupport lets a recursion go deep, and goroutines take turns.
func (f *file) addSupport() {
	for node := range ast.Preorder(f.tree) {
		if _, body := partsOf(node); body != nil && f.mayRecurse(node) {
			f.insert(body.Lbrace+1, support+".Recurse();")
		}
		if loop, isLoop := node.(*ast.ForStmt); isLoop && len(f.isStarted) > 0 {
			f.insert(loop.Body.Lbrace+1, support+".Turn();")
		}
	}
}

func (f *file) watch() {
	f.use(tracer, Tracer, "Step")
	f.functionsIn(f.tree, nil)
	var globals []string
	for _, spec := range varSpecs(f.tree) {
		for _, v := range f.variables(spec.Names...) {
			globals = append(globals, fmt.Sprintf("%s.Global{%q,&%s,%d}", tracer, v.Name(), v.Name(), f.numbersOf(v)))
		}
	}
	fmt.Fprintf(&f.tail, "\nvar _ = %s.Globals(%s)", tracer, strings.Join(globals, ","))
	if written := f.Info.FileVersions[f.tree]; written == "" || version.Compare(written, "go1.23") >= 0 { // it ranges over functions
		f.orderMaps()
	}
}

// functionsIn probes those in a node that has no statement outside them.
func (f *file) functionsIn(node ast.Node, outer *function) {
	if node == nil {
		return
	}
	ast.Inspect(node, func(each ast.Node) bool {
		_, body := partsOf(each)
		if body != nil {
			f.probeFunction(each)
		} else if outer != nil {
			outer.look(each)
		}
		return body == nil
	})
}

// partsOf is nil for what is not a function.
func partsOf(node ast.Node) (*ast.FuncType, *ast.BlockStmt) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Type, node.Body
	case *ast.FuncLit:
		return node.Type, node.Body
	}
	return nil, nil
}
