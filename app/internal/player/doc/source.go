package doc

import (
	"context"
	"fmt"
	"strconv"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A Source is an input: Text if HasText, else a named example, else made from a seed.
type Source struct {
	// Revision names the text between the page and the engine. Each text has its own.
	Revision int    `json:",omitempty"`
	Text     string `json:"-"`

	HasText     bool          `json:",omitempty"`
	Example     string        `json:",omitempty"`
	Seed        string        `json:",omitempty"`
	SeedOptions puzzle.Values `json:",omitempty"`

	// Entry is the number of the person's saved input that holds the text, or 0.
	Entry int `json:"-"`
	// Sum is what a link says the text's sum is, until Resolve has checked it.
	Sum string `json:"-"`
}

// Resolve fetches the text of an example or a seed.
func (s Source) Resolve(ctx context.Context, p *puzzle.Puzzle) (Source, error) {
	resolved := Source{Revision: s.Revision}
	var err error
	switch {
	case s.HasText:
		resolved.HasText = true
		resolved.Text = s.Text
	case s.Example == "" && s.Seed != "":
		resolved.Seed = s.Seed
		resolved.SeedOptions = s.SeedOptions
		resolved.Text, err = s.generate(ctx, p)
	default:
		var example puzzle.Example
		example, err = findExample(p, s.Example)
		resolved.Example = example.ID
		resolved.Text = example.Text
	}
	switch {
	case err != nil:
		return s, err
	case s.HasText && len(s.Text) > link.MaxText:
		return s, link.ErrTooLong
	case s.Sum != "" && s.Sum != link.Sum(resolved.Text):
		return s, link.ErrDamaged
	}
	return resolved, nil
}

// ParseSeed reads a seed for a puzzle's generator.
func ParseSeed(p *puzzle.Puzzle, text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil || p.Generate == nil {
		return 0, fmt.Errorf(
			"%s cannot make an input from the seed %q; a seed is a whole number from 0 up",
			p.ID,
			words.Clip(text),
		)
	}
	return seed, nil
}

func (s Source) generate(ctx context.Context, p *puzzle.Puzzle) (string, error) {
	seed, err := ParseSeed(p, s.Seed)
	if err != nil {
		return "", err
	}
	return p.Generate(ctx, seed, s.SeedOptions)
}

// findExample takes no ID to mean the first.
func findExample(p *puzzle.Puzzle, id string) (puzzle.Example, error) {
	if id == "" {
		return p.Examples[0], nil
	}
	if example, found := p.Example(id); found {
		return example, nil
	}
	var ids []string
	for _, example := range p.Examples {
		ids = append(ids, example.ID)
	}
	return puzzle.Example{}, fmt.Errorf("%s has no example %q%s", p.ID, words.Clip(id), suggest(ids))
}
