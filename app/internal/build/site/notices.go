package site

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addNotices gathers the licences of all that is linked into the page or the command.
func (s *Site) addNotices(ctx context.Context) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{end}}`
	page, err := goTool(ctx, s.options.Root, true, "list", "-deps", "-f", format, "./app/cmd/playground")
	s.check(err)
	command, err := goTool(ctx, s.options.Root, false, "list", "-deps", "-f", format, "./app/cmd/workings")
	s.check(err)
	// Only Windows builds link this one.
	windows, err := goTool(ctx, s.options.Root, false, "list", "-f", format, "github.com/inconshreveable/mousetrap")
	s.check(err)
	goRoot, err := goTool(ctx, s.options.Root, false, "env", "GOROOT")
	s.check(err)

	modules := strings.FieldsFunc(page+"\n"+command+"\n"+windows, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	notices := []byte("Workings is built with the following, under their own licences.\n")
	for _, module := range append([]string{"Go\t" + goRoot}, slices.Compact(modules)...) {
		name, folder, _ := strings.Cut(module, "\t")
		found := false
		// Some packagers keep Go's licence beside its root. The Go fonts have their own.
		for _, file := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "../LICENSE", "NOTICE", "font/gofont/ttfs/README"} {
			if text, err := os.ReadFile(filepath.Join(folder, file)); err == nil && (file != "../LICENSE" || !found) {
				notices = fmt.Appendf(notices, "\n\n==== %s: %s ====\n\n%s", name, filepath.Base(file), text)
				found = true
			}
		}
		if !found && name != "Go" {
			s.check(fmt.Errorf("no licence file in %s", name))
		} else if !found { // Go's own text is the same as that of golang.org/x, below
			notices = append(notices, "\n\n==== Go: under the same licence as the golang.org/x modules ====\n"...)
		}
	}
	s.Files["notices.txt"] = slices.Concat(notices, s.packageNotices())
}
