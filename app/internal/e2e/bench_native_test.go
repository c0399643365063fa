//go:build !js

package e2e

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

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles"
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
			if command.ProcessState.ExitCode() == 1 && slices.Contains(line, "check") {
				err = nil // a wrong answer
			}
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

// race times two commands on one core. What a pattern finds in their outputs must be the same.
func race(b *testing.B, rounds int, text, pattern string, matches int, lines [2][]string) {
	file := saveInput(b, text)
	compare(b, rounds, func(side int) outcome {
		result := runOnce(b, 1, file, lines[side]...)
		found := regexp.MustCompile(pattern).FindAllString(readFile(b, result.output), -1)
		if len(found) != matches {
			b.Fatalf("%v printed %d results, not %d", lines[side], len(found), matches)
		}
		return outcome{map[string]float64{"s": result.seconds}, strings.Join(found, "\n")}
	})
}

var largeGrids = map[string]func(side int) string{
	"dense":      denseGrid,
	"real-shape": func(side int) string { return generatedGrid(side, side) },
}

// denseGrid has a splitter in every other cell, at random: far more work than a real one's shape.
func denseGrid(side int) string {
	random := rand.New(rand.NewPCG(1, 1))
	grid, _ := splitter.New(side, side, splitter.Cell{Column: side / 2}, func(splitter.Cell) bool { return random.IntN(2) == 0 })
	return grid.String()
}

func BenchmarkNative(b *testing.B) {
	both := commands(b)
	workings := both[ours]
	for i, name := range speedLists {
		const solution = `(?m)^[1-9]{81}$`
		text := func(times int) string { return strings.Repeat(sudokuList(b, name), times*[...]int{10, 3, 1}[i]) }
		solve := []string{workings, "solve", "--part", "2"}
		b.Run(name, func(b *testing.B) {
			race(b, 5, text(10), solution, strings.Count(text(10), "\n"), [2][]string{{both[baseline], "solve", "--part", "2"}, solve})
		})
		b.Run(name+"-qqwing", func(b *testing.B) {
			race(b, 3, text(1), solution, strings.Count(text(1), "\n"), [2][]string{{"qqwing", "--solve", "--count-solutions", "--one-line"}, solve})
		})
	}
	b.Run("check-dense", func(b *testing.B) {
		check := []string{"check", "--part", "2", "--answer", "12345"}
		race(b, 3, denseGrid(5000), `(?i)too low|none of the mistakes`, 2, [2][]string{
			append([]string{both[baseline]}, check...),
			append([]string{workings}, check...),
		})
	})
	b.Run("check-dense-known-mistake", func(b *testing.B) {
		text := denseGrid(5000)
		p := conformance.Open(b, puzzles.Busiest, link.State{Text: text, Part: 2})
		at := slices.IndexFunc(p.Puzzle.Mistakes, func(m puzzle.Mistake) bool { return m.ID == "overwriting" })
		check := []string{"check", "--part", "2", "--answer", p.Puzzle.Mistakes[at].Run(b.Context(), p.Input, p.Settings)[0].Answer}
		race(b, 1, text, `overwriting a count`, 1, [2][]string{append([]string{both[baseline]}, check...), append([]string{workings}, check...)})
	})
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
	for name, grid := range largeGrids {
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
