//go:build !js

package browsertest

import (
	"path/filepath"
	"regexp"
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
		switch {
		case row[3] == "refused":
			b.wait(`$("input").value === %s && !text("answer") && document.body.textContent.includes(%s)`, text, strings.ReplaceAll(regexp.MustCompile(`^[\d:]+ (\.\*)?`).ReplaceAllString(row[4], ""), `\`, "")[1:])
			continue
		case row[4] == "^$": // a link
			b.answer(row[3])
			continue
		}
		b.wait(`$("input").value === %s`, text)
		b.click("part-" + row[2])
		b.wait(`text("narration") && text("answer") === %s && document.body.textContent.includes(%s)`, strings.TrimPrefix(answers[0], "none"), row[4])
		if len(answers) > 1 {
			b.says("read", "a list of "+strconv.Itoa(len(answers))+" puzzles")
		}
	}
}
