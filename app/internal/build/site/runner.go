package site

import (
	"crypto/sha256"
	"encoding/base64"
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

const (
	runnerFolder   = "web/runner/"
	runnerPackages = runnerFolder + "node_modules/"
	// languagesFolder holds what is fetched only when it is used. The service worker leaves it alone.
	languagesFolder = "languages/"
)

// A runtimeFile is one that a language needs.
type runtimeFile struct {
	File string `json:"file"`
	Size int    `json:"size"`
}

// addRunner adds what hosts a visitor's program. web/runner/messages.d.ts describes BUILT.
func (s *Site) addRunner() {
	frame := s.read(runnerFolder + "frame.js")
	python := s.bundle("python/main.js", map[string]string{"import.meta.url": `"file:///pyodide/"`})
	runtimes := map[string][]runtimeFile{
		"parser":     {s.addRuntimeFile("parser.js", s.bundle("compile/main.js", nil))},
		"javascript": {s.addRuntimeFile("javascript.js", s.bundle("javascript/main.js", nil))},
		"typescript": {s.addRuntimeFile("typescript.js", s.bundle("typescript/main.js", nil))},
		"python": {
			s.addRuntimeFile("python.js", python),
			s.addRuntimeFile("interpreter.bin", s.read(runnerPackages+"pyodide/pyodide.asm.wasm")),
			s.addRuntimeFile("library.zip", s.read(runnerPackages+"pyodide/python_stdlib.zip")),
			s.addRuntimeFile("packages.json", s.read(runnerPackages+"pyodide/pyodide-lock.json")),
		},
	}
	built, err := json.Marshal(map[string]any{
		"frame": map[string]string{
			"script": string(frame),
			"hash":   policyHash(frame),
			"file":   s.addHashed("frame.js", frame),
		},
		"runtimes": runtimes,
	})
	s.check(err)
	s.names.Runner = s.addHashed("runner.js", s.bundle("page/main.js", map[string]string{"BUILT": string(built)}))
}

// policyHash is how a content policy names an inline script.
func policyHash(script []byte) string {
	sum := sha256.Sum256(script)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func (s *Site) addRuntimeFile(name string, data []byte) runtimeFile {
	name = languagesFolder + hashedName(name, data) + ".gz"
	s.Files[name] = Gzip(data)
	return runtimeFile{File: name, Size: len(s.Files[name])}
}

// bundle makes one classic script of a module, and notes the packages that went into it.
func (s *Site) bundle(entry string, defined map[string]string) []byte {
	folder, err := filepath.Abs(filepath.Join(s.options.Root, runnerFolder))
	s.check(err)
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:    folder,
		EntryPoints:      []string{"./" + entry},
		Bundle:           true,
		Format:           api.FormatIIFE,
		Define:           defined,
		External:         []string{"node:*", "ws"}, // Pyodide wants these only under Node
		Loader:           map[string]api.Loader{".py": api.LoaderText},
		MinifyWhitespace: true,
		// Elsewhere names stay, since a program may print those of our classes.
		MinifyIdentifiers: entry == "typescript/main.js",
		Metafile:          true,
	})
	for _, message := range result.Errors {
		s.check(fmt.Errorf("%s: %s", entry, message.Text))
	}
	if len(result.OutputFiles) == 0 {
		return nil
	}
	s.notePackages(result.Metafile)
	return result.OutputFiles[0].Contents
}

var packageOfFile = regexp.MustCompile(`^node_modules/((@[^/]+/)?[^/]+)`)

func (s *Site) notePackages(metafile string) {
	var described struct{ Inputs map[string]any }
	s.check(json.Unmarshal([]byte(metafile), &described))
	for file := range described.Inputs {
		if found := packageOfFile.FindStringSubmatch(file); found != nil {
			s.packages[found[1]] = true
		}
	}
}

// runnerNotices gives the licences of the bundled packages. Pyodide's has no copy of those that it is under.
func (s *Site) runnerNotices() (notices []byte) {
	add := func(name, file string) {
		notices = fmt.Appendf(notices, "\n\n==== %s ====\n\n%s", name, s.read(file))
	}
	for _, name := range slices.Sorted(maps.Keys(s.packages)) {
		if name != "pyodide" {
			for _, file := range s.licencesOf(name) {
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

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|ThirdPartyNotice)`)

func (s *Site) licencesOf(name string) (files []string) {
	entries, err := os.ReadDir(filepath.Join(s.options.Root, runnerPackages, name))
	s.check(err)
	for _, entry := range entries {
		if licenceFile.MatchString(entry.Name()) {
			files = append(files, runnerPackages+name+"/"+entry.Name())
		}
	}
	if len(files) == 0 {
		s.check(fmt.Errorf("no licence file in the package %s", name))
	}
	return files
}
