package layers

import (
	"cmp"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/trace"
)

// An id names a variable from one step to the next.
type id struct {
	function int
	name     string
	field    string // of the records that it holds, if only that is meant
	role     role
}

// A role tells a program's variables from what is made up about its recursions.
type role uint8

const (
	own   role = iota
	asked      // how often each argument has been asked about
	open       // the arguments of the open calls
)

func (i id) label() string {
	if i.field != "" {
		return i.name + "." + i.field
	}
	return i.name + [...]string{"", " asked", " calls"}[i.role]
}

// A variable is a container at one step.
type variable struct {
	id
	value trace.Value
	// ended is the step at which its call did, or 0.
	ended  int
	isPast bool // its call or its block has ended
}

func (v variable) each(f form, visit visitor) {
	if v.field == "" {
		eachEntry(v.value, f, visit)
		return
	}
	eachEntry(v.value, f, func(k *key, record trace.Value) {
		if value, found := record.Field(v.field); found {
			visit(k, value)
		}
	})
}

// A lister finds the containers of a step. One that has several names keeps the outermost.
type lister struct {
	variables []variable
	met       map[trace.Identity]bool
	places    map[id]int
}

func variablesOf(s *trace.Snapshot, outline *trace.Outline) []variable {
	l := &lister{met: map[trace.Identity]bool{}, places: map[id]int{}}
	latestFirst := func(a, b trace.Call) int { return cmp.Compare(uint(b.Ended-1), uint(a.Ended-1)) }
	for i, call := range slices.Concat(s.Calls, s.Waiting, slices.SortedStableFunc(slices.Values(s.Past), latestFirst)) {
		isPast := i >= len(s.Calls)+len(s.Waiting)
		for _, each := range call.Variables {
			l.add(variable{id{function: call.Function, name: each.Name}, each.Value, call.Ended, isPast}, 0)
		}
	}
	for _, counts := range s.Asked {
		function := outline.Function(counts.Function)
		name := id{function: counts.Function, name: function.Name, role: asked}
		l.variables = append(l.variables, variable{id: name, value: counts.Counts})
		name.role = open
		l.variables = append(l.variables, variable{id: name, value: openArguments(s, counts.Function, function.Parameters)})
	}
	return l.variables
}

func openArguments(s *trace.Snapshot, function int, parameters []string) trace.Value {
	var calls []trace.Value
	for _, call := range s.Calls {
		var arguments []trace.Value
		for _, name := range parameters {
			// A list may be small at one call and not at the next.
			if value, found := call.Find(name); found && call.Function == function && value.Len() <= 8 && value.Kind != trace.Map {
				arguments = append(arguments, value)
			}
		}
		if arguments != nil {
			calls = append(calls, trace.NewList(arguments...))
		}
	}
	return trace.NewList(calls...)
}

func (l *lister) add(v variable, depth int) {
	const shortestGrid, deepest = 9, 2
	isContainer := v.value.Kind >= trace.List || len(v.value.Text()) >= shortestGrid
	if !isContainer || l.met[v.value.Identity()] {
		return
	}
	l.met[v.value.Identity()] = true
	if !hasFields(v.value) {
		l.put(v)
		for _, v.field = range fieldsOfCells(v.value) {
			l.put(v)
		}
		return
	}
	for i := 0; i+1 < v.value.Len() && depth < deepest; i += 2 {
		field := v
		field.name = strings.TrimPrefix(strings.TrimPrefix(v.name+"."+v.value.Item(i).Text(), "self."), "this.")
		field.value = v.value.Item(i + 1)
		l.add(field, depth+1)
	}
}

// put keeps the innermost of a recursion's variables, and an open call's before a finished one's.
func (l *lister) put(v variable) {
	if at, isKnown := l.places[v.id]; !isKnown {
		l.places[v.id] = len(l.variables)
		l.variables = append(l.variables, v)
	} else if !v.isPast {
		l.variables[at] = v
	}
}

// hasFields tells an object with a few names from one that serves as a map.
func hasFields(v trace.Value) bool {
	const mostFields = 30
	if !v.IsKeyed() || v.Len() == 0 || v.Len() > 2*mostFields || v.Item(0).Kind != trace.Text {
		return false
	}
	first := keyOf(v.Item(0))
	return first.count == 0 || first.count == 1 && strings.TrimLeft(v.Item(0).Text(), "-0123456789") != ""
}

// fieldsOfCells names the plain fields of a grid of records, each of which can be a layer.
func fieldsOfCells(v trace.Value) (names []string) {
	var cell trace.Value
	switch {
	case v.IsKeyed() && v.Len() > 1:
		cell = v.Item(1)
	case v.Kind == trace.List && v.Len() > 0 && v.Item(0).Kind == trace.List && v.Item(0).Len() > 0:
		cell = v.Item(0).Item(0)
	}
	for i := 0; hasFields(cell) && i+1 < cell.Len(); i += 2 {
		if cell.Item(i+1).Kind <= trace.Other {
			names = append(names, cell.Item(i).Text())
		}
	}
	return names
}
