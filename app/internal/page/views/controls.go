package views

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

// A Gesture is what a control means: a session.Event or, if it first needs something
// of the browser, an Action, a PressTab or a PressButton.
type Gesture any

// An Action is a Gesture that needs no detail.
type Action int

// The actions.
const (
	ReadClipboard Action = iota
	ChooseFile
	OpenChosenFile
	ChooseHelper
	AddChosenHelper
	ClearInput
	GoToFault
	GoToProgramFault
	GoToEditor
	EditListing
	OpenLadder
	CloseDialog
)

// PressTab opens a tab, or closes one that is in view under the picture.
type PressTab struct{ ID string }

// PressButton is one of a sheet's.
type PressButton struct {
	Button  puzzle.Button
	Answers bool // a question, so the second half of a double tap would land on the next
}

// GivenValue is the property with a control's value as of its last event. go-app passes
// events on late, and by then a render may have put the model's value back.
const GivenValue = "givenValue"

func given(e app.Event) string { return e.Get("target").Get(GivenValue).String() }

// A choose is the event that a control's new value calls for. It may depend on nothing else but the control's ID.
type choose = func(value string) session.Event

func (n *Node) onValue(event, id string, chosen choose) *Node {
	return n.id(id).on(event, id, func(e app.Event) Gesture { return chosen(given(e)) })
}

// valueOf is what a control holds now.
func valueOf(id string) string { return app.Window().GetElementByID(id).Get("value").String() }

// number reads a value that we gave to a control, or that a slider has. Any other is -1.
func number(value string) int {
	if n, err := strconv.Atoi(value); err == nil {
		return n
	}
	return -1
}

// holding has a control given its value after each render. The brackets keep go-app from trimming it.
func (n *Node) holding(value string) *Node { return n.attr("data-value", "["+value+"]") }

// drafting is holding for a box that is typed in. It is left alone while it has
// the focus and is for the same thing, since the model may be some keys behind.
func (n *Node) drafting(thing, value string) *Node { return n.attr("data-draft", thing).holding(value) }

// extra marks what the playground shows only among its "More controls".
func (n *Node) extra() *Node { return n.class("extra") }

// literal keeps the browser from mending or completing what is typed.
func (n *Node) literal() *Node { return n.attr("spellcheck", "false").attr("autocomplete", "off") }

func plainButton(id, label string) *Node {
	return el("button", "", text(label)).id(id).attr("type", "button")
}

// button makes a gesture. If it has outlived its purpose by a moment, the model ignores that.
func button(id, label string, gesture Gesture) *Node {
	return plainButton(id, label).on("click", gesture, func(app.Event) Gesture { return gesture })
}

// submit is a button that sends what another control holds.
func submit(id, label, control string, chosen choose) *Node {
	return plainButton(id, label).on("click", id, func(app.Event) Gesture { return chosen(valueOf(control)) })
}

// icon is a button drawn by the style sheet.
func icon(id, shape, label, key string, gesture Gesture) *Node {
	return button(id, "", gesture).class("icon " + shape).label(label).title(withKey(label, key))
}

func withKey(label, key string) string { return either(key == "", label, label+" ("+key+")") }

func toggle(id, label string, pressed bool, gesture Gesture) *Node {
	return button(id, label, gesture).flag("aria-pressed", pressed)
}

func toggles(prefix string, choices []puzzle.Choice, current string, chosen choose) (buttons []*Node) {
	for _, choice := range choices {
		buttons = append(buttons, toggle(prefix+"-"+choice.ID, choice.Label, choice.ID == current, chosen(choice.ID)))
	}
	return buttons
}

func reveal(id, label string, event session.Event) *Node {
	return button("reveal-"+id, label, event).class("reveal")
}

func input(kind string) *Node { return el("input", "").attr("type", kind) }

func textArea(id, rows string) *Node { return el("textarea", "").id(id).attr("rows", rows) }

func checkbox(id, label string, checked bool, event func(checked bool) session.Event) *Node {
	box := input("checkbox").id(id).flag("checked", checked)
	box.on("change", id, func(e app.Event) Gesture { return event(given(e) == "true") })
	return el("label", "check", box, text(label))
}

// hideSwitch is in the header where that has room, and otherwise with the answer.
func hideSwitch(m *session.Model) *Node {
	hide := func(hide bool) session.Event { return session.HideSpoilers{Hide: hide} }
	return checkbox("hide", "Hide spoilers", m.Display.Hide, hide)
}

func options(choices ...puzzle.Choice) (items []*Node) {
	for _, choice := range choices {
		items = append(items, &Node{leaf: wording{tag: "option", words: choice.Label, value: choice.ID}})
	}
	return items
}

func menu(id string, items []*Node, current string, chosen choose) *Node {
	return el("select", "", items...).onValue("change", id, chosen).holding(current)
}

// textBox sends its value once the person has finished with it, and is left alone until then.
func textBox(id, kind, value string, chosen choose) *Node {
	return input(kind).onValue("change", id, chosen).drafting(id, value)
}

// liveBox sends each change, so that nothing is left to move when a button is pressed next.
func liveBox(id, kind, value string, chosen choose) *Node {
	return input(kind).onValue("input", id, chosen).drafting(id, value)
}

// answerBox sends its value on Enter.
func answerBox(id string, chosen choose) *Node {
	return textArea(id, "1").literal().on("keydown", id, func(e app.Event) Gesture {
		if e.Get("key").String() != "Enter" || e.Get("shiftKey").Bool() {
			return nil
		}
		e.PreventDefault()
		return chosen(valueOf(id))
	})
}
