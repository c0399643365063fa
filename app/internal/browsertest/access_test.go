//go:build !js

package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/workings/app/internal/catalog"
)

// audit runs axe-core in both themes, and then checks sizes at 320 px, which is
// also a 640 px window at 200%.
func (b *tab) audit(what string) {
	b.t.Helper()
	call(b, runtime.Evaluate, runtime.EvaluateParams{Expression: readFile(b.t, root+"/.tools/node_modules/axe-core/axe.min.js")})
	for _, theme := range []string{"light", "dark"} {
		b.prefer("prefers-color-scheme", theme)
		if found := b.eval(`(await axe.run({iframes: false})).violations.map((v) => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary).join("\n")`); found != "" {
			b.t.Errorf("%s, %s: %s", what, theme, found)
		}
	}
	b.size(320, 640)
	if found := b.eval(`sleep(100).then(() => [
		...[document.documentElement, ...document.querySelectorAll("dialog[open]")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName + " overflows"),
		...[...document.querySelectorAll("button, select, textarea, summary, input:not([type=checkbox]), label.check, a:not(p > a), .foot a")]
			.filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => "small: " + e.outerHTML),
	].join("\n"))`); found != "" {
		b.t.Errorf("%s at 320 px: %s", what, found)
	}
	b.size(1280, 900)
}

func TestAccessibility(t *testing.T) {
	b := newTab(t)
	for _, ex := range catalog.All {
		panels := ""
		for _, panel := range ex.Panels {
			panels += "," + panel.ID
		}
		for _, part := range []string{"1", "2"} {
			b.open("#v=1&puzzle=" + ex.ID + "&part=" + part + "&panels=" + panels)
			b.eval(`(document.querySelectorAll("details").forEach((d) => d.open = true), document.querySelector("[id^=tool-]")?.click(), $("live")?.click())`)
			b.audit(ex.ID + " " + part)
		}
		b.open("#v=1&embed=1&caption=A&puzzle=" + ex.ID + "&controls=player,parts,methods,zoom,edit,input" + panels).audit(ex.ID + " figure")
		b.visit(b.server.site() + "articles/" + ex.ID + ".html")
		b.audit(ex.ID + " article")
	}
	b.visit(b.server.site() + "hosting.html")
	b.audit("hosting")
	b.open("#v=1&puzzle=spiral&input=0").audit("an error")

	b.open("#v=1&puzzle=spiral&part=2&input=747&hide=1").eval(`$("checking").open = true`)
	b.keys("their-answer", "747\r")
	b.says("verdict", "Too low")
	b.audit("a diagnosis")
	for dialog, ready := range map[string]string{"share": "share-link", "embed": "snippet-frame", "export": "export-gif"} {
		b.click(dialog)
		b.wait(`$(%s)?.checkVisibility()`, ready)
		b.audit(dialog)
		b.must(chromedp.Do(b.ctx, chromedp.KeyEvent(kb.Escape)))
		b.wait(`!$("close") && document.activeElement === $(%s)`, dialog)
	}
}

func TestTabReachesEveryControlWithVisibleFocus(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&panels=race,chart")
	b.eval(`(document.querySelectorAll("details").forEach((d) => d.open = true),
		self.unseen = new Set([...document.querySelectorAll("button, select, textarea, input, a, summary, canvas")].filter((e) => e.checkVisibility())))`)
	b.holds(`unseen.size > 30`)
	for range 80 {
		b.must(chromedp.Do(b.ctx, chromedp.KeyEvent(kb.Tab)))
		b.eval(`getComputedStyle(document.activeElement).outlineStyle !== "none" && unseen.delete(document.activeElement)`)
	}
	if left := b.eval(`[...unseen].map((e) => e.outerHTML)`); left != "" {
		t.Error(left)
	}
}
