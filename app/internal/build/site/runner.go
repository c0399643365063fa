package site

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"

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
func (s *Site) addRunner(ctx context.Context, watcher []byte) {
	goTools, goLibrary, err := s.addGo(ctx)
	s.check(err)
	frame := s.read(runnerFolder + "frame.js")
	python := s.runnerScript("python/main.js", map[string]string{"import.meta.url": `"file:///pyodide/"`})
	runtimes := map[string][]runtimeFile{
		"parser":     {s.addRuntimeFile("parser.js", s.runnerScript("compile/main.js", nil))},
		"javascript": {s.addRuntimeFile("javascript.js", s.runnerScript("javascript/main.js", nil))},
		"typescript": {s.addRuntimeFile("typescript.js", s.runnerScript("typescript/main.js", nil))},
		"watcher":    {s.addRuntimeFile("watcher.bin", watcher)},
		"goLibrary":  {goLibrary},
		"goBuilder":  append([]runtimeFile{s.addRuntimeFile("go-build.js", s.runnerScript("go/build.js", nil))}, goTools...),
		"go":         {s.addRuntimeFile("go.js", s.runnerScript("go/run.js", nil))},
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
	s.names.Runner = s.addHashed("runner.js", s.runnerScript("page/main.js", map[string]string{"BUILT": string(built)}))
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

// runnerScript makes a classic script, which is the only kind that a sandbox can start.
func (s *Site) runnerScript(entry string, defined map[string]string) []byte {
	return s.bundle(runnerFolder, entry, api.BuildOptions{
		Format:   api.FormatIIFE,
		Define:   defined,
		External: []string{"node:*", "ws"}, // Pyodide wants these only under Node
		Loader:   map[string]api.Loader{".py": api.LoaderText},
		// Elsewhere names stay, since a program may print those of our classes.
		MinifyIdentifiers: entry == "typescript/main.js",
	})
}
