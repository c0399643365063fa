package views

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// sourceSection keeps its fault on show even while the rest of it is closed.
func sourceSection() *Node {
	return el("section", "source",
		region(entering),
		region(fault),
		div("closable", region(reading), region(storageWarning), region(choosing)),
	).id("source").label("Input").refuge("#undo, #redo, #input")
}

func entering(m *session.Model) *Node {
	p := m.Puzzle
	picker := input("file").id("file").flag("hidden", true)
	box := textArea("input", "8").attr("wrap", "off").attr("placeholder", p.InputHelp)
	box.literal().attr("autocapitalize", "off").attr("aria-describedby", "read error")
	box.flag("aria-invalid", m.Failed() && !m.Solution.Failure.CanRetry)
	return div("closable entering",
		when(m.IsCode(), paragraph("quiet playground-only", p.Statement)),
		div("pasting playground-only",
			button("paste", either(m.IsCode(), "Paste your input", "Paste your input or program"), ReadClipboard).
				class("primary").
				title("Or press Ctrl+V anywhere"),
			picker.on("change", "file", func(app.Event) Gesture { return OpenChosenFile }),
		),
		together(caption("Input", "input"), box),
	)
}

func caption(words, control string) *Node {
	return el("label", "caption", text(words)).attr("for", control)
}

func openButton(id string) *Node { return button(id, "Open a file…", ChooseFile) }

func fault(m *session.Model) *Node {
	failure := *cmp.Or(m.Solution.Failure, &session.Failure{})
	if m.Notice.Alert {
		failure.Message = m.Notice.Text
	}
	leave := button("leave-link", "Open the playground instead", session.LeaveLink{})
	return div("fault"+ifThen(failure.Message == "", "empty"),
		when(!m.Notice.Alert && m.Offers(doc.InputControl), quotation(failure.Quote)),
		paragraph("error", failure.Message).id("error").role("alert"),
		when(failure.CanRetry, button("again", "Try again", session.Retry{})),
		when(m.BrokenLink() && !m.Display.Figure, leave),
	)
}

func quotation(quote *session.Quote) *Node {
	if quote == nil {
		return nil
	}
	return button("error-place", "", GoToFault).title("Go to this place in the input").add(
		span("line", "Line "+strconv.Itoa(quote.Line)),
		el("code", "", text(quote.Before), el("mark", "", text(quote.At)), text(quote.After)).verbatim(),
	)
}

func reading(m *session.Model) *Node {
	var sentences []string
	if read := m.Solution.Read; read != nil {
		sentences = []string{"Read " + read.Read + ".", words.Sentence(strings.Join(read.Remarks, "; "))}
	}
	if input := m.Doc.Source.Text; TooBigForBox(input) {
		advice := "The box shows the start of " + words.Int(len(input)) + " bytes. Paste over it, or clear it to type."
		sentences = append(slices.Insert(sentences, 0, "Too long to edit here."), advice)
	}
	took := ""
	if answer := m.Solution.Answer; answer != nil && (answer.Hidden || answer.Text != "") && !m.Display.Figure {
		took = "Solved in " + words.Elapsed(answer.Took) + "."
	}
	read := span("", strings.Join(sentences, " ")).id("read")
	return div("reading",
		el("p", "quiet reading-words", span("", took).id("time"), read).focusable(),
		div("history playground-only",
			icon("undo", "undo", "Undo", "Ctrl+Z", session.Undo{}).flag("hidden", !m.WantsUndo()),
			icon("redo", "redo", "Redo", "Ctrl+Y", session.Redo{}).flag("hidden", !m.History.CanRedo()),
		),
	)
}

func storageWarning(m *session.Model) *Node {
	refusal, again := m.Store.Warning(), button("save-again", "Try again", session.SaveAgain{}).class("link")
	return div("", when(refusal != "", warning(refusal, again))).id("storage").role("alert")
}

func choosing(m *session.Model) *Node {
	entry := m.Entry()
	controls := div("row entry",
		nameBox("name", entry).label("Name of this input"),
		button("download", "Download", session.Download{}).label("Download this input"),
		button("delete", "Delete", session.DeleteEntry{Number: entry.Number}).label("Delete this input"),
	)
	others := []*Node{
		div("row", openButton("open-file"), button("clear", "Clear", ClearInput)),
		when(!entry.Gone, controls),
		when(m.Puzzle.Generate != nil, generator(m)),
	}
	chooser := div("choosing playground-only", together(inputMenu(m).label("Examples and your inputs")))
	if m.Screen.Layout == session.Wide {
		return chooser.add(moreMenu("more", "Open, clear, name, download, delete or generate an input", others...))
	}
	return chooser.add(div("stack", others...), when(!m.IsCode(), origin(m))) // a tab has room for them
}

func moreMenu(id, label string, children ...*Node) *Node {
	return el("details", "menu", el("summary", "icon more").id(id).label(label), div("stack", children...))
}

func nameBox(id string, entry *session.Entry) *Node {
	box := el("input", "grow").id(id).drafting(strconv.Itoa(entry.Number), entry.Name)
	box.attr("placeholder", "Name it").attr("maxlength", "80").attr("autocomplete", "off")
	rename := func(e app.Event) Gesture { return session.Rename{Number: entry.Number, Name: given(e)} }
	return box.on("input", entry.Number, rename)
}

// A menu's values, besides the examples' IDs.
const (
	entryPrefix = "own-"
	unlisted    = "-" // the text on show, if it is neither an example nor an entry
)

func inputMenu(m *session.Model) *Node {
	own := m.Store.Menu(m.Puzzle.ID)
	for i := range own {
		own[i].ID = entryPrefix + own[i].ID
	}
	var items []*Node
	current := m.Doc.Source.Example
	if entry := m.Entry(); !entry.Gone {
		current = entryPrefix + strconv.Itoa(entry.Number)
	} else if current == "" {
		current = unlisted
		items = options(puzzle.Choice{ID: unlisted, Label: unlistedInput(m)})
	}
	if own != nil {
		items = append(items, el("optgroup", "", options(own...)...).attr("label", "Your inputs"))
	}
	examples := el("optgroup", "").attr("label", "Examples")
	for _, example := range m.Puzzle.Examples {
		examples.add(options(puzzle.Choice{ID: example.ID, Label: example.Label})...)
	}
	return menu("example", append(items, examples), current, func(value string) session.Event {
		if entry, isEntry := strings.CutPrefix(value, entryPrefix); isEntry {
			return session.OpenEntry{Number: number(entry)}
		}
		if m.IsCode() {
			return session.OpenExample{ID: value}
		}
		return session.ChooseExample{ID: value}
	})
}

const changedElsewhere = "Changed or deleted outside this tab"

func unlistedInput(m *session.Model) string {
	switch source := m.Doc.Source; {
	case source.Seed != "":
		return "Made from seed " + source.Seed
	case source.Entry != 0:
		return changedElsewhere
	case m.Test.InPlayer:
		return "Found by testing your program"
	case source.Text != "":
		return "From a link"
	case m.Opening():
		return "Opening…"
	}
	return "A new input"
}

func generator(m *session.Model) *Node {
	seed := input("").id("seed").attr("inputmode", "numeric").attr("placeholder", "any").attr("size", "5")
	generate := func(seed string) session.Event {
		return session.Generate{Seed: cmp.Or(strings.TrimSpace(seed), anySeed())}
	}
	return div("stack",
		optionControls(m, func(option puzzle.Option) bool { return option.Effect == puzzle.OnGenerator }, nil),
		div("options", field("Seed", seed), submit("generate", "Generate an input", "seed", generate)),
	).id("generator")
}

func anySeed() string { return strconv.Itoa(rand.IntN(100_000)) }
