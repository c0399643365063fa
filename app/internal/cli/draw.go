//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/paint/raster"
	"example.com/workings/app/internal/player"
)

// sceneFlags declares what draw and link share, and returns a function that lays them over a player's state.
func sceneFlags(q *question) func(p *player.Player) error {
	var given link.State
	flags := q.command.Flags()
	flags.StringVar(&given.Step, "step", "", "the step to show; the last if not given")
	flags.StringVar(&given.View, "view", "", "x,y,zoom as a link has it; the whole picture if not given")
	flags.StringVar(&given.Theme, "theme", "", "light or dark")
	flags.BoolVar(&given.Hide, "hide", false, "hide whatever gives the answer away")
	return func(p *player.Player) error {
		ctx, state := q.command.Context(), &p.State
		if q.given("step") {
			run, err := p.Run(ctx)
			if err != nil {
				return err
			}
			step, err := stepWithin("--step", given.Step, run)
			if err != nil {
				return err
			}
			state.Step = step.String()
		}
		if state.View, state.Theme = cmp.Or(given.View, state.View), cmp.Or(given.Theme, state.Theme); q.given("hide") {
			state.Hide = given.Hide
		}
		return player.CheckLook(*state)
	}
}

func (c *console) drawCommand() *cobra.Command {
	q := newQuestion(&cobra.Command{
		Use: "draw", Short: "Draw a step as SVG or PNG, or the run as a GIF",
		Example: "  workings draw --part 2 -o paths.png input.txt\n  workings draw --step 12 --input 70 > step.svg\n  workings draw -o run.gif input.txt",
	})
	flags, applyScene := q.command.Flags(), sceneFlags(q)
	output := flags.StringP("output", "o", "-", "the file to write")
	format := flags.String("format", "", "svg, png or gif; from the file's name if not given, or else svg")
	width, height := flags.Int("width", 720, "in pixels"), flags.Int("height", 540, "in pixels")
	scale := flags.Float64("scale", 1, "a PNG's density: 2 doubles its width and height")
	q.command.RunE = func(command *cobra.Command, args []string) error {
		kind := cmp.Or(*format, strings.ToLower(strings.TrimPrefix(filepath.Ext(*output), ".")), "svg")
		most := player.MaxSide
		if kind == "gif" {
			most = 1600 // every frame is held in memory
		}
		switch {
		case min(*width, *height) < player.MinSide || max(*width, *height) > most:
			return fmt.Errorf("--width and --height must be from %d to %d", player.MinSide, most)
		case !(*scale >= 1 && *scale*float64(max(*width, *height)) <= player.MaxSide):
			return fmt.Errorf("--scale must be at least 1, and keep each side within %d pixels", player.MaxSide)
		case *output == "-" && (q.json || kind != "svg" && isTerminal(c.out)):
			return errors.New("name a file for the picture with -o")
		}
		p, err := c.openPlayer(q, args)
		if err == nil {
			err = applyScene(p)
		}
		if err != nil {
			return err
		}
		shot := player.Shot{Step: p.State.Step, View: p.State.View, Width: float64(*width), Height: float64(*height), VeilPicture: p.State.Hide, VeilSteps: p.State.Hide}
		file, err := p.Export(command.Context(), new(raster.Canvas), player.Export{Format: kind, Theme: p.State.Theme, Density: *scale, Shot: shot})
		if err != nil {
			return err
		}
		if *output == "-" {
			return c.print(string(file))
		}
		if err := replaceFile(*output, file); err != nil || !q.json {
			return err
		}
		return c.print(jsonLine(map[string]any{"file": *output, "format": kind, "bytes": len(file)}))
	}
	return q.declareOptions()
}

// replaceFile writes beside a file and then renames, so that a full disk or an
// interrupt never leaves half a picture in place of a good one.
func replaceFile(name string, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(name, data, mode) // a device or a pipe, which has nothing to lose
	} else if err == nil {
		mode = info.Mode().Perm()
		if name, err = filepath.EvalSymlinks(name); err != nil {
			return err
		}
	}
	temporary, err := os.CreateTemp(filepath.Dir(name), ".workings-*")
	if err == nil {
		_, err = temporary.Write(data)
		if err = errors.Join(err, temporary.Chmod(mode), temporary.Sync(), temporary.Close()); err == nil {
			err = os.Rename(temporary.Name(), name)
		}
		if err != nil {
			_ = os.Remove(temporary.Name()) // the first error is the one to tell
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", name, cause.Err)
	}
	return err
}
