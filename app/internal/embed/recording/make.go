package recording

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/words"
)

// A picture is drawn for a phone, and scaled up.
const (
	Width  = 360
	Height = 300

	codeWidth = 45 // in characters
)

// A longer run is thinned: to the first of these that keeps it within mostBytes, or else to the last.
var frameCounts = []int64{400, 150, 60, 24, 10, 4, 1}

// mostBytes is for the packed recording before base64, so that a figure is some 120 kB on the wire.
const mostBytes = 110_000

// A Request says what to record of a player's run.
type Request struct {
	Look    doc.Look
	Display doc.Display
	Code    listing.Listing // the lines to show, if the Display has code

	animated      bool // so its words are in the picture
	width, height int  // in place of Width and Height
}

var errTooLarge = errors.New("the recording is too large")

// Make records as many of the steps asked for as a post can afford.
// One that hides the answer is a single step, with the rest for a reader who asks.
func Make(ctx context.Context, p *player.Player, request Request) (*Recording, error) {
	if !request.Display.Hide {
		return makeAffordable(ctx, p, request)
	}
	open := request
	open.Display.Hide = false
	revealed, err := makeAffordable(ctx, p, open)
	if err != nil {
		return nil, err
	}
	step := revealed.Frames[revealed.Chosen].Step
	request.Display.From, request.Display.To = step, step
	request.Display.Controls = "none"
	hidden, err := makeAffordable(ctx, p, request)
	if err != nil {
		return nil, err
	}
	hidden.Revealed = revealed.Packed()
	hidden.summary = revealed.summary
	return hidden, nil
}

func makeAffordable(ctx context.Context, p *player.Player, request Request) (*Recording, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return nil, err
	}
	display := request.Display
	hasSomething := slices.ContainsFunc(doc.Trimmable, display.Has) || request.Code != nil || panelsOf(p, display) != nil
	if !hasSomething && !display.Hide {
		return nil, errors.New("the figure has nothing to show; give it the picture, the code or a panel")
	}
	answer, err := p.Solve(ctx)
	if err != nil {
		return nil, err
	}
	last, err := p.LastStep(ctx, player.HiddenBy(display))
	if err != nil {
		return nil, err
	}
	first, last := display.Range(last)
	count := new(big.Int).Sub(last, first)
	count.Add(count, big.NewInt(1))
	for i, most := range frameCounts {
		// A run that must be thinned anyway gains little from the most frames, and one that fits has had its try.
		if fits := count.Cmp(big.NewInt(most)) <= 0; fits != (i == 0) {
			continue
		}
		m := newMaker(p, request, run, answer)
		steps, chosen := choose(first, last, request, most)
		m.Chosen = chosen
		m.summary = summarise(steps, count, run.Steps())
		err = m.record(ctx, steps)
		if !errors.Is(err, errTooLarge) {
			return m.Recording, err
		}
	}
	return nil, errors.New("even one step of this is too large to record; leave out its panels, or use a smaller input")
}

func panelsOf(p *player.Player, display doc.Display) (panels []puzzle.Panel) {
	for _, panel := range p.Puzzle.Panels {
		if panel.Recordable && display.Has(panel.ID) && puzzle.InPart(panel.Parts, p.Question.Part) {
			panels = append(panels, panel)
		}
	}
	return panels
}

// choose spreads some steps evenly, and adds the one to open on and those that the author speaks of.
func choose(first, last *big.Int, request Request, most int64) (steps []*big.Int, chosen int) {
	opening, length := request.Look.StepWithin(first, last), new(big.Int).Sub(last, first)
	steps = []*big.Int{opening}
	for i := int64(0); i < most && most > 1; i++ {
		step := new(big.Int).Mul(length, big.NewInt(i))
		steps = append(steps, step.Quo(step, big.NewInt(most-1)).Add(step, first))
	}
	for name := range request.Display.Says.ByStep() {
		steps = append(steps, doc.Look{Step: name}.StepWithin(first, last))
	}
	slices.SortFunc(steps, (*big.Int).Cmp)
	steps = slices.CompactFunc(steps, func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
	chosen, _ = slices.BinarySearchFunc(steps, opening, (*big.Int).Cmp)
	return steps, chosen
}

type maker struct {
	*Recording
	player  *player.Player
	request Request
	panels  []puzzle.Panel
	stack   stack
}

func newMaker(p *player.Player, request Request, run puzzle.Run, answer puzzle.Answer) *maker {
	display := request.Display
	r := &Recording{
		Title: p.Puzzle.Name + ": " + p.Puzzle.Idea,
		Part:  p.Question.Part,
		Steps: run.Steps().String(),
		Shows: Shows{Sentence: display.Has(doc.Sentence), Player: display.Has(doc.PlayerControl)},
		Width: cmp.Or(request.width, Width), Height: cmp.Or(request.height, Height),
	}
	if player.HiddenBy(display) == player.HideNothing {
		r.Answer = answer.Text
		r.Shows.Answer = cmp.Or(answer.Brief, inBrief(answer.Text), "None")
		r.Shows.Caveat = strings.Join(p.Question.Departures(p.Puzzle), "; ")
	}
	for _, line := range request.Code {
		r.Code = append(r.Code, CodeLine{line.HTML, line.Added})
	}
	return &maker{Recording: r, player: p, request: request, panels: panelsOf(p, display)}
}

func inBrief(answer string) string {
	if _, isNumber := puzzle.ParseNumber(answer); isNumber {
		return words.Group(answer)
	}
	return answer
}

func (m *maker) record(ctx context.Context, steps []*big.Int) error {
	const hopeless = 25 * mostBytes // nothing packs so well
	request := m.frameRequest()
	says := m.request.Display.Says.ByStep()
	for i, step := range steps {
		m.player.Settings.Progress(float64(i)/float64(len(steps)), fmt.Sprintf("step %d of %d", i+1, len(steps)))
		request.Step = step.String()
		request.Sentence = says[request.Step]
		frame, err := m.player.Frame(ctx, request)
		if err != nil {
			return err
		}
		m.add(frame)
		if m.stack.size > hopeless && len(steps) > 1 {
			return errTooLarge
		}
	}
	if m.request.animated {
		m.writeSentences()
	}
	if err := m.addReplay(ctx); err != nil {
		return err
	}
	m.Layers, m.Colours = m.stack.finish(len(steps))
	if len(m.Packed())*3/4 > mostBytes {
		return errTooLarge
	}
	return nil
}

func (m *maker) frameRequest() player.FrameRequest {
	request := player.FrameRequest{
		View: m.request.Look.View, Span: m.request.Look.Span,
		Width: float64(m.Width), Height: float64(m.Height), Density: 1,
		Hidden: player.HiddenBy(m.request.Display),
		Traced: !m.request.animated,
	}
	if m.request.Code != nil {
		request.Code = &player.CodeRequest{}
	}
	for _, panel := range m.panels {
		request.Panels = append(request.Panels, panel.ID)
	}
	return request
}

func (m *maker) add(drawn player.Frame) {
	frame := Frame{Step: drawn.Step, Sentence: drawn.Sentence, Trace: drawn.Trace}
	if m.request.Display.Has(doc.Picture) {
		m.stack.add(len(m.Frames), paint.Flatten(slices.Values(drawn.Scene.Items)))
	}
	if drawn.Code != nil {
		frame.Lights, frame.Watch = lightsOf(m.request.Code, drawn.Code)
		frame.Facts = (&listing.State{Facts: drawn.Code.Facts}).FactsHTML()
	}
	sheets := m.sheets(drawn)
	if sheets.html != "" && !slices.Contains(m.Sheets, sheets.html) {
		m.Sheets = append(m.Sheets, sheets.html)
		m.stack.size += len(sheets.html)
	}
	frame.Sheet = max(slices.Index(m.Sheets, sheets.html), 0)
	for _, field := range frame.Trace {
		m.stack.size += len(field)
	}
	if len(m.Frames) == m.Chosen {
		m.stillCode = plainCode(m.request.Code, frame)
		m.stillPanels = sheets.lines
	}
	m.Frames = append(m.Frames, frame)
}

// lightsOf leaves out the keys by which the page points at cells.
func lightsOf(code listing.Listing, state *listing.State) (byLine map[int]Light, watch string) {
	unkeyed := *state
	unkeyed.Values = slices.Clone(state.Values)
	for i := range unkeyed.Values {
		unkeyed.Values[i].Key = ""
	}
	lights, watch := code.Lights(&unkeyed, codeWidth)
	byLine = map[int]Light{}
	for i, light := range lights {
		if light != (listing.Light{}) {
			byLine[i] = Light(light)
		}
	}
	return byLine, watch
}

// Summary says which steps were kept.
func (r *Recording) Summary() string { return r.summary }

func summarise(steps []*big.Int, asked, all *big.Int) string {
	first, last := words.Big(steps[0]), words.Big(steps[len(steps)-1])
	thinned := big.NewInt(int64(len(steps))).Cmp(asked) < 0
	switch {
	case len(steps) == 1 && thinned:
		return "too large to play, so only step " + first + " is recorded"
	case thinned:
		return "thinned to " + words.Count(len(steps), "step") + ", spread from " + first + " to " + last
	case len(steps) == 1:
		return "only step " + first
	case asked.Cmp(all) <= 0:
		return "cut to steps " + first + " to " + last + ", of " + words.Big(all)
	}
	return "every step, from 0 to " + last
}
