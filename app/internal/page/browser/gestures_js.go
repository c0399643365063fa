package browser

import (
	"cmp"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/views"
	"example.com/workings/app/internal/puzzle"
)

func (p *page) Handle(gesture views.Gesture, event app.Event) {
	spareThePage()
	switch g := gesture.(type) {
	case session.Event:
		send(g)
	case views.Action:
		act(g)
	case views.PressTab:
		pressTab(g.ID)
	case views.PressButton:
		if !g.Answers || !isSecondTap(event) {
			pressButton(g.Button)
		}
	}
}

func act(action views.Action) {
	switch action {
	case views.ReadClipboard:
		readClipboard()
	case views.ChooseFile:
		foldMenu(find(".menu[open]"))
		byID("file").Do("click")
	case views.OpenChosenFile:
		if file := byID("file").Get("files").Get("0"); file.Truthy() {
			readFile(file)
			byID("file").Set("value", "")
		}
	case views.ChooseHelper:
		byID("helper-file").Do("click")
	case views.AddChosenHelper:
		if file := byID("helper-file").Get("files").Get("0"); file.Truthy() {
			readFileAs(file, func(text, name string) session.Event { return session.HelperAdded{Text: text, FileName: name} })
			byID("helper-file").Set("value", "")
		}
	case views.ClearInput:
		foldMenu(find(".menu[open]"))
		send(session.Clear{})
		byID("input").Do("focus")
	case views.GoToFault:
		if quote := cmp.Or(model.Solution.Failure, &session.Failure{}).Quote; quote != nil {
			goToInput(model.Doc.Source.Text[:quote.Offset], quote.At)
		}
	case views.GoToProgramFault:
		goToProgramLine(editor.faultyLine)
	case views.GoToEditor:
		focusEditor()
	case views.EditListing:
		afterRender(focusEditor)
		send(session.EditListing{})
	case views.OpenLadder:
		byID("testing").Set("open", true)
		send(session.StartLadder{})
		byID("ladder-news").Do("focus")
	case views.CloseDialog:
		byID("dialog").Do("close")
	}
}

// A tap is when and where a sheet's button was pressed by a pointer.
type tap struct{ time, x, y float64 }

var lastTap tap

func isSecondTap(click app.Event) bool {
	const soon, near = 350, 24          // milliseconds and pixels
	if click.Get("detail").Int() == 0 { // a key
		return false
	}
	now := tap{click.Get("timeStamp").Float(), click.Get("screenX").Float(), click.Get("screenY").Float()}
	if now.time-lastTap.time < soon && math.Hypot(now.x-lastTap.x, now.y-lastTap.y) < near {
		return true
	}
	lastTap = now
	return false
}

func pressButton(b puzzle.Button) {
	if b.Line > 0 {
		goToInput(aroundLine(model.Doc.Source.Text, b.Line))
		return
	}
	if b.ToTop {
		byID("panels").Set("scrollTop", 0)
	}
	send(session.Press{Button: b})
}

func pressTab(id string) {
	foldMenu(find(".more-tabs[open]"))
	switch {
	case model.Screen.Layout == session.Narrow && model.IsOpen(id) && js.Self().Number("scrollY") > 0:
		send(session.CloseTabs{})
	case id == session.InputTab:
		showTab(id, "paste") // which comes before the tabs in the page
	default:
		showTab(id, "")
	}
}

// showTab opens a tab if there is one, brings it into view, and gives the focus to one of its controls.
func showTab(id, focus string) {
	if focus != "" {
		giveFocus := func() { focusInPlace(byID(focus)) }
		afterRender(giveFocus)
		defer giveFocus()
	}
	send(session.OpenTab{ID: id})
	byID("panels").Set("scrollTop", 0)
	scrollForTabs()
}

// scrollForTabs shows a narrow screen's open tab or, if none is, its answers.
func scrollForTabs() {
	switch {
	case model.Screen.Layout != session.Narrow || model.Display.Figure:
	case model.OpenTabs() != nil:
		js.Self().Do("scrollTo", 0, root().Get("scrollHeight"))
	default:
		js.Self().Do("scrollTo", 0, 0)
	}
}
