//go:build js

// Playground is the WebAssembly program. One file runs twice: as the page, and
// again as the worker that solves for it.
package main

import (
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/ui"
	"example.com/workings/app/internal/worker"
)

func main() {
	if js.Global("document").Truthy() {
		ui.Run()
	} else {
		worker.Serve()
	}
}
