package views

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

func playerSection() *Node {
	return el("section", "player",
		region(transport),
		div("telling", el("p", "narration").id("narration").focusable(), frameRegion(afterSentence)),
		frameRegion(inspection),
		region(keypad),
	).id("player").label("Steps")
}

func transport(m *session.Model) *Node {
	play := icon("play", "play primary", "Play", "K", session.TogglePlay{})
	if m.Playing() {
		play = icon("play", "pause primary", "Pause", "K", session.TogglePlay{})
	}
	slide := func(stop string) session.Event { return session.Slide{Stop: int64(number(stop))} }
	slider := input("range").label("Position in the run").onValue("input", "slider", slide)
	timeline := cmp.Or(m.Outline.Timeline, &player.Timeline{})
	label := strings.TrimSpace("Next " + timeline.Name)
	next := icon("next", "next", label, "N", session.SeekNotable{Way: 1}).add(text(label))
	return div("transport",
		icon("back", "back", "Step back", ",", session.StepBy{Count: -1}),
		play,
		icon("forward", "forward", "Step forward", ".", session.StepBy{Count: 1}),
		div("track", div("ticks").id("ticks"), slider).title(either(timeline.Ticks == nil, "", "Each mark is a "+timeline.Name)),
		when(!m.Display.Figure && !m.Watching(), next.flag("aria-disabled", timeline.Ticks == nil).extra()),
		div("exact",
			when(m.Watching(), strideMenu(m)),
			icon("first", "first", "First step", "Home", session.Seek{Step: "0"}),
			stepBox(m),
			icon("last", "last", "Last step", "End", session.Seek{}),
			speedMenu(m),
		).extra(),
		when(!m.Display.Figure, moreControls(m)),
	).flag("hidden", !m.Offers(doc.PlayerControl))
}

func moreControls(m *session.Model) *Node {
	label := either(m.Screen.More, "Fewer controls", "More controls")
	press := icon("more-controls", "sliders", label, "", session.ShowMore{On: !m.Screen.More})
	return press.add(text(label)).attr("aria-expanded", strconv.FormatBool(m.Screen.More))
}

func stepBox(m *session.Model) *Node {
	const short = 5 // digits
	box := input("").attr("inputmode", "numeric").attr("autocomplete", "off").label("Step")
	box.onValue("change", "step", func(step string) session.Event { return session.Seek{Step: step} })
	exact, brief := "", ""
	if steps := m.Solution.Steps; steps != nil && !m.HidesSteps() {
		digits := steps.Count.String()
		exact = words.Group(digits)
		brief = either(len(digits) > short, words.Rough(words.Log2(steps.Count)), exact)
	}
	class := "step" + ifThen(m.HidesSteps(), "steps-hidden")
	return el("label", class, box, text("of "+brief)).title("Step (G), of " + exact)
}

func speedMenu(m *session.Model) *Node {
	var choices []puzzle.Choice
	for i, speed := range session.Speeds {
		choices = append(choices, puzzle.Choice{ID: strconv.Itoa(i), Label: speed.Label})
	}
	choose := func(speed string) session.Event { return session.SetSpeed{Speed: number(speed)} }
	return menu("speed", options(choices...), strconv.Itoa(m.Playback.Speed), choose).label("Speed")
}

func afterSentence(m *session.Model) *Node {
	var lesson *Node
	if offered := frameOf(m).Lesson; offered != nil && !m.Display.Figure && !m.Playing() {
		lesson = pageLink(*offered).id("lesson")
	}
	return together(lesson, when(m.HidesSteps(), reveal("steps", "Reveal the steps", session.RevealSteps{})))
}

func inspection(m *session.Model) *Node {
	frame := frameOf(m)
	pinned := m.Stage.Pinned && frame.Inspection != ""
	told := div("",
		paragraph("", frame.Inspection).id("inspection"),
		when(pinned && frame.Because != nil, paragraphs("because", frame.Because).focusable()),
		writes(m),
	)
	if pinned {
		told.focusable().group("The selected cell")
	}
	return div("inspection"+ifThen(frame.Inspection == "", "empty")+ifThen(pinned, "pinned"),
		told,
		when(pinned, icon("release", "cross", "Let the cell go", "Esc", session.Deselect{})),
	)
}

func keypad(m *session.Model) *Node {
	keys := div("keypad").group("Keys for the selected cell")
	for _, key := range cmp.Or(m.Stage.Tool, &puzzle.Tool{}).Keys {
		keys.add(button("key-"+key.ID, key.Label, session.PressedKey{Key: key.ID}))
	}
	return when(keys.children != nil, keys)
}
