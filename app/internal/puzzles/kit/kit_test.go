package kit_test

import (
	"context"
	"testing"

	"example.com/workings/app/internal/puzzles/kit"
)

type counter struct{ count int }

func (c *counter) Clone() *counter { return new(*c) }

func TestCheckpoints(t *testing.T) {
	for _, c := range []struct {
		name               string
		from, to, advances int
	}{
		{"the same step", 13, 13, 0},
		{"the next step", 13, 14, 1},
		{"the next step, which is kept", 19, 20, 1},
		{"a step back", 13, 12, 2},
		{"far ahead", 3, 45, 5},
		{"back to the start", 45, 0, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			advances := 0
			checkpoints := kit.Checkpoints[*counter]{Spacing: 10, Advance: func(c *counter) {
				c.count++
				advances++
			}}
			for state := new(counter); state.count < 50; state.count++ {
				checkpoints.Offer(state.count, state)
			}
			checkpoints.At(c.from)
			advances = 0
			if got := checkpoints.At(c.to).count; got != c.to || advances != c.advances {
				t.Errorf("got %d after %d advances", got, advances)
			}
		})
	}
}

func TestAWatchSeesACancellationInTimeAndKeepsToIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancelled := kit.Watch(ctx, 3)
	var got [7]bool
	for turn := range got {
		if turn == 3 {
			cancel()
		}
		got[turn] = cancelled()
	}
	cancel()
	if got != [7]bool{5: true, 6: true} {
		t.Errorf("got %v", got)
	}
}
