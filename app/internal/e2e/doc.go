// Package e2e holds the tests and benchmarks that drive the built site
// in a real browser. They fail, and never skip, if there is none.
package e2e
