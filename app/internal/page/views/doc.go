// Package views is the page. It turns gestures into a session's events, carries out
// its effects, and shows its model. It decides nothing, and names no puzzle: every
// control comes from a puzzle's declarations.
//
// The page is a fixed layout of small components. Each reads a view, which is the
// few values that it shows, and renders only when those have changed. go-app
// renders a moment after the event, so whatever must never lag (the input, the
// answer, the picture and its sentence) is written straight to the DOM.
package views
