package script_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/workings/app/internal/program/script"
)

func TestRecognise(t *testing.T) {
	for source, want := range map[string]string{
		"print(sum(map(int, open(0))))":                             "python",
		"import sys\nfor row in sys.stdin:\n    n: int = 1":         "python",
		"# let me count\nconst = 1\nprint(const)\nprint(len(rows))": "python",
		"import fs from 'fs'\nprint(1)\nconsole.log(1)":             "javascript",
		"// takes n: number\nconst n = 1;":                          "javascript",
		"n = 5\nwhile n > 0: n -= 1":                                "python",
		"package day7\nfunc (g grid) Solve() {}":                    "go",
		"func = len\nprint(func([]))":                               "python",
		"const rows: string[] = [];":                                "typescript",
		"type Cell = [1, 2];\nconsole.log(1)":                       "typescript",
		"// Day 7\npackage main":                                    "go",
		"fn main() {\n    let n = 1;\n}":                            "rust",
		"..S..\n..^..":                                              "",
	} {
		got := ""
		if language := script.Recognise(source); language != nil {
			got = language.ID
		}
		if got != want {
			t.Errorf("%q is taken for %q, want %q", source, got, want)
		}
	}
}

func TestIsProgram(t *testing.T) {
	for name, c := range map[string]struct {
		text, file string
		want       bool
	}{
		"one line that reads and prints":  {"print(len(open(0).read()))", "", true},
		"a file that only prints":         {"print(7)", "day3.py", true},
		"another language":                {"#include <stdio.h>", "", true},
		"an input as a module":            {"module.exports = `..S..\n..^..`;", "input.js", false},
		"an input as a string":            {"grid = \"\"\"\n..S..\n\"\"\"", "", false},
		"a log with a word of a language": {"players: Ann, Bo\nreturn the cards", "", false},
	} {
		if got := script.IsProgram(c.text, c.file); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestHelpersKeepTheirLineNumbers(t *testing.T) {
	text := script.Python.WithFile("import util\nprint(util.N)", "util.py", "N = 1\n")
	text = script.Python.WithFile(text, "./settings.json", "{}\n")
	main, files := script.Split(text)
	want := map[string]string{"util.py": "\n\n\nN = 1\n", "settings.json": "{}\n"}
	if main != "import util\nprint(util.N)\n" || !maps.Equal(files, want) {
		t.Errorf("split into %q and %q", main, files)
	}
	for line, want := range map[int]string{1: ":1", 2: ":2", 4: "util.py:1", 6: "./settings.json:1"} {
		if name, within := script.Place(text, line); fmt.Sprintf("%s:%d", name, within) != want {
			t.Errorf("line %d is at %s:%d, want %s", line, name, within, want)
		}
	}
}

func TestArguments(t *testing.T) {
	for _, c := range []struct{ source, input, want string }{
		{"print(input())", "12", ""},
		{"n = int(sys.argv[1])", "12\n", "12"},
		{"open(sys.argv[1])", "..\n..", "input.txt"},
		{"n = int(sys.argv[1]) if len(sys.argv) > 1 else 10", "..\n..", ""},
		{"n = int(sys.argv[1]) if len(sys.argv) > 1 else 10", "7", "7"},
		{"const n = +process.argv[2] || 10", "", ""},
		{"text = EXAMPLE if '-t' in sys.argv or len(sys.argv) > 1 else input()", "7", ""},
		{"def f(*args): unittest.main()", "7", ""},
		{"p.add_argument('--part'); p.parse_args(sys.argv[1:])", "7", ""},
		{"p.add_argument('file'); p.parse_args()", "..\n..", "input.txt"},
		{"const [, , file] = process.argv", "..\n..", "input.txt"},
		{"for name in sys.argv[1:]:", "..\n..", "input.txt"},
		{"p.add_argument(dest='file')", "..\n..", "input.txt"},
		{"p.add_argument('-v'); open(sys.argv[1])", "..\n..", "input.txt"},
		{"int(sys.argv[1], 16)", "ff", "ff"},
		{"part = sys.argv[1]", "..\n..", "2 input.txt"},
		{"const part = process.argv[3]", "..\n..", "input.txt 2"},
	} {
		if got := strings.Join(script.Arguments(c.source, c.input, 2), " "); got != c.want {
			t.Errorf("%s gets %q, want %q", c.source, got, c.want)
		}
	}
}
