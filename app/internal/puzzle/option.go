package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/words"
)

// A Kind is a type of option.
type Kind int

// The kinds, and how their values are written.
const (
	OneOf    Kind = iota // a choice's ID
	Switch               // on or off
	Number               // from Min to Max; empty if that is the default
	Switches             // choices' IDs joined by commas, or none
	Scratch              // any text that a panel keeps between taps; never a control, flag or link key
)

// An Effect says what an option changes.
type Effect int

// The effects.
const (
	OnAnswer    Effect = iota
	OnLook             // the picture or the panels, with no new solve
	OnGenerator        // the input made from a seed
)

// A Lifetime says how long the page keeps an option's value.
type Lifetime int

// The lifetimes, shortest first. Every option declares one.
const (
	UntilChange Lifetime = iota + 1 // until the text or another option changes the run; never saved
	WithInput                       // through edits, and in links and saved inputs, but not into another input
	WithPuzzle                      // from one input to the next, so it may not change an answer
	WithPerson                      // from one visit to the next, whatever is opened; only for Scratch
)

// An Option is a control, a link key, a flag and an embed attribute.
type Option struct {
	Key, Label string
	Kind       Kind
	Effect     Effect
	Lifetime   Lifetime
	Choices    []Choice // for Switches, one with no ID is a gap in the grid
	Min, Max   int
	Columns    int  // of a grid of switches
	Inverted   bool // Switches lists those that are off

	Default string
	Presets map[int]string // by part, in place of Default
	Parts   []int          // none means all
	Needs   Condition      // for the control to show

	ShapesCode bool // the listing has lines that depend on it
	OwnControl bool // it has one beside the code or among the tools, and no other
}

// A Condition is that another option has some value. The zero Condition always holds.
type Condition struct{ Key, Value string }

// DefaultIn is the value when none is given.
func (o Option) DefaultIn(part int) string {
	if preset, found := o.Presets[part]; found {
		return preset
	}
	return o.Default
}

// Applies reports whether the option counts in a part, given the others' values.
func (o Option) Applies(part int, values Values) bool {
	return InPart(o.Parts, part) && values[o.Needs.Key] == o.Needs.Value
}

// ChangesQuestion is false of the option that picks from a list: that changes the answer by changing the input.
func (o Option) ChangesQuestion() bool { return o.Effect == OnAnswer && o.Key != PickKey }

// Describe writes a value as the option's control shows it.
func (o Option) Describe(value string) string {
	if o.Choices == nil {
		return value
	}
	var labels []string
	for _, choice := range o.Choices {
		if slices.Contains(Members(value), choice.ID) {
			labels = append(labels, choice.Label)
		}
	}
	switch {
	case labels == nil:
		return "none"
	case o.Inverted:
		return "all but " + words.List(labels, "and")
	}
	return words.List(labels, "and")
}

// IDs lists the choices that have one.
func IDs(choices []Choice) (ids []string) {
	for _, choice := range choices {
		if choice.ID != "" {
			ids = append(ids, choice.ID)
		}
	}
	return ids
}

// Allowed describes the values that the option takes.
func (o Option) Allowed() string {
	switch o.Kind {
	case Switch:
		return "on or off"
	case Number:
		return fmt.Sprintf("a whole number from %s to %s", words.Int(o.Min), words.Int(o.Max))
	case Switches:
		return "none, or any of " + strings.Join(IDs(o.Choices), ", ") + ", joined by commas"
	default:
		return words.List(IDs(o.Choices), "or")
	}
}

// Clean checks a value, and returns its one standard spelling.
func (o Option) Clean(value string) (string, error) {
	clean, ok := value, true
	switch ids := IDs(o.Choices); o.Kind {
	case OneOf:
		ok = slices.Contains(ids, value)
	case Switch:
		clean, ok = map[string]string{"on": "on", "1": "on", "true": "on", "": "on", "off": "off", "0": "off", "false": "off"}[value]
	case Number:
		n, err := strconv.Atoi(value)
		clean, ok = strconv.Itoa(n), err == nil && n >= o.Min && n <= o.Max
	case Switches:
		given := Members(value)
		ok = !slices.ContainsFunc(given, func(id string) bool { return !slices.Contains(ids, id) })
		clean = strings.Join(slices.DeleteFunc(ids, func(id string) bool { return !slices.Contains(given, id) }), ",")
		if clean == "" {
			clean = "none"
		}
	case Scratch:
	}
	if !ok {
		return "", fmt.Errorf("%s cannot be %q; use %s", o.Key, words.Clip(value), o.Allowed())
	}
	return clean, nil
}

// Values holds options by key.
type Values map[string]string

// On reads a Switch.
func (v Values) On(key string) bool { return v[key] == "on" }

// Int reads a Number, and is 0 if it is not set.
func (v Values) Int(key string) int {
	n, _ := strconv.Atoi(v[key])
	return n
}

// List reads Switches.
func (v Values) List(key string) []string { return Members(v[key]) }

// Members reads a list of IDs as options and links spell it.
func Members(list string) []string {
	if list == "none" {
		return nil
	}
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

// WithMember adds an ID to a list or takes it out, and spells the result for Members.
func WithMember(ids []string, id string, member bool) string {
	ids = slices.DeleteFunc(slices.Clone(ids), func(other string) bool { return other == id })
	if member {
		ids = append(ids, id)
	}
	if len(ids) == 0 {
		return "none"
	}
	return strings.Join(ids, ",")
}

// Option finds an option by its key.
func (p *Puzzle) Option(key string) (Option, bool) {
	return find(p.Options, func(option Option) bool { return option.Key == key })
}

// IsLoose reports whether an option has a control that is in no panel, and is not the generator's.
func (p *Puzzle) IsLoose(option Option) bool {
	inPanel := slices.ContainsFunc(p.Panels, func(panel Panel) bool { return slices.Contains(panel.Options, option.Key) })
	return !inPanel && !option.OwnControl && option.Effect != OnGenerator && option.Kind != Scratch
}
