//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const releasedCommit = "bed1665"

// The two sides of a comparison.
const (
	baseline = iota
	ours
)

// An outcome is one run of one side.
type outcome struct {
	figures map[string]float64 // by unit
	output  string
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// compare runs the sides in turn, and reports each one's medians and their ratio. Their outputs must be the same.
func compare(b *testing.B, rounds int, run func(side int) outcome) {
	figures := [2]map[string][]float64{{}, {}}
	for round := range rounds {
		var outputs [2]string
		for _, side := range []int{round % 2, 1 - round%2} { // each goes first as often
			result := run(side)
			outputs[side] = result.output
			for unit, figure := range result.figures {
				figures[side][unit] = append(figures[side][unit], figure)
			}
		}
		if outputs[baseline] != outputs[ours] || outputs[ours] == "" {
			b.Fatalf("the outputs are %.200q and %.200q", outputs[baseline], outputs[ours])
		}
	}
	for unit := range figures[ours] {
		before, after := median(figures[baseline][unit]), median(figures[ours][unit])
		b.ReportMetric(before, unit+"-baseline")
		b.ReportMetric(after, unit)
		if strings.HasSuffix(unit, "/s") {
			before, after = after, before
		}
		if after > 0 {
			b.ReportMetric(before/after, unit+"-times-better")
		}
	}
}

func inShell(b *testing.B, folder, script string, args ...string) {
	command := exec.CommandContext(b.Context(), "sh", append([]string{"-ec", script, "sh"}, args...)...)
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
}

// releasedTree is the released commit, taken from git and built by its own script.
func releasedTree(b *testing.B) string {
	folder := filepath.Join(scratch, "released")
	if _, err := os.Stat(filepath.Join(folder, "bin")); err != nil {
		inShell(b, root, `mkdir -p "$2"; git archive "$1" | tar -x -C "$2"; "$2/build.sh"`, releasedCommit, folder)
	}
	return folder
}

// sites are the folders of the released site and of ours.
func sites(b *testing.B) [2]string { return [2]string{filepath.Join(releasedTree(b), "dist"), dist} }

// commands are the released command and ours, built with the same flags.
func commands(b *testing.B) [2]string {
	file := filepath.Join(scratch, "workings")
	inShell(b, root, `CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags="-s -w" -o "$1" ./app/cmd/workings`, file)
	return [2]string{filepath.Join(releasedTree(b), "bin", "workings"), file}
}
