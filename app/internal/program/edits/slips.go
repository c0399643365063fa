package edits

import (
	"strconv"
	"strings"

	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/words"
)

// A family is words or symbols that are mistaken for each other.
type family struct {
	cost    int
	members string
}

var (
	anywhere = []family{
		{1, "< <="}, {1, "> >="}, {1, "+ -"}, {1, "= +="}, {1, "+= -="}, {1, "== !="}, {1, "break continue"},
		{2, "< <= > >= == !="}, {2, "+ - * / %"}, {2, "= += -= *="}, {3, "& | ^"}, {3, "<< >>"}, {3, "|= &= ="},
		{2, "min max"}, {2, "floor ceil round"}, {2, "keys values"},
	}
	inPython = []family{
		{1, "and or"}, {1, "True False"}, {1, "/ //"}, {2, "+ - * // % **"}, {2, "any all"}, {2, "len sum min max"}, {2, "if elif while"},
		{3, "keys values items"}, {3, "pop popleft"}, {3, "append appendleft extend"}, {3, "add discard update"}, {3, "index rindex count"},
		{3, "set list"}, {3, "int abs ceil floor"}, {3, "return yield"}, {3, "pass break continue"},
	}
	inBraces = []family{{1, "&& ||"}, {1, "true false"}, {1, "++ --"}}
	inScript = []family{
		{1, "=== !=="}, {2, "< <= > >= === !=="}, {2, "+ - * **"}, {2, "in of"}, {2, "?? || &&"}, {2, "some every"}, {2, "const let"}, {2, "if while"},
		{3, "pop shift"}, {3, "push unshift"}, {3, "add delete has"}, {3, "has get set"}, {3, "indexOf lastIndexOf"}, {3, "length size"},
		{3, "floor ceil trunc abs"},
	}
	inGo = []family{{2, "Min Max"}, {2, "Floor Ceil Round"}, {3, "Index LastIndex"}}

	families = map[*script.Language][][]family{
		script.Python:     {anywhere, inPython},
		script.JavaScript: {anywhere, inBraces, inScript},
		script.TypeScript: {anywhere, inBraces, inScript},
		script.Go:         {anywhere, inBraces, inGo},
	}
)

func (p *program) editToken(i int) {
	t := p.at(i)
	for _, group := range families[p.language] {
		for _, f := range group {
			if t.isAmong(f.members) {
				p.swap(t, f.cost, strings.Fields(f.members)...)
			}
		}
	}
	switch t.kind {
	case number:
		p.editNumber(i)
	case quoted:
		p.editText(t)
	case word:
		p.editName(i)
	case symbol:
		p.editOperator(i)
	}
	p.editOperand(i)
	p.editNegation(i)
}

func (p *program) editNumber(i int) {
	const mostNames = 8
	t := p.at(i)
	digits := strings.TrimRight(t.text, "jn")
	n, err := strconv.Atoi(digits)
	if err != nil {
		return
	}
	offer := func(cost int, numbers ...int) {
		for _, each := range numbers {
			if each >= 0 || !p.at(i-1).isAmong("+ -") {
				p.swap(t, cost, strconv.Itoa(each)+t.text[len(digits):])
			}
		}
	}
	offer(1, n+1, n-1)
	offer(2, 0, 1, 2, n+2, n-2, -n)
	if p.at(i-1).text == ":" && p.at(i+1).text == "]" {
		p.swap(t, 2, "") // a slice that is cut short
	}
	offer(4, 3, 4, 8, 2*n, n/2, 10*n)
	for _, name := range p.nearest(variable, t, mostNames) {
		if p.Sorts[name].fits(Numbers) {
			p.swap(t, 4, name)
		}
	}
}

// editText is for one of a single character.
func (p *program) editText(t token) {
	if len(t.text) == len(`"^"`) {
		for _, symbol := range p.Symbols {
			p.swap(t, 2, t.text[:1]+string(symbol)+t.text[2:])
		}
	}
}

func (p *program) editName(i int) {
	const mostNames, likelyNames = 24, 6
	t, role := p.at(i), p.roleOf(i)
	if t.text == "abs" && p.at(i-1).text != "." {
		p.swap(t, 3, "")
	}
	if role == fixed {
		return
	}
	alike := 0
	for _, name := range p.nearest(role, t, mostNames) {
		cost := MostCost
		if p.Sorts[name].fits(p.Sorts[t.text]) {
			cost = 3 + min(alike/likelyNames, 1)
			alike++
		}
		p.swap(t, cost, name)
	}
	if role == variable && p.Sorts[t.text].fits(Numbers) {
		p.swap(t, 4, "0", "1")
	}
}

func (p *program) editOperator(i int) {
	before, t, after := p.at(i-1), p.at(i), p.at(i+1)
	switch isBinary := before.endsValue(); {
	case t.text == "-" && !isBinary:
		p.swap(t, 1, "")
	case t.isAmong("+ - * /") && isBinary && after.kind != symbol:
		// The space before it goes too.
		t.from = max(before.to, p.starts[t.line-1])
		cost := 3
		if after.kind == number {
			cost = 2
		}
		p.replace(t, after, cost, "")
		// Two numbers that are made into one key.
		if p.language == script.Python {
			p.swap(t, 3, ",")
		}
		if p.language != script.Go {
			p.swap(t, 3, ` + "," +`)
		}
	}
}

// editOperand adds what may have been left out of a sum.
func (p *program) editOperand(i int) {
	before, t, after := p.at(i-1), p.at(i), p.at(i+1)
	isNumeric := p.roleOf(i) == variable && p.Sorts[t.text].fits(Numbers)
	if after.isAmong("( . = += -= := ++ -- [ =>") || before.isAmong("for let const var def") {
		isNumeric = isNumeric && after.isAmong(". [")
	} else if isNumeric || p.roleOf(i) == field {
		p.swap(t, 3, t.text+" + 1", t.text+" - 1")
	} else if t.isAmong(") ]") && (after.text != "{" || p.language == script.Go) {
		p.swap(t, 4, t.text+" + 1", t.text+" - 1")
	}
	if isNumeric && (before.isAmong("* / // % -") || after.isAmong("* / // % **")) {
		p.swap(t, 3, "("+t.text+" + 1)", "("+t.text+" - 1)")
	}
	if isNumeric && !before.isAmong("+ - for let const var def") {
		p.swap(t, 3, "-"+t.text)
	}
	if abs := absolute[p.language]; isNumeric && abs != "" && !after.isAmong(". [") {
		p.swap(t, MostCost, abs+"("+t.text+")")
	}
}

var absolute = map[*script.Language]string{script.Python: "abs", script.JavaScript: "Math.abs", script.TypeScript: "Math.abs"}

func (p *program) editNegation(i int) {
	t, isPython := p.at(i), p.language == script.Python
	switch {
	case t.isAmong("not !"):
		t.to = max(t.to, min(p.at(i+1).from, t.to+1))
		p.swap(t, 2, "")
	case isPython && t.text == "in":
		p.swap(t, 2, "not in")
	case isPython && t.isAmong("if elif while and or is"):
		p.swap(t, 2, t.text+" not")
	case isPython:
	case p.at(i-1).isAmong("&& || ;") || p.at(i-1).isAmong("if for") && t.text != "(" || p.at(i-2).isAmong("if while") && p.at(i-1).text == "(":
		p.swap(t, 2, "!"+t.text)
	}
}

var (
	itemSet      = words.Pattern(`^(.*?)([\w.]+)\[([^=]+)\] *= *([^=]+)$`)
	joinedFields = words.Pattern(`\}(\$?\{)`)
	absoluteSum  = words.Pattern(`([\w.]*[aA]bs)\(([^()]+?) ?\+ ?([^()]+)\)`)
	textSplit    = words.Pattern(`strings\.Split\(([\w()]+), `)
	mapSet       = words.Pattern("^(.*?)([\\w.]+)\\.set\\((`[^`]*`|[^,]+), *([^=]+)$")
)

// editLine has the few edits that are of more than a token.
func (p *program) editLine(line int) {
	text := p.lineText(line)
	offer := func(cost int, text string) { p.edits = append(p.edits, Edit{line, text, cost}) }
	code := strings.TrimSpace(text)
	indent := text[:strings.Index(text, code)]
	offer(1, joinedFields().ReplaceAllString(text, "},$1"))
	offer(3, absoluteSum().ReplaceAllString(text, "$1($2) + $1($3)"))
	// A count that is set where it should be added to, and the empty line after an input's last.
	switch p.language {
	case script.Python:
		key := "$3"
		if found := itemSet().FindStringSubmatch(text); found != nil && strings.Contains(found[3], ",") && found[3][0] != '(' {
			key = "($3)"
		}
		offer(2, itemSet().ReplaceAllString(text, "$1$2[$3] = $2.get("+key+", 0) + $4"))
		offer(2, strings.Replace(text, ".split(", ".strip().split(", 1))
	case script.JavaScript, script.TypeScript:
		offer(2, itemSet().ReplaceAllString(text, "$1$2[$3] = ($2[$3] ?? 0) + $4"))
		offer(2, mapSet().ReplaceAllString(text, "$1$2.set($3, ($2.get($3) ?? 0) + $4"))
		offer(2, strings.Replace(text, ".split(", ".trim().split(", 1))
	case script.Go:
		offer(2, textSplit().ReplaceAllString(text, "strings.Split(strings.TrimSpace($1), "))
	}
	if strings.ContainsAny(code[max(0, len(code)-1):], ":{},([") {
		return
	}
	if p.language != script.Python {
		offer(MostCost, "")
		return
	}
	offer(MostCost, indent+"pass")
	for above := line - 1; above > 0 && indent != ""; above-- {
		outer := p.lineText(above)
		if depth := len(outer) - len(strings.TrimLeft(outer, " \t")); depth < len(indent) && depth < len(outer) {
			offer(4, outer[:depth]+code)
			break
		}
	}
}
