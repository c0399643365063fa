package conformance

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// spoilersStayHidden does not look for the answer, which a picture may spell a
// digit or a mark at a time. It checks that with its steps hidden the run tells nothing:
// a late step says what step 0 says, and so does a panel's button pressed there.
// Where the answer is not a number, the picture is the answer, and may not change at all.
func (s subject) spoilersStayHidden() {
	_, isNumber := puzzle.ParseNumber(s.answer.Text)
	hidden := func(step string, set map[string]string) (player.Frame, string) {
		request := s.everything(step, 720, player.HideSteps)
		request.Options = s.Question.With(set).Options
		frame := s.frame(request)
		if isNumber {
			return frame, s.told(frame)
		}
		return frame, svgOf(frame) + s.told(frame)
	}
	pressed := func(frame player.Frame) (told string) {
		for _, id := range slices.Sorted(maps.Keys(frame.Sheets)) {
			if rows := frame.Sheets[id].Buttons; rows != nil {
				_, after := hidden(rows[0][0].Step, rows[0][0].Set)
				told += after
			}
		}
		return told
	}

	first, atFirst := hidden("0", nil)
	for _, step := range s.someSteps()[1:] {
		frame, told := hidden(step, nil)
		if told != atFirst {
			s.Fatalf("with spoilers hidden, step %s tells\n%.600s\nwhere step 0 tells\n%.600s", step, told, atFirst)
		}
		if pressed(frame) != pressed(first) {
			s.Fatalf("with spoilers hidden, a button tells more at step %s than at step 0", step)
		}
	}

	// Step 0 itself may hold the input, but not the answer.
	if isNumber && len(s.answer.Text) > 2 && strings.Contains(atFirst, s.answer.Text) {
		s.Errorf("with spoilers hidden, step 0 says %s", s.answer.Text)
	}
	if extra := digitsIn(first) - digitsIn(s.frame(s.everything("0", 720, player.HideNothing))); extra > 0 {
		s.Errorf("step 0 has %d more digits with spoilers hidden than without", extra)
	}
}

// theAnswerStaysHidden looks for it in all that is sent of each step, once the steps are revealed.
// Only an answer that is long enough not to turn up by chance can be looked for.
func (s subject) theAnswerStaysHidden() {
	last, err := s.LastStep(s.Context(), player.HideAnswer)
	must(s, err)
	isTold := regexp.MustCompile(`\D` + regexp.QuoteMeta(strings.ReplaceAll(s.answer.Text, ",", "")) + `\D`)
	isGiven := strings.Join(strings.Fields(s.Text), "") == s.answer.Text
	for _, step := range append(s.someSteps(), last.String(), after(last).String()) {
		frame := s.frame(s.everything(step, 1900, player.HideAnswer))
		number := numberOf(frame.Step)
		if isHidden := frame.Trace == nil; number.Sign() > 0 && isHidden != (number.Cmp(last) > 0) {
			s.Fatalf("the last quiet step is %v, and step %v is hidden: %t", last, number, isHidden)
		}
		if told := s.told(frame); len(s.answer.Text) > 3 && !isGiven && isTold.MatchString(told) {
			s.Fatalf("with the answer hidden, step %v says %s: %.900s", number, s.answer.Text, told)
		}
	}
}

// labels joins those that hold a digit. The others cannot spell a number.
func labels(frame player.Frame) (text string) {
	for _, item := range frame.Scene.Items {
		if label, ok := item.(scene.Label); ok && strings.ContainsAny(label.Text, "0123456789") {
			text += " " + label.Text
		}
	}
	return text
}

func digitsIn(frame player.Frame) int {
	return len(regexp.MustCompile(`\d`).FindAllString(labels(frame), -1))
}

// told is those, and all that the page is sent beside the picture and the step's number, with no digits grouped.
func (s subject) told(frame player.Frame) string {
	frame.Step = ""
	text, err := json.Marshal(frame)
	must(s, err)
	return strings.ReplaceAll(labels(frame)+" "+string(text), ",", "")
}
