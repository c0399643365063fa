//go:build !js

package browsertest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/workings/solver/splitter"
)

// memoryMB reads a line of a Linux process's status, or is 0 once it has gone.
func memoryMB(pid int, field string) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), field+":")
	_, _ = fmt.Sscan(line, &megabytes)
	return megabytes * 1024 / 1e6
}

// measure runs a whole process on a text, and returns its best time and its peak memory.
func measure(b *testing.B, runs, cores int, text string, line ...string) (seconds, megabytes float64) {
	file := filepath.Join(b.TempDir(), "input.txt")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		b.Fatal(err)
	}
	seconds = 1e9
	for range runs {
		input, err := os.Open(file)
		command := exec.CommandContext(b.Context(), line[0], line[1:]...)
		command.Stdin, command.Env = input, append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
		began, done := time.Now(), make(chan error)
		if err == nil {
			err = command.Start()
		}
		if err != nil {
			b.Fatal(err)
		}
		go func() { done <- command.Wait() }()
		for running := true; running; {
			select {
			case err = <-done:
				running = false
			case <-time.After(20 * time.Millisecond):
				megabytes = max(megabytes, memoryMB(command.Process.Pid, "VmHWM"))
			}
		}
		if seconds = min(seconds, time.Since(began).Seconds()); err != nil || input.Close() != nil {
			b.Fatal(line, err)
		}
	}
	return seconds, megabytes
}

// denseGrid has a splitter in every other cell, at random: far more work than a real one's shape.
func denseGrid(side int) string {
	random := rand.New(rand.NewPCG(1, 1))
	grid, _ := splitter.New(side, side, splitter.Cell{Column: side / 2}, func(splitter.Cell) bool { return random.IntN(2) == 0 })
	return grid.String()
}

func BenchmarkNative(b *testing.B) {
	workings := filepath.Join(b.TempDir(), "workings")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", workings, root+"/app/cmd/workings").CombinedOutput(); err != nil {
		b.Fatal(string(out))
	}
	for i, name := range speedLists {
		b.Run(name, func(b *testing.B) {
			text := strings.Repeat(sudokuList(b, name), [...]int{10, 3, 1}[i]) // long enough that starting up is no part of it
			theirs, _ := measure(b, 1, 1, text, "qqwing", "--solve", "--count-solutions", "--one-line")
			ours, _ := measure(b, 5, 1, text, workings, "solve", "--part", "2")
			b.ReportMetric(theirs, "s-baseline")
			b.ReportMetric(ours, "s")
			b.ReportMetric(theirs/ours, "times-faster")
		})
	}
	b.Run("million-lines", func(b *testing.B) {
		list := sudokuList(b, "17clue")
		text := strings.Repeat(list, 1e6/strings.Count(list, "\n")+1)[:82e6]
		one, _ := measure(b, 2, 1, text, workings, "solve", "--part", "2")
		two, megabytes := measure(b, 2, 2, text, workings, "solve", "--part", "2")
		tenth, _ := measure(b, 3, 1, text[:82e5], workings, "solve", "--part", "2")
		b.ReportMetric(one, "s-one-core")
		b.ReportMetric(one/two, "times-faster-on-two")
		b.ReportMetric(megabytes, "MB")
		b.ReportMetric(one/tenth, "times-a-tenth")
	})
	for name, grid := range map[string]func(int) string{"dense": denseGrid, "real-shape": func(side int) string { return generatedGrid(side, side) }} {
		b.Run("grid-5000-"+name, func(b *testing.B) {
			seconds, megabytes := measure(b, 3, 2, grid(5000), workings, "solve")
			whole, _ := measure(b, 3, 2, grid(5000), workings, "solve", "--part", "1") // part 1 has no big numbers
			tenth, _ := measure(b, 3, 2, grid(1581), workings, "solve", "--part", "1")
			b.ReportMetric(seconds, "s")
			b.ReportMetric(megabytes, "MB")
			b.ReportMetric(whole/tenth, "times-a-tenth")
		})
	}
}
