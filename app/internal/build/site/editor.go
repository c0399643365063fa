package site

import (
	"github.com/evanw/esbuild/pkg/api"
)

const editorFolder = "web/editor/"

// addEditor adds the script that is fetched when the editor is first on show.
func (s *Site) addEditor() {
	options := api.BuildOptions{Format: api.FormatIIFE, Target: api.ES2022, MinifyIdentifiers: true, MinifySyntax: true}
	s.names.Editor = s.addHashed("editor.js", s.bundle(editorFolder, "main.js", options))
	s.addBrotli(s.names.Editor)
}
