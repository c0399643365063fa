//go:build js

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/words"
	"example.com/workings/app/internal/worker"
)

// checking is the verdict on the person's own answer or trace.
type checking struct {
	kind     worker.Kind
	report   *check.Report
	fault    string
	smallest map[string]*check.Failure // by mistake; nil while it is being worked out
	shown    exhibit.Parting           // the one that the picture has jumped to
	jump     bool                      // to it, once the default method's steps are ready
}

func (c *checking) forget() {
	if !c.jump {
		*c = checking{}
	}
	c.jump = false
}

func (c *checking) marksAt(step string) []exhibit.Mark {
	if step == c.shown.Step {
		return c.shown.Marks
	}
	return nil
}

func (p *page) check(kind worker.Kind, boxID string) {
	p.checking = checking{kind: kind, smallest: map[string]*check.Failure{}}
	if p.playback.total == nil {
		p.checking.fault = "There is nothing to check against until the input has been solved."
		return
	}
	p.worker.Stop(worker.Shrink)
	p.worker.Send(worker.Request{Kind: kind}, byID(boxID).Get("value").Text(), func(reply worker.Reply, _ js.Value) {
		if reply.Err != nil {
			p.checking.fault = describe(reply.Err)
		} else if p.checking.report = reply.Report; reply.Report != nil && reply.Report.Marks != nil && !p.state.Hide {
			p.jumpTo(reply.Report.Parting)
		}
		p.update()
	})
}

// jumpTo shows the step at which two runs part. Steps are those of the default method.
func (p *page) jumpTo(parting exhibit.Parting) {
	p.checking.shown = parting
	if methods := p.part().Methods; methods != nil && p.state.Method != "" && p.state.Method != methods[0].ID {
		p.checking.jump = true
		p.set(map[string]string{"method": methods[0].ID})
	}
	p.seek(parting.Step)
}

func (p *page) renderChecking() app.UI {
	form := func(kind worker.Kind, id, label, action string, rows string) app.UI {
		box := el("textarea", "").Attr("id", id).Attr("rows", rows).Attr("spellcheck", "false").Attr("autocomplete", "off")
		if kind == worker.Check {
			p.on(box, "keydown", func(event js.Value) {
				if event.Get("key").Text() == "Enter" && !event.Get("shiftKey").Truthy() {
					event.Do("preventDefault")
					p.check(kind, id)
				}
			})
		}
		return el("div", "stack",
			field(label, box),
			el("div", "row", p.button(string(kind), action, func() { p.check(kind, id) })),
			el("div", "stack", when(p.checking.kind == kind, p.renderReport)).Attr("id", id+"-report").Attr("aria-live", "polite"),
		)
	}
	return fold("checking", "Why is my answer wrong?",
		form(worker.Check, "their-answer", "Your answer", "Check it", "1"),
		form(worker.Compare, "their-trace", "Or what your program printed, step by step", "Find the first difference", "3"),
	)
}

func (p *page) renderReport() app.UI {
	report := p.checking.report
	if report == nil {
		return el("p", "error", text(p.checking.fault))
	}
	class := "verdict"
	if report.Right {
		class += " right"
	}
	var findings []app.UI
	for _, finding := range report.Findings {
		findings = append(findings, el("div", "finding stack",
			el("p", "", el("strong", "", text("Consistent with "+finding.Name+". ")), text(finding.Why)),
			p.renderParting(finding.Parting), p.renderSmallest(finding.ID),
		))
	}
	return el("div", "stack",
		el("p", class, text(words.Sentence(report.Word))).Attr("id", "verdict"),
		paragraphs("notes", report.Notes), p.renderParting(report.Parting), el("div", "stack", findings...),
		when(findings != nil || report.Figures != "", func() app.UI { return el("div", "row", p.renderReveal(veilDiagnosis, "Reveal the figures")) }),
	)
}

func (p *page) renderParting(parting exhibit.Parting) app.UI {
	return when(parting.Figures != "" && !p.veiled(veilDiagnosis), func() app.UI {
		return el("div", "stack", el("p", "", text(parting.Figures)), el("div", "row", p.button("", "Show that step", func() {
			p.jumpTo(parting)
			p.stage.canvas.Do("scrollIntoView", map[string]any{"block": "nearest"})
		})))
	})
}

func (p *page) renderSmallest(id string) app.UI {
	failure, asked := p.checking.smallest[id]
	switch {
	case p.veiled(veilDiagnosis):
		return text("")
	case failure != nil:
		return el("div", "stack",
			el("pre", "scrolls", text(strings.TrimRight(failure.Text, "\n"))).Attr("tabindex", "0"),
			el("p", "", text("On this input the right answer is "+failure.Right+", and the mistake gives "+failure.Wrong+".")),
			el("div", "row", p.button("", "Copy this input", func() {
				p.copyText(failure.Text, func(copied bool) {
					if p.notice = "Copied the input."; !copied {
						p.notice = "The browser refused the clipboard, so select the input and copy it."
					}
				})
			})))
	case asked && p.worker.Busy(worker.Shrink):
		return el("p", "quiet", text("Shrinking…"))
	}
	return el("div", "row", p.button("shrink-"+id, "Shrink to a small test", func() {
		if p.checking.report == nil { // the button has outlived it by a moment
			return
		}
		p.checking.smallest[id] = nil
		p.worker.Send(worker.Request{Kind: worker.Shrink, Name: id}, p.checking.report.Theirs, func(reply worker.Reply, _ js.Value) {
			if p.checking.smallest[id] = reply.Failure; reply.Err != nil {
				p.notice = describe(reply.Err)
			}
			p.update()
		})
	}))
}
