//go:build unix || windows

package watch_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/shell"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/program/watch"
	"example.com/workings/app/internal/puzzle"
)

const rich = `grid = open(0).read().split()
cache, path, row = {}, [], [3, 1, 2]
def steps():
    yield from ((0, 1), (1, 0))
def ways(r, c):
    if r == len(grid) or c == len(grid[0]) or grid[r][c] == "#":
        return 0
    path.append(complex(c, r))
    cache[r, c] = 1 + sum(ways(r + dr, c + dc) for dr, dc in steps())
    return cache[r, c]
row.sort()
print(ways(0, 0))
`

// A program can print what its tracer would. Whatever that is, all that we do with it must come to an end, and not panic.
func TestAGarbledRunDoesNoHarm(t *testing.T) {
	program := watch.Program{Language: script.Python, Source: rich, Input: "..#\n#..\n"}
	whole := firstPass(t, program)
	numbers := regexp.MustCompile(`-?\d+`).FindAllIndex(whole, -1)
	odd := []string{"-1", "0", "1", "2", "7", "99", "1000000", "-1000000000", "4000000000000000", "null"}
	shown := 0
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		var garbled []byte
		from := 0
		for _, at := range numbers {
			if random.IntN(len(numbers)) < 12 {
				garbled = append(append(garbled, whole[from:at[0]]...), odd[random.IntN(len(odd))]...)
				from = at[1]
			}
		}
		garbled = append(garbled, whole[from:]...)
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			runner := func(context.Context, trace.Order) (io.ReadCloser, error) {
				return io.NopCloser(bytes.NewReader(garbled)), nil
			}
			shown += explore(t, watch.View{Watch: watch.Start(t.Context(), runner, program)})
		})
	}
	if shown < 1000 {
		t.Errorf("only %d pictures had a layer, so little was tried", shown)
	}
}

func firstPass(t *testing.T, p watch.Program) []byte {
	watcher, err := shell.NewLauncher(filepath.Join(t.TempDir(), p.Language.File))
	if err != nil {
		t.Fatal(err)
	}
	stream, err := watcher.Run(t.Context(), trace.Order{Language: p.Language.ID, Source: p.Source, Input: p.Input, Arguments: []string{}, Watch: &trace.Watch{Limit: 1e6}})
	if err != nil {
		t.Fatal(err)
	}
	told, err := io.ReadAll(stream)
	if err := errors.Join(err, watcher.Close()); err != nil {
		t.Fatal(err)
	}
	return told
}

// explore does all that a person could, and counts the pictures that had a layer.
func explore(t *testing.T, view watch.View) (shown int) {
	ctx := t.Context()
	if err := view.Finish(ctx); err != nil {
		t.Fatal(err)
	}
	for _, sample := range view.Trace.Samples() {
		step, err := view.At(ctx, big.NewInt(int64(sample.Step)), puzzle.Look{Roughly: true, PanelWidth: 400})
		if err != nil {
			t.Fatal(err)
		}
		step.Draw(&scene.Scene{Width: 300, Height: 200}, scene.Fit(step.Bounds, 300, 200))
		step.Inspect(scene.At(1, 1))
		for _, sheet := range step.Sheets {
			sheet()
		}
		if len(step.Watched().Layers) > 0 {
			shown++
		}
	}
	_, errOfWrites := view.Writes(ctx, 0, scene.At(1, 1))
	_, errOfNext := view.Next(ctx, 0, puzzle.Stride{By: puzzle.ByCall})
	if err := errors.Join(errOfWrites, errOfNext); err != nil && !errors.Is(err, trace.ErrDiffers) {
		t.Fatal(err)
	}
	return shown
}
