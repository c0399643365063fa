package sudoku

import (
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/sudoku"
)

var (
	nearly81 = words.Pattern(`(^|[^0-9._*xX-])[0-9._*xX-]{72,90}($|[^0-9._*xX-])`)
	likeARow = words.Pattern(`^\W*([0-9._*xX-][^A-Za-z0-9]*){7,}$|([\t,;].*){7}`)
)

func explains(line puzzle.Mix) bool {
	const fewestInAPuzzle = 40 // beside an address or an id
	cells := line.Digits + line.Count("._*xX-")
	return line.Count("^") == 0 && (cells+line.Others >= line.Letters || cells >= fewestInAPuzzle)
}

func recognise(head string) puzzle.Certainty {
	const enough = 20
	boards, faults := 0, 0
	for _, err := range sudoku.NewReader(strings.NewReader(head)).All() {
		if err == nil {
			boards++
		} else {
			faults++
		}
		if boards+faults == enough {
			break
		}
	}
	switch {
	case faults == 0:
		return puzzle.Reads
	case boards > 0 || sudoku.Resembles(head):
		return puzzle.Sure
	}
	return recogniseFaulty(head[:min(len(head), 3000)])
}

func recogniseFaulty(head string) puzzle.Certainty {
	rows := 0
	for line := range strings.Lines(head) {
		if strings.ContainsAny(line, "123456789") && likeARow().MatchString(strings.TrimRight(line, "\r\n")) {
			rows++
		}
	}
	hasLongRun := nearly81().MatchString(head)
	switch {
	case rows >= 4 || rows > 0 && hasLongRun || strings.Contains(head, "<opensudoku"):
		return puzzle.Sure
	case rows > 0 || hasLongRun:
		return puzzle.Maybe
	}
	return puzzle.Unlike
}
