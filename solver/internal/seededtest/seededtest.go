// Package seededtest holds what the solvers' property and fuzz tests share.
package seededtest

import (
	"errors"
	"flag"
	"log"
	"testing"

	"example.com/workings/solver/input"
)

// Main runs the tests with a fixed seed, unless -rapid.seed gives another.
func Main(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// Placed reports whether there is an error, and fails the test unless that
// error has a line and a column.
func Placed(t *testing.T, err error) bool {
	t.Helper()
	if fault := (*input.Error)(nil); err != nil && (!errors.As(err, &fault) || fault.Line < 1 || fault.Column < 1) {
		t.Fatalf("error without a place: %v", err)
	}
	return err != nil
}
