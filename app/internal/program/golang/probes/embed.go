package probes

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// readEmbedded has each variable under a go:embed comment read its files as the program starts.
func (f *file) readEmbedded() {
	after := f.tree.Pos()
	for _, spec := range varSpecs(f.tree) {
		// The compiler says what is wrong with any other.
		if spec.Values == nil && len(spec.Names) == 1 {
			if patterns := f.takePatterns(after, spec.Pos()); patterns != nil {
				f.readInto(spec, patterns)
			}
		}
		after = spec.End()
	}
}

// takePatterns leaves plain comments.
func (f *file) takePatterns(from, to token.Pos) (patterns []string) {
	for _, group := range f.tree.Comments {
		for _, comment := range group.List {
			directive, isOne := ast.ParseDirective(comment.Pos(), comment.Text)
			if !isOne || directive.Tool != "go" || directive.Name != "embed" || comment.Pos() < from || comment.Pos() > to {
				continue
			}
			arguments, _ := directive.ParseArgs() // the compiler will say why there are none
			for _, argument := range arguments {
				patterns = append(patterns, strings.TrimPrefix(argument.Arg, "all:"))
			}
			if arguments != nil {
				f.insert(comment.Pos(), "//")
			}
		}
	}
	return patterns
}

func (f *file) readInto(spec *ast.ValueSpec, patterns []string) {
	function := "Text"
	if _, isFolder := f.Info.TypeOf(spec.Type).Underlying().(*types.Struct); isFolder {
		function = "Files"
		patterns = append(f.namesWithin(patterns), patterns...)
	}
	fmt.Fprintf(f.prelude, "\nvar _ = %s.%s(&%s, %#v)", embedded, function, spec.Names[0].Name, patterns)
}

// namesWithin finds the files that the program spells out. They are not there yet, so no pattern could.
func (f *file) namesWithin(patterns []string) (names []string) {
	for e, known := range f.Info.Types {
		if _, isLiteral := e.(*ast.BasicLit); !isLiteral || known.Value == nil || known.Value.Kind() != constant.String {
			continue
		}
		name := constant.StringVal(known.Value)
		holds := func(pattern string) bool {
			matches, _ := path.Match(pattern, name) // a bad pattern has none
			return matches || strings.HasPrefix(name, pattern+"/")
		}
		if fs.ValidPath(name) && path.Ext(name) != "" && !strings.ContainsAny(name, "%* \n") && slices.ContainsFunc(patterns, holds) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
