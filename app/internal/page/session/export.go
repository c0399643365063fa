package session

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/words"
)

// The size of an exported picture, which a PNG doubles.
const exportWidth, exportHeight = 720, 540

var mediaTypes = map[string]string{
	"png":            "image/png",
	"svg":            "image/svg+xml",
	"gif":            "image/gif",
	engine.Animation: "image/svg+xml",
}

// exportName differs between any two pictures, so that one post can hold several.
func exportName(m *Model, format string, display doc.Display) string {
	subject, look := m.Solution.subject, m.Doc.Look
	display.Theme = m.Screen.Theme(display.Theme)
	run := link.Sum(m.Doc.Source.Text) + subject.question + subject.method
	if m.Watching() {
		run += link.Sum(m.Editor.Text) + m.Editor.Layers
	}
	picture := fmt.Sprint(run, lookOptions(m), m.StepOnShow(), look.View, look.Span, format, display)
	extension := strings.Replace(format, engine.Animation, "svg", 1)
	return "workings-" + m.Puzzle.ID + "-" + link.Sum(picture) + "." + extension
}

// Export saves the step as "png" or "svg", or the run as "gif" or an engine.Animation.
type Export struct {
	Format string
	Figure bool // as the Share dialog has it, and not as it is on show
}

func (e Export) apply(m *Model) {
	s, look := &m.Sharing, m.Doc.Look
	display := doc.Display{Hide: m.HidesAnswer() && !m.Watching(), Theme: m.Display.Theme}
	if e.Figure {
		display = m.Embedding.display(m)
	}
	if e.Figure && m.Embedding.Fault != "" {
		return
	}
	if m.Solution.Steps == nil {
		s.Status = "There is no picture until the input has been solved."
		return
	}
	s.Status = ""
	name := exportName(m, e.Format, display)
	display.Theme = m.Screen.Theme(display.Theme)
	request := engine.ExportRequest{Format: e.Format, Look: look, Display: display, Width: exportWidth, Height: exportHeight, Density: 2}
	ask(m, request, func(reply *engine.ExportReply, fault *engine.Fault) {
		s.Status = fault.Sentence()
		if fault == nil {
			s.Status = strings.TrimSpace("Saved " + name + ". " + words.Sentence(reply.Summary))
			m.do(SaveExport{Name: name, MediaType: mediaTypes[e.Format]})
		}
	})
}

// ExportProgress is nil unless one is being made.
func (m *Model) ExportProgress() *engine.Progress {
	if !m.Busy(engine.Export) {
		return nil
	}
	return cmp.Or(m.calls.progress(engine.Export), &engine.Progress{Text: "drawing"})
}

// CancelExport gives up on one.
type CancelExport struct{}

func (CancelExport) apply(m *Model) {
	if m.Busy(engine.Export) {
		m.stop(engine.Export)
		m.Sharing.Status = "Cancelled."
	}
}
