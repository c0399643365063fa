package sandbox

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trial"
)

// Every way gives the input on standard input, and in any file that the program opens.
// The first is the likeliest, since a program that fails in all of them is judged on that one.
func (s *subject) ways() trial.Program {
	part := strconv.Itoa(s.question.Question.Part)
	bare := s.withArguments("on standard input")
	named := s.withArguments("as an argument", theInput)
	parted := []trial.Way{
		s.withArguments("after the part's number", part, theInput),
		s.withArguments("before the part's number", theInput, part),
	}

	ways := []trial.Way{bare}
	if script.Flags(s.Source, "1", 1) != nil {
		ways = []trial.Way{s.withFlags(), named, bare}
	} else if first, second := script.TakesPart(s.Source); first || second {
		if second {
			slices.Reverse(parted)
		}
		ways = append(parted, named, bare)
	} else if s.mentions("argv", "args", "os.Args", "flag.Arg") {
		ways = slices.Concat([]trial.Way{named, bare}, parted)
	}
	quoted, isQuoted := trial.FindQuoted(s.question.Puzzle, s.Source, s.question.Text)
	switch {
	case isQuoted && s.mentions("argv", "args", "stdin", "read", "open(", "input(", "prompt(", ".file(", ".txt", "os.", "Scan"):
		ways = append(ways, s.inSource(quoted))
	case isQuoted:
		ways = slices.Insert(ways, 0, s.inSource(quoted))
	}
	return trial.Program{Usual: ways[0], Others: func(_ context.Context, usual trial.Run) []trial.Way {
		if usual.Failed == trial.Hang && usual.From != "" {
			return nil
		}
		return ways[1:]
	}}
}

func (s *subject) mentions(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(s.Source, word) })
}

// theInput stands for it among some arguments.
const theInput = "{}"

func (s *subject) withArguments(how string, pattern ...string) trial.Way {
	return trial.Way{How: how, Run: func(ctx context.Context, input string) (trial.Run, error) {
		arguments := slices.Clone(pattern)
		if at := slices.Index(pattern, theInput); at >= 0 {
			arguments[at] = script.ArgumentFor(input)
		}
		return s.run(ctx, s.Source, input, arguments)
	}}
}

func (s *subject) withFlags() trial.Way {
	return trial.Way{How: "by a flag", Run: func(ctx context.Context, input string) (trial.Run, error) {
		return s.run(ctx, s.Source, input, script.Arguments(s.Source, input, s.question.Question.Part))
	}}
}

func (s *subject) inSource(quoted trial.Quoted) trial.Way {
	const how = "from its source, so each run is of a copy with another input in that place"
	return trial.Way{How: how, Like: quoted.Input, Run: func(ctx context.Context, input string) (trial.Run, error) {
		run, err := s.run(ctx, quoted.With(input), input, nil)
		run.Line = quoted.LineOf(run.Line, input)
		return run, err
	}}
}
