//go:build !js

// Package cli is the workings command: a thin front end on the player, with
// flags and help drawn from the list of puzzles.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/puzzles"
	"example.com/workings/solver/input"
)

// An exit ends the command with a status, when all that needs saying has been said.
type exit int

const (
	noAnswer    exit = 1 // or a check found a difference
	badInput    exit = 2
	interrupted exit = 130
)

func (e exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// A console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
	status   *statusLine
	source   string         // the input's name, for errors
	cleanUps []func() error // for when the command is over
}

// Main runs the command, and returns its exit status.
func Main() int {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	c := &console{in: os.Stdin, out: os.Stdout, err: os.Stderr, status: newStatusLine(os.Stderr)}
	done := make(chan error, 1)
	root := c.root()
	root.SetArgs(joinSwitches(os.Args[1:]))
	go func() {
		err := root.ExecuteContext(ctx)
		for _, cleanUp := range c.cleanUps {
			err = errors.Join(err, cleanUp())
		}
		done <- err
	}()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		// Work stops at its next check. A read from a terminal or a pipe has none, so it is left behind.
		select {
		case err = <-done:
		case <-time.After(2 * time.Second):
			err = ctx.Err()
		}
	}
	return c.report(err)
}

func (c *console) report(err error) int {
	c.status.clear()
	status, said := errors.AsType[exit](err)
	switch {
	case err == nil || said:
	case errors.Is(err, context.Canceled):
		c.remark("workings: stopped")
		status = interrupted
	default:
		c.complain(err)
		status = badInput
	}
	return int(status)
}

func (c *console) complain(err error) {
	if placed, ok := errors.AsType[*input.Error](err); ok {
		c.remark("%s:%v", c.source, placed)
	} else {
		c.remark("workings: %v", err)
	}
}

// remark writes a line to standard error. If that fails there is nowhere left to say so.
func (c *console) remark(format string, args ...any) {
	c.status.clear()
	_, _ = fmt.Fprintf(c.err, format+"\n", args...)
}

// print writes to standard output.
func (c *console) print(text string) error {
	c.status.clear()
	_, err := io.WriteString(c.out, text)
	return err
}

// Version is the commit, which build.sh sets.
var Version = "unknown"

func (c *console) root() *cobra.Command {
	var list strings.Builder
	for _, p := range puzzles.All {
		fmt.Fprintf(&list, "\n  %-10s%s", p.ID, p.InputHelp)
		for i, part := range p.Parts {
			fmt.Fprintf(&list, "\n  %10spart %d: %s", "", i+1, part.Question)
		}
	}
	root := &cobra.Command{
		Use:           "workings",
		Version:       Version,
		SilenceUsage:  true,
		SilenceErrors: true,
		Long: "Workings solves puzzles and shows its work.\n\nPuzzles:" + list.String() +
			"\n\nExit status: 0 answered; 1 no answer, or a check found a difference; 2 bad input or usage.",
		Example: "  workings solve input.txt\n  workings draw --part 2 -o paths.png input.txt\n  workings check --part 2 --answer 12345 input.txt",
	}
	root.SetOut(c.out)
	root.SetErr(c.err)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, command.CommandPath())
	})
	root.AddCommand(
		c.solveCommand(),
		c.traceCommand(),
		c.watchCommand(),
		c.drawCommand(),
		c.recordCommand(),
		c.codeCommand(),
		c.linkCommand(),
		c.checkCommand(),
		c.serveCommand(),
	)
	return root
}
