//go:build workings

// This file is laid over Go's own runtime when a visitor's program is built. Package support declares what it gives.

package runtime

import (
	"internal/runtime/exithook"
	"unsafe"
)

func init() {
	maxstacksize = 128 << 20 // an endless recursion must end before a browser's memory does

	// A collection can change the order of goroutines, and it comes at different steps in each pass. Most runs need none.
	systemstack(func() {
		lock(&mheap_.lock)
		gcController.heapMinimum = 64 << 20
		gcControllerCommit()
		unlock(&mheap_.lock)
	})
}

//go:linkname workingsGoroutine example.com/workings/app/internal/program/golang/guest/support.Goroutine
//go:nosplit
func workingsGoroutine() uint64 { return getg().goid }

//go:linkname workingsUnwind example.com/workings/app/internal/program/golang/guest/support.unwind
func workingsUnwind() {
	mcall(func(gp *g) { gogo(&gp.sched) })
}

//go:linkname workingsAside example.com/workings/app/internal/program/golang/guest/support.Aside
func workingsAside(do func()) {
	m := acquirem()
	random := m.chacha8
	do()
	m.chacha8 = random
	releasem(m)
}

//go:linkname workingsSeedSelect example.com/workings/app/internal/program/golang/guest/support.SeedSelect
func workingsSeedSelect() { getg().m.cheaprand = rand() }

//go:linkname workingsAtExit example.com/workings/app/internal/program/golang/guest/support.AtExit
func workingsAtExit(do func()) {
	exithook.Add(exithook.Hook{F: do, RunOnFailure: true})
}

//go:linkname workingsIsPanicking example.com/workings/app/internal/program/golang/guest/support.IsPanicking
func workingsIsPanicking() bool { return getg()._panic != nil && !getg()._panic.goexit }

//go:linkname workingsIsExiting example.com/workings/app/internal/program/golang/guest/support.IsExiting
func workingsIsExiting() bool { return getg()._panic != nil && getg()._panic.goexit }

//go:linkname workingsYield example.com/workings/app/internal/program/golang/guest/support.yield
func workingsYield() { Gosched() }

//go:linkname workingsBuffered example.com/workings/app/internal/program/golang/guest/support.Buffered
func workingsBuffered(c *hchan, i int) unsafe.Pointer {
	return chanbuf(c, (c.recvx+uint(i))%c.dataqsiz)
}
