package splitter_test

import (
	"strings"
	"testing"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/splitter"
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
		{Text: "..s..\r\n.|\\|.\r\n\r\n.^.\\.\r\n"},
		{Text: "^..\nS^.\n^^^\n^^^\n...\n"},
		{Seed: "2", Options: map[string]string{"grid-rows": "24", "grid-columns": "15"}},
	}
	for _, example := range splitter.Puzzle.Examples {
		if example.ID != "deep" { // which plain recursion would take hours over
			inputs = append(inputs, link.State{Example: example.ID})
		}
	}
	withRealSize := append([]link.State{{Seed: "1"}, {Example: "deep"}}, inputs...)
	// Each pair of rows doubles the paths, to 2^70.
	doubling := link.State{Text: "..S..\n" + strings.Repeat("..^..\n.^.^.\n", 70)}
	large := append([]link.State{doubling}, withRealSize...)
	untidy := []string{".S.^..^.", "My grid\n.S.\n.^.\n", ". S .\n. ^ .\n", "…S…\n…^…\n"}
	for describe, trials := range map[string][]conformance.Trial{
		describeSet:    {{Question: link.State{Part: 1}, Inputs: withRealSize}},
		describeCounts: {{Question: link.State{Part: 2, Method: "sweep"}, Inputs: large, Untidy: untidy}},
		describeCell: {
			{Question: link.State{Part: 2, Method: "memo"}, Inputs: large},
			{Question: link.State{Part: 2, Method: "naive"}, Inputs: inputs},
		},
	} {
		conformance.Listings(t, splitter.Puzzle, splitter.Listing, describe, trials)
	}
}

func TestWhatIsSaidAroundTheCode(t *testing.T) {
	for _, c := range []struct {
		state link.State
		step  string
		visit int
		want  string
	}{
		{link.State{Example: "tiny", Part: 2, Method: "memo"}, "7", 0, "end; calls: 6; cache hits: 0; calls saved: 0; [paths(4, 4) paths(3, 4) paths(2, 3) paths(1, 4)]+0; [(3, 2): 1]+0"},
		{link.State{Example: "tiny", Part: 2, Method: "memo"}, "11", 0, "hit; calls: 8; cache hits: 1; calls saved: 1; [paths(3, 4) paths(2, 5) paths(1, 4)]+0; [(2, 3): 2 (3, 4): 1 (3, 2): 1]+0"},
		{link.State{Example: "tiny", Part: 2, Method: "naive"}, "6", 0, "end; calls: 6; calls in all with a cache: 10; [paths(4, 4) paths(3, 4) paths(2, 3) paths(1, 4)]+0"},
		{link.State{Example: "tiny", Part: 2, Method: "sweep"}, "2", 0, "split; counts carried down: 2; paths: 4"},
		{link.State{Example: "tiny"}, "2", 0, "split; beams: 3; merges: 1; hits: 3"},
		{link.State{Part: 2, Method: "memo"}, "27", 0, "hit; calls: 23; cache hits: 1; calls saved: 1; [paths(17, 5) paths(16, 6) paths(15, 6) paths(14, 5)]+13; [(15, 4): 2 (16, 4): 2 (17, 5): 1 (17, 3): 1]+0"},
	} {
		if got := conformance.Told(t, conformance.Open(t, splitter.Puzzle, c.state), c.step, c.visit); got != c.want {
			t.Errorf("step %s: got\n%s, want\n%s", c.step, got, c.want)
		}
	}
}
