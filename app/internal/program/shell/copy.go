//go:build unix || windows

package shell

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// A workingCopy is where a program runs. It mirrors the program's files under their full
// paths, so that one which climbs out of its folder still lands inside.
type workingCopy struct {
	*listing // of the originals
	folder   string
	here     string // the current folder, among the originals
	home     string // the person's, or ""
	command  string // names the copy's files
	spelt    string // the same as the shell has it, perhaps through a link
	fullPath *regexp.Regexp
	made     bool
	changed  []string // by the last lay
	clock    time.Time
}

func newWorkingCopy(folder string, program Program) (*workingCopy, error) {
	spelt, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	c := &workingCopy{folder: folder, spelt: spelt, home: realHome(), clock: time.Now()}
	c.here, err = filepath.EvalSymlinks(spelt) // .. leads up from where a link points
	if err != nil {
		return nil, err
	}
	command, named := c.redirect(program.Command)
	c.listing = needed(c.here, named, c.absolute(program.OwnFile))

	folders := []string{`\x00`} // which no text has, in case there is no other
	for _, top := range c.tops {
		folders = append(folders, regexp.QuoteMeta(filepath.ToSlash(top)))
		if top == c.here {
			folders = append(folders, regexp.QuoteMeta(filepath.ToSlash(c.spelt)))
		}
	}
	c.fullPath = regexp.MustCompile(`(^|[\s"'(=:,` + "`" + `])(` + strings.Join(folders, "|") + `)([/"']|$)`)
	c.command = c.inward(command)
	return c, nil
}

// inward points at the copy each full path into the program's own folders.
func (c *workingCopy) inward(text string) string {
	return c.fullPath.ReplaceAllStringFunc(text, func(match string) string {
		parts := c.fullPath.FindStringSubmatch(match)
		folder := filepath.FromSlash(parts[2])
		if folder == c.spelt {
			folder = c.here
		}
		return parts[1] + filepath.ToSlash(filepath.Join(c.folder, c.inside(folder))) + parts[3]
	})
}

// outward names the originals where a program has named their copies.
func (c *workingCopy) outward(text string) string {
	volume := filepath.VolumeName(c.here)
	return strings.ReplaceAll(text, filepath.Join(c.folder, c.inside(volume+string(filepath.Separator))), volume)
}

func (c *workingCopy) absolute(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(c.here, path)
}

// inside returns the path of a file's copy, from the copy's top.
func (c *workingCopy) inside(path string) string {
	path = c.absolute(path)
	volume := filepath.VolumeName(path)
	return filepath.Join(".", strings.Trim(volume, `:\/`), filepath.Clean(path[len(volume):]))
}

func (c *workingCopy) workingFolder() string { return filepath.Join(c.folder, c.inside(c.here)) }

// redirect points a command at the copies of its scripts, and lists them. Its tools stay where they are.
func (c *workingCopy) redirect(line string) (redirected string, named []string) {
	previous := ""
	redirected = shellWord.ReplaceAllStringFunc(line, func(word string) string {
		path := fromHome(unquoted(word))
		afterCd := previous == "cd"
		previous = path
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return word
		case !filepath.IsAbs(path) && isLinkedTool(path, info):
			return quote(filepath.Join(c.here, path))
		case !filepath.IsAbs(path):
			named = append(named, filepath.Join(c.here, path))
			return word
		case afterCd || info.Mode().IsRegular() && !isTool(path, info):
			named = append(named, filepath.Clean(path))
			return quote(filepath.Join(c.folder, c.inside(path)))
		case path != unquoted(word) && info.IsDir():
			named = append(named, path)
		case path != unquoted(word):
			return quote(path)
		}
		return word
	})
	return redirected, named
}

func isTool(path string, info fs.FileInfo) bool {
	extension := strings.ToLower(filepath.Ext(path))
	isVersion := strings.Trim(extension, ".0123456789") == ""
	return extension == ".exe" || isVersion && info.Mode()&0o111 != 0
}

// isLinkedTool finds the likes of a virtual environment's python, which works only from its own place.
func isLinkedTool(path string, info fs.FileInfo) bool {
	_, err := os.Readlink(path)
	return err == nil && info.Mode().IsRegular() && isTool(path, info)
}

const mostTextBytes = 1 << 20

// texts yields the originals that are small, and text.
func (c *workingCopy) texts() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, path := range c.files {
			if info, err := os.Stat(path); err != nil || info.Size() > mostTextBytes {
				continue
			}
			if data, err := os.ReadFile(path); err == nil && utf8.Valid(data) && !yield(path, string(data)) {
				return
			}
		}
	}
}

// lay makes the copy equal to the originals, except for the contents of some files.
func (c *workingCopy) lay(ctx context.Context, contents map[string]string) (err error) {
	if err := os.MkdirAll(c.workingFolder(), 0o700); err != nil {
		return err
	}
	// Through a Root, no link that the program makes can lead a write outside.
	root, err := os.OpenRoot(c.folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()

	stale := c.changed
	if !c.made {
		stale = c.files
	}
	for _, path := range c.folders {
		if err := root.MkdirAll(c.inside(path), 0o700); err != nil {
			return err
		}
	}
	c.folders = nil
	// Python keeps a compiled module while its source has the same size and the same second.
	c.clock = c.clock.Add(time.Second)
	c.changed = nil
	for _, path := range stale {
		if err := errors.Join(ctx.Err(), c.restore(root, path)); err != nil {
			return err
		}
	}
	if !c.made {
		c.linkTools(root)
	}
	c.made = true
	for path, text := range contents {
		c.changed = append(c.changed, path)
		if err := c.write(root, path, c.inward(text), c.clock); err != nil {
			return err
		}
	}
	return nil
}

// restore keeps a file's time, so that a build tool sees what is up to date as it does in the original.
func (c *workingCopy) restore(root *os.Root, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return root.RemoveAll(c.inside(path))
	}
	contents := string(data)
	if len(data) <= mostTextBytes && utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		contents = c.inward(contents)
	}
	if c.made {
		return c.write(root, path, contents, c.clock)
	}
	return c.write(root, path, contents, c.states[path].saved)
}

func (c *workingCopy) write(root *os.Root, path, contents string, saved time.Time) error {
	name := c.inside(path)
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil && info.Mode()&0o111 != 0 {
		mode = 0o700
	}
	if err := errors.Join(root.MkdirAll(filepath.Dir(name), 0o700), root.RemoveAll(name)); err != nil {
		return err
	}
	return errors.Join(root.WriteFile(name, []byte(contents), mode), root.Chtimes(name, saved, saved))
}
