//go:build js

package ui

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/session"
)

// An embedView is what the Embed dialog needs besides the links.
type embedView struct {
	controls []exhibit.Choice
	fileName string
	sentence string // if the reader may see it
}

var figureControls = []exhibit.Choice{
	{ID: session.PlayerControl, Label: "Player"},
	{ID: session.CodeTab, Label: "Code"},
	{ID: session.PartsControl, Label: "Parts"},
	{ID: session.MethodsControl, Label: "Methods"},
	{ID: session.ZoomControl, Label: "Zoom"},
	{ID: session.EditControl, Label: "Editing"},
	{ID: session.InputControl, Label: "Input box"},
}

var figureThemes = []exhibit.Choice{{ID: "auto", Label: "Automatic"}, {ID: "light", Label: "Light"}, {ID: "dark", Label: "Dark"}}

func readEmbed(m *session.Model) embedView {
	v := embedView{controls: slices.Clone(figureControls), fileName: m.FileName("png")}
	for _, panel := range m.Exhibit().Panels {
		if m.Applies(panel) {
			v.controls = append(v.controls, exhibit.Choice{ID: panel.ID, Label: panel.Title})
		}
	}
	if frame := m.Frame(); frame != nil && !m.Sharing().Hide && !m.Hides(session.StepsSpoiler) {
		v.sentence = frame.Sentence
	}
	return v
}

func (v dialogView) renderEmbed() app.UI {
	var boxes []app.UI
	for _, choice := range v.embed.controls {
		chosen := slices.Contains(session.Controls(v.Figure.Controls), choice.ID)
		boxes = append(boxes, checkbox("control-"+choice.ID, choice.Label, chosen, func(on bool) session.Event {
			return session.SetControl{ID: choice.ID, On: on}
		}))
	}
	caption := textBox("figure-caption", "text", v.Figure.Caption, func(caption string) session.Event {
		return session.SetCaption{Caption: caption}
	})
	theme := menu("figure-theme", options(figureThemes), cmp.Or(v.Figure.Theme, "auto"), func(theme string) session.Event {
		return session.SetFigureTheme{Theme: theme}
	})
	play := checkbox("figure-play", "Play when seen", v.Figure.Play, func(play bool) session.Event {
		return session.SetFigurePlay{Play: play}
	})
	return el("div", "stack",
		el("div", "options", field("Caption", caption).Attr("class", "grow"), field("Theme", theme), play),
		el("fieldset", "", el("legend", "", text("Controls")), el("div", "switches", boxes...)),
		el("section", "preview").Attr("id", "preview").Attr("aria-label", "Preview"),
		v.renderLinkSettings(v.renderSnippets),
	)
}

func (v dialogView) renderSnippets(base *url.URL) app.UI {
	if v.Embed == nil || v.Height == 0 {
		return paragraph("quiet", "Making the snippets…")
	}
	title := cmp.Or(strings.TrimSpace(v.Figure.Caption), v.exhibit.Name+": "+v.exhibit.Idea)
	alt := title
	if v.embed.sentence != "" {
		alt = strings.TrimSuffix(title, ".") + ". " + v.embed.sentence
	}
	file, address := v.embed.fileName, link.URL(base, v.Scene)
	snippet := func(id, label, code string) app.UI {
		return renderCopyable(label, session.Copy{Text: code, What: session.CopiedSnippet, Name: "snippet-" + id})
	}
	return el("div", "stack",
		snippet("element", "Where scripts are allowed", link.Element(base, v.Embed, title, v.Height)),
		snippet("frame", "Where only frames are allowed", link.Frame(link.URL(base, v.Embed), title, v.Height)),
		snippet("markdown", "Where only pictures are allowed: Markdown", link.PictureMarkdown(address, file, alt)),
		snippet("picture", "The same in HTML", link.PictureHTML(address, file, alt, session.ExportWidth, session.ExportHeight)),
		el("div", "row", button("save-picture", "Save "+file, session.ExportFigure{})),
	)
}

// A preview is the figure in the Embed dialog.
type preview struct {
	shown    []link.Pair
	measured js.Value
}

// show loads the figure from our own address, whatever the snippets name. Each
// link that the model makes is loaded and measured, even if it equals the last.
func (p *preview) show(figure []link.Pair) {
	if figure == nil || p.shown != nil && &figure[0] == &p.shown[0] {
		return
	}
	p.shown = figure
	if !p.measured.Truthy() {
		p.measured = js.Callback(func(height js.Value) { send(session.PreviewMeasured{Height: int(height.Number())}) })
	}
	loader().Do("preview", byID("preview"), ownAddress()+"#"+link.Fragment(figure), p.measured)
}
