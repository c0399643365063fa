package kit

import "context"

// Watch returns a function for a tight loop to call on each turn. It asks the context,
// which in the page costs a look at the clock, only once in so many turns.
func Watch(ctx context.Context, turns int) (cancelled func() bool) {
	left := turns
	return func() bool {
		left--
		if left > 0 {
			return false
		}
		if ctx.Err() != nil {
			return true
		}
		left = turns
		return false
	}
}
