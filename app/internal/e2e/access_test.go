//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/workings/app/internal/puzzles"
)

// audit runs axe-core in both themes, and then checks sizes at 320 px, which is
// also a 640 px window at 200%.
func (b *tab) audit(what string) {
	b.t.Helper()
	call(b, runtime.Evaluate, runtime.EvaluateParams{Expression: readFile(b.t, root+"/.tools/node_modules/axe-core/axe.min.js")})
	runAxe := func(where string) {
		if found := b.eval(`idle().then(() => axe.run({iframes: false})).then((r) => r.violations.map((v) => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary).join("\n"))`); found != "" {
			b.t.Errorf("%s, %s: %s", what, where, found)
		}
	}
	for _, theme := range []string{"light", "dark"} {
		b.prefer("prefers-color-scheme", theme)
		runAxe(theme)
	}
	b.size(320, 640)
	runAxe("at 320 px")
	if found := b.eval(`idle().then(() => [
		...[document.documentElement, ...document.querySelectorAll("dialog[open]")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName + " overflows"),
		...[...document.querySelectorAll("button, select, textarea, summary, input:not([type=checkbox]), label.check, a:not(p > a), .foot a")]
			.filter((e) => e.checkVisibility({visibilityProperty: true}) && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => "small: " + e.outerHTML),
	].join("\n"))`); found != "" {
		b.t.Errorf("%s at 320 px: %s", what, found)
	}
	b.size(1280, 900)
}

func TestAccessibility(t *testing.T) {
	b := newTab(t)
	for _, p := range puzzles.All {
		panels := ""
		for _, panel := range p.Panels {
			panels += "," + panel.ID
		}
		for _, part := range []string{"1", "2"} {
			b.open("#v=1&puzzle=" + p.ID + "&part=" + part).audit(p.ID + " " + part + ", as it opens")
			b.open("#v=1&puzzle=" + p.ID + "&part=" + part + "&panels=steps,check" + panels)
			b.wait(`document.querySelector("#sheet-steps button")`)
			b.eval(`(document.querySelectorAll("details:not(.menu)").forEach((d) => d.open = true), $("more-controls").click(), document.querySelector("[id^=tool-]")?.click(), $("live")?.click())`)
			b.audit(p.ID + " " + part)
		}
		b.open("#v=1&embed=1&caption=A&puzzle=" + p.ID + "&controls=player,parts,methods,zoom,edit,input" + panels).audit(p.ID + " figure")
		b.visit(b.server.site() + "articles/" + p.ID + ".html")
		b.audit(p.ID + " article")
	}
	b.visit(b.server.site() + "hosting.html")
	b.audit("hosting")
	b.open("#v=1&puzzle=spiral&input=0").audit("an error")
	b.open("#v=1&puzzle=sudoku&panels=input").eval(`paste("1024")`)
	for _, menu := range []string{"more", "more-tabs", "help"} {
		b.click(menu)
		b.audit("the menu " + menu)
	}

	b.open("#v=1&puzzle=spiral&part=2&input=747&hide=1&panels=check")
	b.keys("their-answer", "747\r")
	b.says("verdict", "Too low")
	b.audit("a diagnosis")
	for dialog, ready := range map[string]string{"as-link": "share-link", "embed": "snippet-recorded", "export": "export-gif"} {
		b.click("share")
		b.click(dialog)
		b.wait(`$(%s)?.checkVisibility()`, ready)
		b.audit(dialog)
		b.must(chromedp.Do(b.ctx, chromedp.KeyEvent(kb.Escape)))
		b.wait(`!$("close") && document.activeElement === $("share")`)
	}
}

func TestTabReachesEveryControlWithVisibleFocus(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&panels=check,race,chart")
	b.click("more-controls")
	b.idle()
	b.eval(`(document.querySelectorAll("details:not(.menu)").forEach((d) => d.open = true),
		self.unseen = new Set([...document.querySelectorAll("button, select, textarea, input, a, summary, canvas")].filter((e) => e.checkVisibility())))`)
	b.holds(`unseen.size > 30`)
	for range 100 {
		b.must(chromedp.Do(b.ctx, chromedp.KeyEvent(kb.Tab)))
		b.eval(`getComputedStyle(document.activeElement).outlineStyle !== "none" && unseen.delete(document.activeElement)`)
	}
	if left := b.eval(`[...unseen].map((e) => e.outerHTML)`); left != "" {
		t.Error(left)
	}
}

func TestTheFocusNeverFallsToTheBody(t *testing.T) {
	for fragment, buttons := range map[string][]string{
		"spiral&hide=1":                     {"#reveal-steps", "#reveal-answer"},
		"whodunit":                          {"#more-tabs", ".more-tabs [role=tab]"},
		"splitter":                          {"#more-controls", "#tool-splitters", "#more-controls", "#more", "#clear"},
		"sudoku":                            {"#tool-digit", "#tool-type", "#tool-type"},
		"sudoku&example=beyond":             {"#offer"},
		"splitter&part=2&rows=3":            {"#caveat-back"},
		"nothing":                           {"#leave-link"},
		"whodunit&example=own-deck":         {"#sheet-turn button", "#sheet-turn .row :nth-child(4)", "#sheet-turn .row :nth-child(4)"},
		"spiral&input=70&panels=steps":      {"#sheet-steps .folded"},
		"sudoku&example=blank&panels=hints": {"#sheet-hints button"},
	} {
		b := newTab(t).open("#v=1&puzzle=" + fragment)
		for _, button := range buttons {
			b.wait(`(document.querySelector(%s).focus(), document.activeElement.matches(%[1]s))`, button)
			b.must(chromedp.Do(b.ctx, chromedp.KeyEvent(kb.Enter)))
			b.settled().idle()
			b.wait(`document.activeElement !== document.body && document.activeElement.checkVisibility() && getComputedStyle(document.activeElement).outlineStyle === "solid"`)
		}
	}
}
