package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle makes one script of a module, in a folder that has a package.json. It notes the packages that go into it.
func (s *Site) bundle(folder, entry string, options api.BuildOptions) []byte {
	var err error
	options.AbsWorkingDir, err = filepath.Abs(filepath.Join(s.options.Root, folder))
	s.check(err)
	options.EntryPoints = []string{"./" + entry}
	options.Bundle = true
	options.MinifyWhitespace = true
	options.Metafile = true
	result := api.Build(options)
	for _, message := range result.Errors {
		s.check(fmt.Errorf("%s%s: %s (./build.sh installs its packages)", folder, entry, message.Text))
	}
	if len(result.OutputFiles) == 0 {
		return nil
	}
	var described struct{ Inputs map[string]any }
	s.check(json.Unmarshal([]byte(result.Metafile), &described))
	for file := range described.Inputs {
		if found := packageOfFile.FindStringSubmatch(file); found != nil {
			s.packages[found[1]] = folder + found[0]
		}
	}
	return result.OutputFiles[0].Contents
}

// minify joins some sources, and takes out their comments and spaces.
func (s *Site) minify(language api.Loader, sources ...[]byte) []byte {
	result := api.Transform(string(slices.Concat(sources...)), api.TransformOptions{Loader: language, MinifyWhitespace: true})
	for _, message := range result.Errors {
		s.check(fmt.Errorf("%s: %s", message.Location.LineText, message.Text))
	}
	return result.Code
}

var (
	packageOfFile = regexp.MustCompile(`^node_modules/((@[^/]+/)?[^/]+)`)
	licenceFile   = regexp.MustCompile(`(?i)^(licen[cs]e|ThirdPartyNotice)`)
)

// packageNotices gives the licences of the bundled packages. Pyodide's has no copy of those that it is under.
func (s *Site) packageNotices() (notices []byte) {
	add := func(name, file string) {
		notices = fmt.Appendf(notices, "\n\n==== %s ====\n\n%s", name, s.read(file))
	}
	for _, name := range slices.Sorted(maps.Keys(s.packages)) {
		if name != "pyodide" {
			for _, file := range s.licencesIn(s.packages[name]) {
				add(name, file)
			}
			continue
		}
		for _, part := range []string{"Pyodide", "Python", "Libraries in Pyodide"} {
			add(part, runnerFolder+"licences/"+strings.Fields(part)[0]+".txt")
		}
	}
	return notices
}

func (s *Site) licencesIn(folder string) (files []string) {
	entries, err := os.ReadDir(filepath.Join(s.options.Root, folder))
	s.check(err)
	for _, entry := range entries {
		if licenceFile.MatchString(entry.Name()) {
			files = append(files, folder+"/"+entry.Name())
		}
	}
	if len(files) == 0 {
		s.check(fmt.Errorf("no licence file in %s", folder))
	}
	return files
}
