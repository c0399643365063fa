//go:build unix

package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

func TestAFileThatWasSavedMeanwhileIsNotReplaced(t *testing.T) {
	name := filepath.Join(t.TempDir(), "post.html")
	if err := os.WriteFile(name, []byte("edited"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := replaceFile(name, []byte("recorded"), []byte("as it was read"))
	left, _ := filepath.Glob(filepath.Join(filepath.Dir(name), "*"))
	if now, _ := os.ReadFile(name); !errors.Is(err, errChanged) || string(now) != "edited" || len(left) != 1 {
		t.Errorf("got %v, %q and %q", err, now, left)
	}
}

func TestAReplacedFileKeepsItsOwner(t *testing.T) {
	// Only root can give a file away. Anyone else can move it among their own groups.
	groups, err := os.Getgroups()
	user, group := os.Getuid(), slices.Max(append(groups, os.Getgid()))
	if user == 0 {
		user, group = 1234, 5678
	}
	name := filepath.Join(t.TempDir(), "post.html")
	err = errors.Join(err, os.WriteFile(name, nil, 0o644), os.Chown(name, user, group), replaceFile(name, []byte("new"), nil))
	info, statErr := os.Stat(name)
	if err := errors.Join(err, statErr); err != nil {
		t.Fatal(err)
	}
	if owner := info.Sys().(*syscall.Stat_t); int(owner.Uid) != user || int(owner.Gid) != group || info.Size() != 3 {
		t.Errorf("got %+v", owner)
	}
}
