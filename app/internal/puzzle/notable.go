package puzzle

import (
	"context"
	"math/big"
	"slices"
)

// A NotableRun has steps that are worth going to.
type NotableRun interface {
	Notables(ctx context.Context) (Notables, error)
}

// Notables finds the steps whose Step is Notable, however long the run.
type Notables struct {
	Name string // follows "Next"
	// After and Before give the nearest one on that side of a step, or nil.
	After, Before func(step *big.Int) *big.Int
}

// Listed makes Notables from steps in rising order.
func Listed(name string, steps []*big.Int) Notables {
	at := func(i int) *big.Int {
		if i < 0 || i >= len(steps) {
			return nil
		}
		return steps[i]
	}
	return Notables{
		Name: name,
		After: func(step *big.Int) *big.Int {
			i, found := slices.BinarySearchFunc(steps, step, (*big.Int).Cmp)
			if found {
				i++
			}
			return at(i)
		},
		Before: func(step *big.Int) *big.Int {
			i, _ := slices.BinarySearchFunc(steps, step, (*big.Int).Cmp)
			return at(i - 1)
		},
	}
}

// Labelled makes Notables from the steps of a short run that have a label.
func Labelled(name string, run Run, label func(step int) string) Notables {
	var steps []*big.Int
	for step := range int(run.Steps().Int64()) + 1 {
		if label(step) != "" {
			steps = append(steps, big.NewInt(int64(step)))
		}
	}
	return Listed(name, steps)
}
