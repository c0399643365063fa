package site

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"example.com/workings/app/internal/embed/post"
	"example.com/workings/app/internal/puzzle/listing"
)

// addArticle renders our own Markdown, whose figures are raw HTML.
func (s *Site) addArticle(ctx context.Context, name string, text []byte) {
	var body bytes.Buffer
	fences := renderer.WithNodeRenderers(util.Prioritized(colouredFences{}, 1))
	markdown := goldmark.New(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithRendererOptions(html.WithUnsafe(), fences),
	)
	s.check(markdown.Convert(text, &body))
	title, _, _ := strings.Cut(strings.TrimPrefix(string(text), "# "), "\n")
	root := strings.Repeat("../", strings.Count(name, "/"))
	s.addPage(name, "web/article.html", map[string]any{
		"Title": title, "Root": root, "Style": s.names.Style, "Body": template.HTML(body.String()),
	})
	recorded, _, err := post.Record(ctx, s.Files[name], "")
	if err != nil {
		s.check(fmt.Errorf("%s:%w", name, err))
	}
	// Not every host has an index for a folder.
	s.Files[name] = bytes.ReplaceAll(recorded, []byte(`href="`+root+`#`), []byte(`href="`+root+`index.html#`))
}

// colouredFences renders an article's blocks of code.
type colouredFences struct{}

func (colouredFences) RegisterFuncs(functions renderer.NodeRendererFuncRegisterer) {
	functions.Register(ast.KindFencedCodeBlock, renderFence)
}

func renderFence(out util.BufWriter, source []byte, node ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	if block := node.(*ast.FencedCodeBlock); entering {
		code := listing.Colour(string(block.Language(source)), string(block.Lines().Value(source)))
		_, err = out.WriteString("<pre><code>" + code + "</code></pre>\n")
	}
	return ast.WalkContinue, err
}
