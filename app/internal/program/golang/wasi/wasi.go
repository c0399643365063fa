//go:build unix || windows

// Package wasi runs a program that package golang has built, as the page's web/runner/go/run.js does.
//
// A native run could not be made to repeat: its maps are seeded by the system, and its goroutines move between threads.
package wasi

import (
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/experimental/sysfs"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	"github.com/tetratelabs/wazero/sys"

	"example.com/workings/app/internal/program/golang"
	"example.com/workings/app/internal/program/trace"
)

// A Run is one of a program.
type Run struct {
	trace.Order
	Program string // its file
	Root    string // a folder that it takes for the whole disk
	Cache   string // a folder in which one run leaves machine code for the next
}

// Do cannot be interrupted, and holds up the collector, so it needs a process of its own.
func (r Run) Do(ctx context.Context, in io.Reader, out, errorText io.Writer) (trace.Ending, error) {
	program, err := os.ReadFile(r.Program)
	if err != nil {
		return trace.Ending{}, err
	}
	cache, err := wazero.NewCompilationCacheWithDir(r.Cache)
	if err != nil {
		return trace.Ending{}, err
	}
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().WithCompilationCache(cache))
	wasi_snapshot_preview1.MustInstantiate(ctx, runtime)
	clock := newClock(r.Watch)
	host := runtime.NewHostModuleBuilder("workings").NewFunctionBuilder().WithFunc(clock.countAt).Export("count_at")
	if _, err := host.Instantiate(ctx); err != nil {
		return trace.Ending{}, err
	}
	out = io.MultiWriter(out) // given the file itself, wazero fails a write when a pipe is full
	disk, said := newDisk(r.Root, r.Order), &lastWords{}
	config := wazero.NewModuleConfig().
		WithArgs(append([]string{golang.Home + "/main"}, r.Arguments...)...).
		WithEnv("PWD", golang.Home).WithEnv("HOME", "/home/you").
		WithFSConfig(wazero.NewFSConfig().(sysfs.FSConfig).WithSysFSMount(disk, "/")).
		WithStdin(disk.noting(in)).WithStdout(out).WithStderr(io.MultiWriter(errorText, said)).
		WithRandSource(&fixedBytes{}).
		WithWalltime(clock.wall, 1).WithNanotime(clock.sinceBoot, 1).WithNanosleep(clock.sleep)
	if r.Watch != nil {
		config = config.WithEnv("WORKINGS_WATCH", watchOrder(r.Watch))
	}
	_, err = runtime.InstantiateWithConfig(experimental.WithCompilationWorkers(ctx, 4), program, config)
	ending := trace.Ending{End: trace.Ended}
	if exit, hasExited := errors.AsType[*sys.ExitError](err); hasExited {
		ending = crash(said.String(), exit.ExitCode())
	} else if err != nil {
		return ending, err
	}
	if ending.End == trace.Crashed && disk.missing != "" {
		ending = trace.Ending{End: trace.Lacking, Cause: "the file " + disk.missing, Missing: disk.missing, Line: ending.Line}
	}
	ending.Read = disk.read
	return ending, nil
}

func watchOrder(watch *trace.Watch) string {
	order := []string{strconv.Itoa(watch.Limit)}
	for _, step := range watch.Steps {
		order = append(order, strconv.Itoa(step))
	}
	return strings.Join(order, ",")
}

// fixedBytes seeds the order of maps, and all other random numbers, as the page does.
type fixedBytes struct{ state uint32 }

func (f *fixedBytes) Read(into []byte) (int, error) {
	for i := range into {
		f.state = f.state*1664525 + 1013904223
		into[i] = byte(f.state >> 24)
	}
	return len(into), nil
}

// A clock skips each wait. While a program is watched it goes by the steps, so that a run repeats.
type clock struct {
	start  time.Time
	slept  time.Duration
	worked func() time.Duration
}

func newClock(watch *trace.Watch) *clock {
	if watch != nil {
		return &clock{start: time.UnixMilli(watch.Clock), worked: func() time.Duration { return 0 }}
	}
	start := time.Now()
	return &clock{start: start, worked: func() time.Duration { return time.Since(start) }}
}

func (c *clock) countAt(_ context.Context, program api.Module, address uint32) {
	const step = 100 * time.Nanosecond
	c.worked = func() time.Duration {
		steps, _ := program.Memory().ReadUint64Le(address) // it is a variable's
		return time.Duration(steps) * step
	}
}

func (c *clock) sleep(nanoseconds int64) { c.slept += time.Duration(nanoseconds) }

func (c *clock) passed() time.Duration { return c.worked() + c.slept }

// sinceBoot is never 0, which Go takes for a fault.
func (c *clock) sinceBoot() int64 { return int64(time.Second + c.passed()) }

func (c *clock) wall() (seconds int64, nanoseconds int32) {
	now := c.start.Add(c.passed())
	return now.Unix(), int32(now.Nanosecond())
}

// lastWords keeps the end of standard error.
type lastWords struct{ strings.Builder }

func (l *lastWords) Write(data []byte) (int, error) {
	const kept = 64 << 10
	if text := l.String(); len(text) > 2*kept {
		l.Reset()
		l.WriteString(text[len(text)-kept:])
	}
	return l.Builder.Write(data)
}

var (
	report  = regexp.MustCompile(`(?m)((?:panic|fatal error): .*)\n(?s:(.*))`)
	ownLine = regexp.MustCompile(`\n\t` + golang.Home + `/.*\.go:(\d+)`)
)

// crash reads what the runtime has printed.
func crash(said string, status uint32) trace.Ending {
	ending := trace.Ending{End: trace.Crashed, Cause: "exit status " + strconv.Itoa(int(status))}
	if found := report.FindStringSubmatch(said); found != nil && status == 2 {
		ending.Cause = found[1]
		if place := ownLine.FindStringSubmatch(found[2]); place != nil {
			ending.Line, _ = strconv.Atoi(place[1]) // they are digits
		}
	}
	return ending
}
