//go:build unix || windows

package watch_test

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/program/layers"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/shell"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/program/watch"
	"example.com/workings/app/internal/puzzle"
)

// run watches a program on the machine's own python3, node or go.
func run(t *testing.T, source, input string) watch.View {
	t.Helper()
	language := cmp.Or(script.Recognise(source), script.Python)
	watcher, err := shell.NewLauncher(filepath.Join(t.TempDir(), language.File))
	if err != nil {
		t.Fatal(err)
	}
	life, end := context.WithCancel(t.Context())
	t.Cleanup(func() {
		end()
		if err := watcher.Close(); err != nil {
			t.Error(err)
		}
	})
	w := watch.Start(life, watcher.Run, watch.Program{Language: language, Source: source, Input: input, Part: 1})
	if err := w.Finish(t.Context()); err != nil {
		t.Fatal(err)
	}
	return watch.View{Watch: w}
}

func stateAt(t *testing.T, v watch.View, step int) watch.State {
	t.Helper()
	state, err := v.State(t.Context(), step, false)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func lastState(t *testing.T, v watch.View) watch.State {
	t.Helper()
	return stateAt(t, v, v.Trace.Status().Steps())
}

// drawn has a line for each layer that is shown. Cells that have no order of their own are in reading order.
func drawn(state watch.State) (lines []string) {
	for _, layer := range state.Picture.Layers {
		if layer.Style != layers.Dots && layer.Style != layers.Path {
			slices.SortFunc(layer.Entries, func(a, b layers.Entry) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
		}
		line := layer.Name + " " + string(layer.Style)
		for _, entry := range layer.Entries {
			line += fmt.Sprintf(" %d,%d=%s", entry.Row, entry.Column, state.Value(entry.Value))
		}
		if layer.IsShown {
			lines = append(lines, line)
		}
	}
	if cursor := state.Picture.Cursor; cursor != nil {
		lines = append(lines, fmt.Sprintf("%s cursor %d,%d=", cursor.Name, cursor.Row, cursor.Column))
	}
	return lines
}

func matches(got, want string) bool {
	start, hasMore := strings.CutSuffix(want, "~")
	return got == want || hasMore && strings.HasPrefix(got, start)
}

func TestLayersAreFoundInEveryKindOfProgram(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/kinds.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for files := range slices.Chunk(archive.Files, 3) {
		t.Run(files[0].Name, func(t *testing.T) {
			t.Parallel()
			state := lastState(t, run(t, string(files[0].Data), string(files[1].Data)))
			got, want := drawn(state), strings.Split(strings.TrimSpace(string(files[2].Data)), "\n")
			if !strings.Contains(want[len(want)-1], " cursor ") && state.Picture.Cursor != nil {
				got = got[:len(got)-1]
			}
			if !slices.EqualFunc(got, want, matches) || state.Status.End != trace.Ended {
				t.Errorf("%s\ngot\n%s\nwant\n%s", state.Sentence(), strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		})
	}
}

func TestEachStepSaysWhatItHasDone(t *testing.T) {
	for source, want := range map[string]string{
		`def squares(n):
    for i in range(n):
        yield i * i
def twice(x):
    return 2 * x
seen = set()
for s in squares(1):
    seen.add((s, twice(3)))
print(len(seen))
`: `The program is about to begin.
Line 1 changes nothing: def squares(n):
Line 4 changes nothing: def twice(x):
Line 6: seen becomes {}.
Line 7: it calls squares(1).
Line 2: i becomes 0.
Line 3: s becomes 0 and squares yields, and waits.
Line 8: it calls twice(3).
Line 5: twice returns 6 and seen gains (0, 6).
Line 7: squares goes on from where it waited.
Line 2 is the last that squares runs: for i in range(n):
The program has ended, after 11 steps.`,
		`const rows = [[0, 0], [0, 0]], queue = [];
for (const r of [1]) {
  rows[r][0] = 5;
  queue.push({ r });
}
console.log(queue.pop().r);
queue.missing.field;
`: `The program is about to begin.
Line 1: rows becomes [[0, 0], [0, 0]] and queue becomes [].
Line 2: r becomes 1.
Line 3: rows[1][0] becomes 5.
Line 4: queue gains {r: 1}.
Line 2 changes nothing: for (const r of [1]) {
Line 6: queue loses {r: 1} and it prints "1".
It has crashed at line 7: TypeError: Cannot read properties of undefined (reading 'field')`,
	} {
		view := run(t, source, "")
		var got []string
		for step := range view.Trace.Status().Steps() + 1 {
			got = append(got, stateAt(t, view, step).Sentence())
		}
		if got := strings.Join(got, "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// Each of these prints if the tracer runs any of its code, moves its iterator, or keeps its object alive.
func TestLookingChangesNothing(t *testing.T) {
	for source, want := range map[string]string{
		`from collections import defaultdict
class Loud(dict):
    def __repr__(self): print("repr")
    def __iter__(self): print("iter")
    def __len__(self): print("len")
    def __eq__(self, other): print("eq")
    def items(self): print("items")
class Point:
    __slots__ = ("x",)
    def __getattr__(self, name): print("getattr")
    @property
    def y(self): print("property")
    def __hash__(self): return 1
loud, points, numbers, counts = Loud(a=1), {Point()}, iter([1, 2]), defaultdict(int)
for r in range(3):
    found = (r, r) in counts and counts[r, r]
print(next(numbers), len(counts))
`: "1 0\n",
		`class Note:
    def __del__(self): print("gone")
def f():
    kept = [Note()]
    for _ in kept: pass
    return 1
f()
print("after")
`: "gone\nafter\n",
		`const loud = { get size() { console.log("getter") }, toJSON() { console.log("json") }, toString() { console.log("text") } };
const trap = new Proxy({}, new Proxy({}, { get: (_, name) => console.log(name) }));
class Keys extends Set { [Symbol.iterator]() { console.log("iterator") } forEach() { console.log("each") } }
const keys = new Keys(), numbers = [1, 2].values(), all = [loud, trap, keys];
const walk = (thing, n) => n && walk(thing, n - 1);
walk(loud, 2); walk(trap, 2);
console.log(numbers.next().value);
`: "1\n",
		`for (const name of ["flatMap", "keys", "sort", "at", "toJSON"]) Array.prototype[name] = function () { console.log(name) };
const { proxy, revoke } = Proxy.revocable([], {}), list = [1, 2];
revoke();
list.sort();
`: "sort\n",
		`from fractions import Fraction
huge = Fraction(10**5000, 3), range(10**5000)
shared, deep = [[[[0] * 200] * 200] * 200] * 200, 0
for _ in range(3):
    deep = (deep,) * 30
print(len(shared))
`: "200\n",
		`import random, time
began, turns = time.monotonic(), 0
while time.monotonic() - began < 2:
    time.sleep(0.5)
    turns += 1
print(turns, random.Random().random() != random.Random().random(), random.Random(7).randrange(99))
`: "4 True 41\n",
		`const half = async (n) => n/await 2;
function twice(n) { return 2 * n }
half(6).then((n) => console.log(n, String(half), String(twice)));
`: "3 async (n) => n/await 2 function twice(n) { return 2 * n }\n",
		`const began = Date.now();
setTimeout(() => console.log(Date.now() - began >= 30), 30);
`: "true\n",
	} {
		view := run(t, source, "")
		if state := lastState(t, view); view.Output(state.Now, 1000) != want || state.Status.End != trace.Ended {
			t.Errorf("it printed %q, and not %q. %s", view.Output(state.Now, 1000), want, state.Sentence())
		}
	}
}

func TestChanceAndTheClockRepeat(t *testing.T) {
	for source, differs := range map[string]bool{
		"import random, time\nfor word in {'a', 'b', 'c', 'd'}:\n    for _ in range(random.randrange(999) + time.time_ns() // 100 % 99):\n        if word < 'b': pass\n": false,
		"for (let n = Math.random() * 999 + (Date.now() + performance.now() * 1e3) % 99; n > 0; ) n--;\n":                                                                false,
		"import random\nrandom.seed()\nown, kept = random.Random(), []\nfor _ in range(9):\n    kept.append(own.random() + random.random())\n":                           false,
		"import asyncio, time\nids = {id(n): 1 for n in [[], []]}\nbegan = time.time()\nasyncio.run(asyncio.sleep(0.05))\nwhile time.time() - began < 0.04: pass\n":      false,
		"import os\nkept = []\nfor _ in range(9):\n    kept.append(int.from_bytes(os.urandom(2)))\n":                                                                     true,
		"import os\nfor _ in range(9):\n    for _ in range(os.urandom(1)[0]):\n        pass\n":                                                                           true,
	} {
		view := run(t, source, "")
		state := stateAt(t, view, view.Trace.Status().Steps()/2)
		if strings.Contains(state.Sentence(), "does not do the same each time") != differs {
			t.Errorf("%s\nsays: %s", source, state.Sentence())
		}
	}
}

// The run is far too long to be held, so each answer takes replays. The program's own arithmetic says what it must be.
func TestALongRunIsSearched(t *testing.T) {
	const source = `const counts = Array.from({ length: 9 }, () => Array(9).fill(0));
function mark(r, c) {
  counts[r][c]++;
}
for (let i = 1; i <= 100000; i++) {
  if (i % 20011 === 0) mark(i % 9, 4);
}
`
	view := run(t, source, "")
	turn := func(state watch.State) float64 {
		i, _ := state.Now.Calls[0].Find("i")
		return i.Float()
	}
	for _, by := range []string{puzzle.ByChange, puzzle.ByCall} {
		step, err := view.Next(t.Context(), 50_000, puzzle.Stride{By: by})
		if err != nil {
			t.Fatal(err)
		}
		state := stateAt(t, view, step)
		want := map[string]string{puzzle.ByChange: "Line 3: counts[8][4] becomes 1.", puzzle.ByCall: "Line 6: it calls mark(8, 4)."}[by]
		if state.Sentence() != want || turn(state) != 40022 {
			t.Errorf("by %s: turn %v: %s", by, turn(state), state.Sentence())
		}
	}
	back, err := view.Next(t.Context(), 150_000, puzzle.Stride{By: puzzle.ByChange, Back: true})
	if state := stateAt(t, view, back); err != nil || turn(state) != 60033 {
		t.Errorf("back: turn %v: %v", turn(state), err)
	}
	writes, err := view.Writes(t.Context(), 0, scene.At(4, 3))
	if err != nil || len(writes) != 1 || writes[0].Step != strconv.Itoa(back) || writes[0].Text != "Line 3: counts gets 1" {
		t.Errorf("the writes of a cell are %v: %v", writes, err)
	}
}

// Each pass tells a Python set in an order of its own, and these steps come from several.
func TestASetsOrderIsNoChange(t *testing.T) {
	const source = "seen = set()\nfor n in range(300):\n    seen.add((n // 20, n % 20))\nfor n in range(9000):\n    last = n\nprint(last)\n"
	view := run(t, source, "")
	step, err := view.Next(t.Context(), view.Trace.Status().Steps(), puzzle.Stride{By: puzzle.ByChange, Back: true})
	if got := stateAt(t, view, step).Sentence(); err != nil || got != "Line 3: seen gains (14, 19)." {
		t.Errorf("the last change is %q: %v", got, err)
	}
	for _, sample := range view.Trace.Samples()[60:90] {
		if got := stateAt(t, view, sample.Step).Sentence(); strings.Contains(got, "seen becomes") || strings.Contains(got, "1 item") {
			t.Errorf("step %d: %s", sample.Step, got)
		}
	}
}
