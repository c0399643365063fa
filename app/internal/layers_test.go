package internal

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/puzzles"
)

// groups lists the folders from the lowest up. Each may import only those before it.
var groups = strings.Fields("solver js words draw puzzle player puzzles program embed page cli build e2e cmd")

// pageParts does the same within the page, where data moves one way.
var pageParts = strings.Fields("storage engine watcher session worker views browser")

// onlyFor has the packages that reach outside the program, and the only ones that may use each.
var onlyFor = map[string]string{
	"js":            "words/accents draw/paint page/storage page/watcher page/worker page/browser e2e/probe cmd/playground cmd/watcher",
	"page/storage":  "page/browser",
	"page/worker":   "page/browser cmd/playground cmd/watcher",
	"page/watcher":  "cmd/watcher",
	"program/shell": "cli",
}

// placeOf gives a package's group, and its folder in that.
func placeOf(folder string) (group, part string) {
	group, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(folder, "app/"), "internal/"), "/")
	part, _, _ = strings.Cut(rest, "/")
	return group, part
}

// eachSource leaves out tests, and the suite that only tests import.
func eachSource(t *testing.T, visit func(name string, source []byte)) {
	root, count := os.DirFS("../.."), 0
	for _, top := range []string{"solver", "app"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/conformance/") {
				return err
			}
			source, err := fs.ReadFile(root, name)
			count++
			visit(name, source)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if count < 100 {
		t.Errorf("only %d files were found", count)
	}
}

func mayImport(folder, imported string) bool {
	group, part := placeOf(folder)
	ours, isOurs := strings.CutPrefix(imported, "example.com/workings/")
	toGroup, toPart := placeOf(ours)
	users, isKept := onlyFor[path.Join(toGroup, toPart)]
	switch {
	case imported == "syscall/js" || strings.Contains(imported, "safejs"):
		return group == "js"
	case strings.Contains(imported, "go-app"):
		return part == "views" || part == "browser" || group == "e2e"
	case !isOurs:
		return group != "solver" || !strings.Contains(imported, ".")
	case isKept:
		return slices.Contains(strings.Fields(users), path.Join(group, part))
	case group == "page" && toGroup == "page":
		return slices.Index(pageParts, toPart) <= slices.Index(pageParts, part)
	}
	return slices.Index(groups, toGroup) <= slices.Index(groups, group)
}

func TestImportsRunOneWay(t *testing.T) {
	eachSource(t, func(name string, source []byte) {
		if group, part := placeOf(path.Dir(name)); !slices.Contains(groups, group) || group == "page" && !slices.Contains(pageParts, part) {
			t.Errorf("%s is in a folder that this test does not list", name)
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(path.Dir(name), imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
	})
}

func TestOnlySolverAndPuzzlesNameAPuzzle(t *testing.T) {
	puzzleName := regexp.MustCompile(`(?i)"[^"\n]*\b(` + strings.Join(puzzles.IDs(), "|") + `)s?\b[^"\n]*"`)
	eachSource(t, func(name string, source []byte) {
		group, _ := placeOf(path.Dir(name))
		if named := puzzleName.Find(source); named != nil && !slices.Contains([]string{"solver", "puzzles", "e2e"}, group) {
			t.Errorf("%s names a puzzle: %s", name, named)
		}
	})
}
