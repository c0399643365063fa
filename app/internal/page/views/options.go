package views

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// optionControls gives a control to each option that belongs here. A limit is the most that this input allows.
func optionControls(m *session.Model, belongs func(puzzle.Option) bool, limits map[string]int) *Node {
	controls, values := div("options"), m.Values()
	for _, option := range m.Puzzle.Options {
		if belongs(option) && option.Kind != puzzle.Scratch && len(option.Choices) != 1 {
			control := optionControl(option, values[option.Key], limits[option.Key])
			controls.add(when(option.Applies(m.Doc.Question.Part, values), control))
		}
	}
	return controls
}

func setOption(key string) choose {
	return func(value string) session.Event { return session.SetOption{Key: key, Value: value} }
}

func optionControl(option puzzle.Option, value string, limit int) *Node {
	id, set := "option-"+option.Key, setOption(option.Key)
	switch option.Kind {
	case puzzle.Switch:
		turn := func(on bool) session.Event { return set(strconv.FormatBool(on)) }
		return checkbox(id, option.Label, value == "on", turn)
	case puzzle.Switches:
		return switches(option, puzzle.Members(value))
	case puzzle.Number:
		return numberControl(option, value, limit)
	}
	return field(option.Label, menu(id, options(option.Choices...), value, set))
}

func numberControl(option puzzle.Option, value string, limit int) *Node {
	if n, err := strconv.Atoi(value); limit > 0 && (err != nil || n > limit) {
		value = strconv.Itoa(limit)
	}
	bounded := func(control *Node) *Node {
		return control.attr("min", strconv.Itoa(option.Min)).attr("max", strconv.Itoa(cmp.Or(limit, option.Max)))
	}
	slider := input("range").onValue("input", "slider-"+option.Key, setOption(option.Key)).holding(value)
	return div("row number",
		field(option.Label, bounded(textBox("option-"+option.Key, "number", value, setOption(option.Key)))),
		when(limit > 0, bounded(slider).label(option.Label+", of "+words.Int(limit))),
	)
}

func switches(option puzzle.Option, listed []string) *Node {
	boxes := div("switches columns-" + strconv.Itoa(option.Columns))
	for _, choice := range option.Choices {
		if choice.ID == "" {
			boxes.add(span("", ""))
			continue
		}
		checked := slices.Contains(listed, choice.ID) != option.Inverted
		boxes.add(checkbox("option-"+option.Key+"-"+choice.ID, choice.Label, checked, func(on bool) session.Event {
			return session.SetSwitch{Key: option.Key, Choice: choice.ID, Listed: on != option.Inverted}
		}))
	}
	return fieldset(option.Label, boxes)
}

// offersOptions reports whether any option has a control on show.
func offersOptions(m *session.Model) bool {
	return m.Offers(doc.MethodsControl) || slices.ContainsFunc(m.Puzzle.Panels, func(panel puzzle.Panel) bool {
		return panel.Options != nil && m.Offers(panel.ID)
	})
}

// caveat says that the question is not the standard one, with a way back.
func caveat(m *session.Model, id string) *Node {
	departure := m.Doc.Question.Caveat(m.Puzzle)
	back := button(id+"-back", "Ask the standard question", session.AskStandard{}).class("link")
	return when(departure != "", warning(departure, when(offersOptions(m), back)).id(id))
}
