//go:build !js

package cli

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// errChanged reports a file that somebody else has saved since it was read.
var errChanged = errors.New("it keeps changing; stop whatever is saving it, and try again")

// replaceFile writes beside a file and then renames, so that a full disk or an
// interrupt never leaves half a picture in place of a good one. If the data was
// made from the file, that must still be as it was read.
func replaceFile(name string, data, asRead []byte) error {
	existing, err := os.Stat(name)
	switch {
	case err != nil && asRead != nil:
	case err != nil:
		err = writeAndRename(name, 0o666, data, func(*os.File) error { return nil })
	case existing.Mode().IsRegular():
		err = replaceExisting(name, existing, data, asRead)
	default: // a device or a pipe, which has nothing to lose
		err = os.WriteFile(name, data, 0o666)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}

// replaceExisting keeps a file's owner and mode, and any link to it. A rename asks
// only whether the folder may be written to, so the file is asked here.
func replaceExisting(name string, existing fs.FileInfo, data, asRead []byte) error {
	if existing.Mode().Perm()&0o222 == 0 {
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(name)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return writeAndRename(target, 0o600, data, func(draft *os.File) error {
		if err := keepOwner(draft, existing); err != nil {
			return errors.New("it belongs to another user or group, which a new file could not keep")
		}
		if err := draft.Chmod(existing.Mode().Perm()); err != nil || asRead == nil {
			return err
		}
		now, err := os.ReadFile(target)
		if err == nil && !bytes.Equal(now, asRead) {
			return errChanged
		}
		return err
	})
}

// writeAndRename calls ready at the last moment at which it can still give up.
func writeAndRename(name string, mode fs.FileMode, data []byte, ready func(draft *os.File) error) error {
	beside := filepath.Join(filepath.Dir(name), ".workings-"+rand.Text())
	draft, err := os.OpenFile(beside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync()); err == nil {
		err = ready(draft)
	}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}
