package layers

import (
	"slices"

	"example.com/workings/app/internal/program/trace"
)

// A use is one of the program's lookups, worked out with the values of one step. It need not be the one that is running.
type use struct {
	container trace.Identity
	key       key
	keys      []trace.Expression // as written
	isOfRow   bool               // the first of those is a row itself, and not its number
	call      int
	line      int
	// factors are what a key such as r * width + c is multiplied by.
	factors []int
	names   []string // in that sum
}

// A user works out the lookups of a program.
type user struct {
	byFunction map[int][]trace.Lookup
	packings   map[int][]trace.Expression // such as r * width + c, by function
}

func newUser(outline *trace.Outline) user {
	const mostInFunction = 100
	u := user{byFunction: map[int][]trace.Lookup{}, packings: map[int][]trace.Expression{}}
	for _, lookup := range outline.Lookups {
		if lookup.At.Form == "+" {
			u.packings[lookup.Function] = append(u.packings[lookup.Function], lookup.At)
		} else if len(u.byFunction[lookup.Function]) < mostInFunction {
			u.byFunction[lookup.Function] = append(u.byFunction[lookup.Function], lookup)
		}
	}
	return u
}

// uses covers the innermost calls, and each function once.
func (u user) uses(s *trace.Snapshot, variables []variable) (uses []use) {
	const mostCalls = 4
	var done []int
	for call := len(s.Calls) - 1; call >= 0 && len(done) < mostCalls; call-- {
		function := s.Calls[call].Function
		if slices.Contains(done, function) {
			continue
		}
		done = append(done, function)
		for _, lookup := range u.byFunction[function] {
			if found, isKnown := workOut(lookup, s.Scope(call), variables); isKnown {
				found.unpack(u.packings[function], s.Scope(call))
				found.call = call
				uses = append(uses, found)
			}
		}
	}
	return uses
}

func workOut(lookup trace.Lookup, scope trace.Scope, variables []variable) (found use, _ bool) {
	base, keys := lookup.At.Chain()
	container, isKnown := base.In(scope)
	for isKnown && len(keys) > 1 && hasFields(container) { // as in self.grid[r][c]
		field, _ := keys[0].In(scope)
		container, isKnown = container.At(field)
		keys = keys[1:]
	}
	if !isKnown || container.Kind < trace.List && container.Kind != trace.Text {
		return found, false
	}
	found = use{container: container.Identity(), keys: keys, line: lookup.Line}
	if grid, row := rowAmong(container, variables); row >= 0 { // as in line[c]
		found.container = grid.value.Identity()
		found.key.add(row)
		found.isOfRow = true
		found.keys = slices.Concat([]trace.Expression{base}, keys)
	}
	for _, written := range keys {
		value, isKnown := written.In(scope)
		if !isKnown {
			return found, found.key.count > 1
		}
		found.key.addAll(value, 0)
	}
	return found, found.key.count > 0
}

// rowAmong finds the grid that a value is a row of, and which. It is -1 if that is in doubt.
func rowAmong(value trace.Value, variables []variable) (grid variable, row int) {
	const mostRows = 5000
	if value.Len()+len(value.Text()) < 3 {
		return grid, -1
	}
	for _, grid = range variables {
		row = -1
		for i := 0; grid.value.Kind == trace.List && grid.role == own && i < min(grid.value.Len(), mostRows); i++ {
			item := grid.value.Item(i)
			if item.Kind != value.Kind || item.Len() != value.Len() {
				break
			}
			if item.Is(value) && row >= 0 {
				return grid, -1 // equal texts may be one and the same
			}
			if item.Is(value) {
				row = i
			}
		}
		if row >= 0 {
			return grid, row
		}
	}
	return grid, -1
}

// unpack finds the sum that has made a key of one number, in the lookup itself or before it.
func (u *use) unpack(packings []trace.Expression, scope trace.Scope) {
	for _, packing := range packings {
		value, _ := packing.In(scope)
		if n, isWhole := value.Int(); isWhole && u.key.count == 1 && n == u.key.numbers[0] {
			u.factors = append(u.factors, factors(packing, scope)...)
			u.names = packing.Names()
		}
	}
}

func factors(e trace.Expression, scope trace.Scope) (found []int) {
	for _, term := range e.Parts {
		for _, factor := range term.Parts {
			value, _ := factor.In(scope)
			if n, isWhole := value.Int(); e.Form == "+" && term.Form == "*" && isWhole && n > 1 {
				found = append(found, n)
			}
		}
	}
	return found
}
