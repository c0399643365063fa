package conformance

import (
	"encoding/json"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// spoilersStayHidden does not look for the answer, which a picture may spell a
// digit or a mark at a time. It checks that under a veil the run tells nothing:
// a late step says what step 0 says, and so does a panel's button pressed there.
// Where the answer is not a number, the picture is the answer, and may not change at all.
func spoilersStayHidden(t *testing.T, p *player.Player, answer puzzle.Answer) {
	_, isNumber := puzzle.ParseNumber(answer.Text)
	veiled := func(step string, set map[string]string) (player.Frame, string) {
		shot := player.FrameRequest{
			Step:   step,
			Width:  720,
			Height: 540,
			Hidden: player.HideSteps,
			Panels: allPanels(p),
		}
		shot.Code, shot.Traced = &player.CodeRequest{}, true
		shot.Options = p.Question.With(set).Options
		frame, svg := picture(t, p, shot)
		told := strings.Join(labels(frame.Scene), " ")
		if !isNumber {
			told = svg
		}
		return frame, told + "\n" + words(t, frame)
	}
	pressed := func(frame player.Frame) (told string) {
		for _, id := range slices.Sorted(maps.Keys(frame.Sheets)) {
			if rows := frame.Sheets[id].Buttons; rows != nil {
				_, after := veiled(rows[0][0].Step, rows[0][0].Set)
				told += after
			}
		}
		return told
	}

	first, atFirst := veiled("0", nil)
	for _, step := range someSteps(t, p)[1:] {
		frame, told := veiled(step, nil)
		if told != atFirst {
			t.Fatalf("with spoilers hidden, step %q tells\n%.600s\nwhere step 0 tells\n%.600s", step, told, atFirst)
		}
		if pressed(frame) != pressed(first) {
			t.Fatalf("with spoilers hidden, a button tells more at step %q than at step 0", step)
		}
	}

	// Step 0 itself may hold the input, but not the answer.
	said := labels(first.Scene)
	if isNumber && len(answer.Text) > 2 &&
		strings.Contains(strings.ReplaceAll(strings.Join(said, " ")+words(t, first), ",", ""), answer.Text) {
		t.Errorf("with spoilers hidden, step 0 says %s", answer.Text)
	}
	plain, _ := picture(t, p, player.FrameRequest{Step: "0", Width: 720, Height: 540})
	if extra := digitsIn(said) - digitsIn(labels(plain.Scene)); extra > 0 {
		t.Errorf("step 0 has %d more digits with spoilers hidden than without", extra)
	}
}

// theAnswerStaysHidden looks for it in all that is sent of each step, once the steps are revealed.
// Only an answer that is long enough not to turn up by chance can be looked for.
func theAnswerStaysHidden(t *testing.T, p *player.Player, answer puzzle.Answer) {
	last, err := p.LastStep(t.Context(), player.HideAnswer)
	must(t, err)
	steps := append(someSteps(t, p), last.String(), new(big.Int).Add(last, big.NewInt(1)).String())
	isTold := regexp.MustCompile(`\D` + regexp.QuoteMeta(strings.ReplaceAll(answer.Text, ",", "")) + `\D`)
	for _, step := range steps {
		shot := player.FrameRequest{Step: step, Width: 1400, Height: 1400, Hidden: player.HideAnswer, Panels: allPanels(p)}
		shot.Code, shot.Traced = &player.CodeRequest{}, true
		frame, _ := picture(t, p, shot)
		number, _ := puzzle.ParseNumber(frame.Step)
		if isVeiled := frame.Trace == nil; number.Sign() > 0 && isVeiled != (number.Cmp(last) > 0) {
			t.Fatalf("the last quiet step is %v, and step %v is veiled: %t", last, number, isVeiled)
		}
		told := strings.ReplaceAll(" "+strings.Join(labels(frame.Scene), " ")+words(t, frame), ",", "")
		isGiven := strings.Join(strings.Fields(p.Text), "") == answer.Text
		if len(answer.Text) > 3 && !isGiven && isTold.MatchString(told) {
			t.Fatalf("with the answer hidden, step %v says %s: %.900s", number, answer.Text, told)
		}
	}
}

// labels lists those that hold a digit. The others cannot spell a number.
func labels(picture *scene.Scene) (texts []string) {
	for _, item := range picture.Items {
		if label, ok := item.(scene.Label); ok && strings.ContainsAny(label.Text, "0123456789") {
			texts = append(texts, label.Text)
		}
	}
	return texts
}

func digitsIn(texts []string) (count int) {
	for _, r := range strings.Join(texts, "") {
		if r >= '0' && r <= '9' {
			count++
		}
	}
	return count
}

// words is all that the page is sent beside the picture and the step's number.
func words(t *testing.T, frame player.Frame) string {
	frame.Step = ""
	text, err := json.Marshal(frame)
	must(t, err)
	return string(text)
}
