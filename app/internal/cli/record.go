//go:build !js

package cli

import (
	"bytes"
	"context"
	"errors"
	"iter"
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
		var status error
		for name, err := range pagesIn(files) {
			c.source = name
			if err == nil {
				err = c.recordFile(command.Context(), name, site)
			}
			if stopped := command.Context().Err(); stopped != nil {
				return stopped
			}
			if err != nil {
				c.complain(err)
				status = badInput
			}
		}
		return status
	}
	return command
}

// pagesIn yields the files that are named, and the pages in the folders. It follows links, to each folder once.
func pagesIn(names []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		seen := map[string]bool{}
		for waiting := slices.Clone(names); len(waiting) > 0; waiting = waiting[1:] {
			name := waiting[0]
			if !isFolder(name) {
				if !yield(name, nil) {
					return
				}
				continue
			}
			within, err := unseenIn(name, seen)
			if err != nil && !yield(name, err) {
				return
			}
			waiting = append(waiting, within...)
		}
	}
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// unseenIn lists a folder's pages and folders, but for the hidden ones.
func unseenIn(folder string, seen map[string]bool) (names []string, err error) {
	target, err := filepath.EvalSymlinks(folder)
	if err == nil {
		target, err = filepath.Abs(target)
	}
	if err != nil || seen[target] {
		return nil, err
	}
	seen[target] = true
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
