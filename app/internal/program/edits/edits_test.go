package edits_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/program/edits"
	"example.com/workings/app/internal/program/script"
)

func TestSlipsAreUndone(t *testing.T) {
	for _, c := range []struct {
		language       *script.Language
		source, mended string
		cost           int
	}{
		{script.Python, "while a < b: pass", "while a <= b: pass", 1},
		{script.Python, "if a in b: pass", "if a not in b: pass", 2},
		{script.Python, "seen[x, y] = n", "seen[x, y] = seen.get((x, y), 0) + n", 2},
		{script.Python, "below[c-1]=n", "below[c-1] = below.get(c-1, 0) + n", 2},
		{script.JavaScript, "next.set(c,n)", "next.set(c, (next.get(c) ?? 0) + n)", 2},
		{script.Python, `key = f"{r},{r}" # c` + "\nc = 1", `key = f"{r},{c}" # c`, 3},
		{script.Python, "for a in b:\n    n += a\n    print(n)", "print(n)", 4},
		{script.JavaScript, "next.set(`${r},${c}`, n);", "next.set(`${r},${c}`, (next.get(`${r},${c}`) ?? 0) + n);", 2},
		{script.JavaScript, `if (é === "S") go();`, `if (é === "^") go();`, 2},
		{script.Python, "print(abs(x + y))", "print(abs(x) + abs(y))", 3},
		{script.Python, "corner = i*side", "corner = i*(side - 1)", 3},
		{script.Python, "for row in grid[1:40]:", "for row in grid[1:]:", 2},
		{script.JavaScript, "key = `${r}${c}`", "key = `${r},${c}`", 1},
		{script.TypeScript, "const n: bigint = 0n;", "const n: bigint = 1n;", 1},
		{script.Go, "for i := 0; i < len(s)-1; i++ {", "for i := 0; i < len(s); i++ {", 2},
	} {
		all := edits.Of(c.language, c.source, edits.Hints{Symbols: ".S^"})
		at := slices.IndexFunc(all, func(e edits.Edit) bool { return e.Text == c.mended })
		if at < 0 || all[at].Cost != c.cost {
			t.Errorf("%q: it is number %d of %v", c.mended, at, all)
		}
	}
}

func TestCommentsImportsAndIdleLinesAreLeftAlone(t *testing.T) {
	const source = "import a\n# 1 + 1\nb = 1\nc = 'one + two'\n"
	for _, edit := range edits.Of(script.Python, source, edits.Hints{Idle: map[int]bool{3: true}}) {
		if edit.Line != 4 || edit.Text != "pass" && !strings.Contains(edit.Text, "'one + two'") {
			t.Errorf("got %+v", edit)
		}
	}
}

func TestAnyTextGivesEditsOfOneLine(t *testing.T) {
	pieces := strings.Split("a|b|1| |\n|\r\n|(|)|[|]|{|}|`|'|\"|f\"|${|#|//|/*|*/|=|+|-|not |!|.|é|\\|\t|if ", "|")
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		source := ""
		for range random.IntN(20) {
			source += pieces[random.IntN(len(pieces))]
		}
		for _, edit := range edits.Of(script.Languages[random.IntN(4)], source, edits.Hints{Symbols: "^"}) {
			if edit.Text == strings.Split(source, "\n")[edit.Line-1] || strings.Contains(edit.Text, "\n") {
				t.Fatalf("%q: %+v", source, edit)
			}
		}
	}
}
