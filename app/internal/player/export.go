package player

import (
	"context"
	"fmt"
	"image"
	"math/big"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player/doc"
)

// A Canvas paints pixels: the browser's in the page, and raster's in the command.
type Canvas interface {
	Paint(s *scene.Scene, theme *paint.Theme, density float64) error
	Image() (*image.RGBA, error)
	PNG() ([]byte, error)
}

// An Export asks for a file.
type Export struct {
	Format       string // svg, png or gif
	Theme        string
	Accent       string `json:",omitempty"` // a host page's, as #rrggbb
	FrameRequest FrameRequest
}

// gifFrames is the most that a GIF has; a longer run is sampled evenly.
const gifFrames = 72

// Export draws the step asked for or, for a GIF, the run up to its last step.
func (p *Player) Export(ctx context.Context, canvas Canvas, e Export) ([]byte, error) {
	theme, request := paint.ThemeNamed(e.Theme), e.FrameRequest
	last, err := p.LastStep(ctx, request.Hidden)
	if err != nil {
		return nil, err
	}
	request.Step = doc.Look{Step: request.Step}.StepWithin(new(big.Int), last).String()
	request.Density = 1
	switch e.Format {
	case "gif":
		return p.animate(ctx, canvas, theme, request, last)
	case "svg":
		frame, err := p.Frame(ctx, request)
		if err != nil {
			return nil, err
		}
		return []byte(paint.SVG(frame.Scene, theme, p.Puzzle.Name+". "+frame.Sentence)), nil
	case "png":
		request.Density = max(1, min(e.FrameRequest.Density, MaxSide/max(side(request.Width), side(request.Height))))
		if err := p.paint(ctx, canvas, theme, request); err != nil {
			return nil, err
		}
		return canvas.PNG()
	}
	return nil, fmt.Errorf("there is no picture format %q; use svg, png, gif or html", e.Format)
}

func (p *Player) paint(ctx context.Context, canvas Canvas, theme *paint.Theme, request FrameRequest) error {
	frame, err := p.Frame(ctx, request)
	if err != nil {
		return err
	}
	return canvas.Paint(frame.Scene, theme, request.Density)
}

func (p *Player) animate(
	ctx context.Context, canvas Canvas, theme *paint.Theme, request FrameRequest, steps *big.Int,
) ([]byte, error) {
	last := int64(gifFrames - 1)
	if steps.Cmp(big.NewInt(last)) < 0 {
		last = steps.Int64()
	}
	animation := paint.NewAnimation(theme)
	for i := int64(0); i <= last; i++ {
		p.Settings.Progress(float64(i)/float64(last+2), fmt.Sprintf("frame %d of %d", i+1, last+1))
		step := new(big.Int).Mul(steps, big.NewInt(i))
		request.Roughly = i < last
		request.Step = step.Quo(step, big.NewInt(max(last, 1))).String()
		if err := p.paint(ctx, canvas, theme, request); err != nil {
			return nil, err
		}
		pixels, err := canvas.Image()
		if err != nil {
			return nil, err
		}
		hundredths := min(100, 1000/int(last+1))
		if i == last {
			hundredths = 250
		}
		animation.Add(pixels, hundredths)
	}
	return animation.Encode(ctx)
}
