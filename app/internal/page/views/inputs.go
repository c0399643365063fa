//go:build js

package views

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

// The menu's values, besides the examples' IDs.
const (
	entryPrefix = "own-"
	otherInput  = "-" // the one on show, if it is neither an example nor an entry
)

// An inputsView is the menu of examples and the person's own inputs.
type inputsView struct {
	puzzle  *puzzle.Puzzle
	entries session.Entries
	chosen  string
	other   string // what the input on show is, if the menu does not list it
}

func readInputs(m *session.Model) view {
	v := inputsView{puzzle: m.Puzzle(), entries: m.Entries(), chosen: otherInput}
	entry, isEntry := m.Entry()
	switch source := m.Doc().Source; {
	case isEntry:
		v.chosen = entryPrefix + strconv.Itoa(entry.Number)
	case source.Example != "":
		v.chosen = source.Example
	case source.Seed != "":
		v.other = "Made from seed " + source.Seed
	case source.Entry != 0:
		v.other = "Changed or deleted outside this tab"
	case m.Hunt().InPlayer:
		v.other = "Found by testing your program"
	case source.Text != "":
		v.other = "From a link"
	case m.Opening():
		v.other = "Opening…"
	default:
		v.other = "A new input"
	}
	return v
}

func (v inputsView) render() app.UI {
	return together(menu("example", v.items(), v.chosen, chooseInput).Attr("aria-label", "Examples and your inputs"))
}

func (v inputsView) items() (items []app.UI) {
	if v.other != "" {
		items = options([]puzzle.Choice{{ID: otherInput, Label: v.other}})
	}
	var own, examples []puzzle.Choice
	for _, item := range v.entries.Of(v.puzzle.ID) {
		own = append(own, puzzle.Choice{ID: entryPrefix + strconv.Itoa(item.Number), Label: item.Label})
	}
	for _, example := range v.puzzle.Examples {
		examples = append(examples, puzzle.Choice{ID: example.ID, Label: example.Label})
	}
	if own != nil {
		items = append(items, el("optgroup", "", options(own)...).Attr("label", "Your inputs"))
	}
	return append(items, el("optgroup", "", options(examples)...).Attr("label", "Examples"))
}

func chooseInput(value string) session.Event {
	if number, isEntry := strings.CutPrefix(value, entryPrefix); isEntry {
		entry, _ := strconv.Atoi(number)
		return session.OpenEntry{Number: entry}
	}
	return session.ChooseExample{ID: value}
}

func openChosenFile() {
	picker := byID("file")
	if file := picker.Get("files").Get("0"); file.Truthy() {
		go readFile(file)
		picker.Set("value", "")
	}
}

type entryView struct {
	number int // 0 if the input on show is not one of the person's
	name   string
}

func readEntry(m *session.Model) view {
	if entry, isEntry := m.Entry(); isEntry {
		return entryView{entry.Number, entry.Name}
	}
	return entryView{}
}

func (v entryView) render() app.UI {
	if v.number == 0 {
		return nothing()
	}
	name := drafting(
		el("input", "grow"),
		strconv.Itoa(v.number),
		v.name,
	).Attr("placeholder", "Name it").
		Attr("maxlength", "80").
		Attr("autocomplete", "off")
	onValue(name, "input", "name", func(name string) session.Event { return session.Rename{Name: name} })
	remove := button("delete", "Delete", session.DeleteEntry{Number: v.number})
	return el("div", "row entry",
		name.Attr("aria-label", "Name of this input"),
		button("download", "Download", session.Download{}).Attr("aria-label", "Download this input"),
		remove.Attr("aria-label", "Delete this input"),
	)
}

type storageView struct{ warning string }

func readStorage(m *session.Model) view { return storageView{m.StorageWarning()} }

func (v storageView) render() app.UI {
	warning := when(v.warning != "", func() app.UI {
		return el(
			"div",
			"warning",
			paragraph("", v.warning),
			button("save-again", "Try again", session.SaveAgain{}).Attr("class", "link"),
		)
	})
	return el("div", "", warning).Attr("id", "storage").Attr("role", "alert")
}
