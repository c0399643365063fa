//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"example.com/workings/app/internal/program/trace"
)

// runOrder gives what a first pass prints and how it ends, with no drawing.
const runOrder = `(async (order) => {
	self.toWatch ??= await workingsRunner.serveWatcher(() => {});
	const {port1, port2} = new MessageChannel(), pieces = [], began = performance.now();
	toWatch.orders.postMessage(JSON.stringify(order), [port2]);
	await new Promise((resolve) => (port1.onmessage = ({data}) => (data ? pieces.push(data) : resolve())));
	const took = performance.now() - began;
	const parts = (await new Blob(pieces).text()).split(/\x1eworkings\x1e([^\n]*)\n/);
	const steps = JSON.parse(parts.at(-4) ?? "{}").snapshot?.step;
	return JSON.stringify({...JSON.parse(parts.at(-2)).ran, took, steps, output: parts.filter((_, i) => i % 2 === 0).join("")});
})`

func (b *tab) watchedRun(order trace.Order) string {
	order.Watch = &trace.Watch{Limit: trace.MostSteps, Clock: time.Now().UnixMilli()}
	return b.runInPage(order)
}

func (b *tab) runInPage(order trace.Order) string {
	return b.eval(strings.ReplaceAll(runOrder, "%", "%%")+`(%s)`, order)
}

func (b *tab) loadRunner() *tab {
	b.eval(`self.workingsRunner ?? new Promise((onload, onerror) => {
		const src = document.querySelector("script[data-runner]").dataset.runner;
		document.head.append(Object.assign(document.createElement("script"), {src, onload, onerror}));
	})`)
	return b
}

// doesTheSameWatched holds a run with its probes in to one without.
func (b *tab) doesTheSameWatched(order trace.Order, end, output string, line int) {
	b.t.Helper()
	var ran trace.Ran
	b.must(json.Unmarshal([]byte(b.watchedRun(order)), &ran))
	if ran.End != end || ran.Output != output || line > 0 && ran.Line != line {
		b.t.Errorf("watched, it %s at line %d (%s), and printed\n%s\nplainly, it %s at line %d, and printed\n%s", ran.End, ran.Line, ran.Cause, ran.Output, end, line, output)
	}
}

func (b *tab) runState(states ...string) {
	b.t.Helper()
	b.wait(`%s.includes($("run-status").dataset.state)`, states)
}

// watch runs a program under Your code, and waits until all has been learnt of it.
func (b *tab) watch(source, input string) {
	b.t.Helper()
	b.startWatching(source, input)
	b.runState("ready")
	b.idle()
}

func (b *tab) pasteProgram(source string) {
	b.t.Helper()
	b.eval(`document.body.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, cancelable: true, clipboardData: ((data) => (data.setData("text/plain", %s), data))(new DataTransfer())}))`, source)
	b.runState("none")
}

func (b *tab) startWatching(source, input string) {
	b.t.Helper()
	b.click("panel-check")
	b.pasteProgram(source)
	if input != "" {
		b.eval(`paste(%s)`, input)
	}
	b.click("run-program")
}

func (b *tab) yourCode() *tab {
	b.t.Helper()
	b.open("#v=1&puzzle=code").runState("ready")
	b.wait(`$("program").cmTile`)
	return b
}

func (b *tab) seek(step string) {
	b.t.Helper()
	b.set("step", step)
	b.wait(`$("slider").ariaValueText === "step " + %s`, step)
}

const flood = `from collections import deque

grid = open("cave.txt").read().split()
dist = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if near not in dist and 0 <= near[0] < 4 and 0 <= near[1] < 7 and grid[near[0]][near[1]] == ".":
            dist[near] = dist[r, c] + 1
            queue.append(near)
print(max(dist.values()))
`

const smallCave = "..#....\n..#.##.\n....#..\n.##.#..\n"

func TestTheExampleIsDrawnAtOnce(t *testing.T) {
	b := newTab(t).open("")
	if fetched := strings.Join(b.server.paths(), " "); strings.Contains(fetched, "languages/") {
		t.Errorf("fetched before it was wanted: %s", fetched)
	}
	b.click("puzzle-code")
	b.runState("ready")
	b.wait(`/grid.*dist.*queue/.test(text("layers")) && $("play").ariaLabel === "Pause"`)
	b.click("last")
	b.wait(`/^\d+\n$/.test(text("output")) && new Set(pixels()).size > 20`)
	b.audit("Your code")
}

func TestAProgramIsSteppedThroughAndAskedAbout(t *testing.T) {
	b := newTab(t).yourCode()
	b.watch(flood, smallCave)
	b.says("output", "14")
	b.says("narration", "The program has ended")

	b.seek("9")
	b.says("narration", "Line 10: dist[1, 0] becomes 1.")
	b.holds(`text("output") === "" && document.querySelector(".cm-line.cm-running").textContent.includes("dist[near] =")`)
	b.holds(`[...document.querySelectorAll(".cm-line")].some((line) => line.dataset.values === "near = (1, 0)")`)
	b.keys("scene", ".")
	b.says("announcer", "Line 11: queue gains (1, 0).")
	b.set("stride", "change")
	b.click("forward")
	b.says("narration", "Line 10: dist[0, 1] becomes 1.")

	b.click("panel-variables")
	b.says("sheet-variables", "dist = {(0, 0): 0, (1, 0): 1, (0, 1): 1}")
	b.keys("scene", kb.ArrowRight)
	b.says("inspection", "Row 2, column 3")
	b.wait(`/Line 10: dist gets 5.*Line 11: queue gains it.*Line 7: queue loses it/.test(text("writes"))`)
	b.eval(`[...$("writes").children].find((write) => write.textContent.includes("dist gets")).click()`)
	b.says("narration", "Line 10: dist[2, 3] becomes 5.")
	b.audit("a cell's writes")
}

func TestALinkCarriesAProgramThatWaitsForRun(t *testing.T) {
	author := newTab(t)
	author.beforeEachPage(spies)
	author.yourCode().watch(flood, smallCave)
	author.seek("9")
	author.eval(`[...$("layers").children].find((layer) => layer.textContent.startsWith("queue")).click()`)
	author.wait(`document.querySelector("#layers [aria-pressed=false]")?.textContent === "queue"`)
	author.click("share")
	author.wait(`$("share-link")?.value.includes("program=")`)

	reader := newTab(t)
	_, fragment, _ := strings.Cut(author.eval(`$("share-link").value`), "#")
	reader.visit(reader.server.site() + "#" + fragment)
	reader.wait(`$("run-here")`)
	reader.idle().holds(`!document.querySelector("iframe") && text("output") === ""`)
	reader.click("run-here")
	reader.says("narration", "Line 10: dist[1, 0] becomes 1.")
	reader.wait(`document.querySelector("#layers [aria-pressed=false]")?.textContent === "queue"`)

	author.share("export")
	author.click("export-svg")
	if _, svg := author.savedFile(".svg"); !strings.Contains(string(svg), ">dist<") || strings.Contains(string(svg), ">queue<") {
		t.Errorf("the legend of the picture is not of the layers on show: %.300s", svg)
	}
}

func TestEveryKindOfEnding(t *testing.T) {
	b := newTab(t).yourCode()
	for _, c := range []struct{ source, says string }{
		{"import sys\ndef f(n):\n    return 1 // n\nprint('so far')\nf(0)\n", "crashed at line 3: ZeroDivisionError"},
		{"const a = [];\nconsole.log('so far');\nfunction f() { return a[0].x }\nf();\n", "crashed at line 3: TypeError"},
		{"import sys\nprint('never'\n", "cannot be read at line 2: SyntaxError"},
		{"import asyncio\nprint(1)\nasyncio.run(asyncio.sleep(0.01))\n", "It needs the module asyncio"},
		{"import sys\nkept = bytes(3 * 10**9)\nprint(1)\n", "line 2"},
		{"import sys\nimport numpy\nprint(1)\n", "It needs the package numpy"},
		{"function f() { for (;;) console.log('x'.repeat(1000)) }\nf();\n", "printed more than 8 MiB"},
		{"import sys\nwhile True:\n    print('x' * 1000)\n", "printed more than 8 MiB"},
		{"function f(kept) { for (;;) kept.push(Array(1e5).fill(0)) }\nconsole.log(f([]));\n", "holds more data"},
		{"import sys\nkept = []\nwhile True:\n    kept.append([0] * 10**5)\nprint(1)\n", "holds more data"},
	} {
		b.startWatching(c.source, "")
		b.says("run-status", c.says)
		b.says("narration", c.says)
		if strings.Contains(c.says, "crashed") {
			b.wait(`text("output") === "so far\n" && document.querySelector(".cm-line.cm-crashed").textContent.includes("return")`)
		}
	}
	b.watch("const a = [1, 2;\nconsole.log(a);\nconsole.log(1);\n", "")
	b.holds(`/cannot be read at line 1/.test(text("narration")) && !text("narration").includes("each time")`)
	b.watch("import sys\nprint('\\033[31mred\\033[0m')\nprint(1)\n", "")
	b.holds(`text("output") === "red\n1\n"`)
	b.watch(flood, smallCave)
	b.says("output", "14")
}

func TestARunThatNeverEndsIsDrawnAndStopped(t *testing.T) {
	const paths = `import sys
grid = sys.stdin.read().split()
def paths(r, c):
    if r == len(grid) or c == len(grid[0]) or grid[r][c] == "#":
        return 0
    return 1 + paths(r + 1, c) + paths(r, c + 1)
print(paths(0, 0))
`
	b := newTab(t).yourCode()
	b.startWatching(paths, strings.Repeat(strings.Repeat(".", 40)+"\n", 30))
	b.wait(`/paths asked.*paths calls/.test(text("layers")) && $("run-status").dataset.state === "running" && $("step").value > 100000`)
	b.click("stop-program")
	b.says("narration", "to run next")
	b.seek("1000")
	b.click("panel-calls")
	b.wait(`/paths has been called \d+ times, with \d+ different/.test(text("sheet-calls")) && $("sheet-calls").querySelector("img")`)
}

func TestOurListingIsDrawnAsMine(t *testing.T) {
	b := newTab(t)
	for puzzle, layer := range map[string]string{"splitter": "cache", "spiral": "board"} {
		b.open("#v=1&part=2&panels=code&language=typescript&puzzle=" + puzzle + map[string]string{"splitter": "&method=memo"}[puzzle])
		answer := b.eval(`text("answer")`)
		b.click("edit-and-run")
		b.runAgain()
		b.runState("ready")
		b.wait(`$("method").value === "mine" && text("output").trim().split("\n").at(-1) === %s`, answer)
		b.says("layers", layer)
		b.eval(`set("method", $("method").options[0].value)`)
		b.wait(`!$("layers").checkVisibility() && !text("narration").includes("program")`)
	}
}

func TestPublishedProgramsInThePage(t *testing.T) {
	rows := outside(t, "programs/index.tsv")
	b := newTab(t).yourCode()
	for _, row := range rows {
		name, input, prints, shows := row[0], row[1], row[2], row[3]
		if name == "program" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			b := *b
			b.t = t
			b.startWatching(readFile(t, outsidePath("programs/"+name)), readFile(t, outsidePath("programs/"+input)))
			if prints == "(never ends)" {
				b.wait(`/asked.*calls/.test(text("layers"))`)
				b.click("stop-program")
				return
			}
			b.runState("ready")
			b.wait(`text("output").trim().replace(/\s+/g, " ") === %s`, prints)
			for layer := range strings.FieldsSeq(shows) {
				b.wait(fmt.Sprintf(`[...document.querySelectorAll("#layers .layer:not([aria-pressed=false]) .name")].some((name) => name.textContent === %q)`, layer))
			}
		})
	}
}
