package watch

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// mostListed is how many open calls a panel lists.
const mostListed = 12

func (s State) variablesSheet() (sheet puzzle.Sheet) {
	for i, call := range slices.Backward(s.Now.Calls) {
		if i == 0 || i >= len(s.Now.Calls)-mostListed {
			doing := "at line "
			if i == len(s.Now.Calls)-1 && !s.IsLast() {
				doing = "goes on to line "
			}
			sheet.Items = append(sheet.Items, s.variablesOf(call, doing))
		}
	}
	for _, call := range s.Now.Waiting {
		sheet.Items = append(sheet.Items, s.variablesOf(call, "waits at line "))
	}
	// What the last call has left is what the picture shows.
	if len(s.Now.Past) > 0 && len(s.Now.Calls) == 1 {
		last := slices.MaxFunc(s.Now.Past, func(a, b trace.Call) int { return a.Ended - b.Ended })
		if item := s.variablesOf(last, ""); last.Ended > 0 && item.Notes != nil {
			item.Text = "has ended"
			sheet.Items = append(sheet.Items, item)
		}
	}
	return sheet
}

func (s State) variablesOf(call trace.Call, doing string) puzzle.Item {
	const room, most = 160, 100
	item := puzzle.Item{Lead: "The program"}
	if call.Function != 0 {
		item.Lead = s.nameOf(call.Function)
	}
	if call.Line > 0 {
		item.Text = doing + strconv.Itoa(call.Line)
	}
	for _, variable := range call.Variables[:min(len(call.Variables), most)] {
		text := variable.Name + " = " + s.dialect.Write(variable.Value, room)
		if variable.Value.Len() > 8 && trace.Size(variable.Value) != "" {
			text += " " + trace.Size(variable.Value)
		}
		item.Notes = append(item.Notes, text)
	}
	return item
}

func (s State) callsSheet(width float64) (sheet puzzle.Sheet) {
	for _, asked := range s.Now.Asked {
		calls, different := s.callsOf(asked.Function), words.Count(asked.Counts.Len()/2, "different argument")
		const counted = "%s has been called %s, with %s."
		sheet.Notes = append(sheet.Notes, fmt.Sprintf(counted, s.nameOf(asked.Function), words.Count(calls, "time"), different))
	}
	if t := newTree(s); t != nil {
		const height = 240
		sheet.Scene = &scene.Scene{Width: width, Height: height, Foot: treeLegend.Height(width)}
		plane := scene.Plane{Origin: scene.Point{X: 4, Y: 4}, Width: (width - 8) / float64(t.leaves)}
		plane.Height = (height - 8 - sheet.Scene.Foot) / float64(t.levels*t.tallness())
		t.draw(sheet.Scene, plane)
		treeLegend.Draw(sheet.Scene, 1)
		sheet.Alt = "The tree of calls"
		if t.made < s.calls() {
			sheet.Notes = append(sheet.Notes, "The tree has the first "+words.Count(t.made, "call")+".")
		}
	}
	open := s.Now.Calls[1:]
	for _, call := range slices.Backward(open[max(0, len(open)-mostListed):]) {
		sheet.Items = append(sheet.Items, puzzle.Item{Lead: s.call(call), Text: "at line " + strconv.Itoa(call.Line)})
	}
	if more := s.Now.Depth() - mostListed; more > 0 {
		sheet.Items = append(sheet.Items, puzzle.Item{Text: "and " + words.Int(more) + " more"})
	}
	for _, call := range s.Now.Waiting {
		sheet.Items = append(sheet.Items, puzzle.Item{Lead: s.call(call), Text: "waits at line " + strconv.Itoa(call.Line)})
	}
	if sheet.Items == nil {
		sheet.Notes = append(sheet.Notes, "No call is open at this step.")
	}
	return sheet
}
