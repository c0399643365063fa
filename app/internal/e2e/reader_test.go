//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"path"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/cli/serve"
)

// middleOf is where an element is in its own frame.
func (b *tab) middleOf(element string) (x, y float64) {
	b.t.Helper()
	_, err := fmt.Sscan(b.eval(`((r) => (r.x + r.width / 2) + " " + (r.y + r.height / 2))(`+element+`.getBoundingClientRect())`), &x, &y)
	b.must(err)
	return x, y
}

func TestTheFirstClickAfterAnAddressCopiesALinkToIt(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(spies)
	for dialog, box := range map[string]string{"as-link": "share-link", "embed": "snippet-recorded"} {
		b.open("#v=1&puzzle=spiral&input=12").share(dialog)
		b.wait(`$(%s)?.value`, box)
		x, y := b.middleOf(`$("copy-` + box + `")`)
		b.eval(`($("site").focus({preventScroll: true}), $("site").select())`)
		b.must(chromedp.Do(b.ctx, chromedp.KeyEvent("https://example.com/"+dialog)))
		b.eval(`$("dialog").scrollTop = 0`)
		b.idle().drag(x, y, x, y)
		b.wait(`self.copied?.includes("https://example.com/" + %s)`, dialog)
	}
}

func TestASwipeOnAnyPartOfAFigureScrollsThePost(t *testing.T) {
	b := withFigures(t).on(phone)
	const figure = `<workings-figure puzzle="sudoku" part="1" step="3" with="player,code" %s></workings-figure><div style="height:2000px"></div>`
	swipeScrolls := func(x, y float64) {
		b.t.Helper()
		b.swipe(x+40, y)
		b.wait(`scrollY > 50`)
		b.eval(`idle().then(() => scrollTo(0, 0))`)
		b.idle().wait(`heard.step === "3"`)
	}
	b.recordedPost(fmt.Sprintf(figure, ""), "")
	swipeScrolls(b.middleOf(`inside("input")`))
	swipeScrolls(b.middleOf(`inside(".code")`))
	b.holds(`(inside(".all").click(), inside(".code").scrollHeight <= inside(".code").offsetHeight)`)

	b.host(`<meta name="viewport" content="width=device-width"><body style="margin:0"><script src="` + b.server.site() + `embed.js"></script>` + fmt.Sprintf(figure, "live"))
	b.wait(`self.heard && !inside(".stand-in")`)
	live := b.inFrame().settled()
	live.wait(`$("code").scrollHeight > $("code").offsetHeight`)
	swipeScrolls(live.idle().middleOf(`$("slider")`))
	swipeScrolls(live.middleOf(`$("code")`))
}

func TestALiveFigureThatFailsSaysSoAndTriesAgain(t *testing.T) {
	b := withFigures(t)
	b.expectConsole("404")
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) == "embed.js" {
			serve.Folder(dist).ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	b.host(`<script src="` + b.server.site() + `embed.js"></script><workings-figure puzzle="spiral" input="1024"></workings-figure>`)
	b.wait(`inside(".stand-in")?.textContent.includes("did not load")`)
	b.server.use(serve.Folder(dist))
	b.eval(`inside(".again").click()`)
	b.wait(`self.heard?.answer === "31" && !inside(".stand-in") && !inside("iframe.behind")`)
}

func TestWhatIsSaidOfACellIsNeverCut(t *testing.T) {
	for _, width := range []int64{320, 375, 700, 1280} {
		for _, figure := range []string{"", "&embed=1"} {
			b := newTab(t)
			b.size(width, 720)
			b.open("#v=1&puzzle=spiral&part=2&input=99999999999999999999" + figure)
			x, y := b.point(0.3)
			b.mouse("mouseMoved", x, y, 0)
			b.wait(`text("inspection").length > 90`)
			b.holds(`((box) => box.scrollHeight <= box.clientHeight)($("inspection").parentElement)`)
			b.holds(`((box) => box.top >= 0 && box.bottom <= innerHeight)($("inspection").getBoundingClientRect())`)
		}
	}
}
