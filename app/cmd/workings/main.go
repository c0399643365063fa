//go:build !js

// Workings solves puzzles and shows its work, on the command line.
package main

import (
	"os"

	"example.com/workings/app/internal/cli"
)

func main() { os.Exit(cli.Main()) }
