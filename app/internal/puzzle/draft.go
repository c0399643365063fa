package puzzle

import (
	"slices"
	"strconv"
	"strings"
)

// A Draft is the taps so far in a panel that asks one thing at a time. It lives in a Scratch option.
type Draft struct {
	Key  string
	Taps []string
}

const tapSeparator = "\n" // no tap holds one

// Draft reads one.
func (v Values) Draft(key string) Draft {
	if v[key] == "" {
		return Draft{Key: key}
	}
	return Draft{Key: key, Taps: strings.Split(v[key], tapSeparator)}
}

// Tap is "" if there have not been so many.
func (d Draft) Tap(index int) string {
	if index >= len(d.Taps) {
		return ""
	}
	return d.Taps[index]
}

// Number reads a tap, and is 0 if that is not a number.
func (d Draft) Number(index int) int {
	n, _ := strconv.Atoi(d.Tap(index))
	return n
}

// To is a button that makes it just these taps.
func (d Draft) To(label string, taps ...string) Button {
	return Button{Label: label, Set: map[string]string{d.Key: strings.Join(taps, tapSeparator)}}
}

// Then is a button that adds a tap.
func (d Draft) Then(label, tap string) Button {
	return d.To(label, append(slices.Clone(d.Taps), tap)...)
}

// Back is a button that takes the last one back.
func (d Draft) Back() Button { return d.To("Back", d.Taps[:max(0, len(d.Taps)-1)]...) }

// Toggle is a button that adds a tap or, if it is among those from some index on, takes it out.
func (d Draft) Toggle(label, tap string, from int) Button {
	at := slices.Index(d.Taps[from:], tap)
	if at < 0 {
		return d.Then(label, tap)
	}
	button := d.To(label, slices.Delete(slices.Clone(d.Taps), from+at, from+at+1)...)
	button.Pressed = true
	return button
}
