package views

import (
	"encoding/base64"
	"strconv"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// noWords is left out of its parent, which the style sheet can then tell is empty.
var noWords = &Node{}

func text(words string) *Node {
	if words == "" {
		return noWords
	}
	return only("span", words)
}

// only is an element with words and nothing else.
func only(tag, words string) *Node { return &Node{leaf: wording{tag: tag, words: words}} }

func when(shown bool, node *Node) *Node {
	if !shown {
		return nil
	}
	return node
}

// ifThen is a class to add to another, or none.
func ifThen(on bool, class string) string {
	if on {
		return " " + class
	}
	return ""
}

// either chooses between two wordings.
func either(isFirst bool, first, second string) string {
	if isFirst {
		return first
	}
	return second
}

func div(class string, children ...*Node) *Node { return el("div", class, children...) }
func span(class, words string) *Node            { return el("span", class, text(words)) }
func paragraph(class, words string) *Node       { return el("p", class, text(words)) }

// remark is a paragraph that is there only if it has words.
func remark(class, words string) *Node { return when(words != "", paragraph(class, words)) }

func paragraphs(class string, lines []string) *Node {
	block := div(class)
	for _, line := range lines {
		block.add(only("p", line))
	}
	return block
}

func warning(words string, control *Node) *Node { return div("warning", paragraph("", words), control) }

// together is several elements that are laid out as their parent's own.
func together(children ...*Node) *Node { return div("together", children...) }

func field(label string, control *Node) *Node { return el("label", "field", text(label), control) }

func fieldset(legend string, controls *Node) *Node {
	return el("fieldset", "", el("legend", "", text(legend)), controls)
}

// fold is a section that the browser opens and closes by itself.
func fold(id, title string, children ...*Node) *Node {
	return el("details", "fold", el("summary", "", text(title))).add(children...).id(id)
}

// outLink opens beside the page, so that nothing here is lost.
func outLink(address, label string) *Node {
	return el("a", "", text(label)).attr("href", address).attr("target", "_blank")
}

func preformatted(id, words string) *Node {
	return el("pre", "scrolls", text(words)).id(id).verbatim()
}

func svgImage(svg, alt string) *Node {
	source := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(svg))
	return when(svg != "", el("img", "").attr("src", source).attr("alt", alt))
}

func meter(m puzzle.Meter) *Node {
	return div("meter",
		el("p", "", el("strong", "", text(m.Label)), text(m.Figure)),
		el("progress", "").attr("max", "1").attr("value", strconv.FormatFloat(m.Share, 'f', 4, 64)).label(m.Label),
		remark("quiet", m.Status),
	)
}

func progressRow(progress *engine.Progress, cancel *Node) *Node {
	if progress == nil {
		return nil
	}
	return div("row progress", meter(puzzle.Meter{Label: words.Sentence(progress.Text), Share: progress.Share}), cancel)
}

// TooBigForBox reports whether a text must be held outside the DOM, which would freeze on it.
func TooBigForBox(content string) bool {
	const mostBytes, mostLines = 1_000_000, 15_000
	return len(content) > mostBytes || len(content) > mostLines && strings.Count(content, "\n") > mostLines
}
