//go:build wasip1

package tracer

import "strconv"

// A text is JSON that is being written.
type text []byte

func (t *text) add(part string) *text {
	*t = append(*t, part...)
	return t
}

// comma comes before each item of a list, and knows the first.
func (t *text) comma() *text {
	if size := len(*t); size > 0 && (*t)[size-1] != '[' {
		*t = append(*t, ',')
	}
	return t
}

func (t *text) number(n int) *text {
	*t = strconv.AppendInt(*t, int64(n), 10)
	return t
}

func (t *text) numbers(name string, list []int) *text {
	t.add(`,"`).add(name).add(`":[`)
	for _, n := range list {
		t.comma().number(n)
	}
	return t.add("]")
}

// quoted leaves bytes that are not UTF-8 for the reader to replace.
func (t *text) quoted(s string) *text {
	const digits = "0123456789abcdef"
	data := append(*t, '"')
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			data = append(data, '\\', 'u', '0', '0', digits[c>>4], digits[c&15])
		} else {
			data = append(data, c)
		}
	}
	*t = append(data, '"')
	return t
}

func (t *text) tagged(tag, s string) *text {
	return t.add(`{"`).add(tag).add(`":`).quoted(s).add("}")
}
