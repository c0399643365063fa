package script

import (
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/words"
)

// Arguments are those that a program is likeliest to want.
func Arguments(source, input string, part int) []string {
	flags := Flags(source, input, part)
	switch first, later := TakesPart(source); {
	case flags != nil && wantsArgument(source, input):
		return append(flags, ArgumentFor(input))
	case flags != nil:
		return flags
	case first:
		return []string{strconv.Itoa(part), ArgumentFor(input)}
	case later:
		return []string{ArgumentFor(input), strconv.Itoa(part)}
	case wantsArgument(source, input):
		return []string{ArgumentFor(input)}
	}
	return []string{}
}

var (
	// These only ask how the program was called, or about a flag.
	asksOfArguments = words.Pattern(`len\((sys\.)?argv\)|["'] +(not )?in (sys\.)?argv|arg[sv]\.(length|includes)|import argv|` +
		`argv\[0\]|process\.argv\[1\]|arg[sv]\[\d\] *[=!]=|add_argument\(\s*["']-`)
	takesNumber   = words.Pattern(`(\b(int|float|Number|parseInt|parseFloat|BigInt|Atoi)\(|[=(] *\+)[\w.]*[Aa]rg[sv]\[\d\]( *[^ ,]|, *10\))`)
	handsOn       = words.Pattern(`argv(\[1:\])? *[),=:]`)
	takesArgument = words.Pattern(`argv|Deno\.args|parseArgs|click\.argument|add_argument\(|os\.Args\[[1-9]|flag\.Args?\(`)
	partFlag      = words.Pattern(`flag\.(Int|Uint|String)(Var)?\((&\w+, *)?"part"`)
	inputFlag     = words.Pattern(`flag\.(Int|Uint|String)(?:64)?(?:Var)?\((?:&\w+, *)?"(input\w*|in|i|file\w*|f|path|n|num|number|target)", *(?:0|""),`)
)

// Flags are those that a program in Go has for its part, and for an input that it has no default for.
func Flags(source, input string, part int) (flags []string) {
	if HasPartFlag(source) {
		flags = append(flags, "-part", strconv.Itoa(part))
	}
	_, notNumber := strconv.Atoi(ArgumentFor(input))
	if found := inputFlag().FindStringSubmatch(source); found != nil && (found[1] == "String" || notNumber == nil) {
		flags = append(flags, "-"+found[2], ArgumentFor(input))
	}
	return flags
}

// HasPartFlag reports whether a program in Go is told its part as in -part 2.
func HasPartFlag(source string) bool { return partFlag().MatchString(source) }

// wantsArgument reports whether a program reads one, which the input or its file's name can be.
func wantsArgument(source, input string) bool {
	if strings.Contains(source, "add_argument(") {
		source = handsOn().ReplaceAllString(source, "") // to the parser, which says what it takes
	}
	source = asksOfArguments().ReplaceAllString(source, "")
	if _, err := strconv.ParseFloat(strings.TrimSpace(input), 64); err != nil {
		source = takesNumber().ReplaceAllString(source, "")
	}
	return takesArgument().MatchString(source)
}

// TakesPart reports whether a line takes the part from the first argument, or from a later one.
func TakesPart(source string) (first, later bool) {
	firsts := []string{"sys.argv[1]", "process.argv[2]", "Bun.argv[2]", "args[0]", "os.Args[1]", "flag.Arg(0)"}
	for line := range strings.Lines(source) {
		name, value, _ := strings.Cut(line, "=")
		name, _, _ = strings.Cut(strings.TrimSuffix(name, ":"), ", _")
		if !strings.HasSuffix(strings.ToLower(strings.TrimSpace(name)), "part") {
			continue
		}
		if slices.ContainsFunc(firsts, func(argument string) bool { return strings.Contains(value, argument) }) {
			return true, false
		}
		later = later || has(value, "argv", "args", "os.Args")
	}
	return false, later
}

// ArgumentFor is the input itself if that is one word. It serves as a file's name too.
func ArgumentFor(input string) string {
	const longest = 200
	if words := strings.Fields(input); len(words) == 1 && len(words[0]) <= longest {
		return words[0]
	}
	return "input.txt"
}

var splitsAtCRLF = words.Pattern(`\.Split\w*\(.*"\\r\\n`)

// WantsCRLF reports whether a program was written for a file from Windows, and for no other.
func (l *Language) WantsCRLF(source string) bool {
	if l == Go {
		return splitsAtCRLF().MatchString(source) && !has(source, `, "\n")`, `byte("\n"))`)
	}
	return l != Python && has(source, `split("\r\n")`, `split('\r\n')`) && !has(source, `split("\n")`, `split('\n')`, `\r?\n`)
}

// WithCRLF ends lines as such a file does.
func WithCRLF(input string) string {
	return strings.ReplaceAll(strings.ReplaceAll(input, "\r\n", "\n"), "\n", "\r\n")
}
