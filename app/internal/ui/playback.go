//go:build js

package ui

import (
	"math/big"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
	"example.com/workings/app/internal/worker"
)

type playback struct {
	total     *big.Int // nil until the steps are ready
	speed     int      // 0 is the default; an index of speeds, less normalSpeed
	playing   bool
	started   bool // a link's autoplay has had its turn
	suspended bool // it will play on when it is seen again
	announce  bool // the next sentence is read out
	from      *big.Int
	since     time.Time
	tick      js.Value
	ticking   bool
}

// A speed plays some steps, or else the whole run, in some seconds.
var speeds = []struct {
	label          string
	steps, seconds int64
}{{"1 step a second", 1, 1}, {"5 steps a second", 5, 1}, {"All in 60 s", 0, 60}, {"All in 30 s", 0, 30}, {"All in 15 s", 0, 15}, {"All in 5 s", 0, 5}}

const (
	normalSpeed = 4
	sliderStops = 10_000
)

func (p *page) step() *big.Int {
	if step, ok := player.ParseStep(p.state.Step); ok && step.Cmp(p.playback.total) < 0 {
		return step
	}
	return new(big.Int).Set(p.playback.total)
}

// seek goes to a step by hand; "" is the last.
func (p *page) seek(step string) {
	p.state.Step, p.playback.playing, p.playback.suspended, p.playback.announce = step, false, false, true
	p.redraw()
}

func (p *page) stepBy(count int64) {
	if p.playback.total != nil {
		if step := p.step(); step.Add(step, big.NewInt(count)).Sign() >= 0 {
			p.seek(step.String())
		}
	}
}

func (p *page) togglePlay() {
	if p.playback.playing {
		p.seek(p.state.Step)
	} else {
		p.play()
	}
}

func (p *page) play() {
	b := &p.playback
	if b.total == nil {
		return
	}
	if b.from = p.step(); b.from.Cmp(b.total) == 0 {
		b.from = new(big.Int)
	}
	b.playing, b.suspended, b.since = true, false, time.Now()
	if !b.tick.Truthy() {
		b.tick = js.Callback(func(js.Value) { p.advance() })
	}
	p.requestTick()
	p.update()
}

func (p *page) requestTick() {
	if !p.playback.ticking {
		p.playback.ticking = true
		js.Self().Do("requestAnimationFrame", p.playback.tick)
	}
}

// advance goes to the step that the clock calls for, however many that skips.
func (p *page) advance() {
	b := &p.playback
	if b.ticking = false; !b.playing {
		return
	}
	speed, step := speeds[normalSpeed+b.speed], new(big.Int).Set(b.total)
	if speed.steps > 0 {
		step.SetInt64(speed.steps)
	}
	step.Mul(step, big.NewInt(time.Since(b.since).Milliseconds())).Quo(step, big.NewInt(1000*speed.seconds)).Add(step, b.from)
	if step.Cmp(b.total) >= 0 {
		p.seek("")
		p.update()
		return
	}
	if next := step.String(); next != p.state.Step {
		p.state.Step = next
		p.redraw()
	}
	p.requestTick()
}

func (p *page) setSpeed(speed int) {
	if p.playback.speed = max(-normalSpeed, min(speed, len(speeds)-1-normalSpeed)); p.playback.playing {
		p.play()
	}
}

func (p *page) autoplay() {
	b := &p.playback
	if p.state.Play && !b.started && !media("(prefers-reduced-motion: reduce)").Get("matches").Truthy() {
		b.suspended = true
		p.seenChanged()
	}
	b.started = true
}

// seenChanged holds playback while nobody can see it.
func (p *page) seenChanged() {
	b := &p.playback
	switch seen := !pageHidden() && !p.figure.offScreen; {
	case !seen:
		b.playing, b.suspended = false, b.playing || b.suspended
		if p.figure.on {
			p.stopLive()
		}
	case b.suspended:
		p.play()
	case p.stage.dirty:
		p.redraw()
	}
	p.update()
}

// stops is the slider's length, which is every step if there are few enough.
func (b *playback) stops() *big.Int {
	if b.total.Cmp(big.NewInt(sliderStops)) < 0 {
		return b.total
	}
	return big.NewInt(sliderStops)
}

// showStep brings the words and the controls up to the frame just shown.
func (p *page) showStep() {
	b, frame := &p.playback, &p.stage.frame
	byID("narration").Set("textContent", frame.Sentence)
	position, slider, box := p.step(), byID("slider"), byID("step")
	if b.total.Sign() > 0 {
		position.Mul(position, b.stops()).Quo(position, b.total)
	}
	slider.Set("max", b.stops().String())
	slider.Set("value", position.String())
	exact := frame.Step
	if p.veiled(veilSteps) {
		exact = ""
	}
	if b.announce || !js.Global("document").Get("activeElement").Same(box) {
		box.Set("value", exact)
	}
	if !b.playing && !p.stage.dirty && !p.worker.Busy(worker.Frame) {
		slider.Do("setAttribute", "aria-valuetext", "step "+exact)
		if b.announce {
			announce(frame.Sentence)
		}
		b.announce = false
	}
	p.tellHost()
}

func (p *page) renderTransport() app.UI {
	b, total, shape, label := &p.playback, "", "play", "Play"
	if b.total != nil && !p.veiled(veilSteps) {
		total = b.total.String()
	}
	if b.playing {
		shape, label = "pause", "Pause"
	}
	var choices []exhibit.Choice
	for i, speed := range speeds {
		choices = append(choices, exhibit.Choice{ID: strconv.Itoa(i - normalSpeed), Label: speed.label})
	}
	slider := p.onValue(el("input", "").Attr("id", "slider").Attr("type", "range").Attr("aria-label", "Position in the run"), "input", func(value string) {
		if stop, ok := player.ParseStep(value); ok && b.total != nil && b.total.Sign() > 0 {
			p.seek(stop.Mul(stop, b.total).Quo(stop, b.stops()).String())
		}
	})
	box := p.onValue(el("input", "").Attr("id", "step").Attr("inputmode", "numeric").Attr("autocomplete", "off").
		Attr("size", strconv.Itoa(max(3, min(len(total), 16)))), "change", func(value string) {
		if step, ok := player.ParseStep(value); ok {
			p.seek(step.String())
		} else {
			p.say("A step is a whole number from 0 up.")
		}
	})
	return el("div", "transport",
		el("div", "row buttons",
			p.icon("first", "first", "First step", "Home", func() { p.seek("0") }),
			p.icon("back", "back", "Step back", ",", func() { p.stepBy(-1) }),
			p.icon("play", shape+" primary", label, "K", p.togglePlay),
			p.icon("forward", "forward", "Step forward", ".", func() { p.stepBy(1) }),
			p.icon("last", "last", "Last step", "End", func() { p.seek("") }),
		),
		slider,
		el("div", "row exact",
			el("label", "row", text("Step"), box, text("of "+words.Group(total))).Attr("hidden", flag(total == "" && p.state.Hide)),
			p.menu("speed", choices, strconv.Itoa(b.speed), func(id string) {
				speed, _ := strconv.Atoi(id)
				p.setSpeed(speed)
			}).Attr("aria-label", "Speed"),
		).Attr("hidden", flag(p.figure.on)),
	).Attr("hidden", flag(!p.offers(controlPlayer)))
}
