//go:build js

package views

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

type dialogView struct {
	session.Sharing
	puzzle      *puzzle.Puzzle
	hasText     bool // so a link would carry it
	hidesExport bool
	hasProgram  bool
	embed       embedView
}

var dialogTitles = map[session.Dialog]string{
	session.ShareDialog:  "Share this scene",
	session.EmbedDialog:  "Embed it in a post",
	session.ExportDialog: "Export a picture",
}

func readDialog(m *session.Model) view {
	sharing := m.Sharing()
	if sharing.Dialog == session.NoDialog {
		return dialogView{}
	}
	v := dialogView{
		Sharing:     sharing,
		puzzle:      m.Puzzle(),
		hasText:     m.Doc().Source.HasText,
		hidesExport: m.HidesAnswer(),
	}
	v.hasProgram = strings.TrimSpace(m.Program().Text) != ""
	if sharing.Dialog == session.EmbedDialog {
		v.embed = readEmbed(m)
	}
	return v
}

func (v dialogView) render() app.UI {
	dialog := el("dialog", "", when(v.Dialog != session.NoDialog, v.renderContents))
	dialog.Attr("id", "dialog").Attr("aria-labelledby", "dialog-title").Attr(refuge, "#close, #share")
	return on(dialog, "close", "dialog", func(app.Event) { send(session.CloseDialog{}) })
}

func (v dialogView) finish() {
	dialog := byID("dialog")
	// The browser closes it first, and says so only later.
	if opened := changed(&current.written.dialog, v.Dialog) &&
		v.Dialog != session.NoDialog; opened &&
		!dialog.Get("open").Truthy() {
		dialog.Do("showModal")
	}
	current.preview.show(v.Embed, v.embed)
}

func (v dialogView) renderContents() app.UI {
	var body app.UI
	switch v.Dialog {
	case session.ShareDialog:
		body = v.renderLinkSettings(v.renderLink)
	case session.EmbedDialog:
		body = v.renderEmbed()
	default:
		body = v.renderExport()
	}
	return el("div", "stack",
		el("div", "dialog-top",
			el("div", "",
				el("h2", "", text(dialogTitles[v.Dialog])).Attr("id", "dialog-title"),
				paragraph("said", v.Status).Attr("id", "dialog-status").Attr("role", "status"),
			),
			actionButton("close", "Close", func() { byID("dialog").Do("close") }),
		),
		el("div", "segments narrow-only",
			v.renderWay("dialog-share", "Link", session.ShareDialog),
			v.renderWay("dialog-embed", "Embed", session.EmbedDialog),
			v.renderWay("dialog-export", "Export", session.ExportDialog),
		),
		body,
	)
}

// renderWay is for a header that has room only for Share.
func (v dialogView) renderWay(id, label string, dialog session.Dialog) app.UI {
	return toggle(
		id,
		label,
		v.Dialog == dialog,
		session.OpenDialog{Dialog: dialog},
	).Attr(copies, flag(dialog == session.ShareDialog))
}

// renderLinkSettings is what links and figures share. It passes on the site's address if that is sound.
func (v dialogView) renderLinkSettings(content func(base *url.URL) app.UI) app.UI {
	base, err := link.Base(v.Site)
	return el("div", "stack",
		when(err == nil, func() app.UI { return content(base) }),
		when(v.hasText && v.Failure == "", v.renderInputWarning),
		when(v.Dialog == session.ShareDialog, v.renderHiding),
		when(v.Dialog == session.ShareDialog && v.hasProgram, v.renderCarrying),
		field("Address of the site", textBox("site", "url", v.Site, func(address string) session.Event {
			return session.SetSite{Address: address}
		})),
		when(err != nil, func() app.UI { return paragraph("error", words.Sentence(err.Error())) }),
		when(err == nil && link.IsLocal(base), v.renderLocalWarning),
	)
}

func (v dialogView) renderHiding() app.UI {
	return checkbox("share-hide", "Hide the answer until the reader asks", v.Hide, func(hide bool) session.Event {
		return session.HideFromReader{Hide: hide}
	}).Attr(copies, flag(v.Dialog == session.ShareDialog))
}

func (v dialogView) renderCarrying() app.UI {
	return checkbox(
		"share-program",
		"Include the program under “Check mine”",
		v.Program,
		func(carried bool) session.Event {
			return session.ShareProgram{Carried: carried}
		},
	).Attr(copies, "true")
}

func (v dialogView) renderInputWarning() app.UI {
	return el("div", "warning",
		paragraph("", "This contains your input. "+v.puzzle.ShareWarning),
		when(v.puzzle.Generate != nil, func() app.UI {
			return actionButton(
				"share-generated",
				"Use a generated input instead",
				func() { send(session.ShareGenerated{Seed: anySeed()}) },
			).
				Attr(copies, flag(v.Dialog == session.ShareDialog))
		}),
	)
}

func (v dialogView) renderLocalWarning() app.UI {
	class := "warning"
	lead := "This address works only on your own machine, so others cannot open it. "
	if v.Dialog == session.EmbedDialog && !v.embed.Live {
		class = "quiet"
		lead = "A recorded figure needs no address. With one that others can open, it also offers “Try it yourself”. "
	}
	return el("p", class,
		text(lead),
		el("a", "", text("Put the site on a host")).Attr("href", "hosting.html").Attr("target", "_blank"),
		text(", and enter its address above."),
	).Attr("id", "local-warning")
}

func (v dialogView) renderLink(base *url.URL) app.UI {
	if v.Failure != "" {
		return paragraph("error", v.Failure).Attr("role", "alert")
	}
	if v.Scene == nil {
		return paragraph("quiet", "Making the link…")
	}
	address := link.URL(base, v.Scene)
	if len(address) > link.Longest {
		return el(
			"div",
			"warning",
			paragraph(
				"",
				"This input is too long for a link: Firefox opens none of over 1 MiB. Send it as a file instead.",
			),
			button("save-input", "Save the input", session.SaveInput{}),
		).Attr("id", "link-too-long")
	}
	return el(
		"div",
		"stack",
		v.renderCopyable(
			"share-link",
			"Link",
			address,
			session.Copy{Text: address, What: session.CopiedLink, Name: "share-link"},
		),
		when(len(address) >= link.ChatLimit, func() app.UI {
			return paragraph(
				"warning",
				"This link has "+words.Int(len(address))+" characters. Chat apps may cut one that long.",
			)
		}),
	)
}

// renderCopyable shows text in a box, which is also the way out if the clipboard is refused.
func (v dialogView) renderCopyable(id, label, shown string, press session.Event) app.UI {
	if tooBigForBox(shown) {
		shown = "Too long to show here. Copy still takes all of it."
	}
	word := "Copy"
	if v.Copied == id {
		word = "Copied"
	}
	box := el(
		"textarea",
		"",
	).Attr("id", id).
		Attr("readonly", "true").
		Attr("rows", "2").
		Attr("placeholder", "On its way…").
		Attr("value", shown)
	return el(
		"div",
		"copyable",
		field(label, box),
		button("copy-"+id, word, press).Attr("aria-label", word+": "+label).Attr(copies, "true"),
	)
}

func (v dialogView) renderExport() app.UI {
	return el("div", "stack",
		el("div", "row",
			button("export-png", "This step as PNG", session.Export{Format: "png"}),
			button("export-svg", "This step as SVG", session.Export{Format: "svg"}),
			button("export-gif", "The run as GIF", session.Export{Format: "gif"}),
		),
		when(v.hidesExport, func() app.UI {
			return el("div", "warning",
				paragraph("", "Spoilers are hidden in the files too."),
				revealButton(true, session.RevealAnswer{}, "export", "Reveal the answer"),
			)
		}),
		when(v.Progress != nil, func() app.UI {
			return renderProgress(v.Progress, button("cancel-export", "Cancel", session.CancelExport{}))
		}),
	)
}
