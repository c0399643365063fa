package session

import "example.com/workings/app/internal/puzzle/listing"

// A Copyable is something that has a Copy button.
type Copyable string

// The copyables.
const (
	CopiedAnswer  Copyable = "answer"
	CopiedInput   Copyable = "input"
	CopiedProgram Copyable = "program"
	CopiedLink    Copyable = "link"
	CopiedSnippet Copyable = "snippet"
)

// Copy puts a text on the clipboard.
type Copy struct {
	Text string
	What Copyable
	Box  string // the ID of the element that shows it, if one does
}

func (e Copy) apply(m *Model) { m.do(WriteClipboard(e)) }

// Copied says whether the clipboard took a text. If not, the page has selected it.
type Copied struct {
	Copy Copy
	OK   bool
}

func (e Copied) apply(m *Model) {
	what := e.Copy.What
	inDialog := what == CopiedLink || what == CopiedSnippet
	refusal := "The browser refused the clipboard. The " + string(what) + " is selected, for you to copy."
	switch {
	case inDialog && e.OK:
		m.Sharing.Status = "Copied."
		m.Sharing.Copied = e.Copy.Box
	case inDialog:
		m.Sharing.Status = refusal
	case e.OK:
		m.say("Copied the " + string(what) + ".")
	case what == CopiedProgram:
		m.say("The browser refused the clipboard, so the program has been saved as a file.")
		m.do(SaveText{Name: listing.FileName(m.Language()), Text: e.Copy.Text})
	default:
		m.say(refusal)
	}
}
