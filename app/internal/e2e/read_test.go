//go:build !js

package e2e

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestWhatPeoplePaste(t *testing.T) {
	const folder = "../puzzles/testdata/read"
	b := newTab(t).open("")
	for _, line := range strings.Split(strings.TrimSpace(readFile(t, folder+".tsv")), "\n")[1:] {
		row := strings.Split(line, "\t")
		text, answers := readFile(t, filepath.Join(folder, row[0])), strings.Split(strings.TrimPrefix(row[3], "error;"), ";")
		b.eval(`paste(%s)`, text)
		switch {
		case row[3] == "refused":
			_, cause, _ := strings.Cut(row[4], " ") // the page words the place in its own way
			b.wait(`$("input").value === %s && !text("answer") && new RegExp(%s, "i").test(document.body.textContent)`, text, cause)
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
