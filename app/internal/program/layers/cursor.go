package layers

import (
	"slices"
	"strings"

	"example.com/workings/app/internal/program/trace"
)

// A place is where in its picture a program is at work.
type place struct {
	cursor  *Cursor
	row     int
	hasRow  bool
	pointed map[id][]int // in rows
}

// placeOf goes by the lookups on the step's line or, if that has none, on the nearest line.
func (p *Plan) placeOf(s *trace.Snapshot, uses []use, parts []part) place {
	const afterAll = 1 << 20
	found := place{pointed: map[id][]int{}}
	site := p.outline.Site(s.Site)
	distance := func(u use) int {
		line := s.Calls[u.call].Line
		if s.Calls[u.call].Function == site.Function {
			line = site.Line
		}
		// A line above has run, and so counts as nearer.
		return (len(s.Calls)-u.call)*afterAll + max(line-u.line, 3*(u.line-line))
	}
	// Where a loop's variables go out of scope, the cursor must not jump to something that was looked up once, before it.
	isAside := func(u use) bool { return u.line != site.Line && s.Hits(s.Site) > 2 && p.hitsOf(s, u.line) <= 1 }
	slices.SortStableFunc(uses, func(a, b use) int { return distance(a) - distance(b) })
	for _, u := range uses {
		at := slices.IndexFunc(parts, func(each part) bool {
			return each.value.Identity() == u.container && (each.plan.isShown || each.values != nil) // a copy of the input is there anyway
		})
		if at < 0 {
			continue
		}
		each := parts[at]
		if index, isPlaced := u.key.place(); each.style == Row && isPlaced && u.line == site.Line {
			found.pointed[each.id] = append(found.pointed[each.id], index+each.frame.offset.Column)
		}
		if c, isPlaced := each.reading.cell(&u.key); each.style != Row && isPlaced && found.cursor == nil && isVariable(u) && !isAside(u) {
			found.cursor = u.cursor(c, each.reading, s.Scope(u.call))
		}
	}
	found.row, found.hasRow = rowInHand(s, parts)
	if found.cursor != nil && !found.hasRow {
		found.row, found.hasRow = found.cursor.Row, true
	}
	return found
}

func (p *Plan) hitsOf(s *trace.Snapshot, line int) (hits int) {
	nearest := 0 // a statement may take several lines
	for number, site := range p.outline.Sites {
		if site.Line > nearest && site.Line <= line {
			nearest, hits = site.Line, 0
		}
		if site.Line == nearest {
			hits += s.Hits(number)
		}
	}
	return hits
}

func isVariable(u use) bool {
	return !slices.ContainsFunc(u.keys[:min(2, len(u.keys))], func(e trace.Expression) bool { return e.Names() == nil })
}

// cursor stays on a point such as p while the program tries p + 1, p - 1 and so on.
func (u use) cursor(c Cell, r reading, scope trace.Scope) *Cursor {
	if names := u.keys[0].Names(); len(u.keys) == 1 && len(names) == 1 {
		point, _ := scope(names[0])
		k := keyOf(point)
		k.isComplex = u.key.isComplex
		if own, isPlaced := r.cell(&k); isPlaced && own.apart(c) <= 1 {
			return &Cursor{Cell: own, Name: names[0]}
		}
	}
	return &Cursor{Cell: c, Name: u.name(r)}
}

// name is the point as the program writes it.
func (u use) name(r reading) string {
	const longest = 28
	parts := u.keys[:min(2, len(u.keys))]
	if whole := parts[0]; len(parts) == 1 && whole.Form == "list" && len(whole.Parts) == u.key.count && r.base == 0 {
		parts = whole.Parts[r.first:min(r.first+2, len(whole.Parts))]
	}
	var written []string
	for _, each := range parts {
		written = append(written, each.String())
	}
	name := []rune(strings.Join(written, ", "))
	if u.isOfRow && len(written) == 2 {
		name = []rune(written[0] + "[" + written[1] + "]")
	}
	if len(name) > longest {
		return string(name[:longest]) + "…"
	}
	return string(name)
}

// rowInHand finds a variable that is one of the grid's rows, as in "for line in lines".
func rowInHand(s *trace.Snapshot, parts []part) (row int, found bool) {
	for _, each := range parts {
		if each.style != Ground || each.reading.swapped || each.form != nested {
			continue
		}
		for _, held := range slices.Backward(s.Calls[len(s.Calls)-1].Variables) {
			if _, row := rowAmong(held.Value, []variable{each.variable}); row >= 0 {
				return row + each.frame.offset.Row, true
			}
		}
	}
	return 0, false
}
