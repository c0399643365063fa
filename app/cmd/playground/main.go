//go:build js

// Playground is the WebAssembly program. One file runs twice: as the page, and
// again as the worker that solves for it.
package main

import (
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/browser"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/worker"
)

func main() {
	js.PaceCollector()
	if js.Global("document").Truthy() {
		browser.Run()
	} else {
		worker.Serve(engine.Engine{})
	}
}
