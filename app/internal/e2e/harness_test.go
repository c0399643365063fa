//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/cli/serve"
)

const root = "../../.."

var (
	built   *site.Site
	scratch string // a folder that lasts for the whole run
	dist    string
	browser context.Context
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "workings-test")
	dist = filepath.Join(scratch, "dist")
	if err == nil {
		built, err = site.Build(context.Background(), site.Options{Root: root, Commit: "first"})
	}
	if err == nil {
		err = built.Write(dist)
	}
	var stop func()
	if err == nil {
		browser, stop, err = launch()
	}
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
	stop()
	if err := os.RemoveAll(scratch); err != nil {
		log.Print(err)
	}
}

func launch(extra ...chromedp.ExecAllocatorOption) (context.Context, func(), error) {
	path := os.Getenv("CHROME")
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		return nil, nil, errors.New("the tests need Chromium: run ./build.sh test, or set CHROME to its path")
	}
	// Frames share their page's process, so that a test sees their console and their DOM.
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], extra, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-site-isolation-trials", true), chromedp.Flag("disable-features", "Translate,IsolateSandboxedIframes,site-per-process"),
	})
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	return ctx, func() { stop(); stopAllocator() }, chromedp.Do(ctx)
}

// A server is the site under a sub-path, on an origin of its own.
type server struct {
	*httptest.Server
	mutex    sync.Mutex
	handler  http.Handler
	requests []string
}

func newServer(t testing.TB, handler http.Handler) *server {
	s := &server{handler: handler}
	s.Server = httptest.NewServer(http.StripPrefix("/sub/path", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		if r.Method != http.MethodHead {
			s.requests = append(s.requests, r.URL.Path)
		}
		handler := s.handler
		s.mutex.Unlock()
		handler.ServeHTTP(w, r)
	})))
	t.Cleanup(s.Close)
	return s
}

// withoutBrotli is a host that has only gzip.
func withoutBrotli(host http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Accept-Encoding", "gzip")
		host.ServeHTTP(w, r)
	}
}

func (s *server) site() string { return s.URL + "/sub/path/" }

func (s *server) use(handler http.Handler) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.handler = handler
}

func (s *server) paths() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}

func (s *server) downloads() int {
	return len(slices.DeleteFunc(s.paths(), func(path string) bool { return !strings.Contains(path, ".wasm") }))
}

// A tab fails its test on any console error or warning that the test does not expect.
type tab struct {
	t      testing.TB
	ctx    context.Context
	server *server
	frame  runtime.ExecutionContextID // 0 for the page itself

	console *console
}

type console struct {
	mutex    sync.Mutex
	messages []string
	expected []string
}

// newTab has been to the site before, but has nothing saved and an empty cache.
func newTab(t testing.TB) *tab {
	b := firstVisit(t)
	b.beforeEachPage(`if (self === top && location.pathname === "/sub/path/") localStorage["workings:puzzle"] ??= "splitter"`)
	return b
}

func firstVisit(t testing.TB) *tab {
	return attach(t, browser, newServer(t, serve.Folder(dist)), chromedp.WithNewBrowserContext())
}

func attach(t testing.TB, parent context.Context, s *server, options ...chromedp.ContextOption) *tab {
	ctx, cancel := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true))...)
	b := &tab{t: t, ctx: ctx, server: s, console: &console{}}
	b.size(1280, 900)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	if _, isTest := t.(*testing.T); isTest {
		b.beforeEachPage(watchWork)
	}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil && message.Type != chromedp.ConsoleDebug && message.Type != chromedp.ConsoleInfo {
				b.console.mutex.Lock()
				b.console.messages = append(b.console.messages, message.String()+" "+message.URL)
				b.console.mutex.Unlock()
			}
		}
	}()
	t.Cleanup(func() {
		b.console.mutex.Lock()
		for _, message := range b.console.messages {
			if !slices.ContainsFunc(b.console.expected, func(part string) bool { return strings.Contains(message, part) }) {
				t.Errorf("console: %.400s", message)
			}
		}
		b.console.mutex.Unlock()
		cancel()
	})
	return b
}

func (b *tab) expectConsole(parts ...string) {
	b.console.expected = append(b.console.expected, parts...)
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
	return result
}

func (b *tab) size(width, height int64) {
	b.must(chromedp.Do(b.ctx, chromedp.EmulateViewport(width, height)))
}

func (b *tab) prefer(feature, value string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

func (b *tab) beforeEachPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) visit(address string) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, chromedp.Navigate("about:blank"), chromedp.Navigate(address)))
}

// open loads the site, and waits for a picture or an error.
func (b *tab) open(fragment string) *tab {
	b.t.Helper()
	b.visit(b.server.site() + fragment)
	return b.settled()
}

func (b *tab) settled() *tab {
	b.t.Helper()
	b.wait(`text("narration") && !document.querySelector(".stale") || text("error")`)
	return b
}

func (b *tab) reload() *tab {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	return b.settled()
}

// leavingIsQueried holds while the page would ask before it is closed.
const leavingIsQueried = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`

// helpers are in scope for every script that a test runs.
const helpers = waits + `const $ = (id) => document.getElementById(id), text = (id) => $(id)?.textContent ?? "";
const paste = (content) => {
	const clipboardData = new DataTransfer();
	clipboardData.setData("text/plain", content);
	$("input").select();
	$("input").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
};
const set = (id, value) => { $(id).value = value; for (const type of ["input", "change"]) $(id).dispatchEvent(new Event(type, {bubbles: true})); };
const editor = () => $("program").cmTile.root.view;
const program = () => $("program").value ?? editor().state.sliceDoc();
const setProgram = (insert) => {
	if ($("program").select) return $("program").select(), $("program").dispatchEvent(new InputEvent("beforeinput")), set("program", insert);
	editor().dispatch({selection: {anchor: 0, head: editor().state.doc.length}});
	editor().dispatch(editor().state.replaceSelection(insert));
};
const pixels = () => {
	const copy = new OffscreenCanvas($("scene").width, $("scene").height).getContext("2d");
	copy.drawImage($("scene"), 0, 0);
	return new Uint32Array(copy.getImageData(0, 0, $("scene").width, $("scene").height).data.buffer);
};
const count = (rgb) => pixels().filter((p) => p === (0xff000000 | (rgb & 255) << 16 | rgb & 0xff00 | rgb >> 16) >>> 0).length;
`

func quote(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func (b *tab) try(format string, args ...any) (string, error) {
	var quoted []any
	for _, arg := range args {
		quoted = append(quoted, quote(arg))
	}
	scope := helpers
	if _, isBenchmark := b.t.(*testing.B); isBenchmark {
		scope += `const sleep = (ms) => new Promise((r) => setTimeout(r, ms));`
	}
	script := "(async () => {" + scope + "return String(await (" + fmt.Sprintf(format, quoted...) + "))})()"
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise, func(p *runtime.EvaluateParams) { p.ContextID = b.frame }))
}

// eval returns an expression as a string. Its arguments are put in as JSON.
func (b *tab) eval(format string, args ...any) string {
	b.t.Helper()
	result, err := b.try(format, args...)
	b.must(err)
	return result
}

// patience only bounds a test that has failed; no test asserts a time.
const patience = 60 * time.Second

func (b *tab) until(what string, done func() bool) {
	b.t.Helper()
	for began := time.Now(); !done(); time.Sleep(15 * time.Millisecond) {
		if time.Since(began) > patience {
			state, _ := b.try(`JSON.stringify(["answer", "error", "notice", "storage", "example", "narration", "inspection", "failure-reason"].map(text))`)
			b.t.Fatalf("still waiting for %.300s\n%s", what, state)
		}
	}
}

func (b *tab) wait(format string, args ...any) {
	b.t.Helper()
	b.until(fmt.Sprint(format, args), func() bool {
		result, _ := b.try("!!("+format+")", args...)
		return result == "true"
	})
}

func (b *tab) holds(format string, args ...any) {
	b.t.Helper()
	if b.eval("!!("+format+")", args...) != "true" {
		b.t.Fatalf("not true: %s %v", format, args)
	}
}

func (b *tab) answer(want string) { b.t.Helper(); b.wait(`text("answer") === %s`, want); b.settled() }
func (b *tab) says(id, part string) {
	b.t.Helper()
	b.wait(`text(%s).includes(%s)`, id, part)
}

func (b *tab) set(id, value string) {
	b.t.Helper()
	b.wait(`$(%s)`, id)
	b.eval(`set(%s, %s)`, id, value)
}

// pick chooses from the menu of inputs by label.
func (b *tab) pick(label string) {
	b.t.Helper()
	b.wait(`[...$("example").options].find((o) => o.text === %s && (set("example", o.value), true))`, label)
}

// lists waits until the person's own inputs are just these.
func (b *tab) lists(labels ...string) {
	b.t.Helper()
	b.wait(`[...document.querySelectorAll("#example [value^=own-]")].map((o) => o.text).join("|") === %s`, strings.Join(labels, "|"))
}

// point is a place on the picture, some share of the way down its middle.
func (b *tab) point(down float64) (x, y float64) {
	b.t.Helper()
	_, err := fmt.Sscan(b.eval(`($("scene").scrollIntoView({block: "nearest"}), ((r) => (r.x + r.width / 2) + " " + (r.y + r.height * %s))($("scene").getBoundingClientRect()))`, down), &x, &y)
	b.must(err)
	return x, y
}

// click first opens any menu or fold that the control is in, or "More controls".
func (b *tab) click(id string) {
	b.t.Helper()
	b.unfoldTo(id)
	b.wait(`$(%s)?.checkVisibility() && ($(%[1]s).focus(), $(%[1]s).click(), true)`, id)
}

func (b *tab) unfoldTo(id string) {
	b.t.Helper()
	b.wait(`$(%s) && ($(%[1]s).matches("summary") || ($(%[1]s).closest("details") ?? {}).open !== false || ($(%[1]s).closest("details").open = true))`, id)
	b.eval(`$(%s)?.closest(".playground .layout:not(.all-controls) .extra") && $("more-controls").click()`, id)
}

// share opens the dialog, at one of its ways to share.
func (b *tab) share(way string) {
	b.t.Helper()
	b.eval(`$("dialog").open || $("share").click()`)
	b.click(way)
}

func (b *tab) clickText(label string) {
	b.t.Helper()
	b.wait(`[...document.querySelectorAll("button")].find((e) => e.textContent === %s && (e.click(), true))`, label)
}

func (b *tab) mouse(kind input.DispatchMouseEventType, x, y float64, buttons int64) {
	params := input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Buttons: buttons, ClickCount: 1}
	if buttons != 0 || kind == "mouseReleased" {
		params.Button = "left"
	}
	call(b, input.DispatchMouseEvent, params)
}

func (b *tab) drag(x0, y0, x1, y1 float64) {
	b.mouse("mousePressed", x0, y0, 1)
	b.mouse("mouseMoved", x1, y1, 1)
	b.mouse("mouseReleased", x1, y1, 0)
}

func (b *tab) keys(id, keys string) {
	b.t.Helper()
	b.unfoldTo(id)
	b.wait(`($(%s).focus(), document.activeElement === $(%[1]s))`, id)
	b.must(chromedp.Do(b.ctx, chromedp.KeyEvent(keys)))
}

// inFrame is the first frame of the page, once it has loaded the site.
func (b *tab) inFrame() *tab {
	b.t.Helper()
	var id cdp.FrameID
	b.until("a frame", func() bool {
		if frames := call(b, page.GetFrameTree, cdp.Empty{}).FrameTree.ChildFrames; len(frames) > 0 && strings.HasPrefix(frames[0].Frame.URL, "http") {
			id = frames[0].Frame.ID
		}
		return id != ""
	})
	inner := *b
	inner.frame = call(b, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: id}).ExecutionContextID
	return &inner
}

// host serves a page on a second origin, and visits it.
func (b *tab) host(body string) {
	b.t.Helper()
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>A post</title>`, body)
	}))
	b.t.Cleanup(other.Close)
	b.visit(other.URL)
}

// outside reads a table of other people's inputs and answers, and skips the test unless $WORKINGS_CASES has them.
func outside(t testing.TB, name string) (rows [][]string) {
	if os.Getenv("WORKINGS_CASES") == "" {
		t.Skip("set WORKINGS_CASES to run against outside files")
	}
	for _, line := range strings.Split(strings.TrimSpace(readFile(t, outsidePath(name))), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func outsidePath(name string) string { return filepath.Join(os.Getenv("WORKINGS_CASES"), name) }

func readFile(t testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
