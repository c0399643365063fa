//go:build js

// Playground is the WebAssembly program. One file runs twice: as the page, and
// again as the worker that solves for it.
package main

import (
	"runtime"
	"runtime/debug"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/browser"
	"example.com/workings/app/internal/page/worker"
)

func main() {
	paceCollector()
	if js.Global("document").Truthy() {
		browser.Run()
	} else {
		worker.Serve()
	}
}

// paceCollector lets garbage reach 10 MB and 30% of what is live, and runs again after each collection.
// WebAssembly memory never shrinks, so garbage must not double a large input's.
func paceCollector() {
	const allowance, leastHeap = 10 << 20, 4 << 20
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(30 + int(100*allowance/max(memory.HeapAlloc, leastHeap)))
	runtime.AddCleanup(new(*int), func(struct{}) { paceCollector() }, struct{}{})
}
