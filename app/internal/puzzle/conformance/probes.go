package conformance

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
)

const probeImports = `; import (probeFmt "fmt"; probeRuntime "runtime")`

// A probe prints a line's name, how deep the calls are, and its values.
const probeSource = `
func probe(line string, values ...any) bool {
	probeFmt.Print("@", line, "\t", probeRuntime.Callers(0, make([]uintptr, 1000)))
	for _, value := range values {
		probeFmt.Print("\t", probeText(value))
	}
	probeFmt.Println()
	return true
}

func functionName(pointer any) string {
	var address uintptr
	probeFmt.Sscanf(probeFmt.Sprintf("%%p", pointer), "%%v", &address)
	return probeRuntime.FuncForPC(address).Name()
}

func probeText(value any) string {
	switch v := value.(type) {
	%s
	default:
		return probeFmt.Sprint(v)
	}
}
`

// withProbes adds one to each named line: after an assignment, inside a loop or
// a function, and before anything else.
func withProbes(t *testing.T, lines listing.Listing, describe string) string {
	program, files := lines.Program(), token.NewFileSet()
	file, err := parser.ParseFile(files, "", program, 0)
	must(t, err)
	insertions := map[int]string{}
	insert := func(at token.Pos, code string) { insertions[files.Position(at).Offset] += code }
	insert(file.Name.End(), probeImports)

	probed := map[int]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil {
			return false
		}
		index := files.Position(node.Pos()).Line - 1
		if probed[index] || lines[index].Names == nil {
			return true
		}
		probe := probeOf(lines[index])
		switch node := node.(type) {
		case *ast.FuncDecl:
			insert(node.Body.Lbrace+1, probe+";")
		case *ast.RangeStmt:
			insert(node.Body.Lbrace+1, probe+";")
		case *ast.ForStmt:
			insert(node.Cond.Pos(), probe+" && ")
		case *ast.IfStmt:
			insert(node.Cond.Pos(), probe+" && ")
		case *ast.AssignStmt, *ast.IncDecStmt:
			insert(node.End(), ";"+probe)
		case *ast.ExprStmt:
			if lines[index].Labels == nil {
				insert(node.Pos(), probe+";")
			} else {
				insert(node.End(), ";"+probe) // its values are what it has done
			}
		case ast.Stmt:
			insert(node.Pos(), probe+";")
		default:
			return true
		}
		probed[index] = true
		return true
	})
	for _, at := range slices.Backward(slices.Sorted(maps.Keys(insertions))) {
		program = program[:at] + insertions[at] + program[at:]
	}
	return program + fmt.Sprintf(probeSource, describe)
}

func probeOf(line listing.Line) string {
	arguments := []string{strconv.Quote(line.Names[0])}
	for _, key := range slices.Sorted(maps.Keys(line.Labels)) {
		arguments = append(arguments, strconv.Quote(key), line.Labels[key])
	}
	return "probe(" + strings.Join(arguments, ", ") + ")"
}

// A seen is a line that was reached or a value that was held, and how deep the calls were.
type seen struct {
	depth      int
	name, text string
}

// A history has what was seen in the calls that are still open, oldest first.
type history struct{ lines, values []seen }

func (h *history) add(probe string) (line string) {
	fields := strings.Split(probe, "\t")
	depth, _ := strconv.Atoi(fields[1])
	returned := func(s seen) bool { return s.depth > depth }
	h.lines = slices.DeleteFunc(h.lines, func(s seen) bool { return s.depth >= depth })
	h.lines = append(h.lines, seen{depth: depth, name: fields[0]})
	h.values = slices.DeleteFunc(h.values, returned)
	for value := range slices.Chunk(fields[2:], 2) {
		h.values = slices.DeleteFunc(h.values, func(s seen) bool { return s.depth == depth && s.name == value[0] })
		h.values = append(h.values, seen{depth, value[0], value[1]})
	}
	return fields[0]
}

func (h *history) value(name string) string {
	for _, value := range slices.Backward(h.values) {
		if value.name == name {
			return value.text
		}
	}
	return "nothing"
}

func (h *history) isOpen(line string) bool {
	return slices.ContainsFunc(h.lines, func(s seen) bool { return s.name == line })
}

func stepsAreWhatTheProgramDoes(t *testing.T, p *player.Player, lines listing.Listing, printed string) {
	var probes []string
	for text := range strings.Lines(printed) {
		if probe, isProbe := strings.CutPrefix(strings.TrimSuffix(text, "\n"), "@"); isProbe {
			probes = append(probes, probe)
		}
	}
	steps, whole := newSubject(t, p).visits(3000)
	heart, line := lines.Heart(), ""
	var h history
	for step, visits := range steps {
		for _, visit := range visits {
			if len(probes) == 0 {
				t.Fatalf("step %d visits %s after the program has ended, on\n%s", step, visit.Line, p.Text)
			}
			line, probes = h.add(probes[0]), probes[1:]
			if fault := differenceOf(visit, line, &h, heart); fault != "" {
				t.Fatalf("step %d, at %s, %s, on\n%s", step, visit.Line, fault, p.Text)
			}
		}
	}
	if whole && len(probes) > 0 && line != puzzle.AnswerLine {
		t.Errorf("after the last step the program goes on to %s, on\n%s", probes[0], p.Text)
	}
}

func differenceOf(visit puzzle.Visit, reached string, h *history, heart listing.Listing) string {
	switch {
	case reached != cmp.Or(visit.Within, visit.Line):
		return "is where the program is at " + reached
	case !h.isOpen(visit.Line) || !heart.Has(visit.Line):
		return "names a line that is not running, or not shown"
	}
	for _, wait := range visit.Waiting {
		if !heart.Has(wait.Name) {
			return "has " + wait.Name + " wait, which is not shown"
		}
	}
	if visit.Values == nil {
		return ""
	}
	for _, value := range visit.Values() {
		held := h.value(value.Name)
		if value.Text != held && !isShortFor(value.Text, held) {
			return fmt.Sprintf("has %s = %s where the program has %s", value.Name, value.Text, held)
		}
	}
	return ""
}

func isShortFor(short, whole string) bool {
	return regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(short), "…", ".+") + "$").MatchString(whole)
}
