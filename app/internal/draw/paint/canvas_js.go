package paint

import (
	"encoding/binary"
	"errors"
	"fmt"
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
	stamped        js.Value       // an ImageData of the stamper's size
	set            map[string]any // the context's properties, to spare calls that change nothing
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
	c.set = map[string]any{}
	c.density = density
	c.scale(density)
	c.use("lineCap", "round")
	c.use("lineJoin", "round")
	c.use("imageSmoothingEnabled", false)
	c.use("fillStyle", theme.Hex(scene.Paper))
	c.call("fillRect", 0, 0, s.Width+1, s.Height+1)
	var font scene.Label
	for _, item := range s.Items {
		switch item := item.(type) {
		case scene.Shape:
			c.shape(item, theme)
		case scene.Label:
			if item.Size != font.Size || item.Bold != font.Bold {
				c.use("font", fmt.Sprintf("%d %.1fpx %s", weight(item.Bold), item.Size, fontFamily))
			}
			c.use("textAlign", [...]string{"center", "left", "right"}[item.Align])
			c.use("fillStyle", theme.Hex(item.Role))
			c.scale(density)
			c.call("fillText", item.Text, item.At.X, item.Baseline())
			font = item
		case scene.Mesh:
			c.mesh(item, theme)
		case scene.Pixels:
			c.pixels(item, theme)
		}
	}
	return c.err
}

func (c *Canvas) call(method string, args ...any) {
	if c.err == nil {
		c.err = c.surface.context.Call(method, args...).Err()
	}
}

func (c *Canvas) use(property string, value any) {
	if c.err == nil && c.set[property] != value {
		c.set[property], c.err = value, c.surface.context.TrySet(property, value)
	}
}

// scale sets the device's pixels to a unit: paths are in tenths, and all else in the scene's pixels.
func (c *Canvas) scale(factor float64) {
	if c.set["scale"] != factor {
		c.set["scale"] = factor
		c.call("setTransform", factor, 0, 0, factor, 0, 0)
	}
}

func (c *Canvas) shape(shape scene.Shape, theme *Theme) {
	var data []byte
	for _, line := range shape.Path {
		if len(line) > 1 {
			data = appendLine(data, line)
		}
	}
	path := js.Global("Path2D").New(string(data))
	c.scale(c.density / Fine)
	if shape.Width == 0 {
		c.use("fillStyle", theme.Hex(shape.Role))
		c.call("fill", path)
		return
	}
	c.use("strokeStyle", theme.Hex(shape.Role))
	c.use("lineWidth", Fine*shape.Width)
	c.call("stroke", path)
}

// mesh leaves a small one to the browser, whose curves are smoother.
func (c *Canvas) mesh(mesh scene.Mesh, theme *Theme) {
	if !mesh.Large() {
		for _, shape := range mesh.Shapes(scene.JoinAll) {
			c.shape(shape, theme)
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
	c.scale(c.density)
	from, size := block.From, block.To.Plus(-block.From.X, -block.From.Y)
	c.call("drawImage", c.block.canvas, 0, 0, block.Columns, block.Rows, from.X, from.Y, size.X, size.Y)
}

// Bitmap takes the painting, as an ImageBitmap that can be sent to the page.
func (c *Canvas) Bitmap() js.Value { return c.surface.canvas.Call("transferToImageBitmap") }

// PNG encodes the painting with the browser's encoder.
func (c *Canvas) PNG() ([]byte, error) {
	file := c.surface.canvas.Call("convertToBlob").Await()
	return js.Global("Uint8Array").New(file.Call("arrayBuffer").Await()).Bytes()
}

// Image reads the painting back.
func (c *Canvas) Image() (*image.RGBA, error) {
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
