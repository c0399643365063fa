// Package ui is the page: one go-app component, with a file for each part of
// it. It names no puzzle; every control comes from an exhibit's declarations.
//
// Whatever changes at each frame or keystroke (the input, the answer, the
// sentence, the slider) is written straight to the DOM. go-app renders the rest.
package ui
