package session_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/puzzles"
)

// pretendToRun answers part 1 of the splitter, and adds a digit to the answer that a source names, as in "spoil(3)" or "spoil(all)".
func pretendToRun(message string) string {
	var order sandbox.Order
	ran := sandbox.Ran{End: "crashed"}
	chosen, _ := puzzles.Find("splitter")
	question, _ := doc.Question{Part: 1}.Resolve(chosen)
	_ = json.Unmarshal([]byte(message), &order)
	if p, err := player.Open(context.Background(), chosen, order.Input, question); err == nil {
		answer, _ := p.Solve(context.Background())
		ran = sandbox.Ran{End: "ended", Output: answer.Text}
		if strings.Contains(order.Source, "spoil("+answer.Text+")") || strings.Contains(order.Source, "spoil(all)") {
			ran.Output += "7"
		}
	}
	text, _ := json.Marshal(ran)
	return string(text)
}

func (s *story) programEvent(verb, argument string) session.Event {
	return map[string]session.Event{
		"type-program":    session.ProgramTyped{Text: textNamed(argument)},
		"retype-program":  session.ProgramTyped{Text: textNamed(argument), ReplacesAll: true},
		"undo-program-to": session.ProgramTyped{Text: textNamed(argument), Undoes: true},
		"new-program":     session.OpenProgram{},
		"rename-program":  session.RenameProgram{Name: argument},
		"delete-program":  session.DeleteProgram{Number: s.Program().Entry},
		"restore-program": session.RestoreProgram{},
		"choose-language": session.ChooseProgramLanguage{ID: argument},
		"edit-and-run":    session.EditListing{},
		"run":             session.RunProgram{},
		"stop":            session.StopProgram{},
		"open-failure":    session.OpenFailure{},
		"back-to-own":     session.BackToOwn{},
		"share-program":   session.ShareProgram{Carried: true},
	}[verb]
}

func (s *story) askOfPrograms(question string) (said string, isQuestion bool) {
	switch question {
	case "program":
		return nameOf(s.Program().Text), true
	case "program-language":
		if language := s.Program().Language; language != nil {
			said = language.Name
		}
		return said, true
	case "own-programs": // as the next visit finds them
		return strings.Join(s.browser.nextVisit().open().programs(), "\n"), true
	case "has-run":
		return fmt.Sprint(s.runs > 0), true
	case "hunt":
		return describeHunt(s.Hunt()), true
	}
	return "", false
}

func (t *tab) programs() (found []string) {
	t.browser.settle()
	for _, item := range t.Entries().Of(session.ProgramsShelf) {
		t.send(session.OpenProgram{Number: item.Number})
		t.browser.settle()
		found = append(found, item.Label+": "+nameOf(t.Program().Text))
	}
	return found
}

func describeHunt(hunt session.Hunt) string {
	switch {
	case hunt.Running:
		return "running"
	case hunt.Hunted == nil:
		return hunt.Remark
	case hunt.Outdated:
		return "outdated"
	case hunt.Hunted.Failure == nil:
		return hunt.Hunted.Verdict
	}
	return fmt.Sprintf("%s: %s, not %s", hunt.Hunted.Verdict, hunt.Hunted.Failure.Wrong, orNone(hunt.Hunted.Failure.Right))
}
