//go:build js

package views

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// An embedView is what the Embed dialog needs besides the links.
type embedView struct {
	session.Embedding
	parts, liveParts []puzzle.Choice
	step             string
}

var figureParts = []puzzle.Choice{
	{ID: doc.Picture, Label: "Picture"},
	{ID: doc.Answer, Label: "Answer"},
	{ID: doc.Sentence, Label: "Sentence"},
	{ID: doc.PlayerControl, Label: "Player"},
	{ID: session.CodeTab, Label: "Code"},
}

var liveFigureParts = []puzzle.Choice{
	{ID: doc.PartsControl, Label: "Parts"},
	{ID: doc.MethodsControl, Label: "Methods"},
	{ID: doc.ZoomControl, Label: "Zoom"},
	{ID: doc.EditControl, Label: "Editing"},
	{ID: doc.InputControl, Label: "Input box"},
}

var figureThemes = []puzzle.Choice{
	{ID: "auto", Label: "The post's"},
	{ID: "light", Label: "Light"},
	{ID: "dark", Label: "Dark"},
}

func readEmbed(m *session.Model) embedView {
	v := embedView{
		Embedding: m.Embedding(),
		parts:     slices.Clone(figureParts),
		liveParts: slices.Clone(liveFigureParts),
		step:      m.StepOnShow(),
	}
	for _, panel := range m.Puzzle().Panels {
		switch choice := (puzzle.Choice{ID: panel.ID, Label: panel.Title}); {
		case !m.Applies(panel):
		case panel.Recordable:
			v.parts = append(v.parts, choice)
		default:
			v.liveParts = append(v.liveParts, choice)
		}
	}
	return v
}

// The snippets come before the preview, so that nothing moves them as it changes.
func (v dialogView) renderEmbed() app.UI {
	caption := textBox("figure-caption", "text", v.Figure.Caption, func(caption string) session.Event {
		return session.SetCaption{Caption: caption}
	})
	theme := menu(
		"figure-theme",
		options(figureThemes),
		cmp.Or(v.Figure.Theme, "auto"),
		func(theme string) session.Event {
			return session.SetFigureTheme{Theme: theme}
		},
	)
	return el("div", "stack",
		el("div", "segments",
			toggle("figure-recorded", "Recorded: nothing to host", !v.embed.Live, session.SetLive{}),
			toggle("figure-live", "Live: from your site", v.embed.Live, session.SetLive{Live: true}),
		).Attr("role", "group").Attr("aria-label", "Kind of figure"),
		el("div", "options", field("Caption", caption).Attr("class", "field grow"), field("Theme", theme)),
		v.renderFigureParts("Shows", v.embed.parts),
		v.renderHiding(),
		v.renderTrimming(),
		v.renderLinkSettings(func(*url.URL) app.UI { return v.renderSnippets() }),
	)
}

func (v dialogView) renderFigureParts(title string, parts []puzzle.Choice) app.UI {
	var boxes []app.UI
	for _, part := range parts {
		boxes = append(
			boxes,
			checkbox("control-"+part.ID, part.Label, v.Figure.Has(part.ID), func(on bool) session.Event {
				return session.SetControl{ID: part.ID, On: on}
			}),
		)
	}
	return el("fieldset", "", el("legend", "", text(title)), el("div", "switches", boxes...))
}

func (v dialogView) renderTrimming() app.UI {
	from := textBox(
		"figure-from",
		"text",
		v.Figure.From,
		func(step string) session.Event { return session.SetFrom{Step: step} },
	)
	to := textBox(
		"figure-to",
		"text",
		v.Figure.To,
		func(step string) session.Event { return session.SetTo{Step: step} },
	)
	sentence := textBox(
		"figure-sentence",
		"text",
		v.Figure.Says.ByStep()[v.embed.step],
		func(sentence string) session.Event {
			return session.SetSentence{Sentence: sentence}
		},
	)
	play := checkbox("figure-play", "Play when seen", v.Figure.Play, func(play bool) session.Event {
		return session.SetFigurePlay{Play: play}
	})
	return fold("figure-more", "Steps, your own sentence, and live controls", el("div", "stack",
		el("div", "options",
			field("From step", from.Attr("inputmode", "numeric").Attr("size", "9").Attr("placeholder", "first")),
			field("To step", to.Attr("inputmode", "numeric").Attr("size", "9").Attr("placeholder", "last")),
			play,
		),
		field("Your sentence for the step on show", sentence),
		v.renderFigureParts("Only while it is live", v.embed.liveParts),
	))
}

func (v dialogView) renderSnippets() app.UI {
	if v.embed.Fault != "" {
		return paragraph("error", v.embed.Fault).Attr("id", "figure-fault").Attr("role", "alert")
	}
	snippet := func(id session.Snippet, label string) app.UI {
		return v.renderCopyable(string(id), label, v.embed.Snippets[id], session.CopySnippet{Snippet: id})
	}
	snippets := el("div", "stack",
		snippet(session.RecordedSnippet, "To paste into a post"),
		paragraph("quiet summary", cmp.Or(v.embed.summary(), "Recording…")).Attr("id", "figure-summary"),
		el("div", "row",
			button("save-page", "Save as a page, for a frame", session.SavePage{}),
			button("save-animation", "Save as an animated SVG", session.ExportFigure{Format: engine.Animation}),
			button("save-gif", "Save as a GIF", session.ExportFigure{Format: "gif"}),
		),
	)
	if v.embed.Live {
		snippets = el("div", "stack",
			snippet(session.ElementSnippet, "Where scripts are allowed"),
			snippet(session.FrameSnippet, "Where only frames are allowed"),
			snippet(session.MarkdownSnippet, "Where only pictures are allowed: Markdown"),
			snippet(session.PictureSnippet, "The same in HTML"),
			el("div", "row", button("save-picture", "Save that picture", session.ExportFigure{Format: "png"})),
		)
	}
	return el("div", "stack", snippets, el("section", "preview").Attr("id", "preview").Attr("aria-label", "Preview"))
}

func (v embedView) summary() string {
	if v.Snippets == nil {
		return ""
	}
	return v.Summary
}

func fetchScript() {
	send(session.ScriptFetched{Script: loader().Call("script").Await().Text()})
}

// A preview is the figure in the Embed dialog. The last one stays until the next is made.
type preview struct {
	holder   js.Value
	live     []link.Pair
	element  string
	measured js.Value
}

// show loads a live figure from our own address, whatever the snippets name. Each
// link that the model makes is loaded and measured, even if it equals the last.
func (p *preview) show(figure []link.Pair, v embedView) {
	holder := byID("preview")
	if !holder.Truthy() || !holder.Same(p.holder) {
		*p = preview{holder: holder, measured: p.measured}
	}
	if !p.measured.Truthy() {
		p.measured = js.Callback(func(height js.Value) { send(session.PreviewMeasured{Height: int(height.Number())}) })
	}
	switch {
	case !holder.Truthy() || figure == nil:
	case v.Live && (p.live == nil || &figure[0] != &p.live[0]):
		p.live, p.element = figure, ""
		loader().Do("preview", holder, ownAddress()+"#"+link.Fragment(figure), p.measured)
	case v.Element != "" && v.Element != p.element:
		p.live, p.element = nil, v.Element
		holder.Set("innerHTML", v.Element) // index.html has loaded the element's script
	}
}
