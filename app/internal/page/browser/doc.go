// Package browser joins one session to the browser. It shows the views, turns what the
// person does into events, and carries out the effects.
package browser
