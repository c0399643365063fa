//go:build unix

package shell

import (
	"os/exec"
	"strings"
	"sync"
	"syscall"
)

func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

func shell(line string) *exec.Cmd { return exec.Command("sh", "-c", line) }

// start runs a command in a process group of its own, and returns a function that ends the group.
func start(command *exec.Cmd) (endAll func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) // it fails if none is left
	}), nil
}
