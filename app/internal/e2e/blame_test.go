//go:build !js

package e2e

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// wrongProgram is one of package blame's.
func wrongProgram(t testing.TB, name string) string {
	return programFrom(t, "../program/blame/testdata/wrong.txtar", name)
}

func programFrom(t testing.TB, file, name string) string {
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, each := range archive.Files {
		if each.Name == name {
			return string(each.Data)
		}
	}
	t.Fatalf("there is no program %q", name)
	return ""
}

// ask opens the puzzle and the part that a program's name begins with.
func (b *tab) ask(name string) {
	b.t.Helper()
	fields := strings.Split(name, "-")
	b.eval(`location.hash = %s`, "v=1&panels=check&puzzle="+fields[0]+"&part="+fields[1])
	b.wait(`$("puzzle").value === %s && $("part-" + %s).ariaPressed === "true"`, fields[0], fields[1])
	b.settled()
}

func TestTheWrongLineIsLit(t *testing.T) {
	shared := newTab(t).checking()
	for _, c := range []struct {
		name, line, says string
		hasEdit          bool
	}{
		{"splitter-2-overwrite.py", "12", "leaves nxt[4] at the 1 that line 10 gave it", true},
		{"splitter-2-stops_early.py", "5", "goes on to line 6", true},
		{"splitter-2-product_key.py", "7", "the key 8", true},
		{"splitter-2-update.py", "10", "over the 1 that was there", false},
		{"spiral-2-at_least.py", "14", "where 4 belongs", true},
		{"splitter-2-overwrite.js", "5", "leaves next[2] at 1", true},
		{"spiral-1-holds-its-input.ts", "5", "sets along to", true},
		{"splitter-2-column-key.go", "15", "the key 5", false},
		{"splitter-2-int32-array.js", "7", "wrapped round", false},
		{"spiral-2-crash.py", "9", "line 9 crashes", false},
		{"spiral-2-no-diagonals.py", "", "The line at fault is not known", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := *shared
			b.t = t
			b.ask(c.name)
			if _, said := b.run(wrongProgram(t, c.name)); !strings.Contains(said, c.says) {
				t.Errorf("got %s", said)
			}
			b.holds(`($("verdict").dataset.line ?? "") === %s && Boolean($("edit")) === %s && $("failure-picture") !== null`, c.line, c.hasEdit)
			b.wait(`(document.querySelector(".cm-lineNumbers .cm-crashed")?.textContent ?? "") === %s`, c.line)
		})
	}
}

func TestEditsAreTriedInEachLanguage(t *testing.T) {
	b := newTab(t).checking()
	for _, c := range [][4]string{
		{"splitter-2-table.go", "counts[i] = 0", "counts[i] = 1", "23"},
		{"splitter-2-memo.ts", "col + 1", "col + 2", "15"},
		{"splitter-2-cached.py", "left + right", "left + left", "18"},
		{"spiral-1-legs.js", "leg % 4", "leg % 3", "8"},
	} {
		b.ask(c[0])
		right := programFrom(t, "../program/blame/testdata/right.txtar", c[0])
		b.run(strings.Replace(right, c[1], c[2], 1))
		b.holds(`$("verdict").dataset.line === %s && !$("edit").open`, c[3])
		b.eval(`$("edit").open = true`)
		b.click("apply-edit")
		if verdict, said := b.runAgain(); verdict != "no fault found" {
			t.Errorf("%s: %s", c[0], said)
		}
	}
}

func TestAReportStaysUntilItIsOfNoUse(t *testing.T) {
	const hasLine = `$("verdict")?.dataset.line === "14"`
	source := wrongProgram(t, "spiral-2-at_least.py")
	b := newTab(t).open("")
	b.click("panel-check")
	b.eval(`paste(%s)`, source)
	b.eval(`paste("747")`)
	b.wait(`$("input").value === "747"`)
	b.click("check-part-2")
	b.runAgain()
	b.holds(hasLine + ` && $("stage").contains($("failure-picture")) && !document.body.innerText.includes("806")`)

	b.click("check-part-1")
	b.wait(`text("verdict").startsWith("Part 2: wrong answer")`)
	b.click("check-part-2")
	b.wait(`text("verdict").startsWith("Wrong answer") && ` + hasLine)
	b.reload()
	b.wait(hasLine + ` && !$("checking").hidden`)

	b.eval(`$("edit").open = true`)
	b.click("apply-edit")
	b.wait(`program().includes("<= goal") && !$("verdict").dataset.outcome`)
	b.click("apply-edit")
	b.wait(`program() === %s && `+hasLine, source)
	b.click("apply-edit")
	b.says("apply-edit", "Undo it")
	b.eval(`$("apply-edit").dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: true, bubbles: true}))`)
	b.wait(`program() === %s && $("input").value === "747" && `+hasLine, source)

	b.click("open-failure")
	b.wait(`$("input").value.trim() === "2" && text("narration").startsWith("Line 13")`)
	b.click("back-to-own")

	// A number is the spiral's input, so it is never taken for an answer.
	b.eval(`document.activeElement.blur(), paste("1024")`)
	b.wait(`$("input").value === "1024" && $("their-answer").value === "" && !text("verdict")`)
}

func TestALogIsNoFault(t *testing.T) {
	const chatty = `goal = int(open("input.txt").read())
x = y = 0
dx, dy = 0, -1
for square in range(2, goal + 1):
    if x == y or (x < 0 and x == -y) or (x > 0 and x == 1 - y):
        dx, dy = -dy, dx
    x, y = x + dx, y + dy
    if square < 20_000: # so that a busy machine has time for the largest input
        print(f"square {square} is at {x} {y}")
print(abs(x) + abs(y))
`
	b := newTab(t).checking()
	b.eval(`paste("10001")`)
	b.judges(chatty, "no fault found", "")
}
