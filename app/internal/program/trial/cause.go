package trial

import (
	"strings"

	"example.com/workings/app/internal/words"
)

var (
	// Go, Rust, Java and the compilers name the cause first, and a stack or more errors follow.
	openingCause = words.Pattern(
		`(?m)^(panic: .*|fatal error: .*|thread .* panicked at .*(:\n.*)?|Exception in thread .*|\S+\.go:\d+:\d+: .*|.*\berror(\[\w+\]| TS\d+)?: .*)$`,
	)
	// Python ends with the exception that it died of, and Node follows that with a stack and its version.
	exception = words.Pattern(`(?m)^(Uncaught )?[\w.$]*(Error|Exception|StopIteration)\b( \[\w+\])?(: .*)?$`)
)

// causeOf finds the line of a crash's report that names its cause.
func causeOf(report string) string {
	if all := exception().FindAllString(report, -1); all != nil {
		return all[len(all)-1]
	}
	if cause := openingCause().FindString(report); cause != "" {
		return strings.ReplaceAll(cause, "\n", " ")
	}
	return strings.TrimSpace(lastLine(report))
}
