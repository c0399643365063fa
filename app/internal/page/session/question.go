package session

import (
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// soundQuestion resolves a question that may have come from storage, or from another part.
func soundQuestion(p *puzzle.Puzzle, question doc.Question) doc.Question {
	resolved, err := question.Resolve(p)
	if err != nil {
		resolved, _ = doc.Question{}.Resolve(p) // nothing is set, so nothing can be wrong
	}
	return resolved
}

// questionWithout is the one on show, with an option back at its default.
func (m *Model) questionWithout(key string) doc.Question {
	return m.Doc.Question.Without(m.Puzzle, func(option puzzle.Option) bool { return option.Key == key })
}

// dropOptions puts back those that do not live so long.
func (m *Model) dropOptions(lifetime puzzle.Lifetime) {
	m.Doc.Question = m.Doc.Question.Keeping(m.Puzzle, lifetime)
}

func (m *Model) setQuestion(p *puzzle.Puzzle, question doc.Question) {
	if p != m.Puzzle {
		m.Puzzle = p
		m.Panels.offered = nil
		m.Stage.clear(m)
	}
	m.Doc.Question = m.memory.withOptions(p, soundQuestion(p, question))
}

// changeQuestion asks something else of the same input. A new run opens on its last step, unless a puzzle that opens at its start is still there.
func (m *Model) changeQuestion(question doc.Question) {
	before, picked := m.subjectOf(m.Doc.Question), m.Values()[puzzle.PickKey]
	m.setQuestion(m.Puzzle, question)
	switch isNewRun := m.subjectOf(m.Doc.Question) != before; {
	case m.Values()[puzzle.PickKey] != picked, isNewRun && m.Doc.Look.Step == "0":
		m.Doc.Look.Step = m.firstStep()
	case isNewRun:
		m.Doc.Look.Step = ""
	}
}

func (m *Model) changeMethod(id string) {
	question := m.Doc.Question
	question.Method = id
	m.changeQuestion(question)
}

// Part is the one on show.
func (m *Model) Part() *puzzle.Part { return &m.Puzzle.Parts[m.Doc.Question.Part-1] }

// Values is what each option is set to.
func (m *Model) Values() puzzle.Values { return m.Doc.Question.Values(m.Puzzle) }

// ChoosePart asks a part's own question, so it clears the options that a part presets.
type ChoosePart struct{ Part int }

func (e ChoosePart) apply(m *Model) {
	if e.Part < 1 || e.Part > len(m.Puzzle.Parts) {
		return
	}
	if e.Part != m.Doc.Question.Part {
		LookAt{}.apply(m)
	}
	m.changeQuestion(m.Doc.Question.InPart(m.Puzzle, e.Part))
}

// ChooseMethod picks one of the part's methods.
type ChooseMethod struct{ ID string }

func (e ChooseMethod) apply(m *Model) {
	if !slices.Contains(puzzle.IDs(m.Methods()), e.ID) {
		return
	}
	m.showcasing = false
	m.changeMethod(strings.TrimPrefix(e.ID, Ours))
	if m.Watching() && !m.Watch.allowed {
		m.Doc.Look.Panels = CheckTab // the answer has been seen, so it is not hidden now
		m.Editor.Attention++
	}
}

// SetOption sets an option to what was typed or picked.
type SetOption struct{ Key, Value string }

func (e SetOption) apply(m *Model) {
	option, declared := m.Puzzle.Option(e.Key)
	if !declared {
		return
	}
	if option.Kind == puzzle.Number && option.Default == "" && m.Panels.meansNoLimit(e.Key, e.Value) {
		m.changeQuestion(m.questionWithout(e.Key))
		return
	}
	value, err := option.Clean(e.Value)
	if err != nil {
		m.say(option.Label + " must be " + option.Allowed() + ".")
		return
	}
	if option.Lifetime == puzzle.WithPerson {
		m.memory.keepOption(m, e.Key, value)
	}
	m.changeQuestion(m.Doc.Question.With(map[string]string{e.Key: value}))
	// A generated input follows its options, or its link would name another.
	if option.Effect == puzzle.OnGenerator && m.Doc.Source.Seed != "" {
		Generate{Seed: m.Doc.Source.Seed}.apply(m)
	}
}

// SetSwitch turns one choice of an option's list on or off.
type SetSwitch struct {
	Key, Choice string
	Listed      bool
}

func (e SetSwitch) apply(m *Model) {
	SetOption{Key: e.Key, Value: puzzle.WithMember(m.Values().List(e.Key), e.Choice, e.Listed)}.apply(m)
}

// AskStandard goes back to the question that the part states.
type AskStandard struct{}

func (AskStandard) apply(m *Model) {
	m.changeQuestion(m.Doc.Question.Without(m.Puzzle, puzzle.Option.ChangesQuestion))
}

// TakeOffer presses the button that comes with the answer.
type TakeOffer struct{}

func (TakeOffer) apply(m *Model) {
	if answer := m.Solution.Answer; answer != nil && answer.Offer != nil {
		m.press(*answer.Offer)
	}
}

// Press is a button in a panel.
type Press struct{ Button puzzle.Button }

// A button that was made for another text, or one about to change, does nothing.
func (e Press) apply(m *Model) {
	editing := slices.ContainsFunc(m.Stage.gestures, func(g gesture) bool { return g.edit != nil })
	if m.Stage.Frame != nil && !editing {
		m.press(e.Button)
	}
}

func (m *Model) press(button puzzle.Button) {
	if button.Example != "" {
		ChooseExample{ID: button.Example}.apply(m)
	}
	if part, err := strconv.Atoi(button.Set["part"]); err == nil {
		ChoosePart{Part: part}.apply(m)
	}
	if method, given := button.Set["method"]; given {
		ChooseMethod{ID: method}.apply(m)
	}
	question := m.Doc.Question.With(button.Set)
	isUnset := func(option puzzle.Option) bool {
		return option.Kind != puzzle.Scratch && question.Options[option.Key] == ""
	}
	m.changeQuestion(question.Without(m.Puzzle, isUnset))
	if button.Step != "" {
		m.halt()
		m.goTo(button.Step)
	}
	if button.Edit != "" {
		m.queue(gesture{edit: &player.Edit{Key: button.Edit}})
	}
	if button.Input != "" {
		m.startInput(button.Input)
	}
	if button.Unhide {
		HideSpoilers{Hide: false}.apply(m)
	}
	if button.Panel != "" {
		OpenTab{ID: button.Panel}.apply(m)
	}
}
