//go:build js

// Empty is the least that a go-app page can be: the baseline for size and start-up.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type page struct{ app.Compo }

func (*page) Render() app.UI { return app.Div().ID("answer").Text("ready") }

func main() {
	app.RouteWithRegexp(".*", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}
