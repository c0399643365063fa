package listing

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// Read reads a puzzle's folder "listing".
func Read(files fs.FS) (Set, error) {
	set := Set{}
	for id, language := range syntaxes {
		source, err := fs.ReadFile(files, "listing/"+language.file)
		if err != nil {
			return nil, err
		}
		r := reader{syntax: language}
		for number, text := range strings.Split(string(source), "\n") {
			if err := r.read(text); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", language.file, number+1, err)
			}
		}
		if len(r.open) > 0 {
			return nil, fmt.Errorf("%s: an @if has no @endif", language.file)
		}
		set[id] = r.lines
	}
	return set, nil
}

type reader struct {
	syntax
	lines   Listing
	open    []Line // the conditions in force, innermost last
	showing bool
}

// cut parts a line's code and comment from its marks.
func (r *reader) cut(text string) (plain string, marks []string) {
	code, comment, _ := strings.Cut(text, r.comment)
	remark, rest, marked := strings.Cut(comment, " @")
	if !marked {
		return text, nil
	}
	plain = strings.TrimRight(code, " \t")
	switch {
	case remark != "" && plain == "":
		plain = code + r.comment + remark
	case remark != "":
		plain += r.gap + r.comment + remark
	}
	return plain, strings.Split(rest, " @")
}

func (r *reader) read(text string) error {
	plain, marks := r.cut(text)
	if plain == "" && marks != nil {
		return r.obey(marks[0])
	}
	line := r.newLine(plain)
	for _, mark := range marks {
		if !line.addCondition(mark) {
			line.addName(mark)
		}
	}
	r.lines = append(r.lines, line)
	return nil
}

func (r *reader) newLine(text string) Line {
	line := Line{Text: text, Shown: r.showing}
	if r.showing {
		line.HTML = r.colour(text)
	}
	for _, block := range r.open {
		line.When = append(line.When, block.When...)
		line.Added = line.Added || block.Added
	}
	return line
}

// obey carries out a mark that is on a line of its own.
func (r *reader) obey(mark string) error {
	var block Line
	alternative, isAlternative := strings.CutPrefix(mark, "or ")
	switch {
	case mark == "show" || mark == "hide":
		r.showing = mark == "show"
	case mark == "endif" && len(r.open) > 0:
		r.open = r.open[:len(r.open)-1]
	case block.addCondition(mark):
		r.open = append(r.open, block)
	case isAlternative && len(r.lines) > 0:
		condition, code, _ := strings.Cut(alternative, ": ")
		above := r.lines[len(r.lines)-1]
		line := r.newLine(strings.TrimSuffix(above.Text, strings.TrimLeft(above.Text, " \t")) + code)
		line.When = append(slices.Clone(line.When), condition)
		line.Added = true
		line.Names = above.Names
		line.Labels = above.Labels
		r.lines = append(r.lines, line)
	default:
		return errors.New("@" + mark + " cannot stand here")
	}
	return nil
}

func (l *Line) addCondition(mark string) (isCondition bool) {
	word, condition, _ := strings.Cut(mark, " ")
	if word != "if" && word != "added" {
		return false
	}
	l.When = append(l.When, condition)
	l.Added = l.Added || word == "added"
	return true
}

func (l *Line) addName(mark string) {
	name, values, hasValues := strings.Cut(mark, "(")
	l.Names = append(l.Names, name)
	if !hasValues {
		return
	}
	l.Labels = map[string]string{}
	for value := range strings.SplitSeq(strings.TrimSuffix(values, ")"), ", ") {
		key, spelling, isSpelled := strings.Cut(value, "=")
		if !isSpelled {
			spelling = key
		}
		l.Labels[key] = spelling
	}
}
