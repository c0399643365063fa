package golang

import (
	"cmp"
	"go/ast"
	"go/parser"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/program/golang/probes"
)

// A sourcePackage is main, or one that is made of helper files.
type sourcePackage struct {
	probes.Package
	name, path string
	folder     string   // the last part of its first file's
	names      []string // of its files, as the compiler sees them
	unreadable error
	helpers    map[string]*sourcePackage // by the paths that it imports them with
}

// parse sorts the files into packages by their clauses. The program's own comes first.
func (b *build) parse(job Job) (all []*sourcePackage) {
	helpers := slices.DeleteFunc(slices.Sorted(maps.Keys(job.Files)), func(name string) bool { return path.Ext(name) != ".go" })
	for i, name := range append([]string{"main.go"}, helpers...) {
		text := job.Files[name]
		if i == 0 {
			text = job.Source
		}
		tree, err := parser.ParseFile(b.set, name, text, parser.ParseComments|parser.SkipObjectResolution)
		at := slices.IndexFunc(all, func(p *sourcePackage) bool { return p.name == tree.Name.Name || tree.Name.Name == "" })
		if at < 0 {
			at = len(all)
			p := &sourcePackage{name: tree.Name.Name, path: probes.Helpers + tree.Name.Name, folder: path.Base(path.Dir(name))}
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
	var visit func(p *sourcePackage)
	visit = func(p *sourcePackage) {
		p.helpers = map[string]*sourcePackage{}
		for _, tree := range p.Files {
			for _, spec := range tree.Imports {
				wanted := pathOf(spec)
				if _, isKnown := b.archives[wanted]; isKnown && IsPublic(wanted) || wanted == "unsafe" || wanted == "" {
					continue
				}
				line := b.set.PositionFor(spec.Pos(), false).Line
				switch helper := findHelper(all[1:], wanted); {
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

// findHelper goes by the last part of an import's path, since the rest depends on a module that we do not have.
func findHelper(helpers []*sourcePackage, wanted string) *sourcePackage {
	for _, p := range helpers {
		if last := path.Base(wanted); p.name == last || p.folder == last {
			return p
		}
	}
	return nil
}

func lacking(path string, line int) *Result {
	if path == "C" {
		return &Result{End: "lacking", Cause: "cgo", Line: line}
	}
	return &Result{End: "lacking", Cause: "the package " + path, Line: line, Missing: path}
}
