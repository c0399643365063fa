package splitter_test

import (
	"testing"

	"example.com/workings/app/internal/exhibit/conformance"
	"example.com/workings/app/internal/exhibit/splitter"
	"example.com/workings/app/internal/link"
)

const describeCell = `case Cell: return fmt.Sprintf("(%d, %d)", v.row, v.column)`

const describeSet = `case Set: return "{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(sorted(v)), "[]"), " ", ", ") + "}"`

const describeCounts = `case Counts:
	var items []string
	for _, column := range sorted(v) {
		items = append(items, fmt.Sprint(column, ": ", v[column]))
	}
	return "{" + strings.Join(items, ", ") + "}"`

func TestListings(t *testing.T) {
	inputs := []link.State{
		{Text: "S\n"},
		{Text: "^..\nS^.\n^^^\n^^^\n...\n"},
		{Seed: "2", Options: map[string]string{"grid-rows": "24", "grid-columns": "15"}},
	}
	for _, example := range splitter.Exhibit.Examples {
		inputs = append(inputs, link.State{Example: example.ID})
	}
	withRealSize := append([]link.State{{Seed: "1"}}, inputs...)
	for describe, trials := range map[string][]conformance.Trial{
		describeSet:    {{Question: link.State{Part: 1}, Inputs: withRealSize}},
		describeCounts: {{Question: link.State{Part: 2, Method: "sweep"}, Inputs: withRealSize}},
		describeCell: {
			{Question: link.State{Part: 2, Method: "memo"}, Inputs: withRealSize},
			{Question: link.State{Part: 2, Method: "naive"}, Inputs: inputs},
		},
	} {
		conformance.Listings(t, splitter.Exhibit, splitter.Listing, describe, trials)
	}
}
