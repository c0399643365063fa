package storage

import (
	"strings"

	"example.com/workings/app/internal/js"
)

// Values is one of the browser's stores of small values. Where it is denied or
// full, it is empty and takes nothing.
type Values string

// The stores.
const (
	Tab     Values = "sessionStorage"
	Lasting Values = "localStorage"
)

func (v Values) store() js.Value { return js.Self().Guarded(string(v)) }

// All returns the values whose keys have a prefix.
func (v Values) All(prefix string) map[string]string {
	values, store := map[string]string{}, v.store()
	if !store.Truthy() {
		return values
	}
	for i := range int(store.Number("length")) {
		if key := store.Call("key", i).Text(); strings.HasPrefix(key, prefix) {
			values[key] = store.Call("getItem", key).Text()
		}
	}
	return values
}

// Set writes a value, or else removes the one that it has outdated.
func (v Values) Set(key, value string) {
	if v.store().Call("setItem", key, value).Err() != nil {
		_ = v.store().Call("removeItem", key) // fails only where the store is denied
	}
}

// Remove removes a key that still has a value.
func (v Values) Remove(key, value string) {
	if stored := v.store().Call("getItem", key); stored.IsText() && stored.Text() == value {
		v.store().Do("removeItem", key)
	}
}
