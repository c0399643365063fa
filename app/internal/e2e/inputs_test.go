//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const tinyLabel = "3 × 7 with 3 splitters, start in column 4"

// withTinyGrid is a tab in which the person has pasted a grid of their own.
func withTinyGrid(t *testing.T) *tab {
	b := newTab(t).open("")
	b.eval(`paste(%s)`, tinyGrid)
	b.answer("3")
	b.lists(tinyLabel)
	return b
}

// stillHas reloads, and then opens an input from the menu.
func (b *tab) stillHas(label, text string) {
	b.t.Helper()
	b.reload().pick(label)
	b.wait(`$("input").value === %s`, text)
}

func TestALinkDoesNotCostAnInput(t *testing.T) {
	b := withTinyGrid(t)
	b.open("#v=1&puzzle=splitter&part=2").pick("Pascal's triangle")
	b.answer("64")
	b.stillHas(tinyLabel, tinyGrid)
}

func TestDrawingOnAnExampleOrClearingItDoesNotCostAnInput(t *testing.T) {
	b := withTinyGrid(t)
	b.pick("Three splitters")
	b.click("tool-splitters")
	b.settled().keys("scene", kb.ArrowUp+kb.ArrowUp+kb.Enter)
	b.wait(`$("example").value.startsWith("own-")`)
	b.pick("A fir tree")
	b.click("clear")
	b.stillHas(tinyLabel, tinyGrid)

	const log = "players: A, B, C\n"
	b.eval(`paste(%s)`, log)
	b.answer("?, ?, ?")
	b.pick("Two of three proved")
	b.settled().clickText("Remove")
	b.clickText("Yes, remove")
	b.wait(`$("example").value.startsWith("own-")`)
	b.click("clear")
	b.stillHas("3 players, 21 cards, 0 events", log)
}

func TestAnOlderTabDoesNotCostAnInput(t *testing.T) {
	older := newTab(t).open("")
	newer := attach(t, older.ctx, older.server).open("")
	newer.eval(`paste(%s)`, tinyGrid)
	older.lists(tinyLabel)
	older.click("part-2")
	older.answer("53")
	attach(t, older.ctx, older.server).open("").stillHas(tinyLabel, tinyGrid)
	newer.reload().answer("3")
	older.reload().answer("53")
}

func TestTwoTabsThatEditOneInputEndWithTwo(t *testing.T) {
	first := newTab(t).open("")
	first.click("puzzle-spiral")
	first.answer("5")
	first.set("input", "12")
	first.lists("The number 12")
	second := attach(t, first.ctx, first.server).open("")
	second.answer("3")
	first.set("input", "123")
	second.says("notice", "outside this tab")
	second.set("input", "124")
	first.reload().holds(`$("input").value === "123"`)
	second.reload().holds(`$("input").value === "124"`)
	first.says("example", "The number 124")
	first.holds(`document.querySelectorAll("#example [value^=own-]").length === 2`)
}

func TestAConnectionThatTheBrowserHasClosedIsOpenedAgain(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`{ const begin = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...terms) { self.connection = this; return begin.apply(this, terms) };
		if (navigator.storage) navigator.storage.persist = async () => (self.askedToPersist = true) }`)
	b.open("").wait(`self.connection && !self.askedToPersist`)
	b.eval(`(self.closed_ = connection, connection.close(), paste("12"))`)
	b.wait(`connection !== closed_ && self.askedToPersist`)
	b.lists("The number 12")
	b.holds(`!text("storage")`)
	b.reload().answer("3")
}

func TestAPasteThatSwitchesPuzzleDoesNotCostAnInput(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`paste("277678")`)
	b.answer("475")
	b.click("puzzle-splitter")
	b.answer("27")
	b.eval(`paste("404")`)
	b.lists("The number 404", "The number 277,678")
	b.click("undo")
	b.answer("27")
	b.click("puzzle-spiral")
	b.answer("475")
}

func TestSharingAGeneratedInputDoesNotCostAnInput(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(spies)
	b.open("").eval(`paste(%s)`, tinyGrid)
	b.answer("3")
	b.click("share")
	b.click("share-generated")
	b.wait(`location.hash.includes("seed=")`)
	b.stillHas(tinyLabel, tinyGrid)
}

func TestALargeFileIsKept(t *testing.T) {
	b, file := newTab(t).open(""), filepath.Join(t.TempDir(), "large.txt")
	b.must(os.WriteFile(file, []byte("S"+strings.Repeat(".", 1199)+strings.Repeat("\n"+strings.Repeat(".", 1200), 1199)+"\n"+strings.Repeat("^", 1200)), 0o644))
	b.must(chromedp.Do(b.ctx, chromedp.SetUploadFiles(chromedp.ID("file"), []string{file})))
	b.says("read", "1,201 × 1,200")
	b.click("puzzle-spiral")
	b.says("read", "the number 70")
	b.click("puzzle-splitter")
	b.says("read", "1,201 × 1,200")
	b.wait("!" + leavingIsQueried) // once it has been written
	b.reload().says("read", "1,201 × 1,200")
	b.lists("large.txt")
}

func TestACutLinkDoesNotComeBack(t *testing.T) {
	for name, dismiss := range map[string]string{"by its button": `$("leave-link").click()`, "by a puzzle's": `$("puzzle-spiral").click()`, "by the paste": `0`} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t).open("#v=1&sum=83dcefb7&puzzle=spiral&input=%2")
			b.says("error", "cut short")
			b.eval(dismiss)
			b.eval(`paste("1024")`)
			b.answer("31")
			b.reload().answer("31")
		})
	}
}

func TestAReloadStraightAfterAPasteLosesNothing(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`(self.old = true, paste("1024"), setTimeout(() => location.reload()))`)
	b.wait(`!self.old && text("answer") === "31"`)
}

func TestRenameDownloadAndDelete(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(spies)
	b.open("").eval(`paste(%s)`, tinyGrid)
	b.lists(tinyLabel)
	b.keys("name", "<b>my day 7")
	b.lists("<b>my day 7")
	b.click("download")
	if name, text := b.savedFile(".txt"); name != "<b>my day 7.txt" || string(text) != tinyGrid {
		t.Errorf("%s holds %q", name, text)
	}
	attach(t, b.ctx, b.server).open("").lists("<b>my day 7") // so storage has it
	b.reload().lists("<b>my day 7")
	b.click("delete")
	b.lists()
	b.click("undo")
	b.stillHas("<b>my day 7", tinyGrid)
	b.click("delete")
	b.answer("27")
	b.reload().lists()
}

// The file is what the released page left in localStorage.
func TestReleasedDraftsOpenWhole(t *testing.T) {
	b := newTab(t)
	b.visit(b.server.site() + "notices.txt")
	b.expectConsole("favicon")
	b.eval(`Object.assign(localStorage, JSON.parse(%s))`, readFile(t, "../page/session/testdata/drafts-v1.json"))
	for range 2 {
		b.open("").click("puzzle-spiral")
		b.answer("144")
		b.lists("The number 90")
		b.click("puzzle-splitter")
		b.answer("64")
		b.wait(`$("method").value === "memo" && document.querySelectorAll("#example [value^=own-]").length === 1`)
		b.wait(`!Object.keys(localStorage).some((key) => key.includes("draft"))`)
	}
	b.eval(`set("example", document.querySelector("#example [value^=own-]").value)`)
	b.wait(`$("input").value === %s`, tinyGrid)
}

func TestStorageThatIsDenied(t *testing.T) {
	b := firstVisit(t)
	b.beforeEachPage(`for (const name of ["localStorage", "sessionStorage", "indexedDB"])
		Object.defineProperty(self, name, {configurable: true, get() { throw new DOMException("no", "SecurityError") }})`)
	b.open("").click("part-1")
	b.eval(`paste("1024")`)
	b.answer("31")
	b.click("puzzle-sudoku")
	b.says("read", "givens")
	b.says("storage", "“The number 1,024” will be gone")
	b.click("puzzle-spiral")
	b.answer("31")
}

func TestStorageThatIsFullSaysSoUntilItIsNot(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`{ const commit = IDBTransaction.prototype.commit;
		IDBTransaction.prototype.commit = function () { self.full ? this.abort() : commit.call(this) } }`)
	b.open("").eval(`(self.full = true, paste("1024"))`)
	b.says("storage", "will be gone")
	b.click("part-2")
	b.answer("1968")
	b.lists("The number 1,024 (not saved)")
	b.holds(leavingIsQueried)
	b.eval(`self.full = false`)
	b.click("save-again")
	b.wait(`text("storage") === ""`)
	b.holds("!" + leavingIsQueried)
	b.reload().answer("1968")
}

func TestSmallValuesThatAreFullOrRubbishCostNoInput(t *testing.T) {
	for name, script := range map[string]string{
		"full": `for (let size = 1 << 23, i = 0; size > 0; i++) try { localStorage["x" + i] = "x".repeat(size) } catch { size >>= 1 }`,
		"rubbish": `Object.assign(localStorage, {"workings:puzzle": "chess", "workings:draft:splitter": '{"v":1,"part":9,"method":"?","example":"tiny"}',
			"workings:draft:spiral": "{{", "workings:place:spiral": '{"v":1,"entry":"none","options":{"rule":"?"}}', "workings:site": "\0", other: "}"})`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.beforeEachPage(`if (location.host) {` + script + `}`)
			b.open("").holds(`text("answer")`)
			b.click("puzzle-spiral")
			b.wait(`$("input").value === "70\n"`)
			b.set("input", "1024")
			b.answer("31")
			b.reload().answer("31")
			b.holds(`text("notice") + text("storage") === ""`)
		})
	}
}

func TestTypingOverAnInputStartsAnother(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`paste("277678")`)
	b.answer("475")
	b.eval(`$("input").select()`)
	b.keys("input", "1024")
	b.lists("The number 1,024", "The number 277,678")
}
