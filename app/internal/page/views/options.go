//go:build js

package views

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// An optionsView is the part of a view that shows options.
type optionsView struct {
	puzzle   *puzzle.Puzzle
	question doc.Question
}

func readOptions(m *session.Model) optionsView { return optionsView{m.Puzzle(), m.Doc().Question} }

type looseOptionsView struct{ optionsView }

func readLooseOptions(m *session.Model) view {
	if !m.IsOpen(session.OptionsTab) {
		return looseOptionsView{}
	}
	return looseOptionsView{readOptions(m)}
}

func (v looseOptionsView) render() app.UI {
	return when(v.puzzle != nil, func() app.UI {
		return tabPanel("sheet-options", session.OptionsTab, v.renderOptions(v.puzzle.IsLoose, nil))
	})
}

// renderOptions gives a control to each option that belongs here. A limit is the most that this input allows.
func (v optionsView) renderOptions(belongs func(puzzle.Option) bool, limits map[string]int) app.UI {
	var controls []app.UI
	values := v.question.Values(v.puzzle)
	for _, option := range v.puzzle.Options {
		if !belongs(option) || option.Kind == puzzle.Scratch || len(option.Choices) == 1 {
			continue
		}
		controls = append(controls, when(option.Applies(v.question.Part, values), func() app.UI {
			return renderOption(option, values[option.Key], limits[option.Key])
		}))
	}
	return el("div", "options", controls...)
}

func renderOption(option puzzle.Option, value string, limit int) app.UI {
	id := "option-" + option.Key
	set := func(value string) session.Event { return session.SetOption{Key: option.Key, Value: value} }
	switch option.Kind {
	case puzzle.Switch:
		return checkbox(id, option.Label, value == "on", func(on bool) session.Event { return set(flag(on)) })
	case puzzle.Switches:
		return renderSwitches(option, puzzle.Members(value))
	case puzzle.Number:
		return renderNumber(option, value, limit, set)
	}
	return field(option.Label, menu(id, options(option.Choices), value, set))
}

func renderNumber(option puzzle.Option, value string, limit int, set func(string) session.Event) app.UI {
	most := option.Max
	if limit > 0 {
		most = limit
		if number, err := strconv.Atoi(value); err != nil || number > limit {
			value = strconv.Itoa(limit)
		}
	}
	bounded := func(control app.HTMLElem) app.HTMLElem {
		return control.Attr("min", strconv.Itoa(option.Min)).Attr("max", strconv.Itoa(most))
	}
	return el("div", "row number",
		field(option.Label, bounded(textBox("option-"+option.Key, "number", value, set))),
		when(limit > 0, func() app.UI {
			slider := holding(
				el("input", "").Attr("type", "range"),
				value,
			).Attr("aria-label", option.Label+", of "+words.Int(limit))
			return onValue(bounded(slider), "input", "slider-"+option.Key, set)
		}),
	)
}

func renderSwitches(option puzzle.Option, listed []string) app.UI {
	var boxes []app.UI
	for _, choice := range option.Choices {
		if choice.ID == "" {
			boxes = append(boxes, el("span", ""))
			continue
		}
		checked := slices.Contains(listed, choice.ID) != option.Inverted
		boxes = append(
			boxes,
			checkbox("option-"+option.Key+"-"+choice.ID, choice.Label, checked, func(on bool) session.Event {
				return session.SetSwitch{Key: option.Key, Choice: choice.ID, Listed: on != option.Inverted}
			}),
		)
	}
	return el("fieldset", "",
		el("legend", "", text(option.Label)),
		el("div", "switches columns-"+strconv.Itoa(option.Columns), boxes...),
	)
}
