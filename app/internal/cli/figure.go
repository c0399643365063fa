//go:build !js

package cli

import (
	"cmp"
	"context"

	"example.com/workings/app/internal/embed/figure"
	"example.com/workings/app/internal/embed/post"
	"example.com/workings/app/internal/embed/recording"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/listing"
)

// figureFlags declares what draw and link share, and returns a function that lays them over a Display.
func figureFlags(q *question) func(display *doc.Display) error {
	var given doc.Display
	flags := q.command.Flags()
	flags.BoolVar(&given.Play, "play", false, "play when seen")
	flags.StringVar(&given.Caption, "caption", "", "a figure's caption")
	flags.StringVar(&given.Controls, "controls", "", "a figure's controls and panels, joined by commas")
	flags.StringVar(&given.Controls, link.ControlsAlias, "", "the same as --controls")
	flags.StringVar(&given.Without, "without", "", "what a figure leaves out: any of picture, answer and sentence")
	flags.StringVar(&given.From, "from", "", "a figure's first step")
	flags.StringVar(&given.To, "to", "", "a figure's last step")
	flags.StringVar(&given.Language, "language", "", "of the code: go, typescript or python")
	return func(display *doc.Display) error {
		display.Play = display.Play || given.Play
		display.Caption = cmp.Or(given.Caption, display.Caption)
		display.Controls = cmp.Or(given.Controls, display.Controls)
		display.Without = cmp.Or(given.Without, display.Without)
		display.From = cmp.Or(given.From, display.From)
		display.To = cmp.Or(given.To, display.To)
		display.Language = cmp.Or(given.Language, display.Language)
		if given.Language != "" {
			return cmp.Or(listing.CheckLanguage(given.Language), display.Check())
		}
		return display.Check()
	}
}

// recordedPage is a figure as a page that needs no other file.
func (c *console) recordedPage(ctx context.Context, s *source, p *player.Player, address string) ([]byte, error) {
	site, err := siteFolder(address)
	if err != nil {
		return nil, err
	}
	code, _, err := post.CodeOf(p, s.display)
	if err != nil {
		return nil, err
	}
	r, err := recording.Make(ctx, p, recording.Request{Look: s.doc.Look, Display: s.display, Code: code})
	if err != nil {
		return nil, err
	}
	pairs, err := s.pairs(ctx, p, s.display)
	if err != nil {
		return nil, err
	}
	page := recording.Page(cmp.Or(s.display.Caption, r.Title), r.Element(pairs, s.display, site), figure.Script())
	c.remark("%s: %s; %s", c.source, r.Summary(), recording.Size(page))
	for _, oversight := range post.Oversights(s.link, s.display, p, r) {
		c.remark("%s: %s", c.source, oversight)
	}
	if s.doc.Source.HasText {
		c.remark("The page contains your input; --seed makes one to share instead. %s", p.Puzzle.ShareWarning)
	}
	return []byte(page), nil
}

func (c *console) animation(ctx context.Context, s *source, p *player.Player, width, height int) ([]byte, error) {
	r, err := recording.Animate(ctx, p, s.doc.Look, s.display, width, height)
	if err != nil {
		return nil, err
	}
	picture := r.Animation(s.display.Theme)
	c.remark("%s: %s; %s", c.source, r.Summary(), recording.Size(picture))
	return []byte(picture), nil
}
