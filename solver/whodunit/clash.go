package whodunit

import (
	"context"
	"slices"
)

// A Clash is a set of lines that cannot all be true, given the players, the
// deck and the hand sizes. Without any one of them the rest can.
type Clash struct {
	Lines []int
	// Smallest says that no set of fewer lines clashes. It is false only when a
	// long log used up the search for one.
	Smallest bool
}

// Clash returns nil if some deal fits the log. The only error is the context's.
func (g *Game) Clash(ctx context.Context) (*Clash, error) {
	s := clashSearch{game: g, ctx: ctx, budget: 200000}
	all := make([]int, len(g.Events))
	for i := range all {
		all[i] = i
	}
	if s.fits(all) || s.err != nil {
		return nil, s.err
	}
	core := all
	for i := len(core) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(core), i, i+1); !s.fits(rest) {
			core = rest
		}
	}
	core, smallest := s.smallerThan(core)
	if s.err != nil {
		return nil, s.err
	}
	clash := &Clash{Smallest: smallest}
	for _, i := range core {
		clash.Lines = append(clash.Lines, g.Events[i].Line)
	}
	slices.Sort(clash.Lines)
	return clash, nil
}

type clashSearch struct {
	game   *Game
	ctx    context.Context
	budget int
	err    error
}

func (s *clashSearch) fits(chosen []int) bool {
	events := make([]Event, len(chosen))
	for i, index := range chosen {
		events[i] = s.game.Events[index]
	}
	s.budget -= 5 + len(chosen)/10
	ok, err := s.game.constraints(events).satisfiable(s.ctx)
	if err != nil {
		s.err, s.budget = err, 0
	}
	return ok
}

// smallerThan looks for a clash of fewer lines than known. A repair is a set of
// lines whose removal makes the log fit, and every clash has a line from every
// repair. So take a smallest set that meets the repairs found so far: either it
// clashes, and nothing smaller can, or it leads to a new repair.
func (s *clashSearch) smallerThan(known []int) (core []int, smallest bool) {
	var repairs [][]int
	for size := 0; size < len(known) && s.budget > 0; {
		chosen, found := s.meeting(repairs, nil, size)
		if !found {
			size++
			continue
		}
		if !s.fits(chosen) {
			return chosen, true
		}
		var repair []int
		for i := range s.game.Events {
			if slices.Contains(chosen, i) {
				continue
			}
			if s.fits(append(chosen, i)) {
				chosen = append(chosen, i)
			} else {
				repair = append(repair, i)
			}
		}
		repairs = append(repairs, repair)
	}
	return known, s.budget > 0
}

// meeting extends chosen to at most size lines, with one from each repair.
func (s *clashSearch) meeting(repairs [][]int, chosen []int, size int) ([]int, bool) {
	var missed []int
	for _, repair := range repairs {
		if (missed == nil || len(repair) < len(missed)) && !slices.ContainsFunc(repair, func(i int) bool { return slices.Contains(chosen, i) }) {
			missed = repair
		}
	}
	if missed == nil {
		return slices.Clone(chosen), true
	}
	for _, i := range missed {
		if s.budget--; len(chosen) == size || s.budget <= 0 {
			break
		}
		if lines, found := s.meeting(repairs, append(chosen, i), size); found {
			return lines, true
		}
	}
	return nil, false
}
