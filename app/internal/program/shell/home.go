//go:build unix || windows

package shell

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// toolFolders are where languages keep, under a home folder, what they have installed or built.
var toolFolders = strings.Fields(`
	go .cache/go-build .config/go .local .cache/uv .cache/pypoetry .conda .python-version
	.npm .node_modules .cache/node .cache/deno .rustup .cargo .m2 .gradle .nuget .julia .stack .cabal .gem
	.tool-versions .config/mise Library/Caches Library/Python AppData`)

// realHome is "" if there is none.
func realHome() string {
	home, _ := os.UserHomeDir()
	home, err := filepath.EvalSymlinks(home)
	if err != nil || !filepath.IsAbs(home) {
		return ""
	}
	return home
}

// fromHome writes out the ~ or $HOME that a shell's word begins with.
func fromHome(word string) string {
	for _, start := range []string{"~/", "$HOME/", "${HOME}/"} {
		if rest, found := strings.CutPrefix(word, start); found {
			return filepath.Join(realHome(), rest)
		}
	}
	return word
}

// tools lists what the copy's home shares with the person's.
func tools(home string) (paths []string) {
	for _, folder := range toolFolders {
		paths = append(paths, filepath.Join(home, folder))
	}
	entries, _ := os.ReadDir(home) // what we cannot read, the program cannot either
	for _, entry := range entries {
		path := filepath.Join(home, entry.Name())
		isOnPath := strings.Contains(os.Getenv("PATH"), path+string(filepath.Separator))
		if isOnPath && strings.HasPrefix(entry.Name(), ".") || holdsPackages(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// environment points the program at the copy, and at a home inside it.
func (c *workingCopy) environment(inherited []string) (variables []string) {
	for _, variable := range inherited {
		if !strings.HasPrefix(strings.ToUpper(variable), "PATH=") {
			variable = c.inward(variable)
		}
		variables = append(variables, variable)
	}
	if c.home != "" {
		home := filepath.Join(c.folder, c.inside(c.home))
		variables = append(variables, "HOME="+home, "USERPROFILE="+home)
	}
	// These keep Python to UTF-8, which on Windows a pipe is not, and out of the packages that the copy shares.
	return append(variables, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "UV_NO_SYNC=1")
}

// linkTools links to what is large, and works only in its own place.
// Windows may refuse a link, and the program then says what it lacks.
func (c *workingCopy) linkTools(root *os.Root) {
	for _, folder := range c.packages {
		c.linkEntries(root, folder)
	}
	if c.home == "" {
		return
	}
	_ = root.MkdirAll(c.inside(c.home), 0o700)
	for _, path := range tools(c.home) {
		c.link(root, path)
	}
}

func (c *workingCopy) link(root *os.Root, path string) {
	if _, err := os.Stat(path); err != nil || root.MkdirAll(filepath.Dir(c.inside(path)), 0o700) != nil {
		return
	}
	if errors.Is(root.Symlink(path, c.inside(path)), fs.ErrExist) {
		c.linkEntries(root, path)
	}
}

func (c *workingCopy) linkEntries(root *os.Root, folder string) {
	if root.MkdirAll(c.inside(folder), 0o700) != nil {
		return
	}
	entries, _ := os.ReadDir(folder) // a file has none
	for _, entry := range entries {
		if entry.Name() == ".cache" { // any program may write there
			_ = root.Mkdir(filepath.Join(c.inside(folder), entry.Name()), 0o700)
		} else {
			c.link(root, filepath.Join(folder, entry.Name()))
		}
	}
}
