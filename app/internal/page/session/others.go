package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
)

// otherAnswers is those of the parts that are not on show.
type otherAnswers struct {
	known    map[int]otherAnswer // by part
	complete subject             // the one on show, once it has all the others
}

type otherAnswer struct {
	subject subject
	answer  *engine.Answer // nil if it took too long
}

// A PartAnswer is what is known of a part's answer.
type PartAnswer struct {
	Answer *engine.Answer // nil if nothing is
	Slow   bool           // it will be worked out only if the part is chosen
	Caveat bool           // its question departs from the standard one in a way that the one on show does not
}

// AnswerOf is for any part, the one on show too.
func (m *Model) AnswerOf(part int) PartAnswer {
	if part == m.Doc.Question.Part {
		return PartAnswer{Answer: m.Solution.Answer}
	}
	if m.Display.Hide || m.HidesAnswer() {
		return PartAnswer{Answer: &engine.Answer{Hidden: true}}
	}
	question, isKnown := m.others.find(m, part)
	if !isKnown {
		return PartAnswer{}
	}
	answer, caveat := m.others.known[part].answer, question.Caveat(m.Puzzle)
	return PartAnswer{answer, answer == nil, caveat != "" && caveat != m.Doc.Question.Caveat(m.Puzzle)}
}

// find returns a part's question, and whether that has been answered by any method.
func (o *otherAnswers) find(m *Model, part int) (question doc.Question, isKnown bool) {
	question = soundQuestion(m.Puzzle, m.Doc.Question.InPart(m.Puzzle, part))
	return question, o.known[part].subject.asked == m.subjectOf(question).asked
}

func (o *otherAnswers) update(m *Model) {
	wanted := m.Solution.Steps != nil && !m.Display.Hide && !m.Display.Figure
	if !wanted || m.Busy(engine.OtherPart) || o.complete == m.Solution.subject {
		return
	}
	for part := 1; part <= len(m.Puzzle.Parts); part++ {
		if question, isKnown := o.find(m, part); !isKnown && part != m.Doc.Question.Part {
			subject := m.subjectOf(question)
			keep := func(answer *engine.Answer, _ *engine.Fault) { o.keep(subject, answer) }
			ask(m, engine.OtherPartRequest{Part: part}, keep)
			return
		}
	}
	o.complete = m.Solution.subject
}

func (o *otherAnswers) keep(s subject, answer *engine.Answer) {
	o.known[s.part] = otherAnswer{s, answer}
	o.complete = subject{}
}

// swap follows a change of part, so that neither answer is worked out twice.
func (o *otherAnswers) swap(m *Model, before Solution) {
	now := m.Solution.subject
	if now.part == before.subject.part || m.Display.Hide || m.address.broken {
		return
	}
	if before.Answer != nil && !before.Answer.Hidden {
		o.keep(before.subject, before.Answer)
	}
	if known := o.known[now.part]; known.subject == now {
		m.Solution.Answer = known.answer
	}
}
