package suspect

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

// shell hands cmd.exe its line unparsed, since it does not follow the usual
// quoting rules. A time limit ends the whole tree of processes.
func shell(ctx context.Context, line, file string) *exec.Cmd {
	quoted := `"` + file + `"`
	command := exec.CommandContext(ctx, "cmd")
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + strings.NewReplacer(`"{}"`, quoted, "{}", quoted).Replace(line) + `"`}
	command.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run()
	}
	return command
}
