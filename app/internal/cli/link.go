//go:build !js

package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
)

const defaultAddress = "127.0.0.1:8080"

func (c *console) linkCommand() *cobra.Command {
	q := newQuestion(&cobra.Command{
		Use: "link", Short: "Make a link that opens this scene",
		Example: "  workings link --base https://example.com/workings/ --part 2 --step 40 input.txt\n  workings link --embed --caption 'Step by step' input.txt",
	})
	var figure link.State
	flags, applyScene := q.command.Flags(), sceneFlags(q)
	site := flags.String("base", "http://"+defaultAddress+"/", "the address of the site")
	flags.BoolVar(&figure.Embed, "embed", false, "open as a figure, for an iframe")
	flags.BoolVar(&figure.Play, "play", false, "play when seen")
	flags.StringVar(&figure.Caption, "caption", "", "a figure's caption")
	flags.StringVar(&figure.Controls, "controls", "", "a figure's controls and panels, joined by commas")
	q.command.RunE = func(command *cobra.Command, args []string) error {
		base, err := link.Base(*site)
		if err != nil {
			return err
		}
		p, err := c.openPlayer(q, args)
		if err == nil {
			err = applyScene(p)
		}
		if err != nil {
			return err
		}
		state := p.State
		state.Embed, state.Play = state.Embed || figure.Embed, state.Play || figure.Play
		state.Caption, state.Controls = cmp.Or(figure.Caption, state.Caption), cmp.Or(figure.Controls, state.Controls)
		pairs, err := player.Pairs(command.Context(), p.Exhibit, state)
		if err != nil {
			return err
		}
		address := link.URL(base, pairs)
		if link.IsLocal(base) {
			c.remark("Others cannot open a link to this machine. Host the site (see %shosting.html), and give its address with --base.", base)
		}
		if state.HasText {
			c.remark("The link contains your input; --seed makes one to share instead. %s", p.Exhibit.ShareWarning)
		}
		if len(address) >= link.ChatLimit {
			c.remark("The link has %s characters. Chat apps may cut one that long.", words.Int(len(address)))
		}
		if q.json {
			return c.print(jsonLine(map[string]string{"link": address}))
		}
		return c.print(address + "\n")
	}
	return q.declareOptions()
}
