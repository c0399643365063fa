//go:build unix || windows

package shell

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	notFound = regexp.MustCompile(`(?i)no such file|cannot (find|open)|not found`)
	pathLike = regexp.MustCompile(`'[^'\n]*[/\\][^'\n]*'|"[^"\n]*[/\\][^"\n]*"|[^\s'":]*/[^\s'":]*`)
)

// supply adds to the copy what a program has missed there, if the person has it: a file, or the folder for a new one.
func (c *workingCopy) supply(report string) (added bool) {
	for line := range strings.Lines(report) {
		if !notFound.MatchString(line) {
			continue
		}
		for _, word := range pathLike.FindAllString(line, -1) {
			name := unquoted(word)
			if filepath.IsAbs(name) && !strings.HasPrefix(name, c.folder) {
				continue
			}
			path := c.absolute(c.outward(name))
			if c.lacks(path) || c.lacks(filepath.Dir(path)) {
				c.seen[filepath.Dir(path)] = true
				c.folders = append(c.folders, filepath.Dir(path))
				before := len(c.files)
				c.add(path)
				c.seen[path] = true
				c.changed = append(c.changed, c.files[before:]...)
				added = true
			}
		}
	}
	return added
}

func (c *workingCopy) lacks(path string) bool {
	_, inOriginals := os.Stat(path)
	_, inCopy := os.Lstat(filepath.Join(c.folder, c.inside(path)))
	return !c.seen[path] && inOriginals == nil && inCopy != nil
}
