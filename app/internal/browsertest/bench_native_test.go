//go:build !js

package browsertest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

// A process is one run of a command.
type process struct {
	seconds, megabytes float64 // the latter at its peak
	output             string  // the name of a file
}

func saveInput(b *testing.B, text string) (file string) {
	file = filepath.Join(b.TempDir(), "input.txt")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		b.Fatal(err)
	}
	return file
}

func runOnce(b *testing.B, cores int, file string, line ...string) process {
	result := process{output: file + "." + filepath.Base(line[0])}
	input, inputErr := os.Open(file)
	output, outputErr := os.Create(result.output)
	command := exec.CommandContext(b.Context(), line[0], line[1:]...)
	command.Stdin, command.Stdout = input, output
	command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))

	began := time.Now()
	if err := errors.Join(inputErr, outputErr, command.Start()); err != nil {
		b.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	for {
		select {
		case err := <-done:
			result.seconds = time.Since(began).Seconds()
			if err := errors.Join(err, input.Close(), output.Close()); err != nil {
				b.Fatal(line, err)
			}
			return result
		case <-time.After(20 * time.Millisecond):
			result.megabytes = max(result.megabytes, memoryMB(command.Process.Pid, "VmHWM"))
		}
	}
}

// measure runs a whole process on a text three times, and returns its median time and its peak memory.
func measure(b *testing.B, cores int, text string, line ...string) (seconds, megabytes float64) {
	file := saveInput(b, text)
	var times []float64
	for range 3 {
		result := runOnce(b, cores, file, line...)
		times = append(times, result.seconds)
		megabytes = max(megabytes, result.megabytes)
	}
	return median(times), megabytes
}

// raceSudoku runs two commands in turn, five times each, and returns their median
// times. Each must print the same solutions, one for each line of the text.
func raceSudoku(b *testing.B, text string, theirs, ours []string) (theirSeconds, ourSeconds float64) {
	file, solution := saveInput(b, text), regexp.MustCompile(`(?m)^[1-9]{81}$`)
	var times [2][]float64
	for range 5 {
		var solutions [2][]string
		for side, line := range [][]string{theirs, ours} {
			result := runOnce(b, 1, file, line...)
			times[side] = append(times[side], result.seconds)
			solutions[side] = solution.FindAllString(readFile(b, result.output), -1)
		}
		if len(solutions[0]) != strings.Count(text, "\n") || !slices.Equal(solutions[0], solutions[1]) {
			b.Fatalf("the outputs differ: %d and %d solutions to %d puzzles", len(solutions[0]), len(solutions[1]), strings.Count(text, "\n"))
		}
	}
	return median(times[0]), median(times[1])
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
			theirs, ours := raceSudoku(b, text, []string{"qqwing", "--solve", "--count-solutions", "--one-line"}, []string{workings, "solve", "--part", "2"})
			b.ReportMetric(theirs, "s-baseline")
			b.ReportMetric(ours, "s")
			b.ReportMetric(theirs/ours, "times-faster")
		})
	}
	b.Run("million-lines", func(b *testing.B) {
		list := sudokuList(b, "17clue")
		text := strings.Repeat(list, 1e6/strings.Count(list, "\n")+1)[:82e6]
		one, _ := measure(b, 1, text, workings, "solve", "--part", "2")
		two, megabytes := measure(b, 2, text, workings, "solve", "--part", "2")
		tenth, _ := measure(b, 1, text[:82e5], workings, "solve", "--part", "2")
		b.ReportMetric(one, "s-one-core")
		b.ReportMetric(one/two, "times-faster-on-two")
		b.ReportMetric(megabytes, "MB")
		b.ReportMetric(one/tenth, "times-a-tenth")
	})
	for name, grid := range map[string]func(int) string{"dense": denseGrid, "real-shape": func(side int) string { return generatedGrid(side, side) }} {
		b.Run("grid-5000-"+name, func(b *testing.B) {
			seconds, megabytes := measure(b, 2, grid(5000), workings, "solve")
			whole, _ := measure(b, 2, grid(5000), workings, "solve", "--part", "1") // part 1 has no big numbers
			tenth, _ := measure(b, 2, grid(1581), workings, "solve", "--part", "1")
			b.ReportMetric(seconds, "s")
			b.ReportMetric(megabytes, "MB")
			b.ReportMetric(whole/tenth, "times-a-tenth")
		})
	}
}
