// Gobuild builds a visitor's program in Go, in the page's sandbox. web/runner/go/build.js is its host.
// It reads a job on standard input, and writes the result.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"example.com/workings/app/internal/program/golang"
)

// runTool is given the tool's name and arguments, with a zero between each. The tool's output goes to a file.
//
//go:wasmimport workings run
func runTool(words string) (status int32)

func run(tool string, arguments ...string) (string, bool) {
	status := runTool(strings.Join(append([]string{tool}, arguments...), "\x00"))
	said, _ := os.ReadFile("/said") // the host has made it
	return string(said), status == 0
}

func build() (golang.Result, error) {
	var order struct {
		golang.Job
		Library map[string]string
	}
	if err := json.NewDecoder(os.Stdin).Decode(&order); err != nil {
		return golang.Result{}, err
	}
	library := func([]string) (map[string]string, error) { return order.Library, nil }
	return golang.Toolchain{Folder: golang.Home, Library: library, Run: run}.Build(order.Job)
}

func main() {
	result, err := build()
	if err != nil {
		fmt.Print(err)
		os.Exit(1)
	}
	_ = json.NewEncoder(os.Stdout).Encode(result) // the host takes all that is written
}
