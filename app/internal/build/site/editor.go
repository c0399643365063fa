package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

const editorFolder = "web/editor/"

// addEditor adds the script that is fetched when the editor is first on show. It returns the licences of its packages.
func (s *Site) addEditor() (notices []byte) {
	folder, err := filepath.Abs(filepath.Join(s.options.Root, editorFolder))
	s.check(err)
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     folder,
		EntryPoints:       []string{"./main.js"},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Metafile:          true,
	})
	for _, message := range result.Errors {
		s.check(fmt.Errorf("%s: %s (./build.sh installs its packages)", editorFolder, message.Text))
	}
	if len(result.OutputFiles) == 0 {
		return nil
	}
	s.names.Editor = s.addHashed("editor.js", result.OutputFiles[0].Contents)
	s.addBrotli(s.names.Editor)
	return s.editorNotices(result.Metafile)
}

func (s *Site) editorNotices(metafile string) (notices []byte) {
	var described struct{ Inputs map[string]any }
	s.check(json.Unmarshal([]byte(metafile), &described))
	inPackage := regexp.MustCompile(`^node_modules/((@[^/]+/)?[^/]+)`)
	packages := map[string]bool{}
	for file := range described.Inputs {
		if found := inPackage.FindStringSubmatch(file); found != nil {
			packages[found[1]] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		notices = fmt.Appendf(notices, "\n\n==== %s ====\n\n%s", name, s.read(editorFolder+"node_modules/"+name+"/LICENSE"))
	}
	return notices
}
