package session_test

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true"), flag.Set("rapid.steps", "100")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// A person does anything, in any order, in two tabs, while replies come late
// and out of order and storage comes and goes.
type person struct {
	t       *rapid.T
	browser *browser
	*tab
	owed   map[string]int // the texts that they must be able to reach
	theirs map[*tab]string
	made   int
}

func TestNothingIsLostStaleOrSpoiled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := &person{t: t, browser: newBrowser(), owed: map[string]int{}, theirs: map[*tab]string{}}
		p.browser.open()
		p.tab = p.browser.open()
		actions := map[string]func(*rapid.T){"": func(*rapid.T) { p.checkAll() }}
		for name, action := range p.actions() {
			actions[name] = func(*rapid.T) {
				action()
				p.letSomeArrive()
			}
		}
		t.Repeat(actions)
		p.checkAtRest()
	})
}

func oneOf[T any](p *person, values ...T) T { return rapid.SampledFrom(values).Draw(p.t, "choice") }

// newText is unlike any before it, and has a long answer, so that both can be looked for.
func (p *person) newText() string {
	p.made++
	return oneOf(p,
		fmt.Sprint(7_654_321_000+p.made),
		fmt.Sprintf("%s\n# %d", texts["log"], p.made),
		generatedGrid(60+2*p.made, 61),
		fmt.Sprint("Puzzle ", p.made, "\n", texts["board"]),
		texts["list"]+strings.Repeat("\n", p.made),
		fmt.Sprint("Not Found ", p.made),
	)
}

var links = []string{
	"v=1&puzzle=splitter&part=2&seed=1&grid-rows=50&grid-columns=51&rows=44&step=3",
	"v=1&puzzle=spiral&part=2&input=123456789&rule=fibonacci&hide=1",
	"v=1&puzzle=sudoku&example=singles&hide=1&step=50&panels=hints,board",
	"v=1&puzzle=whodunit&part=2&example=new-game",
	"v=1&sum=83dcefb7&puzzle=spiral&input=%2",
	"",
}

func (p *person) actions() map[string]func() {
	return map[string]func(){
		"other tab": func() { p.tab = oneOf(p, p.browser.tabs...) },
		"twin tabs": p.editInBothTabs,
		"paste":     p.paste,
		"type": func() {
			p.do(session.Typed{Text: oneOf(p, p.newText(), p.Doc.Source.Text+"\n"), ReplacesAll: oneOf(p, false, true)})
		},
		"clear":    func() { p.do(oneOf[session.Event](p, session.Clear{}, session.Typed{})) },
		"undo":     func() { p.do(oneOf[session.Event](p, session.Undo{}, session.Undo{}, session.Redo{})) },
		"example":  func() { p.do(session.ChooseExample{ID: oneOf(p, p.Puzzle.Examples[:2]...).ID}) },
		"puzzle":   func() { p.do(session.ChoosePuzzle{ID: oneOf(p, puzzles.IDs()...)}) },
		"entry":    func() { p.do(session.OpenEntry{Number: rapid.IntRange(0, p.entries()).Draw(p.t, "entry")}) },
		"manage":   p.manage,
		"link":     func() { p.follow(oneOf(p, links...)) },
		"question": p.changeQuestion,
		"look":     p.look,
		"edit":     p.editOnPicture,
		"spoilers": p.hideOrReveal,
		"check":    p.checkAnswer,
		"share":    p.share,
		"reload":   p.reload,
		"storage":  p.changeStorage,
		"engine":   p.killEngine,
	}
}

func (p *person) do(event session.Event) { p.watch(p.tab, event, func() { p.send(event) }) }

// watch notes what an event did to the person's texts. Only an edit, or undoing
// one, may take the place of a text, and then only of the one on show.
func (p *person) watch(t *tab, event session.Event, happen func()) {
	before, id := t.Doc.Source, t.Puzzle
	happen()
	after := t.Doc.Source
	reply, isReply := event.(session.Replied)
	edited := isReply && reply.Reply.Kind == engine.Edit
	switch event.(type) {
	case session.Typed:
		edited = after.Text != "" || after.Entry != 0
	case session.Undo, session.Redo:
		edited = before.Entry != 0 && before.Entry == after.Entry
	}
	if _, isRedo := event.(session.Redo); isRedo && before.Entry != 0 && after.Example != "" && id == t.Puzzle && !t.lists(before.Entry) {
		p.letGo(before.Text) // deleted again
	}
	if !edited || before.Text == after.Text {
		return
	}
	if typed, _ := event.(session.Typed); before.Entry != 0 && (!typed.ReplacesAll || strings.TrimSpace(before.Text) == "") {
		p.letGo(before.Text)
	}
	if after.Text != "" {
		p.owed[after.Text]++
	}
}

// entries counts all that the tab has known.
func (t *tab) entries() (count int) {
	for t.Store.Entry(count+1).Number != 0 {
		count++
	}
	return count
}

func (t *tab) lists(entry int) bool {
	return slices.ContainsFunc(t.Store.Menu(t.Puzzle.ID), func(item puzzle.Choice) bool { return numberOf(item) == entry })
}

func (p *person) letGo(text string) {
	p.owed[text]--
	if p.owed[text] <= 0 {
		delete(p.owed, text)
	}
}

func (p *person) paste() {
	text := p.newText()
	p.do(session.Pasted{Text: text})
	p.owed[text]++
	if departures := p.Doc.Question.Departures(p.Puzzle); departures != nil {
		p.t.Fatalf("a paste is asked about %v", departures)
	}
}

// editInBothTabs duplicates this tab over the other, and types in each.
func (p *person) editInBothTabs() {
	first := p.tab
	p.tab = p.browser.tabs[1-slices.Index(p.browser.tabs, first)]
	p.reload()
	p.own, p.fragment = maps.Clone(first.own), first.fragment
	p.load()
	p.letSomeArrive()
	p.do(session.Typed{Text: p.newText()})
	p.tab = first
	p.do(session.Typed{Text: p.newText()})
}

func (p *person) manage() {
	entry := p.Entry()
	if oneOf(p, "rename", "delete") == "rename" {
		p.do(session.Rename{Number: entry.Number, Name: "mine"})
	} else if !entry.Gone && !p.Opening() {
		p.letGo(p.Doc.Source.Text)
		p.do(session.DeleteEntry{Number: entry.Number})
	}
}

func (p *person) changeQuestion() {
	p.do(oneOf[session.Event](p,
		session.ChoosePart{Part: 1}, session.ChoosePart{Part: 2}, session.ChooseMethod{ID: "memo"}, session.AskStandard{},
		session.SetOption{Key: "rows", Value: "40"}, session.SetOption{Key: "rule", Value: "fibonacci"},
		session.SetOption{Key: "colour", Value: "parity"}, session.SetOption{Key: "pick", Value: "2"},
		session.SetOption{Key: "off", Value: "hidden-single,naked-single"}, session.Generate{Seed: "3"},
		session.Cancel{}, session.Retry{},
	))
}

func (p *person) look() {
	p.do(oneOf[session.Event](p,
		session.Seek{Step: "2"}, session.StepBy{Count: -1}, session.TogglePlay{}, session.Zoom{Doublings: 1}, session.LookAt{},
		session.OpenTab{ID: oneOf(p, "chart", "notebook", "turn", "hints", session.CodeTab, session.StepsTab, session.CheckTab)},
		session.WalkLines{Way: 1}, session.WalkLines{Way: -1}, session.SeekLine{Index: 4}, session.SetLanguage{ID: oneOf(p, "go", "python")},
		session.SeekNotable{Way: 1}, session.StepBy{Count: 1}, session.Unfold{Step: "1"},
		session.Nudged{Right: 1}, session.TooLong{},
	))
}

func (p *person) editOnPicture() {
	gestures := []session.Event{session.ToggleTool{ID: "splitters"}, session.Drew{}, session.PressedKey{Key: puzzle.EraseKey}}
	for _, panel := range p.OpenPanels() {
		if sheet := p.Panels.Sheets[panel]; sheet != nil {
			for _, row := range sheet.Buttons {
				gestures = append(gestures, session.Press{Button: row[0]})
			}
		}
	}
	p.do(session.Nudged{Down: 1})
	for range 3 {
		p.do(oneOf(p, gestures...))
	}
}

func (p *person) hideOrReveal() {
	p.do(oneOf[session.Event](p,
		session.HideSpoilers{Hide: true}, session.HideSpoilers{Hide: true}, session.HideSpoilers{},
		session.RevealAnswer{}, session.RevealSteps{}, session.RevealSteps{},
	))
}

// The answer that they give is often a known mistake's, so that there are figures to hide.
func (p *person) checkAnswer() {
	theirs := "1"
	if truth := p.truth(p.tab); truth != nil {
		for _, mistake := range truth.Puzzle.Mistakes {
			if !puzzle.InPart(mistake.Parts, truth.Question.Part) || mistake.ID == "other-part" {
				continue
			}
			for _, wrong := range mistake.Run(p.t.Context(), truth.Input, truth.Settings) {
				if wrong.Answer != truth.answer && wrong.Answer != "" {
					theirs = wrong.Answer
				}
			}
		}
	}
	p.theirs[p.tab] = theirs
	p.do(session.Check{Theirs: theirs})
}

func (p *person) share() {
	p.do(session.OpenDialog{Dialog: session.ShareDialog})
	if oneOf(p, true, false) {
		p.do(session.ShareGenerated{Seed: "4"})
	}
	p.letSomeArrive()
	p.do(session.CloseDialog{})
}

func (p *person) changeStorage() {
	state := oneOf(p, "works", "works", "full", "denied")
	p.browser.full, p.browser.denied = state == "full", state == "denied"
	if oneOf(p, true, false) {
		p.do(session.SaveAgain{})
	}
}

func (p *person) killEngine() {
	p.startEngine()
	p.do(session.EngineStopped{})
}

// reload gives up a refused text, but only if the tab says that it was refused.
func (p *person) reload() {
	for i := 0; i < len(p.inbox); {
		if _, isWritten := p.inbox[i].(session.Written); isWritten {
			p.deliver(i)
		} else {
			i++
		}
	}
	for _, text := range p.refused {
		if strings.Contains(p.Store.Warning(), "will be gone") {
			delete(p.owed, text)
		}
	}
	p.load()
}

func (p *person) letSomeArrive() {
	for range oneOf(p, 0, 1, 4, 40, 40) {
		t := oneOf(p, p.tab, p.tab, p.browser.tabs[0], p.browser.tabs[1])
		choice := rapid.IntRange(0, len(t.tasks)+len(t.inbox)).Draw(p.t, "next")
		switch {
		case choice < len(t.tasks):
			t.work(choice)
		case choice < len(t.tasks)+len(t.inbox):
			choice -= len(t.tasks)
			p.watch(t, t.inbox[choice], func() { t.deliver(choice) })
			p.checkShown(t)
		default:
			t.tick(300 * time.Millisecond)
		}
	}
}

func (p *person) checkAll() {
	held := slices.Collect(maps.Values(p.browser.texts))
	for _, t := range p.browser.tabs {
		held = slices.AppendSeq(held, maps.Values(t.refused))
		p.checkShown(t)
	}
	p.checkOwed(held, "stored, or refused in a tab that is still open")
}

func (p *person) checkOwed(held []string, where string) {
	for text := range p.owed {
		if !slices.Contains(held, text) {
			p.t.Fatalf("%.60q is not %s", text, where)
		}
	}
}

// checkAtRest has everything arrive, and then really opens each entry.
func (p *person) checkAtRest() {
	for busy := true; busy; {
		busy = false
		for _, t := range p.browser.tabs {
			for len(t.tasks) > 0 {
				t.work(0)
			}
			for len(t.inbox) > 0 {
				p.watch(t, t.inbox[0], func() { t.deliver(0) })
				busy = true
			}
		}
	}
	p.browser.denied = false
	reached := p.browser.nextVisit().open().reachable()
	for _, t := range p.browser.tabs {
		p.checkShown(t)
		if !t.Failed() && (t.Stage.Frame == nil || t.Solution.Answer.Hidden != t.HidesAnswer()) {
			p.t.Fatalf("all has arrived, and the result is %+v", t.Solution)
		}
		if strings.Contains(t.Store.Warning(), "will be gone") {
			reached = append(reached, t.reachable()...)
		}
	}
	p.checkOwed(reached, "in the menu of the next visit, or of a tab that warns of it")
}

// A truth is a text and a question, worked out afresh.
type truth struct {
	*player.Player
	answer string
}

var truths = map[string]*truth{}

// truth is nil if the input on show has no result.
func (p *person) truth(t *tab) *truth { return p.truthOf(t, t.Doc.Question) }

func (p *person) truthOf(t *tab, question doc.Question) *truth {
	d := t.Doc
	question = question.Keeping(t.Puzzle, puzzle.WithInput)
	key := fmt.Sprint(question, d.Source.Text)
	if known, found := truths[key]; found {
		return known
	}
	truths[key] = nil
	if opened, _, err := player.OpenToMend(p.t.Context(), t.Puzzle, d.Source.Text, question); err == nil {
		if answer, err := opened.Solve(p.t.Context()); err == nil {
			truths[key] = &truth{opened, answer.Text}
		}
	}
	return truths[key]
}

func (p *person) checkShown(t *tab) {
	truth := p.truth(t)
	answer, frame, report := t.Solution.Answer, t.Stage.Frame, t.Checking.Report
	if truth == nil {
		if answer != nil || frame != nil || report != nil {
			p.t.Fatalf("a text with no result shows %+v, %+v, %+v", answer, frame, report)
		}
		return
	}
	if answer != nil && !answer.Hidden && answer.Text != truth.answer {
		p.t.Fatalf("the answer on show is %q, where it should be %q", answer.Text, truth.answer)
	}
	if summary := truth.Input.Summary().Read; t.Solution.Read != nil && t.Solution.Read.Read != summary {
		p.t.Fatalf("it says that it read %q, where it should be %q", t.Solution.Read.Read, summary)
	}
	if frame != nil && !strings.HasSuffix(frame.Sentence, "is hidden.") {
		want, _ := truth.Frame(p.t.Context(), player.FrameRequest{Step: frame.Step})
		if frame.Sentence != want.Sentence && !t.hasAskedForHint {
			p.t.Fatalf("the sentence is %q, where it should be %q", frame.Sentence, want.Sentence)
		}
	}
	if report != nil {
		if want, _ := check.Judge(p.t.Context(), truth.Player, p.theirs[t]); report.Word != want.Word {
			p.t.Fatalf("the verdict is %q, where it should be %q", report.Word, want.Word)
		}
	}
	p.checkOtherPart(t)
	p.checkOutline(t, truth)
	p.checkHidden(t, truth.answer)
}

func (p *person) checkOtherPart(t *tab) {
	other := 3 - t.Doc.Question.Part
	answer := t.AnswerOf(other).Answer
	if answer == nil || answer.Hidden {
		return
	}
	question, _ := t.Doc.Question.InPart(t.Puzzle, other).Resolve(t.Puzzle)
	if truth := p.truthOf(t, question); t.Display.Hide || truth == nil || answer.Text != truth.answer {
		p.t.Fatalf("the other part's answer is given as %q", answer.Text)
	}
}

func (p *person) checkOutline(t *tab, truth *truth) {
	outline := t.Outline.Page
	if t.HidesSteps() && (outline != nil || t.Outline.Timeline != nil) {
		p.t.Fatal("hidden steps are listed")
	}
	if outline == nil {
		return
	}
	row := outline.Rows[0]
	if want, _ := truth.Frame(p.t.Context(), player.FrameRequest{Step: row.Step}); row.Sentence != want.Sentence && (!t.HidesAnswer() || row.Sentence != "Hidden with the answer.") {
		p.t.Fatalf("the list of steps says %q, where it should say %q", row.Sentence, want.Sentence)
	}
}

func (p *person) checkHidden(t *tab, answer string) {
	if shown := t.Solution.Answer; shown != nil && t.HidesAnswer() && (shown.Text != "" || shown.Notes != nil) {
		p.t.Fatalf("the hidden answer is %+v", shown)
	}
	if frame := t.Stage.Picture; frame != nil && t.HidesSteps() && (!strings.HasSuffix(frame.Sentence, "is hidden.") && !t.hasAskedForHint || frame.Inspection != "" || frame.Code != nil) {
		p.t.Fatalf("a hidden step says %q, %q", frame.Sentence, frame.Inspection)
	}
	if report := t.Checking.Report; report != nil && t.HidesSteps() {
		if report.Figures != "" || slices.ContainsFunc(report.Findings, func(f check.Finding) bool { return f.Figures != "" }) {
			p.t.Fatalf("a hidden diagnosis has figures: %+v", report)
		}
	}

	// An answer that is short, or that the person typed themselves, would be found by chance.
	if !t.HidesAnswer() || len(answer) < 7 || strings.ContainsAny(answer, ".?") || answer == p.theirs[t] {
		return
	}
	told := stringsIn(reflect.ValueOf(t.Model))
	if t.Stage.Frame != nil {
		told = append(told, stringsIn(reflect.ValueOf(t.scenes[t.Stage.Frame]))...)
	}
	for _, text := range told {
		if strings.Contains(text, answer) || strings.Contains(text, words.Group(answer)) {
			p.t.Fatalf("the hidden answer %s is in the model, in %.200q", answer, text)
		}
	}
}

// stringsIn finds every string that a value holds, however deep and whether exported or not.
func stringsIn(value reflect.Value) (found []string) {
	switch value.Kind() {
	case reflect.String:
		return []string{value.String()}
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() && value.Type() != reflect.TypeFor[*puzzle.Puzzle]() {
			return stringsIn(value.Elem())
		}
	case reflect.Struct:
		for i := range value.NumField() {
			found = append(found, stringsIn(value.Field(i))...)
		}
	case reflect.Slice, reflect.Map:
		for _, element := range value.Seq2() {
			found = append(found, stringsIn(element)...)
		}
	}
	return found
}

// TestNoActionShowsAHiddenAnswer is the same person, who never asks to see the answer.
func TestNoActionShowsAHiddenAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := &person{t: t, browser: newBrowser(), owed: map[string]int{}, theirs: map[*tab]string{}}
		p.browser.open()
		p.tab = p.browser.open()
		p.do(session.HideSpoilers{Hide: true})
		p.paste()
		p.do(session.ChoosePart{Part: 2})
		all := p.actions()
		all["spoilers"] = func() { p.do(session.RevealSteps{}) }
		all["race"] = func() { p.do(session.ToggleLive{Panel: "race"}) }
		all["end"] = func() { p.do(session.Seek{}) }
		// Most actions start another input, so those that go deeper into this one are given more turns.
		names := slices.Sorted(maps.Keys(all))
		names = append(names, slices.Repeat([]string{"spoilers", "race", "end", "look", "question", "check"}, 6)...)
		for range 25 {
			all[oneOf(p, names...)]()
			p.browser.settle()
			p.checkShown(p.tab)
		}
	})
}
