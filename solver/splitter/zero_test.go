package splitter_test

import (
	"testing"

	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/splitter"
)

func TestZeroValuesDoNotPanic(t *testing.T) {
	seededtest.ZeroValues(t, new(splitter.Grid), new(splitter.Front), new(splitter.Recursion), new(splitter.CallTree))
}
