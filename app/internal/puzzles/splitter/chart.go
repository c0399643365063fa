package splitter

import (
	"fmt"
	"math"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// chartSheet plots the calls that each recursion would make on the first N rows,
// for every N, and marks the N in use.
func (r pathRun) chartSheet(width float64) puzzle.Sheet {
	const left, right, top, foot = 48, 16, 14, 40
	s := &scene.Scene{Width: max(240, min(width, 640)), Height: 220}
	rows, first := r.rows, r.grid.Start().Row
	decades := math.Max(1, math.Ceil(words.Log2(rows[len(rows)-1].plainCalls)*math.Log10(2)))
	at := func(row int, log2 float64) scene.Point {
		return scene.Point{
			X: left + (s.Width-left-right)*float64(row-first)/float64(max(len(rows)-1-first, 1)),
			Y: s.Height - foot - (s.Height-foot-top)*log2*math.Log10(2)/decades,
		}
	}
	write := func(text string, at scene.Point, role scene.Role, align scene.Align) {
		s.Write(scene.Label{Text: text, At: at, Size: 12, Role: role, Align: align})
	}

	var rules, marker scene.Path
	for decade := 0.0; decade <= decades; decade += math.Ceil(decades / 6) {
		log2 := decade * math.Log2(10)
		rules.Line(at(first, log2), at(len(rows)-1, log2))
		write(words.Rough(log2), at(first, log2).Plus(-6, 0), scene.Muted, scene.Right)
	}
	for _, row := range []int{first, (first + len(rows) - 1) / 2, len(rows) - 1} {
		write(strconv.Itoa(row+1), at(row, 0).Plus(0, 12), scene.Muted, scene.Centre)
	}
	write("rows kept", scene.Point{X: (s.Width + left) / 2, Y: s.Height - 10}, scene.Muted, scene.Centre)
	var plain, cached []scene.Point
	for row := first; row < len(rows); row++ {
		plain = append(plain, at(row, words.Log2(rows[row].plainCalls)))
		cached = append(cached, at(row, math.Log2(float64(rows[row].cachedCalls))))
	}
	kept := r.grid.Rows() - 1
	marker.Dashes(at(kept, 0), at(kept, decades*math.Log2(10)))
	s.Stroke(rules, scene.Faint, 1)
	s.Stroke(marker, scene.Muted, 1)
	s.Stroke(scene.Path{plain}, scene.Warn, 2.5)
	s.Stroke(scene.Path{cached}, scene.Accent, 2.5)
	s.Ring(plain[kept-first], 3.5, scene.Warn)
	s.Ring(cached[kept-first], 3.5, scene.Accent)
	write("recursion", plain[len(plain)*3/4].Plus(-10, -10), scene.Warn, scene.Right)
	write("with memoisation", cached[len(cached)/2].Plus(4, 14), scene.Accent, scene.Left)

	figures := fmt.Sprintf("With %s, recursion makes %s, and with memoisation %s.",
		words.Count(kept+1, "row"), words.BigCount(r.final().plainCalls, "call"), words.Int(r.final().cachedCalls))
	return puzzle.Sheet{
		Notes:  []string{figures + " Both are computed, and drawn on a log scale."},
		Limits: map[string]int{"rows": len(rows)},
		Scene:  s,
		Alt:    "A chart of calls against rows. " + figures,
	}
}
