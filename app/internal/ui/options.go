//go:build js

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/words"
)

// looseOptions are those that belong to no panel and not to the generator.
func (p *page) looseOptions() (keys []string) {
	for _, option := range p.exhibit.Options {
		inPanel := slices.ContainsFunc(p.exhibit.Panels, func(panel exhibit.Panel) bool { return slices.Contains(panel.Options, option.Key) })
		if !inPanel && option.Effect != exhibit.OnGenerator {
			keys = append(keys, option.Key)
		}
	}
	return keys
}

func (p *page) renderOptions(keys []string, limits map[string]int) app.UI {
	var controls []app.UI
	values := p.exhibit.Values(p.state.Part, p.state.Options)
	for _, option := range p.exhibit.Options {
		if !slices.Contains(keys, option.Key) || option.Kind == exhibit.Scratch || len(option.Choices) == 1 {
			continue
		}
		applies := exhibit.InPart(option.Parts, p.state.Part) && values[option.Needs.Key] == option.Needs.Value
		controls = append(controls, when(applies, func() app.UI { return p.renderOption(option, values, limits[option.Key]) }))
	}
	return el("div", "options", controls...)
}

func (p *page) setOption(option exhibit.Option, value string) {
	clean, err := option.Clean(value)
	if err != nil {
		p.say(option.Label + " must be " + option.Allowed() + ".")
		return
	}
	// A generated input follows its options, or its link would name another.
	if p.set(map[string]string{option.Key: clean}); option.Effect == exhibit.OnGenerator && p.state.Seed != "" {
		seed := p.state.Seed
		p.choose(p.exhibit, func(state *link.State) { state.Seed = seed })
	}
}

func (p *page) renderOption(option exhibit.Option, values exhibit.Values, limit int) app.UI {
	id, value := "option-"+option.Key, values[option.Key]
	set := func(value string) { p.setOption(option, value) }
	switch option.Kind {
	case exhibit.Switch:
		return p.checkbox(id, option.Label, values.On(option.Key), func(on bool) { set(flag(on)) })
	case exhibit.Switches:
		return p.renderSwitches(option, values.List(option.Key))
	case exhibit.Number:
		most := strconv.Itoa(option.Max)
		if limit > 0 {
			if most = strconv.Itoa(limit); value == "" || values.Int(option.Key) > limit {
				value = most
			}
		}
		number := func(kind string) app.HTMLElem {
			return el("input", "").Attr("type", kind).Attr("min", strconv.Itoa(option.Min)).Attr("max", most).Attr("value", value)
		}
		return el("div", "row number", field(option.Label, p.onValue(number("number").Attr("id", id), "change", set)), when(limit > 0, func() app.UI {
			return p.onValue(number("range").Attr("data-value", value).Attr("aria-label", option.Label+", of "+words.Int(limit)), "input", set)
		}))
	default:
		return field(option.Label, p.menu(id, option.Choices, value, set))
	}
}

func (p *page) renderSwitches(option exhibit.Option, listed []string) app.UI {
	var boxes []app.UI
	for _, choice := range option.Choices {
		if choice.ID == "" {
			boxes = append(boxes, el("span", ""))
			continue
		}
		boxes = append(boxes, p.checkbox("option-"+option.Key+"-"+choice.ID, choice.Label, slices.Contains(listed, choice.ID) != option.Inverted, func(on bool) {
			p.setOption(option, withMember(listed, choice.ID, on != option.Inverted))
		}))
	}
	return el("fieldset", "", el("legend", "", text(option.Label)), el("div", "switches columns-"+strconv.Itoa(option.Columns), boxes...))
}

// settleSliders sets each slider's value again. go-app sets attributes in any
// order, and the browser clamps a value that comes before its maximum.
func settleSliders(app.Context) {
	sliders := js.Global("document").Call("querySelectorAll", "[data-value]")
	for i := range int(sliders.Get("length").Number()) {
		slider := sliders.Call("item", i)
		slider.Set("value", slider.Get("dataset").Get("value"))
	}
}
