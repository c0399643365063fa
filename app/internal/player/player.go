// Package player is one open puzzle. The page and the command line are thin
// front ends on it. A context cancels any of its work.
package player

import (
	"cmp"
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
func Open(ctx context.Context, chosen *puzzle.Puzzle, text string, question doc.Question) (*Player, error) {
	in, err := chosen.Parse(ctx, text)
	if err != nil {
		return nil, err
	}
	return (&Player{Puzzle: chosen, Text: text, Input: in}).With(question), nil
}

// OpenToMend is Open for the page, where some texts that do not parse can be put right on the picture.
func OpenToMend(ctx context.Context, chosen *puzzle.Puzzle, text string, question doc.Question) (*Player, bool, error) {
	p, err := Open(ctx, chosen, text, question)
	if err == nil || chosen.Mend == nil || ctx.Err() != nil {
		return p, false, err
	}
	if in := chosen.Mend(text, err); in != nil {
		return (&Player{Puzzle: chosen, Text: text, Input: in}).With(question), true, nil
	}
	return nil, false, err
}

// OpenDoc resolves a Doc, in place, and opens it.
func OpenDoc(ctx context.Context, chosen *puzzle.Puzzle, d *doc.Doc) (_ *Player, err error) {
	*d, err = d.Resolve(ctx, chosen)
	if err != nil {
		return nil, err
	}
	return Open(ctx, chosen, d.Source.Text, d.Question)
}

// With asks another question of the same text, without parsing it again.
func (p *Player) With(question doc.Question) *Player {
	other := &Player{Puzzle: p.Puzzle, Text: p.Text, Input: p.Input, camera: p.camera}
	other.Question = question
	other.Settings = question.Settings(p.Puzzle)
	return other
}

// Methods lists those of its part, the default first. A part with only one way has just "".
func (p *Player) Methods() []string { return p.Puzzle.Parts[p.Question.Part-1].MethodIDs() }

// By asks the same question by one of those.
func (p *Player) By(method string) *Player {
	question := p.Question
	question.Method = method
	return p.With(question)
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

// At is a step as the question's own options show it, with nothing hidden.
func (p *Player) At(ctx context.Context, step *big.Int) (puzzle.Step, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return puzzle.Step{}, err
	}
	return run.At(ctx, step, puzzle.Look{Options: p.Settings.Options})
}

// Line is that step in a trace.
func (p *Player) Line(ctx context.Context, number *big.Int) (Line, error) {
	step, err := p.At(ctx, number)
	return newLine(number, step, p.Settings.Options.Counting()), cmp.Or(err, ctx.Err())
}

// Trace yields the lines from one step to another, or to the last if that comes first.
func (p *Player) Trace(ctx context.Context, from, to *big.Int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		run, err := p.Run(ctx)
		if err != nil {
			yield(Line{}, err)
			return
		}
		for step := from; step.Cmp(to) <= 0 && step.Cmp(run.Steps()) <= 0; step = plus(step, 1) {
			if line, err := p.Line(ctx, step); !yield(line, err) || err != nil {
				return
			}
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

func newLine(number *big.Int, step puzzle.Step, counting puzzle.Counting) Line {
	return Line{number.String(), counting.Say(step.Sentence), step.Fields, step.Line, step.Notable, step.Tells}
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
	first, err := p.At(ctx, new(big.Int))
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
