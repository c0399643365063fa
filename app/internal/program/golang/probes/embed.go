package probes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// readEmbedded has each variable under a go:embed comment read its files as the program starts.
func (f *file) readEmbedded() {
	var specs []*ast.ValueSpec
	for _, declaration := range f.tree.Decls {
		if group, isGroup := declaration.(*ast.GenDecl); isGroup && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				specs = append(specs, spec.(*ast.ValueSpec))
			}
		}
	}
	isImported := false
	after := f.tree.Pos()
	for _, spec := range specs {
		// The compiler says what is wrong with any other.
		if spec.Values == nil && len(spec.Names) == 1 {
			if patterns := f.takePatterns(after, spec.Pos()); patterns != nil {
				f.readInto(spec, patterns)
				isImported = true
			}
		}
		after = spec.End()
	}
	if isImported {
		f.use(embedded, Embedded, "Files[struct{}]")
	}
}

// takePatterns returns them as Go's strings, and leaves plain comments.
func (f *file) takePatterns(from, to token.Pos) (patterns []string) {
	for _, group := range f.tree.Comments {
		for _, comment := range group.List {
			directive, isOne := ast.ParseDirective(comment.Pos(), comment.Text)
			if !isOne || directive.Tool != "go" || directive.Name != "embed" || comment.Pos() < from || comment.Pos() > to {
				continue
			}
			arguments, _ := directive.ParseArgs() // the compiler will say why there are none
			for _, argument := range arguments {
				patterns = append(patterns, fmt.Sprintf("%q", argument.Arg))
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
	} else {
		patterns = patterns[:1]
	}
	f.insert(spec.End(), fmt.Sprintf("=%s.%s[%s](%s)", embedded, function, f.source(spec.Type), strings.Join(patterns, ",")))
}
