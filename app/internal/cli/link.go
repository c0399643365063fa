//go:build !js

package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/words"
)

const defaultAddress = "127.0.0.1:8080"

func (c *console) linkCommand() *cobra.Command {
	q := newQuestion(&cobra.Command{
		Use:     "link",
		Short:   "Make a link that opens this scene",
		Example: "  workings link --base https://example.com/workings/ --part 2 --step 40 input.txt\n  workings link --embed --caption 'Step by step' input.txt",
	})
	flags, applyScene := q.command.Flags(), sceneFlags(q)
	site := flags.String("base", "http://"+defaultAddress+"/", "the address of the site")
	isFigure := flags.Bool("embed", false, "open as a figure, for an iframe")
	applyFigure := figureFlags(q)
	q.command.RunE = func(command *cobra.Command, args []string) error {
		base, err := link.Base(*site)
		if err != nil {
			return err
		}
		s, p, err := c.openPlayer(q, args)
		if err == nil {
			err = cmp.Or(applyScene(s, p), applyFigure(&s.display))
		}
		if err != nil {
			return err
		}
		display := s.display
		display.Figure = display.Figure || *isFigure
		pairs, err := s.pairs(command.Context(), p, display)
		if err != nil {
			return err
		}
		address := link.URL(base, pairs)
		if link.IsLocal(base) {
			c.remark(
				"Others cannot open a link to this machine. Host the site (see %shosting.html), and give its address with --base.",
				base,
			)
		}
		if s.doc.Source.HasText {
			c.remark("The link contains your input; --seed makes one to share instead. %s", p.Puzzle.ShareWarning)
		}
		if len(address) > link.Longest {
			c.remark(
				"The link has %s characters, and Firefox opens none of over 1 MiB. Send the input as a file.",
				words.Int(len(address)),
			)
		} else if len(address) >= link.ChatLimit {
			c.remark("The link has %s characters. Chat apps may cut one that long.", words.Int(len(address)))
		}
		if q.json {
			return c.print(jsonLine(map[string]string{"link": address}))
		}
		return c.print(address + "\n")
	}
	return q.declareOptions()
}
