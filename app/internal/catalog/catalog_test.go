package catalog_test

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

	"example.com/workings/app/internal/catalog"
)

// The suite needs an oracle, so it runs from each exhibit's own test.
func TestEachExhibitRunsTheConformanceSuite(t *testing.T) {
	for _, ex := range catalog.All {
		source, err := os.ReadFile("../exhibit/" + ex.ID + "/oracle_test.go")
		if !strings.Contains(string(source), "conformance.Run(t, "+ex.ID+".Exhibit,") {
			t.Errorf("%s does not: %v", ex.ID, err)
		}
	}
}

func TestExamplesAreRecognised(t *testing.T) {
	for _, ex := range catalog.All {
		for _, example := range ex.Examples {
			if got, _ := catalog.Recognise(example.Text); got != ex && strings.Trim(example.Text, ".\n") != "" {
				t.Errorf("the example %s is taken for another puzzle", example.ID)
			}
		}
	}
}

func TestRecognise(t *testing.T) {
	const row = "530070000"
	for text, want := range map[string]string{
		"1024": "spiral", "Your puzzle input is 277678.": "spiral", "-5": "spiral", "1e6": "spiral", "12 34": "spiral", strings.Repeat("7", 71): "spiral",
		strings.Repeat("7", 72): "sudoku", strings.Repeat("7", 90): "sudoku", strings.Repeat("7", 91): "spiral", strings.Repeat(row+"\n", 8): "sudoku",
		strings.Repeat(".", 81): "sudoku", strings.Repeat("5,3,,,7,,,,\n", 5): "sudoku", "Players: A, B": "whodunit", "...\n...": "splitter", "S": "splitter",
		strings.Repeat(".", 40) + "S" + strings.Repeat(".", 40) + "\n" + strings.Repeat(".", 81): "splitter", "\xff\xfe.\x00S\x00": "splitter", "..X..\n..^..": "splitter",
		"Sudoku s\n" + strings.Repeat(".", 80) + "1": "sudoku", "404 Not Found": "", "": "", "Dear sir": "",
		"3\nplayers: Red, Green, Blue": "whodunit", "players: A, B\n" + strings.Repeat("A: x, y, z, B, C, D, E, F, G\n", 6): "whodunit", "hand: Baker, Axe": "whodunit",
		"# players: 2\n" + strings.Repeat(row+"\n", 8): "sudoku", `["..S..", "..^."]`: "splitter", strings.Repeat("> "+row+"\n", 5): "sudoku", "> 1024": "spiral",
		"Puzzle: " + strings.Repeat(row, 9)[1:]: "sudoku", "Input: 12\nAnswer: 3": "spiral",
		"." + strings.Repeat("0", 79) + "1\n" + strings.Repeat("1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 7)\n", 81): "sudoku",
	} {
		got := ""
		if ex, _ := catalog.Recognise(text); ex != nil {
			got = ex.ID
		}
		if got != want {
			t.Errorf("%.30q is taken for %q, want %q", text, got, want)
		}
	}
}

// mayImport gives, for each package, the others of ours that it may use.
var mayImport = map[string]string{
	"solver":    "solver",
	"words":     "",
	"js":        "",
	"scene":     "words",
	"paint":     "scene js paint",
	"link":      "words",
	"accents":   "js",
	"exhibit":   "accents scene words solver",
	"listing":   "exhibit words",
	"catalog":   "exhibit link listing words solver",
	"doc":       "exhibit link listing scene words",
	"player":    "doc exhibit listing paint scene words",
	"check":     "exhibit link player words",
	"hunt":      "check exhibit player words",
	"suspect":   "hunt player",
	"sandbox":   "hunt player words",
	"script":    "",
	"wasm":      "",
	"recording": "doc exhibit link listing paint player scene words",
	"post":      "catalog doc exhibit figure link listing player recording solver words",
	"engine":    "catalog check doc exhibit hunt link listing paint player recording sandbox scene solver words",
	"session":   "catalog check doc engine exhibit link listing player recording sandbox scene script words",
	"worker":    "engine js paint player",
	"storage":   "js",
	"ui":        "catalog check doc engine exhibit hunt js link listing player sandbox scene script session solver storage words worker",
}

func layerOf(folder string) string {
	if strings.HasPrefix(folder, "solver") {
		return "solver"
	}
	layer, _, _ := strings.Cut(strings.TrimPrefix(folder, "app/internal/"), "/")
	return layer
}

func TestImportDirections(t *testing.T) {
	root, checked := os.DirFS("../../.."), 0
	puzzleName := regexp.MustCompile(`(?i)"[^"\n]*\b(` + strings.Join(catalog.IDs(), "|") + `)s?\b[^"\n]*"`)
	for _, top := range []string{"solver", "app"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/conformance/") || strings.Contains(name, "/browsertest/") {
				return err
			}
			source, err := fs.ReadFile(root, name)
			if err != nil {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
			if err != nil {
				return err
			}
			layer := layerOf(path.Dir(name))
			checked++
			if named := puzzleName.Find(source); named != nil && !slices.Contains([]string{"solver", "exhibit", "catalog"}, layer) {
				t.Errorf("%s names a puzzle: %s", name, named)
			}
			for _, spec := range file.Imports {
				checkImport(t, name, layer, strings.Trim(spec.Path.Value, `"`))
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if checked < 100 {
		t.Errorf("only %d files were found", checked)
	}
}

func checkImport(t *testing.T, file, layer, imported string) {
	ours, isOurs := strings.CutPrefix(imported, "example.com/workings/")
	allowed, ruled := mayImport[layer]
	switch {
	case isOurs && ruled && layerOf(ours) != layer && !slices.Contains(strings.Fields(allowed), layerOf(ours)),
		!isOurs && layer == "solver" && strings.Contains(imported, "."),
		(imported == "syscall/js" || strings.Contains(imported, "safejs")) && layer != "js",
		strings.Contains(imported, "go-app") && layer != "ui":
		t.Errorf("%s may not import %s", file, imported)
	}
}
