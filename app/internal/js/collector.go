//go:build js

package js

import (
	"runtime"
	"runtime/debug"
)

// PaceCollector lets garbage reach 10 MB and 30% of what is live, and runs again after each collection.
// WebAssembly memory never shrinks, so garbage must not double a large input's.
func PaceCollector() {
	const allowance, leastHeap = 10 << 20, 4 << 20
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(30 + int(100*allowance/max(memory.HeapAlloc, leastHeap)))
	runtime.AddCleanup(new(*int), func(struct{}) { PaceCollector() }, struct{}{})
}
