package golang

import (
	"cmp"
	"go/ast"
	"go/parser"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/program/golang/probes"
)

// A sourcePackage is main, or one that is made of helper files.
type sourcePackage struct {
	probes.Package
	name, path string
	folder     string   // of its first file
	names      []string // of its files, as the compiler sees them
	unreadable error
	helpers    map[string]*sourcePackage // by the paths that it imports them with
}

// parse sorts the files into packages by their folders and clauses. The program's own comes first.
func (b *build) parse(job Job) (all []*sourcePackage) {
	helpers := slices.DeleteFunc(slices.Sorted(maps.Keys(job.Files)), func(name string) bool { return path.Ext(name) != ".go" })
	// A file that was added with no folder joins any package of its name, so those come last.
	slices.SortStableFunc(helpers, func(a, b string) int { return min(strings.Count(b, "/"), 1) - min(strings.Count(a, "/"), 1) })
	for i, name := range append([]string{"main.go"}, helpers...) {
		text := job.Files[name]
		if i == 0 {
			text = job.Source
		}
		tree, err := parser.ParseFile(b.set, name, text, parser.ParseComments|parser.SkipObjectResolution)
		clause, folder := tree.Name.Name, path.Dir(name)
		at := slices.IndexFunc(all, func(p *sourcePackage) bool {
			return clause == "" || p.name == clause && (p.folder == folder || folder == "." || clause == "main")
		})
		if at < 0 {
			at = len(all)
			p := &sourcePackage{name: clause, path: probes.Helpers + strconv.Itoa(at) + "/" + clause, folder: folder}
			p.Set = b.set
			all = append(all, p)
		}
		p := all[at]
		p.Files = append(p.Files, tree)
		p.Texts = append(p.Texts, text)
		p.unreadable = cmp.Or(p.unreadable, err)
		p.addName(path.Base(name), at > 0)
	}
	all[0].path = "main"
	return all
}

func (p *sourcePackage) addName(name string, isHelper bool) {
	if isHelper {
		name = path.Join(p.name, name)
	}
	for slices.Contains(p.names, name) {
		name = path.Join(path.Dir(name), "other-"+path.Base(name))
	}
	p.names = append(p.names, name)
}

func pathOf(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the compiler will say why it is empty
	return path
}

// importsOf lists what may be in the library: the standard one, and our solvers.
func importsOf(all []*sourcePackage) (paths []string) {
	for _, p := range all {
		for _, tree := range p.Files {
			for _, spec := range tree.Imports {
				paths = append(paths, pathOf(spec))
			}
		}
	}
	if slices.Contains(paths, "embed") {
		paths = append(paths, probes.Embedded)
	}
	return paths
}

// IsPublic reports whether a program may import a package that the library has.
func IsPublic(path string) bool {
	parts := strings.Split(path, "/")
	return !slices.Contains(parts, "internal") && parts[0] != "vendor" && parts[0] != "cmd"
}

// order lists the packages that the program comes to import, or says which cannot be had.
func (b *build) order(all []*sourcePackage) (refusal *Result) {
	if own := all[0]; own.name != "main" && own.unreadable == nil {
		line := b.set.PositionFor(own.Files[0].Package, false).Line
		return &Result{End: "unreadable", Cause: "this is package " + own.name + ", and a program needs package main, with a func main", Line: line}
	}
	helpers := matchHelpers(all[1:], slices.DeleteFunc(importsOf(all), b.isInLibrary))
	var visit func(p *sourcePackage)
	visit = func(p *sourcePackage) {
		p.helpers = map[string]*sourcePackage{}
		for _, tree := range p.Files {
			for _, spec := range tree.Imports {
				wanted := pathOf(spec)
				if b.isInLibrary(wanted) {
					continue
				}
				line := b.set.PositionFor(spec.Pos(), false).Line
				switch helper := helpers[wanted]; {
				case helper == nil:
					refusal = cmp.Or(refusal, lacking(wanted, line))
				case helper.helpers != nil && !slices.Contains(b.packages, helper):
					refusal = cmp.Or(refusal, &Result{End: "unreadable", Cause: "import cycle not allowed", Line: line})
				default:
					p.helpers[wanted] = helper
					if helper.helpers == nil {
						visit(helper)
					}
				}
			}
		}
		b.packages = append(b.packages, p)
	}
	visit(all[0])
	return refusal
}

// isInLibrary leaves an empty path for the compiler to refuse.
func (b *build) isInLibrary(path string) bool {
	_, isKnown := b.archives[path]
	return isKnown && IsPublic(path) || path == "unsafe" || path == ""
}

// matchHelpers goes by the ends of the paths, since the rest depends on a module that we do not have.
// The closest are matched first, and no helper serves two.
func matchHelpers(helpers []*sourcePackage, paths []string) map[string]*sourcePackage {
	type match struct {
		path   string
		helper *sourcePackage
		parts  int
	}
	var matches []match
	for _, wanted := range paths {
		for _, p := range helpers {
			named := sharedEnd(majorVersion.ReplaceAllString(wanted, ""), path.Join(p.folder, p.name))
			if parts := max(sharedEnd(wanted, p.folder), named); parts > 0 {
				matches = append(matches, match{wanted, p, parts})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return b.parts - a.parts })
	matched, isTaken := map[string]*sourcePackage{}, map[*sourcePackage]bool{}
	for _, m := range matches {
		if matched[m.path] == nil && !isTaken[m.helper] {
			matched[m.path] = m.helper
			isTaken[m.helper] = true
		}
	}
	return matched
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

// sharedEnd counts the last parts that two paths have in common.
func sharedEnd(a, b string) (count int) {
	first, second := strings.Split(a, "/"), strings.Split(b, "/")
	for count < min(len(first), len(second)) && first[len(first)-1-count] == second[len(second)-1-count] {
		count++
	}
	return count
}

func lacking(path string, line int) *Result {
	if path == "C" {
		return &Result{End: "lacking", Cause: "cgo", Line: line}
	}
	if !strings.ContainsAny(path, "./") { // which is likelier a slip than a helper
		return &Result{End: "unreadable", Cause: "package " + path + " is not in std", Line: line, Missing: path}
	}
	return &Result{End: "lacking", Cause: "the package " + path, Line: line, Missing: path}
}
