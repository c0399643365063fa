package trace

import (
	"encoding/json"
	"strings"
)

// An Expression is one of the few forms that every language shares. In JSON it is a number, null for any other form, or:
//
//	["name", "x"]  ["text", "x"]  ["list", …]  ["join", …]  ["complex", a, b]  ["at", a, key]  ["+", a, b], "-" or "*"
type Expression struct {
	Form   string // "" if it is unknown
	Word   string // of a name or a text
	Number float64
	Parts  []Expression
}

// UnmarshalJSON reads those forms.
func (e *Expression) UnmarshalJSON(data []byte) error {
	var tree any
	err := json.Unmarshal(data, &tree)
	*e = newExpression(tree)
	return err
}

func newExpression(tree any) (e Expression) {
	if number, isNumber := tree.(float64); isNumber {
		return Expression{Form: "number", Number: number}
	}
	list, _ := tree.([]any)
	if len(list) < 2 {
		return e
	}
	e.Form, _ = list[0].(string)
	if e.Form == "name" || e.Form == "text" {
		e.Word, _ = list[1].(string)
		return e
	}
	for _, part := range list[1:] {
		e.Parts = append(e.Parts, newExpression(part))
	}
	if e.Form != "list" && e.Form != "join" && len(e.Parts) != 2 {
		return Expression{}
	}
	return e
}

// Chain takes a[b][c] apart, as a and then b and c.
func (e Expression) Chain() (base Expression, keys []Expression) {
	if e.Form != "at" {
		return e, nil
	}
	base, keys = e.Parts[0].Chain()
	return base, append(keys, e.Parts[1])
}

// Names lists the variables and fields that an expression reads, in order.
func (e Expression) Names() (names []string) {
	if e.Form == "name" {
		return []string{e.Word}
	}
	if e.Form == "at" && e.Parts[1].Form == "text" {
		return []string{e.Parts[1].Word}
	}
	for _, part := range e.Parts {
		names = append(names, part.Names()...)
	}
	return names
}

// String is close to how it was written.
func (e Expression) String() string {
	var parts []string
	for _, part := range e.Parts {
		if part.Form != "text" || e.Form != "join" {
			parts = append(parts, part.String())
		}
	}
	switch e.Form {
	case "":
		return "…"
	case "number":
		return number(e.Number)
	case "name", "text":
		return e.Word
	case "complex":
		if e.Parts[0].Form == "number" && e.Parts[0].Number == 0 {
			return parts[1] + "j"
		}
		return strings.Join(parts, ", ")
	case "list", "join":
		return strings.Join(parts, ", ")
	case "at":
		if e.Parts[1].Form == "text" {
			return parts[0] + "." + parts[1]
		}
		return parts[0] + "[" + parts[1] + "]"
	}
	return strings.Join(parts, " "+e.Form+" ")
}

// A Scope finds a variable.
type Scope func(name string) (Value, bool)

// In works an expression out, if it can. A list may have parts that are unknown.
func (e Expression) In(scope Scope) (Value, bool) {
	switch e.Form {
	case "":
		return Value{}, false
	case "number":
		return NewNumber(e.Number), true
	case "text":
		return NewText(e.Word), true
	case "name":
		return scope(e.Word)
	}
	parts := make([]Value, len(e.Parts))
	for i, part := range e.Parts {
		var isKnown bool
		parts[i], isKnown = part.In(scope)
		switch {
		case !isKnown && e.Form != "list":
			return Value{}, false
		case !isKnown:
			parts[i] = NewNumber(0.5) // it keeps its place, and is no coordinate
		}
	}
	switch e.Form {
	case "list":
		return NewList(parts...), true
	case "join":
		return join(parts...), true
	case "at":
		return parts[0].At(parts[1])
	}
	return calculate(e.Form, parts[0], parts[1])
}

func join(parts ...Value) Value {
	var text strings.Builder
	for _, part := range parts {
		text.WriteString(Dialect{}.Bare(part, 100))
	}
	return NewText(text.String())
}

// At finds an item or a field. It does not search a large map.
func (v Value) At(key Value) (Value, bool) {
	const largestSearched = 200
	index, isIndex := key.Int()
	switch {
	case key.Text() == "length" && v.Kind == Text:
		return NewNumber(float64(len(v.Text()))), true
	case key.Text() == "length" && v.Kind == List:
		return NewNumber(float64(v.Len())), true
	case v.Kind == Complex && key.Text() == "real":
		return v.Item(0), true
	case v.Kind == Complex && key.Text() == "imag":
		return v.Item(1), true
	case v.Kind == List && isIndex && index >= 0 && index < v.Len():
		return v.Item(index), true
	case v.Kind == Record && isIndex && index >= 0 && 2*index < v.Len() && v.spelling() != "":
		return v.Item(2*index + 1), true // as a named tuple allows
	}
	for i := 0; v.IsKeyed() && i+1 < v.Len() && v.Len() <= largestSearched; i += 2 {
		if v.Item(i).Equal(key) {
			return v.Item(i + 1), true
		}
	}
	return Value{}, false
}

func (v Value) complex() (complex128, bool) {
	if v.Kind == Complex {
		return complex(v.Item(0).number, v.Item(1).number), true
	}
	return complex(v.number, 0), v.Kind == Number
}

func calculate(form string, left, right Value) (Value, bool) {
	if form == "+" && (left.Kind == Text || right.Kind == Text) {
		return join(left, right), true
	}
	if form == "+" && left.Kind >= List && right.Kind >= List {
		return addPoints(left, right)
	}
	a, leftIsNumber := left.complex()
	b, rightIsNumber := right.complex()
	results := map[string]complex128{"+": a + b, "-": a - b, "*": a * b, "complex": a + b*1i}
	result, isKnown := results[form]
	isKnown = isKnown && leftIsNumber && rightIsNumber
	if form == "complex" || left.Kind == Complex || right.Kind == Complex {
		return newComplex(result), isKnown
	}
	return NewNumber(real(result)), isKnown
}

// addPoints is for a method such as p.Add(d). Its first is a record, so it is never two lists being joined.
func addPoints(point, move Value) (Value, bool) {
	number := func(v Value, i int) Value {
		if v.Kind == Record {
			return v.Item(2*i + 1)
		}
		return v.Item(i)
	}
	isPair := func(v Value) bool { return v.Kind == Record && v.Len() == 4 || v.Kind == List && v.Len() == 2 }
	if point.Kind != Record || !isPair(point) || !isPair(move) {
		return Value{}, false
	}
	first, firstIsKnown := addNumbers(number(point, 0), number(move, 0))
	second, secondIsKnown := addNumbers(number(point, 1), number(move, 1))
	return NewList(first, second), firstIsKnown && secondIsKnown
}

func addNumbers(a, b Value) (Value, bool) {
	return NewNumber(a.number + b.number), a.Kind == Number && b.Kind == Number
}
