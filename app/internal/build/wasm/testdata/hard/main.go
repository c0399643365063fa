// Hard does what a wrong rewrite would break, and prints the results.
package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"time"
)

type tree struct {
	left, right *tree
	value       int
}

// grow makes the stack grow, and the collector run, in the middle of deep calls.
func grow(depth int) *tree {
	t := &tree{value: depth}
	if depth%500 == 0 {
		runtime.GC()
	}
	if depth > 0 {
		t.left = grow(depth - 1)
		t.right = &tree{value: t.left.value * 3}
	}
	return t
}

func sum(t *tree) int {
	if t == nil {
		return 0
	}
	return t.value + sum(t.left) + sum(t.right)
}

// tangled has a loop with two ways in, inside one with no call.
func tangled(n int) (steps int) {
	for round := range 5 {
		if (n+round)%2 == 0 {
			goto even
		}
	odd:
		steps += 3
		n--
	even:
		steps *= 2
		steps %= 1_000_003
		if n%7 != 0 {
			goto odd
		}
		n += 100
	}
	return steps
}

func nested(limit int) (count int) {
outer:
	for a := range limit {
		for b := range a {
			switch {
			case (a^b)%11 == 0:
				continue outer
			case a*b > 90_000:
				break outer
			}
			for c := b; c > 0; c /= 2 {
				count += c & 1
			}
		}
	}
	return count
}

type catcher struct{ caught *any }

func (c catcher) catch()     { *c.caught = recover() }
func (c catcher) tooFarOff() { c.catch() }

func attempt(act func()) (caught any) {
	for range 2 {
		defer catcher{new(any)}.tooFarOff()
	}
	defer func() { caught = fmt.Sprint("stopped: ", recover()) }()
	defer catcher{&caught}.tooFarOff()
	act()
	return nil
}

// salvage is looked at by the collector while it panics, and goes on with what it holds.
func salvage(first, second *tree) (total int) {
	held := grow(30)
	defer func() {
		runtime.GC()
		total += sum(grow(3000)) + sum(held)
		_ = recover()
	}()
	total = first.value
	held = grow(60)
	return total + second.value
}

type caller struct{ act func() }

func (c caller) call() { c.act() }

// depthInWrapper walks a stack that has a wrapper with a call inlined in it, as a fatal panic does.
func depthInWrapper() (depth int) {
	defer caller{func() { depth = runtime.Callers(0, make([]uintptr, 64)) }}.call()
	return 0
}

func squares(yield func(int) bool) {
	for n := 0; yield(n * n); n++ {
		runtime.Gosched()
	}
}

func main() {
	fmt.Println(sum(grow(2000)), tangled(40), tangled(41), nested(500))

	var none *tree
	zero, boxed := 0, any("text")
	for _, act := range []func(){
		func() { _ = []int{1}[zero+3] },
		func() { _ = 1 / zero },
		func() { _ = none.value + zero },
		func() { _ = boxed.(int) },
		func() { panic(-1 << 40) },
	} {
		fmt.Println(attempt(act))
	}

	fmt.Println(salvage(none, none), salvage(grow(1), none), depthInWrapper() < 20)
	fmt.Println((*time.Time)(nil)) // fmt recovers from the panic in the wrapper of its String

	next, stop := iter.Pull(squares)
	defer stop()
	results := make(chan int)
	for range 3 {
		square, _ := next()
		go func() {
			time.Sleep(time.Millisecond)
			results <- sum(grow(square * 100))
		}()
	}
	fmt.Println(<-results + <-results + <-results)

	made := reflect.MakeFunc(reflect.TypeOf(sum), func(args []reflect.Value) []reflect.Value {
		runtime.GC()
		return []reflect.Value{reflect.ValueOf(sum(args[0].Interface().(*tree)))}
	})
	fmt.Println(made.Interface().(func(*tree) int)(grow(9)))
}
