package paint

import (
	"encoding/binary"
	"errors"
	"image"
	"math"
	"unsafe"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/js"
)

// A Canvas paints scenes on an OffscreenCanvas.
type Canvas struct {
	surface, block surface
	rgba           []byte
	stamper        Stamper
	stamped        js.Value // an ImageData of the stamper's size
	marks          marks    // not yet drawn
	density        float64
	err            error
}

type surface struct {
	canvas, context js.Value
	width, height   int
	opaque          bool // which is quicker to draw on and to show
}

func (s *surface) resize(width, height int) error {
	if s.width == 0 {
		s.canvas = js.Global("OffscreenCanvas").New(width, height)
		s.context = s.canvas.Call("getContext", "2d", map[string]any{"alpha": !s.opaque})
	} else if width != s.width || height != s.height {
		if err := errors.Join(s.canvas.TrySet("width", width), s.canvas.TrySet("height", height)); err != nil {
			return err
		}
	}
	s.width, s.height = width, height
	return s.context.Err()
}

// mostPixels is the largest canvas that iOS allows.
const mostPixels = 16_777_216

// Paint draws a scene with density device pixels to each of its own.
func (c *Canvas) Paint(s *scene.Scene, theme *Theme, density float64) error {
	c.surface.opaque = true
	density = min(density, 0.99*math.Sqrt(mostPixels/(s.Width*s.Height)))
	c.err = c.surface.resize(max(1, int(math.Round(s.Width*density))), max(1, int(math.Round(s.Height*density))))
	c.density = density
	c.marks = nil
	c.err = errors.Join(c.err, c.surface.context.TrySet("fillStyle", theme.Hex(scene.Paper)))
	c.call("fillRect", 0, 0, c.surface.width, c.surface.height)
	hasText := false
	for _, item := range s.Items {
		switch item := item.(type) {
		case scene.Shape:
			c.marks.addShape(item, theme)
		case scene.Label:
			if !hasText {
				c.drawMarks()
			}
			hasText = true
			c.marks.addLabel(item, theme)
		case scene.Mesh:
			c.mesh(item, theme)
		case scene.Pixels:
			c.drawMarks()
			c.pixels(item, theme)
		}
	}
	if !hasText {
		c.drawMarks()
	}
	return c.err
}

func (c *Canvas) call(method string, args ...any) {
	if c.err == nil {
		c.err = c.surface.context.Call(method, args...).Err()
	}
}

func (c *Canvas) drawMarks() {
	c.err = errors.Join(c.err, js.Self().Call("workingsDrawMarks", c.surface.context, c.marks.take(c.density)).Err())
}

// mesh leaves a small one to the browser, whose curves are smoother.
func (c *Canvas) mesh(mesh scene.Mesh, theme *Theme) {
	if !mesh.Large() {
		for _, shape := range mesh.Shapes(scene.JoinAll) {
			c.marks.addShape(shape, theme)
		}
		return
	}
	width, height := c.surface.width, c.surface.height
	if c.stamper.Width != width || len(c.stamper.Pixels) != width*height {
		c.stamped = js.Global("ImageData").New(width, height)
	}
	drawn := c.stamper.Draw(mesh, theme, c.density, image.Pt(width, height))
	if drawn.Empty() {
		return
	}
	rows := c.stamper.Pixels[drawn.Min.Y*width : drawn.Max.Y*width]
	rgba := unsafe.Slice((*byte)(unsafe.Pointer(&rows[0])), 4*len(rows)) // WebAssembly is little-endian
	c.err = errors.Join(c.err, c.stamped.Get("data").Call("subarray", 4*drawn.Min.Y*width).CopyFrom(rgba))
	c.call("putImageData", c.stamped, 0, 0, drawn.Min.X, drawn.Min.Y, drawn.Dx(), drawn.Dy())
}

func (c *Canvas) pixels(block scene.Pixels, theme *Theme) {
	var packed [256]uint32
	for role, colour := range theme {
		packed[role] = pack(colour)
	}
	if cap(c.rgba) < 4*len(block.Roles) {
		c.rgba = make([]byte, 4*len(block.Roles))
	}
	rgba := c.rgba[:4*len(block.Roles)]
	for i, role := range block.Roles {
		binary.LittleEndian.PutUint32(rgba[4*i:], packed[role])
	}
	data := js.Global("ImageData").New(block.Columns, block.Rows)
	// The scratch canvas only grows, as a resize throws its memory away.
	c.err = errors.Join(c.err, c.block.resize(max(block.Columns, c.block.width), max(block.Rows, c.block.height)),
		data.Get("data").CopyFrom(rgba), c.block.context.Call("putImageData", data, 0, 0).Err())
	from, size := block.From, block.To.Plus(-block.From.X, -block.From.Y)
	c.err = errors.Join(c.err, c.surface.context.TrySet("imageSmoothingEnabled", false))
	c.call("scale", c.density, c.density)
	c.call("drawImage", c.block.canvas, 0, 0, block.Columns, block.Rows, from.X, from.Y, size.X, size.Y)
	c.call("resetTransform")
}

// Take returns the painting for the page: an ImageBitmap, and the marks to draw on it, which are
// all from the first label on. WebKit can crash if a worker has drawn text.
func (c *Canvas) Take() (bitmap js.Value, marks string) {
	return c.surface.canvas.Call("transferToImageBitmap"), c.marks.take(c.density)
}

// finish has the page draw those marks, for a painting that stays in the worker.
func (c *Canvas) finish() {
	bitmap, marks := c.Take()
	c.call("drawImage", js.Self().Call("workingsFinish", bitmap, marks).Await(), 0, 0)
}

// PNG encodes the painting with the browser's encoder.
func (c *Canvas) PNG() ([]byte, error) {
	if c.finish(); c.err != nil {
		return nil, c.err
	}
	file := c.surface.canvas.Call("convertToBlob").Await()
	return js.Global("Uint8Array").New(file.Call("arrayBuffer").Await()).Bytes()
}

// Image reads the painting back.
func (c *Canvas) Image() (*image.RGBA, error) {
	if c.finish(); c.err != nil {
		return nil, c.err
	}
	width, height := c.surface.width, c.surface.height
	// Reading from a canvas made for it keeps the browser from warning, or moving ours off the GPU.
	copied := js.Global("OffscreenCanvas").
		New(width, height).
		Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	if err := copied.Call("drawImage", c.surface.canvas, 0, 0).Err(); err != nil {
		return nil, err
	}
	pixels, err := copied.Call("getImageData", 0, 0, width, height).Get("data").Bytes()
	return &image.RGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, err
}
