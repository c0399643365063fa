//go:build js

// Playground is the WebAssembly program. One file runs twice: as the page, and
// again as the worker that solves for it.
package main

import (
	"runtime"
	"runtime/debug"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/ui"
	"example.com/workings/app/internal/worker"
)

func main() {
	// WebAssembly memory never shrinks, so garbage must not double a large input's.
	// The ballast, never touched, keeps collections rare while the heap is small.
	debug.SetGCPercent(30)
	defer runtime.KeepAlive(make([]byte, 32<<20))
	if js.Global("document").Truthy() {
		ui.Run()
	} else {
		worker.Serve()
	}
}
