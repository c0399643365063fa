package script

import "example.com/workings/app/internal/words"

var terminalCode = words.Pattern(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\(.)`)

// WithoutTerminalCodes takes colours, and moves of the cursor, out of what a program has printed.
func WithoutTerminalCodes(output string) string { return terminalCode().ReplaceAllString(output, "") }
