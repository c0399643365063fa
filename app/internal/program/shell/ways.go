//go:build unix || windows

package shell

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/trial"
)

func (s *subject) piped() trial.Way {
	how := "on standard input"
	if hasPlaceholder(s.Command) {
		how = "as the file {}, or on standard input"
	}
	return s.withCommand(how, s.copy.command)
}

func (s *subject) withCommand(how, line string) trial.Way {
	return trial.Way{How: how, Run: func(ctx context.Context, input string) (trial.Run, error) {
		return s.run(ctx, line, input, nil)
	}}
}

func (s *subject) otherWays(ctx context.Context, usual trial.Run) (ways []trial.Way) {
	hasSlot := hasPlaceholder(s.Command) || s.own != "" && slices.Contains(wordsOf(s.Command), strings.TrimSpace(s.own))
	if hasSlot && s.fitsInAnArgument() {
		ways = append(ways, s.asArgument())
	}
	same, alike := s.inputFiles(ctx)
	if same != nil {
		ways = append(ways, s.inFiles(same...))
	}
	for _, path := range alike {
		ways = append(ways, s.inFiles(path))
	}
	if path := missingFile(usual.Errors + usual.Output); path != "" {
		ways = append(ways, s.inFiles(path))
	}
	// This comes after the files, since what a source quotes may be only a test.
	if way, ok := s.inSource(); ok {
		ways = append(ways, way)
	}
	// A word is added only to a simple command that seems to want one.
	wantsMore := usual.Failed == trial.Crash || missingArgument.MatchString(usual.Errors+usual.Output)
	if hasSlot || !wantsMore || strings.ContainsAny(s.Command, ";|&<>#\n") {
		return ways
	}
	ways = append(ways, s.withCommand("as a file named by its last argument", s.copy.command+" {}"))
	if s.fitsInAnArgument() {
		ways = append(ways, s.asArgument())
	}
	return ways
}

// JavaScript carries on without one.
var missingArgument = regexp.MustCompile(`(?i:usage)|\b(NaN|undefined)\b`)

// No shell gives these characters a meaning, however the command quotes them.
var plainWord = regexp.MustCompile(`^[0-9A-Za-z.]+$`)

func (s *subject) fitsInAnArgument() bool {
	return plainWord.MatchString(strings.TrimSpace(s.question.Text))
}

func (s *subject) asArgument() trial.Way {
	own := strings.TrimSpace(s.own)
	line := s.copy.command
	if !hasPlaceholder(line) {
		line = replaceLastWord(line, own, "{}")
	}
	if !hasPlaceholder(line) {
		line += " {}"
	}
	return trial.Way{How: "as an argument", Run: func(ctx context.Context, input string) (trial.Run, error) {
		word := strings.Join(strings.Fields(input), "")
		return s.run(ctx, fillKeepingEscapes(line, word), s.own, nil)
	}}
}

// inFiles puts each input where the program expects its own, in the copy.
func (s *subject) inFiles(paths ...string) trial.Way {
	files := map[string]func(string) string{}
	for _, path := range paths {
		files[path] = func(input string) string { return input }
	}
	way := s.inCopy("from the file "+s.copy.shortName(paths[0]), files)
	like, _ := os.ReadFile(paths[0]) // one that is missing has no habits
	if !sameText(string(like), s.own) || s.OwnFile == "" {
		way.Like = string(like)
	}
	return way
}

// inSource swaps an input for another, wherever the copy's files quote it.
func (s *subject) inSource() (trial.Way, bool) {
	files := map[string]func(string) string{}
	var names []string
	like := ""
	for path, text := range s.copy.texts() {
		if isData(path) || sameText(text, s.own) {
			continue
		}
		quoted, found := trial.FindQuoted(s.question.Puzzle, text, s.own)
		if found && (like == "" || like == quoted.Input) {
			files[path] = quoted.With
			names = append(names, s.copy.shortName(path))
			like = quoted.Input
		}
	}
	way := s.inCopy("from its source ("+strings.Join(names[:min(3, len(names))], ", ")+")", files)
	way.Like = like
	return way, names != nil
}

// inCopy makes some files of each input. Standard input stays the same, so any change in the output is their doing.
func (s *subject) inCopy(how string, files map[string]func(input string) string) trial.Way {
	return trial.Way{How: how, Run: func(ctx context.Context, input string) (trial.Run, error) {
		contents := map[string]string{}
		for path, contentOf := range files {
			contents[path] = contentOf(input)
		}
		return s.run(ctx, s.copy.command, s.own, contents)
	}}
}

// inputFiles lists the files that hold the person's input, and a few that hold another for the same puzzle.
func (s *subject) inputFiles(ctx context.Context) (same, alike []string) {
	const mostAlike = 5
	if s.OwnFile != "" {
		same = append(same, s.copy.absolute(s.OwnFile))
	}
	likelihood := map[string]int{}
	for path, text := range s.copy.texts() {
		switch {
		case slices.Contains(same, path):
		case s.own != "" && sameText(text, s.own):
			same = append(same, path)
		case isData(path):
			if _, err := s.question.Puzzle.Parse(ctx, text); err != nil {
				continue
			}
			alike = append(alike, path)
			likelihood[path] = len(text)
			if strings.Contains(strings.ToLower(filepath.Base(path)), "input") {
				likelihood[path] += mostTextBytes
			}
		}
	}
	slices.SortStableFunc(alike, func(a, b string) int { return cmp.Compare(likelihood[b], likelihood[a]) })
	return same, alike[:min(mostAlike, len(alike))]
}

var dataExtensions = []string{"", ".txt", ".in", ".input", ".dat", ".data", ".csv", ".sdk", ".log"}

func isData(path string) bool {
	return slices.Contains(dataExtensions, strings.ToLower(filepath.Ext(path)))
}

func sameText(a, b string) bool { return trial.Bare(a) == trial.Bare(b) }

// As Python, Node, Deno and Go report it.
var missingReport = regexp.MustCompile(
	`(?i)no such file or directory(?: \(os error 2\))?[:,] (?:\w+ )?'([^']+)'|open (.+?): (?:no such file|the system cannot find)`,
)

func missingFile(report string) string {
	if found := missingReport.FindStringSubmatch(report); found != nil {
		return found[1] + found[2]
	}
	return ""
}

func (c *workingCopy) shortName(path string) string {
	if short, err := filepath.Rel(c.here, path); err == nil {
		return short
	}
	return path
}
