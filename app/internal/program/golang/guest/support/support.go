//go:build wasip1

// Package support is linked into every visitor's program in Go. The bodies are in ../runtime.
package support

import "unsafe"

// Goroutine numbers the one that is running.
//
//go:linkname Goroutine
func Goroutine() uint64

// Aside runs something while no other goroutine does, and takes back the random numbers that it has used.
// The order of every map depends on those.
//
//go:linkname Aside
func Aside(do func())

// SeedSelect makes the next select repeat. It chooses by other random numbers, which the collector uses too.
//
//go:linkname SeedSelect
func SeedSelect()

// AtExit runs something when main returns, or os.Exit is called.
//
//go:linkname AtExit
func AtExit(do func())

// IsPanicking reports whether deferred calls are being run by a panic.
//
//go:linkname IsPanicking
func IsPanicking() bool

// IsExiting is the same for runtime.Goexit.
//
//go:linkname IsExiting
func IsExiting() bool

// Buffered finds an item that waits in a channel.
//
//go:linkname Buffered
func Buffered(channel unsafe.Pointer, i int) unsafe.Pointer

//go:linkname yield
func yield()

// unwind empties the host's stack. Go resumes each open call from its own, as after a switch of goroutine.
//
//go:linkname unwind
func unwind()

var calls, turns uint

// Turn begins each turn of a loop, in a program with goroutines. WebAssembly cannot take the core from one that is busy.
func Turn() {
	turns++
	if turns%(1<<14) == 0 {
		yield()
	}
}

// Recurse begins each call of a function that may be recursive. Without it, a browser allows a few thousand to be open.
func Recurse() {
	calls++
	if calls%256 == 0 {
		unwind()
	}
}
