// Package player is one open puzzle. The page and the command line are thin
// front ends on it. A context cancels any of its work.
package player

import (
	"context"
	"errors"
	"iter"
	"maps"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// A Player holds an input and one question about it.
type Player struct {
	Puzzle   *puzzle.Puzzle
	Text     string
	Input    puzzle.Input
	Question doc.Question
	Settings puzzle.Settings

	run      puzzle.Run
	notables *puzzle.Notables
	lastCode *madeCode
	camera   *scene.Camera // of the last frame, which is the one that gestures point at
}

// Open parses a text, to ask a resolved question of it.
func Open(ctx context.Context, p *puzzle.Puzzle, text string, question doc.Question) (*Player, error) {
	in, err := p.Parse(ctx, text)
	if err != nil {
		return nil, err
	}
	parsed := Player{Puzzle: p, Text: text, Input: in}
	return parsed.With(question), nil
}

// OpenToMend is Open for the page, where some texts that do not parse can be put right on the picture.
func OpenToMend(
	ctx context.Context,
	chosen *puzzle.Puzzle,
	text string,
	question doc.Question,
) (p *Player, isFaulty bool, err error) {
	p, err = Open(ctx, chosen, text, question)
	if err == nil || chosen.Mend == nil || ctx.Err() != nil {
		return p, false, err
	}
	in := chosen.Mend(text, err)
	if in == nil {
		return nil, false, err
	}
	faulty := Player{Puzzle: chosen, Text: text, Input: in}
	return faulty.With(question), true, nil
}

// With asks another question of the same text, without parsing it again.
func (p *Player) With(question doc.Question) *Player {
	other := *p
	other.Question = question
	other.Settings = question.Settings(p.Puzzle)
	other.run = nil
	other.notables = nil
	other.lastCode = nil
	return &other
}

// OtherPart asks the other of two parts, with the same options.
func (p *Player) OtherPart() *Player {
	question := p.Question
	question.Part = 3 - question.Part
	question.Method = ""
	return p.With(question)
}

// Solve finds the answer.
func (p *Player) Solve(ctx context.Context) (puzzle.Answer, error) {
	return p.Input.Solve(ctx, p.Settings)
}

// Run returns the steps, preparing them the first time.
func (p *Player) Run(ctx context.Context) (puzzle.Run, error) {
	if p.run == nil {
		run, err := p.Input.Show(ctx, p.Settings)
		if err != nil {
			return nil, err
		}
		p.run = run
	}
	return p.run, nil
}

// Trace yields the steps from one number to another, or to the last if that comes first.
func (p *Player) Trace(ctx context.Context, from, to *big.Int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		run, err := p.Run(ctx)
		for step := new(big.Int).Set(from); err == nil && step.Cmp(to) <= 0 && step.Cmp(run.Steps()) <= 0; step.Add(step, big.NewInt(1)) {
			var moment puzzle.Step
			moment, err = run.At(ctx, step, puzzle.Look{Options: p.Settings.Options})
			if err != nil {
				break
			}
			if !yield(newLine(step, moment, p.Settings.Options.Counting()), nil) {
				return
			}
			err = ctx.Err()
		}
		if err != nil {
			yield(Line{}, err)
		}
	}
}

// A Line is one step of a trace.
type Line struct {
	Step, Sentence string
	Fields         func() []string
	// CodeLine and Mark may be empty. JSON has them, and CSV does not.
	CodeLine, Mark string
	Tells          bool
}

func newLine(step *big.Int, moment puzzle.Step, counting puzzle.Counting) Line {
	return Line{step.String(), counting.Say(moment.Sentence), moment.Fields, moment.Line, moment.Notable, moment.Tells}
}

// Extras yields those two, if they are there, by their keys.
func (l Line) Extras(yield func(key, value string) bool) {
	if l.CodeLine != "" && !yield("code_line", l.CodeLine) {
		return
	}
	if l.Mark != "" {
		yield("mark", l.Mark)
	}
}

// byName leaves out the step and the sentence.
func (l Line) byName(columns []string) map[string]string {
	named := maps.Collect(l.Extras)
	for i, field := range l.Fields() {
		named[columns[i]] = field
	}
	return named
}

// Live runs a panel that works in real time.
func (p *Player) Live(ctx context.Context, panel string, report func(puzzle.Sheet)) error {
	sheet, err := p.FirstSheet(ctx, panel)
	if err != nil {
		return err
	}
	if sheet.Live == nil {
		return errors.New("this part has nothing to run live")
	}
	return sheet.Live(ctx, report)
}

// FirstSheet is what a panel shows at step 0, which may be nothing.
func (p *Player) FirstSheet(ctx context.Context, panel string) (puzzle.Sheet, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return puzzle.Sheet{}, err
	}
	first, err := run.At(ctx, new(big.Int), puzzle.Look{Options: p.Settings.Options})
	if err != nil || first.Sheets[panel] == nil {
		return puzzle.Sheet{}, err
	}
	return first.Sheets[panel](), nil
}

// An Edit is a gesture as the page sees it: a stroke in pixels, or the selected spot.
type Edit struct {
	Tool, Key string
	Stroke    []scene.Point `json:",omitempty"`
	Cursor    string        `json:",omitempty"`
}

// Edit returns the text after a gesture.
func (p *Player) Edit(edit Edit) (string, error) {
	editor, ok := p.Input.(puzzle.Editor)
	if !ok {
		return "", errors.New("this input cannot be edited on the picture")
	}
	gesture := puzzle.Gesture{Tool: edit.Tool, Key: edit.Key}
	if spot, ok := scene.ParseSpot(edit.Cursor); ok {
		gesture.Spots = append(gesture.Spots, spot)
	}
	for i := 0; i < len(edit.Stroke) && p.camera != nil; i++ {
		// Pointer events are far apart in a quick drag, so fill in between them.
		from, to := clamped(edit.Stroke[max(i-1, 0)]), clamped(edit.Stroke[i])
		_, cell := p.camera.Cell()
		count := 1 + int(max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)/max(cell/2, 1))
		for j := 1; j <= count; j++ {
			gesture.Spots = append(gesture.Spots, p.camera.Under(from.Toward(to, float64(j)/float64(count))))
		}
	}
	return editor.Edit(gesture, p.Settings)
}
