package whodunit

import "strings"

// A person is how a sentence speaks of a player whose name is a pronoun.
type person struct{ subject, hand, is string }

var (
	first   = person{"I", "my hand", "am"}
	second  = person{"you", "your hand", "are"}
	persons = map[string]person{"me": first, "i": first, "myself": first, "self": first, "you": second}
)

func (h Holder) person() (p person, isPronoun bool) {
	p, isPronoun = persons[strings.ToLower(h.Name)]
	if !isPronoun {
		p = person{h.Name, "the hand of " + h.Name, "is"}
	}
	return p, isPronoun
}

// Does begins a clause. Given "has", that is "Red has", or "I have" for a player called Me.
func (h Holder) Does(verb string) string { return h.subject() + " " + h.verb(verb) }

func (h Holder) subject() string {
	p, _ := h.person()
	return p.subject
}

func (h Holder) hand() string {
	p, _ := h.person()
	return p.hand
}

func (h Holder) verb(third string) string {
	switch p, isPronoun := h.person(); {
	case !isPronoun:
		return third
	case third == "is":
		return p.is
	case third == "has":
		return "have"
	}
	return strings.TrimSuffix(third, "s")
}

func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
