package whodunit_test

import (
	"testing"

	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/whodunit"
)

func TestZeroValuesDoNotPanic(t *testing.T) {
	seededtest.ZeroValues(t, new(whodunit.Game), new(whodunit.Cards), new(whodunit.Odds))
}
