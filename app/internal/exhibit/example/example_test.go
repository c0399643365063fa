package example_test

import (
	"testing"

	"example.com/workings/app/internal/exhibit/conformance"
	"example.com/workings/app/internal/exhibit/example"
)

func TestConformance(t *testing.T) { conformance.Run(t, example.Exhibit) }
