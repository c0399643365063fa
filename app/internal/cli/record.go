//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/embed/post"
	"example.com/workings/app/internal/player/link"
)

const baseHelp = "the address of the site, for “Try it yourself”"

// siteFolder is "" for no address.
func siteFolder(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	base, err := link.Base(address)
	if err != nil {
		return "", err
	}
	return link.Folder(base), nil
}

func (c *console) recordCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "record [flags] FILE | FOLDER…",
		Short:   "Add a recording to each <workings-figure> in HTML files",
		Args:    cobra.MinimumNArgs(1),
		Example: "  hugo --minify && workings record public",
	}
	address := command.Flags().String("base", "", baseHelp+"; that of the page's embed.js if not given")
	command.RunE = func(_ *cobra.Command, files []string) error {
		site, err := siteFolder(*address)
		if err != nil {
			return err
		}
		r := recorder{console: c, site: site, seen: map[string]bool{}}
		for waiting := files; len(waiting) > 0 && command.Context().Err() == nil; waiting = waiting[1:] {
			waiting = append(waiting, r.visit(command.Context(), waiting[0])...)
		}
		return cmp.Or(command.Context().Err(), r.status)
	}
	return command
}

// A recorder goes on past a file with a fault. It follows links, to each folder once.
type recorder struct {
	*console
	site   string
	seen   map[string]bool
	status error
}

// visit records a file, or lists a folder.
func (r *recorder) visit(ctx context.Context, name string) (within []string) {
	var err error
	r.source = name
	if isFolder(name) {
		within, err = r.list(name)
	} else {
		err = r.recordFile(ctx, name, r.site)
	}
	if err != nil && ctx.Err() == nil {
		r.complain(err)
		r.status = badInput
	}
	return within
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// list gives a folder's pages and folders, but for the hidden ones.
func (r *recorder) list(folder string) (names []string, err error) {
	target, err := filepath.EvalSymlinks(folder)
	if err == nil {
		target, err = filepath.Abs(target)
	}
	if err != nil || r.seen[target] {
		return nil, err
	}
	r.seen[target] = true
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		isPage := slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(name)))
		if !strings.HasPrefix(entry.Name(), ".") && (isPage || isFolder(name)) {
			names = append(names, name)
		}
	}
	return names, err
}

// recordFile starts again if the file is saved meanwhile, so that the edit is neither lost nor left unrecorded.
func (c *console) recordFile(ctx context.Context, name, site string) (err error) {
	const mostTries = 3
	for range mostTries {
		err = c.recordOnce(ctx, name, site)
		if !errors.Is(err, errChanged) {
			break
		}
	}
	return err
}

func (c *console) recordOnce(ctx context.Context, name, site string) error {
	page, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	recorded, notes, err := post.Record(ctx, page, site)
	if err != nil || bytes.Equal(recorded, page) {
		return err
	}
	if err := replaceFile(name, recorded, page); err != nil {
		return err
	}
	for _, note := range notes {
		c.remark("%s:%d: %s", name, note.Line, note.Text)
	}
	return nil
}
