package views

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
)

// A Node is an element, some words or a Region. A nil one holds a place: go-app matches
// children by position, so without it those after it would be rebuilt and lose focus.
type Node struct {
	tag        string
	attributes []attribute
	children   []*Node
	listeners  []listener

	leaf   wording // if it is one
	region *Region
}

type attribute struct{ name, value string }

// A listener turns a DOM event into a gesture, or into nil. go-app keeps the one from
// an earlier render if the scope is the same, so that must name all that it captures.
type listener struct {
	event   string
	scope   any
	gesture func(app.Event) Gesture
}

// A Region is a part of the page that renders by itself.
type Region struct {
	View       func(*session.Model) *Node
	ShowsFrame bool // so it may change even when the model says OnlyFrame
}

func region(view func(*session.Model) *Node) *Node { return &Node{region: &Region{View: view}} }

func frameRegion(view func(*session.Model) *Node) *Node {
	return &Node{region: &Region{View: view, ShowsFrame: true}}
}

// A leaf is an element that holds only words, and is replaced whole when they
// change. A browser that translates the page swaps text nodes for its own, so
// go-app must never change or remove one. No other element has one.
type leaf struct {
	app.Compo
	wording
}

type wording struct {
	tag, words string
	value      string // of an option
}

func (l *leaf) CompoID() string { return l.tag + "\x00" + l.value + "\x00" + l.words }

func (l *leaf) Render() app.UI { return app.Elem(l.tag).Body(app.Text(l.words)).Attr("value", l.value) }

// Equal reports whether two trees look and act the same.
func (n *Node) Equal(other *Node) bool {
	if n == nil || other == nil {
		return n == other
	}
	sameListener := func(a, b listener) bool { return reflect.DeepEqual(a.scope, b.scope) }
	return n.tag == other.tag && n.leaf == other.leaf && slices.Equal(n.attributes, other.attributes) &&
		slices.EqualFunc(n.listeners, other.listeners, sameListener) &&
		slices.EqualFunc(n.children, other.children, (*Node).Equal)
}

// A Host is where a tree is shown.
type Host interface {
	Show(Region) app.UI
	Handle(Gesture, app.Event)
}

// UI is the tree for go-app. Its own type for each tag would add hundreds of methods to the download.
func (n *Node) UI(host Host) app.UI {
	switch {
	case n == nil:
		return app.Elem("template")
	case n.leaf.tag != "":
		return &leaf{wording: n.leaf}
	case n.region != nil:
		return host.Show(*n.region)
	}
	var children []app.UI
	for _, child := range n.children {
		children = append(children, child.UI(host))
	}
	element := app.Elem(n.tag).Body(children...)
	for _, a := range n.attributes {
		element.Attr(a.name, a.value)
	}
	for _, l := range n.listeners {
		handle := func(_ app.Context, e app.Event) { host.Handle(l.gesture(e), e) }
		element.On(l.event, handle, app.EventScope(fmt.Sprintf("%#v", l.scope)))
	}
	return element
}

func el(tag, class string, children ...*Node) *Node {
	return (&Node{tag: tag}).class(class).add(children...)
}

func (n *Node) add(children ...*Node) *Node {
	for _, child := range children {
		if child != noWords {
			n.children = append(n.children, child)
		}
	}
	return n
}

// attr sets an attribute, unless the value is empty. Classes add up.
func (n *Node) attr(name, value string) *Node {
	if value != "" {
		n.attributes = append(n.attributes, attribute{name, value})
	}
	return n
}

func (n *Node) on(event string, scope any, gesture func(app.Event) Gesture) *Node {
	n.listeners = append(n.listeners, listener{event, scope, gesture})
	return n
}

func (n *Node) flag(name string, on bool) *Node { return n.attr(name, strconv.FormatBool(on)) }
func (n *Node) id(id string) *Node              { return n.attr("id", id) }
func (n *Node) class(class string) *Node        { return n.attr("class", class) }
func (n *Node) role(role string) *Node          { return n.attr("role", role) }
func (n *Node) title(title string) *Node        { return n.attr("title", title) }
func (n *Node) label(label string) *Node        { return n.attr("aria-label", label) }
func (n *Node) group(label string) *Node        { return n.role("group").label(label) }
func (n *Node) focusable() *Node                { return n.attr("tabindex", "0") }
func (n *Node) verbatim() *Node                 { return n.attr("translate", "no") }

// refuge names the places for the focus, best first, if something inside the element loses it.
func (n *Node) refuge(selectors string) *Node { return n.attr("data-refuge", selectors) }

// copies marks a control whose click leads to a copy. The loader asks for the clipboard within that click.
func (n *Node) copies(does bool) *Node { return n.flag("data-copies", does) }
