package scene_test

import (
	"math"
	"math/big"
	"testing"

	"example.com/workings/app/internal/draw/scene"
)

func TestTheCameraIsExactFarFromTheOrigin(t *testing.T) {
	far := new(big.Int).Exp(big.NewInt(10), big.NewInt(500), nil)
	spot := scene.Spot{X: far, Y: new(big.Int).Neg(far)}
	camera := scene.Fit(scene.Bounds{From: scene.Spot{X: spot.Y, Y: spot.Y}, To: scene.Spot{X: far, Y: far}}, 600, 400)
	if at := camera.Corner(spot); math.Abs(at.X-492) > 0.01 || math.Abs(at.Y-8) > 0.01 {
		t.Errorf("the corner of the whole is at %v", at)
	}
	view, err := scene.ParseView(scene.Around(spot, 8).String())
	if err != nil {
		t.Fatal(err)
	}
	camera.View = view
	if got := camera.Under(scene.Point{X: 351, Y: 149}); got.String() != spot.Plus(1, -1).String() {
		t.Errorf("a cell up and right of the middle is %.20s…", got)
	}
	still := scene.Point{X: 100, Y: 300}
	if before, after := camera.Under(still), camera.Zoom(1.5, still).Under(still); before.String() != after.String() {
		t.Error("a zoom moved its still point")
	}
}

func TestCellsCostWhatIsOnScreen(t *testing.T) {
	var s scene.Scene
	calls := 0
	s.Cells(scene.Fit(scene.Bounds{From: scene.At(0, 0), To: scene.At(5000, 5000)}, 400, 400).Plane(0, 0, 5000, 5000), func(int, int) scene.Role {
		calls++
		return scene.Ink
	})
	if calls < 200*200 || calls > 400*400 {
		t.Errorf("%d cells were asked for", calls)
	}
}

func TestAllOfASpanIsShownInAnyShape(t *testing.T) {
	whole := scene.Bounds{From: scene.At(0, 0), To: scene.At(100, 100)}
	framed := scene.Fit(whole, 900, 300)
	framed.View = scene.Around(scene.At(50, 50), 10)
	area := scene.Bounds{From: scene.At(36, 46), To: scene.At(65, 55)}
	for _, size := range [][2]float64{{300, 900}, {720, 540}, {2000, 300}} {
		camera := scene.Fit(whole, size[0], size[1])
		camera.View = framed.View
		span, _ := scene.ParseSpan(framed.Span().String())
		camera = camera.Showing(span)
		if !camera.Sees(area) || camera.Sees(scene.Bounds{From: scene.At(34, 44), To: scene.At(67, 57)}) {
			t.Errorf("%v shows %v", size, camera.Span())
		}
	}
}
