package session

import (
	"fmt"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/words"
)

// The size of an exported picture, which a PNG doubles.
const (
	ExportWidth  = 720
	ExportHeight = 540
)

var mediaTypes = map[string]string{
	"png":            "image/png",
	"svg":            "image/svg+xml",
	"gif":            "image/gif",
	engine.Animation: "image/svg+xml",
}

// fileName differs between any two pictures, so that one post can hold several.
func (m *Model) fileName(format string, display doc.Display) string {
	look := m.doc.Look
	display.Theme = m.theme(display.Theme)
	scene := fmt.Sprint(
		link.Sum(m.doc.Source.Text),
		m.doc.Question.Key(m.puzzle),
		m.doc.Question.Method,
		m.lookOptions(),
		m.StepOnShow(),
		look.View,
		look.Span,
		format,
		display,
	)
	extension := strings.Replace(format, engine.Animation, "svg", 1)
	return "workings-" + m.puzzle.ID + "-" + link.Sum(scene) + "." + extension
}

func (m *Model) figureDisplay() doc.Display {
	display := m.sharing.Figure
	display.Hide = m.sharing.Hide
	display.Language = m.Language()
	return display
}

func (m *Model) figureFileName(format string) string { return m.fileName(format, m.figureDisplay()) }

// Export saves the step as "png" or "svg", or the run as "gif".
type Export struct{ Format string }

func (e Export) apply(m *Model) {
	m.export(e.Format, doc.Display{Hide: m.HidesAnswer(), Theme: m.display.Theme})
}

// ExportFigure saves the figure as the "png" that a snippet names, as a "gif", or as an engine.Animation.
type ExportFigure struct{ Format string }

func (e ExportFigure) apply(m *Model) {
	if m.embedding.Fault == "" {
		m.export(e.Format, m.figureDisplay())
	}
}

func (m *Model) export(format string, display doc.Display) {
	s, look := &m.sharing, m.doc.Look
	if _, solved := m.solution.result.(Solved); !solved {
		s.Status = "There is no picture until the input has been solved."
		return
	}
	s.Status = ""
	s.Progress = &engine.Progress{Text: "drawing"}
	s.export = SaveExport{Name: m.fileName(format, display), MediaType: mediaTypes[format]}
	shot := player.FrameRequest{
		Step: look.Step, View: look.View, Span: look.Span,
		Width: ExportWidth, Height: ExportHeight, Density: 2,
		Hidden: player.HiddenBy(display),
	}
	picture := player.Export{Format: format, Theme: m.theme(display.Theme), FrameRequest: shot}
	m.ask(engine.Request{Kind: engine.Export, Picture: picture, Look: look, Displays: []doc.Display{display}})
}

func (m *Model) takeExport(reply engine.Reply) {
	s := &m.sharing
	switch {
	case reply.Err != nil:
		s.Status = reply.Err.Sentence()
	case reply.Done:
		s.Status = strings.TrimSpace("Saved " + s.export.Name + ". " + words.Sentence(reply.Summary))
		m.do(s.export)
	default:
		s.Progress = reply.Progress
	}
}

// CancelExport gives up on one.
type CancelExport struct{}

func (CancelExport) apply(m *Model) {
	if m.busy(engine.Export) {
		m.stop(engine.Export)
		m.sharing.Status = "Cancelled."
	}
}
