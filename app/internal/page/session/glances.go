package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
)

// glances is the answers to the parts that are not on show.
type glances struct {
	known    map[int]glance // by part
	wanted   subject        // of the one on its way
	complete subject        // the one on show, once it has all the others
}

type glance struct {
	subject subject
	answer  *engine.Answer // nil if it took too long
}

// A Glance is what is known of a part's answer.
type Glance struct {
	Answer *engine.Answer // nil if nothing is
	Slow   bool           // it will be worked out only if the part is chosen
	Caveat bool           // its question departs from the standard one in a way that the one on show does not
}

func (m *Model) subjectOf(question doc.Question) subject {
	return subject{
		revision: m.doc.Source.Revision,
		part:     question.Part,
		question: question.Key(m.puzzle),
		method:   question.Method,
	}
}

func (m *Model) questionIn(part int) doc.Question {
	return soundQuestion(m.puzzle, m.doc.Question.InPart(m.puzzle, part))
}

// glanceAt takes an answer by any method.
func (m *Model) glanceAt(question doc.Question) (glance, bool) {
	known, wanted := m.glances.known[question.Part], m.subjectOf(question)
	return known, known.subject.revision == wanted.revision && known.subject.question == wanted.question
}

// Glance is for any part, the one on show too.
func (m *Model) Glance(part int) Glance {
	if part == m.doc.Question.Part {
		return Glance{Answer: m.Answer()}
	}
	if m.display.Hide || m.HidesAnswer() {
		return Glance{Answer: &engine.Answer{Hidden: true}}
	}
	question := m.questionIn(part)
	known, found := m.glanceAt(question)
	if !found {
		return Glance{}
	}
	caveat := question.Caveat(m.puzzle)
	return Glance{
		Answer: known.answer,
		Slow:   known.answer == nil,
		Caveat: caveat != "" && caveat != m.doc.Question.Caveat(m.puzzle),
	}
}

func (m *Model) askGlance() {
	_, solved := m.solution.result.(Solved)
	wanted := solved && !m.display.Hide && !m.display.Figure
	if !wanted || m.busy(engine.Glance) || m.glances.complete == m.solution.subject {
		return
	}
	for part := 1; part <= len(m.puzzle.Parts); part++ {
		question := m.questionIn(part)
		if _, found := m.glanceAt(question); !found && part != m.doc.Question.Part {
			m.glances.wanted = m.subjectOf(question)
			m.ask(engine.Request{Kind: engine.Glance, Part: part})
			return
		}
	}
	m.glances.complete = m.solution.subject
}

func (m *Model) takeGlance(reply engine.Reply) { m.glances.keep(m.glances.wanted, reply.Answer) }

func (g *glances) keep(s subject, answer *engine.Answer) {
	if g.known == nil {
		g.known = map[int]glance{}
	}
	g.known[s.part] = glance{s, answer}
	g.complete = subject{}
}

// reuseGlance swaps the answers on a change of part, so that neither is worked out twice.
func (m *Model) reuseGlance(before solution) {
	now := m.solution.subject
	if now.part == before.subject.part || m.display.Hide || m.address.broken {
		return
	}
	if answer := answerOf(before.result); answer != nil && !answer.Hidden {
		m.glances.keep(before.subject, answer)
	}
	if known := m.glances.known[now.part]; known.subject == now {
		m.solution.result = Solving{Answer: known.answer}
	}
}
