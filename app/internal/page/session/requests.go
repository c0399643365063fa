package session

import "example.com/workings/app/internal/page/engine"

// requests holds the ID of each one whose replies are still wanted.
type requests struct {
	last    int
	waiting map[engine.Kind]int
}

// ask sends a request about the text and the question on show.
func (m *Model) ask(request engine.Request) {
	if m.requests.waiting == nil {
		m.requests.waiting = map[engine.Kind]int{}
	}
	m.requests.last++
	m.requests.waiting[request.Kind] = m.requests.last

	request.ID = m.requests.last
	request.Source = m.doc.Source
	request.Question = m.doc.Question
	m.do(Ask{request})
}

func (m *Model) busy(kind engine.Kind) bool { return m.requests.waiting[kind] != 0 }

func (m *Model) stop(kinds ...engine.Kind) {
	for _, kind := range kinds {
		if m.busy(kind) {
			delete(m.requests.waiting, kind)
			m.do(Stop{kind})
		}
	}
}

// Replied is a reply from the engine.
type Replied struct{ Reply engine.Reply }

// This is the one place where a reply to anything but the present state is dropped.
func (e Replied) apply(m *Model) {
	reply := e.Reply
	if m.requests.waiting[reply.Kind] != reply.ID {
		return
	}
	if reply.Done {
		delete(m.requests.waiting, reply.Kind)
	}
	switch reply.Kind {
	case engine.Link:
		m.takeLink(reply)
	case engine.Generate, engine.Solve, engine.Steps:
		m.takeResult(reply)
	case engine.Glance:
		m.takeGlance(reply)
	case engine.Timeline, engine.Outline:
		m.takeOutline(reply)
	case engine.Frame:
		m.takeFrame(reply)
	case engine.Line:
		m.takeStop(reply)
	case engine.Edit:
		m.takeEdit(reply)
	case engine.Live:
		m.takeLive(reply)
	case engine.Check, engine.Compare:
		m.takeVerdict(reply)
	case engine.Shrink:
		m.takeSmallTest(reply)
	case engine.Climb:
		m.takeRung(reply)
	case engine.Hunt:
		m.takeHunt(reply)
	case engine.Share:
		m.takeLinks(reply)
	case engine.Record:
		m.takeRecording(reply)
	case engine.Export:
		m.takeExport(reply)
	}
}

// EngineStopped says that the engine has died, and its requests with it.
type EngineStopped struct{}

// Whatever is still missing is asked for again, as after any event.
func (EngineStopped) apply(m *Model) {
	if len(m.requests.waiting) == 0 {
		return
	}
	if m.busy(engine.Export) {
		m.sharing.Status = "The solver stopped before the file was made."
	}
	if m.busy(engine.Hunt) {
		m.endRuns()
		m.hunting.Remark = "The solver stopped during the test."
	}
	sharing := m.busy(engine.Share)
	clear(m.requests.waiting)
	m.solution.deaths++
	if m.solution.deaths == 1 {
		m.say("The solver stopped, and has been restarted.")
		return
	}
	m.notice = Notice{}
	if sharing {
		m.sharing.Failure = "The solver stopped before the link was made."
	}
	m.fail(
		Failed{
			Message:  "The solver stopped twice on this input, perhaps for lack of memory. Your text is as you left it.",
			CanRetry: true,
		},
	)
}
