package worker

import (
	"errors"
	"fmt"
	"time"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/paint"
	"example.com/workings/app/internal/player"
)

// A session is what the page has open.
type session struct {
	text   string         // the last that the page sent
	state  link.State     // the last opened, resolved; it can be shared even if it does not parse
	parsed *player.Player // the last that parsed, kept to spare parsing it again
	player *player.Player // for state, once it has parsed
}

func (s *session) handle(j *job) (reply Reply, err error) {
	switch j.Kind {
	case Ping:
		return reply, nil
	case Rehearse:
		s.rehearse(j)
		return reply, nil
	case Link:
		return s.link(j)
	case Open:
		return s.open(j)
	case Share:
		return s.share(j)
	}
	p := s.player
	if p == nil {
		return reply, errNothingOpen
	}
	switch j.Kind {
	case Frame:
		return frame(j, p)
	case Live:
		err = p.Live(j, j.Name, func(sheet exhibit.Sheet) { _ = j.post(Reply{Sheet: &sheet}) }) // a cancelled job ends at its next check
	case Edit:
		reply.Text, err = p.Edit(j.Edit)
	case Export:
		// A player of its own, so that it does not move the one on screen.
		own := p.With(p.State)
		own.Settings.Progress = j.progress
		reply.File, err = own.Export(j, j.server.host.NewCanvas(), j.Picture)
	case Check:
		reply.Report = new(check.Report)
		*reply.Report, err = check.Answer(j, p, j.text)
	case Compare:
		reply.Report = new(check.Report)
		*reply.Report, err = check.Trace(j, p, j.text)
	case Shrink:
		reply.Failure, err = check.Smallest(j, p, j.Name, j.text)
	default:
		err = unknownKind(j.Kind)
	}
	return reply, err
}

func (s *session) link(j *job) (Reply, error) {
	state, err := link.Decode(j.text)
	if err == nil {
		_, state, err = s.resolve(j, state)
	}
	if err = errors.Join(err, j.Context.Err()); err != nil {
		return Reply{}, err
	}
	s.state, s.player = state, nil
	return Reply{State: &state, Text: state.Text}, nil
}

// rehearse leaves faults for the real request to report.
func (s *session) rehearse(j *job) {
	opened, err := s.link(j)
	if err != nil {
		return
	}
	ex, _ := catalog.Find(opened.State.Puzzle)
	if p, err := player.Open(j, ex, *opened.State); err == nil {
		s.parsed = p
		_, _ = p.Solve(j)
	}
}

// source names where a text came from, unless that is the person.
func source(ex *exhibit.Exhibit, state link.State) string {
	name, values := fmt.Sprintln(state.Puzzle, state.HasText, state.Example, state.Seed), ex.Values(state.Part, state.Options)
	for _, option := range ex.Options {
		if option.Effect == exhibit.OnGenerator {
			name += values[option.Key] + " "
		}
	}
	return name
}

func (s *session) resolve(j *job, state link.State) (*exhibit.Exhibit, link.State, error) {
	ex, err := catalog.Find(state.Puzzle)
	if err != nil {
		return nil, state, err
	}
	if state.Seed == "" || source(ex, state) != source(ex, s.state) {
		state, err = player.Resolve(j, ex, state)
		return ex, state, err
	}
	// Generating can take seconds, so reuse the text that this seed just made.
	reused := state
	reused.Text, reused.HasText = s.state.Text, true
	reused, err = player.Resolve(j, ex, reused)
	reused.HasText, reused.Seed = state.HasText, state.Seed
	return ex, reused, err
}

func (s *session) open(j *job) (Reply, error) {
	if s.player = nil; len(j.States) != 1 {
		return Reply{}, errNothingOpen
	}
	asked := j.States[0]
	asked.Text = s.text
	ex, state, err := s.resolve(j, asked)
	if err != nil {
		return Reply{}, err
	}
	if s.state = state; !state.HasText && j.NewText {
		if err := j.post(Reply{State: &state, Text: state.Text}); err != nil {
			return Reply{}, err
		}
	}

	began := time.Now()
	if s.parsed == nil || s.parsed.Exhibit != ex || s.parsed.State.Text != state.Text {
		s.parsed = nil // frees the old input before the new one is built
		parsed, err := player.Open(j, ex, state)
		if err != nil || j.Context.Err() != nil {
			return Reply{}, err
		}
		s.parsed = parsed
	}
	p := s.parsed.With(state)
	p.Settings.Progress = j.progress
	read := new(Read)
	read.Summary, read.Remarks = p.Input.Summary()
	if err := j.post(Reply{Read: read}); err != nil {
		return Reply{}, err
	}
	answer, err := p.Solve(j)
	if err == nil {
		answer.Table = nil // the page has it in a panel
		err = j.post(Reply{Answer: &answer, Millis: float64(time.Since(began)) / float64(time.Millisecond)})
	}
	if err != nil {
		return Reply{}, err
	}
	run, err := p.Run(j)
	if err != nil || j.Context.Err() != nil {
		return Reply{}, err
	}
	s.player = p
	return Reply{Steps: run.Steps().String()}, nil
}

func frame(j *job, p *player.Player) (Reply, error) {
	frame, err := p.Frame(j, j.Picture.Shot)
	for _, sheet := range frame.Sheets {
		if sheet.Scene != nil {
			sheet.SVG = paint.SVG(sheet.Scene, paint.ThemeNamed(j.Picture.Theme), sheet.Alt)
		}
	}
	return Reply{Frame: &frame, Scene: frame.Scene}, err
}

func (s *session) share(j *job) (reply Reply, err error) {
	for _, state := range j.States {
		state.Text = s.state.Text
		ex, state, err := s.resolve(j, state)
		if err != nil {
			return reply, err
		}
		pairs, err := player.Pairs(j, ex, state)
		if err != nil {
			return reply, err
		}
		reply.Links = append(reply.Links, pairs)
	}
	return reply, nil
}
