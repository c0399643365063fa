package views

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzles"
)

// A tab is a model with the real engine behind it, and empty storage.
type tab struct {
	*session.Model
	t      *testing.T
	engine engine.Engine
	sender engine.Sender
}

func visit(t *testing.T, fragment string) *tab {
	b := &tab{Model: session.New(), t: t}
	b.send(session.Started{Home: "https://example.com/", Fragment: fragment, Figure: strings.Contains(fragment, "embed=1")})
	b.send(session.Measured{Width: 400, Height: 300, Density: 1})
	return b
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// send returns once all that the event leads to has arrived.
func (b *tab) send(event session.Event) {
	for events := []session.Event{event}; len(events) > 0; events = events[1:] {
		for _, effect := range b.update(events[0]) {
			events = append(events, b.perform(effect)...)
		}
	}
}

// update holds the model to its word: the page looks at no other region if only the frame has changed.
func (b *tab) update(event session.Event) []session.Effect {
	before := map[*Region]*Node{}
	for _, region := range b.regions(Page()) {
		before[region] = region.View(b.Model)
	}
	effects := b.Update(event)
	for region, shown := range before {
		if b.OnlyFrame && !region.ShowsFrame && !region.View(b.Model).Equal(shown) {
			b.t.Fatalf("after %T this is out of date:\n%s", event, app.HTMLString(shown.UI(b)))
		}
	}
	return effects
}

func (b *tab) perform(effect session.Effect) (events []session.Event) {
	switch e := effect.(type) {
	case session.Ask:
		post := func(reply engine.Reply) {
			events = append(events, session.Replied{Reply: must(must(reply.Pack()).Reply())})
		}
		post(must(b.engine.Accept(must(b.sender.Pack(e.Call)))).Run(b.t.Context(), post))
	case session.Recall:
		return []session.Event{session.Recalled{}}
	case session.List:
		return []session.Event{session.Listed{ID: e.ID}}
	case session.Write:
		return []session.Event{session.Written{Key: e.Key}}
	case session.FetchListings:
		set := must(puzzles.Listings(must(puzzles.Find(e.Puzzle))))
		return []session.Event{session.ListingsFetched{Puzzle: e.Puzzle, JSON: string(must(json.Marshal(set)))}}
	case session.FetchScript:
		return []session.Event{session.ScriptFetched{Script: "script()"}}
	}
	return events
}

func (b *tab) Show(region Region) app.UI { return region.View(b.Model).UI(b) }

func (b *tab) Handle(gesture Gesture, _ app.Event) { b.send(gesture.(session.Event)) }

// html is the page as go-app writes it.
func (b *tab) html() string { return app.HTMLString(Page().UI(b)) }

// under lists a node and all that is inside it, with its regions filled in.
func (b *tab) under(n *Node) []*Node {
	if n == nil {
		return nil
	}
	if n.region != nil {
		return b.under(n.region.View(b.Model))
	}
	nodes := []*Node{n}
	for _, child := range n.children {
		nodes = append(nodes, b.under(child)...)
	}
	return nodes
}

func (n *Node) get(name string) (value string) {
	for _, a := range n.attributes {
		if a.name == name {
			value = a.value
		}
	}
	return value
}

func (b *tab) has(id string) bool {
	return slices.ContainsFunc(b.under(Page()), func(n *Node) bool { return n.get("id") == id })
}

func (b *tab) find(id string) *Node {
	b.t.Helper()
	for _, n := range b.under(Page()) {
		if n.get("id") == id {
			return n
		}
	}
	b.t.Fatalf("the page has no #%s", id)
	return nil
}

// says checks an element's words, with a bar after each run of them.
func (b *tab) says(id, want string) {
	b.t.Helper()
	got := ""
	for _, n := range b.under(b.find(id)) {
		if n.leaf.words != "" {
			got += n.leaf.words + "|"
		}
	}
	if !strings.Contains(got, want) {
		b.t.Errorf("#%s says %q, which lacks %q", id, got, want)
	}
}

func (b *tab) click(id string) {
	b.t.Helper()
	b.Handle(b.find(id).listeners[0].gesture(app.Event{}), app.Event{})
}

func TestBothAnswersAreShownAndAPartsButtonChoosesIt(t *testing.T) {
	b := visit(t, "puzzle=spiral&input=1024")
	b.says("part-1", "|31|")
	b.says("part-2", "|1968|")
	b.says("read", "1,024")
	if got := InstantOf(b.Model).Answer; got != "31" {
		t.Errorf("the answer is %q", got)
	}
	b.click("part-2")
	if got := InstantOf(b.Model).Answer; got != "1968" || b.find("part-2").get("aria-pressed") != "true" {
		t.Errorf("after a click on part 2 the answer is %q", got)
	}
}

func TestAHiddenAnswerIsNowhereUntilItIsRevealed(t *testing.T) {
	const fragment = "puzzle=spiral&part=2&input=123456789"
	answer := InstantOf(visit(t, fragment).Model).Answer
	b := visit(t, fragment+"&hide=1")
	isShown := func() bool {
		instant := InstantOf(b.Model)
		return strings.Contains(strings.ReplaceAll(b.html()+instant.Answer+instant.Sentence, ",", ""), answer)
	}
	b.says("part-2", "|Hidden|")
	for _, reveal := range []session.Event{session.Seek{}, session.RevealSteps{}} {
		b.send(reveal)
		b.send(session.Seek{})
		for _, tab := range b.Tabs() {
			b.send(session.OpenTab{ID: tab.ID})
			if isShown() || b.has("copy-answer") {
				t.Errorf("after %T, the tab %s shows the answer", reveal, tab.ID)
			}
		}
	}
	b.click("reveal-answer")
	if !isShown() || !b.has("copy-answer") || b.has("reveal-answer") {
		t.Errorf("%s is not revealed", answer)
	}
}

func TestAnErrorHasItsPlaceAndLeavesNoAnswer(t *testing.T) {
	b := visit(t, "puzzle=splitter&example=fir")
	b.send(session.Pasted{Text: "..S..\n.....\n..^x.\n.....\n"})
	b.says("error", "Line 3, column 4: ")
	b.says("error-place", "Line 3|..^|x|.|")
	instant := InstantOf(b.Model)
	if instant.Answer != "" || !strings.Contains(instant.LayoutClass, " failed") || b.find("input").get("aria-invalid") != "true" {
		t.Errorf("the page shows %+v", instant)
	}
	b.click("undo")
	if b.has("error-place") || InstantOf(b.Model).Answer == "" {
		t.Error("undo leaves the error")
	}
}

func TestThePersonsTextStaysText(t *testing.T) {
	const markup = "<script"
	named := visit(t, "puzzle=spiral")
	named.send(session.Pasted{Text: "12", FileName: markup})
	game := visit(t, "puzzle=whodunit&part=2&panels=notebook")
	game.send(session.Pasted{Text: "players: Ann, " + markup + ", Cy\nhand: Baker, Judge, Axe, Rake, Mill, Pier\n"})
	game.send(session.OpenTab{ID: "notebook"})
	for id, b := range map[string]*tab{
		"example":        named,
		"sheet-notebook": game,
		"caption":        visit(t, "puzzle=spiral&embed=1&caption="+url.QueryEscape(markup)),
		"error":          visit(t, "puzzle=spiral&example="+url.QueryEscape(markup)),
	} {
		b.says(id, markup)
		if shown := app.HTMLString(b.find(id).UI(b)); strings.Contains(shown, markup) || !strings.Contains(shown, "&lt;script") {
			t.Errorf("#%s is %s", id, shown)
		}
	}
}

func TestAnOptionThatChangesTheQuestionSaysSoWithAWayBack(t *testing.T) {
	b := visit(t, "puzzle=spiral&part=2&input=90&rule=fibonacci")
	b.says("caveat", "This is not the standard question. Value rule: Fibonacci.")
	b.click("caveat-back")
	b.says("part-2", "|122|")
	if b.has("caveat") {
		t.Error("the caveat stays")
	}
}

func TestAVerdictIsShownWhereItWasAskedFor(t *testing.T) {
	b := visit(t, "puzzle=spiral&input=1024&panels=check")
	b.send(session.Check{Theirs: "31"})
	b.says("their-answer-report", "Right.")
	b.send(session.Check{Theirs: "32"})
	b.says("verdict", "Too high.")
	b.send(session.Clear{})
	b.send(session.Check{Theirs: "1\n2", IsTrace: true})
	b.says("their-trace-report", "There is nothing to check against")
}

func TestAFigureHasOnlyTheControlsThatItsAuthorGaveIt(t *testing.T) {
	plain := visit(t, "puzzle=splitter&part=2&embed=1")
	richer := visit(t, "puzzle=splitter&part=2&embed=1&controls=player,parts,methods,zoom,code")
	for _, id := range []string{"part-1", "method", "zoom-in", "code"} {
		if plain.has(id) || !richer.has(id) {
			t.Errorf("#%s is in the plain figure, or not in the one that asks for it", id)
		}
	}
	if richer.has("share") || richer.has("tabs") {
		t.Error("a figure has the playground's own controls")
	}
	if link := plain.find("open").get("href"); !strings.HasPrefix(link, "https://example.com/#") || strings.Contains(link, "embed") {
		t.Errorf("its way out is %s", link)
	}
}

// A tree that differed from itself would be rendered after every event, and an ID that came twice would break its label.
func TestEveryTabAndDialogIsSteadyAndHasNoIDTwice(t *testing.T) {
	for _, p := range puzzles.All {
		b := visit(t, "puzzle="+p.ID+"&part=2")
		events := []session.Event{session.Seek{Step: "1"}}
		for _, tab := range b.Tabs() {
			events = append(events, session.OpenTab{ID: tab.ID})
		}
		for _, dialog := range []session.Dialog{session.ShareDialog, session.EmbedDialog, session.ExportDialog} {
			events = append(events, session.OpenDialog{Dialog: dialog})
		}
		for _, event := range events {
			b.send(event)
			again, seen := b.under(Page()), map[string]bool{}
			for i, n := range b.under(Page()) {
				if id := n.get("id"); seen[id] && id != "" || !n.Equal(again[i]) {
					t.Fatalf("%s, after %#v: <%s id=%q>", p.ID, event, n.tag, id)
				}
				seen[n.get("id")] = true
			}
		}
	}
}

func TestTreesDifferInTheirWordsAttributesAndGestures(t *testing.T) {
	trees := []*Node{
		nil,
		text("Next"),
		button("a", "Next", session.StepBy{Count: 1}),
		button("b", "Next", session.StepBy{Count: 1}),
		button("a", "Back", session.StepBy{Count: 1}),
		button("a", "Next", session.StepBy{Count: 2}),
		button("a", "Next", session.StepBy{Count: 1}).add(nil),
	}
	for i, a := range trees {
		for j, b := range trees {
			if a.Equal(b) != (i == j) {
				t.Errorf("trees %d and %d: Equal is %t", i, j, a.Equal(b))
			}
		}
	}
}

// regions lists those inside a node.
func (b *tab) regions(n *Node) (found []*Region) {
	if n == nil {
		return nil
	}
	if n.region != nil {
		return append(b.regions(n.region.View(b.Model)), n.region)
	}
	for _, child := range n.children {
		found = append(found, b.regions(child)...)
	}
	return found
}

func TestPlayingAndDraggingLeaveNoRegionOutOfDate(t *testing.T) {
	for _, p := range puzzles.All {
		for _, kind := range []string{"", "&embed=1&controls=player,code"} {
			b := visit(t, "puzzle="+p.ID+"&part=2"+kind)
			b.send(session.Nudged{Right: 1})
			b.send(session.Play{})
			for tick := range 120 {
				b.send(session.Tick{Now: time.Duration(1+tick) * 150 * time.Millisecond})
			}
			if b.Playing() {
				t.Errorf("%s has not played to its end", p.ID)
			}
			b.send(session.TooLong{})
			b.send(session.Moved{Doublings: 1})
			b.send(session.Deselect{})
			b.send(session.Hovered{At: scene.Point{X: 200, Y: 120}})
			if !b.OnlyFrame {
				t.Errorf("%s: a hover has every region looked at", p.ID)
			}
		}
	}
}

func TestOnlyUpdateWritesToTheModel(t *testing.T) {
	writes := regexp.MustCompile(`(?m)^\s*(m|model)(\.\w+)+(\[.*\])? ?(\+\+|--|[-+|]?= ).*`)
	names := slices.Concat(must(filepath.Glob("*.go")), must(filepath.Glob("../browser/*_js.go")))
	if !slices.Contains(names, filepath.Join("..", "browser", "page_js.go")) {
		t.Fatalf("only %v were found", names)
	}
	for _, name := range names {
		if line := writes.Find(must(os.ReadFile(name))); line != nil {
			t.Errorf("%s: %s", name, line)
		}
	}
}
