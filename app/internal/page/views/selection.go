//go:build js

package views

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

type inspectionView struct {
	words   string
	because []string
	pinned  bool
}

func readInspection(m *session.Model) view {
	var v inspectionView
	if frame := m.Frame(); frame != nil {
		v.words = frame.Inspection
		v.pinned = m.Pinned() && v.words != ""
		if v.pinned {
			v.because = frame.Because
		}
	}
	return v
}

func (v inspectionView) render() app.UI {
	told := el("div", "",
		paragraph("", v.words).Attr("id", "inspection"),
		when(v.because != nil, func() app.UI { return paragraphs("because", v.because).Attr("tabindex", "0") }),
	)
	if v.pinned {
		told.Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", "The selected cell")
	}
	return el("div", "inspection"+ifThen(v.words == "", "empty")+ifThen(v.pinned, "pinned"),
		told,
		when(v.pinned, func() app.UI { return icon("release", "cross", "Let the cell go", "Esc", session.Deselect{}) }),
	)
}

type keypadView struct{ tool *puzzle.Tool }

func readKeypad(m *session.Model) view { return keypadView{m.Tool()} }

func (v keypadView) render() app.UI {
	if v.tool == nil || v.tool.Keys == nil {
		return nothing()
	}
	var keys []app.UI
	for _, key := range v.tool.Keys {
		keys = append(keys, button("key-"+key.ID, key.Label, session.PressedKey{Key: key.ID}))
	}
	return el("div", "keypad", keys...).Attr("role", "group").Attr("aria-label", "Keys for the selected cell")
}
