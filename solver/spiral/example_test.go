package spiral_test

import (
	"fmt"
	"math/big"

	"example.com/workings/solver/spiral"
)

func ExampleFill() {
	limit := big.NewInt(747)
	for square := range spiral.Fill(spiral.NeighbourSum) {
		if square.Value.Cmp(limit) > 0 {
			fmt.Println(square.Value, "in square", square.Number)
			break
		}
	}
	// Output: 806 in square 23
}

func ExampleFind() {
	square := spiral.Find(spiral.CountUp, func(s spiral.Square) bool { return s.Number == 1024 })
	fmt.Println(square.At, square.At.Distance())
	// Output: {-15 16} 31
}

func ExampleNearby() {
	isLarge := func(s spiral.Square) bool { return s.Value.BitLen() > 1000 }
	var board *spiral.Board
	watched := func(at spiral.Point, soFar *spiral.Board) *big.Int {
		board = soFar
		return spiral.NeighbourSum(at, soFar)
	}
	square := spiral.Find(spiral.Nearby(watched), isLarge)
	fmt.Println("square 1 is forgotten:", board.Value(1) == nil)
	fmt.Println("the same as without:", square.Value.Cmp(spiral.Find(spiral.NeighbourSum, isLarge).Value) == 0)
	// Output:
	// square 1 is forgotten: true
	// the same as without: true
}

func ExampleDistance() {
	n, remarks, _ := spiral.Parse("1,000,000,000,000,000,000,000,000,000,000")
	fmt.Println(spiral.Distance(n), remarks)
	// Output: 999999999999999 [read the groups of three digits as one number]
}
