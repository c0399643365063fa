//go:build !js

package cli

import (
	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/words"
)

const defaultAddress = "127.0.0.1:8080"

func (c *console) linkCommand() *cobra.Command {
	q := newSceneFlags(&cobra.Command{
		Use:     "link",
		Short:   "Make a link that opens this scene",
		Example: "  workings link --base https://example.com/workings/ --part 2 --step 40 input.txt\n  workings link --embed --caption 'Step by step' input.txt",
	})
	site := q.command.Flags().String("base", "http://"+defaultAddress+"/", "the address of the site")
	isFigure := q.command.Flags().Bool("embed", false, "open as a figure, for an iframe")
	q.command.RunE = func(command *cobra.Command, args []string) error {
		base, err := link.Base(*site)
		if err != nil {
			return err
		}
		s, p, err := c.openScene(q, args)
		if err != nil {
			return err
		}
		s.Display.Figure = s.Display.Figure || *isFigure
		pairs, err := s.pairs(command.Context(), p)
		if err != nil {
			return err
		}
		if link.IsLocal(base) {
			const advice = "Host the site (see %shosting.html), and give its address with --base."
			c.remark("Others cannot open a link to this machine. "+advice, base)
		}
		c.warnOfInput(s, "link")
		address := link.URL(base, pairs)
		if length := words.Int(len(address)); len(address) > link.Longest {
			c.remark("The link has %s characters, and Firefox opens none of over 1 MiB. Send the input as a file.", length)
		} else if len(address) >= link.ChatLimit {
			c.remark("The link has %s characters. Chat apps may cut one that long.", length)
		}
		if q.json {
			return c.print(jsonLine(map[string]string{"link": address}))
		}
		return c.print(address + "\n")
	}
	return q.declareOptions()
}
