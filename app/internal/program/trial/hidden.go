package trial

import (
	"slices"
	"strings"
	"unicode"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// hides reports whether the person has an answer that they have not asked to see.
func (t *tester) hides() bool { return !t.Reveal && t.own != nil }

// spoils reports whether a trial's answer or its run would give that away. Nothing of such a run is reported.
func (t *tester) spoils(trial *check.Trial) bool {
	if !t.hides() {
		return false
	}
	own, _ := puzzle.ParseNumber(t.own.Right)
	right, _ := puzzle.ParseNumber(trial.Right)
	passesThrough := slices.Contains(trial.Puzzle.Trials.LargerSpoils, trial.Question.Part)
	return trial.Right == t.own.Right || passesThrough && right != nil && right.Cmp(own) > 0
}

// quotable makes a line of the program's fit to show. Whatever its input, it may print the person's
// answer, as an assertion does. So nothing as long as that answer is passed on, and no gap points at it.
func (t *tester) quotable(line string) string {
	const rowOfABoard = 9
	switch {
	case !t.hides() || line == "":
	case !strings.ContainsFunc(t.own.Right, unicode.IsDigit):
		line = "…"
	default:
		line = digitRun().ReplaceAllStringFunc(line, func(run string) string {
			if len(strings.NewReplacer(",", "", "_", "").Replace(run)) >= min(len(t.own.Right), rowOfABoard) {
				return "…"
			}
			return run
		})
	}
	return clipped(line)
}

// quotableAround keeps in its line an answer that changes with the input, and so is not the person's.
func (t *tester) quotableAround(answer printed) string {
	before, after, found := strings.Cut(answer.line[answer.column:], answer.text)
	if !found {
		return t.quotable(answer.line)
	}
	return clipped(t.quotable(answer.line[:answer.column]+before) + answer.text + t.quotable(after))
}

var digitRun = words.Pattern(`\d+([,_]\d{3})*(\.+\d+)*`)

func clipped(line string) string {
	const most = 200
	if runes := []rune(line); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return line
}

func (t *tester) lastLines(output string) string {
	const most = 40
	lines := strings.Split(strings.TrimRight(output, "\n"), "\n")
	if len(lines) > most {
		lines = append([]string{"…"}, lines[len(lines)-most:]...)
	}
	for i, line := range lines {
		lines[i] = t.quotable(line)
	}
	return strings.Join(lines, "\n")
}
