package splitter

import (
	"context"
	"image"
	"math/big"
	"sort"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

var pictures = []puzzle.Choice{
	{ID: "grid", Label: "One grid"},
	{ID: "both", Label: "Both at once"},
	{ID: "trees", Label: "Call trees"},
}

// compareSheet offers the pictures. Trees are of as many rows as they have room for.
func (r pathRun) compareSheet(look puzzle.Look) puzzle.Sheet {
	if checkSize(r.grid, "memo") != nil {
		return puzzle.Sheet{Notes: []string{"This grid is too large to draw a recursion on. Keep only its first rows, below."}}
	}
	var buttons []puzzle.Button
	for _, picture := range pictures {
		set := map[string]string{"method": "memo", "picture": picture.ID}
		if picture.ID == "trees" {
			set["rows"] = r.rowsOfTrees()
		} else if look.Options["picture"] == "trees" {
			set["rows"] = ""
		}
		buttons = append(buttons, puzzle.Button{Label: picture.Label, Set: set, Pressed: picture.ID == look.Options["picture"]})
	}
	return puzzle.Sheet{Buttons: [][]puzzle.Button{buttons}}
}

// A comparison is both recursions, once they have made the same number of calls.
type comparison struct {
	*memoRun
	calls    *big.Int
	isCached bool // the run's own steps are
	look     puzzle.Look
}

// show gives a step the picture that the options ask for.
func (c comparison) show(ctx context.Context, step puzzle.Step) (puzzle.Step, error) {
	switch picture := c.look.Options["picture"]; {
	case c.look.NoAnswer && picture != "grid":
		return withNote(step, "The comparison is hidden with the answer"), nil
	case picture == "trees":
		return c.asTrees(step), nil
	case picture != "both":
		return step, nil
	}
	c.look.Unfinished = 0 // the other one is at rest
	if !c.isCached {
		isLater := func(step int) bool { return big.NewInt(int64(c.events[step].calls)).Cmp(c.calls) > 0 }
		return c.sideBySide(step, c.onGrid(int32(sort.Search(len(c.events), isLater)-1), c.look)), nil
	}
	plain, err := c.plain(ctx)
	if err != nil {
		return step, err
	}
	return c.sideBySide(step, plain.onGrid(c.calls, c.look)), nil
}

// withNote says why the picture is the grid, and not the one that was asked for.
func withNote(step puzzle.Step, note string) puzzle.Step {
	grid := step.Draw
	step.Draw = func(s *scene.Scene, camera scene.Camera) {
		grid(s, camera)
		s.Tag(note, scene.Point{X: s.Width / 2, Y: s.Height}, scene.Warn)
	}
	return step
}

// titles are those of the plain recursion and the cached one.
func (c comparison) titles() []string {
	title := func(name string, needed *big.Int) string {
		switch {
		case c.calls.Cmp(needed) >= 0:
			return name + ": done in " + words.Rough(words.Log2(needed))
		case c.calls.Sign() == 0:
			return name
		}
		return name + ": call " + words.Rough(words.Log2(c.calls))
	}
	return []string{title("Recursion", c.final().plainCalls), title("Memoised", big.NewInt(int64(c.final().cachedCalls)))}
}

// sideBySide has the plain one on the left, or on top if the grid is wide. The run's own grid keeps its coordinates.
func (c comparison) sideBySide(own, other puzzle.Step) puzzle.Step {
	rows, columns := c.grid.Rows(), c.grid.Columns()
	apart := image.Pt(columns+1, 0)
	if 2*columns > 3*rows && rows > 20 { // fewer leave no room for a title between them
		apart = image.Pt(0, rows+2*rows/5)
	}
	plain, cached, shift, first := own, other, apart, image.Point{}
	if c.isCached {
		shift = apart.Mul(-1)
		plain, cached, first = other, own, shift
	}
	last := first.Add(apart)
	step := own
	step.Bounds = scene.Bounds{From: scene.At(first.X, first.Y-1-(rows+apart.Y)/12), To: scene.At(last.X+columns, last.Y+rows)}
	step.Legend = append(scene.Legend{plain.Legend[0], plain.Legend[1]}, cached.Legend...)
	step.Inspect = func(spot scene.Spot) puzzle.Inspection {
		switch inOther := spot.Plus(-shift.X, -shift.Y); {
		case c.grid.Contains(cellUnder(spot)):
			return own.Inspect(spot)
		case c.grid.Contains(cellUnder(inOther)):
			return puzzle.Inspection{Text: other.Inspect(inOther).Text}
		}
		return puzzle.Inspection{}
	}
	step.Draw = func(s *scene.Scene, camera scene.Camera) {
		p := camera.Plane(0, 0, 0, 0)
		other.Draw(s, camera.Pan(float64(shift.X)*p.Width, float64(shift.Y)*p.Height))
		own.Draw(s, camera)
		s.PutTextOnTop()
		for side, title := range c.titles() {
			corner := first.Add(apart.Mul(side))
			at := p.At(float64(corner.X)+float64(columns)/2, float64(corner.Y)).Plus(0, -16)
			s.Write(scene.Label{Text: title, At: at, Size: 13, Role: scene.Ink, Bold: true})
		}
	}
	return step
}
