package conformance

import (
	"encoding/xml"
	"math/big"
	"strings"
	"testing"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
)

func picture(t *testing.T, p *player.Player, shot player.FrameRequest) (player.Frame, string) {
	frame, err := p.Frame(t.Context(), shot)
	must(t, err)
	return frame, paint.SVG(frame.Scene, paint.ThemeNamed(""), frame.Sentence)
}

func allPanels(p *player.Player) []string {
	ids := []string{}
	for _, panel := range p.Puzzle.Panels {
		ids = append(ids, panel.ID)
	}
	return ids
}

// someSteps are the first, a middle one, one near the end and the last.
func someSteps(t *testing.T, p *player.Player) []string {
	run, err := p.Run(t.Context())
	must(t, err)
	middle := new(big.Int).Rsh(run.Steps(), 1)
	nearEnd := new(big.Int).Sub(run.Steps(), big.NewInt(2))
	if nearEnd.Sign() < 0 {
		nearEnd = middle
	}
	return []string{"0", middle.String(), nearEnd.String(), ""}
}

// framesAreSound looks from near and far, and at each corner, with every panel open.
func framesAreSound(t *testing.T, p *player.Player) {
	moves := []player.Move{
		{},
		{Doublings: -9},
		{Doublings: 3, Still: scene.Point{X: 160, Y: 160}},
		{Doublings: 5000},
		{Pan: scene.Point{X: 3000, Y: -3000}},
	}
	shot := player.FrameRequest{Width: 320, Height: 360, Panels: allPanels(p)}
	for _, shot.Step = range someSteps(t, p) {
		for _, move := range moves {
			for _, at := range []scene.Point{{X: 12, Y: 12}, {X: 160, Y: 160}, {X: 308, Y: 300}} {
				shot.Moves, shot.Pointer = []player.Move{move}, &at
				shot.Unfinished = 1 - at.X/308
				shot.Follow = at.X == 160
				frame, svg := picture(t, p, shot)
				if len(frame.Scene.Items) > 5000 || strings.Contains(svg, "NaN") ||
					strings.Contains(svg+frame.Inspection, "%!") {
					t.Fatalf(
						"step %q after %+v has %d items, or a number gone wrong",
						shot.Step,
						move,
						len(frame.Scene.Items),
					)
				}
			}
		}
	}
	_, svg := picture(t, p, player.FrameRequest{Width: 720, Height: 540})
	must(t, xml.Unmarshal([]byte(svg), new(struct{})))
}

// NoLabelsCollide checks one frame.
func NoLabelsCollide(t *testing.T, p *player.Player, shot player.FrameRequest) {
	t.Helper()
	frame, _ := picture(t, p, shot)
	var labels []scene.Label
	for _, item := range frame.Scene.Items {
		label, isLabel := item.(scene.Label)
		if !isLabel || label.Align != scene.Centre || label.At.Y > frame.Scene.Height-frame.Scene.Foot {
			continue
		}
		reach := scene.Point{X: scene.TextWidth(label.Text, label.Size) / 2, Y: 0.4 * label.Size}
		for _, other := range labels {
			if other.Touches(label.At.Plus(-reach.X, -reach.Y), label.At.Plus(reach.X, reach.Y)) {
				t.Fatalf("in %+v, %+v runs into %+v", shot, label, other)
			}
		}
		labels = append(labels, label)
	}
}
