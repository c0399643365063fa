//go:build !js

package wasm

import (
	"bytes"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func run(t *testing.T, environment []string, line ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), line[0], line[1:]...)
	command.Env = environment
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%.3000s", line, err, out)
	}
	return string(out)
}

func compile(t *testing.T, verb ...string) []byte {
	file := filepath.Join(t.TempDir(), "program.wasm")
	run(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), append([]string{"go", verb[0], "-o", file}, verb[1:]...)...)
	program, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func inNode(t *testing.T, program []byte, args ...string) string {
	file := filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(file, program, 0o644); err != nil {
		t.Fatal(err)
	}
	starter := strings.TrimSpace(run(t, nil, "go", "env", "GOROOT")) + "/lib/wasm/wasm_exec_node.js"
	return run(t, []string{}, append([]string{"node", "--stack-size=8192", starter, file}, args...)...)
}

func shrink(t *testing.T, program []byte, goVersion string) []byte {
	small, err := Shrink(program, goVersion)
	if err != nil {
		t.Fatal(err)
	}
	return small
}

func TestAProgramDoesAsItDid(t *testing.T) {
	program := compile(t, "build", "./testdata/hard")
	want := inNode(t, program)
	if !strings.Contains(want, "stopped: runtime error: index out of range [3] with length 1") {
		t.Fatalf("the program is not as hard as it should be:\n%s", want)
	}
	for name, goVersion := range map[string]string{"by this Go": runtime.Version(), "by one that is not known": "go1.99"} {
		t.Run(name, func(t *testing.T) {
			small := shrink(t, program, goVersion)
			if got := inNode(t, small); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			if isTrimmed := !bytes.Contains(small, []byte("hard/main.go")); isTrimmed != (version.Lang(goVersion) == KnownGo) {
				t.Errorf("its file names are gone: %t", isTrimmed)
			}
		})
	}
}

// These have every shape of loop, and between them call most of the runtime.
func TestPackagesPassTheirOwnTests(t *testing.T) {
	for pkg, tests := range map[string]string{
		"example.com/workings/solver/splitter": "Equal|Triangle|Parse",
		"example.com/workings/solver/sudoku":   "TestSearchesEqualTheSlowOne|TestFormsOfInput|TestErrors",
		"slices":                               "^TestS",
	} {
		t.Run(pkg, func(t *testing.T) {
			small := shrink(t, compile(t, "test", "-c", pkg), runtime.Version())
			if out := inNode(t, small, "-test.v", "-test.short", "-test.run", tests); strings.Count(out, "--- PASS") < 3 {
				t.Errorf("too few tests ran:\n%s", out)
			}
		})
	}
}

func TestWhatIsNoProgramIsRefused(t *testing.T) {
	for name, file := range map[string]string{
		"text":            "hello",
		"cut short":       preamble + "\x0b\x05\x01",
		"no Go's program": preamble + "\x0b\x01\x00",
	} {
		if _, err := Shrink([]byte(file), KnownGo); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}
