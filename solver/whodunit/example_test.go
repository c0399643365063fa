package whodunit_test

import (
	"context"
	"fmt"
	"log"

	"example.com/workings/solver/whodunit"
)

func Example() {
	game, _, err := whodunit.Parse(`
		cards pets: Cat, Dog, Newt
		cards hats: Cap, Fez, Wig
		players: Red, Blue
		hand: Cat, Cap
		Red: Dog, Cap - nobody`)
	if err != nil {
		log.Fatal(err)
	}
	var notebook whodunit.Notebook
	for step := range game.Deduce(whodunit.RulesV2()) {
		notebook = step.Notebook
	}
	fmt.Println("proved:", game.Names(notebook.Has[game.Envelope()]))

	odds, _ := game.Count(context.Background(), nil)
	const fez = 4
	fmt.Println("Fez is in the envelope in", odds.Holding[fez][game.Envelope()], "of", odds.Deals, "deals")
	// Output:
	// proved: Dog
	// Fez is in the envelope in 1 of 2 deals
}
