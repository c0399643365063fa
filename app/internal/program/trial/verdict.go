package trial

import (
	"cmp"
	"strings"
)

// RightForOwn is the verdict on a program that fails only on inputs which the person was not given.
const RightForOwn = "right for your input"

// Headline is the verdict.
func (r Result) Headline() string {
	if r.OwnVerdict == RightForOwn {
		return RightForOwn
	}
	return cmp.Or(string(r.Outcome), NoFault)
}

// IsRight reports whether the program gives its owner no cause to change it.
func (r Result) IsRight() bool { return r.Failure == nil || r.OwnVerdict == RightForOwn }

// OfOwn is the sentence that follows the headline, or "". It gives nothing away.
func (r Result) OfOwn() string {
	const longest = 20
	switch Outcome(r.OwnVerdict) {
	case RightForOwn:
		if input := strings.Fields(r.Failure.Text); len(input) == 1 && len(input[0]) <= longest {
			return "It would fail on " + input[0] + "."
		}
		return "It would fail on another."
	case Wrong:
		return "Its answer to your input is wrong."
	case Crash:
		return "It crashes on your input."
	case Hang:
		return "It does not finish in time on your input."
	case Silent:
		return "It prints no answer to your input."
	}
	return ""
}
