package doc

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A Question is what is asked of an input.
type Question struct {
	Puzzle  string
	Part    int               `json:",omitempty"` // 0 if not given
	Method  string            `json:",omitempty"`
	Options map[string]string `json:",omitempty"` // those that were set
}

// Resolve checks a question, fills in its part and method, and drops the
// options that the puzzle does not declare.
func (q Question) Resolve(p *puzzle.Puzzle) (Question, error) {
	resolved := Question{Puzzle: p.ID, Part: max(q.Part, 1), Options: map[string]string{}}
	if resolved.Part > len(p.Parts) {
		return q, fmt.Errorf("%s has no part %d; use 1 to %d", p.ID, q.Part, len(p.Parts))
	}

	methods := puzzle.IDs(p.Parts[resolved.Part-1].Methods)
	switch {
	case slices.Contains(methods, q.Method) || q.Method == puzzle.Mine:
		resolved.Method = q.Method
	case q.Method == "" && methods != nil:
		resolved.Method = methods[0]
	case q.Method == "":
	case methods == nil && slices.Contains(p.Methods(), q.Method):
		// It belongs to the other part, and this one has no choice to make.
	default:
		return q, fmt.Errorf("%s has no method %q%s", p.ID, words.Clip(q.Method), suggest(p.Methods()))
	}

	for _, option := range p.Options {
		value, given := q.Options[option.Key]
		if !given {
			continue
		}
		clean, err := option.Clean(value)
		if err != nil {
			return q, err
		}
		resolved.Options[option.Key] = clean
	}
	return resolved, nil
}

func suggest(ids []string) string {
	if ids == nil {
		return "; leave it out"
	}
	return "; use " + words.List(ids, "or")
}

// Values returns every option's value: the one set, or else its default.
func (q Question) Values(p *puzzle.Puzzle) puzzle.Values {
	values := puzzle.Values{}
	for _, option := range p.Options {
		values[option.Key] = q.value(option)
	}
	return values
}

// Settings is a resolved question as a puzzle takes it.
func (q Question) Settings(p *puzzle.Puzzle) puzzle.Settings {
	method := q.Method
	if method == puzzle.Mine { // the answer is still ours
		method = p.Parts[q.Part-1].MethodIDs()[0]
	}
	return puzzle.Settings{Part: q.Part, Method: method, Options: q.Values(p), Progress: func(float64, string) {}}
}

// SeedOptions returns the values that shape a generated input.
func (q Question) SeedOptions(p *puzzle.Puzzle) puzzle.Values {
	values := puzzle.Values{}
	for _, option := range p.Options {
		if option.Effect == puzzle.OnGenerator {
			values[option.Key] = q.value(option)
		}
	}
	return values
}

func (q Question) value(option puzzle.Option) string {
	if value, given := q.Options[option.Key]; given {
		return value
	}
	return option.DefaultIn(q.Part)
}

// With lays some options over those that are set.
func (q Question) With(options map[string]string) Question {
	merged := map[string]string{}
	maps.Copy(merged, q.Options)
	maps.Copy(merged, options)
	q.Options = merged
	return q
}

// Without puts some options back to their defaults.
func (q Question) Without(p *puzzle.Puzzle, drop func(puzzle.Option) bool) Question {
	q.Options = maps.Clone(q.Options)
	for _, option := range p.Options {
		if drop(option) {
			delete(q.Options, option.Key)
		}
	}
	return q
}

// InPart is a part's own question: it has none of the options that a part
// presets and, if the part is another, its default method or still the person's own.
func (q Question) InPart(p *puzzle.Puzzle, part int) Question {
	q = q.Without(p, func(option puzzle.Option) bool { return option.Presets != nil })
	if part != q.Part && q.Method != puzzle.Mine {
		q.Method = ""
	}
	q.Part = part
	return q
}

// Keeping keeps only the options that live at least so long.
func (q Question) Keeping(p *puzzle.Puzzle, lifetime puzzle.Lifetime) Question {
	return q.Without(p, func(option puzzle.Option) bool { return option.Lifetime < lifetime })
}

// Key is equal for two questions just when they have the same answer for the
// same reason. It leaves out the method, which only changes the steps.
func (q Question) Key(p *puzzle.Puzzle) string {
	key := fmt.Sprint(q.Puzzle, " ", q.Part)
	for _, option := range p.Options {
		if option.Effect == puzzle.OnAnswer {
			key += " " + q.value(option)
		}
	}
	return key
}

// Departures says how a question differs from the one that its part states.
func (q Question) Departures(p *puzzle.Puzzle) (departures []string) {
	values := q.Values(p)
	for _, option := range p.Options {
		value := values[option.Key]
		isStandard := value == option.DefaultIn(q.Part) || value != "" && value == implied[option.Key]
		if option.ChangesQuestion() && option.Applies(q.Part, values) && !isStandard {
			departures = append(departures, option.Label+": "+option.Describe(value))
		}
	}
	return departures
}

// Caveat is a sentence that names the departures, or "" for the standard question.
func (q Question) Caveat(p *puzzle.Puzzle) string {
	if departures := q.Departures(p); departures != nil {
		return "This is not the standard question. " + strings.Join(departures, ". ") + "."
	}
	return ""
}
