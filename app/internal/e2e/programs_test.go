//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/txtar"

	"example.com/workings/app/internal/cli/serve"
	"example.com/workings/app/internal/puzzles"
)

// A sample is one of testdata/programs.txtar.
type sample struct{ puzzle, part, verdict, name, says, source string }

func samples(t testing.TB) (all []sample) {
	archive, err := txtar.ParseFile("testdata/programs.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		f := strings.Split(file.Name, " | ")
		all = append(all, sample{puzzle: f[0], part: f[1], verdict: f[2], name: f[3], says: f[4], source: string(file.Data)})
	}
	return all
}

func sampleNamed(t testing.TB, name string) string {
	for _, s := range samples(t) {
		if s.name == name {
			return s.source
		}
	}
	t.Fatalf("there is no program %q", name)
	return ""
}

func (b *tab) checking() *tab {
	b.t.Helper()
	return b.open("#v=1&puzzle=spiral&part=1&panels=check")
}

// run returns the verdict, and all that it says.
func (b *tab) run(source string) (verdict, said string) {
	b.t.Helper()
	b.eval(`setProgram(%s)`, source)
	return b.runAgain()
}

func (b *tab) runAgain() (verdict, said string) {
	b.t.Helper()
	b.wait(`!$("verdict")?.dataset.outcome`)
	b.click("run-program")
	b.wait(`$("verdict")?.dataset.outcome`)
	return b.eval(`$("verdict").dataset.outcome`), b.eval(`text("verdict")`)
}

func (b *tab) judges(source, want, part string) {
	b.t.Helper()
	if verdict, said := b.run(source); verdict != want || !strings.Contains(said, part) {
		b.t.Errorf("got %q: %s\nwant %q, and %q", verdict, said, want, part)
	}
}

func TestProgramsAreJudgedFairly(t *testing.T) {
	const smallInput = 100 // bytes
	shared := newTab(t).checking()
	shared.expectConsole("SyntaxError")
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			b := *shared
			b.t = t
			b.eval(`location.hash = %s`, "v=1&panels=check&puzzle="+s.puzzle+"&part="+s.part)
			b.wait(`$("puzzle").value === %s && $("part-" + %s).ariaPressed === "true"`, s.puzzle, s.part)
			b.settled().judges(s.source, s.verdict, s.says)
			if s.verdict == "wrong answer" {
				b.holds(`text("failing-input").length <= %s && $("failure-picture") && text("program-right") !== text("program-wrong")`, smallInput)
			}
		})
	}
}

func TestOurOwnListingsPass(t *testing.T) {
	b := newTab(t).open("")
	for _, p := range puzzles.All {
		for part := range p.Parts {
			for _, language := range []string{"go", "typescript", "python"} {
				b.eval(`location.hash = %s`, fmt.Sprintf("v=1&panels=code&puzzle=%s&part=%d&language=%s", p.ID, part+1, language))
				b.wait(`$("puzzle").value === %s && $("language")?.value === %s`, p.ID, language)
				b.settled().click("edit-and-run")
				b.wait(`$("program-language").selectedOptions[0].text.toLowerCase().endsWith(%s)`, language)
				if verdict, said := b.runAgain(); verdict != "no fault found" {
					t.Errorf("%s, part %d, in %s: %s", p.ID, part+1, language, said)
				}
			}
		}
	}
}

func TestAFailureOpensInThePlayerAndSpoilsNothing(t *testing.T) {
	const own, answer = "347991", "480"
	b := newTab(t).open("")
	b.click("panel-check")
	b.eval(`paste(%s)`, own)
	b.eval(`paste(%s)`, sampleNamed(t, "rounding to the nearest ring"))
	b.wait(`program().includes("round") && $("input").value === %s`, own)
	b.click("check-part-1")
	b.runAgain()
	b.click("open-failure")
	b.wait(`$("input").value.trim() === text("failing-input") && text("answer") === text("program-right")`)
	b.click("back-to-own")
	b.wait(`$("input").value === %s && $("open-failure")`, own)
	b.lists("The number 347,991")

	rightButForOwn := strings.Replace(sampleNamed(t, "an argument, in Node"), `"Steps:", `, `"Steps:", (n === `+own+`) + `, 1)
	b.judges(rightButForOwn, "wrong answer", "On your own input")
	b.holds(`!document.body.innerText.includes(%s)`, answer)

	// Part 2 of 747 is 806, which would be the smallest input to fail.
	b.eval(`paste("747")`)
	b.click("check-part-2")
	b.wait(`$("check-part-2").ariaPressed === "true"`)
	b.judges(strings.Replace(sampleNamed(t, "a class, in TypeScript"), "return value;", "return value + Number(value > 806);", 1), "right for your input", "It would fail on ")
	b.holds(`!$("other-failure").open && $("other-failure").contains($("program-wrong"))`)
	// The edit quotes their own line.
	b.holds(`!text("verdict").replace(text("edit"), "").includes("806") && !atob($("verdict").querySelector("img").src.split(",")[1]).includes(">806<")`)
}

func TestARunIsGivenItsMistakesName(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=spiral&part=2&panels=check")
	b.eval(`paste("747")`)
	b.judges(strings.Replace(sampleNamed(t, "a class, in TypeScript"), "value > ", "value >= ", 1), "wrong answer", "Its answer to your input is wrong.")
	b.holds(`text("verdict").includes("Consistent with stopping at “at least”") && !text("verdict").includes("806")`)
}

func TestStopEndsAnyProgram(t *testing.T) {
	b := newTab(t).checking()
	for _, endless := range []string{"const n = 1;\nfor (;;) console.log(n);", "while True:\n    print(len('a'))"} {
		b.eval(`setProgram(%s)`, endless)
		b.click("run-program")
		b.says("program-progress", "Run 1")
		b.click("stop-program")
		b.says("verdict", "Stopped.")
		b.holds(`document.querySelectorAll("iframe").length <= 1`) // the one in which it is watched
	}
	b.judges(sampleNamed(t, "input() with a prompt"), "no fault found", "")
}

// The program gets at the worker's real means, which our stand-ins for Node's would otherwise hide.
const reachingOut = `const address = %s, got = [];
const real = (name) => { for (let o = self; (o = Object.getPrototypeOf(o)); ) if (Object.hasOwn(o, name)) return o[name]; };
const attempts = {
  fetch: () => real("fetch").call(self, address + "fetch", { mode: "no-cors" }),
  request: () => { const r = new XMLHttpRequest(); r.open("GET", address + "request", false); r.send(); },
  script: () => importScripts(address + "script"),
  socket: () => new Promise((resolve, reject) => Object.assign(new WebSocket(address.replace("http", "ws") + "socket"), { onopen: resolve, onerror: reject })),
  database: () => new Promise((resolve, reject) => Object.assign(indexedDB.open("workings"), { onsuccess: resolve, onerror: reject })),
  caches: async () => (await caches.keys())[0].length,
};
const alive = setInterval(() => {}, 50);
for (const [name, attempt] of Object.entries(attempts)) try { await attempt(); got.push(name); } catch {}
throw new Error("from " + origin + " it reached [" + got + "]");`

func TestAProgramHasNoNetworkAndNoStorage(t *testing.T) {
	const releasedPolicy = "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:"
	for name, policy := range map[string]string{"our policy": serve.Policy, "the released policy": releasedPolicy, "no policy": ""} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.expectConsole("Content Security Policy")
			b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasPrefix(r.URL.Path, "/reached-") {
					t.Errorf("the program reached %s", r.URL.Path)
				}
				serve.Folder(dist).ServeHTTP(withPolicy{w, policy}, r)
			}))
			b.checking().wait(`navigator.serviceWorker.controller`)
			b.judges(fmt.Sprintf(reachingOut, quote(b.server.site()+"reached-")), "crash", "from null it reached []")
		})
	}
}

type withPolicy struct {
	http.ResponseWriter
	policy string
}

func (w withPolicy) WriteHeader(status int) {
	w.Header().Set("Content-Security-Policy", w.policy)
	w.ResponseWriter.WriteHeader(status)
}

func TestTheDocsGiveThePolicy(t *testing.T) {
	if !strings.Contains(readFile(t, root+"/docs/hosting.md"), serve.Policy) {
		t.Errorf("docs/hosting.md lacks %s", serve.Policy)
	}
}

func TestALanguageIsFetchedWhenFirstUsedAndThenKept(t *testing.T) {
	b := newTab(t).checking()
	b.wait(`navigator.serviceWorker.controller`)
	if fetched := strings.Join(b.server.paths(), " "); strings.Contains(fetched, "languages/") {
		t.Errorf("fetched before it was wanted: %s", fetched)
	}
	b.judges(sampleNamed(t, "input() with a prompt"), "no fault found", "")

	b.expectConsole("Failed to load resource")
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "down", http.StatusBadGateway) }))
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.wait(`$("verdict")?.dataset.outcome`) // the last report, which an edit outdates
	b.judges(sampleNamed(t, "input() with a prompt")+"# offline\n", "no fault found", "")
	b.judges(sampleNamed(t, "an argument, in Node"), "no fault found", "")
	b.judges(sampleNamed(t, "rounding to the nearest ring"), "not judged", "could not be downloaded")
}
