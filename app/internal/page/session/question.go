package session

import (
	"slices"
	"strconv"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

func firstQuestion(p *puzzle.Puzzle) doc.Question {
	question, _ := doc.Question{}.Resolve(p) // nothing is set, so nothing can be wrong
	return question
}

// soundQuestion resolves a question that may have come from storage, or from another part.
func soundQuestion(p *puzzle.Puzzle, question doc.Question) doc.Question {
	resolved, err := question.Resolve(p)
	if err != nil {
		return firstQuestion(p)
	}
	return resolved
}

func (m *Model) setQuestion(p *puzzle.Puzzle, question doc.Question) {
	if p != m.puzzle {
		m.puzzle = p
		m.panels.offered = nil
		m.clearPicture()
	}
	m.doc.Question = m.withRemembered(soundQuestion(p, question))
}

// changeQuestion asks something else of the same input. A new run opens on its last step.
func (m *Model) changeQuestion(question doc.Question) {
	before := m.doc.Question
	m.setQuestion(m.puzzle, question)
	after := m.doc.Question
	if after.Key(m.puzzle) != before.Key(m.puzzle) || after.Method != before.Method {
		m.doc.Look.Step = ""
	}
}

func (m *Model) useDefaultMethod() {
	question := m.doc.Question
	question.Method = ""
	m.changeQuestion(question)
}

// ChoosePart asks a part's own question, so it clears the options that a part presets.
type ChoosePart struct{ Part int }

func (e ChoosePart) apply(m *Model) {
	if e.Part < 1 || e.Part > len(m.puzzle.Parts) {
		return
	}
	if e.Part != m.doc.Question.Part {
		m.lookAt("")
	}
	m.changeQuestion(m.doc.Question.InPart(m.puzzle, e.Part))
}

// ChooseMethod picks one of the part's methods.
type ChooseMethod struct{ ID string }

func (e ChooseMethod) apply(m *Model) {
	question := m.doc.Question
	if slices.Contains(puzzle.IDs(m.puzzle.Parts[question.Part-1].Methods), e.ID) {
		question.Method = e.ID
		m.showcasing = false
		m.changeQuestion(question)
	}
}

// SetOption sets an option to what was typed or picked.
type SetOption struct{ Key, Value string }

func (e SetOption) apply(m *Model) {
	option, declared := m.puzzle.Option(e.Key)
	if !declared {
		return
	}
	if option.Kind == puzzle.Number && option.Default == "" && m.meansNoLimit(option, e.Value) {
		m.changeQuestion(
			m.doc.Question.Without(m.puzzle, func(other puzzle.Option) bool { return other.Key == e.Key }),
		)
		return
	}
	value, err := option.Clean(e.Value)
	if err != nil {
		m.say(option.Label + " must be " + option.Allowed() + ".")
		return
	}
	if option.Lifetime == puzzle.WithPerson {
		m.rememberOption(e.Key, value)
	}
	m.changeQuestion(m.doc.Question.With(map[string]string{e.Key: value}))
	// A generated input follows its options, or its link would name another.
	if option.Effect == puzzle.OnGenerator && m.doc.Source.Seed != "" {
		Generate{Seed: m.doc.Source.Seed}.apply(m)
	}
}

// meansNoLimit reports whether a number asks for all that the input has.
func (m *Model) meansNoLimit(option puzzle.Option, value string) bool {
	number, err := strconv.Atoi(value)
	for _, sheet := range m.panels.sheets {
		if limit := sheet.Limits[option.Key]; err == nil && limit > 0 && number >= limit {
			return true
		}
	}
	return value == ""
}

// keepPickInList follows an edit that has taken away the input that was picked.
func (m *Model) keepPickInList(count int) {
	if count > 0 && m.doc.Question.Values(m.puzzle).Int(puzzle.PickKey) > count && !m.address.visiting {
		m.changeQuestion(m.doc.Question.With(map[string]string{puzzle.PickKey: strconv.Itoa(count)}))
	}
}

// SetSwitch turns one choice of an option's list on or off.
type SetSwitch struct {
	Key, Choice string
	Listed      bool
}

func (e SetSwitch) apply(m *Model) {
	listed := m.doc.Question.Values(m.puzzle).List(e.Key)
	SetOption{Key: e.Key, Value: puzzle.WithMember(listed, e.Choice, e.Listed)}.apply(m)
}

// AskStandard goes back to the question that the part states.
type AskStandard struct{}

func (AskStandard) apply(m *Model) {
	plain := m.doc.Question.Without(
		m.puzzle,
		func(option puzzle.Option) bool { return option.Effect == puzzle.OnAnswer },
	)
	m.changeQuestion(plain)
}

// TakeOffer presses the button that comes with the answer.
type TakeOffer struct{}

func (TakeOffer) apply(m *Model) {
	if answer := m.Answer(); answer != nil && answer.Offer != nil {
		m.press(*answer.Offer)
	}
}

func (m *Model) press(button puzzle.Button) {
	if part, err := strconv.Atoi(button.Set["part"]); err == nil {
		ChoosePart{Part: part}.apply(m)
	}
	if method, given := button.Set["method"]; given {
		ChooseMethod{ID: method}.apply(m)
	}
	m.changeQuestion(m.doc.Question.With(button.Set))
	if button.Step != "" {
		m.halt()
		m.goTo(button.Step)
	}
	if button.Edit != "" {
		m.queueEdit(button.Edit, nil)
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
