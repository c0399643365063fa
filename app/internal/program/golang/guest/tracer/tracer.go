//go:build wasip1

// Package tracer is linked into a program that is watched. It counts steps, and writes a snapshot after each that is
// asked for. Package probes puts in the calls to it, and docs/architecture.md describes what it writes.
//
// It imports little, and writes its JSON by hand, since all of it is fetched and linked for each program.
package tracer

import (
	"reflect"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"example.com/workings/app/internal/program/golang/guest/support"
)

const (
	mark        = "\x1eworkings\x1e"
	longestGap  = 2_000_000  // steps between two snapshots of the first pass, unless they are costly
	largestHeap = 40_000_000 // items
)

var (
	steps    int64
	due      int64
	latest   int            // the site of the last step
	hits     [1 << 19]int32 // a program is at most 1 MiB, and a step takes two bytes
	limit    int64
	wanted   []int64 // with none, it spreads its own
	endedAt  = int64(-1)
	returned []any
)

// countAt tells the host where the steps are counted, since the program's clock goes by those.
//
//go:wasmimport workings count_at
func countAt(steps *int64)

// send writes among the program's output, even if the program has closed that.
//
//go:wasmimport workings send
func send(message string)

//go:wasmimport wasi_snapshot_preview1 proc_exit
func exitAtOnce(status int32)

// init takes the limit, and then the steps that are wanted, from the environment.
func init() {
	const name = "WORKINGS_WATCH"
	order, _ := syscall.Getenv(name)
	_ = syscall.Unsetenv(name) // it cannot fail
	for word := range strings.SplitSeq(order, ",") {
		number, _ := strconv.ParseInt(word, 10, 64) // our host has written it
		wanted = append(wanted, number)
	}
	limit, wanted = wanted[0], wanted[1:]
	if len(wanted) > 0 {
		due = wanted[0]
	}
	countAt(&steps)
	// This has reflect make its table of such types. That takes a random number, so it must not wait for a snapshot.
	reflect.PointerTo(reflect.TypeFor[**Frame]())
	support.AtExit(end)
	// The host skips a wait, so this comes just before a deadlock is found.
	const never = 100 * 365 * 24 * time.Hour
	time.AfterFunc(never, end)
}

// Step comes before each.
//
//go:nosplit
func Step(f *Frame, site, line int) {
	f.site = site
	f.line = line
	if steps >= due || current != f {
		reach(f)
	}
	steps++
	latest = site
	hits[uint(site)%uint(len(hits))]++
}

func reach(f *Frame) {
	current = f
	if steps < due {
		return
	}
	met := tell(f.site)
	switch {
	case met || len(wanted) == 1:
		exitAtOnce(0)
	case len(wanted) == 0:
		due = min(steps+nextGap(), limit)
	default:
		wanted = wanted[1:]
		due = wanted[0]
	}
}

// nextGap spaces the first pass's snapshots so that they cost less than the steps between them.
func nextGap() int64 {
	return max(1, min(steps>>4, longestGap), min(4*int64(objects.work), steps))
}

// end tells of the last step. The calls that a panic has come out of are shown as still open.
func end() {
	if endedAt != steps {
		endedAt = steps
		tell(0)
	}
}

// tell reports whether the run has met a limit.
func tell(next int) (met bool) {
	support.Aside(func() {
		message := snapshot(next)
		switch {
		case next > 0 && steps >= limit:
			message.add(`,"limit":"steps"`)
			met = true
		case next > 0 && objects.size > largestHeap:
			message.add(`,"limit":"memory"`)
			met = true
		}
		message.add("}}\n")
		send(unsafe.String(&(*message)[0], len(*message)))
	})
	return met
}

// out is used again for each snapshot.
var out text

// snapshot leaves its message open.
func snapshot(next int) *text {
	objects.work = 0
	out = out[:0]
	out.add(mark + `{"snapshot":{"step":`).number(int(steps))
	out.add(`,"site":`).number(latest)
	out.add(`,"next":`).number(next)
	counted := hits[:lastSite+1]
	out.add(`,"hits":`).variable(&counted, asNumbers)
	describeCalls(&out)
	describeAsks(&out)
	out.add(`,"thread":`).number(int(current.goroutine)).add(`,"returned":[`)
	for i := range returned {
		out.comma().variable(&returned[i], returnedAs)
	}
	out.add("]")
	returned = nil
	objects.describe(&out)
	return &out
}
