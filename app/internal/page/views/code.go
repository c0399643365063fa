//go:build js

package views

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
)

type codeView struct {
	listing  *session.Listing
	language string
	options  optionsView

	open, refused, figure, own, offersOptions bool
}

func readCode(m *session.Model) view {
	if !m.IsOpen(session.CodeTab) {
		return codeView{}
	}
	figure := m.Display().Figure
	return codeView{
		open:          true,
		listing:       m.Listing(),
		language:      m.Language(),
		options:       readOptions(m),
		refused:       m.ListingRefused(),
		figure:        figure,
		own:           figure && m.Display().Listing != "",
		offersOptions: m.Offers(doc.MethodsControl),
	}
}

// The lines and the facts are written by lit.go, since they change with every frame.
func (v codeView) render() app.UI {
	if !v.open {
		return nothing()
	}
	contents := []app.UI{
		el("div", "code-bar",
			when(!v.own, v.renderLanguages),
			el("span", "gap"),
			icon("line-back", "up", "Previous line", "↑", session.WalkLines{Back: true}),
			icon("line-on", "down", "Next line", "↓", session.WalkLines{}),
			when(!v.figure && v.listing != nil, v.renderCopy),
		),
		when(v.refused, func() app.UI {
			return el(
				"div",
				"row",
				paragraph("error", "The code could not be fetched."),
				button("code-again", "Try again", session.RetryListing{}),
			)
		}),
		el(
			"div",
			"code",
		).Attr("id", "code").
			Attr("tabindex", "0").
			Attr("role", "group").
			Attr("aria-label", "The code").
			Attr("translate", "no"),
		el("div", "code-watch").Attr("id", "code-watch").Attr("translate", "no"),
		when(
			v.listing != nil && v.listing.Warning != "",
			func() app.UI { return paragraph("warning", v.listing.Warning) },
		),
		when(v.listing != nil && v.offersOptions && v.listing.Aside.Featured != "", v.renderFeatured),
		el("div", "code-facts").Attr("id", "code-facts"),
		when(v.listing != nil && !v.figure, v.renderEditing),
		when(v.listing != nil && v.offersOptions, v.renderAside),
	}
	if v.figure {
		return el("section", "panel", contents...).Attr("id", "sheet-code")
	}
	return tabPanel("sheet-code", session.CodeTab, contents...).Attr(refuge, "#code")
}

func (v codeView) renderLanguages() app.UI {
	var buttons []app.UI
	for _, language := range listing.Languages {
		buttons = append(
			buttons,
			toggle(
				"language-"+language.ID,
				language.Label,
				language.ID == v.language,
				session.SetLanguage{ID: language.ID},
			),
		)
	}
	return el("div", "segments", buttons...).Attr("role", "group").Attr("aria-label", "Language")
}

func (v codeView) renderCopy() app.UI {
	return icon(
		"copy-program",
		"copy",
		"Copy the whole program",
		"",
		session.Copy{Text: v.listing.Program, What: session.CopiedProgram},
	).Attr(copies, "true")
}

func (v codeView) renderEditing() app.UI {
	label := "Edit and run"
	if !script.Find(v.language).InPage {
		label += ", in TypeScript"
	}
	return el("div", "code-editing", actionButton("edit-and-run", label, editListing).Attr("class", "link"))
}

func editListing() {
	current.rendered = append(current.rendered, focusEditor)
	send(session.EditListing{})
}

func (v codeView) renderFeatured() app.UI {
	option, _ := v.options.puzzle.Option(v.listing.Aside.Featured)
	chosen := v.options.question.Values(v.options.puzzle)[option.Key]
	var buttons []app.UI
	for _, choice := range option.Choices {
		buttons = append(
			buttons,
			toggle(
				option.Key+"-"+choice.ID,
				choice.Label,
				choice.ID == chosen,
				session.SetOption{Key: option.Key, Value: choice.ID},
			),
		)
	}
	return el(
		"div",
		"code-bar featured",
		el("div", "segments", buttons...).Attr("role", "group").Attr("aria-label", option.Label),
	)
}

func (v codeView) renderAside() app.UI {
	aside, values := v.listing.Aside, v.options.question.Values(v.options.puzzle)
	var controls []app.UI
	for _, key := range aside.Options {
		option, _ := v.options.puzzle.Option(key)
		set := func(value string) session.Event { return session.SetOption{Key: key, Value: value} }
		controls = append(controls, field(option.Label, menu("code-"+key, options(option.Choices), values[key], set)))
	}
	return el("div", "stack code-aside",
		when(aside.Note != "", func() app.UI { return paragraph("quiet", aside.Note) }),
		when(aside.Offer != nil, func() app.UI {
			return button("code-offer", aside.Offer.Label, session.Press{Button: *aside.Offer}).Attr("class", "link")
		}),
		el("div", "options", controls...),
		when(!v.figure, v.renderLineMenu),
	)
}

// renderLineMenu is a click on a line, for a keyboard or a broad finger.
func (v codeView) renderLineMenu() app.UI {
	var choices []puzzle.Choice
	for i, line := range v.listing.Lines {
		if line.Names != nil {
			choices = append(
				choices,
				puzzle.Choice{ID: strconv.Itoa(i), Label: strconv.Itoa(i+1) + ": " + strings.TrimSpace(line.Text)},
			)
		}
	}
	return el("div", "copyable",
		field("Next step on the line", el("select", "", options(choices)...).Attr("id", "code-line")),
		actionButton("code-go", "Go", func() {
			index, _ := strconv.Atoi(byID("code-line").Get("value").Text())
			send(session.SeekLine{Index: index})
		}),
	)
}

func (codeView) finish() { current.writeCode() }

func fetchListings(puzzle string) {
	text := loader().Call("listings", puzzle).Await()
	send(session.ListingsFetched{Puzzle: puzzle, JSON: text.Text()})
}

func (p *page) listenToCode() {
	panels := byID("panels")
	nearest := func(event js.Value, name string) string {
		element := event.Get("target").Call("closest", "["+name+"]")
		if !element.Truthy() {
			return ""
		}
		return element.Call("getAttribute", name).Text()
	}
	pointed := ""
	point := func(key string) {
		if changed(&pointed, key) {
			send(session.PointAt{Key: key})
		}
	}
	panels.On("pointerover", func(event js.Value) { point(nearest(event, "data-key")) })
	panels.On("pointerleave", func(event js.Value) {
		if event.Get("pointerType").Text() != "touch" { // a finger leaves as soon as it has tapped
			point("")
		}
	})
	panels.On("click", func(event js.Value) {
		index, err := strconv.Atoi(nearest(event, "data-line"))
		selecting := !js.Self().Call("getSelection").Get("isCollapsed").Truthy()
		if err == nil && !selecting && nearest(event, "data-key") == "" {
			send(session.SeekLine{Index: index})
		}
	})
}
