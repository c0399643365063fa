package whodunit

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/whodunit"
)

// In the picture a card is a row and a holder is a column. Names lie to the left
// of column 0, headings in row -1, and the loops of part 1 above them.
const (
	nameColumns = 2
	loopRows    = 5
)

func spotsOf(holder int, cards whodunit.Cards) (spots []scene.Spot) {
	for card := range cards.All() {
		spots = append(spots, scene.At(holder, card))
	}
	return spots
}

// A box is one place in the notebook.
type box struct {
	role       scene.Role
	has, lacks bool
	text       string
	unfinished float64 // the share of a new mark that has yet to grow
}

func (b box) word() string {
	switch {
	case b.has:
		return "has"
	case b.lacks:
		return "lacks"
	}
	return "?"
}

// notebookStep is what the steps of both parts have in common.
func (l *log) notebookStep(
	ctx context.Context,
	look puzzle.Look,
	boxAt func(card, holder int) box,
	inspect func(card, holder int) puzzle.Inspection,
) puzzle.Step {
	if look.Hidden {
		boxAt = func(int, int) box { return box{} }
	}
	return puzzle.Step{
		Bounds: scene.Bounds{From: scene.At(-nameColumns, -1), To: scene.At(len(l.Holders), len(l.Cards)), Stretch: 6},
		Draw:   func(s *scene.Scene, camera scene.Camera) { l.drawNotebook(s, camera.Plane(0, 0, 0, 0), boxAt) },
		Legend: scene.Legend{
			{Symbol: scene.Circled, Role: scene.Accent, Text: "has"},
			{Symbol: scene.Crossed, Role: scene.Muted, Text: "lacks"},
		},
		Inspect: func(spot scene.Spot) puzzle.Inspection {
			if holder, card := spot.Ints(); holder >= 0 && card >= 0 {
				return inspect(card, holder)
			}
			return puzzle.Inspection{}
		},
		Sheets: map[string]func() puzzle.Sheet{
			"turn":  func() puzzle.Sheet { return l.turnSheet(ctx, look) },
			"setup": func() puzzle.Sheet { return setupSheet(look.Options) },
		},
	}
}

// fitting is how many letters there is room for.
func fitting(size, room float64) int { return max(3, int(room/scene.TextWidth("m", 0.92*size))) }

func (l *log) drawNotebook(s *scene.Scene, p scene.Plane, boxAt func(card, holder int) box) {
	columns, rows := len(l.Holders), len(l.Cards)
	size := min(0.92*p.Height, 15)
	block := scene.Pixels{From: p.Corner(0, 0), To: p.Corner(columns, rows), Columns: columns, Rows: rows}
	var thin, thick, discs, crosses scene.Path
	var labels []scene.Item
	for card, name := range shortened(l.Cards, fitting(size, nameColumns*p.Width-4)) {
		thin.Line(p.Corner(-nameColumns, card), p.Corner(columns, card))
		left := p.At(-nameColumns, float64(card)+0.5).Plus(2, 0)
		labels = append(labels, scene.Label{Text: name, At: left, Size: size, Role: scene.Ink, Align: scene.Left})
		for holder := range columns {
			b, middle := boxAt(card, holder), p.Middle(holder, card)
			if b.role == scene.Clear && holder == l.Envelope() {
				b.role = scene.Wash
			}
			block.Roles = append(block.Roles, b.role)
			switch {
			case b.has:
				discs.Circle(middle, 0.26*p.Height*(1-b.unfinished))
			case b.lacks:
				crosses.Cross(middle, 0.16*p.Height*(1-b.unfinished))
			case b.text != "":
				small := min(size, p.Width/2.6)
				labels = append(labels, scene.Label{Text: b.text, At: middle, Size: small, Role: b.role.On()})
			}
		}
	}
	size = min(size, max(10, p.Width/5))
	for holder, heading := range shortened(l.headings(), fitting(size, p.Width)) {
		thin.Line(p.Corner(holder, -1), p.Corner(holder, rows))
		middle := p.Middle(holder, -1)
		labels = append(labels, scene.Label{Text: heading, At: middle, Size: size, Role: scene.Ink, Bold: true})
	}
	row := 0
	for _, category := range append(slices.Clip(l.Categories), whodunit.Category{}) {
		thick.Line(p.Corner(-nameColumns, row), p.Corner(columns, row))
		row += category.Cards.Len()
	}
	s.Items = append(s.Items, block)
	s.Stroke(thin, scene.Faint, 1)
	s.Stroke(thick, scene.Ink, 1.25)
	s.Stroke(crosses, scene.Muted, 1.25)
	s.Stroke(discs, scene.Accent, max(2, 0.14*p.Height))
	s.Items = append(s.Items, labels...)
}

// addLoops puts them above a step's notebook. A low picture gives them one row, so that the notebook can be read.
func (l *log) addLoops(step *puzzle.Step, look puzzle.Look, lit whodunit.Step) {
	rows, drawLoops := loopRows, l.drawLoops
	if look.Height < 420 {
		rows, drawLoops = 1, l.drawLoopsInBrief
	}
	step.Bounds.From = step.Bounds.From.Plus(0, -rows)
	drawNotebook := step.Draw
	step.Draw = func(s *scene.Scene, camera scene.Camera) {
		drawNotebook(s, camera)
		drawLoops(s, camera.Plane(0, 0, 0, 0), lit)
	}
}

// drawLoops draws each rule as a small loop inside the large one, and lights the one at work.
func (l *log) drawLoops(s *scene.Scene, p scene.Plane, step whodunit.Step) {
	loop := func(from, to scene.Point, role scene.Role, width float64) {
		var path scene.Path
		path.Box(from, to)
		path.Arrowhead(to, to.Plus(-0.8*p.Height, 0), 0.24*p.Height)
		s.Stroke(path, role, width)
	}
	size, top := min(0.62*p.Height, 13), -1.0-loopRows
	loop(p.At(-nameColumns, top+0.1), p.At(float64(len(l.Holders)), -1.45), scene.Ink, 1.25)
	title := "repeat all the rules"
	if step.Round > 0 {
		title += ": round " + strconv.Itoa(step.Round)
	}
	left := p.At(-nameColumns, top+0.75).Plus(6, 0)
	s.Write(scene.Label{Text: title, At: left, Size: size, Role: scene.Ink, Align: scene.Left, Bold: true})

	across := (len(l.rules) + 1) / 2
	width := float64(nameColumns+len(l.Holders)) / float64(across)
	for i, rule := range l.rules {
		x, y := -nameColumns+width*float64(i%across), top+1.35+1.5*float64(i/across)
		from, to := p.At(x, y).Plus(4, 0), p.At(x+width, y+1.15).Plus(-4, 0)
		label := scene.Label{Text: rule.Name, At: p.At(x+width/2, y+0.55), Role: scene.Muted, Bold: i == step.Rule}
		if i == step.Rule {
			s.Box(from, to, scene.AccentWash)
			label.Text += " ×" + strconv.Itoa(step.Pass)
			label.Role = scene.Accent
		}
		label.Size = min(size, (to.X-from.X)/scene.TextWidth(label.Text, 0.92))
		loop(from, to, label.Role, 1)
		s.Write(label)
	}
}

func (l *log) drawLoopsInBrief(s *scene.Scene, p scene.Plane, step whodunit.Step) {
	text := "repeat all the rules"
	if step.Round > 0 {
		text = "round " + strconv.Itoa(step.Round) + " of all the rules"
	}
	if step.Rule != whodunit.None {
		text += fmt.Sprintf(", pass %d of “%s”", step.Pass, l.rules[step.Rule].Name)
	}
	left := p.At(-nameColumns, -1.65).Plus(2, 0)
	size := min(0.85*p.Height, 13)
	s.Write(scene.Label{Text: text, At: left, Size: size, Role: scene.Accent, Align: scene.Left, Bold: true})
}
