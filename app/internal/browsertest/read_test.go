//go:build !js

package browsertest

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestWhatPeoplePaste(t *testing.T) {
	const folder = "../catalog/testdata/read"
	b := newTab(t).open("")
	for _, line := range strings.Split(strings.TrimSpace(readFile(t, folder+".tsv")), "\n")[1:] {
		row := strings.Split(line, "\t")
		text, answers := readFile(t, filepath.Join(folder, row[0])), strings.Split(strings.TrimPrefix(row[3], "error;"), ";")
		b.eval(`paste(%s)`, text)
		b.wait(`$("input").value === %s`, text)
		b.click("part-" + row[2])
		b.wait(`text("narration") && text("answer") === %s && document.body.textContent.includes(%s)`, strings.TrimPrefix(answers[0], "none"), row[4])
		if len(answers) > 1 {
			b.says("read", "a list of "+strconv.Itoa(len(answers))+" puzzles")
		}
	}
}

func TestWarningsStandBesideTheAnswer(t *testing.T) {
	b := newTab(t).open("#puzzle=spiral&imput=1024")
	b.says("warnings", `unknown key "imput"`)
	b.eval(`paste("...S......^.....^.^..")`)
	b.says("warnings", "line breaks")
	b.holds(`!text("warnings").includes("imput")`)
	b.eval(`paste("1024")`)
	b.answer("31")
	b.holds(`!$("warnings")`)
}
