//go:build js

package ui

import (
	"net/url"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/words"
	"example.com/workings/app/internal/worker"
)

type dialog string

const (
	shareDialog  dialog = "Share this scene"
	embedDialog  dialog = "Embed it in a post"
	exportDialog dialog = "Export a picture"

	baseKey = "workings:site"
)

type sharing struct {
	dialog       dialog
	site         string // as typed
	hide         bool
	scene, embed []link.Pair // nil until the worker has made them
	copyPending  bool
	status       string
	progress     *worker.Progress
	embedding    embedding
}

func (p *page) openDialog(d dialog) {
	s := &p.sharing
	p.seek(p.state.Step)
	if s.site == "" {
		s.site = append(stored(baseKey), ownAddress())[0]
	}
	s.dialog, s.hide, s.status, s.copyPending = d, p.state.Hide, "", d == shareDialog
	p.refreshLinks()
	p.update()
	p.ctx.Defer(func(app.Context) { byID("dialog").Do("showModal") })
}

// sceneState is what is on show, without what belongs to a figure.
func (p *page) sceneState() link.State {
	state := p.state
	state.Embed, state.Play, state.Caption, state.Theme, state.Controls = false, false, "", "", ""
	if p.playback.total != nil && state.Step != "" {
		state.Step = p.step().String()
	}
	return state
}

func (p *page) refreshLinks() {
	s := &p.sharing
	if s.scene, s.embed = nil, nil; s.dialog != shareDialog && s.dialog != embedDialog {
		return
	}
	states := []link.State{p.sceneState()}
	if states[0].Hide = s.hide; s.dialog == embedDialog {
		states = append(states, s.embedding.apply(states[0]))
	}
	p.worker.Send(worker.Request{Kind: worker.Share, States: states}, "", func(reply worker.Reply, _ js.Value) {
		switch p.update(); {
		case reply.Err != nil:
			s.status = describe(reply.Err)
		case s.dialog == embedDialog && len(reply.Links) == 2:
			s.scene, s.embed, s.embedding.height = reply.Links[0], reply.Links[1], 0
			p.ctx.Defer(func(app.Context) { p.showPreview() })
		case reply.Links != nil:
			s.scene = reply.Links[0]
			p.shareLink()
		}
	})
}

// shareLink is the one time that the address bar is written.
func (p *page) shareLink() {
	s := &p.sharing
	base, err := link.Base(s.site)
	if !s.copyPending || err != nil {
		return
	}
	s.copyPending = false
	p.copyFromDialog("share-link", link.URL(base, s.scene))
	if fragment := link.Fragment(s.scene); len(fragment) < 30_000 {
		replaceAddress("#" + fragment)
		p.source.inAddress = true
	}
}

func (p *page) copyFromDialog(boxID, content string) {
	p.copyText(content, func(copied bool) {
		if p.sharing.status = "Copied."; !copied {
			p.sharing.status = "The browser refused the clipboard. The text is selected, for you to copy."
			p.ctx.Defer(func(app.Context) {
				if box := byID(boxID); box.Truthy() {
					box.Do("focus")
					box.Do("select")
				}
			})
		}
	})
}

func (p *page) renderDialog() app.UI {
	s := &p.sharing
	body := map[dialog]func() app.UI{shareDialog: p.renderShare, embedDialog: p.renderEmbed, exportDialog: p.renderExport}[s.dialog]
	return p.on(el("dialog", "", when(body != nil, func() app.UI {
		return el("div", "stack",
			el("div", "row spread", el("h2", "", text(string(s.dialog))).Attr("id", "dialog-title"), p.button("close", "Close", func() { byID("dialog").Do("close") })),
			el("p", "status", text(s.status)).Attr("id", "dialog-status").Attr("role", "status"),
			body(),
		)
	})).Attr("id", "dialog").Attr("aria-labelledby", "dialog-title"), "close", func(js.Value) {
		s.dialog, s.progress = "", nil
		p.worker.Stop(worker.Export)
	})
}

// renderCopyable shows text in a box, which is also the way out if the clipboard is refused.
func (p *page) renderCopyable(id, label, content string) app.UI {
	shown := content
	if tooBigForBox(content) {
		shown = "Too long to show here. Copy still takes all of it."
	}
	return el("div", "copyable",
		field(label, el("textarea", "").Attr("id", id).Attr("readonly", "true").Attr("rows", "3").Attr("value", shown)),
		p.button("copy-"+id, "Copy", func() { p.copyFromDialog(id, content) }).Attr("aria-label", "Copy: "+label),
	)
}

// renderLinkSettings is what links and figures share. It passes on the site's address if that is sound.
func (p *page) renderLinkSettings(content func(base *url.URL) app.UI) app.UI {
	s := &p.sharing
	base, err := link.Base(s.site)
	site := p.onValue(el("input", "").Attr("id", "site").Attr("type", "url").Attr("value", s.site), "change", func(value string) {
		if s.site, s.status = value, ""; value == "" {
			s.site = ownAddress()
		}
		store(baseKey, s.site)
	})
	return el("div", "stack",
		when(err == nil, func() app.UI { return content(base) }),
		when(p.state.HasText, func() app.UI {
			return el("div", "warning", el("p", "", text("The link contains your input. "+p.exhibit.ShareWarning)), when(p.exhibit.Generate != nil, func() app.UI {
				return p.button("share-generated", "Use a generated input instead", func() {
					s.copyPending = s.dialog == shareDialog
					p.generate("")
				})
			}))
		}),
		p.checkbox("share-hide", "Hide the answer until the reader asks", s.hide, func(hide bool) {
			s.hide, s.status, s.copyPending = hide, "", s.dialog == shareDialog
			p.refreshLinks()
		}),
		field("Address of the site", site),
		when(err != nil, func() app.UI { return el("p", "error", text(words.Sentence(err.Error()))) }),
		when(err == nil && link.IsLocal(base), func() app.UI {
			return el("p", "warning", text("This address works only on your own machine, so others cannot open it. "),
				el("a", "", text("Put the site on a host")).Attr("href", "hosting.html").Attr("target", "_blank"), text(", and enter its address above.")).Attr("id", "local-warning")
		}),
	)
}

func (p *page) renderShare() app.UI {
	return p.renderLinkSettings(func(base *url.URL) app.UI {
		if p.sharing.scene == nil {
			return el("p", "quiet", text("Making the link…"))
		}
		address := link.URL(base, p.sharing.scene)
		return el("div", "stack", p.renderCopyable("share-link", "Link", address), when(len(address) >= link.ChatLimit, func() app.UI {
			return el("p", "warning", text("This link has "+words.Group(strconv.Itoa(len(address)))+" characters. Chat apps may cut one that long."))
		}))
	})
}
