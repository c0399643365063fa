//go:build unix

package suspect

import (
	"context"
	"os/exec"
	"strings"
	"syscall"
)

// shell runs a command in a process group of its own, so that a time limit also
// ends whatever it started.
func shell(ctx context.Context, line, file string) *exec.Cmd {
	quoted := "'" + strings.ReplaceAll(file, "'", `'\''`) + "'"
	command := exec.CommandContext(ctx, "sh", "-c", strings.NewReplacer(`"{}"`, quoted, "'{}'", quoted, "{}", quoted).Replace(line))
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	return command
}
