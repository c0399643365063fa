package recording

import (
	"context"
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

func tag(name, text string) string {
	return "<" + name + ">" + html.EscapeString(text) + "</" + name + ">"
}

// sheetsHTML leaves out a live panel, which is replayed.
func (m *maker) sheetsHTML(sheets map[string]*puzzle.Sheet) (all string) {
	for _, panel := range m.panels {
		if sheet := sheets[panel.ID]; sheet != nil && !panel.Live {
			all += sheetHTML(*sheet)
		}
	}
	return all
}

// addReplay returns the last sheet of a live panel, as plain lines.
func (m *maker) addReplay(ctx context.Context) (last []string, err error) {
	i := slices.IndexFunc(m.panels, func(panel puzzle.Panel) bool { return panel.Live })
	if i < 0 {
		return nil, nil
	}
	first, err := m.player.FirstSheet(ctx, m.panels[i].ID)
	if first.Replay == nil {
		return nil, err
	}
	for _, sheet := range first.Replay() {
		m.Replay = append(m.Replay, sheetHTML(sheet))
		last = plainSheet(sheet)
	}
	return last, nil
}

func sheetHTML(sheet puzzle.Sheet) string {
	var out strings.Builder
	if sheet.Prompt != "" {
		out.WriteString(tag("p", sheet.Prompt))
	}
	for _, meter := range sheet.Meters {
		out.WriteString(`<div class="meter">` + tag("strong", meter.Label) + tag("span", meter.Figure))
		out.WriteString(
			`<progress aria-label="` + html.EscapeString(
				meter.Label,
			) + `" value="` + strconv.FormatFloat(
				meter.Share,
				'f',
				4,
				64,
			) + `"></progress>`,
		)
		out.WriteString(tag("p", meter.Status) + "</div>")
	}
	for _, theme := range []string{"light", "dark"} {
		if sheet.Scene != nil {
			out.WriteString(
				`<div class="in-` + theme + `">` + paint.SVG(
					sheet.Scene,
					paint.ThemeNamed(theme),
					sheet.Alt,
				) + "</div>",
			)
		}
	}
	if sheet.Table != nil {
		out.WriteString(tableHTML(sheet.Table))
	}
	for _, note := range notesOf(sheet) {
		out.WriteString(tag("p", note))
	}
	return out.String()
}

// notesOf has none for a sheet with details, since they speak of those.
func notesOf(sheet puzzle.Sheet) []string {
	if sheet.Details != nil {
		return nil
	}
	return sheet.Notes
}

func tableHTML(table *puzzle.Table) string {
	var out strings.Builder
	out.WriteString(`<table class="columns-` + strconv.Itoa(len(table.Head)) + `"><tr>`)
	for _, heading := range table.Head {
		out.WriteString(tag("th", heading))
	}
	for i, row := range table.Rows {
		out.WriteString(`</tr><tr aria-current="` + strconv.FormatBool(i+1 == table.Current) + `">`)
		for _, cell := range row {
			out.WriteString(tag("td", cell))
		}
	}
	return out.String() + "</tr></table>"
}

// plainPanels is lines that stand in for them where there are no scripts.
func (m *maker) plainPanels(frame player.Frame) (lines []string) {
	for _, panel := range m.panels {
		if sheet := frame.Sheets[panel.ID]; sheet != nil && !panel.Live {
			lines = append(lines, plainSheet(*sheet)...)
		}
	}
	return lines
}

// plainCode is the same for the code.
func (m *maker) plainCode(frame player.Frame) (lines []string) {
	lights, _ := m.request.Code.Lights(frame.Code, 0)
	for i, line := range m.request.Code {
		margin := "  "
		if lights[i].Current {
			margin = "→ "
		}
		lines = append(lines, margin+strings.ReplaceAll(line.Text, "\t", "  "))
	}
	return lines
}

func plainSheet(sheet puzzle.Sheet) (lines []string) {
	if sheet.Prompt != "" {
		lines = append(lines, sheet.Prompt)
	}
	for _, meter := range sheet.Meters {
		lines = append(lines, meter.Label+": "+meter.Figure+". "+meter.Status)
	}
	if sheet.Table != nil {
		for _, row := range append([][]string{sheet.Table.Head}, sheet.Table.Rows...) {
			lines = append(lines, strings.Join(row, " · "))
		}
	}
	return append(lines, notesOf(sheet)...)
}
