//go:build js

// Package js chains safejs calls. A Value carries the first error of the chain
// that made it, and each chain ends in something that returns that error or
// hands it to OnError, so none is dropped and none panics.
package js

import (
	"errors"
	"strconv"

	"github.com/hack-pad/safejs"
)

// OnError is given the errors of chains that end in a statement or a plain Go value.
var OnError = func(err error) { Global("console").Call("error", err.Error()) }

// A Value is a JavaScript value, or the error met on the way to it.
type Value struct {
	value safejs.Value
	err   error
}

// Self is the global object.
func Self() Value { return Value{value: safejs.Global()} }

// Global returns a global variable.
func Global(name string) Value { return Self().Get(name) }

// Guarded reads a property whose getter may throw, as storage does where it is
// denied. Go catches exceptions only from calls, so this makes it one.
func (v Value) Guarded(name string) Value { return Global("Reflect").Call("get", v, name) }

// Err is the chain's error.
func (v Value) Err() error { return v.err }

func unwrap(args []any) ([]any, error) {
	for i, arg := range args {
		switch arg := arg.(type) {
		case Value:
			if arg.err != nil {
				return nil, arg.err
			}
			args[i] = arg.value
		case map[string]any:
			for key, value := range arg {
				plain, err := unwrap([]any{value})
				if err != nil {
					return nil, err
				}
				arg[key] = plain[0]
			}
		case []any:
			if _, err := unwrap(arg); err != nil {
				return nil, err
			}
		}
	}
	return args, nil
}

func (v Value) then(args []any, do func(args []any) (safejs.Value, error)) Value {
	args, err := unwrap(args)
	err = errors.Join(v.err, err)
	if err != nil {
		return Value{err: err}
	}
	result, err := do(args)
	return Value{result, err}
}

// Get reads a property.
func (v Value) Get(name string) Value {
	return v.then(nil, func([]any) (safejs.Value, error) { return v.value.Get(name) })
}

// Call calls a method.
func (v Value) Call(method string, args ...any) Value {
	return v.then(args, func(args []any) (safejs.Value, error) { return v.value.Call(method, args...) })
}

// New calls a constructor.
func (v Value) New(args ...any) Value {
	return v.then(args, func(args []any) (safejs.Value, error) { return v.value.New(args...) })
}

// TrySet writes a property.
func (v Value) TrySet(name string, value any) error {
	set := func(args []any) (safejs.Value, error) { return v.value, v.value.Set(name, args[0]) }
	return v.then([]any{value}, set).err
}

// Set is TrySet as a statement.
func (v Value) Set(name string, value any) { report(v.TrySet(name, value)) }

// Do is Call as a statement.
func (v Value) Do(method string, args ...any) { report(v.Call(method, args...).err) }

func report(err error) {
	if err != nil {
		OnError(err)
	}
}

// Truthy is false for a chain that failed, which makes it the test for a feature.
func (v Value) Truthy() bool {
	truthy, err := v.value.Truthy()
	return truthy && err == nil && v.err == nil
}

// Text returns a string, or "" for anything else.
func (v Value) Text() string {
	report(v.err)
	if v.value.Type() != safejs.TypeString {
		return ""
	}
	text, err := v.value.String()
	report(err)
	return text
}

// IsText reports whether the value is a string.
func (v Value) IsText() bool { return v.value.Type() == safejs.TypeString }

// Number reads a property as Float does.
func (v Value) Number(name string) float64 { return v.Get(name).Float() }

// Float returns a number, or 0 for anything else.
func (v Value) Float() float64 {
	report(v.err)
	if v.value.Type() != safejs.TypeNumber {
		return 0
	}
	number, err := v.value.Float()
	report(err)
	return number
}

// Items lists an array, or anything like one.
func (v Value) Items() (items []Value) {
	for i := range int(v.Number("length")) {
		items = append(items, v.Get(strconv.Itoa(i)))
	}
	return items
}

// Same is ===.
func (v Value) Same(w Value) bool { return v.err == nil && w.err == nil && v.value.Equal(w.value) }

// Bytes copies a byte array.
func (v Value) Bytes() ([]byte, error) {
	if v.err != nil {
		return nil, v.err
	}
	data := make([]byte, int(v.Number("length")))
	_, err := safejs.CopyBytesToGo(data, v.value)
	return data, err
}

// CopyFrom fills a byte array.
func (v Value) CopyFrom(data []byte) error {
	if v.err != nil {
		return v.err
	}
	_, err := safejs.CopyBytesToJS(v.value, data)
	return err
}

// ByteArray makes a Uint8Array.
func ByteArray(data []byte) Value {
	array := Global("Uint8Array").New(len(data))
	array.err = array.CopyFrom(data)
	return array
}

// Func makes a function of one argument, and one that frees it. The handler
// must not block.
func Func(handler func(Value)) (function Value, release func()) {
	f, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		handler(Value{value: append(args, safejs.Undefined())[0]})
		return nil
	})
	return Value{f.Value(), err}, f.Release
}

// Callback is Func for a function that lasts as long as the program.
func Callback(handler func(Value)) Value {
	function, _ := Func(handler)
	return function
}

// On listens to an event for the life of the program. The handler may cancel it.
func (v Value) On(event string, handler func(Value)) {
	v.Do("addEventListener", event, Callback(handler), map[string]any{"passive": false})
}

// Await blocks its goroutine until a promise settles.
func (v Value) Await() Value {
	settled := make(chan Value, 1)
	fulfil, releaseFulfil := Func(func(result Value) { settled <- result })
	reject, releaseReject := Func(func(reason Value) {
		settled <- Value{err: errors.New(Self().Call("String", reason).Text())}
	})
	defer releaseFulfil()
	defer releaseReject()
	if chained := v.Call("then", fulfil, reject); chained.err != nil {
		return chained
	}
	return <-settled
}

// EndTask blocks its goroutine until the browser's next task. A short time.Sleep
// does not, since Go's scheduler may still be busy when it is over.
func EndTask() {
	begun := make(chan struct{})
	begin, release := Func(func(Value) { close(begun) })
	defer release()
	Self().Do("setTimeout", begin)
	<-begun
}

// Once waits for the first of some events, and then stops listening.
func (v Value) Once(handler func(Value), events ...string) {
	if v.err != nil {
		return
	}
	var listener Value
	var release func()
	listener, release = Func(func(event Value) {
		for _, name := range events {
			v.Do("removeEventListener", name, listener)
		}
		release()
		handler(event)
	})
	for _, name := range events {
		v.Do("addEventListener", name, listener)
	}
}
