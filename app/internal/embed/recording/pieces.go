package recording

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
)

// Lengths are whole tenths of a pixel.
const fine = 10

func tenths(pixels float64) int { return int(math.Round(pixels * fine)) }

// A Style is all that the pieces of a layer share.
type Style struct {
	Role scene.Role `json:"role"`
	// Width makes them strokes, and Size makes them labels. With neither they are filled.
	Width  int    `json:"width,omitempty"`
	Size   int    `json:"size,omitempty"`
	Bold   bool   `json:"bold,omitempty"`
	Anchor string `json:"anchor,omitempty"`
	// Cells is the transform of a block of flat cells, whose pieces are counted in those.
	Cells string `json:"cells,omitempty"`
}

// A batch is pieces that may be drawn in any order. A piece is path data or, for a label, "x y text".
type batch struct {
	Style
	pieces []string
}

func flatten(picture *scene.Scene) (batches []batch) {
	labelsFrom := 0
	for _, item := range picture.Items {
		switch item := item.(type) {
		case scene.Label:
			batches = addLabel(batches, labelsFrom, item)
			continue
		case scene.Shape:
			batches = append(batches, shapeBatch(item))
		case scene.Pixels:
			batches = append(batches, cellBatches(item)...)
		case scene.Mesh:
			for _, strands := range item {
				batches = append(
					batches,
					shapeBatch(
						scene.Shape{Path: fewAndShort(strands.Segments), Role: strands.Role, Width: strands.Width},
					),
				)
			}
		}
		labelsFrom = len(batches)
	}
	return slices.DeleteFunc(batches, func(b batch) bool { return b.pieces == nil })
}

// addLabel keeps the batches from some index on, which are all of labels, in order of style.
func addLabel(batches []batch, from int, label scene.Label) []batch {
	style := Style{
		Role:   label.Role,
		Size:   max(tenths(label.Size), 1),
		Bold:   label.Bold,
		Anchor: [...]string{"middle", "start", "end"}[label.Align],
	}
	at, found := slices.BinarySearchFunc(batches[from:], style, func(b batch, s Style) int {
		return cmp.Or(
			cmp.Compare(b.Role, s.Role),
			cmp.Compare(b.Size, s.Size),
			cmp.Compare(b.Anchor, s.Anchor),
			cmp.Compare(weight(b.Style), weight(s)),
		)
	})
	if !found {
		batches = slices.Insert(batches, from+at, batch{Style: style})
	}
	b := &batches[from+at]
	b.pieces = append(
		b.pieces,
		strconv.Itoa(tenths(label.At.X))+" "+strconv.Itoa(tenths(label.Baseline()))+" "+label.Text,
	)
	return batches
}

func weight(style Style) int {
	if style.Bold {
		return 600
	}
	return 400
}

// fewAndShort joins the segments of a curve, and no others: a longer line would differ from step to step.
func fewAndShort(segments []scene.Segment) (path scene.Path) {
	isUpright := func(s scene.Segment) bool { return s.From.X == s.To.X }
	for i, segment := range segments {
		if i > 0 && segment.From == segments[i-1].To && !isUpright(segment) && !isUpright(segments[i-1]) {
			path[len(path)-1] = append(path[len(path)-1], segment.To)
		} else {
			path.Line(segment.From, segment.To)
		}
	}
	return path
}

func shapeBatch(shape scene.Shape) batch {
	b := batch{Style: Style{Role: shape.Role, Width: tenths(shape.Width)}}
	if shape.Width > 0 {
		b.Width = max(b.Width, 1)
	}
	for _, line := range shape.Path {
		if len(line) > 1 {
			b.pieces = append(b.pieces, pathData(line))
		}
	}
	return b
}

// pathData is relative, so that a shape is written the same wherever it lies.
func pathData(line []scene.Point) string {
	data := appendNumber(appendNumber([]byte("M"), tenths(line[0].X)), tenths(line[0].Y))
	data = append(data, 'l')
	x, y := 0, 0
	for i, point := range line[1:] {
		if i > 0 && i == len(line)-2 && point == line[0] {
			return string(data) + "z"
		}
		toX, toY := tenths(point.X-line[0].X), tenths(point.Y-line[0].Y)
		data = appendNumber(appendNumber(data, toX-x), toY-y)
		x, y = toX, toY
	}
	return string(data)
}

func appendNumber(data []byte, n int) []byte {
	if last := data[len(data)-1]; n >= 0 && last >= '0' && last <= '9' {
		data = append(data, ' ')
	}
	return strconv.AppendInt(data, int64(n), 10)
}

// cellBatches has a piece for each run of one colour along a row.
func cellBatches(block scene.Pixels) []batch {
	batches := make([]batch, scene.Roles)
	width := (block.To.X - block.From.X) / float64(block.Columns)
	height := (block.To.Y - block.From.Y) / float64(block.Rows)
	transform := fmt.Sprintf(
		"matrix(%.3f 0 0 %.3f %d %d)",
		fine*width,
		fine*height,
		tenths(block.From.X),
		tenths(block.From.Y),
	)
	for y := range block.Rows {
		row := block.Roles[y*block.Columns:][:block.Columns]
		for from, to := 0, 0; from < len(row); from = to {
			for to < len(row) && row[to] == row[from] {
				to++
			}
			b, length := &batches[row[from]], strconv.Itoa(to-from)
			b.Style = Style{Role: row[from], Cells: transform}
			b.pieces = append(b.pieces, "M"+strconv.Itoa(from)+" "+strconv.Itoa(y)+"h"+length+"v1h-"+length+"z")
		}
	}
	return batches[scene.Paper:]
}
