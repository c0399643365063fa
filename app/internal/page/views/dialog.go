package views

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/words"
)

func dialog(m *session.Model) *Node {
	var contents *Node
	switch m.Sharing.Dialog {
	case session.ShareDialog:
		contents = dialogFrame(m, withLinkSettings(m, shareLink(m)))
	case session.EmbedDialog:
		contents = dialogFrame(m, embed(m))
	case session.ExportDialog:
		contents = dialogFrame(m, export(m))
	case session.GalleryDialog:
		contents = div("stack", dialogTop(m, "Examples"), galleryCards(m))
	}
	whole := el("dialog", "", contents).id("dialog").attr("aria-labelledby", "dialog-title").refuge("#close, #share")
	return whole.on("close", "dialog", func(app.Event) Gesture { return session.CloseDialog{} })
}

func dialogTop(m *session.Model, title string) *Node {
	return div("dialog-top",
		div("",
			el("h2", "", text(title)).id("dialog-title"),
			paragraph("said", m.Sharing.Status).id("dialog-status").role("status"),
		),
		button("close", "Close", CloseDialog),
	)
}

func dialogFrame(m *session.Model, body *Node) *Node {
	way := func(id, label string, to session.Dialog) *Node {
		open := toggle(id, label, m.Sharing.Dialog == to, session.OpenDialog{Dialog: to})
		return open.copies(to == session.ShareDialog)
	}
	return div("stack",
		dialogTop(m, "Share this scene"),
		div("segments",
			way("as-link", "As a link", session.ShareDialog),
			way("embed", "In a blog post", session.EmbedDialog),
			way("export", "As a picture", session.ExportDialog),
		).group("How to share it"),
		body,
	)
}

// withLinkSettings adds what links and figures share.
func withLinkSettings(m *session.Model, made *Node) *Node {
	s := &m.Sharing
	isLink := s.Dialog == session.ShareDialog
	carry := func(carried bool) session.Event { return session.ShareProgram{Carried: carried} }
	carrying := checkbox("share-program", "Include my program", s.Program, carry).copies(true)
	generated := plainButton("share-generated", "Use a generated input instead").copies(isLink)
	generated.on("click", "generated", func(app.Event) Gesture { return session.ShareGenerated{Seed: anySeed()} })
	exposed := warning("This contains your input. "+m.Puzzle.ShareWarning, when(m.Puzzle.Generate != nil, generated))
	setSite := func(address string) session.Event { return session.SetSite{Address: address} }
	base, err := link.Base(m.Site())
	settings := div("stack",
		made,
		when(m.Doc.Source.HasText && s.Failure == "", exposed),
		when(isLink && !m.IsCode(), hideFromReader(m)),
		when(isLink && strings.TrimSpace(m.Editor.Text) != "" && !m.Watching(), carrying),
		when(isLink && m.Watching(), paragraph("quiet", "The link carries your program, which waits for its reader to press Run.")),
		field("Address of the site", liveBox("site", "url", m.Site(), setSite)),
	)
	if err != nil {
		return settings.add(paragraph("error", words.Sentence(err.Error())), nil)
	}
	return settings.add(nil, when(link.IsLocal(base), localWarning(m, isLink || m.Embedding.Live)))
}

func hideFromReader(m *session.Model) *Node {
	hide := func(hide bool) session.Event { return session.HideFromReader{Hide: hide} }
	box := checkbox("share-hide", "Hide the answer until the reader asks", m.Sharing.Hide, hide)
	return box.copies(m.Sharing.Dialog == session.ShareDialog)
}

func localWarning(m *session.Model, needsSite bool) *Node {
	offer := either(m.Watching(), "Edit and run", "Try it yourself")
	return el("p", either(needsSite, "warning", "quiet"),
		text(either(needsSite,
			"This address works only on your own machine, so others cannot open it. ",
			"A recorded figure needs no address. With one that others can open, it also offers “"+offer+"”. ",
		)),
		outLink("hosting.html", "Put the site on a host"),
		text(", and enter its address above."),
	).id("local-warning")
}

func shareLink(m *session.Model) *Node {
	base, err := link.Base(m.Site())
	if m.Sharing.Failure != "" {
		return paragraph("error", m.Sharing.Failure).role("alert")
	}
	if err != nil { // the box stays, so that nothing jumps while an address is typed
		return div("stack", copyable(m, "share-link", "Link", "", nil))
	}
	if m.Sharing.Links.Scene == nil {
		return paragraph("quiet", "Making the link…")
	}
	address := link.URL(base, m.Sharing.Links.Scene)
	if len(address) > link.Longest {
		tooLong := "This input is too long for a link: Firefox opens none of over 1 MiB. Send it as a file instead."
		return warning(tooLong, button("save-input", "Save the input", session.SaveInput{})).id("link-too-long")
	}
	copyIt := session.Copy{Text: address, What: session.CopiedLink, Box: "share-link"}
	long := "This link has " + words.Int(len(address)) + " characters. Chat apps may cut one that long."
	return div("stack",
		copyable(m, copyIt.Box, "Link", address, copyIt),
		when(len(address) >= link.ChatLimit, paragraph("warning", long)),
	)
}

// copyable shows text in a box, which is also the way out if the clipboard is refused.
func copyable(m *session.Model, id, label, shown string, press session.Event) *Node {
	if TooBigForBox(shown) {
		shown = "Too long to show here. Copy still takes all of it."
	}
	word := either(m.Sharing.Copied == id, "Copied", "Copy")
	box := textArea(id, "2").flag("readonly", true).attr("placeholder", either(press == nil || m.Embedding.Fault != "", "", "On its way…")).attr("value", shown)
	return div("copyable", field(label, box), button("copy-"+id, word, press).label(word+": "+label).copies(true))
}

func export(m *session.Model) *Node {
	revealIt := reveal("export", "Reveal the answer", session.RevealAnswer{})
	return div("stack",
		div("row",
			button("export-png", "This step as PNG", session.Export{Format: "png"}),
			button("export-svg", "This step as SVG", session.Export{Format: "svg"}),
			button("export-gif", "The run as GIF", session.Export{Format: "gif"}),
		),
		when(m.HidesAnswer() && !m.Watching(), warning("Spoilers are hidden in the files too.", revealIt)),
		progressRow(m.ExportProgress(), button("cancel-export", "Cancel", session.CancelExport{})),
	)
}
