package whodunit_test

import (
	"slices"
	"strconv"
	"testing"

	"example.com/workings/app/internal/exhibit/conformance"
	"example.com/workings/app/internal/exhibit/whodunit"
	"example.com/workings/app/internal/link"
)

const describe = `case Event: return fmt.Sprint("line ", v.line)`

func games(count int, players, turns string) (inputs []link.State) {
	for seed := range count {
		inputs = append(inputs, link.State{Seed: strconv.Itoa(seed), Options: map[string]string{"players": players, "turns": turns}})
	}
	return inputs
}

func TestListings(t *testing.T) {
	examples := []link.State{{Example: "mid-game"}, {Example: "new-game"}, {Example: "own-deck"}}
	conformance.Listings(t, whodunit.Exhibit, whodunit.Listing, describe, []conformance.Trial{
		{Question: link.State{Part: 1}, Inputs: slices.Concat(examples, games(4, "3", "14"), games(6, "4", "30"), games(8, "6", "45"))},
		{Question: link.State{Part: 2}, Inputs: slices.Concat(examples, games(3, "3", "20"), games(1, "4", "8"))},
	})
}
