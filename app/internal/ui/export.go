//go:build js

package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
	"example.com/workings/app/internal/worker"
)

const exportWidth, exportHeight = 720, 540

// fileName differs between scenes, so that one post can hold several.
func (p *page) fileName(format string) string {
	state := p.sceneState()
	return "workings-" + p.exhibit.ID + "-" + link.Sum(p.stage.frame.Sentence + p.stage.frame.Step + state.View + state.Method)[:6] + "." + format
}

func (p *page) export(format string, veiled bool, theme string) {
	s, name := &p.sharing, p.fileName(format)
	if theme != "light" && theme != "dark" {
		theme = p.theme()
	}
	shot := p.shot()
	shot.Width, shot.Height, shot.VeilPicture, shot.VeilSteps = exportWidth, exportHeight, veiled, veiled
	s.status, s.progress = "", &worker.Progress{Text: "drawing"}
	request := worker.Request{Kind: worker.Export, Picture: player.Export{Format: format, Theme: theme, Density: 2, Shot: shot}}
	p.worker.Send(request, "", func(reply worker.Reply, file js.Value) {
		if s.progress = reply.Progress; reply.Err != nil {
			s.status = describe(reply.Err)
		} else if reply.Done {
			save(file, name, map[string]string{"png": "image/png", "svg": "image/svg+xml", "gif": "image/gif"}[format])
			s.status = "Saved " + name + "."
		}
		p.update()
	})
}

func save(file js.Value, name, mediaType string) {
	address := js.Global("URL").Call("createObjectURL", js.Global("Blob").New([]any{file}, map[string]any{"type": mediaType}))
	anchor := js.Global("document").Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Do("click")
	time.AfterFunc(time.Minute, func() { js.Global("URL").Do("revokeObjectURL", address) })
}

func (p *page) renderExport() app.UI {
	s := &p.sharing
	format := func(format, label string) app.UI {
		return p.button("export-"+format, label, func() { p.export(format, p.veiled(veilExport), "") })
	}
	return el("div", "stack",
		el("div", "row", format("png", "This step as PNG"), format("svg", "This step as SVG"), format("gif", "The run as GIF")),
		when(p.veiled(veilExport), func() app.UI {
			return el("div", "warning", el("p", "", text("Spoilers are hidden in the files too.")), p.renderReveal(veilExport, "Reveal in exports"))
		}),
		when(s.progress != nil, func() app.UI {
			return el("div", "row", meter(words.Sentence(s.progress.Text), s.progress.Share), p.button("cancel-export", "Cancel", func() {
				p.worker.Stop(worker.Export)
				s.progress, s.status = nil, "Cancelled."
			}))
		}),
	)
}
