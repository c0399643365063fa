//go:build js

package ui

import (
	"net/url"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
)

// embedding is the author's choices for a figure.
type embedding struct {
	caption, theme, controls string
	play                     bool
	height                   int // as the preview measured it
}

func (e embedding) apply(state link.State) link.State {
	state.Embed, state.Panels, state.Caption, state.Theme, state.Controls, state.Play = true, "", e.caption, e.theme, e.controls, e.play
	return state
}

// showPreview loads the figure from our own address, whatever the snippets name.
func (p *page) showPreview() {
	holder := byID("preview")
	if !holder.Truthy() || p.sharing.embed == nil {
		return
	}
	loader().Do("preview", holder, ownAddress()+"#"+link.Fragment(p.sharing.embed), p.onPreviewHeight)
}

func (p *page) previewMeasured(height js.Value) {
	p.sharing.embedding.height = int(height.Number())
	p.update()
}

func (p *page) renderEmbed() app.UI {
	e := &p.sharing.embedding
	choices := slices.Clone(controlChoices)
	for _, panel := range p.exhibit.Panels {
		if exhibit.InPart(panel.Parts, p.state.Part) && (panel.Plain || p.panels.sheets[panel.ID] != nil) {
			choices = append(choices, exhibit.Choice{ID: panel.ID, Label: panel.Title})
		}
	}
	var boxes []app.UI
	for _, choice := range choices {
		boxes = append(boxes, p.checkbox("control-"+choice.ID, choice.Label, slices.Contains(controlsOf(e.controls), choice.ID), func(on bool) {
			e.controls = withMember(controlsOf(e.controls), choice.ID, on)
			p.refreshLinks()
		}))
	}
	themes := []exhibit.Choice{{ID: "auto", Label: "Automatic"}, {ID: "light", Label: "Light"}, {ID: "dark", Label: "Dark"}}
	return el("div", "stack",
		el("div", "options",
			field("Caption", p.onValue(el("input", "").Attr("id", "figure-caption").Attr("value", e.caption), "change", func(caption string) {
				e.caption = caption
				p.refreshLinks()
			})).Attr("class", "grow"),
			field("Theme", p.menu("figure-theme", themes, e.theme, func(theme string) {
				e.theme = theme
				p.refreshLinks()
			})),
			p.checkbox("figure-play", "Play when seen", e.play, func(play bool) {
				e.play = play
				p.refreshLinks()
			}),
		),
		el("fieldset", "", el("legend", "", text("Controls")), el("div", "switches", boxes...)),
		el("section", "preview").Attr("id", "preview").Attr("aria-label", "Preview"),
		p.renderLinkSettings(p.renderSnippets),
	)
}

func (p *page) renderSnippets(base *url.URL) app.UI {
	s := &p.sharing
	if s.embed == nil || s.embedding.height == 0 {
		return el("p", "quiet", text("Making the snippets…"))
	}
	title, file, address := strings.TrimSpace(s.embedding.caption), p.fileName("png"), link.URL(base, s.scene)
	if title == "" {
		title = p.exhibit.Name + ": " + p.exhibit.Idea
	}
	alt := title
	if !s.hide && !p.veiled(veilSteps) {
		alt = strings.TrimSuffix(title, ".") + ". " + p.stage.frame.Sentence
	}
	return el("div", "stack",
		p.renderCopyable("snippet-element", "Where scripts are allowed", link.Element(base, s.embed, title, s.embedding.height)),
		p.renderCopyable("snippet-frame", "Where only frames are allowed", link.Frame(link.URL(base, s.embed), title, s.embedding.height)),
		p.renderCopyable("snippet-markdown", "Where only pictures are allowed: Markdown", link.PictureMarkdown(address, file, alt)),
		p.renderCopyable("snippet-picture", "The same in HTML", link.PictureHTML(address, file, alt, exportWidth, exportHeight)),
		el("div", "row", p.button("save-picture", "Save "+file, func() { p.export("png", s.hide, s.embedding.theme) })),
	)
}
