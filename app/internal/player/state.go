package player

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
)

// Resolve checks a state against its exhibit, fills in the defaults, and
// fetches the text of an example or a seed.
func Resolve(ctx context.Context, ex *exhibit.Exhibit, s link.State) (link.State, error) {
	s.Puzzle, s.Part = ex.ID, max(s.Part, 1)
	if s.Part > len(ex.Parts) {
		return s, fmt.Errorf("%s has no part %d; use 1 to %d", ex.ID, s.Part, len(ex.Parts))
	}
	methods := exhibit.IDs(ex.Parts[s.Part-1].Methods)
	switch {
	case s.Method == "" && methods != nil:
		s.Method = methods[0]
	case s.Method == "" || slices.Contains(methods, s.Method):
	case slices.ContainsFunc(ex.Parts, func(p exhibit.Part) bool { return slices.Contains(exhibit.IDs(p.Methods), s.Method) }) && methods == nil:
		s.Method = "" // it belongs to the other part, and this one has no choice to make
	default:
		return s, fmt.Errorf("%s has no method %q%s", ex.ID, words.Clip(s.Method), suggest(Methods(ex)))
	}
	var err error
	if s.Options, err = cleanOptions(ex, s.Options); err != nil {
		return s, err
	}
	if err := CheckLook(s); err != nil {
		return s, err
	}
	if err := fetchText(ctx, ex, &s); err != nil {
		return s, err
	}
	if s.Sum != "" && s.Sum != link.Sum(s.Text) {
		return s, link.ErrDamaged
	}
	s.Sum = ""
	return s, nil
}

// Methods lists the IDs of an exhibit's methods, in all its parts.
func Methods(ex *exhibit.Exhibit) (ids []string) {
	for _, part := range ex.Parts {
		ids = append(ids, exhibit.IDs(part.Methods)...)
	}
	return ids
}

func suggest(ids []string) string {
	if ids == nil {
		return "; leave it out"
	}
	return "; use " + words.List(ids, "or")
}

// cleanOptions drops the keys that the exhibit does not declare.
func cleanOptions(ex *exhibit.Exhibit, given map[string]string) (clean map[string]string, err error) {
	clean = map[string]string{}
	for _, option := range ex.Options {
		if value, found := given[option.Key]; found {
			if clean[option.Key], err = option.Clean(value); err != nil {
				return nil, err
			}
		}
	}
	return clean, nil
}

// CheckLook checks the step, the view and the theme.
func CheckLook(s link.State) (err error) {
	if _, ok := ParseStep(s.Step); !ok && s.Step != "" {
		return fmt.Errorf("the step %q is not a whole number from 0 up", words.Clip(s.Step))
	}
	if !slices.Contains([]string{"", "auto", "light", "dark"}, s.Theme) {
		return fmt.Errorf("there is no theme %q; use light, dark or auto", words.Clip(s.Theme))
	}
	if s.View != "" {
		_, err = scene.ParseView(s.View)
	}
	return err
}

// ParseStep reads a step's number, with or without digit grouping.
func ParseStep(text string) (*big.Int, bool) {
	step, ok := exhibit.ParseNumber(text)
	return step, ok && step.Sign() >= 0
}

func fetchText(ctx context.Context, ex *exhibit.Exhibit, s *link.State) (err error) {
	switch {
	case s.HasText:
		if s.Example, s.Seed = "", ""; len(s.Text) > link.MaxText {
			return link.ErrTooLong
		}
	case s.Example == "" && s.Seed != "":
		seed, err := strconv.ParseUint(s.Seed, 10, 64)
		if err != nil || ex.Generate == nil {
			return fmt.Errorf("%s cannot make an input from the seed %q; a seed is a whole number from 0 up", ex.ID, words.Clip(s.Seed))
		}
		s.Text, err = ex.Generate(ctx, seed, ex.Values(s.Part, s.Options))
		return err
	default:
		if s.Example == "" {
			s.Example = ex.Examples[0].ID
		}
		example, found := ex.Example(s.Example)
		if !found {
			var ids []string
			for _, example := range ex.Examples {
				ids = append(ids, example.ID)
			}
			return errors.New(ex.ID + " has no example " + strconv.Quote(words.Clip(s.Example)) + suggest(ids))
		}
		s.Text, s.Seed = example.Text, ""
	}
	return nil
}

// Pairs gives the keys of the link to a resolved state: those that differ from
// their defaults, and those that must stay fixed if a default ever moves.
func Pairs(ctx context.Context, ex *exhibit.Exhibit, s link.State) ([]link.Pair, error) {
	values := ex.Values(s.Part, s.Options)
	s.Options = map[string]string{}
	for _, option := range ex.Options {
		value := values[option.Key]
		keep := option.Pinned || value != option.DefaultIn(s.Part) && exhibit.InPart(option.Parts, s.Part)
		if option.Effect == exhibit.OnGenerator {
			keep = s.Seed != ""
		}
		if keep && option.Kind != exhibit.Scratch {
			s.Options[option.Key] = value
		}
	}
	s.Caption = strings.TrimSpace(s.Caption)
	return link.Pairs(ctx, s)
}
