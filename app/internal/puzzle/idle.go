package puzzle

import "context"

// IdleKey is the key, in a context, of a func(wait func()) that lets other work run during a wait.
type IdleKey struct{}

// Idle is for work that must block. Like ctx.Err, in the browser it lets other requests in.
func Idle(ctx context.Context, wait func()) {
	if idle, isOffered := ctx.Value(IdleKey{}).(func(func())); isOffered {
		idle(wait)
	} else {
		wait()
	}
}
