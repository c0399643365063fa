//go:build unix

package cli

import (
	"io/fs"
	"os"
	"syscall"
)

func keepOwner(draft *os.File, existing fs.FileInfo) error {
	info, err := draft.Stat()
	if err != nil {
		return err
	}
	was, now := existing.Sys().(*syscall.Stat_t), info.Sys().(*syscall.Stat_t)
	if was.Uid == now.Uid && was.Gid == now.Gid {
		return nil // some file systems refuse even a change to the same
	}
	return draft.Chown(int(was.Uid), int(was.Gid))
}
