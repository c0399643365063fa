package splitter_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"example.com/workings/solver/splitter"
)

func Example() {
	grid, _, err := splitter.Parse("...S...\n...^...\n..^.^..")
	if err != nil {
		log.Fatal(err)
	}
	paths, _ := grid.Paths(context.Background())
	fmt.Println(grid.Hits(), "hit,", paths, "paths")
	// Output: 3 hit, 4 paths
}

func ExampleCallTree() {
	grid, _ := splitter.Generate(1, 142, 141)
	tree, _ := grid.CallTree(context.Background())
	stack, _ := tree.Stack(big.NewInt(200e12))
	fmt.Println("call 200 trillion is in row", stack[len(stack)-1].Row)
	// Output: call 200 trillion is in row 141
}
