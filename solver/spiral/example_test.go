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

func ExampleDistance() {
	n, remarks, _ := spiral.Parse("1,000,000,000,000,000,000,000,000,000,000")
	fmt.Println(spiral.Distance(n), remarks)
	// Output: 999999999999999 [read the groups of three digits as one number]
}
