package session

import (
	"cmp"

	"example.com/workings/app/internal/puzzle/listing"
)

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
	Name string // tells apart several of one kind
}

func (e Copy) apply(m *Model) { m.do(WriteClipboard{e}) }

// CopyAnswer copies the answer, if there is one.
type CopyAnswer struct{}

func (CopyAnswer) apply(m *Model) {
	if answer := m.Answer(); answer != nil && answer.Text != "" {
		Copy{Text: answer.Text, What: CopiedAnswer}.apply(m)
	}
}

// Copied says whether the clipboard took a text. If not, the page has selected it.
type Copied struct {
	What Copyable
	Name string
	OK   bool
}

func (e Copied) apply(m *Model) {
	inDialog := e.What == CopiedLink || e.What == CopiedSnippet
	refusal := "The browser refused the clipboard. The " + string(e.What) + " is selected, for you to copy."
	switch {
	case inDialog && e.OK:
		m.sharing.Status = "Copied."
		m.sharing.Copied = e.Name
	case inDialog:
		m.sharing.Status = refusal
	case e.OK:
		m.say("Copied the " + string(e.What) + ".")
	case e.What == CopiedProgram:
		m.say("The browser refused the clipboard, so the program has been saved as a file.")
		m.do(SaveText{Name: listing.FileName(m.Language()), Text: cmp.Or(m.Listing(), &Listing{}).Program})
	default:
		m.say(refusal)
	}
}
