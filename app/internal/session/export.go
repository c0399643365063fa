package session

import (
	"example.com/workings/app/internal/engine"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
)

// The size of an exported picture, which a PNG doubles.
const (
	ExportWidth  = 720
	ExportHeight = 540
)

var mediaTypes = map[string]string{"png": "image/png", "svg": "image/svg+xml", "gif": "image/gif"}

// FileName differs between scenes, so that one post can hold several.
func (m *Model) FileName(format string) string {
	scene := m.doc.Look.View + m.doc.Question.Method
	if frame := m.Frame(); frame != nil {
		scene = frame.Sentence + frame.Step + scene
	}
	return "workings-" + m.exhibit.ID + "-" + link.Sum(scene)[:6] + "." + format
}

// Export saves the step as "png" or "svg", or the run as "gif".
type Export struct{ Format string }

func (e Export) apply(m *Model) { m.export(e.Format, m.Hides(ExportSpoiler), m.display.Theme) }

// ExportFigure saves the picture that a snippet names.
type ExportFigure struct{}

func (ExportFigure) apply(m *Model) { m.export("png", m.sharing.Hide, m.sharing.Figure.Theme) }

func (m *Model) export(format string, hide bool, theme string) {
	s := &m.sharing
	if _, solved := m.solution.result.(Solved); !solved {
		s.Status = "There is no picture until the input has been solved."
		return
	}
	s.Status = ""
	s.Progress = &engine.Progress{Text: "drawing"}
	s.export = SaveExport{Name: m.FileName(format), MediaType: mediaTypes[format]}
	shot := player.Shot{
		Step: m.doc.Look.Step, View: m.doc.Look.View,
		Width: ExportWidth, Height: ExportHeight, Density: 2,
		VeilPicture: hide, VeilSteps: hide,
	}
	m.ask(engine.Request{Kind: engine.Export, Picture: player.Export{Format: format, Theme: m.theme(theme), Shot: shot}})
}

func (m *Model) takeExport(reply engine.Reply) {
	s := &m.sharing
	switch {
	case reply.Err != nil:
		s.Status = reply.Err.Sentence()
	case reply.Done:
		s.Status = "Saved " + s.export.Name + "."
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
