//go:build !js

package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestWhatPeoplePaste(t *testing.T) {
	folder, _ := filepath.Abs("../puzzles/testdata/read")
	script := ""
	for _, row := range rowsOf(t, folder+".tsv") {
		file, part, answers, said := filepath.Join(folder, row[0]), row[2], row[3], row[4]
		run, want := "exec", strings.ReplaceAll(regexp.QuoteMeta(answers), ";", `\n`)+`\n`
		switch {
		case answers == "none":
			run, want = "status 1", ""
		case answers == "refused":
			run, want = "status 2", ""
		case strings.Contains(answers, "error"):
			run = "status 2"
		}
		script += fmt.Sprintf("%s workings solve --part %s '%s'\nstdout '\\A%s\\z'\nstderr '%s'\n", run, part, file, want, said)
	}
	runScript(t, script)
}

func TestPickWorksPastTheLimitOfAText(t *testing.T) {
	const board = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
	file := filepath.Join(t.TempDir(), "list.txt")
	padded := "1" + strings.Repeat(".", 80) + " # " + strings.Repeat("-", 4000) + "\n"
	if err := os.WriteFile(file, []byte(strings.Repeat(padded, 9000)+":0000:x:"+board+":113 213::\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	runScript(t, fmt.Sprintf("exec workings solve --part 2 --pick 9001 '%s'\nstdout ^534678912\n! stderr 'no puzzle'\n"+
		"exec workings trace --pick 9001 '%[1]s'\nstdout 'r1c3 is 4'\nstderr HoDoKu\n"+
		"status 2 workings solve --pick 9002 '%[1]s'\nstderr 'the input has 9,001 puzzles'\n", file))
}
