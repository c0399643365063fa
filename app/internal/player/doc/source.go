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
	resolved, err := s.fetch(ctx, p)
	switch {
	case err != nil:
		return s, err
	case s.HasText && len(s.Text) > link.MaxText:
		return s, link.ErrTooLong
	case s.Sum != "" && s.Sum != link.Sum(resolved.Text):
		return s, link.ErrDamaged
	}
	resolved.Revision = s.Revision
	return resolved, nil
}

func (s Source) fetch(ctx context.Context, p *puzzle.Puzzle) (Source, error) {
	if s.HasText {
		return Source{Text: s.Text, HasText: true}, nil
	}
	if s.Example == "" && s.Seed != "" {
		seed, err := ParseSeed(p, s.Seed)
		if err != nil {
			return s, err
		}
		text, err := p.Generate(ctx, seed, s.SeedOptions)
		return Source{Text: text, Seed: s.Seed, SeedOptions: s.SeedOptions}, err
	}
	var ids []string
	for _, example := range p.Examples {
		if s.Example == "" || s.Example == example.ID {
			return Source{Text: example.Text, Example: example.ID}, nil
		}
		ids = append(ids, example.ID)
	}
	return s, fmt.Errorf("%s has no example %q%s", p.ID, words.Clip(s.Example), suggest(ids))
}

// ParseSeed reads a seed for a puzzle's generator.
func ParseSeed(p *puzzle.Puzzle, text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil || p.Generate == nil {
		const bad = "%s cannot make an input from the seed %q; a seed is a whole number from 0 up"
		return 0, fmt.Errorf(bad, p.ID, words.Clip(text))
	}
	return seed, nil
}
