//go:build !js

package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

func (c *console) codeCommand() *cobra.Command {
	q := &question{command: &cobra.Command{
		Use:     "code",
		Short:   "Print a short program that solves a part",
		Args:    cobra.NoArgs,
		Long:    "Print a short program that solves a part. It is one file, which reads standard input and prints the answer last.",
		Example: "  workings code --puzzle " + puzzles.All[0].ID + " --part 2 --language python > paths.py",
	}}
	q.declareQuestion("")
	language := q.command.Flags().
		String("language", listing.Languages[0].ID, words.List(puzzle.IDs(listing.Languages), "or"))
	q.command.RunE = func(*cobra.Command, []string) error {
		if !q.given("puzzle") {
			return errors.New("say which --puzzle: " + words.List(puzzles.IDs(), "or"))
		}
		p, err := puzzles.Find(q.flags.Question.Puzzle)
		if err != nil {
			return err
		}
		d, err := q.apply(p, doc.Doc{})
		if err != nil {
			return err
		}
		asked, err := d.Question.Resolve(p)
		if err != nil {
			return err
		}
		if err := listing.CheckLanguage(*language); err != nil {
			return err
		}
		set, err := puzzles.Listings(p)
		if err != nil {
			return err
		}
		return c.print(set[*language].For(asked.Settings(p)).Program())
	}
	return q.declareSome(func(option puzzle.Option) bool { return option.ShapesCode })
}
