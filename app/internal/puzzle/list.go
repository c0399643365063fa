package puzzle

import (
	"context"
	"fmt"
	"io"
	"iter"

	"example.com/workings/app/internal/words"
)

// PickKey is the number option that picks one input from a text that holds many.
const PickKey = "pick"

// PastTheEnd is the error for a pick that a list is too short for.
func PastTheEnd(pick, count int) error {
	return fmt.Errorf("%s %d is past the end: the input has %s", PickKey, pick, words.Count(count, "puzzle"))
}

// A ListReader lets the command read a file of any number of inputs, one at a time.
type ListReader struct {
	// All's remarks are complete once the entries are.
	All func(r io.Reader) (entries iter.Seq[Entry], remarks func() []string)
	// Pick gives the nth good input, from 1, as a text of its own; or, if there are fewer, no text and how many there are.
	Pick func(r io.Reader, n int) (text string, count int, err error)
}

// An Entry is one input of a list, or the fault in its place.
type Entry struct {
	Line  int
	Solve func(ctx context.Context, s Settings) (Answer, error) // with a note only if the outcome is unusual
	Err   error
}
