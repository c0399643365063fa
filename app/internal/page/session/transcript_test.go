package session_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/solver/splitter"
)

// A transcript is cases, each headed "# name". In a case, a paragraph is some
// actions and questions, then "----", then what the questions gave. After each
// action everything arrives, unless "hold" is in force.
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("no transcripts")
	}
	for _, file := range files {
		for _, story := range strings.Split("\n"+readFile(t, file), "\n# ")[1:] {
			name, script, _ := strings.Cut(story, "\n")
			t.Run(filepath.Base(file)+"/"+name, func(t *testing.T) { runStory(t, script) })
		}
	}
}

func readFile(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type story struct {
	t       *testing.T
	browser *browser
	tabs    map[string]*tab
	*tab
	holding bool
	names   map[string]bool // of the files that were saved
}

func runStory(t *testing.T, script string) {
	s := &story{t: t, browser: newBrowser(), tabs: map[string]*tab{}, names: map[string]bool{}}
	s.act("tab", "A")
	s.browser.settle()
	for paragraph := range strings.SplitSeq(strings.TrimSpace(script), "\n\n") {
		lines, want, checked := strings.Cut(paragraph, "\n----\n")
		var got []string
		for line := range strings.SplitSeq(lines, "\n") {
			verb, argument, _ := strings.Cut(line, " ")
			if said, isQuestion := s.ask(verb); isQuestion {
				got = append(got, orNone(said))
				continue
			}
			s.act(verb, argument)
			if !s.holding {
				s.browser.settle()
			}
		}
		if !checked || strings.Join(got, "\n") != want {
			t.Fatalf("%s\n---- got\n%s\n---- want\n%s", lines, strings.Join(got, "\n"), want)
		}
	}
}

func orNone(text string) string {
	if text == "" {
		return "(none)"
	}
	return text
}

func generatedGrid(rows, columns int) string {
	grid, _ := splitter.Generate(1, rows, columns)
	return grid.String()
}

// texts have names, so that a transcript can speak of them.
var texts = map[string]string{
	"grid-a":        "...S...\n...^...\n..^.^..\n",
	"grid-b":        ".S.\n.^.\n",
	"real-grid":     generatedGrid(142, 141),
	"large-grid":    generatedGrid(1200, 1201),
	"board":         "530070000600195000098000060800060003400803001700020006060000280000419005000080079",
	"list":          "1" + strings.Repeat(".", 80) + "\n2" + strings.Repeat(".", 80) + "\n",
	"other-list":    "3" + strings.Repeat(".", 80) + "\n4" + strings.Repeat(".", 80) + "\n",
	"log":           "players: Ann, Bo, Cy\nhand: Baker, Judge, Axe, Rake, Mill, Pier\n",
	"drafted-log":   "players: Zoë, Bo, \"Cy\" # <ours>\nhand: Baker, Judge, Axe, Rake, Mill, Pier\n",
	"drafted-board": "530070000600195000098000060800060003400803001700020006060000280000419005000080079\r\n",
	"right-program": "import sys\nprint(solve(sys.stdin))\n",
	"wrong-program": "import sys\nprint(spoil(all))\n",
	"doubled":       "import sys\nprint(spoil(all) * 2)\n",
	"halved":        "import sys\nprint(spoil(all) * 1)\n",
	"wrong-at-3":    "import sys\nprint(spoil(3))\n",
	"rust-program":  "fn main() {}\n",
	"nothing":       "",
}

func textNamed(name string) string {
	if text, found := texts[name]; found {
		return text
	}
	if name == "noise" { // too much for a link, however it is packed
		random := rand.New(rand.NewPCG(1, 1))
		grid, _ := splitter.New(2600, 2600, splitter.Cell{}, func(c splitter.Cell) bool { return c.Column > 0 && random.IntN(2) == 0 })
		return grid.String()
	}
	if name == "too-much" {
		return strings.Repeat(".", link.MaxText+1)
	}
	return strings.NewReplacer(`\n`, "\n", `\r`, "\r").Replace(name)
}

func nameOf(text string) string {
	for name, named := range texts {
		if named == text {
			return name
		}
	}
	for _, p := range puzzles.WithCode {
		for _, example := range p.Examples {
			if example.Text == text {
				return "example " + example.ID
			}
		}
	}
	if len(text) > 60 {
		return fmt.Sprint(len(text), " bytes")
	}
	return strings.ReplaceAll(text, "\n", `\n`)
}

var reveals = map[string]session.Event{"answer": session.RevealAnswer{}, "steps": session.RevealSteps{}}

// event is the gesture that a line stands for, or nil.
func (s *story) event(verb, argument string) session.Event {
	first, second, _ := strings.Cut(argument, " ")
	number, _ := strconv.Atoi(first)
	entry := s.Entry()
	return map[string]session.Event{
		"paste":           session.Pasted{Text: textNamed(argument)},
		"open-file":       session.Pasted{Text: textNamed(second), FileName: first},
		"type":            session.Typed{Text: textNamed(argument)},
		"type-over":       session.Typed{Text: textNamed(argument), ReplacesAll: true},
		"clear":           session.Clear{},
		"example":         session.ChooseExample{ID: argument},
		"open-example":    session.OpenExample{ID: argument},
		"generate":        session.Generate{Seed: argument},
		"puzzle":          session.ChoosePuzzle{ID: argument},
		"part":            session.ChoosePart{Part: number},
		"method":          session.ChooseMethod{ID: argument},
		"set":             session.SetOption{Key: first, Value: second},
		"standard":        session.AskStandard{},
		"undo":            session.Undo{},
		"redo":            session.Redo{},
		"rename":          session.Rename{Number: entry.Number, Name: argument},
		"delete":          session.DeleteEntry{Number: entry.Number},
		"save-again":      session.SaveAgain{},
		"leave-link":      session.LeaveLink{},
		"seek":            session.Seek{Step: argument},
		"step-by":         session.StepBy{Count: int64(number)},
		"play":            session.Play{},
		"panel":           session.OpenTab{ID: argument},
		"close-tabs":      session.CloseTabs{},
		"next":            session.SeekNotable{Way: 1},
		"previous":        session.SeekNotable{Way: -1},
		"unfold":          session.Unfold{Step: argument},
		"speed":           session.SetSpeed{Speed: number},
		"pause":           session.Pause{},
		"zoom":            session.Zoom{Doublings: float64(number)},
		"tap":             session.Tapped{At: scene.Point{X: float64(number), Y: float64(number)}},
		"leave":           session.Unhovered{},
		"language":        session.SetLanguage{ID: argument},
		"next-line":       session.WalkLines{Way: 1},
		"previous-line":   session.WalkLines{Way: -1},
		"fetch-again":     session.RetryListing{},
		"embed":           session.OpenDialog{Dialog: session.EmbedDialog},
		"caption":         session.SetFigure{Field: "caption", Value: argument},
		"from":            session.SetFigure{Field: "from", Value: argument},
		"say":             session.SetFigure{Field: "sentence", Value: argument},
		"copy-snippet":    session.CopySnippet{Snippet: session.RecordedSnippet},
		"export":          session.Export{Format: argument},
		"save-input":      session.SaveInput{},
		"tall":            session.Measured{Width: 300, Height: 900, Density: 1},
		"compare":         session.Check{IsTrace: true, Theirs: textNamed(argument)},
		"phone":           session.Measured{Width: 300, Height: 300, Density: 1, Layout: session.Narrow},
		"reduce-motion":   session.Measured{Width: 300, Height: 300, Density: 1, ReducedMotion: true},
		"tool":            session.ToggleTool{ID: argument},
		"up":              session.Nudged{Down: -1},
		"down":            session.Nudged{Down: 1},
		"right":           session.Nudged{Right: 1},
		"draw":            session.Drew{},
		"key":             session.PressedKey{Key: argument},
		"backspace":       session.PressedKey{Key: puzzle.EraseKey, Back: true},
		"pan":             session.Moved{Pan: scene.Point{X: 40}},
		"fit":             session.LookAt{},
		"hide":            session.HideSpoilers{Hide: argument != "off"},
		"reveal":          reveals[argument],
		"check":           session.Check{Theirs: argument},
		"retype-answer":   session.TheirsChanged{},
		"shrink":          session.Shrink{Mistake: argument},
		"show-difference": session.ShowDifference{Mistake: argument},
		"share":           session.OpenDialog{Dialog: session.ShareDialog},
		"share-generated": session.ShareGenerated{Seed: argument},
		"show-reader":     session.HideFromReader{Hide: false},
		"close":           session.CloseDialog{},
		"start":           session.ToggleLive{Panel: argument},
		"retry":           session.Retry{},
	}[verb]
}

func (s *story) act(verb, argument string) {
	switch verb {
	case "tab":
		if s.tabs[argument] == nil {
			s.tabs[argument] = s.browser.open()
		}
		s.tab = s.tabs[argument]
	case "first-visit":
		clear(s.own)
		clear(s.browser.lasting)
		s.load()
	case "reload":
		s.load()
	case "visit":
		s.fragment = strings.TrimPrefix(argument, "#")
		s.start(true)
	case "open-link":
		s.follow(strings.TrimPrefix(argument, "#"))
	case "open-copied":
		_, fragment, _ := strings.Cut(s.tabs[argument].clipboard, "#")
		s.follow(fragment)
	case "pick":
		s.pick(argument)
	case "press":
		s.press(argument)
	case "hold", "release":
		s.holding = verb == "hold"
	case "engine-works":
		for len(s.tasks) > 0 {
			s.work(0)
		}
	case "engine-dies":
		s.startEngine()
		s.send(session.EngineStopped{})
	case "wait":
		duration, _ := time.ParseDuration(argument)
		s.tick(time.Millisecond)
		s.tick(duration)
	case "offline", "online":
		s.browser.offline = verb == "offline"
	case "click-line":
		s.send(session.SeekLine{Index: slices.IndexFunc(s.Code.Listing.Lines, func(line listing.Line) bool { return strings.Contains(line.Text, argument) })})
	case "storage":
		s.browser.full, s.browser.denied = argument == "full", argument == "denied"
	case "released-drafts":
		s.useReleasedDrafts()
	default:
		event := cmp.Or(s.event(verb, argument), s.programEvent(verb, argument), s.watchEvent(verb, argument))
		if event == nil {
			s.t.Fatalf("no action %q", verb)
		}
		s.send(event)
	}
}

func (s *story) useReleasedDrafts() {
	clear(s.own)
	clear(s.browser.lasting)
	if err := json.Unmarshal([]byte(readFile(s.t, "testdata/drafts-v1.json")), &s.browser.lasting); err != nil {
		s.t.Fatal(err)
	}
	s.own = maps.Clone(s.browser.lasting)
	s.load()
}

func (s *story) pick(label string) {
	for _, item := range s.Store.Menu(s.Puzzle.ID) {
		if strings.HasPrefix(item.Label, label) {
			s.send(session.OpenEntry{Number: numberOf(item)})
			return
		}
	}
	s.t.Fatalf("the menu has no %q", label)
}

func (s *story) press(label string) {
	for _, panel := range s.OpenPanels() {
		if sheet := s.Panels.Sheets[panel]; sheet != nil {
			buttons := slices.Concat(sheet.Buttons...)
			for _, item := range sheet.Items {
				buttons = append(buttons, item.Buttons...)
			}
			for _, button := range buttons {
				if button.Label == label || button.Name == label {
					s.send(session.Press{Button: button})
					return
				}
			}
		}
	}
	s.t.Fatalf("no panel has the button %q: %q", label, s.sheet())
}

// reachable picks each entry of each puzzle from the menu, and returns their texts.
func (t *tab) reachable() (found []string) {
	for _, p := range puzzles.All {
		t.send(session.ChoosePuzzle{ID: p.ID})
		t.browser.settle()
		for _, item := range t.Store.Menu(p.ID) {
			t.send(session.OpenEntry{Number: numberOf(item)})
			t.browser.settle()
			found = append(found, t.Doc.Source.Text)
		}
	}
	return found
}

func (s *story) ask(question string) (said string, isQuestion bool) {
	var lines []string
	frame := s.Stage.Frame
	if frame == nil {
		frame = &player.Frame{}
	}
	switch question {
	case "own-inputs": // as the next visit finds them
		for _, text := range s.browser.nextVisit().open().reachable() {
			lines = append(lines, nameOf(text))
		}
	case "menu":
		for _, item := range s.Store.Menu(s.Puzzle.ID) {
			lines = append(lines, item.Label)
		}
	case "input":
		said = nameOf(s.Doc.Source.Text)
	case "asked":
		said = s.asked()
	case "answer":
		said = s.answer()
	case "answers":
		for part := range s.Puzzle.Parts {
			lines = append(lines, describeAnswer(s.AnswerOf(part+1)))
		}
	case "tabs":
		said = strings.Join(s.OpenTabs(), ",")
	case "playing":
		said = fmt.Sprint(s.Playing())
	case "unfinished":
		said = fmt.Sprintf("%.2f", s.frameRequest.Unfinished)
	case "draft":
		said = fmt.Sprint(frame.Draft)
	case "rows":
		lines = s.rows()
	case "last-row":
		said = s.Outline.Page.Rows[len(s.Outline.Page.Rows)-1].Sentence
	case "code":
		said = s.code()
	case "figure":
		said, _, _ = strings.Cut(s.Embedding.Fault+s.Embedding.Recording.Summary, ";")
	case "is-answer":
		said = fmt.Sprint(s.MayBeAnswer("4"))
	case "copied":
		said = strings.Join(regexp.MustCompile(`(caption|from|say-\d+)="[^"]*"|span=[^&]*|^http`).FindAllString(s.clipboard, -1), " ")
	case "saved":
		said = fmt.Sprint(s.saved != "" && !s.names[s.saved])
		s.names[s.saved] = true
	case "items":
		for _, item := range s.Panels.Sheets[s.OpenPanels()[0]].Items {
			lines = append(lines, strings.Join(strings.Fields(item.Lead+" "+item.Alarm+" "+item.Text), " "))
		}
	case "whole-text":
		return "text: " + strings.ReplaceAll(strings.Join(strings.Fields(s.Doc.Source.Text), " "), "123456789", "."), true
	case "last-lines":
		all := strings.Split(strings.TrimSpace(s.Doc.Source.Text), "\n")
		for _, line := range all[max(0, len(all)-2):] {
			lines = append(lines, strings.TrimPrefix(line, "# ")) // which would start a case
		}
	case "notes":
		lines = s.Solution.Answer.Notes
	case "live":
		said = s.Panels.Live.Details.Rows[5][1]
	case "alert":
		said = s.Solution.Answer.Alert
	case "counts":
		for _, row := range s.Panels.Sheets[s.OpenPanels()[0]].Table.Rows {
			lines = append(lines, strings.Join(row, ": "))
		}
	case "quote":
		if failure := s.Solution.Failure; failure != nil && failure.Quote != nil {
			said = fmt.Sprintf("%d: %s[%s]%s", failure.Quote.Line, failure.Quote.Before, failure.Quote.At, failure.Quote.After)
		}
	case "caveat":
		said = s.Doc.Question.Caveat(s.Puzzle)
	case "verdict":
		lines = s.verdict()
	case "notice":
		said = s.Notice.Text
	case "warning":
		said, _, _ = strings.Cut(s.Store.Warning(), " Download")
	case "address":
		said = s.fragment
	case "step":
		said = frame.Step
	case "view":
		said = frame.View
	case "tool-in-use":
		said = cmp.Or(s.Stage.Tool, &puzzle.Tool{}).ID
	case "selected":
		said = frame.Cursor
	case "sentence":
		said = frame.Sentence
	case "sheet": // the first that is open
		lines = s.sheet()
	case "digits":
		said = s.digitsOnBoard()
	case "crossed":
		for _, text := range s.crossed {
			lines = append(lines, nameOf(text))
		}
	case "drafts":
		for _, key := range slices.Concat(slices.Collect(maps.Keys(s.own)), slices.Collect(maps.Keys(s.browser.lasting))) {
			if strings.Contains(key, "draft") {
				said = "still stored"
			}
		}
	default:
		return s.askOfPrograms(question)
	}
	return said + strings.Join(lines, "\n"), true
}

func (s *story) asked() string {
	q := s.Doc.Question
	words := []string{q.Puzzle, fmt.Sprint(q.Part), q.Method}
	for _, key := range slices.Sorted(maps.Keys(q.Options)) {
		words = append(words, key+"="+q.Options[key])
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (s *story) answer() string {
	switch answer := s.Solution.Answer; {
	case s.Failed():
		return "failed: " + s.Solution.Failure.Message
	case answer == nil:
		return "solving"
	case answer.Hidden:
		return "hidden" + answer.Text
	default:
		return answer.Text
	}
}

func describeAnswer(known session.PartAnswer) string {
	switch {
	case known.Answer == nil:
		return "unknown"
	case known.Answer.Hidden:
		return "hidden" + known.Answer.Text
	case known.Caveat:
		return known.Answer.Text + " with options"
	}
	return cmp.Or(known.Answer.Brief, known.Answer.Text)
}

// rows gives the list of steps on one line, with the current row in brackets.
func (s *story) rows() []string {
	if s.Outline.Page == nil {
		return nil
	}
	var rows []string
	for i, row := range s.Outline.Page.Rows {
		name := strings.TrimSuffix(row.Step+"-"+row.Last, "-")
		if row.Notable != "" {
			name += "*"
		}
		if i == s.Outline.RowOf(s.Stage.Frame) {
			name = "[" + name + "]"
		}
		rows = append(rows, name)
	}
	return []string{strings.Join(rows, " ")}
}

func (s *story) code() string {
	switch {
	case s.Code.Refused == s.Puzzle.ID:
		return "refused"
	case s.Code.Listing == nil:
		return ""
	case s.Stage.CodeState() == nil:
		return "not lit"
	}
	return s.Code.Listing.Lines.Say(s.Stage.CodeState())
}

func (s *story) verdict() (lines []string) {
	verdict := s.Checking
	if verdict.Report == nil {
		return []string{verdict.Fault}
	}
	lines = []string{verdict.Report.Word}
	for _, finding := range verdict.Report.Findings {
		lines = append(lines, finding.ID+": "+orNone(finding.Figures))
		if test := verdict.SmallTests[finding.ID].Failure; test != nil {
			lines = append(lines, fmt.Sprintf("small test %s gives %s", nameOf(test.Text), test.Right))
		}
	}
	return lines
}

func (s *story) sheet() (lines []string) {
	for _, panel := range s.OpenPanels() {
		if sheet := s.Panels.Sheets[panel]; sheet != nil {
			var labels []string
			for _, button := range slices.Concat(sheet.Buttons...) {
				labels = append(labels, button.Label)
			}
			return append(slices.DeleteFunc(append([]string{sheet.Prompt}, sheet.Notes...), isHintPrompt), fmt.Sprint(labels[:min(len(labels), 3)]))
		}
	}
	return nil
}

func isHintPrompt(line string) bool { return line == "" || strings.HasPrefix(line, "A hint tells") }

// digitsOnBoard counts the large digits in the last picture that the engine drew.
func (s *story) digitsOnBoard() string {
	count := 0
	for _, item := range s.drawn.Items {
		if label, ok := item.(scene.Label); ok && label.Size > 12 && len(label.Text) == 1 && label.At.Y < s.drawn.Height-s.drawn.Foot {
			count++
		}
	}
	return fmt.Sprint(count)
}
