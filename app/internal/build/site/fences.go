package site

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"example.com/workings/app/internal/puzzle/listing"
)

// colouredFences renders an article's blocks of code.
type colouredFences struct{}

func (colouredFences) RegisterFuncs(functions renderer.NodeRendererFuncRegisterer) {
	functions.Register(
		ast.KindFencedCodeBlock,
		func(out util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if !entering {
				return ast.WalkContinue, nil
			}
			block := node.(*ast.FencedCodeBlock)
			code := listing.Colour(string(block.Language(source)), string(block.Lines().Value(source)))
			_, err := out.WriteString("<pre><code>" + code + "</code></pre>\n")
			return ast.WalkContinue, err
		},
	)
}
