package spiral_test

import (
	"testing"

	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/spiral"
)

func TestZeroValuesDoNotPanic(t *testing.T) {
	seededtest.ZeroValues(t, new(spiral.Board), new(spiral.Point))
}
