//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/doc"
	"example.com/workings/app/internal/figure"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/listing"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/post"
	"example.com/workings/app/internal/recording"
)

const baseHelp = "the address of the site, for “Try it yourself”"

// siteFolder is "" for no address.
func siteFolder(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	base, err := link.Base(address)
	if err != nil {
		return "", err
	}
	return link.Folder(base), nil
}

func (c *console) recordCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "record [flags] FILE…", Short: "Add a recording to each <workings-figure> in HTML files", Args: cobra.MinimumNArgs(1),
		Example: "  hugo --minify && find public -name '*.html' -exec workings record {} +",
	}
	address := command.Flags().String("base", "", baseHelp+"; that of the page's embed.js if not given")
	command.RunE = func(_ *cobra.Command, files []string) error {
		site, err := siteFolder(*address)
		if err != nil {
			return err
		}
		var status error
		for _, name := range files {
			c.source = name
			err := c.recordFile(command.Context(), name, site)
			if stopped := command.Context().Err(); stopped != nil {
				return stopped
			}
			if err != nil {
				c.complain(err)
				status = badInput
			}
		}
		return status
	}
	return command
}

func (c *console) recordFile(ctx context.Context, name, site string) error {
	page, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	recorded, notes, err := post.Record(ctx, page, site)
	if err != nil || bytes.Equal(recorded, page) {
		return err
	}
	if err := replaceFile(name, recorded); err != nil {
		return err
	}
	for _, note := range notes {
		c.remark("%s:%d: %s", name, note.Line, note.Text)
	}
	return nil
}

// figureFlags declares what draw and link share, and returns a function that lays them over a Display.
func figureFlags(q *question) func(display *doc.Display) error {
	var given doc.Display
	flags := q.command.Flags()
	flags.BoolVar(&given.Play, "play", false, "play when seen")
	flags.StringVar(&given.Caption, "caption", "", "a figure's caption")
	flags.StringVar(&given.Controls, "controls", "", "a figure's controls and panels, joined by commas")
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
	pairs, err := s.doc.Pairs(ctx, s.exhibit, s.display)
	if err != nil {
		return nil, err
	}
	page := recording.Page(cmp.Or(s.display.Caption, r.Title), r.Element(pairs, s.display, site), figure.Script())
	c.remark("%s: %s; %s", c.source, r.Summary(), recording.Size(page))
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
