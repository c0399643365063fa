package site

import (
	"context"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// A Lesson is one section of a puzzle's lessons.md. It has a heading, some words, and
// a block whose fence names its ID, and which holds what the puzzle's Lesson takes.
type Lesson struct{ ID, Title, Words, Position string }

// ReadLessons also returns what comes before the first.
func ReadLessons(markdown string) (introduction string, lessons []Lesson) {
	sections := strings.Split(markdown, "\n## ")
	for _, section := range sections[1:] {
		var lesson Lesson
		var rest string
		lesson.Title, rest, _ = strings.Cut(section, "\n")
		lesson.Words, rest, _ = strings.Cut(rest, "```")
		lesson.ID, rest, _ = strings.Cut(rest, "\n")
		lesson.Position, _, _ = strings.Cut(rest, "```")
		lessons = append(lessons, lesson)
	}
	return sections[0], lessons
}

// addLessons makes a page of each, and one that lists them.
func (s *Site) addLessons(ctx context.Context, p *puzzle.Puzzle) {
	folder := "lessons/" + p.ID + "/"
	index, lessons := ReadLessons(string(s.read("app/internal/puzzles/" + p.ID + "/lessons.md")))
	for i, lesson := range lessons {
		index += fmt.Sprintf("\n%d. [%s](%s.html)", i+1, lesson.Title, lesson.ID)
		page := lessonPage(p, lesson) + "[All the lessons](index.html)"
		if i+1 < len(lessons) {
			page += fmt.Sprintf(" · Next: [%s](%s.html)", lessons[i+1].Title, lessons[i+1].ID)
		}
		s.addArticle(ctx, folder+lesson.ID+".html", []byte(page))
	}
	s.addArticle(ctx, folder+"index.html", []byte(index))
}

func lessonPage(p *puzzle.Puzzle, lesson Lesson) string {
	figure, practice := puzzles.Lessons()[p](lesson.ID, lesson.Position)
	attributes := ""
	for _, key := range slices.Sorted(maps.Keys(figure)) {
		attributes += fmt.Sprintf(` %s="%s"`, key, html.EscapeString(strings.TrimSpace(figure[key])))
	}
	pairs := []link.Pair{{Key: "v", Value: "1"}, {Key: "puzzle", Value: p.ID}}
	for _, key := range slices.Sorted(maps.Keys(practice)) {
		pairs = append(pairs, link.Pair{Key: key, Value: practice[key]})
	}
	const page = `# %s
%s
<workings-figure puzzle="%s"%s with="none" without="answer">
</workings-figure>

<p><a id="practise" class="call" href="../../index.html#%s">Practise this</a></p>

`
	return fmt.Sprintf(page, lesson.Title, lesson.Words, p.ID, attributes, html.EscapeString(link.Fragment(pairs)))
}
