package conformance

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
)

// seekingDrawsTheSame finds a picture or a sentence that depends on the steps shown before it.
func (s subject) seekingDrawsTheSame(sought subject) {
	small := func(number int) player.FrameRequest {
		return player.FrameRequest{Step: strconv.Itoa(number), Width: 200, Height: 200}
	}
	var pictures []string
	for number := range s.length(121) {
		pictures = append(pictures, svgOf(s.frame(small(number))))
	}
	for _, number := range shuffled(len(pictures), 25) {
		if svgOf(sought.frame(small(number))) != pictures[number] {
			s.Fatalf("step %d looks one way when sought, and another when stepped to", number)
		}
	}
}

var goneWrong = regexp.MustCompile(`NaN|[+-]Inf|%!`)

// framesAreSound looks from near and far, and at each corner, with every panel open.
func (s subject) framesAreSound() {
	moves := []player.Move{
		{},
		{Doublings: -9},
		{Doublings: 3, Still: scene.Point{X: 160, Y: 160}},
		{Doublings: 5000},
		{Pan: scene.Point{X: 3000, Y: -3000}},
	}
	for _, step := range s.someSteps() {
		for _, move := range moves {
			for _, at := range []scene.Point{{X: 12, Y: 12}, {X: 160, Y: 160}, {X: 308, Y: 300}} {
				request := s.everything(step, 320, player.HideNothing)
				request.Height = 360
				request.Moves = []player.Move{move}
				request.Pointer = &at
				request.Unfinished = 1 - at.X/308
				request.Follow = at.X == 160
				frame := s.frame(request)
				all := fmt.Sprint(frame.Scene.Items, frame.Sentence, frame.Inspection)
				if items := len(frame.Scene.Items); items > 5000 || goneWrong.MatchString(all) {
					s.Fatalf("step %s after %+v has %d items, or a number gone wrong", step, move, items)
				}
				s.cellsLieUnderText(frame.Scene)
			}
		}
	}
	must(s, xml.Unmarshal([]byte(svgOf(s.frame(player.FrameRequest{Width: 720, Height: 540}))), new(struct{})))
}

// cellsLieUnderText lets the worker leave all text to the page, as paint.Canvas.Take needs.
func (s subject) cellsLieUnderText(picture *scene.Scene) {
	hasText := false
	for _, item := range picture.Items {
		switch item.(type) {
		case scene.Label:
			hasText = true
		case scene.Pixels, scene.Mesh:
			if hasText {
				s.Fatalf("%T is drawn after a label", item)
			}
		}
	}
}

// NoLabelsCollide checks one frame.
func NoLabelsCollide(t *testing.T, p *player.Player, request player.FrameRequest) {
	t.Helper()
	frame := subject{T: t, Player: p}.frame(request)
	var labels []scene.Label
	for _, item := range frame.Scene.Items {
		label, isLabel := item.(scene.Label)
		if !isLabel || label.Align != scene.Centre || label.At.Y > frame.Scene.Height-frame.Scene.Foot {
			continue
		}
		reach := scene.Point{X: scene.TextWidth(label.Text, label.Size) / 2, Y: 0.4 * label.Size}
		for _, other := range labels {
			if other.Touches(label.At.Plus(-reach.X, -reach.Y), label.At.Plus(reach.X, reach.Y)) {
				t.Fatalf("in %+v, %+v runs into %+v", request, label, other)
			}
		}
		labels = append(labels, label)
	}
}
