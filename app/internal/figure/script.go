// Package figure is the script of <workings-figure>. It is here, and not in web/, because the command must hold it.
package figure

import (
	"embed"
	"regexp"
	"strings"
	"sync"
)

//go:embed *.js *.css
var sources embed.FS

var (
	blockComments = regexp.MustCompile(`(?s)/\*.*?\*/ ?`)
	lineComments  = regexp.MustCompile(`(?m)^\s*//.*$`)
	lineBreaks    = regexp.MustCompile(`\s*\n\s*`)
)

// Script is embed.js: the figure's sources as one, less their comments and indents.
// It is pasted into posts, so it has no empty line and nothing that a template would read.
// Nor has it any <, which WordPress takes for the start of a tag, in which it rewrites each &.
var Script = sync.OnceValue(func() string {
	read := func(name string) string {
		source, err := sources.ReadFile(name)
		if err != nil {
			panic(err) // they are compiled in
		}
		bare := lineComments.ReplaceAllString(blockComments.ReplaceAllString(string(source), ""), "")
		return strings.TrimSpace(lineBreaks.ReplaceAllString(bare, "\n")) + "\n"
	}
	script := "(() => {\n\"use strict\";\nconst css = `" + read("style.css") + "`;\n"
	for _, name := range []string{"look.js", "picture.js", "recorded.js", "live.js", "element.js"} {
		script += read(name)
	}
	return script + "})();\n"
})
