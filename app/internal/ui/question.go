//go:build js

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/session"
)

type questionView struct {
	optionsView
	figure, parts, methods bool
}

func readQuestion(m *session.Model) view {
	return questionView{
		optionsView: readOptions(m),
		figure:      m.Display().Figure,
		parts:       m.Offers(session.PartsControl),
		methods:     m.Offers(session.MethodsControl),
	}
}

func (v questionView) part() exhibit.Part { return v.exhibit.Parts[v.question.Part-1] }

func (v questionView) render() app.UI {
	return together(
		when(!v.figure, v.renderStatement),
		when(v.parts, v.renderParts),
		when(!v.figure, func() app.UI { return paragraph("asked", v.part().Question) }),
		when(v.methods, v.renderMethods),
	)
}

func (v questionView) renderStatement() app.UI {
	article := el("a", "", text("Read the article")).Attr("href", "articles/"+v.exhibit.ID+".html")
	return el("div", "",
		el("h2", "", text(v.exhibit.Name+": "), el("span", "idea", text(v.exhibit.Idea))),
		el("p", "statement", text(v.exhibit.Statement+" "), article),
	)
}

func (v questionView) renderParts() app.UI {
	var parts []app.UI
	for i, part := range v.exhibit.Parts {
		number := strconv.Itoa(i + 1)
		parts = append(parts, toggle("part-"+number, number+". "+part.Title, i+1 == v.question.Part, session.ChoosePart{Part: i + 1}))
	}
	return el("div", "segments", parts...).Attr("role", "group").Attr("aria-label", "Part")
}

func (v questionView) renderMethods() app.UI {
	methods := when(v.part().Methods != nil, func() app.UI {
		return field("Method", menu("method", options(v.part().Methods), v.question.Method, func(id string) session.Event {
			return session.ChooseMethod{ID: id}
		}))
	})
	return el("div", "options", methods, v.renderOptions(v.isLoose, nil))
}

// isLoose reports whether an option belongs to no panel and not to the generator.
func (v questionView) isLoose(option exhibit.Option) bool {
	inPanel := slices.ContainsFunc(v.exhibit.Panels, func(panel exhibit.Panel) bool { return slices.Contains(panel.Options, option.Key) })
	return !inPanel && option.Effect != exhibit.OnGenerator
}
