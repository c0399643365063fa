//go:build !js

package cli

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trace"
)

// A helper is a file that a program needs. Its name is from the program's folder.
type helper struct{ name, text string }

const mostHelpers = 50

// withHelpers adds to a program's text what a run has ended for want of, if that can be found.
func withHelpers(file string, language *script.Language, source string, ending trace.Ending) string {
	folder := filepath.Dir(file)
	_, known := script.Split(source)
	var found []helper
	switch name, text := findHelper(folder, ending.Missing, language, known); {
	case name != "":
		found = []helper{{name, text}}
	case language != script.Go:
	case ending.Missing != "":
		found = goFilesIn(folder, folderOfPackage(folder, ending.Missing))
	case ending.End == trace.Unreadable:
		found = goSiblings(file, ending.Errors)
	}
	for _, each := range found {
		if _, isKnown := known[path.Clean(each.name)]; !isKnown {
			source = language.WithFile(source, each.name, each.text)
		}
	}
	return source
}

// findHelper looks beside a program for a file that it has tried to import. The name is "" if there is none.
func findHelper(folder, missing string, language *script.Language, known map[string]string) (name, text string) {
	names := []string{missing, strings.TrimSuffix(missing, "js") + "ts"}
	endings := []string{".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"}
	if language == script.Python {
		names = nil
		endings = []string{".py", "/__init__.py"}
	}
	for _, ending := range endings {
		names = append(names, missing+ending)
	}
	for _, name := range names {
		_, isKnown := known[path.Clean(name)]
		if text, err := readProgram(filepath.Join(folder, name)); err == nil && missing != "" && !isKnown {
			return name, text
		}
	}
	// A folder with no __init__.py is a package too.
	if info, err := os.Stat(filepath.Join(folder, missing)); err == nil && info.IsDir() && missing != "" && language == script.Python {
		if _, isKnown := known[missing+"/__init__.py"]; !isKnown {
			return missing + "/__init__.py", ""
		}
	}
	return "", ""
}

var (
	moduleLine  = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)
	undefined   = regexp.MustCompile(`undefined: (\pL\w*)|field or method (\pL\w*)|missing method (\pL\w*)`)
	standsAlone = regexp.MustCompile(`(?m)^func main\(`)
)

// moduleAround returns the nearest go.mod, and the path up to its folder.
func moduleAround(folder string) (text, above string) {
	const highest = 8
	for up := range highest {
		above = strings.Repeat("../", up)
		if text, err := os.ReadFile(filepath.Join(folder, above, "go.mod")); err == nil {
			return string(text), above
		}
	}
	return "", ""
}

// withLanguage adds the one line of its go.mod that changes what a program means, if it has that.
func withLanguage(file string, language *script.Language, source string) string {
	if language != script.Go {
		return source
	}
	module, _ := moduleAround(filepath.Dir(file))
	if old := golang.Language(module); old != "" {
		return language.WithFile(source, "go.mod", "go "+strings.TrimPrefix(old, "go")+"\n")
	}
	return source
}

// folderOfPackage finds one of the module that a folder is in, as a path from that folder. It is "" if there is none.
func folderOfPackage(folder, importPath string) string {
	text, above := moduleAround(folder)
	if module := moduleLine.FindStringSubmatch(text); module != nil {
		if inside, isOwn := strings.CutPrefix(importPath+"/", module[1]+"/"); isOwn {
			return path.Clean(above + inside)
		}
	}
	return ""
}

// goFilesIn leaves out tests, and files that are programs by themselves or are for other systems.
func goFilesIn(folder, within string) (found []helper) {
	entries, _ := os.ReadDir(filepath.Join(folder, within)) // the run's own ending says what is missing
	for _, entry := range entries {
		name := path.Join(within, entry.Name())
		if within == "" || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		isBuilt, _ := build.Default.MatchFile(filepath.Join(folder, within), entry.Name()) // one that cannot be read is not
		if text, err := readProgram(filepath.Join(folder, name)); err == nil && isBuilt && !standsAlone.MatchString(text) {
			found = append(found, helper{name, text})
		}
	}
	return found
}

// goSiblings lists the files of a program's package that declare what the compiler has missed.
// Methods and init are needed without being named, so their files come too. No other does, since a link holds them.
func goSiblings(file, said string) (found []helper) {
	missed := map[string]bool{}
	for _, match := range undefined.FindAllStringSubmatch(said, -1) {
		missed[strings.Join(match[1:], "")] = true
	}
	for _, each := range goFilesIn(filepath.Dir(file), ".") {
		tree, _ := parser.ParseFile(token.NewFileSet(), "", each.text, parser.SkipObjectResolution) // the compiler has its own words
		isNeeded := func(d ast.Decl) bool { return isImplied(d) || declares(d, missed) }
		if len(missed) > 0 && each.name != filepath.Base(file) && tree.Name.Name == "main" && slices.ContainsFunc(tree.Decls, isNeeded) {
			found = append(found, each)
		}
	}
	return found
}

func isImplied(declaration ast.Decl) bool {
	function, isFunction := declaration.(*ast.FuncDecl)
	return isFunction && (function.Recv != nil || function.Name.Name == "init")
}

func declares(declaration ast.Decl, names map[string]bool) (found bool) {
	ast.Inspect(declaration, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			found = names[node.Name.Name]
		case *ast.TypeSpec:
			found = found || names[node.Name.Name]
		case *ast.ValueSpec:
			found = found || slices.ContainsFunc(node.Names, func(name *ast.Ident) bool { return names[name.Name] })
		}
		return node == declaration
	})
	return found
}
